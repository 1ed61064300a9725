extends "suite.gd"

const TINY := """puzzle: Sudoku(rows: ["1...", "..1.", ".3..", "...4"]),
	solution: ["1243", "3412", "4321", "2134"]"""
const BLANK := Vector2i(3, 0)


func test_digits_and_conflicts() -> void:
	var game := start_with(TINY)
	equal([game.kind, game.rules.diagonals], [GridwrightLevel.Kind.SUDOKU, false])
	var given := game.snapshot().cell_at(Vector2i(1, 2))
	equal([given.piece.digit, given.is_given, given.region], [3, true, 2])
	expect_refusal(game.erase(given.position), &"given")
	equal(event_of(game.place_digit(BLANK, 4), Event.PLACED).cell, BLANK)
	expect(game.snapshot().cell_at(BLANK).has_conflict)
	equal(game.judge().conflicts, [BLANK, Vector2i(3, 3)])
	equal(game.judge().blanks.size(), 11)
	equal(event_of(game.erase(BLANK), Event.REMOVED).piece.digit, 4)
	win(game)


func test_notes() -> void:
	var game := start_with(TINY)
	var noted := event_of(game.toggle_note(BLANK, 2), Event.NOTED)
	equal([noted.cell, noted.notes], [BLANK, [2]])
	game.toggle_note(BLANK, 2)
	expect(game.fill_notes().is_ok())
	equal(game.snapshot().cell_at(BLANK).notes, [2, 3])


func test_clues_and_rules() -> void:
	var types := {}
	var pack := shipped("sudoku-variants")
	for level in pack.levels:
		for clue in pack.start(level.index, 0).snapshot().clues:
			types[clue.type] = true
	equal(types.size(), GridwrightClue.Type.size() - 1)
	expect(GridwrightClue.Type.UNKNOWN not in types)
	var cage := pack.start(0, 0).snapshot().clues[0]
	expect(cage.type == GridwrightClue.Type.CAGE and cage.sum > 0 and not cage.cells.is_empty())
	expect(pack.start(pack.find_level("anti-knight-hard").index, 0).rules.anti_knight)


func test_a_lesson_has_stages() -> void:
	var game := start_shipped("tour", "first-sudoku")
	equal(event_of(game.teach(), Event.TAUGHT).lesson.stage, GridwrightLesson.Stage.TECHNIQUE)
	game.teach()
	equal(game.snapshot().lesson.stage, GridwrightLesson.Stage.REASON)
	var lesson := event_of(game.teach(), Event.TAUGHT).lesson
	equal([lesson.stage, lesson.technique], [GridwrightLesson.Stage.RESULT, "hidden-single"])
	equal(lesson.digits, [lesson.placed.digit])
	expect(lesson.units[0].type != GridwrightLesson.Unit.Type.UNKNOWN)
	expect(lesson.placed.cell in lesson.units[0].cells)


func test_a_lesson_can_be_a_chain() -> void:
	var game := start_shipped("sudoku-variants", "anti-knight-hard")
	var lesson: GridwrightLesson
	for _stage in 600:
		game.add_hints(1)
		lesson = event_of(game.teach(), Event.TAUGHT).lesson
		if not lesson.links.is_empty():
			break
		if lesson.placed != null and lesson.stage == GridwrightLesson.Stage.RESULT:
			game.place_digit(lesson.placed.cell, lesson.placed.digit)
	expect(lesson.links.any(func(link: GridwrightLesson.Link) -> bool: return link.is_strong))
	expect(lesson.links[0].from[0].digit > 0 and lesson.links[0].to[0].digit > 0)
	expect(not lesson.removed.is_empty() and not lesson.candidates.is_empty())


func test_disguises() -> void:
	var pack := shipped("tour")
	var disguised := pack.start(2, 0, [5, -1])
	equal(disguised.judge().blanks, pack.start(2, 0, [5, -1]).judge().blanks)
	expect(disguised.judge().blanks != pack.start(2, 0, [5]).judge().blanks)
	win(disguised)
