@tool
class_name GridwrightPack
extends GridwrightResult
## A pack of levels, from [method GridwrightHost.load_pack].
##
## A seed is any [int]. All of its 64 bits count, so -1 is the interface's 18446744073709551615.

## As the level to restore, lets the record's id decide.
const BY_ID := -1

var id: String
var title: String
var levels: Array[GridwrightLevel]

var _handle: GridwrightHandle


func _init(host: GridwrightHost) -> void:
	_handle = GridwrightHandle.new(host)


func read(fields: GridwrightFields) -> void:
	_handle.id = fields.integer("handle")
	id = fields.text("id")
	title = fields.text("title")
	for level in fields.objects("levels"):
		levels.append(GridwrightLevel.new(level, levels.size()))


## The level with this id, or [code]null[/code].
func find_level(level_id: String) -> GridwrightLevel:
	for level in levels:
		if level.id == level_id:
			return level
	return null


## Deals the level with this index. Each of up to 16 [param disguises] is a seed that disguises a
## sudoku.
func start(level: int, deal_seed: int, disguises: Array[int] = []) -> GridwrightGame:
	return begin_start(level, deal_seed, disguises).finish()


## [method start] across frames. The result is a [GridwrightGame].
func begin_start(level: int, deal_seed: int, disguises: Array[int] = []) -> GridwrightSearch:
	var request := "start %d %d %s" % [_handle.id, level, GridwrightWords.of_seed(deal_seed)]
	for disguise in disguises:
		request += " " + GridwrightWords.of_seed(disguise)
	return GridwrightSearch.new(_handle, request, GridwrightGame.new(_handle.host))


## Carries on from the text of [method GridwrightGame.record].
func restore(record: String, level: int = BY_ID) -> GridwrightGame:
	return begin_restore(record, level).finish()


## [method restore] across frames. The result is a [GridwrightGame].
func begin_restore(record: String, level: int = BY_ID) -> GridwrightSearch:
	var request := "restore %d %s %s" % [_handle.id, "-" if level == BY_ID else str(level), record]
	return GridwrightSearch.new(_handle, request, GridwrightGame.new(_handle.host))


## Frees the pack now, and says whether it was still there. Its games go on.
func release() -> bool:
	return _handle.release()
