## Settings. A text field's detail is its placeholder.

black = Black
white = White
rules = Rules
gomoku = Gomoku
exact-five = Exactly five
renju = Renju
go = Go
to-move = To move
field-win-in = Win in
    .detail = free play

## Painting

stones = stones
stones-summary = Black: { $black } · white: { $white }
mode-alternate = Alternate
paint-black = Paint black stones
paint-white = Paint white stones
paint-alternate = Paint black and white in turn

## Findings

unfinished-stones = Some points are still waiting for their stones: { $cells }.
no-free-point = The board has no free point.
already-won = The game is over already: { $cells } are five in a row.
no-liberties = The group at { $cells } has no liberty.
    .detail = It would have been captured.
bad-win-in = "Win in" needs rules that are won by five, and at least one move.
no-win = No run of fours wins in time (win in { $moves }).
    .detail = Every four that can be made, on the marked points, comes to nothing.
no-four-to-begin = No move makes a four, so a win by fours cannot begin.
    .detail = A four is a line that one more stone would make five. Threes do not count, and nor does a point that renju forbids.
only-longer-win = The shortest win takes { $needed } moves, not { $moves }.
shorter-win = This is a win in { $needed }, not in { $moves }.
several-first-moves = { $count } first moves win: { $cells }.
    .detail = A puzzle with one key move is more satisfying.
uneven-for-black = No game has { $black } black and { $white } white stones with Black to move.
    .detail = Black begins, so at Black's turn both sides have the same number of stones.
uneven-for-white = No game has { $black } black and { $white } white stones with White to move.
    .detail = Black begins, so at White's turn Black has one stone more.
win-by-threes = A stone on { $cell } makes no four, and yet it wins in { $moves }: { $line }.
    .detail = The game refuses that move, and a player who has seen it will feel cheated. The board shows it against the longest defence.
mend-swap-colours = Swap the colours
mend-win-in = Make it a win in { $moves }
mend-free-play = Make it free play

## Difficulty

shortest-win = Shortest win
failing-fours = Tempting fours that fail

## Generating

needs-win-in = Free play has no grade. Set "Win in" first.
no-legal-position = None of { $tried } random fillings was a legal position.
no-puzzle = The search gave up after { $tried } positions. None was such a win in exactly { $moves } with one first move.
no-puzzle-of-grade = The search gave up after { $tried } positions. None was a win in { $moves } with the grade { $grade }. Longer wins are harder, so try another "Win in".
win-is-too-long = A win in { $moves } is at least { $grade }. Lower "Win in" for an easier puzzle.
