@tool
class_name GridwrightReply
extends RefCounted
## One reply of the C interface.

## All of it. The result is under the key [code]ok[/code].
var whole: GridwrightFields
## The handle of a search that needs more steps, or 0.
var pending: int
var refusal: GridwrightRefusal
var error: GridwrightError


func _init(json: String) -> void:
	var values: Dictionary = JSON.parse_string(json)
	whole = GridwrightFields.new(values)
	pending = whole.integer("pending")
	if whole.has("refused"):
		refusal = GridwrightRefusal.new(whole.object("refused"))
	if whole.has("error"):
		error = GridwrightError.new(whole.object("error"))


## A failure that arises in the addon, without a request.
static func of_error(code: StringName, message: String) -> GridwrightReply:
	return GridwrightReply.new(JSON.stringify({"error": {"code": code, "message": message}}))


## The result, where it is an object.
func fields() -> GridwrightFields:
	return whole.object("ok")
