extends "suite.gd"

const FARM := """bonus: ["ORE"], puzzle: WordPath(
	rows: ["CAT", "ORE", "WAN"], theme: "Farm", filler: true, straight: true, shared: true,
	answers: [
		(word: "CAT", path: [(0, 0), (0, 1), (0, 2)], clue: "It purrs", spanning: true),
		(word: "COW", path: [(0, 0), (1, 0), (2, 0)]),
	])"""
const CAT: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(2, 0)]
const ORE: Array[Vector2i] = [Vector2i(0, 1), Vector2i(1, 1), Vector2i(2, 1)]


func test_the_board() -> void:
	var game := start_with(FARM)
	var rules := game.rules
	equal(
		[rules.steps, rules.filler, rules.straight, rules.shared], ["Orthogonal", true, true, true]
	)
	var snapshot := game.snapshot()
	equal([snapshot.theme, snapshot.cell_at(Vector2i(2, 0)).piece.letter], ["Farm", "T"])
	var word := snapshot.words[0]
	equal([word.text, word.path, word.clue, word.is_spanning], ["CAT", CAT, "It purrs", true])


func test_tracing() -> void:
	var game := start_with(FARM)
	expect(game.can_extend([CAT[0]], CAT[1]))
	expect(not game.can_extend([CAT[0]], CAT[2]))
	expect_refusal(game.trace([CAT[0], CAT[1]]), &"too-short")
	equal(event_of(game.trace(CAT), Event.FOUND).word, 0)
	equal(game.snapshot().found, [0])
	equal(event_of(game.undo(), Event.UNFOUND).word, 0)


func test_bonus_words() -> void:
	var game := start_with(FARM)
	var bonus := event_of(game.trace(ORE), Event.BONUS)
	equal([bonus.text, bonus.earns_hint], ["ORE", false])
	equal([game.snapshot().bonus_found, game.snapshot().bonus_count], [["ORE"], 1])


func test_hints() -> void:
	var game := start_with(FARM)
	var first := event_of(game.hint(), Event.REVEALED).hint
	equal([first.type, first.word, first.clue], [GridwrightWordHint.Type.CLUE, 0, "It purrs"])
	game.hint()
	var second := game.snapshot().hints[-1]
	equal([second.type, second.cells], [GridwrightWordHint.Type.FIRST_CELL, [CAT[0]]])


func test_chinese() -> void:
	var game := start_shipped("tour", "tv-dramas")
	equal([game.kind, game.snapshot().words[1].text], [GridwrightLevel.Kind.WORD_PATH, "庆余年"])
	win(game)
