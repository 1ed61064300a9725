## Findings

stones = stones
stones-summary = Black: { $black } · white: { $white }
unfinished-stones = Some points are still waiting for their stones: { $cells }.
no-free-point = The board has no free point.
already-won = The game is over already: { $cells } are five in a row.
no-liberties = The group at { $cells } has no liberty.
    .detail = It would have been captured.
bad-win-in = "Win in" needs gomoku rules, and at least one move.
no-win = No run of fours wins in time (win in { $moves }).
    .detail = Every four that can be made, on the marked points, comes to nothing.
only-longer-win = The shortest win takes { $needed } moves, not { $moves }.
shorter-win = This is a win in { $needed }, not in { $moves }.
several-first-moves = { $count } first moves win: { $cells }.
    .detail = A puzzle with one key move is more satisfying.
mend-win-in = Make it a win in { $moves }
mend-free-play = Make it free play

## Difficulty and generating

shortest-win = Shortest win
failing-fours = Tempting fours that fail
no-puzzle = The search gave up after { $tried } positions. None was such a win in exactly { $moves } with one first move.
ask-puzzle = Generate a puzzle of which grade?
    .detail = The stones that are there stay. It will have exactly this "Win in", and one winning first move.

## Editing

black = Black
white = White
mode-alternate = Alternate
paint-black = Paint black stones
paint-white = Paint white stones
paint-alternate = Paint black and white in turn
rules = Rules
gomoku = Gomoku
go = Go
to-move = To move
field-win-in = Win in
    .detail = free play

## Play

pass = Pass
playing-stones = { $side } to move
    .detail = Two players share this board.
playing-puzzle = { $side } to win
    .detail = Every move before the five must make a four.
side-wins = { $side } wins
    .detail = Five in a row.
drawn = A draw
    .detail = The board is full.
both-passed = Game over
    .detail = Both have passed. Count the score yourselves.
out-of-moves = Out of moves
    .detail = Undo, or restart.
moves-left = Moves left
captures = Captured by { $side }
refused-occupied = That point has a stone.
refused-suicide = A stone there would have no liberty.
refused-ko = The ko cannot be retaken at once.
refused-no-four = That move makes no four.
refused-no-suggestion = There is no move to suggest from here.
