extends RefCounted
## What every test has: checks, a fresh host, and short ways to a game.

const Status := GridwrightGame.Status
const Event := GridwrightEvent.Type

var tree: SceneTree
var host := GridwrightHost.new()
var checks := 0
var failures := 0


func expect(holds: bool, complaint: String = "a check has failed") -> void:
	checks += 1
	if not holds:
		failures += 1
		push_error(complaint)


## The types must match too, so 1.0 is not 1.
func equal(actual: Variant, expected: Variant) -> void:
	var is_equal: bool = typeof(actual) == typeof(expected) and actual == expected
	expect(is_equal, "" if is_equal else "expected %s, but got %s" % [expected, actual])


func expect_error(result: GridwrightResult, code: StringName) -> void:
	expect(not result.is_ok() and result.refusal == null)
	equal(result.error.code, code)


func expect_refusal(result: GridwrightResult, code: StringName) -> void:
	expect(not result.is_ok() and result.error == null)
	equal(result.refusal.code, code)


func shipped(name: String) -> GridwrightPack:
	var file: GridwrightPackFile = load("res://packs/%s.ron" % name)
	return host.load_pack(file.text)


func start_shipped(name: String, id: String) -> GridwrightGame:
	var pack := shipped(name)
	return pack.start(pack.find_level(id).index, 7)


## A pack of one level with these fields.
func pack_with(fields: String) -> GridwrightPack:
	var pack := host.load_pack('Pack(format: 2, id: "p", levels: [Level(id: "l", %s)])' % fields)
	expect(pack.is_ok(), str(pack.error))
	return pack


func start_with(fields: String) -> GridwrightGame:
	var game := pack_with(fields).start(0, 7)
	expect(game.is_ok(), str(game.error))
	return game


## The first event of a type, or null.
func event_of(effect: GridwrightEffect, type: Event) -> GridwrightEvent:
	for event in effect.events:
		if event.type == type:
			return event
	return null


## Takes a hint, and makes the move that it gives away.
func follow_hint(game: GridwrightGame) -> GridwrightEffect:
	game.add_hints(1)
	var effect := game.hint()
	for event in effect.events:
		if event.type == Event.SUGGESTED:
			return game.apply(event.action)
		if event.type == Event.REVEALED and event.hint.type == GridwrightWordHint.Type.CELLS:
			return game.trace(game.snapshot().words[event.hint.word].path)
	return effect


func win(game: GridwrightGame) -> void:
	for _turn in 200:
		if follow_hint(game).status != Status.PLAYING:
			break
	equal(game.status(), Status.WON)
