extends "suite.gd"
## Each search across frames ends as its blocking form does.

const RANDOM := 'hints: 5, puzzle: Link(rows: ["******", "******", "******", "******"], kinds: 6)'


func test_start_and_restore() -> void:
	host.set_budget(5)
	var pack := pack_with(RANDOM)
	var game: GridwrightGame = await _over_frames(pack.begin_start(0, 7))
	equal(game.record(), pack.start(0, 7).record())
	follow_hint(game)
	var restored: GridwrightGame = await _over_frames(pack.begin_restore(game.record()))
	equal(restored.record(), game.record())


func test_hint() -> void:
	var game := _off_the_proof()
	var expected := game.copy().hint().events[0].action
	var effect: GridwrightEffect = await _over_frames(game.begin_hint())
	equal(effect.events[0].action.cells, expected.cells)


func test_shuffle() -> void:
	var game := _off_the_proof()
	var copy := game.copy()
	copy.shuffle()
	var effect: GridwrightEffect = await _over_frames(game.begin_shuffle())
	expect(not effect.events.is_empty())
	equal(game.record(), copy.record())


func test_opponent() -> void:
	var game := start_shipped("gomoku", "an-open-game")
	var strong := GridwrightGame.Strength.STRONG
	game.place_stone(Vector2i(7, 7))
	host.set_budget(100)
	var action: GridwrightAction = await _over_frames(game.begin_opponent(strong, 1, 2000))
	equal(action.cells, game.opponent(strong, 1, 2000).cells)


func test_cancelling_wakes_the_waiter_and_spends_nothing() -> void:
	var game := _off_the_proof()
	var search := game.begin_hint()
	search.cancel.call_deferred()
	expect_error(await search.wait(), &"cancelled")
	expect(search.step())
	equal(game.snapshot().allowance.hints_left, 5)


func test_a_move_outdates_a_search() -> void:
	var game := _off_the_proof()
	var search := game.begin_hint()
	game.undo()
	expect_error(search.finish(), &"outdated")


func test_a_search_keeps_its_game_alive() -> void:
	var effect: GridwrightEffect = await _off_the_proof().begin_hint().wait()
	expect(effect.is_ok())


func test_a_dropped_search_is_freed() -> void:
	host.set_budget(1)
	var pack := pack_with(RANDOM)
	var search := pack.begin_start(0, 7)
	expect(not search.step())
	equal(host.request("resume 2").pending, 2)
	search = null
	equal(host.request("resume 2").error.code, &"stale-handle")


func test_without_a_budget_a_search_ends_at_once() -> void:
	var game := _off_the_proof()
	equal(host.set_budget(0), null)
	var search := game.begin_hint()
	expect(search.is_done)
	search.cancel()
	expect((await search.wait()).is_ok())


## A game whose next hint needs a search, on a host with a small budget.
func _off_the_proof() -> GridwrightGame:
	var game := start_with(RANDOM)
	game.shuffle()
	game.apply(game.moves()[-1])
	host.set_budget(5)
	return game


func _over_frames(search: GridwrightSearch) -> GridwrightResult:
	expect_error(search.result, &"pending")
	var first_frame := Engine.get_process_frames()
	var result := await search.wait()
	expect(Engine.get_process_frames() > first_frame + 1, "the search took too few frames")
	expect(search.is_done and result.is_ok())
	return result
