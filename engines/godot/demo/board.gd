@abstract
extends Control
## What the boards share: square cells in the middle of the control, and clicks on them.

const INK := Color("172033")
const ACCENT := Color("ffc74d")

var selected := GridwrightCell.NOWHERE

var _snapshot: GridwrightSnapshot
## The room around the cells, in cells.
var _margin := 0.0


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if _snapshot == null or click == null:
		return
	if click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var place := (click.position - cell_rect(Vector2.ZERO).position) / _cell_side()
		var cell := _snapshot.cell_at(Vector2i(place.floor()))
		if cell != null:
			_click(cell)
			queue_redraw()


func _draw() -> void:
	if _snapshot == null:
		return
	_draw_board()
	if _snapshot.status == GridwrightGame.Status.WON:
		var banner := Rect2(size / 2, Vector2.ZERO).grow_individual(130, 42, 130, 42)
		_draw_rounded(banner.grow(5), INK, 25)
		_draw_rounded(banner, ACCENT, 20)
		_draw_centred(banner, "Solved!", 42, INK)


## Shows a game, with the events that have led to it.
func present(snapshot: GridwrightSnapshot, _events: Array[GridwrightEvent]) -> void:
	_snapshot = snapshot
	queue_redraw()


## Where a cell is drawn. While a tile slides, it lies between cells.
func cell_rect(cell: Vector2) -> Rect2:
	var side := _cell_side()
	var origin := ((size - Vector2(_snapshot.size) * side) / 2).floor()
	return Rect2(origin + cell * side, Vector2(side, side))


@abstract func instructions() -> String

@abstract func _click(cell: GridwrightCell) -> void

@abstract func _draw_board() -> void


func _cell_side() -> float:
	var fitted := size / (Vector2(_snapshot.size) + Vector2.ONE * 2 * _margin)
	return floorf(minf(fitted.x, fitted.y))


func _draw_rounded(rect: Rect2, colour: Color, radius: float) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = colour
	box.set_corner_radius_all(roundi(radius))
	draw_style_box(box, rect)


func _draw_centred(rect: Rect2, text: String, height: float, colour: Color) -> void:
	var font := get_theme_default_font()
	var font_size := maxi(1, roundi(height))
	var drop := (font.get_ascent(font_size) - font.get_descent(font_size)) / 2
	var start := Vector2(rect.position.x, rect.get_center().y + drop)
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, rect.size.x, font_size, colour)
