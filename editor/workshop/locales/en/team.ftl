## Changes

change-added = added
change-removed = removed
change-renamed = renamed
change-moved = moved
change-puzzle = puzzle changed
change-settings = settings changed
change-count = { $count } { $change }
renamed-from = renamed from { $id }
moved-from-to = moved from number { $from } to { $to }
puzzle-from = { $change }: it has the puzzle that { $id } had
unshipped-changed = drafts and templates: { $count }
pack-fields-changed = pack settings: { $count }
no-changes = Nothing has changed.
nothing-breaks = no player’s save breaks
levels-break = levels that break saves: { $count }
not-solvable-count = with a new error: { $count }
level-in-pack = { $level } in { $pack }

## Players’ results

column-player-seconds = Players’ time
column-player-ratio = × estimate
column-player-win-rate = Won
column-player-attempts = Attempts

## Records

action-link = Link { $cells }
action-digit = Digit { $cells } = { $digit }
action-note = Note { $cells } = { $digit }
action-erase = Erase { $cells }
action-stone = Stone { $cells }
action-trace = Trace “{ $word }” { $cells }
replay-was-refused = Before move { $number }, the player was refused { $action }. { $reason }
replay-would-hold = { $told } It would hold now.
refused-off-board = That is not on the board.
refused-out-of-time = The time has run out.
refused-game-over = The game has ended.
refused-no-such-action = This kind of level has no such move.
refused-nothing-to-undo = There is nothing to undo.
refused-no-tile = There is no tile there.
refused-same-tile = A tile cannot be linked to itself.
refused-no-move = No move is left.
refused-no-such-digit = This board has no such digit.
refused-not-a-path = Those cells do not form a path.
refused-already-found = That enters a word that has been found.
refused-cannot-pass = Gomoku has no passes.
refused-otherwise = The rules refuse it ({ $code }).
