extends "suite.gd"

const Player := GridwrightPiece.Player


func test_a_gomoku_puzzle() -> void:
	var game := start_shipped("gomoku", "fill-the-gap")
	equal([game.rules.rules, game.rules.to_move, game.rules.win_in], ["Gomoku", "Black", 2])
	var before := game.snapshot()
	equal([before.to_move, before.moves_left, before.outcome], [Player.BLACK, 2, null])
	equal(before.last_move, GridwrightCell.NOWHERE)
	expect_refusal(game.pass_turn(), &"cannot-pass")
	equal(event_of(game.place_stone(Vector2i(2, 7)), Event.PLACED).piece.side, Player.BLACK)
	equal(game.snapshot().last_move, Vector2i(1, 7))
	win(game)
	var outcome := game.snapshot().outcome
	equal([outcome.type, outcome.side], [GridwrightOutcome.Type.FIVE, Player.BLACK])
	equal(outcome.cells.size(), 5)


func test_go() -> void:
	var game := start_with('puzzle: Stones(rows: ["OX...", ".....", "....."], rules: Go)')
	equal([game.kind, game.rules.win_in], [GridwrightLevel.Kind.STONES, 0])
	equal(event_of(game.place_stone(Vector2i(0, 1)), Event.REMOVED).piece.side, Player.WHITE)
	equal([game.snapshot().captures, game.snapshot().can_pass], [[1, 0], true])
	game.pass_turn()
	equal(game.pass_turn().status, Status.LOST)
	equal(game.snapshot().outcome.type, GridwrightOutcome.Type.BOTH_PASSED)


func test_forbidden_points() -> void:
	var game := start_with('puzzle: Stones(rows: ["XXX.XX.", "O.O.O.O", ".O....."], rules: Renju)')
	expect(game.snapshot().cell_at(Vector2i(3, 0)).is_forbidden)
	expect_refusal(game.place_stone(Vector2i(3, 0)), &"overline")


func test_the_opponent() -> void:
	var game := start_shipped("gomoku", "an-open-game")
	for strength: GridwrightGame.Strength in GridwrightGame.Strength.values():
		var action := game.opponent(strength, -1, 2000)
		equal(action.type, GridwrightAction.Type.STONE)
		equal(event_of(game.apply(action), Event.PLACED).cell, action.cells[0])
	var link := start_shipped("tour", "ladder")
	expect_refusal(link.opponent(GridwrightGame.Strength.WEAK, 0), &"no-opponent")
