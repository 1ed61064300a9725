## Settings. A text field's detail is its placeholder.

switch-anti-knight = Cells a knight's move apart differ
switch-random-cages = Generate draws cages and sums
switch-random-regions = Generate draws new regions
switch-diagonals = Diagonals hold each digit once

## Painting

paint-regions = Paint regions
mode-givens = Givens
mode-pattern = Pattern
mode-regions = Regions
mode-cages = Cages
mode-thermometers = Thermos
mode-dots = Dots
mode-parity = Odd/even
killer-summary = Givens: { $givens } · sums: { $sum } of { $whole }
cage-made-of = { $sum } = { $ways }
cage-takes = Type a sum from { $least } to { $most }, or leave it without one.
sudoku-summary = Givens: { $givens } · blanks: { $blanks }

## Findings

rule-diagonals = Each long diagonal holds every digit once.
rule-extra-regions = Each shaded region holds every digit once.
rule-cages = The digits in a cage differ, and add up to the number in its corner.
rule-thermometers = Digits rise along a thermometer from its bulb.
rule-white-dots = The digits beside a white dot differ by one. Not every such pair need have a dot.
rule-black-dots = One digit beside a black dot is twice the other. Not every such pair need have a dot.
rule-odd = A grey circle holds an odd digit.
rule-even = A grey square holds an even digit.
rule-anti-knight = Cells a knight's move apart hold different digits.
bad-size = A sudoku cannot be { $rows } × { $cols }.
    .detail = Its side is 4, 6, 8, 9, 12 or 16, or with painted regions anything from 4 to 16.
regions-mismatch = The regions are not the same size as the board.
no-region = Some cells belong to no region: { $cells }.
region-size = Region { $region } needs { $side } cells, but has { $count }.
split-region = Region { $region } is in { $count } pieces.
    .detail = Players may not see that it goes on at { $cells }.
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
    [0] No grid at all fits these regions and rules.
   *[other] These { $count } givens cannot stand together: { $cells }.
}
    .detail = No digit is repeated yet, but the board cannot be completed.
several-solutions = There are { $solutions } solutions. They differ in { $count } cells: { $cells }.
    .detail = A player with another solution would be told "wrong".
solutions-so-far = { $solutions ->
    [one] With the cells that wait for givens left blank, there is already just one solution.
   *[other] With the cells that wait for givens left blank, there are { $solutions } solutions.
}
many-solutions-so-far = With the cells that wait for givens left blank, there are at least { $solutions } solutions.
clues-have-no-solution = { $clues ->
    [one] One clue
   *[other] { $clues } clues
}{ $givens ->
    [0] { "" }
    [one] { " and one given" }
   *[other] { " and " }{ $givens } givens
} cannot be met, on { $cells }.
    .detail = Nothing is broken yet, but the board cannot be completed.
sums-miss-total = The cages add up to { $sum }, but the digits of a full board to { $whole }.
    .detail = A wrong sum is among the cages on { $cells }.
impossible-sum = { $count ->
    [one] One cell holds { $least } to { $most }
   *[other] { $count } different digits add up to between { $least } and { $most }
}, but { $clue } asks for { $sum }.
clue-too-large = There are only { $side } digits, but { $clue } needs { $count } different ones.
broken-clue = What is given at { $cells } breaks { $clue }.
clue-empty = A cage, thermometer or dot has no cells.
clue-off-board = A cell of { $clue } is off the board.
clue-repeats = A cell is twice in { $clue }.
thermometer-skips = Two cells that follow each other in { $clue } do not touch.
dot-off-edge = A dot lies between two cells that are side by side, but { $clue } does not.
cage-at = the cage at { $cell }
thermometer-at = the thermometer from { $cell }
white-dot-at = the white dot at { $cells }
black-dot-at = the black dot at { $cells }
odd-at = the odd mark at { $cell }
even-at = the even mark at { $cell }
knights-move-at = the rule that cells a knight's move apart differ ({ $cells })
mend-remove-clue = Remove { $clue }
mend-set-sum = Give { $clue } the sum { $sum }
mend-clear-sum = Clear the sum of { $clue }
mend-use-boxes = Use the standard boxes
mend-add-givens = { $count ->
    [one] Add 1 given
   *[other] Add { $count } givens
}
many-solutions = There are at least { $solutions } solutions. They differ in at least { $count } cells: { $cells }.
    .detail = A player with another solution would be told "wrong".

## Generating

givens-have-no-solution = The givens and clues that are already there have no solution.
too-few-givens = No sudoku of this size with { $count } givens has a single solution. It takes at least { $least }.
empty-rows = Rows { $first } and { $second } are both empty and in one band, so they could always be swapped.
empty-columns = Columns { $first } and { $second } are both empty and in one stack, so they could always be swapped.
too-small-for-grade = No classic 4 × 4 sudoku is { $grade }: hidden singles solve them all.
want-givens-range = Type a number of givens, such as 30, or a range, such as 28..32.
givens-out-of-range = This board can have { $range } givens, which is outside the range that was asked for.
technique-needs-rule = This board's rules leave no use for the technique “{ $technique }”.
technique-too-hard = A puzzle that needs the technique “{ $technique }” is harder than { $grade }.
already-too-easy = The board has one solution as it stands, and is easier than was asked for.
    .detail = More givens would only make it easier. Remove some clues or givens first.
no-sudoku-with-technique = The search gave up after { $tried } puzzles, none of which needed the technique “{ $technique }” and met the rest of the request.
no-sudoku-in-range = The search gave up after { $tried } puzzles, none of which had { $range } givens and met the rest of the request.
no-unique-sudoku = The search gave up after { $tried } sets of givens, none with a single solution.
    .detail = More givens, or givens that are spread more evenly, make one likelier.
no-sudoku-of-grade = The search gave up after { $tried } sets of givens. Some had a single solution, but none was { $grade }.

## Techniques. Each detail explains one step.

hardest-technique = Hardest technique
solving-steps = Steps
row-at = row { $number }
column-at = column { $number }
box-number = box { $number }
region-number = region { $number }
row-numbers = rows { $numbers }
column-numbers = columns { $numbers }
box-numbers = boxes { $numbers }
region-numbers = regions { $numbers }
falling-diagonal = the diagonal from the top left
rising-diagonal = the diagonal from the top right
more-places = { $first }, { $second }
two-places = { $first } and { $second }
whole-board = the board
look-at = Look at { $places }.
mistake = A mistake
    .detail = The digit at { $cell } does not lead to the solution. It must be { $digit }.
last-cell = Last cell
    .detail = { $cell } is the last blank in { $unit }, and only { $digit } is missing.
hidden-single = Hidden single
    .detail = In { $unit }, the digit { $digit } fits only at { $cell }.
naked-single = Naked single
    .detail = Every digit but { $digit } is ruled out at { $cell }.
direct-pointing = Direct pointing
    .detail = In { $unit }, the digit { $digit } fits only at { $cells }, so it is nowhere else in { $second }. In { $third }, that leaves only { $cell } for it.
direct-claiming = Direct claiming
    .detail = In { $unit }, the digit { $digit } fits only at { $cells }, so it is nowhere else in { $second }. In { $third }, that leaves only { $cell } for it.
direct-hidden-pair = Direct hidden pair
    .detail = In { $unit }, the digits { $digits } fit only at { $cells }, and fill them. That leaves only { $cell } for { $digit }.
direct-hidden-triple = Direct hidden triple
    .detail = In { $unit }, the digits { $digits } fit only at { $cells }, and fill them. That leaves only { $cell } for { $digit }.
pointing = Pointing
    .detail = In { $unit }, the digit { $digit } fits only at { $cells }. They all lie in { $second }, which can have it nowhere else. So { $result }.
claiming = Claiming
    .detail = In { $unit }, the digit { $digit } fits only at { $cells }. They all lie in { $second }, which can have it nowhere else. So { $result }.
naked-pair = Naked pair
    .detail = In { $unit }, { $cells } can hold only { $digits }, and use them up. So { $result }.
naked-triple = Naked triple
    .detail = In { $unit }, { $cells } can hold only { $digits }, and use them up. So { $result }.
naked-quad = Naked quad
    .detail = In { $unit }, { $cells } can hold only { $digits }, and use them up. So { $result }.
hidden-pair = Hidden pair
    .detail = In { $unit }, the digits { $digits } fit only at { $cells }, and fill them. So { $result }.
hidden-triple = Hidden triple
    .detail = In { $unit }, the digits { $digits } fit only at { $cells }, and fill them. So { $result }.
hidden-quad = Hidden quad
    .detail = In { $unit }, the digits { $digits } fit only at { $cells }, and fill them. So { $result }.
x-wing = X-wing
    .detail = In { $base }, the digit { $digit } fits only in { $cover }. Each of those must take its { $digit } there, and can have no other. So { $result }.
swordfish = Swordfish
    .detail = In { $base }, the digit { $digit } fits only in { $cover }. Each of those must take its { $digit } there, and can have no other. So { $result }.
jellyfish = Jellyfish
    .detail = In { $base }, the digit { $digit } fits only in { $cover }. Each of those must take its { $digit } there, and can have no other. So { $result }.
skyscraper = Skyscraper
    .detail = By the places of { $digit } in { $units }: { $chain }. So { $start } or { $end } is { $digit }, and no cell that sees both can be: { $result }.
kite = Two-string kite
    .detail = By the places of { $digit } in { $units }: { $chain }. So { $start } or { $end } is { $digit }, and no cell that sees both can be: { $result }.
turbot-fish = Turbot fish
    .detail = By the places of { $digit } in { $units }: { $chain }. So { $start } or { $end } is { $digit }, and no cell that sees both can be: { $result }.
grouped-links = Grouped strong links
    .detail = By the places of { $digit } in { $units }: { $chain }. So { $start } or { $end } is { $digit }, and no cell that sees both can be: { $result }.
three-links = Three strong links
    .detail = By the places of { $digit } in { $units }: { $chain }. So { $start } or { $end } is { $digit }, and no cell that sees both can be: { $result }.
xy-wing = XY-wing
    .detail = { $cell } is { $x } or { $y }. If it is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is { $z }. So no cell that sees both of those can be { $z }: { $result }.
xyz-wing = XYZ-wing
    .detail = { $cell } is { $x }, { $y } or { $z }. If it is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is { $z }. So one of the three is { $z }, and no cell that sees them all can be: { $result }.
wxyz-wing = WXYZ-wing
    .detail = In { $unit }, { $rest } hold all but one of { $digits }. { $argument } So { $result }.
vwxyz-wing = VWXYZ-wing
    .detail = In { $unit }, { $rest } hold all but one of { $digits }. { $argument } So { $result }.
uvwxyz-wing = UVWXYZ-wing
    .detail = In { $unit }, { $rest } hold all but one of { $digits }. { $argument } So { $result }.
unique-rectangle = Unique rectangle
    .detail = If { $cells } held only { $digits }, they could swap them for a second solution. So at least one holds another digit, and { $result }.
unique-loop = Unique loop
    .detail = If { $cells } held only { $digits }, they could swap them for a second solution. So at least one holds another digit, and { $result }.
last-extra = BUG + 1
    .detail = Without { $digit } at { $cell }, every cell would have two candidates and there would be no single solution.
grave = BUG
    .detail = One of { $cells } must take its extra digit ({ $digits }), or there would be no single solution. So { $result }.
pair-cycle = Cycle of pairs
    .detail = These cells have two candidates each, and form a ring: { $chain }. Either way round, each two neighbours hold the digit that they share. So { $result }.
x-chain = Single-digit chain
    .detail = { $argument } So { $result }.
forcing-chain = Forcing chain
    .detail = { $argument } So { $result }.
nishio = Nishio
    .detail = { $argument } So { $result }.
multiple-chains = Multiple chains
    .detail = { $argument } So { $result }.
dynamic-chains = Dynamic chains
    .detail = { $argument } So { $result }.
chain-refutes = Supposing { $start } leads to a contradiction: { $chain }.
chain-contradicts = Supposing { $start } leads to both { $yes } and { $no }: { $chain }.
chain-through-clues = { $argument } Where both the cell and the digit change, a clue is the link.
chains-agree = One of { $starts } holds, and all lead to the same: { $chain }.
trial = Trial and error
    .detail = No technique helps here. Every digit but { $digit } at { $cell } fails in the end.
wing-takes-one = If { $cell } is { $x }, they cannot have it, and must hold { $z }; otherwise { $cell } is { $z } itself. No cell that sees all those places can be { $z }.
wing-takes-either = { $cell } takes { $x } or { $z } from them, so together they hold every one of these digits. No cell that sees all places of one can have it.
clue-single = Single on a clue
    .detail = Of the digits that the clue at { $cell } allows, all but { $digit } are ruled out.
cage-last-cell = Last cell of a cage
    .detail = { $placed ->
        [0] { $cell } is a cage by itself, so it is its sum, { $digit }.
       *[other] The sum of { $cage } is { $sum }, and its other cells make { $placed }. So { $cell } is { $digit }.
    }
cage-combinations = Cage combinations
    .detail = The blanks of { $cage } must add up to { $rest }, which takes { $count ->
        [one] { $ways }
       *[other] one of { $ways }
    }. However those are placed, { $result }.
cage-pointing = Cage pointing
    .detail = Every way to make { $rest } in the blanks of { $cage } has the digit { $digit }, at one of { $cells }. So no cell that sees all of those can have it: { $result }.
cage-claiming = Cage claiming
    .detail = In { $unit }, the digit { $digit } fits only within { $cage }. So its blanks must make { $rest } with { $digit } among them, and { $result }.
innie = Innie
    .detail = The digits of { $units } add up to { $total }. The cages and digits there make { $known }, and leave out only { $cell }. So it is { $digit }.
outie = Outie
    .detail = The digits of { $units } add up to { $total }. The cages and digits that cover them make { $known }, and stick out only at { $cell }. So it is { $digit }.
innies = Innies
    .detail = The digits of { $units } add up to { $total }, and the cages and digits there to { $known }. So the cells that they leave out, { $cells }, add up to { $rest }, and { $result }.
outies = Outies
    .detail = The digits of { $units } add up to { $total }, and the cages and digits that cover them to { $known }. So the cells that stick out, { $cells }, add up to { $rest }, and { $result }.
innies-and-outies = Innies and outies
    .detail = The digits of { $units } add up to { $total }. Cages and digits that make { $known } leave out { $innies }, and stick out at { $outies }. So { $formula } = { $difference }, and { $result }.
thermometer = Thermometer
    .detail = The digits rise from { $cell } to { $tip }, and each must leave room for those before and after it. So { $result }.
white-dot = White dot
    .detail = The digits at { $cells } differ by one, so each needs a neighbour in the other cell. So { $result }.
black-dot = Black dot
    .detail = One of the digits at { $cells } is twice the other, so each needs its half or its double in the other cell. So { $result }.
odd-even = Odd or even
odd-cell = Odd cell
    .detail = The circle at { $cell } holds an odd digit. So { $result }.
even-cell = Even cell
    .detail = The square at { $cell } holds an even digit. So { $result }.
knights-move = Knight's move
    .detail = In { $unit }, the digit { $digit } fits only at { $cells }. A cell that sees each of them, some by a knight's move, cannot have it: { $result }.
common-peer = Common peer
    .detail = In { $unit }, the digit { $digit } fits only at { $cells }. A cell that shares a line, a region or a clue with each of them cannot have it: { $result }.
