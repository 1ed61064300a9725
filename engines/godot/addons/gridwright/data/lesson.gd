@tool
class_name GridwrightLesson
extends RefCounted
## A step of a sudoku's solution, as far as it has been taught.

enum Stage { UNKNOWN, TECHNIQUE, REASON, RESULT }

var stage: Stage
## Such as [code]hidden-single[/code].
var technique: String
## Where to look.
var units: Array[Unit]
## The cells that the reasoning rests on.
var cells: Array[Vector2i]
var digits: Array[int]
var sums: Array[int]
var links: Array[Link]
## The digit that the step finds, or [code]null[/code].
var placed: Candidate
## The candidates that it rules out.
var removed: Array[Candidate]
## What its cells may still hold.
var candidates: Array[Candidate]


func _init(fields: GridwrightFields) -> void:
	stage = fields.choice("stage", Stage) as Stage
	technique = fields.text("technique")
	for unit in fields.objects("units"):
		units.append(Unit.new(unit))
	cells = fields.cells("cells")
	digits = fields.integers("digits")
	sums = fields.integers("sums")
	for link in fields.objects("links"):
		links.append(Link.new(link))
	if fields.has("placed"):
		placed = Candidate.new(fields.object("placed"))
	removed = Candidate.list(fields, "removed")
	candidates = Candidate.list(fields, "candidates")


## Cells among which no digit is repeated.
class Unit:
	enum Type { UNKNOWN, ROW, COLUMN, REGION, DIAGONAL, CAGE }

	var type: Type
	var index: int
	var cells: Array[Vector2i]

	func _init(fields: GridwrightFields) -> void:
		type = fields.choice("type", Type) as Type
		index = fields.integer("index")
		cells = fields.cells("cells")


## A digit in a cell.
class Candidate:
	var cell: Vector2i
	var digit: int

	func _init(fields: GridwrightFields) -> void:
		cell = fields.cell("cell")
		digit = fields.integer("digit")

	static func list(fields: GridwrightFields, key: String) -> Array[Candidate]:
		var listed: Array[Candidate] = []
		for candidate in fields.objects(key):
			listed.append(Candidate.new(candidate))
		return listed


## A link of a chain. Either end can be a group of candidates.
class Link:
	var from: Array[Candidate]
	var to: Array[Candidate]
	var is_strong: bool

	func _init(fields: GridwrightFields) -> void:
		from = Candidate.list(fields, "from")
		to = Candidate.list(fields, "to")
		is_strong = fields.flag("is_strong")
