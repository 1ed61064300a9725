extends RefCounted
## A picture for each kind of tile. Shapes differ as well as colours, for those who confuse colours.

enum Figure { DISC, TRIANGLE, STAR, SQUARE, HEART, DIAMOND, FLOWER, CROSS }

## One more than there are figures, so that 72 kinds pass before a picture is repeated.
const COLOURS: Array[Color] = [
	Color("2f7de1"),
	Color("2fa866"),
	Color("f2a414"),
	Color("8a5cd6"),
	Color("e5484d"),
	Color("14a8b8"),
	Color("e664ac"),
	Color("ec6c24"),
	Color("4a5670"),
]


static func draw(canvas: CanvasItem, kind: int, centre: Vector2, radius: float) -> void:
	var placing := Transform2D(0.0, Vector2(radius, radius), 0.0, centre)
	var points := placing * _outline((kind % Figure.size()) as Figure)
	var colour := COLOURS[kind % COLOURS.size()]
	canvas.draw_colored_polygon(points, colour)
	# Only lines can be smoothed.
	points.append(points[0])
	canvas.draw_polyline(points, colour, 1.0, true)


## Its corners lie about 1 from the origin.
static func _outline(figure: Figure) -> PackedVector2Array:
	var points: PackedVector2Array
	match figure:
		Figure.DISC:
			points = _ring(32, [0.9])
		Figure.TRIANGLE:
			points = Transform2D(0.0, Vector2(0, 0.25)) * _ring(3, [1.1])
		Figure.STAR:
			points = Transform2D(0.0, Vector2(0, 0.1)) * _ring(5, [1.1, 0.5])
		Figure.SQUARE:
			points = Transform2D(PI / 4, Vector2.ZERO) * _ring(4, [1.05])
		Figure.HEART:
			points = _heart()
		Figure.DIAMOND:
			points = _ring(2, [1.1, 0.8])
		Figure.FLOWER:
			points = _ring(6, [1.05, 1.01, 0.87, 0.55, 0.87, 1.01])
		Figure.CROSS:
			points = _cross()
	return points


## Corners at even angles, whose distances from the origin repeat.
static func _ring(repeats: int, distances: Array[float]) -> PackedVector2Array:
	var points := PackedVector2Array()
	var count := repeats * distances.size()
	for i in count:
		points.append(Vector2.UP.rotated(TAU * i / count) * distances[i % distances.size()])
	return points


## A tip, and an arc for each lobe.
static func _heart() -> PackedVector2Array:
	var left := PackedVector2Array()
	for i in 13:
		left.append(Vector2(-0.47, -0.32) + Vector2.from_angle(PI * (0.75 + i / 12.0)) * 0.52)
	var right := Transform2D.FLIP_X * left
	right.reverse()
	return (
		left
		+ PackedVector2Array([Vector2(0, -0.55)])
		+ right
		+ PackedVector2Array([Vector2(0, 0.9)])
	)


static func _cross() -> PackedVector2Array:
	var points := PackedVector2Array()
	for arm in 4:
		for corner: Vector2 in [Vector2(-0.33, -0.95), Vector2(0.33, -0.95), Vector2(0.33, -0.33)]:
			points.append(corner.rotated(arm * PI / 2))
	return points
