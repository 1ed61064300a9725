## Reports

allowed = allowed
level-count = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
no-levels = The pack has no levels.
    .detail = A game that loads it has nothing to play.
only-templates = The pack has templates, but no levels.
heading-findings = Findings
heading-difficulty = Difficulty
about-time = about { $time }
report-title = Gridwright report
with-problems = errors and warnings
all = all
levels-of-kind = { $count ->
    [one] 1 { $kind } level
   *[other] { $count } { $kind } levels
}
tally-warned = { $count } with warnings
tally-unread = { $count } of the files not read
tally-packs-warned = { $count ->
    [one] 1 pack with a warning
   *[other] { $count } packs with warnings
}
no-such-level = No level has the id { $id }.

## Exports

export-onto-source = The export would replace the pack itself, and lose its notes, drafts and templates. Choose another file.
export-onto-other-source = { $path } is a designer's pack and not an export, so its levels would be lost. Choose another file.
export-format = Cannot tell the format of { $path }. End its name in .ron, .json, .lua, .html, .csv or .sdm, or name the format.
cannot-hold = The format { $format } cannot hold { $id }: { $why }.
holds-one-size = all its boards must be { $rows }×{ $cols }, like the first
holds-no-field = it has no place for `{ $name }`
holds-no-rocks = the level has rocks (`%`), so give their value with --rock
holds-no-voids = the level has voids (`_`), so give their value with --void
needs-binding = the level has `{ $name }`, so name its field with --map FIELD={ $name }
needs-layer = the level has `{ $name }`, so name its grid with --layer PATH={ $name }
needs-more-values = it needs at least { $count } values in --values
place-taken = { $id } cannot be written, because two things would stand at { $path }. Choose another path, or rename the prop.
holds-one-mark = A layer holds one mark a cell, and { $cell } has several. Give each its own --layer.
layer-symbol-unknown = The --layer for `{ $layer }` gives no value for { $symbol }.
want-marks-field = The field { $field } does not hold marks: up to { $limit } names, each with a list of [row, column].
format-lacks = Format { $format } has no { $names }.
holds-only-numbers = it holds numbers, but no letters and no unfinished boards
holds-no-mix = its board has both slots and pinned tiles, so give their values with --tile and --values
place-puzzle = puzzle { $number }
holds-only-valid = its board is invalid or unfinished
normal-rules-apply = Normal sudoku rules apply.
explain-needs-own-format = Explanations go only into RON, JSON and Lua, and not into { $format }.
compact-needs-own-format = Only RON, JSON and Lua can be made compact, and not { $format }.
playtest-is-not-flipped = A playtest shows the boards as they were painted, so its rows cannot be flipped.
link-holds-no-puzzle = This link does not carry an f-puzzles puzzle: it is a short link, or in SudokuPad's own format. Use the long link that f-puzzles exports.
link-too-long = The link is longer than the limit of { $limit } characters.
link-damaged = The link is cut short or damaged. It must stand on one line, without spaces.
f-puzzles-syntax = It looks like a puzzle of f-puzzles, but is not valid JSON: { $cause }.
f-puzzles-other-solution = The solution that the puzzle states breaks the rules that were read, so it probably has others.
f-puzzles-size = Its `size` is not a number from { $low } to { $high }.
f-puzzles-grid = Its `grid` is not { $side } rows of { $side } cells.
f-puzzles-lacking = It has rules or drawings that Gridwright lacks, and would be another puzzle without them: { $rules }.
f-puzzles-faulty = In `{ $key }`, this cannot be read: { $value }
f-puzzles-too-many = It has more clues of one sort than a level can hold.
f-puzzles-one-diagonal = A single diagonal became a cage without a sum, which is the same rule.
f-puzzles-colours = The cells' colours are left out. If a rule depends on them, the level lacks it.
f-puzzles-not-given = Digits that are not marked `given` are a solver's own, and are left out.
f-puzzles-ruleset = The rules' text is kept in the level's notes. A rule that stands only there is not checked.
holds-only = it holds only { $kind } levels
holds-ten-by-ten = a digit for the row and one for the column reach no further than 10×10
needs-wall-value = the level has walls, so give their value with --wall
value-used-twice = the value { $value } would stand for two things
deals-badly = About { $percent }% of plain random deals of this mask cannot be cleared.
    .detail = Pin a deal, or let the runtime deal it.
deals-doubtfully = Only { $cleared }% of plain random deals of this mask are proven to clear; { $undecided }% are undecided.
    .detail = Pin a deal, or let the runtime deal.
only-one-route = { $finding }
    .detail = A game that compares a trace with the stored path will refuse it.
settings-not-written = It was checked with { $settings }, which this file does not say.
export-is-empty = The export has no levels, since drafts and templates stay out.
fewer-deals = { $id } has only { $found } different proven deals.

## Fields and settings

want-size = Type rows and columns, each from 1 to { $limit }, such as 8 × 10.
no-such-setting = There is no setting { $name }. There are: { $known }.
want-setting = Write a setting and its value, such as gravity=Down.
want-binding = Write a field and its setting, such as iconTypes=kinds or shiftDir=gravity:1=Off,2=Down.
value-not-bound = { $field } is { $value }, which has no meaning yet. { $why }
    .detail = Say what it means, as in --map { $field }={ $setting }:{ $value }=…
setting-not-bound = { $setting } is { $value }, for which the --map of { $field } gives no value.
want-layer = Write a path and its layer, such as frost=ice or items=marks:1=bomb,2=coin. The layers are: { $known }.
want-size-fields = Write the two fields, rows first, such as height,width.
layer-lacks-symbol = The layer `{ $layer }` has no symbol { $symbol }.
layer-value-unknown = { $path } has the value { $value }, which has no meaning in `{ $layer }` yet.
    .detail = Say what it means, as in --layer "{ $path }={ $layer }:{ $value }=…". A dot means nothing.
kind-lacks-layer = A { $kind } level has no layer `{ $layer }`.
too-many-marks-in-layer = The layer has more than the limit of { $limit } different marks.

## Recipes

recipe-want-one-of = “{ $value }” is none of these: { $known }.
recipe-no-such-key = A recipe has no key { $name }. There are: { $known }.
recipe-want-text = { $name } takes text, a whole number, or a list of them.
recipe-is-toml = { $path } is no name for a recipe. End it in .toml, and do not call it gridwright.toml.
recipe-onto-other-file = { $path } is not a recipe, and would be lost. Choose another file.
recipe-needs-legacy = A recipe is for a game's own shapes, and the format { $format } is not one.
no-single-recipe = These files are not all read in one way, so no recipe holds for them.
    .detail = Import each sort of file by itself, with a recipe of its own.
path-selects-nothing = Nothing was found at { $path }.

## Pasting

paste-title = The first line was taken for a title.
paste-mask = Read as a mask: 0 or blank is empty, the other number a slot.
paste-voids = `_` was read as a void, which tiles never enter. An empty cell is a dot.
paste-numbered-tiles = Read as numbered tiles: 0 is empty, 1 is A, 2 is B, and below 0 is a wall.
paste-nothing = The clipboard holds no board.
paste-faulty-levels = Nothing was pasted: { $cause }.
paste-too-large = Nothing was pasted: this kind of board is at most { $limit } × { $limit }.
paste-ragged = Nothing was pasted: row { $row } has length { $found }, but the first row has { $wanted }.
paste-symbol = Nothing was pasted: "{ $symbol }" at { $cell } has no meaning on this kind of board.

## Places in a file

named-on-line = line { $line }, { $name }
in-level = level { $id }
in-sheet = sheet { $name }, row { $row }
whole-sheet = sheet { $name }
in-layer = layer { $name }
the-picture = the picture

## Why a file, or a part of it, is not read

no-boards = no board was found in it{ $reasons }
not-a-board = it is not a board
is-hidden = it is hidden
holds-code = what stands on line { $line } is computed, or lacks a comma, and nothing is run
is-a-table = it is a table with named columns, not a board
is-a-solution = it is the solution of the sudoku before it
is-progress = it is a player's progress on the sudoku before it
not-chosen = it is not the sheet that was named
colours-unknown = its values hold no board, and colours are read only from .xlsx
may-be-board = it is shaped like the boards, but was not taken for one; name it too with --board "{ $path }"
may-be-layer = it is shaped like its board, and may be a layer
may-be-answers = it may hold answers, which were not read; name them with --answers
without-board = no board was found to which it belongs
without-layer = the list at { $path } has no grid for it
lacks-board = it has no board, unlike the records beside it
more-passed-over = { $count } more were passed over.
binary-plist = it is a binary property list; convert it with `plutil -convert xml1`
merged-cells = a number is merged across a whole row, and may be a title or a row of cells; unmerge it, or add a word
faulty-markup = the { $format } is faulty ({ $cause })
not-square-cells = the map is { $orientation }, and only boards of square cells are read
turned-slopes = it has flipped or rotated tiles, whose directions would be misread; use a tile of its own for each direction
not-a-grid = it is not a grid of cells
not-answers = it is not a list of words or paths
layer-misfit = it does not have the size of its board
not-text = it is not text, a picture or a workbook
not-a-workbook = it is not a whole workbook, or has a password ({ $cause })
formula-failed = its cell { $cell } holds the spreadsheet error { $value }
formula-without-value = a formula has no saved value; open the file in a spreadsheet program and save it again
unpacks-too-large = unpacked, it is larger than the limit of { $limit } MiB
ends-early = the file ends too early
nested-too-deep = it nests deeper than the limit of { $limit }
too-many-tokens = the file has more parts than the limit of { $limit }; split it
bracket-unclosed = the `{ $bracket }` here is never closed
bracket-unopened = the `{ $bracket }` here closes nothing
board-too-large = it has { $rows }×{ $cols } cells, and the limit is { $limit }×{ $limit }
too-many-tiles = it has more tiles than fit the limit of { $limit }×{ $limit } cells
tiles-unreadable = its tiles cannot be decoded ({ $cause })
ragged-board = its row { $row } has { $found } cells, but the others have { $wanted }
flat-misfit = it has { $count } values, which do not make { $rows } rows of { $cols }
flat-without-size = it has { $count } values, but no size stands beside it; give one with --size
not-81 = it has { $count } characters, and a sudoku has 81, each a digit or a blank
not-a-given = its character { $place } is { $value }, which is neither a digit nor a blank
answer-too-long = an answer is longer than the limit of { $limit } cells
value-unknown = the value { $value } at { $cell } has no meaning here; --tile, --empty, --wall, --void, --rock or --values can give it one
too-many-values = it has { $count } different values, and a link board at most { $limit } kinds
letters-miscounted = { $path } holds { $found } boards of letters, but { $wanted } are needed
sgf-faulty = { $property } does not fit the board
sgf-other-game = it is game { $number }, and only go (1) and gomoku (4) are read
export-is-newer = it was exported by a newer Gridwright; update this one

## Where there are several readings

values-unclear = it is not clear what these values stand for: { $values }
means-tile = { $value } is a tile
means-wall = { $value } is a wall
means-empty = { $value } is empty
means-all = { $clauses }
means-other-tiles = { $rest }; the others are kinds of tile
means-tiles = each value is a kind of link tile
means-stones = they are black and white stones
means-sudoku = they are a sudoku's givens
means-words = they are letters, on which a list's words are to be found
means-bare-letters = they are letters, whose answers come later
several-boards = a level has several grids, and it is not clear which is its board
means-board = the board is { $name }
means-each-a-level = each is a level of its own
means-ice = it is ice
means-marks = it holds marks
means-skipped = it is no part of the puzzle
sizes-disagree = the size beside it and the way it is laid out disagree
means-stated-size = the size is as stated
means-laid-size = each line is a row
blank-rows-unclear = it is not clear what the blank rows mean
means-split = they part one board from the next
means-skip = they mean nothing
means-keep = they are rows of empty cells
numbering-unclear = the words are spelt in more than one numbering of the cells
rows-from-0 = row by row from 0
rows-from-1 = row by row from 1
columns-from-0 = column by column from 0
columns-from-1 = column by column from 1
picture-has-no-grid = it is not clear where the cells are in its { $width }×{ $height } pixels; the editor can trace a shape from any picture
means-sampled = read the middle of each cell of a grid of this size

## How a file was read

read-in-encoding = It is not UTF-8, and was read as { $encoding }.
read-as-mask = { $value } is a slot.
read-zero-as-empty = 0 is empty. If it is the tile instead, give 0 as the tile’s value (--tile 0).
read-layer-tiles = In the layer { $name }, the first tile of its set is the value 1, the second 2, and so on.
read-as-tiles = Each value is a kind of tile, pinned where it stands.
read-hexadecimal = The digits are 0 to F, so 0 becomes G.
colours-not-read = The sheet { $name } has coloured cells without values. Only its values were read.
read-voids = The board has `.` or `%` beside `_`, so `_` is a void. If it is an empty cell, say so (--empty .,_).
picture-unread = The picture { $path } cannot be used: { $cause }.
read-by-layout = No size stands beside the array, so each of its lines is a row.
read-blank-rows-kept = Blank rows within a board are rows of empty cells (--blank-rows changes that).
read-blank-rows-split = Blank rows part one board from the next (--blank-rows changes that).
read-blank-rows-skipped = Blank rows within a board are left out (--blank-rows changes that).
read-blank-columns-split = Blank columns part one board from the next.
read-blank-columns-kept = Blank columns within a board are empty cells. Boards side by side need their empty cells written as 0.
read-numbering = Cells are numbered { $numbering }.
read-numbering-upturned = Cells are numbered { $numbering }, from the bottom row.
read-picture = A cell is { $block }×{ $block } pixels (--size changes that).
waits-for-letters = The file has paths but no letters. Give them with --letters, or type them in the editor.
sheet-no-headings = No row of it has the heading “words”.
    .detail = The others may be id, title, theme and spanning.
sheet-heading-repeats = Two columns have the heading “{ $name }”.
sheet-no-rows = It has no rows beneath its headings.
sheet-props = These columns become props, which are exported to games: { $names }.
    .detail = To keep a column private, begin its heading with #.
sheet-no-spanning = Unlike the others, these rows have no spanning answer: { $rows }.
words-without-paths = These words of the list fit no path, and are left out: { $words }.
sheet-not-words = These have signs in them or are too long, so they cannot be laid: { $entries }.
paths-without-words = { $count ->
    [one] The list has no word for 1 path, which stays blank.
   *[other] The list has no words for { $count } paths, which stay blank.
}
read-word-search = Read as a word search: its words run straight and may share cells.
field-is-code = The field { $name } is not plain data, and is left out.
sgf-moves-left-out = The level is the position that is set up first; the moves and stones after it are left out.
sgf-moves-played = The level is the position after the last move.
sgf-unknown-rules = The rules “{ $name }” are not known, so the level is plain gomoku.
read-time-zero = { $field } is 0 in some levels, which leaves no time to move.
    .detail = If it means no limit, say so: --map { $field }=time_limit:0=none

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

## Art

no-art-at = There is no folder or picture { $path }.
    .detail = The built-in tiles are shown.
no-pictures-in = The folder { $path } has no PNG or JPEG file.
    .detail = The built-in tiles are shown.
sheet-without-grid = It is not clear how to cut the sprite sheet { $path }.
    .detail = Give its rows and columns as Sprite sheet (`tile_sheet`), or choose a folder of pictures.
sheet-misfit = { $path } is { $width } pixels wide and { $height } high, which does not divide into { $rows } rows and { $cols } columns.
not-a-colour = The mark “{ $name }” has { $colour }, which is neither a colour such as #e2553d nor a picture's file.
same-picture = { $kinds } have the same picture, so players cannot tell them apart.

## Tables

table-row = row { $row }
table-cell = row { $row }, { $column } “{ $value }”
table-extension = A table is a .csv or an .xlsx file, which { $path } is not.
old-workbook = it is an old Excel file, or has a password; save it as .xlsx or CSV
table-no-headings = No row has the heading id, which says which level a row is.
table-several-sheets = Several sheets have a column id: { $names }. Hide or remove all but one.
table-too-long = The table has more than the limit of { $limit } rows.
table-open-quote = A quotation mark is never closed.
table-date = The spreadsheet has made a date or a time of day of this cell. Type a time as seconds, such as 180, and put ' before text.
table-unknown-column = There is no column { $name }. Head it props.{ $name } to make it a prop, or #{ $name } to have it passed over.
table-column-twice = The column { $name } is there twice.
table-stray-cell = “{ $value }” stands under no heading. If it is part of the cell before it, put that cell in quotes.
table-no-id = It has no id.
table-row-twice = Row { $row } has the id { $id } too.
table-mangled = A spreadsheet seems to have changed these by itself, so they stay as they are: { $texts }. An .xlsx table avoids that.
table-encoding = The file is not UTF-8. Read as { $encoding }, which is only a guess, it has “{ $sample }”. Save it as “CSV UTF-8” or .xlsx.
table-lost-letters = “{ $value }” has question marks where letters seem to be lost. Save the table as “CSV UTF-8” or .xlsx.
table-new-prop = { $name } is a new prop. Did you mean { $meant }?
table-unchanged = The table changes nothing. Figures, such as the grade, are only to be read.
table-applied = Changed { $levels }: { $columns }.
target-score = target: { $grade } { $score }

## Changes and projects

changes-title = Changes
breaking = breaks saves
side-before = before
side-after = after
project-no-such-pack = An export names { $name }, which is not there.
project-no-such-format = There is no format { $name }. There are: { $known }.
project-same-target = { $first } and { $second } would both be exported to { $path }. Put {"{name}"} in the path.
project-unknown-part = In { $path }, only {"{name}"} can stand between braces.

## Players’ results

players = players
estimate = estimate
won-share = { $share } won of { $count }
results-no-headings = No row has the headings of results: level, with seconds or with attempts and wins.
results-two-columns = The columns { $first } and { $second } mean the same. Remove or rename one.
results-want-count = Attempts and wins are whole numbers.
results-want-seconds = A time is written as 83, 83.5 or 1:23, and is at most four hours.
results-more-wins = It has more wins than attempts.
results-from-zero = The levels are given by numbers that include 0, but here the first level is 1. Number them from 1, or give their ids.
results-unknown = Rows that name no level were passed over ({ $count }), such as { $levels }.
results-outdated = Rows about a puzzle that has changed or gone since were passed over ({ $count }), such as { $levels }.
results-no-seconds = No times were read. Their column is headed seconds, and holds seconds.
wins = wins
