
## Findings that compare levels
duplicate-level = This level is the same as { $name }.
    .detail = Change or delete one of them, or allow the repeat.
duplicate-in-disguise = This level is { $name } in disguise.
    .detail = It has the same settings, and its board is only mirrored, turned, reordered or relabelled.
difficulty-spike = The difficulty jumps from { $before } to { $grade }.
    .detail = Move this level later, put a level between them, or allow the spike.

## Generating
too-few-fillings = Only { $found } different new levels came of this template.
    .detail = A level that is another in disguise does not count.
needs-win-in = Free play has no grade. Set "Win in" first.
no-legal-position = None of { $tried } random fillings was a legal position.
step-sort = sort

## Replaying a record
replay-changed = The puzzle has changed since this game was recorded.
replay-cannot-start = The level can no longer be started ({ $codes }).
replay-refused = Move { $number } of { $count } no longer holds: { $action } is refused, because { $reason }.
replay-won = Every move holds ({ $count }), and the level is won.
replay-holds = Every move holds ({ $count }). The level is not won yet.
replay-no-longer-won = Every move holds ({ $count }), but they no longer win the level.
replay-now-won = Every move holds ({ $count }), but they now win the level, which they did not before.

## Pictures
picture-too-large = the picture is larger than the limit of { $limit }×{ $limit } pixels
not-a-picture = it is not a whole PNG or JPEG picture ({ $cause })
picture-format = Cannot tell the format of { $path }. End its name in .png or .svg.
no-font-for = { $path } shows boxes for { $letters }, which no installed font has.
    .detail = Install a font for this script, or save as SVG.
drawing-too-large = The picture would pass the limit of { $limit } million pixels. Choose smaller cells, fewer levels, or SVG.
sheet-too-large = A contact sheet holds at most { $limit } levels. Choose some of them.
no-solution-to-draw = { $id } is not solvable, so it has no solution to draw.
no-letters-to-draw = { $id } has no letters or digits to draw.

## The gallery
gallery = Start from a template
    .detail = Pick one or several, then paint on them or generate a batch of levels.
pick-templates = Pick a template
    .detail = Click one or more. A batch takes turns among them.
heading-start = Start
heading-blank = Blank level
heading-recent = Recent packs
heading-batch = Batch
take-tour = Take the tour
open-library = Open your template library
from-templates = From templates…
from-shape = From a picture or text…
paint-from-template = Add as it is, to paint on
batch-count = Levels
batch-first = From
batch-last = To
word-list = Words
starter-words = Common English words
generate-levels = Generate { $levels }
ask-words = Choose a word list
    .detail = A word a line, or words separated by commas.
ask-layout = Lay the words for which grade?
    .detail = Locked answers stay; the others are laid anew.

## Templates
switch-template = Template: to be filled, not exported
save-as-template = Save as template…
ask-template = Save as a template
    .detail = Give it a name. Your library is there in every pack.
keep-only-shape = Keep only the shape, without its tiles, digits, letters or stones
template-to-pack = Save in this pack
template-to-library = Save in my library
saved-to-library = The template is in your library.
step-add-template = new template
can-be-filled = Can be filled
cannot-be-filled = Cannot be filled
no-filling-found = No filling found
heading-sample = Sample
generate-from-it = Generate levels from it…

## A batch
candidates = New levels
    .detail = Click a level to drop it, and again to keep it.
made-count = { $made } of { $count } made
level-number = Level { $number }
batch-waits = Add or discard the batch first.
ask-drop-batch = Discard the batch?
    .detail = Its { $levels } would not be added to the pack.
some-missing = Some levels could not be made:
dropped = dropped
stop = Stop
back = Back
add-levels = Add { $levels }
step-batch = batch

## Shapes
shape = A shape from a picture or text
    .detail = Type a character, choose a picture, or drop one on the window.
shape-text = Text
shape-picture = Picture
shape-side = Longer side
shape-threshold = Threshold
shape-even = Even number of cells
choose-picture = Choose…
ask-shape-picture = Choose a picture
    .detail = A PNG or JPEG. A plain figure on a plain ground works best.

## The overview
overview = Overview
sort-by-difficulty = Sort by difficulty
advice-overview = double-click a level or click its point to open it; Ctrl or Shift selects several
settings-go-to-all = The settings below go to all of them.
mixed = they differ

## Playing a pack
all-levels = All levels
carry-on = Carry on
solved-count = { $solved } of { $count } solved
begun = begun
save-record = Save the record…
ask-record = Save the record of this game
    .detail = “gridwright replay” runs it against the pack, so it can go with a bug report.
