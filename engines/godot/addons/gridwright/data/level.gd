@tool
class_name GridwrightLevel
extends RefCounted
## What is known of a level without starting it.

enum Kind { UNKNOWN, LINK, SUDOKU, WORD_PATH, STONES }

## Its place in the pack, for [method GridwrightPack.start].
var index: int
var id: String
var title: String
var kind: Kind
## The columns and the rows.
var size: Vector2i
var tags: Array[String]
## Or [constant GridwrightAllowance.UNLIMITED].
var time_limit_msec: int
## Or [constant GridwrightAllowance.UNLIMITED].
var hints: int
## Such as [code]easy[/code]. It is empty if the level has none.
var grade: String
## The score behind the grade, from 1 upwards, or 0.
var score: float
## An ordinary player's time, or 0 if the export does not say.
var seconds: int
## The game's own data. A whole number is an [int].
var props: Dictionary
## For each mark's name, the [code]Array[Vector2i][/code] of the cells that it begins on.
var marks: Dictionary[String, Array]


func _init(fields: GridwrightFields, place: int) -> void:
	index = place
	id = fields.text("id")
	title = fields.text("title")
	kind = fields.choice("kind", Kind) as Kind
	size = fields.size()
	tags = fields.texts("tags")
	time_limit_msec = fields.integer("time_limit", GridwrightAllowance.UNLIMITED)
	hints = fields.integer("hints", GridwrightAllowance.UNLIMITED)
	grade = fields.text("grade")
	score = fields.number("score")
	seconds = fields.integer("seconds")
	props = GridwrightFields.with_ints(fields.dictionary("props"))
	var marked := fields.object("marks")
	for mark: String in marked.keys():
		marks[mark] = marked.cells(mark)
