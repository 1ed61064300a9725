## Generating

ask-deal = Pin a deal of which grade?
    .detail = Every slot gets a tile, and the board is proven to clear.
ask-puzzle = Generate a puzzle of which grade?
    .detail = The stones that are there stay. It will have exactly this "Win in", and one winning first move.
ask-sudoku = Generate a sudoku of which grade?
    .detail = Givens that are there stay. New ones go on the painted pattern or, without one, anywhere, with the symmetry chosen in the toolbar.
minimise = Minimise
step-minimise = minimise

## Lenses

lens-deal = Preview a deal
lens-stuck = Stuck spots
roll = Roll another
pin = Pin it
step-pin = pin deal
deal-of-seed = The deal that a game gets from seed { $seed }
move-of = Move { $number } of { $count }
stuck-legend = The redder a tile, the more often careless players are left with it: at most in { $percent }% of games.
never-stuck = No careless player got stuck.
lens-candidates = Candidates
lens-answer = Solution
lens-spare = Spare givens
true-candidates = Each small digit stands there in some solution.
no-candidates = The true candidates cannot be shown: the board has no solution, or the search for them gave up.
spare-count = { $count ->
    [0] Every given is needed.
    [one] The marked given could go.
   *[other] Any one of the { $count } marked givens could go.
}
solving-step = { $number } of { $count } · { $technique } ({ $score }). { $sentence }

## Tile pictures

no-picture-folder = There is no folder { $path }. The built-in tiles are shown.
no-pictures-for = There is no readable picture for { $kinds }. The built-in tiles are shown for them.
same-picture = { $kinds } have the same picture, so players cannot tell them apart.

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
notes = Notes
fill-notes = Fill in notes
finish = Finish
disguise = Disguise
not-finished = Not solved yet. Blank cells: { $blanks }. Cells in conflict: { $conflicts }.
refused-filled = That cell has a digit, so it takes no notes.
refused-no-solution = There is no hint without a single solution.
hint-clue = Clue: { $clue }
hint-first-cell = A word begins on the marked cell.
hint-cells = The marked cells make up one word.

## Laying words

lay-words = Lay words
from-list = Words from a list…
ask-word-list = Fill the board from a word list
    .detail = A word a line, or words separated by commas. Locked answers stay; the others are replaced.
step-lay = lay words

## The list of answers

locked = locked
