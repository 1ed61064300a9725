@tool
class_name GridwrightJudgement
extends GridwrightResult
## What keeps a sudoku from being won.

var blanks: Array[Vector2i]
var conflicts: Array[Vector2i]


func read(fields: GridwrightFields) -> void:
	blanks = fields.cells("blanks")
	conflicts = fields.cells("conflicts")
