@tool
class_name GridwrightWord
extends RefCounted
## An answer on a word board.

var text: String
var path: Array[Vector2i]
var clue: String
var is_spanning: bool


func _init(fields: GridwrightFields) -> void:
	text = fields.text("text")
	path = fields.cells("path")
	clue = fields.text("clue")
	is_spanning = fields.flag("is_spanning")
