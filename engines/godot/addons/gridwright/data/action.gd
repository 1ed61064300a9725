@tool
class_name GridwrightAction
extends GridwrightResult
## A move that has not been played. [method GridwrightGame.apply] plays it.

enum Type { UNKNOWN, LINK, STONE, PASS }

var type := Type.UNKNOWN
var cells: Array[Vector2i]
## As the C interface spells it, with rows before columns.
var text: String


static func of_link(pair: Array[Vector2i]) -> GridwrightAction:
	var action := GridwrightAction.new()
	action.type = Type.LINK
	action.cells = pair
	action.text = "link " + GridwrightWords.of_cells(pair)
	return action


func read(fields: GridwrightFields) -> void:
	type = fields.choice("type", Type) as Type
	cells = fields.cells("cells")
	text = fields.text("text")
