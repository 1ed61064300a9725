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
no-time = The time limit is 0, so no move can be made.
    .detail = A level without a limit leaves it empty.
mend-no-time-limit = Remove the time limit
unknown-allow = The level allows { $codes }, but no finding has such a code.
    .detail = It waives nothing.
misspelt-allow = The level allows { $codes }, but no finding has such a code.
    .detail = Did you mean { $meant }?
mend-use-code = Change it to { $code }
mend-remove-code = Remove { $code }
no-levels = The pack has no levels.
    .detail = A game that loads it has nothing to play.
only-templates = The pack has templates, but no levels.
mend-remove = Remove { $cells }
mend-clear = { $count ->
    [one] Clear the cell
   *[other] Clear these cells
}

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
too-many-levels = A pack holds at most { $limit } levels.
encoding-guessed = { $path } is not UTF-8, and was read as { $encoding }. If its text looks wrong, convert it to UTF-8.
encoding-unsure = it is not UTF-8, and { $encoding } is only a guess; convert it to UTF-8, or look it over in the editor and save it
export-onto-source = The export would replace the pack itself, and lose its notes, drafts and templates. Choose another file.
export-onto-other-source = { $path } is a designer's pack and not an export, so its levels would be lost. Choose another file.
export-refused = { $count ->
    [one] Nothing was exported, because 1 level has an error.
   *[other] Nothing was exported, because { $count } levels have errors.
}
exported = Exported { $levels } to { $path }.
cannot-write = Could not write { $path }: { $cause }.
cannot-remove = Could not remove { $path }: { $cause }.
earlier-kept = The earlier { $path } is kept as { $copy }
earlier-not-kept = The earlier { $path } was replaced without a copy: { $cause }.
no-copy = no copy of it can be kept: { $cause }
copy-failed = copying it to { $folder } failed ({ $cause })

## The command line

no-such-level = No level has the id { $id }.
no-such-tag = No level has the tag { $tag }.
no-display = The editor needs a display, and none is set. `gridwright check PACK` works without one.
no-window = The editor could not open its window ({ $cause }). `gridwright check PACK` works without one.
no-window-library = The editor needs the library { $library }, which is not installed. `gridwright check PACK` works without it.
no-connection = the display does not answer, or a window library is missing
no-gui = This build of Gridwright has no editor. `gridwright check PACK` works all the same.
nothing-to-play = { $path } has no level to play.

## Grades and generating

easy = easy
medium = medium
hard = hard
expert = expert
extreme = extreme
pack-exists = { $path } exists already. Add --append to add to it, or --force to replace it.
generated = Wrote { $levels } to { $path }.
