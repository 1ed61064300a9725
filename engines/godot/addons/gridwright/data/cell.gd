@tool
class_name GridwrightCell
extends RefCounted
## One cell of a [GridwrightSnapshot].

## Stands for no position. It is not (-1, -1), where a link's path can turn.
const NOWHERE := Vector2i.MIN
const _DIRECTIONS: Dictionary[String, Vector2i] = {
	"up": Vector2i.UP, "down": Vector2i.DOWN, "left": Vector2i.LEFT, "right": Vector2i.RIGHT
}

## [code]x[/code] is the column and [code]y[/code] the row, from 0 at the top left.
var position: Vector2i
## [code]null[/code] if the cell is empty.
var piece: GridwrightPiece
var marks: Array[String]
## Link: the hits that its ice still takes.
var ice: int
## Link: the way that a tile slides from here, or [constant Vector2i.ZERO].
var gravity: Vector2i
## Sudoku.
var is_given: bool
## Sudoku.
var has_conflict: bool
## Sudoku.
var notes: Array[int]
## Sudoku: from 0. Otherwise -1.
var region: int
## Renju: whether Black may not play here.
var is_forbidden: bool


func _init(fields: GridwrightFields, place: Vector2i) -> void:
	position = place
	if fields.has("piece"):
		piece = GridwrightPiece.new(fields.object("piece"))
	marks = fields.texts("marks")
	ice = fields.integer("ice")
	gravity = _DIRECTIONS.get(fields.text("gravity"), Vector2i.ZERO)
	is_given = fields.flag("is_given")
	has_conflict = fields.flag("has_conflict")
	notes = fields.integers("notes")
	region = fields.integer("region", -1)
	is_forbidden = fields.flag("is_forbidden")
