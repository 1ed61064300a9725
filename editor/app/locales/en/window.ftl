## Opening the window

no-display = The editor needs a display, and none is set. `gridwright check PACK` works without one.
no-window = The editor could not open its window ({ $cause }). `gridwright check PACK` works without one.
no-window-library = The editor needs the library { $library }, which is not installed. `gridwright check PACK` works without it.
no-connection = the display does not answer, or a window library is missing
replay-changed = The puzzle has changed since this game was recorded.

## Menus and commands

menu-file = File
menu-edit = Edit
menu-level = Level
menu-view = View
menu-help = Help
choice = { $setting }: { $value }
new-pack = New pack
open-pack = Open…
save = Save
save-as = Save as…
export = Export…
share-playtest = Share a playtest…
ask-playtest = Share a playtest
    .detail = One file that plays the pack in any browser, on a phone too. It needs no server or network.
restore-save = Restore an earlier save…
recover-work = Recover unsaved work…
reconcile = Settle conflicts…
quit = Quit
redo = Redo
undo-step = Undo { $step }
redo-step = Redo { $step }
cut = Cut
copy = Copy
paste = Paste
cut-levels = Cut levels
copy-levels = Copy levels
paste-levels = Paste levels
clear = Clear
select-all = Select all cells
flip-horizontal = Flip left to right
flip-vertical = Flip top to bottom
rotate-clockwise = Rotate clockwise
rotate-anticlockwise = Rotate anticlockwise
shift-left = Shift left
shift-right = Shift right
shift-up = Shift up
shift-down = Shift down
invert = Invert
resize = Resize…
crop = Crop to content
new-level = New level
new-level-of = New { $kind } level
rename = Rename level
duplicate = Duplicate
delete-level = Delete level
delete-short = Delete
tag-levels = Tag levels…
tag-short = Tag…
move-up = Move level up
move-down = Move level down
previous-level = Previous level
next-level = Next level
extend-up = Also select previous
extend-down = Also select next
choose-all = Select all levels
next-problem = Next problem
next-finding = Next finding
allow = Allow
disallow = Stop allowing
try-harder = Try harder
cancel-job = Cancel the running task
go-to-field = Go to { $field }
edit = Edit
play = Play
toggle-play = Edit or play
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit the board
show-numbers = Row and column numbers
theme = Theme
theme-light = light
theme-dark = dark
as-system = as the system
language = Language
command-palette = Command palette…
commands-and-keys = Commands and keys
    .detail = The command palette searches all of these by name.
about = About Gridwright
about-text = Gridwright { $version }
    .detail = Paint grid puzzles, and prove that they can be solved. MIT or Apache-2.0. Set in Inter (OFL 1.1) and WenQuanYi Micro Hei (Apache-2.0). The Chinese and Korean translations are model-made.

## Tools

tool-brush = Brush
tool-eraser = Eraser
tool-line = Line
tool-rectangle = Rectangle
tool-ellipse = Ellipse
tool-fill = Fill
tool-select = Select and move
tool-type = Type
next-swatch = Next tile or region
previous-swatch = Previous tile or region
hollow = Draw outlines only
hollow-short = Outline
symmetry = Symmetry
next-answer = Next answer
previous-answer = Previous answer
reverse-answer = Reverse the answer
reverse-short = Reverse
remove-answer = Delete the answer
advice-paint = drag to paint; the right button erases
advice-shape = drag from corner to corner; Esc cancels
advice-fill = click to fill all joined cells of one kind
advice-select = drag to select; drag the selection to move it
advice-type = click or use the arrows, then type or paste
advice-trace = drag to trace an answer, drag back to shorten it
keys-move = Move the cursor
    .detail = Arrows
keys-diagonal = Diagonally
    .detail = Home End PgUp PgDn
keys-apply = Click; begin or end a drag
    .detail = Space
keys-select = Select cells
    .detail = Shift+Arrows
keys-escape = Cancel; stop typing
    .detail = Esc
keys-alt = Shortcut while typing
    .detail = Alt+letter
keys-erase = Erase
    .detail = Right button
keys-zoom = Zoom
    .detail = Ctrl+wheel
keys-pan = Pan
    .detail = Wheel, middle button

## The names of edits, as they follow "Undo"

step-paint = paint
step-erase = erase
step-fill = fill
step-type = typing
step-clear = clear
step-cut = cut
step-paste = paste
step-move = move
step-flip = flip
step-rotate = rotate
step-shift = shift
step-invert = invert
step-resize = resize
step-crop = crop
step-trace = trace
step-reverse = reverse
step-remove-answer = delete answer
step-add-words = add words
step-change = change to { $setting }
step-add-level = new level
step-duplicate = duplicate
step-delete = delete
step-tag = tag
step-mend = mend
step-allow = allow
step-try-harder = try harder
step-reload = reload
step-merge = merge
step-restore = restore

## Panels. A field's detail is its placeholder.

heading-answers = Answers
heading-level = Level
heading-details = Details
heading-tools = Tools
heading-settings = Settings
heading-board = On the board
untitled = Untitled
checking = Checking…
checking-pack = checked { $done } of { $count }
chosen-count = { $count } selected
shown-count = { $shown } of { $count }
more-findings = Next finding ({ $count } more)
more-answers = { $count } more: click one on the board to see it.
letter-count = { $count ->
    [one] 1 letter
   *[other] { $count } letters
}
waits-for-path = no path yet
unsaved-file = { $name } · unsaved changes
field-filter = Filter
    .detail = Name, tag, prop, or score>3…
field-new-words = New words
    .detail = Type or paste words, then Enter
field-word = Word
field-props = Other props
    .detail = "coins": 30
switch-draft = Draft: checked, but not exported
text-recovered = Recovered, and not stored yet.
want-square = A sudoku is square. Type its side, at most { $limit }.
want-file-name = Add the name of a file.

## Notices

saved = Saved { $path }.
saved-and-kept = Saved. The file as it was is under File ▸ Restore an earlier save.
saved-except = Saved, but without the text in { $field }, which is not stored yet.
field-absent = There is no { $field } field here. Esc gives the keys back to the board.
field-lost = The level that you were typing in is no longer open. Esc gives the keys back to the board.
field-of-level = { $field } of “{ $name }”
nothing-to-clear = No cells are selected. To delete the level, click it in the list first.
reloaded = The file changed on disk, and was reloaded.
merged = The file changed on disk. Its changes were merged with yours.
merged-but-for-order = The file changed on disk, and was merged. Its moves of these levels contradict yours, and were dropped: { $ids }.
restored = The earlier save is restored. Save to keep it, or undo.
arranged = Moved { $levels }. Ids and props go with their levels.
deleted = Deleted { $levels }. This can be undone.
levels-cut = Cut { $levels }.
levels-copied = Copied { $levels }.
levels-pasted = Pasted { $levels }.
no-problems = No checked level has an error or a warning.
no-room-to-turn = Turned, the selection would not fit on the board.
nothing-to-recover = There is no unsaved work to recover.
nothing-browsed = No file was chosen. If no file dialog appeared, type the path here.
exporting = Exporting…
trying-harder = Trying harder…
still-undecided = Still undecided after { $steps } steps. Trying again searches ten times as long.
paste-no-levels = The clipboard holds no levels. To paste cells, click a board first.
trouble-gone = The file is gone from the disk. Your levels are still here.
trouble-unreadable = The file on disk cannot be read now ({ $cause }). Your levels are still here, and it reloads once it is mended.
trouble-conflicts = The file has changes that conflict with yours.
trouble-journal = No recovery copy of your unsaved work can be written: { $cause }.
broken-pack = { $name } cannot be opened
    .detail = Mend it in a text editor. It opens here as soon as you save it.

## Dialogs

close = Close
cancel = Cancel
open = Open
browse = Browse…
replace = Replace
discard = Discard
show-text = Show it
discard-text = Discard the text
later = Later
recover = Recover
save-anyway = Save anyway
replace-anyway = Replace anyway
export-now = Export
resize-now = Resize
add-tags = Add
remove-tags = Remove
keep-mine = Keep mine
take-theirs = Take theirs
keep-both = Keep both
all-mine = Mine for all
all-theirs = Theirs for all
side-mine = Mine
side-theirs = Theirs
was-deleted = Deleted
may-be-two-levels = These may be two different levels, as after renumbering. Only “Keep both” loses neither.
not-in-the-pack = Not in the pack
value-before = Before: { $value }
only-here = Only here: { $words }
differs-at = Differs at { $cells }
the-pack = the pack
byte-count = { $count } bytes
anchor-advice = The marked side stays where it is. The up and down keys move the mark.
ask-open = Open a pack
    .detail = Type its path, or pick it below.
ask-save-as = Save the pack
    .detail = Type a path, or pick a folder below.
ask-resize = Resize the board
    .detail = Rows × columns
ask-command = Commands, levels and templates
    .detail = Type part of a name, or a level's number.
ask-tags = Tag { $levels }
    .detail = Separate tags with commas.
ask-unsaved = Save your changes to { $name }?
    .detail = If you discard them, they are gone.
ask-unstored = Some typed text is not stored
    .detail = It is in { $fields }, and would be lost.
ask-replace = Replace the existing file?
    .detail = { $path }
ask-overwrite = Something else has written to the file
    .detail = { $path } cannot be read as a pack now ({ $cause }). If you replace it, a copy is kept among the earlier saves.
ask-no-copy = Replace the file without keeping a copy?
    .detail = { $path } would be lost for good, because { $cause }.
ask-comments = { $count ->
    [one] Saving will remove 1 comment from the file
   *[other] Saving will remove { $count } comments from the file
}
    .detail = { $comments }
ask-conflict = Both you and the file changed { $name }
    .detail = Conflict { $number } of { $count }. All other changes are merged, and the merge can be undone.
ask-undo-reload = Undo the changes that came from the file?
    .detail = Someone else, or another program, made them. Your next save would remove them from the file.
ask-recover = Recover unsaved work?
    .detail = The editor stopped with unsaved changes to { $name } ({ $levels }) at { $time }.
recovery-unreadable = Unsaved work was found, but cannot be read
    .detail = The editor stopped with unsaved changes at { $time }, and kept them in { $path }, but { $cause }. A text editor may still show the levels in it. It stays there until you discard it.
ask-restore = Restore an earlier save
    .detail = The newest is first. Restoring can be undone, and leaves the file alone until you save.
no-backups = This pack has no earlier saves yet.
save-failed = The pack was not saved
    .detail = Could not write { $path }: { $cause }. Your work is still open here.
state-damaged = Saved settings or progress could not be read, and begin afresh

## Play

new-deal = New deal
erase = Erase
playing-link = Playing
    .detail = Click two tiles of one kind that a path with at most two turns can join.
playing-sudoku = Playing
    .detail = Choose a cell, then type a digit or use the keypad.
playing-words = Playing
    .detail = Drag through the letters of a word, or click them in turn.
won = Solved
    .detail = The level is won, in { $time }.
paused = Paused
    .detail = The clock stands still.
pause = Pause
resume = Resume
play-again = Play again
stuck = No move is left
    .detail = Shuffle, undo or restart.
stuck-for-good = No move is left
    .detail = No shuffle can help. Undo or restart.
time-is-up = Time is up
    .detail = Restart to try again.
cannot-start = Cannot be played
    .detail = A game would refuse to start this level.
time-left = Time left
time-played = Time
tiles-left = Tiles left
cells-left = Cells left
words-found = Words found
seed = Seed
unlimited = unlimited

## Lenses and generating

heading-study = Studying a level
lens-steps = Solution steps
lens-needs-solution = This needs a solvable level.
next-step = Next step
previous-step = Previous step
generate = Generate…
generate-grade = Generate: { $grade }
any-grade = any grade
generating = Generating…
step-generate = generate
level-changed-meanwhile = The level was changed meanwhile, so the result was dropped.

## Importing in the editor

import = Import…
importing = Reading…
import-of = Import { $names }
ask-import = Import levels
    .detail = Source code, JSON, XML, YAML, text, a spreadsheet, a Tiled map, a picture, a sudoku file or SGF. { $drop }
drop-hint = You can also drop files on the window.
ask-letters = Choose the letters
    .detail = A text or CSV file with the board, top row first.
step-import = import
heading-reading = Reading
heading-unstated = Rules that the file does not state
heading-fields = The levels' own fields
heading-layout = Layout
worked-out = automatic
import-tile = Tile value
import-empty = Empty value
import-wall = Wall value
import-void = Void value
import-rock = Rock value
import-values = Tiles A, B…
heading-structure = In the file
import-other-path = Another path, then Enter
role-board = Board
role-spanning = Spanning answer
role-skipped = Left out
branch-count = { $count } found
open-recipe = Open recipe…
save-recipe = Save recipe…
ask-open-recipe = Open a recipe
ask-save-recipe = Save the recipe
    .detail = It says how these files are read. Use it for the next import, for a legacy export, and in CI.
import-blank-rows = Blank rows
import-numbering = Numbering
flip-rows = Rows count from the bottom
trace-instead = Trace a shape from it

## Writing from the editor

ask-export = Export for a game
    .detail = Drafts, templates and notes stay out. A legacy format uses the values and fields of your last import.
exported-in-format = { $done } It is in format { $format }, which a game made for format 1 cannot play.
format-by-name = Format: by the extension
format-ron = RON, for the runtime
format-json = JSON
format-lua = Lua module
format-html = Playtest for a browser
format-arrays-json = Number arrays in JSON
format-arrays-lua = Number arrays in Lua
format-csv = Numbers in CSV
format-level-map = Lua levelMap table
format-answers = Row-and-column answer strings
format-f-puzzles = f-puzzles JSON
format-f-puzzles-links = f-puzzles links
format-sudokupad-links = SudokuPad links
export-explains = Include each sudoku's steps, for hints that teach
export-compact = Drop the indentation, for a smaller file
format-sudoku-lines = Sudoku lines
with-detail = { $done }
    .detail = { $notes }
warning-count = Warnings ({ $count }):
save-picture = Save a picture…
ask-picture = Save a picture
    .detail = End its name in .png or .svg.
picture-level = This level
picture-solution = Its solution
picture-letters = Its letters alone, on a transparent ground
picture-sheet = A contact sheet
picture-solutions = A contact sheet of solutions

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
    .detail = Click a level to drop it, and again to keep it. Re-roll makes another in its place.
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
    .detail = Type a character, or choose a picture. { $drop }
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
advice-overview = double-click a level to open it, drag it to move it, or right-click for more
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

## Typed props

heading-props = Props
typed-props = Typed props
    .detail = The game's own fields. Each gets a control in the inspector and a column in the table.
pack-settings = Pack settings
    .detail = These hold for every level.
new-prop = New prop…
ask-new-prop = New prop
    .detail = Its name is the one by which the game asks for it. Its default and limits are in the pack's settings.
ask-rename-prop = The prop “{ $name }”
    .detail = A new name, or its removal, holds for every level.
declare = Declare
declare-prop = Declare { $name }
step-declare = declare { $name }
prop-list = List
prop-required = Required
prop-more = Rename or remove…
prop-remove = Remove it and its values
prop-undeclared = Some levels have this prop, but it has no type yet.
prop-has-no-type = No one type fits all the values of { $name }, so it stays undeclared.
prop-name-taken = There is a prop of this name already.
prop-unset = Not set
prop-default = Default ({ $value })
want-prop-name = Type a name, such as stars.
too-many-props = A pack declares at most { $limit } props.
placeholder-required = required
placeholder-list = with commas between them
part-choices = Choices
    .detail = calm, tense, boss
part-default = Default
    .detail = none
part-min = At least
    .detail = any value or length
part-max = At most
    .detail = any value or length
part-min-items = Fewest items
    .detail = any
part-max-items = Most items
    .detail = any

## The table

table = Table
advice-table = type to change the selected cells; a click on a heading sorts; Ctrl+D fills down
choose-columns = Columns
heading-figures = Figures
fill-down = Fill down
fill-down-advice = Select several rows first. The top one is copied to the others.
formula = Formula
formula-advice = It can use number, seconds, score, pairs and any other column.
formula-no-column = Click a cell of a setting or a prop first
fill-levels = Fill { $levels }
filled = Filled { $levels }.
filled-some = Filled { $levels }, and left { $count }. { $reason }
grading = Grading…
job-under-way = Other work is under way. Wait for it, or cancel it in the status line.
export-under-way = An export is not written yet
    .detail = If you leave now, its file stays as it was.
give-up-export = Leave without it
let-export-finish = Stay, and let it finish
step-cells = change cells
cell-place = { $id }, { $column } “{ $value }”
cells-refused = Nothing was changed
    .detail = { $faults }
cells-copied = Cells copied: { $count }.
cells-pasted = Cells pasted: { $count }.
paste-overflows = The clipboard has { $rows } × { $columns } cells, which do not fit from here on.
save-table = Save the table…
apply-table = Apply an edited table…
ask-save-table = Save the table
    .detail = It has a row for each level. Edit it in a spreadsheet, and apply it from the Pack menu.
ask-apply-table = Apply an edited table
    .detail = It changes the levels that its column id names, as one step.
table-xlsx = Excel workbook
table-csv = CSV

## The curve, and many levels at once

draw-curve = Target curve
fit-to-curve = Arrange to the curve
advice-curve = drag on the curve to shape it; with Repeat at 10, a point moves in every ten levels
as-drawn = as drawn
curve-repeat = Repeat
    .detail = 10, or easy*4, hard
curve-reset = Reset
batch-ids = Ids
    .detail = such as w1-{"{"}n:02{"}"}
batch-titles = Titles
    .detail = those of the templates
batch-kinds = Most kinds
    .detail = any number
batch-exceed = More where the grade needs them
batch-slots = Keep the slots, for a fresh deal each game
roll-again = Re-roll
not-made = Not made
gallery-search = Search, then Enter to pick
no-template-found = No template matches.
found-level = Level { $number }: { $name }
found-template = Template: { $name }
move-to = Move to position…
move-now = Move
ask-move-to = Move { $levels }
    .detail = Type the number that the first of them is to have.
want-level-number = Type a level's number, from 1.
rename-by-pattern = Rename by a pattern…
ask-rename = Rename { $levels }
    .detail = {"{"}n{"}"} counts from 1, {"{"}n:02{"}"} in two digits, and {"{"}n+60{"}"} from 61. {"{"}date:2027-02-01{"}"} gives a day each, from that one on. {"{"}id{"}"} and {"{"}title{"}"} are the present ones. Games keep progress by ids, so leave those of shipped levels alone.
rename-ids = Set the ids
rename-titles = Set the titles

## Projects

open-folder = Open a folder…
ask-folder = Open a folder
    .detail = All its packs open, each with its own undo.
want-folder = Choose a folder that exists.
too-many-packs = Only the first { $limit } packs are open. Open a smaller folder for the others.
go-to-pack = Go to a pack…
ask-pack = Go to a pack
all-packs = All packs
only-in-one-pack = This is done in one pack at a time.
step-in-all-packs = undo in all packs
move-to-pack = Move to another pack…
copy-to-pack = Copy to another pack…
ask-move-to-pack = Move { $levels } to
    .detail = They are added to that pack’s file at once, so that they cannot be lost on the way.
ask-copy-to-pack = Copy { $levels } to
levels-moved = Moved { $levels } into the file { $name }.
levels-copied-to = Copied { $levels } to { $name }.
ids-were-taken = { $done }
    .detail = Ids that were taken there have been changed: { $count }.
cannot-take-levels = { $name } cannot take levels now.
    .detail = It must have a file that can be read and has no conflicts. Nothing was moved.
step-move-in = move into this pack
step-move-out = move out of this pack
ask-cut = Save { $pack } without { $levels }?
    .detail = These were cut or moved, so no pack’s file may be left with them: { $names }.
split-pack = Split off as a new pack…
ask-split = Split off a new pack
    .detail = It takes the selected levels or, if only one is selected, that one and all after it.
split-onto-file = { $path } exists already. A new pack needs a new name.
open-already = { $path } is open as another pack. Close that one first.
save-all = Save all packs
saved-all = Every pack is saved. Files written: { $count }.
close-pack = Close this pack
export-all = Export everything
ask-export-all = Where do the packs go?
    .detail = A path from { $folder }, in which {"{name}"} is each pack’s name. It ends in .ron, .json or .lua, and is kept in gridwright.toml.
want-name-in-path = The path needs {"{name}"}, so that each pack gets a file of its own.
exported-all = Everything is exported. Files written: { $count }.
share-settings = Share with the project
step-share = share with the project
settings-shared = The pack’s art, marks, props and blocked words are now in { $path }.
from-project = From the project
    .detail = { $path } holds for all its packs. A pack’s own settings outrank it.
no-project = No project
    .detail = Sharing moves this pack’s art, marks, props and blocked words into a gridwright.toml, where they hold for every pack in the folder.
advice-import = Click a level to drop it, or to keep it again.

## Reviewing

review-unsaved = Unsaved changes
review-reloaded = What the last reload brought
review-now = Review changes
review-file = Compare with a file…
ask-compare = Compare with a file
    .detail = It is taken as the earlier version of this pack.
changes-since-reload = Changes that came from the file, and since
changes-from-file = Changes from { $name } to this pack
changes-since-save = Changes since the save of { $time }
restore-this-save = Restore this save
take-back = Take back
step-take-back = take back
open-level = Open the level
conflicts-unreadable = The two sides of these conflicts are not packs by themselves.
    .detail = Settle them in a text editor, or merge again with `gridwright merge` as git’s driver.
conflicts-settled = The conflicts are settled, and the file is written.
open-record = Watch a record…
ask-open-record = Watch a record
    .detail = A game that a playtest or your game has saved, of a level in an open pack.
record-lacks-level = No open pack has the record’s level, { $id }. Open its pack or its folder first.
record-of = { $name }: { $level }
run-record = Run
record-holds = It holds
record-fails = It no longer holds
record-figures = Played for { $time }. Refused moves: { $count }.
step-refused = Refused: { $action }
step-hinted = Hint: { $action }
advice-record = Left and Right step · Up and Down find the refused moves · Space runs
open-results = Show players’ results…
ask-results = Show players’ results
    .detail = A CSV or xlsx file with the columns level, attempts, wins and seconds.
show-playtests = Show the playtests’ results
hide-results = Hide results
results-shown = Results are shown for { $levels }.
no-playtests = None of these puzzles has been played on this computer since it last changed.
results-of-no-level = No row names a level here, by its id or its number.
ask-git-conflict = Both sides of a merge changed { $name }
    .detail = Conflict { $number } of { $count }. “Mine” is the side that git calls ours. In a rebase that is the other person’s work, and yours is “theirs”.

## Word boards

from-sheet = Word boards from a sheet…
choose-dictionary = Choose a dictionary…
ask-sheet = Make word boards from a sheet
    .detail = CSV or xlsx, with a board in each row and the columns id, title, theme, spanning and words.
ask-dictionary = Choose the pack's dictionary
    .detail = A word list. Its words that can be traced on a board are that board's bonus words.
batch-sheet = Sheet
boards-changed = Changed { $changed } of { $count } boards.
batch-frequency = Lowest frequency
    .detail = All words
sheet-ready = { $ready } of { $count } rows are ready to be laid.
sheet-in-pack = { $count ->
    [one] 1 row is in the pack already, and is left as it is.
   *[other] { $count } rows are in the pack already, and are left as they are.
}
sheet-own-words = Only the sheet's words
sheet-outdated = These rows differ from their levels: { $ids }. To lay one again, delete its level and read the sheet again.
list-read = Read { $path }.
all-locked = Every answer is locked, so there is nothing to lay.
    .detail = A path that was there before its word is locked, so that it stays. Unlock an answer to let it move.
waits-for-word = needs { $count ->
    [one] 1 letter
   *[other] { $count } letters
}
heading-word-boards = Word boards
heading-bonus = Bonus words
no-bonus-words = No other word of the dictionary can be traced.
bonus-summary = { $count } in all. Long or common ones may mislead, and are bold: { $misleading }.
bonus-more = More…
bonus-fewer = Fewer
bonus-found = { $word } is a bonus word.
bonus-earns-hint = { $word } is a bonus word, and earns a hint.
bonus-rule = Every three bonus words earn a hint.
bonus-rule-unlimited = Where hints are limited, every three bonus words earn one.
step-bonus = Bonus: { $action }
words-to-find = Words to find
playing-word-search = Find the words
    .detail = Drag from a word's first letter to its last, or click both.
