@tool
class_name GridwrightSnapshot
extends GridwrightResult
## All that there is to draw of a game. What belongs to another kind of level is empty.

var status := GridwrightGame.Status.UNKNOWN
var can_undo: bool
var allowance := GridwrightAllowance.new()
## The moves since the game was started, restored or restarted.
var move_count: int
var refused_count: int
var hint_count: int
## The columns and the rows.
var size: Vector2i
## Row by row.
var cells: Array[GridwrightCell]

# Sudoku
var clues: Array[GridwrightClue]
## [code]null[/code] unless one is being taught.
var lesson: GridwrightLesson

# Word path
var words: Array[GridwrightWord]
## Indices into [member words].
var found: Array[int]
var theme: String
var bonus_found: Array[String]
var bonus_count: int
var hints: Array[GridwrightWordHint]

# Stones
var to_move := GridwrightPiece.Player.NONE
## Or [constant GridwrightCell.NOWHERE].
var last_move := GridwrightCell.NOWHERE
## By Black, then by White.
var captures: Array[int]
var can_pass: bool
## Or [constant GridwrightAllowance.UNLIMITED].
var moves_left: int
## [code]null[/code] until the game ends.
var outcome: GridwrightOutcome


func read(fields: GridwrightFields) -> void:
	status = fields.choice("status", GridwrightGame.Status) as GridwrightGame.Status
	can_undo = fields.flag("can_undo")
	allowance.read(fields.object("allowance"))
	var counts := fields.object("counts")
	move_count = counts.integer("moves")
	refused_count = counts.integer("refused")
	hint_count = counts.integer("hints")
	size = fields.size()
	var listed := fields.objects("cells")
	for y in size.y:
		for x in size.x:
			cells.append(GridwrightCell.new(listed[y * size.x + x], Vector2i(x, y)))
	_read_sudoku(fields)
	_read_word_path(fields)
	_read_stones(fields)


## The cell at [code]Vector2i(column, row)[/code], or [code]null[/code] outside the board.
func cell_at(position: Vector2i) -> GridwrightCell:
	if not Rect2i(Vector2i.ZERO, size).has_point(position):
		return null
	return cells[position.y * size.x + position.x]


func _read_sudoku(fields: GridwrightFields) -> void:
	for clue in fields.objects("clues"):
		clues.append(GridwrightClue.new(clue))
	if fields.has("lesson"):
		lesson = GridwrightLesson.new(fields.object("lesson"))


func _read_word_path(fields: GridwrightFields) -> void:
	for word in fields.objects("words"):
		words.append(GridwrightWord.new(word))
	found = fields.integers("found")
	theme = fields.text("theme")
	bonus_found = fields.texts("bonus_found")
	bonus_count = fields.integer("bonus_count")
	for hint in fields.objects("hints"):
		hints.append(GridwrightWordHint.new(hint))


func _read_stones(fields: GridwrightFields) -> void:
	to_move = fields.choice("to_move", GridwrightPiece.Player) as GridwrightPiece.Player
	last_move = fields.cell("last_move")
	captures = fields.integers("captures")
	can_pass = fields.flag("can_pass")
	moves_left = fields.integer("moves_left", GridwrightAllowance.UNLIMITED)
	if fields.has("outcome"):
		outcome = GridwrightOutcome.new(fields.object("outcome"))
