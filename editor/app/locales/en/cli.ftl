## The command line

export-refused = { $count ->
    [one] Nothing was exported, because 1 level has an error.
   *[other] Nothing was exported, because { $count } levels have errors.
}
exported = Exported { $levels } to { $path }.
exported-newer = The export is in format { $format }, which a game made for format 1 cannot play.
    .detail = To be sure of format 1, export with --max-format 1.
export-too-new = Nothing was exported, because format { $format } cannot hold { $levels }.
no-such-tag = No level has the tag { $tag }.
no-gui = This build of Gridwright has no editor. `gridwright check PACK` works all the same.
nothing-to-play = { $path } has no level to play.
no-packs-in = there is no .ron file in it
no-such-template = No level or template has the id { $id }. There are: { $known }.
    .detail = `gridwright templates` lists the templates.
nothing-generated = Only { $found } of the { $count } levels could be made, so nothing was written.
cannot-watch = The system does not let { $path } be watched.
watching = Watching for changes. Ctrl+C stops.
report-onto-pack = { $path } is named like a pack, which a report must not replace. Choose another file.
strict-refused = Nothing was written, because { $count } of the files, boards, layers or answers could not be read.
tally-boards-unread = { $count } not read
flags-need-legacy = The game's own values and fields are for the legacy formats, such as --format arrays-json, but not for { $format }.
only-drafts = Nothing was exported, because the chosen levels are drafts.
pack-is-ron = A pack is RON, so it cannot be called { $path }. `gridwright export` writes the other formats.
output-is-input = { $path } is one of the files being read, and would be lost. Choose another.
no-such-field = No level has a field { $name } with a single value. There are: { $known }
nothing-imported = Nothing could be imported.{"\u000A"}{ $account }
passed-over = passed over
kept-in-props = Kept in props: { $fields }.
read-by-flags = Detected: { $flags }
left-at-defaults = Rules left at their defaults: { $settings }. The verdicts depend on them.
    .detail = --set or --map changes them.
nothing-to-draw = There is no level to draw.
drew = Drew { $levels } to { $path }.
pack-exists = { $path } exists already. Add --append to add to it, or --force to replace it.
generated = Wrote { $levels } to { $path }.
flags-need-sudoku = --givens and --needs are for sudoku, and none of these templates is one.
words-need-word-path = --words is for word path templates only.
frequency-needs-list = --min-frequency cuts off a word list, but there is none. Name one with --words.
frequencies-not-counted = The grades do not count how common the words are. They do with --dictionary { $path }.
would-format = { $path } is not laid out as the editor saves it.
formatted = Laid out { $path }.
table-refused = Nothing was changed. Faults in the table: { $count }.
changed-meanwhile = it has just been changed by another program; try again

## Teams

repeated-pack-id = { $path } has the pack id { $id } too.
    .detail = A game that keeps progress by the pack’s id would confuse them. `generate --pack-id` gives another.
pack-has-other-id = { $path } has the id { $id } already, and --pack-id is only for a new pack.
diff-needs-alike = Give two packs, or two folders that exist.
breaking-denied = Players’ progress or saves would no longer fit { $levels }: { $ids }.
    .detail = If that is intended, pass --accept with each id.
breaking-accepted = The breaking change of { $id } is accepted.
nothing-to-accept = --accept names { $id }, which has no breaking change.
project-differs = The two versions differ in { $name } too, which is not compared.
    .detail = It can change what games get. To gate that, export each version into an empty folder, and compare those.
pack-file = File
merge-not-done = Nothing was merged, so our version lacks their changes.
    .detail = In git, `git merge --abort` goes back. Mend the version that cannot be read, and merge again.
merge-conflicts = Conflicts are left between markers: { $count }.
    .detail = Open the pack in the editor to settle them, or edit its text.
clash-field = Both sides changed this: { $field }.
clash-board = Both sides changed the board.
clash-level = Each side has another level under this id.
clash-deleted = One side deleted it, and the other changed it.
no-records-in = There are no records in { $path }.
replayed-records = Records: { $count }. Failed: { $failed }.
flags-need-output = These flags need -o. Without it, the project’s gridwright.toml says what is exported, and how.
export-needs-output = Say where to export to: with -o FILE, or with [[export]] in a project’s gridwright.toml.
pack-not-exported = No export in the project’s file is for { $path }.
nothing-to-export = The project’s exports take in no pack with levels here.
merge-new-id = A level whose id the other side has taken is now { $id }.
sheet-all-in-pack = Every row of the sheet is in the pack already, so nothing was written.
ids-got-numbers = Levels whose ids were taken are now: { $ids }.
merge-kept-our-order = Their moves of these levels contradict ours, and were dropped: { $ids }.
    .detail = In a rebase, git calls your own commit theirs.
replay-draft = The level is a draft now, so games no longer have it.
