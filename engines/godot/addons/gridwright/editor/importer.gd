@tool
extends EditorImportPlugin
## Checks a .ron pack and makes a [GridwrightPackFile] of it.
## Godot leaves a file out of an exported game unless an importer claims it.


func _get_importer_name() -> String:
	return "gridwright.pack"


func _get_visible_name() -> String:
	return "Gridwright Pack"


func _get_recognized_extensions() -> PackedStringArray:
	return ["ron"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset_index: int) -> Array[Dictionary]:
	return []


func _import(
	source_file: String,
	save_path: String,
	_options: Dictionary,
	_platform_variants: Array[String],
	_gen_files: Array[String]
) -> Error:
	var source := FileAccess.open(source_file, FileAccess.READ)
	if source == null:
		return FileAccess.get_open_error()
	var file := GridwrightPackFile.new()
	file.text = source.get_as_text()

	var fault := GridwrightHost.new().load_pack(file.text).error
	if fault != null:
		# The message begins with the line and the column.
		push_error("%s: %s" % [source_file, fault.message])
		return ERR_PARSE_ERROR
	var path := "%s.%s" % [save_path, _get_save_extension()]
	return ResourceSaver.save(file, path, ResourceSaver.FLAG_COMPRESS)
