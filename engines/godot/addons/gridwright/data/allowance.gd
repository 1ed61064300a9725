@tool
class_name GridwrightAllowance
extends GridwrightResult
## The time that has passed, and what the player has left.
##
## After an error all is unlimited, so that no game takes a failure for the end of its time.

const UNLIMITED := -1

var elapsed_msec: int
## Or [constant UNLIMITED].
var time_left_msec := UNLIMITED
## Or [constant UNLIMITED].
var hints_left := UNLIMITED
## Or [constant UNLIMITED].
var shuffles_left := UNLIMITED


func read(fields: GridwrightFields) -> void:
	elapsed_msec = fields.integer("elapsed")
	time_left_msec = fields.integer("time_left", UNLIMITED)
	hints_left = fields.integer("hints_left", UNLIMITED)
	shuffles_left = fields.integer("shuffles_left", UNLIMITED)
