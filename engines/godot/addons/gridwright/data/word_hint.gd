@tool
class_name GridwrightWordHint
extends RefCounted
## What a hint has revealed of a word: its [member clue], or some of its [member cells].

enum Type { UNKNOWN, CLUE, FIRST_CELL, CELLS }

var type: Type
## An index into [member GridwrightSnapshot.words].
var word: int
var clue: String
var cells: Array[Vector2i]


func _init(fields: GridwrightFields) -> void:
	type = fields.choice("type", Type) as Type
	word = fields.integer("word")
	clue = fields.text("clue")
	cells = fields.cells("cells")
