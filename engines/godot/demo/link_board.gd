extends "board.gd"
## Draws a link level, animates its links and slides, and lets the player choose a pair.

signal pair_chosen(a: Vector2i, b: Vector2i)

const TileArt := preload("tile_art.gd")
const TABLE := Color("202c45")
const SLOT := Color("26344f")
const OBSTACLE := Color("55627d")
const FACE := Color("fbf7ee")
const CHOSEN_FACE := Color("ffe6a3")
const EDGE := Color("c9bfa8")
const HINT := Color("5fe0b7")
const ICE := Color(0.55, 0.82, 1.0, 0.6)
const ANIMATION_SECONDS := 0.45

var _suggested: Array[Vector2i]
var _path: Array[Vector2i]
var _removed: Array[GridwrightEvent]
## Where the tile on each cell has slid from.
var _origins: Dictionary[Vector2i, Vector2i]
## From 0 to 1. The link shows in the first half, and the tiles slide in the second.
var _progress := 1.0


func _init() -> void:
	# A link may run round the outside.
	_margin = 0.75


func _process(delta: float) -> void:
	if _progress < 1.0:
		_progress = minf(1.0, _progress + delta / ANIMATION_SECONDS)
		queue_redraw()


func present(snapshot: GridwrightSnapshot, events: Array[GridwrightEvent]) -> void:
	super(snapshot, events)
	selected = GridwrightCell.NOWHERE
	_suggested = []
	_path = []
	_removed = []
	_origins = {}
	_progress = 0.0
	for event in events:
		match event.type:
			GridwrightEvent.Type.SUGGESTED:
				_suggested = event.action.cells
			GridwrightEvent.Type.LINKED:
				_path = event.path
			GridwrightEvent.Type.REMOVED:
				_removed.append(event)
			GridwrightEvent.Type.MOVED:
				var earlier := _origins.duplicate()
				for slide in event.slides:
					_origins[slide.to] = earlier.get(slide.from, slide.from)


func instructions() -> String:
	return "Click two like tiles that a line\nwith at most two turns can join."


func _click(cell: GridwrightCell) -> void:
	var first := selected
	selected = GridwrightCell.NOWHERE
	if cell.piece == null or cell.piece.type != GridwrightPiece.Type.TILE:
		return
	if first == GridwrightCell.NOWHERE:
		selected = cell.position
	elif first != cell.position:
		pair_chosen.emit(first, cell.position)


func _draw_board() -> void:
	var side := _cell_side()
	_draw_rounded(Rect2(Vector2.ZERO, size), TABLE, 20)
	for cell in _snapshot.cells:
		var type := cell.piece.type if cell.piece else GridwrightPiece.Type.UNKNOWN
		if type != GridwrightPiece.Type.VOID:
			var colour := OBSTACLE if type == GridwrightPiece.Type.WALL else SLOT
			_draw_rounded(cell_rect(cell.position).grow(-side * 0.06), colour, side * 0.16)
	for cell in _snapshot.cells:
		_draw_contents(cell)
	if _progress < 0.5 and not _path.is_empty():
		_draw_link()


func _draw_contents(cell: GridwrightCell) -> void:
	var side := _cell_side()
	var origin: Vector2i = _origins.get(cell.position, cell.position)
	var rect := cell_rect(Vector2(origin).lerp(cell.position, smoothstep(0.5, 1.0, _progress)))
	if cell.position in _suggested:
		_draw_rounded(rect.grow(side * 0.03), HINT, side * 0.23)
	if cell.position == selected:
		_draw_rounded(rect.grow(side * 0.03), ACCENT, side * 0.23)
	if cell.piece != null and cell.piece.type == GridwrightPiece.Type.TILE:
		_draw_tile(rect, cell.piece.tile, CHOSEN_FACE if cell.position == selected else FACE)
	elif cell.piece != null and cell.piece.type == GridwrightPiece.Type.ROCK:
		draw_circle(rect.get_center(), side * 0.4, OBSTACLE, true, -1.0, true)
	if cell.ice > 0:
		_draw_rounded(rect.grow(-side * 0.04), ICE, side * 0.16)


func _draw_tile(rect: Rect2, kind: int, colour: Color) -> void:
	var side := rect.size.x
	var body := rect.grow(-side * 0.05)
	var face := body.grow_side(SIDE_BOTTOM, -side * 0.07)
	_draw_rounded(body, EDGE, side * 0.16)
	_draw_rounded(face, colour, side * 0.16)
	TileArt.draw(self, kind, face.get_center(), side * 0.28)


func _draw_link() -> void:
	var side := _cell_side()
	var points := PackedVector2Array()
	for corner in _path:
		points.append(cell_rect(corner).get_center())
	draw_polyline(points, ACCENT, side * 0.09, true)
	for point in points:
		draw_circle(point, side * 0.045, ACCENT, true, -1.0, true)
	for event in _removed:
		if event.piece.type == GridwrightPiece.Type.TILE:
			var shrunk := cell_rect(event.cell).grow(-side * _progress * _progress * 1.6)
			_draw_tile(shrunk, event.piece.tile, CHOSEN_FACE)
