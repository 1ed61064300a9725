## Generating

ask-deal = Pin a deal of which grade?
    .detail = Every slot gets a tile, and the board is proven to clear.
ask-puzzle = Generate a puzzle of which grade?
    .detail = The stones that are there stay. It will have exactly this "Win in", and one winning first move.
ask-sudoku = Generate a sudoku of which grade?
    .detail = Givens that are there stay. New ones go on the painted pattern or, without one, anywhere, with the symmetry chosen in the toolbar.
minimise = Minimise
step-minimise = minimise
unpin = Unpin
redeal = Deal again
easier = Easier
harder = Harder
step-unpin = unpin
step-redeal = deal again
scatter = Scatter…
step-scatter = scatter
ask-scatter = Scatter over how many cells?
    .detail = Ice goes on tiles, and rocks take their places. The level stays solvable.
scatter-ice = Add ice
scatter-rocks = Add rocks
want-cell-count = Type a number of cells, from 1.
scattered-fewer = Added { $added } of { $wanted }. More would break the symmetry, or could not be proven solvable.
void-outside = Voids round the shape
step-void-outside = voids round the shape
add-to-list = Add…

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

## Play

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
notes = Notes
finish = Finish
disguise = Disguise
not-finished = Not solved yet. Blank cells: { $blanks }. Cells in conflict: { $conflicts }.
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

## Art and marks

choose-art = Choose tile art…
ask-art = Choose the tile art
    .detail = Go into a folder of pictures and use it, or click one picture that is a sprite sheet. Files named wall, rock, ice and ground are used as those.
use-art = Use
field-marks = Marks
    .detail = bomb = #e2553d
paint-marks = Paint marks
new-mark = New mark…
rename-mark = Rename or remove the mark…
ask-rename-mark = Rename the mark “{ $name }”
    .detail = This changes every level of the pack, as one step.
mark-rename = Rename everywhere
mark-remove = Remove everywhere
ask-mark = Name the new mark
    .detail = A mark, such as bomb, is your game's own data on a cell. The game asks for it by this name, and the verdict ignores it.
mark-in-colour = Add in this colour
mark-with-picture = Add with a picture…
want-mark-name = Type a name without commas, semicolons or =.
want-marks = Name each mark once, as in: bomb = #e2553d, rocket = art/rocket.png
marks-not-typable = A mark's name or picture has a comma, a semicolon or =, so the marks can be changed only in the file.
too-many-marks = A pack has at most { $limit } marks.
