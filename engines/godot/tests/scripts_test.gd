extends "suite.gd"
## Godot checks a script's types only when it loads it.


func test_every_script_compiles() -> void:
	_load_all("res://")


func _load_all(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			var script: GDScript = load(folder.path_join(file))
			expect(script != null and (script.can_instantiate() or script.is_abstract()), file)
	for inner in DirAccess.get_directories_at(folder):
		_load_all(folder.path_join(inner))
