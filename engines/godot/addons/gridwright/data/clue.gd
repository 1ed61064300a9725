@tool
class_name GridwrightClue
extends RefCounted
## A cage, thermometer, dot or parity mark of a sudoku.

enum Type { UNKNOWN, CAGE, THERMOMETER, WHITE_DOT, BLACK_DOT, ODD, EVEN }

var type: Type
var cells: Array[Vector2i]
## A cage's sum, or 0 if it has none.
var sum: int


func _init(fields: GridwrightFields) -> void:
	type = fields.choice("type", Type) as Type
	cells = fields.cells("cells")
	sum = fields.integer("sum")
