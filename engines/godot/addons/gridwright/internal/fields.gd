@tool
class_name GridwrightFields
extends RefCounted
## Reads a JSON object's values as Godot's types. Godot's parser gives every number as a float.
##
## An absent key gives an empty value, and a key that nobody asks for is passed over.

## A float holds every whole number up to this one exactly.
const MAX_EXACT := 1 << 53

var _values: Dictionary


func _init(values: Dictionary) -> void:
	_values = values


## Turns [code][row, column][/code] into [code]Vector2i(column, row)[/code].
static func to_cell(pair: Array) -> Vector2i:
	var row: int = pair[0]
	var column: int = pair[1]
	return Vector2i(column, row)


static func to_cells(pairs: Array) -> Array[Vector2i]:
	var converted: Array[Vector2i] = []
	converted.assign(pairs.map(to_cell))
	return converted


## Makes an [int] of each whole number, however deep it lies.
static func with_ints(value: Variant) -> Variant:
	if value is float:
		var real: float = value
		if real == floorf(real) and absf(real) <= MAX_EXACT:
			return int(real)
	elif value is Array:
		var items: Array = value
		return items.map(with_ints)
	elif value is Dictionary:
		var converted := {}
		for key: String in value:
			converted[key] = with_ints(value[key])
		return converted
	return value


func has(key: String) -> bool:
	return _values.get(key) != null


func keys() -> Array:
	return _values.keys()


func flag(key: String) -> bool:
	return _values.get(key, false)


func integer(key: String, absent: int = 0) -> int:
	return _values[key] if has(key) else absent


func number(key: String) -> float:
	return _values.get(key, 0.0)


func text(key: String) -> String:
	return _values.get(key, "")


## The member of an enum that is named like the value, or 0 for an absent or unknown one.
func choice(key: String, names: Dictionary) -> int:
	return names.get(text(key).to_upper().replace("-", "_"), 0)


## The columns and the rows.
func size() -> Vector2i:
	return Vector2i(integer("cols"), integer("rows"))


func cell(key: String) -> Vector2i:
	var pair: Array = list(key)
	return GridwrightCell.NOWHERE if pair.is_empty() else to_cell(pair)


func cells(key: String) -> Array[Vector2i]:
	return to_cells(list(key))


func list(key: String) -> Array:
	return _values.get(key, [])


func integers(key: String) -> Array[int]:
	var converted: Array[int] = []
	converted.assign(list(key))
	return converted


func texts(key: String) -> Array[String]:
	var converted: Array[String] = []
	converted.assign(list(key))
	return converted


func dictionary(key: String) -> Dictionary:
	return _values.get(key, {})


func object(key: String) -> GridwrightFields:
	return GridwrightFields.new(dictionary(key))


func objects(key: String) -> Array[GridwrightFields]:
	var converted: Array[GridwrightFields] = []
	for values: Dictionary in list(key):
		converted.append(GridwrightFields.new(values))
	return converted
