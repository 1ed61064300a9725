## Generating

ask-deal = Pin a deal of which grade?
    .detail = Every slot gets a tile, and the board is proven to clear.
ask-puzzle = Generate a puzzle of which grade?
    .detail = The stones that are there stay. It will have exactly this "Win in", and one winning first move.
ask-sudoku = Generate a sudoku of which grade?
    .detail = Givens and clues that are there stay. New givens go on the painted pattern or, without one, anywhere, with the symmetry chosen in the toolbar. To get cages or regions too, tick that in the settings first.
field-givens = Givens
    .detail = such as 28..32
field-needs = Must need
any-technique = no technique in particular
tool-cages = Draw cages
tool-thermometers = Draw thermometers
tool-dots = Draw white and black dots
tool-parity = Mark odd and even cells
overlap = Let new cages overlap others
overlap-short = Overlap
no-cage-chosen = Drag over cells to make a cage, then type its sum.
advice-cages = drag a cage and type its sum; drag from one to extend it; the right button takes cells out
advice-thermometers = drag from the bulb, or on from a tip; the right button removes one
advice-dots = click an edge for a white dot, again for a black one, and again for none
advice-parity = click a cell for odd, again for even, and again for neither
step-sum = sum
hardest-step = Hardest step
copy-sudokupad-link = Copy SudokuPad link
copy-f-puzzles-link = Copy f-puzzles link
link-copied = The link is on the clipboard.
no-link = This level makes no link: { $why }.
candidates-undecided = The search for the true candidates gave up. More givens or clues make it easier.
candidates-of = { $count ->
    [one] There is one solution.
   *[other] There are { $count } solutions. Each small digit stands there in one of them.
}
candidates-of-many = There are at least { $count } solutions. Each small digit stands there in one of them.
teach = Teach
teach-why = Why?
teach-write = Write the digit
teach-strike = Rule them out
heading-rules = Rules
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
    .detail = Ice goes on tiles, and rocks take their places. Each selected link level gets its own, and stays solvable.
scatter-ice = Add ice
scatter-rocks = Add rocks
want-cell-count = Type a number of cells, from 1.
nothing-to-generate = The board is a finished puzzle already
    .detail = Generating keeps what is on the board. For another puzzle, clear the board first with Select all and Delete.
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
no-candidates = There are no candidates: the board has a fault, or no solution.
spare-count = { $count ->
    [0] Every given is needed.
    [one] The marked given could go.
   *[other] Any one of the { $count } marked givens could go.
}
solving-step = { $number } of { $count } · { $technique } ({ $score }). { $sentence }

## Play

playing-stones = { $side } to move
    .detail = Two players share this board.
playing-puzzle = { $side } to win by fours
    .detail = Every move before the five must make a four: a line that one more stone would make five. Threes do not count.
side-wins = { $side } wins
    .detail = Five in a row.
your-move = Your move
    .detail = You play { $side }.
you-win = You win
    .detail = Five in a row.
opponent-wins = The opponent wins
    .detail = Undo, or restart.
opponent = Opponent
no-opponent = Another person
weak-opponent = Weak
medium-opponent = Medium
strong-opponent = Strong
you-play = You play
rule-exact-five = Only exactly five in a row wins. Six or more win nothing.
rule-renju = Black needs exactly five, and may not make six, two fours or two threes at once. A red cross marks each such point. White wins with five or more.
drawn = A draw
    .detail = The board is full.
both-passed = Game over
    .detail = Both have passed. Count the score yourselves.
out-of-moves = Out of moves
    .detail = Undo, or restart.
no-four-left = No four is left to make
    .detail = Undo, or restart.
block-is-forbidden = Black may not block at { $cell }
    .detail = The point is forbidden, so Black has played elsewhere. Make your five.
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
