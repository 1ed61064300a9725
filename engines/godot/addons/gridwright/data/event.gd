@tool
class_name GridwrightEvent
extends RefCounted
## One change to animate. Its [member type] says which members it has; the rest are empty.

enum Type {
	UNKNOWN,  ## From a later library. Pass it over.
	LINKED,  ## Has [member path].
	REMOVED,  ## Has [member cell], [member piece] and [member marks].
	PLACED,  ## Has [member cell], [member piece] and [member marks].
	MOVED,  ## Has [member slides].
	ICE,  ## Has [member cell] and [member hits].
	NOTED,  ## Has [member cell] and [member notes].
	FOUND,  ## Has [member word].
	UNFOUND,  ## Has [member word].
	BONUS,  ## Has [member text] and [member earns_hint].
	SUGGESTED,  ## Has [member action] and [member is_proven].
	REVEALED,  ## Has [member hint].
	TAUGHT,  ## Has [member lesson].
}

var type: Type
## The ends and corners of a link, which may lie just outside the board.
var path: Array[Vector2i]
var cell := GridwrightCell.NOWHERE
var piece: GridwrightPiece
## The marks that left or came back with a link tile.
var marks: Array[String]
var slides: Array[Slide]
## The hits that the ice still takes. At 0 it is gone.
var hits: int
var notes: Array[int]
## An index into [member GridwrightSnapshot.words], or -1.
var word := -1
var text: String
var earns_hint: bool
var action: GridwrightAction
## Whether the level is known to be winnable after the action.
var is_proven: bool
var hint: GridwrightWordHint
var lesson: GridwrightLesson


func _init(fields: GridwrightFields) -> void:
	type = fields.choice("type", Type) as Type
	match type:
		Type.LINKED:
			path = fields.cells("path")
		Type.REMOVED, Type.PLACED:
			cell = fields.cell("cell")
			piece = GridwrightPiece.new(fields.object("piece"))
			marks = fields.texts("marks")
		Type.MOVED:
			for slide in fields.objects("slides"):
				slides.append(Slide.new(slide))
		Type.ICE:
			cell = fields.cell("cell")
			hits = fields.integer("hits")
		Type.NOTED:
			cell = fields.cell("cell")
			notes = fields.integers("notes")
		Type.FOUND, Type.UNFOUND:
			word = fields.integer("word")
		Type.BONUS:
			text = fields.text("text")
			earns_hint = fields.flag("earns_hint")
		Type.SUGGESTED:
			action = GridwrightAction.new()
			action.read(fields.object("action"))
			is_proven = fields.flag("is_proven")
		Type.REVEALED:
			hint = GridwrightWordHint.new(fields.object("hint"))
		Type.TAUGHT:
			lesson = GridwrightLesson.new(fields.object("lesson"))


## A piece's way from one cell to another. An event's slides happen together.
class Slide:
	var from: Vector2i
	var to: Vector2i

	func _init(fields: GridwrightFields) -> void:
		from = fields.cell("from")
		to = fields.cell("to")
