extends "suite.gd"


func test_x_is_the_column() -> void:
	var game := start_with('marks: {"bomb": [(0, 2)]}, puzzle: Link(rows: ["B#B", "_%."])')
	var snapshot := game.snapshot()
	equal(snapshot.size, Vector2i(3, 2))
	var cell := snapshot.cell_at(Vector2i(2, 0))
	equal([cell.position, cell.piece.tile, cell.marks], [Vector2i(2, 0), 1, ["bomb"]])
	equal(snapshot.cell_at(Vector2i(1, 0)).piece.type, GridwrightPiece.Type.WALL)
	equal(snapshot.cell_at(Vector2i(0, 1)).piece.type, GridwrightPiece.Type.VOID)
	equal(snapshot.cell_at(Vector2i(1, 1)).piece.type, GridwrightPiece.Type.ROCK)
	equal(snapshot.cell_at(Vector2i(2, 1)).piece, null)
	equal(snapshot.cell_at(Vector2i(0, 2)), null)
	equal(game.moves()[0].cells, [Vector2i(0, 0), Vector2i(2, 0)])

	var effect := game.apply(game.moves()[0])
	var path := event_of(effect, Event.LINKED).path
	equal(path, [Vector2i(0, 0), Vector2i(0, -1), Vector2i(2, -1), Vector2i(2, 0)])
	equal(event_of(effect, Event.REMOVED).piece.type, GridwrightPiece.Type.TILE)
	equal(effect.status, Status.WON)


func test_tiles_slide() -> void:
	var game := start_with('puzzle: Link(rows: ["AA", "BB"], gravity: Down)')
	var rules := game.rules
	equal([rules.border, rules.gravity, rules.gravities, rules.settle], [true, "Down", [], "Board"])
	equal(game.snapshot().cells[0].gravity, Vector2i.DOWN)
	var slide := event_of(game.link(Vector2i(0, 1), Vector2i(1, 1)), Event.MOVED).slides[0]
	equal([slide.from, slide.to], [Vector2i(0, 0), Vector2i(0, 1)])


func test_ice_cracks() -> void:
	var game := start_shipped("link-rules", "ice")
	equal(game.snapshot().cell_at(Vector2i(2, 1)).ice, 1)
	expect_refusal(game.link(Vector2i(1, 1), Vector2i(2, 1)), &"frozen")
	var crack := event_of(game.link(Vector2i(1, 0), Vector2i(2, 0)), Event.ICE)
	equal([crack.cell, crack.hits], [Vector2i(1, 1), 0])


func test_hints_undo_and_restart() -> void:
	var game := start_shipped("tour", "ladder")
	expect_refusal(game.undo(), &"nothing-to-undo")
	expect_refusal(game.link(Vector2i(-5, 0), Vector2i(1, 0)), &"off-board")
	var hint := event_of(game.hint(), Event.SUGGESTED)
	equal([hint.is_proven, hint.action.type], [true, GridwrightAction.Type.LINK])
	expect(game.apply(hint.action).is_ok())
	var snapshot := game.snapshot()
	equal([snapshot.move_count, snapshot.refused_count, snapshot.hint_count], [1, 1, 1])
	equal([snapshot.can_undo, snapshot.status], [true, Status.PLAYING])
	expect(event_of(game.undo(), Event.PLACED).cell in hint.action.cells)
	win(game)
	equal(game.restart().status, Status.PLAYING)


func test_every_rule_is_won() -> void:
	var pack := shipped("link-rules")
	for level in pack.levels:
		win(pack.start(level.index, 7))
