@tool
class_name GridwrightRefusal
extends RefCounted
## Why the rules refuse an action.

## Such as [code]no-path[/code]. It never changes, so word the refusal for players by it.
var code: StringName
## In English.
var message: String


func _init(fields: GridwrightFields) -> void:
	code = fields.text("code")
	message = fields.text("message")


func _to_string() -> String:
	return "%s (%s)" % [message, code]
