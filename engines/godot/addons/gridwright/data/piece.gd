@tool
class_name GridwrightPiece
extends RefCounted
## What lies on a cell.

enum Type { UNKNOWN, WALL, VOID, ROCK, TILE, DIGIT, LETTER, STONE }
## A side in stones. Godot has taken the name Side.
enum Player { NONE, BLACK, WHITE }

var type: Type
## A tile's kind, from 0. Otherwise -1.
var tile: int
## From 1. Otherwise 0.
var digit: int
var letter: String
var side: Player


func _init(fields: GridwrightFields) -> void:
	type = fields.choice("type", Type) as Type
	tile = fields.integer("tile", -1)
	digit = fields.integer("digit")
	letter = fields.text("letter")
	side = fields.choice("side", Player) as Player
