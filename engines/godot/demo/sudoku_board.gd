extends "board.gd"
## Draws a sudoku's regions, digits and notes, and lets the player choose a cell.

const PAPER := Color("fbf7ee")
const IN_LINE := Color("f1ead8")
const SAME_DIGIT := Color("ffe6a3")
const THIN_LINE := Color("d3cbb8")
const THICK_LINE := Color("3b4866")
const WRITTEN := Color("2469c9")
const NOTE := Color("66728c")
const CONFLICT := Color("d93840")


func _init() -> void:
	_margin = 0.25


func present(snapshot: GridwrightSnapshot, events: Array[GridwrightEvent]) -> void:
	super(snapshot, events)
	# This shows the player where a hint has gone.
	for event in events:
		if event.type == GridwrightEvent.Type.PLACED:
			selected = event.cell


func instructions() -> String:
	return "Click a cell, then a digit."


func _click(cell: GridwrightCell) -> void:
	selected = cell.position


func _draw_board() -> void:
	var grid := cell_rect(Vector2.ZERO).merge(cell_rect(_snapshot.size - Vector2i.ONE))
	_draw_rounded(grid.grow(_cell_side() * _margin), PAPER, 20)
	for cell in _snapshot.cells:
		draw_rect(cell_rect(cell.position), _shade(cell))
	for cell in _snapshot.cells:
		draw_rect(cell_rect(cell.position), THIN_LINE, false, 1.0)
	for cell in _snapshot.cells:
		_draw_region_edges(cell)
		_draw_digits(cell)
	draw_rect(grid, THICK_LINE, false, 2.0)


func _shade(cell: GridwrightCell) -> Color:
	var chosen := _snapshot.cell_at(selected)
	if chosen == null:
		return PAPER
	if cell == chosen:
		return ACCENT
	if cell.piece != null and chosen.piece != null and cell.piece.digit == chosen.piece.digit:
		return SAME_DIGIT
	var is_in_line := cell.position.x == selected.x or cell.position.y == selected.y
	return IN_LINE if is_in_line or cell.region == chosen.region else PAPER


func _draw_region_edges(cell: GridwrightCell) -> void:
	var rect := cell_rect(cell.position)
	for direction: Vector2i in [Vector2i.RIGHT, Vector2i.DOWN]:
		var neighbour := _snapshot.cell_at(cell.position + direction)
		if neighbour != null and neighbour.region != cell.region:
			draw_line(rect.position + rect.size * Vector2(direction), rect.end, THICK_LINE, 2.0)


func _draw_digits(cell: GridwrightCell) -> void:
	var rect := cell_rect(cell.position)
	if cell.piece != null:
		var colour := CONFLICT if cell.has_conflict else INK if cell.is_given else WRITTEN
		_draw_centred(rect, str(cell.piece.digit), rect.size.y * 0.56, colour)
		return
	var across := ceili(sqrt(_snapshot.size.x))
	var inner := rect.grow(-3)
	var slot := inner.size / across
	for note in cell.notes:
		var place := Vector2((note - 1) % across, floori((note - 1.0) / across))
		_draw_centred(Rect2(inner.position + place * slot, slot), str(note), slot.y * 0.8, NOTE)
