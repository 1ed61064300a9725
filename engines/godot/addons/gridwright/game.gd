@tool
class_name GridwrightGame
extends GridwrightResult
## A level in play, from [method GridwrightPack.start] or [method GridwrightPack.restore].
##
## A cell is [code]Vector2i(column, row)[/code] from the top left, like a [TileMapLayer]'s.
## [br][br]
## A method that gives a plain value has no result to hold an error. If it fails, as after
## [method release], it prints the error, keeps it in [member last_error] and gives an empty value.

enum Status { UNKNOWN, PLAYING, WON, LOST, STUCK }
enum Strength { WEAK, MEDIUM, STRONG }

## Lets the opponent take its usual number of steps.
const USUAL_STEPS := -1

## The index of its level in the pack.
var level := -1
var kind := GridwrightLevel.Kind.UNKNOWN
var rules: GridwrightRules
## Why the latest method that gives a plain value failed, or [code]null[/code].
var last_error: GridwrightError

var _handle: GridwrightHandle
## The fraction of a millisecond that [method tick] has yet to pass on.
var _carried_msec := 0.0


func _init(host: GridwrightHost) -> void:
	_handle = GridwrightHandle.new(host)


func read(fields: GridwrightFields) -> void:
	_handle.id = fields.integer("handle")
	level = fields.integer("level")
	kind = fields.choice("kind", GridwrightLevel.Kind) as GridwrightLevel.Kind
	rules = GridwrightRules.new(fields.object("rules"))


## Frees the game now, and says whether it was still there.
func release() -> bool:
	return _handle.release()


## Another game in the same state.
func copy() -> GridwrightGame:
	var other := GridwrightGame.new(_handle.host)
	other._carried_msec = _carried_msec
	return _ask("copy", "", other)


#region Actions


## Link: removes a pair.
func link(a: Vector2i, b: Vector2i) -> GridwrightEffect:
	return _act("link " + GridwrightWords.of_cells([a, b]))


## Link: rearranges the tiles.
func shuffle() -> GridwrightEffect:
	return _act("shuffle")


## [method shuffle] across frames. The result is a [GridwrightEffect].
func begin_shuffle() -> GridwrightSearch:
	return _begin_action("shuffle")


## Sudoku: writes a digit.
func place_digit(cell: Vector2i, digit: int) -> GridwrightEffect:
	return _act("digit %s %d" % [GridwrightWords.of_cell(cell), digit])


## Sudoku: adds a note, or takes it away.
func toggle_note(cell: Vector2i, digit: int) -> GridwrightEffect:
	return _act("note %s %d" % [GridwrightWords.of_cell(cell), digit])


## Sudoku: clears a cell.
func erase(cell: Vector2i) -> GridwrightEffect:
	return _act("erase " + GridwrightWords.of_cell(cell))


## Sudoku: notes the candidates of every blank.
func fill_notes() -> GridwrightEffect:
	return _act("fill-notes")


## Sudoku: shows the next stage of a lesson.
func teach() -> GridwrightEffect:
	return _act("teach")


## Word path: submits the cells of a word.
func trace(cells: Array[Vector2i]) -> GridwrightEffect:
	return _act("trace " + GridwrightWords.of_cells(cells))


## Stones: plays for the side to move.
func place_stone(cell: Vector2i) -> GridwrightEffect:
	return _act("stone " + GridwrightWords.of_cell(cell))


## Stones: passes, in go.
func pass_turn() -> GridwrightEffect:
	return _act("pass")


## Plays what a hint has suggested, or the opponent has chosen.
func apply(action: GridwrightAction) -> GridwrightEffect:
	return _act(action.text if action != null else "")


## Spends a hint. What it does depends on the kind of level.
func hint() -> GridwrightEffect:
	return _act("hint")


## [method hint] across frames. The result is a [GridwrightEffect].
func begin_hint() -> GridwrightSearch:
	return _begin_action("hint")


## Takes back the last move.
func undo() -> GridwrightEffect:
	return _act("undo")


## Goes back to the board as it was dealt.
func restart() -> GridwrightEffect:
	return _act("restart")


## Free gomoku: the opponent's choice for the side to move, which is not yet applied.
func opponent(strength: Strength, move_seed: int, steps: int = USUAL_STEPS) -> GridwrightAction:
	return begin_opponent(strength, move_seed, steps).finish()


## [method opponent] across frames. The result is a [GridwrightAction].
func begin_opponent(
	strength: Strength, move_seed: int, steps: int = USUAL_STEPS
) -> GridwrightSearch:
	var word := str(Strength.find_key(strength)).to_lower()
	var request := "opponent %d %s %s" % [_handle.id, word, GridwrightWords.of_seed(move_seed)]
	if steps != USUAL_STEPS:
		request += " %d" % steps
	return GridwrightSearch.new(_handle, request, GridwrightAction.new())


#endregion

#region The allowance


## Lets [param delta] seconds pass. Call it from [method Node._process].
func tick(delta: float) -> GridwrightAllowance:
	var msec := _carried_msec + delta * 1000.0
	if not is_finite(msec) or delta < 0.0:
		var failed := GridwrightAllowance.new()
		failed.accept(GridwrightReply.of_error(&"bad-request", "%s seconds cannot pass" % delta))
		return failed
	_carried_msec = fmod(msec, 1.0)
	return _ask("tick", "%.0f" % floorf(msec), GridwrightAllowance.new())


## Tops up the time, if it is limited.
func add_time(msec: int) -> GridwrightAllowance:
	return _ask("add", "time %d" % msec, GridwrightAllowance.new())


## Tops up the hints, if they are limited.
func add_hints(count: int) -> GridwrightAllowance:
	return _ask("add", "hints %d" % count, GridwrightAllowance.new())


## Tops up the shuffles, if they are limited.
func add_shuffles(count: int) -> GridwrightAllowance:
	return _ask("add", "shuffles %d" % count, GridwrightAllowance.new())


#endregion

#region Questions


## All that there is to draw.
func snapshot() -> GridwrightSnapshot:
	return _ask("snapshot", "", GridwrightSnapshot.new())


## Sudoku: the blanks and the conflicts.
func judge() -> GridwrightJudgement:
	return _ask("judge", "", GridwrightJudgement.new())


## Whether the game is being played, won, lost or stuck.
func status() -> Status:
	return _ask_plainly("status").choice("ok", Status) as Status


## Link: every pair that can be linked now.
func moves() -> Array[GridwrightAction]:
	var actions: Array[GridwrightAction] = []
	for pair: Array in _ask_plainly("moves").list("ok"):
		actions.append(GridwrightAction.of_link(GridwrightFields.to_cells(pair)))
	return actions


## Word path: whether [param next] may follow the cells that have been traced.
func can_extend(traced: Array[Vector2i], next: Vector2i) -> bool:
	var cells := "%s %s" % [GridwrightWords.of_cells(traced), GridwrightWords.of_cell(next)]
	return _ask_plainly("can-extend", cells).flag("ok")


## The text to save.
func record() -> String:
	return _ask_plainly("record").text("ok")


## The text for a bug report, which also has the hints and the refused moves.
func full_record() -> String:
	return _ask_plainly("full-record").text("ok")


#endregion


func _act(action: String) -> GridwrightEffect:
	return _begin_action(action).finish()


func _begin_action(action: String) -> GridwrightSearch:
	var request := "apply %d %s" % [_handle.id, action]
	return GridwrightSearch.new(_handle, request, GridwrightEffect.new())


func _send(verb: String, words: String) -> GridwrightReply:
	return _handle.host.request("%s %d %s" % [verb, _handle.id, words])


func _ask(verb: String, words: String, empty_result: GridwrightResult) -> GridwrightResult:
	empty_result.accept(_send(verb, words))
	return empty_result


func _ask_plainly(verb: String, words: String = "") -> GridwrightFields:
	var reply := _send(verb, words)
	last_error = reply.error
	if last_error != null:
		push_error("Gridwright: %s" % last_error)
	return reply.whole
