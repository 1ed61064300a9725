@tool
class_name GridwrightResult
extends RefCounted
## What a request gives. Unless it [method is_ok], the members of its subclass are empty.

## What went wrong, or [code]null[/code].
var error: GridwrightError
## Why the rules refuse an action, or [code]null[/code]. A refusal is ordinary play.
var refusal: GridwrightRefusal


## Whether there is neither an error nor a refusal.
func is_ok() -> bool:
	return error == null and refusal == null


## Fills the result in. Only the addon calls this.
func accept(reply: GridwrightReply) -> void:
	error = reply.error
	refusal = reply.refusal
	if is_ok():
		read(reply.fields())


## Each subclass takes its members from an [code]ok[/code] reply here.
func read(_fields: GridwrightFields) -> void:
	pass
