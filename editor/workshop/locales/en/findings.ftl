## Verdicts, kinds and severities, as they stand in running text

solvable = solvable
ambiguous = ambiguous
unsolvable = unsolvable
invalid = invalid
undecided = undecided
link = link
sudoku = sudoku
word-path = word path
error = error
warning = warning
note = note
draft = draft
allowed = allowed
tally = { $count } { $verdict }
level-count = { $count ->
    [one] 1 level
   *[other] { $count } levels
}

## Any kind

out-of-effort = The search gave up after { $steps } steps.
    .detail = The level may or may not be sound. More effort may decide it.
replay-failed = The solver found a solution that the runtime refuses.
    .detail = This is a fault in Gridwright. Please report it with this level.
mend-remove = Remove { $cells }
mend-clear = { $count ->
    [one] Clear the cell
   *[other] Clear these cells
}

## Link

link-summary = { $tiles ->
    [one] 1 tile
   *[other] { $tiles } tiles
} · { $pinned } pinned
no-tiles = The board has no tiles.
    .detail = Paint slots, which are dealt when play starts, or pin tiles.
kinds-out-of-range = Slots cannot be dealt from { $kinds } kinds.
    .detail = There must be between 1 and 62.
odd-tile-count = The board has an odd number of tiles: { $count }.
    .detail = Tiles leave in pairs, so one would always stay.
no-partner = { $count ->
    [one] One { $kinds } tile has no partner.
   *[other] One tile each of { $kinds } has no partner.
}
    .detail = { $slots ->
        [0] Every kind must be pinned an even number of times, or have a slot to draw on.
       *[other] The board has too few slots ({ $slots }) to give each one.
    }
unreachable-tile = { $count ->
    [one] No path can ever join the tile at { $cells } to a partner.
   *[other] No path can ever join the tiles at { $cells } to a partner.
}
    .detail = Walls are in the way, even with every other tile gone.
sealed-room = Walls shut in { $count } tiles that cannot all pair up: { $cells }.
    .detail = No path leads to the rest of the board.
no-opening-move = There is no first move.
    .detail = No two tiles of one kind can be joined with at most two turns.
blocked-pairs = { $count ->
    [one] The tile at { $cells } can never reach a partner.
   *[other] { $count } tiles block each other: { $cells }.
}
    .detail = Each is waiting for another to go first.
dead-end = Every order of moves gets stuck. The furthest that the search came leaves { $count } tiles after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
    .detail = They begin at { $cells }.
too-many-kinds = There are more kinds ({ $kinds }) than pairs ({ $pairs }).
    .detail = Some kinds are missing from every deal.
mend-kinds = Set kinds to { $kinds }
mend-add-tile = Add a tile at { $cells }
mend-repaint = Make { $cells } a { $tile } tile
mend-swap = Swap { $first } and { $second }
mend-remove-wall = Open the wall at { $cells }

## Sudoku

sudoku-summary = Givens: { $givens } · blanks: { $blanks }
bad-size = A sudoku cannot be { $rows } × { $cols }.
    .detail = Its side is 4, 6, 8, 9, 12 or 16, or with painted regions anything from 4 to 16.
regions-mismatch = The regions are not the same size as the board.
no-region = Some cells belong to no region: { $cells }.
region-size = Region { $region } needs { $side } cells, but has { $count }.
unfinished-givens = { $count ->
    [one] The cell { $cells } is still waiting for its given.
   *[other] { $count } cells are still waiting for their givens: { $cells }.
}
digit-too-large = This board's digits end at { $side }, but a larger one stands at { $cells }.
clashing-givens = The digit { $digit } is repeated in { $unit }: { $cells }.
unit-row = a row
unit-column = a column
unit-box = a box
unit-region = a region
unit-diagonal = a diagonal
no-solution = { $count ->
    [0] No grid at all fits these regions.
   *[other] These { $count } givens cannot stand together: { $cells }.
}
    .detail = No digit is repeated yet, but the board cannot be completed.
several-solutions = There is more than one solution. Two of them differ in { $count } cells: { $cells }.
    .detail = A player with the other solution would be told "wrong".
mend-use-boxes = Use the standard boxes
mend-add-givens = { $count ->
    [one] Add 1 given
   *[other] Add { $count } givens
}

## Word path

word-summary = { $covered } of { $cells } cells covered · { $answers ->
    [one] 1 answer
   *[other] { $answers } answers
}
answer-number = answer { $number }
no-answers = The board has no answers.
    .detail = Trace each word across its letters.
unfinished-letters = { $count ->
    [one] The cell { $cells } has no letter yet.
   *[other] { $count } cells have no letter yet: { $cells }.
}
uncovered-letters = { $count ->
    [one] The letter at { $cells } is in no answer.
   *[other] { $count } letters are in no answer: { $cells }.
}
    .detail = Without filler, the answers must cover the whole board.
no-path = { $word } has no path yet.
no-word = There is no word yet for { $word }.
path-off-board = The path of { $word } leaves the board at { $cell }.
path-on-hole = The path of { $word } runs into the hole at { $cell }.
path-skips = The path of { $word } jumps from { $from } to { $to }.
    .detail = A player can only step to a neighbouring cell.
path-revisits = The path of { $word } uses { $cell } twice.
path-misspells = The path of { $word } spells { $spelt }.
not-spanning = { $word } is marked as spanning, but does not touch two opposite sides.
paths-overlap = { $word } and { $other } share { $cells }.
word-elsewhere = { $word } can also be traced through { $cells }.
    .detail = A player who does that is told "wrong".
second-route = { $word } can be traced over its own cells in another order.
    .detail = The runtime accepts both; a game with its own rules may not.
mend-holes = { $count ->
    [one] Make it a hole
   *[other] Make them holes
}
mend-filler = Allow filler letters
mend-diagonal = Allow diagonal steps
mend-remove-answer = Remove { $word }
mend-use-word = Make the word { $word }
mend-write-word = Write { $word } on the board
mend-reverse = Reverse the path
mend-not-spanning = Remove the mark

## Files

fault-at = line { $line }, column { $column }: { $cause }
io-missing = there is no such file
io-no-folder = its folder does not exist
io-denied = it is read-only, or you lack permission
io-full = there is not enough room on the disk
io-folder = it is a folder
io-other = { $cause }
pack-too-large = it would pass the limit of { $limit } MiB, and could not be read again; split the pack
too-many-levels = A pack holds at most { $limit } levels.
encoding-guessed = { $path } is not UTF-8, and was read as { $encoding }. If its text looks wrong, convert it to UTF-8.
export-format = Cannot tell the format of { $path }. End its name in .ron or .json.
export-onto-source = The export would replace the pack itself, and lose its notes, drafts and templates. Choose another file.
export-refused = { $count ->
    [one] Nothing was exported, because 1 level has an error.
   *[other] Nothing was exported, because { $count } levels have errors.
}
exported = Exported { $levels } to { $path }.
cannot-write = Could not write { $path }: { $cause }.

## The command line

no-such-level = No level has the id { $id }.
no-such-tag = No level has the tag { $tag }.
no-packs-in = There is no .ron file in { $path }.
no-display = The editor needs a display, and none is set. `gridwright check PACK` works without one.
no-window = The editor could not open its window ({ $cause }). `gridwright check PACK` works without one.
no-window-library = The editor needs the library { $library }, which is not installed. `gridwright check PACK` works without it.
no-connection = the display does not answer, or a window library is missing
no-gui = This build of Gridwright has no editor. `gridwright check PACK` works all the same.
nothing-to-play = { $path } has no level to play.
