## The parts of a pack. A text field's detail is its placeholder.

draft = draft
template = template
field-clue = Clue
    .detail = none
field-title = Title
field-id = Id
field-tags = Tags
    .detail = tutorial, bonus
field-notes = Notes
    .detail = never exported
field-allow = Allowed
    .detail = finding codes
field-effort = Effort
    .detail = default
field-pack-title = Pack title
field-pack-id = Pack id
switch-spanning = Spans two opposite sides
value-on = On
value-off = Off
comments = Comments
prop-named = Props: { $name }
field-of-word = { $field } ({ $word })
field-tile-pictures = Tile art
    .detail = a folder or a sprite sheet
field-tile-sheet = Sprite sheet
    .detail = rows × columns
mark-named = Mark “{ $name }”
switch-locked = Locked: stays when words are laid
field-block-list = Block list
    .detail = words that must not appear
switch-built-in-block-list = Also block English obscenities and slurs
field-language = Language
    .detail = Such as en, de or tr
field-dictionary = Dictionary
    .detail = A file of bonus words
sheet-row = Row { $row } ({ $id })
sheet-id-repeats = Row { $row } has the same id.
sheet-id-taken = The pack has a level with this id already.
sheet-no-words = It has no words.
sheet-needs-word-path = A sheet fills word boards, but none of the templates is one.
heading-verdict = Verdict
heading-kind = Kind
want-id = An id cannot be empty.
id-taken = Another level has this id.
want-props = Not stored yet: { $cause }. Names and text go in quotes, as in "stars": [40, 58].
value-yes = Yes
value-no = No
undo = Undo
heading-pack = Pack
size = Size
value-none = Not set
restart = Restart
hint = Hint
shuffle = Shuffle
refused-different-kinds = Those tiles are of different kinds.
refused-no-path = No path with at most two turns joins those tiles.
refused-frozen = That cell is frozen. Remove tiles beside it to break the ice.
refused-no-hints = No hints are left.
refused-no-shuffles = No shuffles are left.
refused-no-arrangement = No arrangement of these tiles was found that can be cleared. The shuffle was not spent.
refused-given = A given cannot be changed.
refused-too-short = Too short: the word goes on.
refused-too-long = Too long: the word ends sooner.
refused-reversed = That word runs the other way.
refused-no-answer = That is not one of the words.
refused-not-straight = Words run in straight lines here.
refused-repeated-bonus = You have found that bonus word already.
pass = Pass
refused-occupied = That point has a stone.
refused-suicide = A stone there would have no liberty.
refused-ko = The ko cannot be retaken at once.
refused-no-four = That move makes no four.
refused-no-suggestion = There is no move to suggest from here.
refused-overline = Black may not make six or more in a row.
refused-double-four = Black may not make two fours at once.
refused-double-three = Black may not make two threes at once.
fill-notes = Fill in notes
refused-filled = That cell has a digit, so it takes no notes.
refused-no-steps = There are no steps to teach: the level has no single solution, or they are still being worked out.
refused-no-solution = There is no hint without a single solution.

## Files

fault-at = line { $line }, column { $column }: { $cause }
io-missing = there is no such file
io-no-folder = its folder does not exist
io-denied = it is read-only, or you lack permission
io-held = another program has it open
io-full = there is not enough room on the disk
io-folder = it is a folder
io-other = { $cause }
recovery-damaged = it is damaged ({ $cause })
recovery-newer = a newer Gridwright wrote it
pack-too-large = it would pass the limit of { $limit } MiB, and could not be read again; split the pack
pack-past-limit = it would have more than { $levels } levels, { $marks } marks or { $props } declared props, and could not be read again
too-many-levels = A pack holds at most { $limit } levels.
encoding-guessed = { $path } is not UTF-8, and was read as { $encoding }. If its text looks wrong, convert it to UTF-8.
encoding-unsure = it is not UTF-8, and { $encoding } is only a guess; convert it to UTF-8, or look it over in the editor and save it
cannot-write = Could not write { $path }: { $cause }.
cannot-remove = Could not remove { $path }: { $cause }.
earlier-kept = The earlier { $path } is kept as { $copy }
earlier-not-kept = The earlier { $path } was replaced without a copy: { $cause }.
no-copy = no copy of it can be kept: { $cause }
copy-failed = copying it to { $folder } failed ({ $cause })
cannot-open = The file cannot be opened
    .detail = { $path }: { $cause }.
on-line = line { $line }
list-is-empty = There is no word in { $path }.
list-is-workbook = { $path } is a workbook, but a word list is text. Save it as CSV.

## The names of edits, as they follow "Undo"

step-reorder = reorder
step-sort = sort

## Where a template comes from

origin-pack = in this pack
origin-library = your library
origin-built-in = built in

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

## Replaying a record

replay-cannot-start = The level can no longer be started ({ $codes }).
replay-refused = Move { $number } of { $count } no longer holds: { $action } is refused. { $reason }
replay-won = Every move holds ({ $count }), and the level is won.
replay-holds = Every move holds ({ $count }). The level is not won yet.
replay-no-longer-won = Every move holds ({ $count }), but they no longer win the level.
replay-now-won = Every move holds ({ $count }), but they now win the level, which they did not before.

## Crashes

crashed = Gridwright has hit a fault of its own: { $cause }
    .detail = Your work is unharmed. Please report this, with the level.
