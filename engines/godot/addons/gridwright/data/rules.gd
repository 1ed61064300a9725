@tool
class_name GridwrightRules
extends RefCounted
## A level's settings, spelt as in a pack. Those of other kinds are empty.

# Link
var border: bool
var gravity: String
var gravities: Array[String]
var settle: String

# Sudoku
var diagonals: bool
var anti_knight: bool

# Word path
var steps: String
var filler: bool
var straight: bool
var shared: bool

# Stones
var rules: String
var to_move: String
## 0 in free play.
var win_in: int


func _init(fields: GridwrightFields) -> void:
	border = fields.flag("border")
	gravity = fields.text("gravity")
	gravities = fields.texts("gravities")
	settle = fields.text("settle")
	diagonals = fields.flag("diagonals")
	anti_knight = fields.flag("anti_knight")
	steps = fields.text("steps")
	filler = fields.flag("filler")
	straight = fields.flag("straight")
	shared = fields.flag("shared")
	rules = fields.text("rules")
	to_move = fields.text("to_move")
	win_in = fields.integer("win_in")
