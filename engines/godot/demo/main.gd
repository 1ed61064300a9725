extends Control
## Offers a pack's link and sudoku levels, and the buttons that play them.

const Board := preload("board.gd")
const LinkBoard := preload("link_board.gd")
const SudokuBoard := preload("sudoku_board.gd")
const ENDINGS: Dictionary[GridwrightGame.Status, String] = {
	GridwrightGame.Status.WON: "Solved! Choose another level.",
	GridwrightGame.Status.LOST: "The game is lost. Undo, or restart.",
	GridwrightGame.Status.STUCK: "No pair can be linked. Shuffle, or undo.",
}

var game: GridwrightGame

var _pack: GridwrightPack
var _board: Board
var _search: GridwrightSearch

@onready var _link_board: LinkBoard = %LinkBoard
@onready var _sudoku_board: SudokuBoard = %SudokuBoard
@onready var _title: Label = %Title
@onready var _clock: Label = %Clock
@onready var _message: Label = %Message
@onready var _pad: Control = %Pad
@onready var _notes: Button = %Notes
@onready var _erase: Button = %Erase
@onready var _shuffle: Button = %Shuffle
@onready var _hint: Button = %Hint
@onready var _undo: Button = %Undo
@onready var _restart: Button = %Restart


func _ready() -> void:
	var file: GridwrightPackFile = load("res://demo/levels.ron")
	_pack = GridwrightHost.new().load_pack(file.text)
	if not _pack.is_ok():
		_message.text = _pack.error.message
		return
	_list_levels()


func _process(delta: float) -> void:
	if game != null:
		var seconds := floori(game.tick(delta).elapsed_msec / 1000.0)
		_clock.text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60]


func _connect_controls() -> void:
	_link_board.pair_chosen.connect(func(a: Vector2i, b: Vector2i) -> void: _show(game.link(a, b)))
	_erase.pressed.connect(_erase_selected)
	_shuffle.pressed.connect(func() -> void: await _show_when_found(game.begin_shuffle()))
	_hint.pressed.connect(func() -> void: await _show_when_found(game.begin_hint()))
	_undo.pressed.connect(func() -> void: _show(game.undo()))
	_restart.pressed.connect(func() -> void: _show(game.restart()))


func _list_levels() -> void:
	var group := ButtonGroup.new()
	for level in _pack.levels:
		if level.kind not in [GridwrightLevel.Kind.LINK, GridwrightLevel.Kind.SUDOKU]:
			continue
		var button := Button.new()
		button.text = level.title if level.title else level.id
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.toggle_mode = true
		button.button_group = group
		button.pressed.connect(_start.bind(level))
		%Levels.add_child(button)
		if group.get_pressed_button() == null:
			button.button_pressed = true
			button.pressed.emit()


func _list_digits(count: int) -> void:
	for old in %Digits.get_children():
		old.queue_free()
	for digit in range(1, count + 1):
		var button := Button.new()
		button.text = str(digit)
		button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		button.add_theme_font_size_override(&"font_size", 24)
		button.pressed.connect(_write.bind(digit))
		%Digits.add_child(button)


func _start(level: GridwrightLevel) -> void:
	var started: GridwrightGame = await _wait_for(_pack.begin_start(level.index, randi()))
	if not started.is_ok():
		_explain(started)
		return
	# Until the first level has been dealt, the controls have nothing to act on.
	if game == null:
		_connect_controls()
	game = started
	var is_link := game.kind == GridwrightLevel.Kind.LINK
	_link_board.visible = is_link
	_shuffle.visible = is_link
	_sudoku_board.visible = not is_link
	_pad.visible = not is_link
	_list_digits(0 if is_link else level.size.x)
	_title.text = level.title if level.title else level.id
	if is_link:
		_board = _link_board
	else:
		_board = _sudoku_board
	_board.selected = GridwrightCell.NOWHERE
	_draw_game([])


func _write(digit: int) -> void:
	var cell := _sudoku_board.selected
	if cell == GridwrightCell.NOWHERE:
		return
	_show(game.toggle_note(cell, digit) if _notes.button_pressed else game.place_digit(cell, digit))


func _erase_selected() -> void:
	if _sudoku_board.selected != GridwrightCell.NOWHERE:
		_show(game.erase(_sudoku_board.selected))


## The player's latest wish takes the place of any search that is under way.
func _wait_for(search: GridwrightSearch) -> GridwrightResult:
	if _search != null:
		_search.cancel()
	_search = search
	return await search.wait()


func _show_when_found(search: GridwrightSearch) -> void:
	var effect: GridwrightEffect = await _wait_for(search)
	_show(effect)


func _show(effect: GridwrightEffect) -> void:
	if effect.is_ok():
		_draw_game(effect.events)
	else:
		_explain(effect)


func _explain(failed: GridwrightResult) -> void:
	if failed.refusal != null:
		var reason := failed.refusal.message
		_message.text = "%s%s." % [reason.left(1).to_upper(), reason.substr(1)]
	elif failed.error.code not in [&"cancelled", &"outdated"]:
		_message.text = failed.error.message


func _draw_game(events: Array[GridwrightEvent]) -> void:
	var snapshot := game.snapshot()
	_board.present(snapshot, events)
	_undo.disabled = not snapshot.can_undo
	_message.text = ENDINGS.get(snapshot.status, _board.instructions())
