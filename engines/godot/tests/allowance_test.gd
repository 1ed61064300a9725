extends "suite.gd"

const LIMITED := 'time_limit: 2, hints: 0, puzzle: Link(rows: ["AA", "BB"], shuffles: 0)'


func test_fractions_of_a_millisecond_are_carried() -> void:
	var game := start_with(LIMITED)
	for _frame in 1024:
		game.tick(1.0 / 1024)
	var allowance := game.snapshot().allowance
	equal([allowance.elapsed_msec, allowance.time_left_msec], [1000, 1000])


func test_impossible_times_change_nothing() -> void:
	var game := start_with(LIMITED)
	for delta: float in [-0.0001, NAN, INF, 1e30, 1e308]:
		expect_error(game.tick(delta), &"bad-request")
	equal(game.tick(0.25).elapsed_msec, 250)


func test_top_ups() -> void:
	var game := start_with(LIMITED)
	expect_refusal(game.hint(), &"no-hints")
	expect_refusal(game.shuffle(), &"no-shuffles")
	equal(game.add_hints(2).hints_left, 2)
	equal(game.add_shuffles(3).shuffles_left, 3)
	expect(game.shuffle().is_ok())
	expect_error(game.add_hints(-1), &"bad-request")
	game.tick(2.0)
	equal(game.status(), Status.LOST)
	equal(game.add_time(500).time_left_msec, 500)
	equal(game.status(), Status.PLAYING)


func test_no_limits() -> void:
	var allowance := start_shipped("tour", "ladder").tick(0.0)
	for left: int in [allowance.time_left_msec, allowance.hints_left, allowance.shuffles_left]:
		equal(left, GridwrightAllowance.UNLIMITED)
