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
tally = { $count } { $verdict }

## Findings and mends of any kind

out-of-effort = The search gave up after { $steps } steps.
    .detail = The level may or may not be sound. More effort may decide it.
replay-failed = The solver found a solution that the runtime refuses.
    .detail = This is a fault in Gridwright. Please report it with this level.
no-time = The time limit is 0, so no move can be made.
    .detail = A level without a limit leaves it empty.
mend-no-time-limit = Remove the time limit
unknown-allow = The level allows { $codes }, but no finding has such a code.
    .detail = It waives nothing.
misspelt-allow = The level allows { $codes }, but no finding has such a code.
    .detail = Did you mean { $meant }?
mend-use-code = Change it to { $code }
mend-remove-code = Remove { $code }
mend-remove = Remove { $cells }
mend-clear = { $count ->
    [one] Clear the cell
   *[other] Clear these cells
}

## Grades

easy = easy
medium = medium
hard = hard
expert = expert
extreme = extreme

## Time

ordinary-time = Ordinary player's time
finish-chance = Players who are fast enough
few-finish-in-time = About { $percent }% of players would finish within { $limit } seconds.
    .detail = An ordinary player needs an estimated { $seconds } seconds.
mend-time-limit = Give { $seconds } seconds

## Painting

paint-slots = Paint slots, pattern or shape
symmetry-off = No symmetry
symmetry-left-right = Mirror left–right
symmetry-top-bottom = Mirror top–bottom
symmetry-both = Mirror both ways
symmetry-diagonal = Diagonal ↘ symmetry
symmetry-anti-diagonal = Diagonal ↙ symmetry
symmetry-half-turn = Half turn
symmetry-quarter-turn = Quarter turn

## Settings. A text field's detail is its placeholder.

field-time-limit = Time limit
    .detail = none (seconds, or 2:30)
field-hints = Hints
    .detail = unlimited
want-number = Type a whole number, or nothing.
setting-wants-number = { $setting } takes a whole number, not { $value }.
setting-wants-one-of = { $setting } takes one of { $known }, not { $value }.
want-range = Type a number from { $low } to { $high }.
want-numbers = Type whole numbers with commas between them, or nothing.
setting-wants-numbers = { $setting } takes whole numbers with commas between them, not { $value }.
moot-without-slots = No effect: the board has no slots to deal.

## Places

at-place = { $place }: { $reason }

## Marks

marks-ignored = The verdict ignores the marks: { $names }.
    .detail = What they do is up to the game.
mark-off-board = Some marks are off the board: { $cells }.
    .detail = Play never shows them, and a flip or a resize drops them.
mend-remove-marks = Remove those marks
