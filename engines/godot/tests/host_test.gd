extends "suite.gd"
## Packs, records, errors and lifetimes.

const PAIRS := 'puzzle: Link(rows: ["AA", "BB"])'


func test_versions() -> void:
	equal(GridwrightHost.interface_version(), GridwrightHost.INTERFACE)
	expect(host.newest_format() >= 2)


func test_the_library_takes_untyped_calls() -> void:
	var id: int = ClassDB.class_call_static(&"GridwrightNative", &"open")
	equal(ClassDB.class_call_static(&"GridwrightNative", &"request", id, "free 1"), '{"ok":false}')
	expect(GridwrightNative.request(id + (1 << 32), "version").contains("stale-handle"))
	ClassDB.class_call_static(&"GridwrightNative", &"close", id)
	expect(GridwrightNative.request(id, "version").contains("stale-handle"))


func test_a_pack_lists_its_levels() -> void:
	var pack := shipped("link-rules")
	equal([pack.id, pack.title], ["link-rules", "One Rule at a Time"])
	equal(pack.find_level("none"), null)
	var level := pack.find_level("ice")
	equal([level.index, level.title, level.kind], [0, "Ice", GridwrightLevel.Kind.LINK])
	equal([level.size, level.grade, level.score, level.seconds], [Vector2i(4, 2), "easy", 1.0, 6])
	equal([level.time_limit_msec, level.hints], [-1, -1])


func test_a_level_has_the_games_own_data() -> void:
	var props := 'props: {"n": 3, "more": [1.5, {"deep": -2}, None, true, "猫😀"]}'
	var fields := 'tags: ["a"], time_limit: 9, hints: 2, marks: {"bomb": [(1, 0)]}, %s, %s'
	var level := pack_with(fields % [props, PAIRS]).levels[0]
	equal([level.tags, level.time_limit_msec, level.hints], [["a"], 9000, 2])
	equal(level.marks["bomb"], [Vector2i(0, 1)])
	equal(level.props, {"n": 3, "more": [1.5, {"deep": -2}, null, true, "猫😀"]})


func test_errors_keep_their_details() -> void:
	var faulty := host.load_pack("Pack(\n  format: oops")
	expect_error(faulty, &"unreadable")
	equal([faulty.error.line, faulty.error.column], [2, 11])
	expect_error(faulty.start(0, 0), &"stale-handle")
	expect_error(host.load_pack("Pack(format: 999)"), &"newer-format")
	expect_error(host.read_record(""), &"unreadable")
	expect_error(pack_with(PAIRS).start(1, 0), &"no-such-level")
	expect_error(start_with(PAIRS).apply(null), &"bad-request")
	equal(host.set_budget(-1).code, &"bad-request")
	var broken := pack_with('puzzle: Link(rows: ["AB"])').start(0, 0)
	expect_error(broken, &"cannot-start")
	expect(not broken.error.faults.is_empty())


func test_seeds_keep_all_their_bits() -> void:
	var pack := pack_with(PAIRS)
	for bits: int in [0, -1, (1 << 53) + 1, 1 << 63, ~(1 << 63)]:
		equal(host.read_record(pack.start(0, bits).record()).deal_seed, bits)
	expect(pack.start(0, -1).record().contains("18446744073709551615"))


func test_a_game_is_saved_and_restored() -> void:
	var pack := pack_with(PAIRS)
	var game := pack.start(0, 7)
	game.tick(1.5)
	win(game)
	var saved := game.record()
	var record := host.read_record(saved)
	equal([record.level_id, record.is_won, record.elapsed_msec], ["l", true, 1500])
	expect(game.full_record().contains("Hinted") and not saved.contains("Hinted"))
	equal(pack.restore(saved).record(), saved)
	equal(pack.restore(saved, 0).status(), Status.WON)
	expect_error(pack.restore(saved, 1), &"no-such-level")
	expect_error(pack_with('puzzle: Link(rows: ["AA"])').restore(saved), &"puzzle-changed")


func test_a_damaged_record_names_its_move() -> void:
	var pack := pack_with(PAIRS)
	var game := pack.start(0, 7)
	game.link(Vector2i(0, 0), Vector2i(1, 0))
	var damaged := pack.restore(game.record().replace("(0, 1)", "(1, 1)"))
	expect_error(damaged, &"damaged-record")
	equal(damaged.error.index, 0)


func test_a_copy_goes_its_own_way() -> void:
	var game := start_shipped("tour", "falling-pairs")
	var copy := game.copy()
	equal([copy.level, copy.kind], [1, GridwrightLevel.Kind.LINK])
	win(copy)
	equal(game.status(), Status.PLAYING)


func test_handles_go_with_their_last_reference() -> void:
	var game := start_with(PAIRS)
	equal(host.call_raw("free 1"), '{"ok":false}')
	equal(host.call_raw("status 2"), '{"ok":"playing"}')
	equal(game.status(), Status.PLAYING)
	game = null
	equal(host.call_raw("free 2"), '{"ok":false}')


func test_a_game_keeps_its_host_alive() -> void:
	var game := start_with(PAIRS)
	var watched: WeakRef = weakref(host)
	host = null
	win(game)
	game = null
	equal(watched.get_ref(), null)


func test_use_after_release_is_an_error() -> void:
	var pack := pack_with(PAIRS)
	var game := pack.start(0, 7)
	equal([pack.release(), pack.release()], [true, false])
	expect_error(pack.start(0, 7), &"stale-handle")
	equal([game.release(), game.release()], [true, false])
	for result: GridwrightResult in [game.snapshot(), game.hint(), game.tick(1), game.copy()]:
		expect_error(result, &"stale-handle")
	Engine.print_error_messages = false
	var values := [game.status(), game.record(), game.moves(), game.can_extend([], Vector2i.ZERO)]
	Engine.print_error_messages = true
	equal(values, [Status.UNKNOWN, "", [], false])
	equal(game.last_error.code, &"stale-handle")


func test_use_after_close_is_an_error() -> void:
	var game := start_with(PAIRS)
	host.close()
	host.close()
	expect_error(game.undo(), &"stale-handle")
	expect_error(host.load_pack(""), &"stale-handle")


func test_what_later_versions_add_is_passed_over() -> void:
	var events := [
		{"type": "burst", "cell": "anywhere"},
		{"type": "placed", "cell": [1, 2], "piece": {"type": "gem"}, "sound": 3},
	]
	var effect := GridwrightEffect.new()
	effect.accept(GridwrightReply.new(JSON.stringify({"ok": {"events": events, "status": "new"}})))
	equal([effect.status, effect.events[0].type], [Status.UNKNOWN, Event.UNKNOWN])
	equal(effect.events[1].cell, Vector2i(2, 1))
	equal(effect.events[1].piece.type, GridwrightPiece.Type.UNKNOWN)
