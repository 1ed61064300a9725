extends "suite.gd"
## Plays the demo in a window, by mouse events that take the same way as a player's.

var _main: Control


func test_link_is_won_by_clicks() -> void:
	await _open()
	var game := _game()
	for turn in 16:
		var pair := game.copy().hint().events[0].action.cells
		await _click_cell("%LinkBoard", pair[0])
		await _click_cell("%LinkBoard", pair[1])
		if turn == 2:
			await _photograph("link")
	await _expect_win()


func test_link_buttons() -> void:
	await _open()
	await _press("Falling pairs")
	await _click_cell("%LinkBoard", Vector2i(0, 0))
	await _click_cell("%LinkBoard", Vector2i(0, 1))
	equal(_game().snapshot().refused_count, 1)
	await _press("Hint")
	equal(_game().snapshot().hint_count, 1)
	await _press("Shuffle")
	expect(_game().snapshot().can_undo)
	await _press("Restart")
	equal(_game().snapshot().hint_count, 0)
	_main.free()


func test_sudoku_is_won_by_clicks() -> void:
	await _open()
	await _press("First sudoku")
	var game := _game()
	var solved := game.copy()
	win(solved)
	var solution := solved.snapshot()
	var blanks := game.judge().blanks

	await _click_cell("%SudokuBoard", blanks[-1])
	for text: String in ["1", "Erase", "Undo"]:
		await _press(text)
	equal(game.snapshot().cell_at(blanks[-1]).piece.digit, 1)
	for text: String in ["Erase", "Notes", "5", "7", "Notes"]:
		await _press(text)
	equal(game.snapshot().cell_at(blanks[-1]).notes, [5, 7])

	for cell in blanks:
		await _click_cell("%SudokuBoard", cell)
		await _press(str(solution.cell_at(cell).piece.digit))
		if cell == blanks[20]:
			await _photograph("sudoku")
	await _expect_win()


func _open() -> void:
	seed(7)
	var scene: PackedScene = load("res://demo/main.tscn")
	_main = scene.instantiate()
	tree.root.add_child(_main)
	while _game() == null:
		await tree.process_frame
	await _settle()


func _game() -> GridwrightGame:
	return _main.get(&"game")


func _expect_win() -> void:
	var message: Label = _main.get_node("%Message")
	equal(_game().status(), Status.WON)
	expect(message.text.begins_with("Solved"))
	await _photograph("solved")
	_main.free()


func _press(text: String) -> void:
	for button: Button in _main.find_children("", "Button", true, false):
		if button.text == text and button.is_visible_in_tree():
			await _click(button.get_global_rect().get_center())
			return
	expect(false, "there is no button " + text)


func _click_cell(board_name: NodePath, cell: Vector2i) -> void:
	var board: Control = _main.get_node(board_name)
	var rect: Rect2 = board.call(&"cell_rect", cell)
	await _click(board.global_position + rect.get_center())


func _click(point: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = tree.root.get_final_transform() * point
	Input.parse_input_event(motion)
	for is_down: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = motion.position
		click.pressed = is_down
		Input.parse_input_event(click)
	Input.flush_buffered_events()
	await _settle()


## Lets the containers lay themselves out, and the boards draw.
func _settle() -> void:
	await RenderingServer.frame_post_draw


func _photograph(name: String) -> void:
	await _settle()
	var picture := tree.root.get_texture().get_image()
	var background := RenderingServer.get_default_clear_color()
	var on_board := picture.get_pixelv(picture.get_size() * 0.4)
	expect(absf(on_board.v - background.v) > 0.03, "the board is not drawn")
	if OS.has_environment("SCREENSHOTS"):
		equal(
			picture.save_png(OS.get_environment("SCREENSHOTS").path_join("godot-%s.png" % name)), OK
		)
