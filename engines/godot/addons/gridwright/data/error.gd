@tool
class_name GridwrightError
extends RefCounted
## Why a request failed.

## One of the C interface's codes, such as [code]unreadable[/code], or for a search
## [code]pending[/code] or [code]cancelled[/code].
var code: StringName
## In English, for developers.
var message: String
## Where a pack or a record is faulty, from 1. Otherwise 0.
var line: int
var column: int
## For [code]cannot-start[/code], the code of each fault.
var faults: Array[String]
## For [code]damaged-record[/code], the move that the rules refuse. Otherwise -1.
var index: int


func _init(fields: GridwrightFields) -> void:
	code = fields.text("code")
	message = fields.text("message")
	line = fields.integer("line")
	column = fields.integer("column")
	faults = fields.texts("faults")
	index = fields.integer("index", -1)


func _to_string() -> String:
	return "%s (%s)" % [message, code]
