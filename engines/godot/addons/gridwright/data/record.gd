@tool
class_name GridwrightRecord
extends GridwrightResult
## What a level list shows of a saved game, from [method GridwrightHost.read_record].

var level_id: String
## For [method GridwrightPack.start], if the puzzle has changed.
var deal_seed: int
var is_won: bool
var elapsed_msec: int


func read(fields: GridwrightFields) -> void:
	level_id = fields.text("level_id")
	deal_seed = GridwrightWords.to_seed(fields.text("seed"))
	is_won = fields.flag("is_won")
	elapsed_msec = fields.integer("elapsed")
