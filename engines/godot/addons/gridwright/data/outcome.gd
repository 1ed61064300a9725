@tool
class_name GridwrightOutcome
extends RefCounted
## How a game of stones has ended.

enum Type { UNKNOWN, FIVE, DRAW, BOTH_PASSED, OUT_OF_MOVES }

var type: Type
## Who has made the five.
var side: GridwrightPiece.Player
## The five.
var cells: Array[Vector2i]


func _init(fields: GridwrightFields) -> void:
	type = fields.choice("type", Type) as Type
	side = fields.choice("side", GridwrightPiece.Player) as GridwrightPiece.Player
	cells = fields.cells("cells")
