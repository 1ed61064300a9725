## Settings. A text field's detail is its placeholder.

switch-diagonals = Diagonals hold each digit once

## Painting

paint-regions = Paint regions
mode-givens = Givens
mode-pattern = Pattern
mode-regions = Regions
sudoku-summary = Givens: { $givens } · blanks: { $blanks }

## Findings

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
    [0] No grid at all fits these regions.
   *[other] These { $count } givens cannot stand together: { $cells }.
}
    .detail = No digit is repeated yet, but the board cannot be completed.
several-solutions = There are { $solutions } solutions. They differ in { $count } cells: { $cells }.
    .detail = A player with another solution would be told "wrong".
mend-use-boxes = Use the standard boxes
mend-add-givens = { $count ->
    [one] Add 1 given
   *[other] Add { $count } givens
}
many-solutions = There are at least { $solutions } solutions. They differ in at least { $count } cells: { $cells }.
    .detail = A player with another solution would be told "wrong".

## Generating

givens-have-no-solution = The givens that are already there have no solution.
too-few-givens = No sudoku of this size with { $count } givens has a single solution. It takes at least { $least }.
empty-rows = Rows { $first } and { $second } are both empty and in one band, so they could always be swapped.
empty-columns = Columns { $first } and { $second } are both empty and in one stack, so they could always be swapped.
too-small-for-grade = No classic 4 × 4 sudoku is { $grade }: hidden singles solve them all.
no-unique-sudoku = The search gave up after { $tried } sets of givens, none with a single solution.
    .detail = More givens, or givens that are spread more evenly, make one likelier.
no-sudoku-of-grade = The search gave up after { $tried } sets of givens. Some had a single solution, but none was { $grade }.

## Techniques. Each detail explains one step.

hardest-technique = Hardest technique
solving-steps = Steps
last-cell = Last cell
    .detail = { $cell } is the last blank in { $unit }, and only { $digit } is missing.
hidden-single = Hidden single
    .detail = In { $unit }, { $digit } fits only at { $cell }.
naked-single = Naked single
    .detail = Every digit but { $digit } is ruled out at { $cell }.
direct-pointing = Direct pointing
    .detail = One box has its { $digits } among { $cells }, all in one line. That leaves { $cell } as the only place for { $digit } in another box.
direct-claiming = Direct claiming
    .detail = One line has its { $digits } among { $cells }, all in one box. That leaves { $cell } as the only place for { $digit } in another line.
direct-hidden-pair = Direct hidden pair
    .detail = { $digits } fit only at { $cells }, which leaves { $cell } as the only place for { $digit }.
direct-hidden-triple = Direct hidden triple
    .detail = { $digits } fit only at { $cells }, which leaves { $cell } as the only place for { $digit }.
pointing = Pointing
    .detail = One box has its { $digits } among { $cells }, all in one line. So { $removed }.
claiming = Claiming
    .detail = One line has its { $digits } among { $cells }, all in one box. So { $removed }.
naked-pair = Naked pair
    .detail = { $cells } can hold only { $digits }, and use them up. So { $removed }.
naked-triple = Naked triple
    .detail = { $cells } can hold only { $digits }, and use them up. So { $removed }.
naked-quad = Naked quad
    .detail = { $cells } can hold only { $digits }, and use them up. So { $removed }.
hidden-pair = Hidden pair
    .detail = { $digits } fit only at { $cells }, and fill them. So { $removed }.
hidden-triple = Hidden triple
    .detail = { $digits } fit only at { $cells }, and fill them. So { $removed }.
hidden-quad = Hidden quad
    .detail = { $digits } fit only at { $cells }, and fill them. So { $removed }.
x-wing = X-wing
    .detail = In two lines, { $digits } keeps to the same two crossing lines: { $cells }. So { $removed }.
swordfish = Swordfish
    .detail = In three lines, { $digits } keeps to the same three crossing lines: { $cells }. So { $removed }.
jellyfish = Jellyfish
    .detail = In four lines, { $digits } keeps to the same four crossing lines: { $cells }. So { $removed }.
skyscraper = Skyscraper
    .detail = One end of the chain through { $cells } must be { $digits }. So { $removed }.
kite = Two-string kite
    .detail = One end of the chain through { $cells } must be { $digits }. So { $removed }.
turbot-fish = Turbot fish
    .detail = One end of the chain through { $cells } must be { $digits }. So { $removed }.
grouped-links = Grouped strong links
    .detail = One end of the chain through { $cells } must be { $digits }. So { $removed }.
three-links = Three strong links
    .detail = One end of the chain through { $cells } must be { $digits }. So { $removed }.
xy-wing = XY-wing
    .detail = However { $cells } are filled, they hold { $digits }. So { $removed }.
xyz-wing = XYZ-wing
    .detail = However { $cells } are filled, they hold { $digits }. So { $removed }.
wxyz-wing = WXYZ-wing
    .detail = However { $cells } are filled, they hold { $digits }. So { $removed }.
vwxyz-wing = VWXYZ-wing
    .detail = However { $cells } are filled, they hold { $digits }. So { $removed }.
uvwxyz-wing = UVWXYZ-wing
    .detail = However { $cells } are filled, they hold { $digits }. So { $removed }.
unique-rectangle = Unique rectangle
    .detail = If { $cells } held only { $digits }, they could swap them for a second solution. So { $removed }.
unique-loop = Unique loop
    .detail = If { $cells } held only { $digits }, they could swap them for a second solution. So { $removed }.
last-extra = BUG + 1
    .detail = Without { $digit } at { $cell }, every cell would have two candidates and there would be no single solution.
grave = BUG
    .detail = One of { $cells } must take its extra digit ({ $digits }), or there would be no single solution. So { $removed }.
pair-cycle = Cycle of pairs
    .detail = { $cells } form a ring in which each two neighbours must hold the digit that they share ({ $digits }). So { $removed }.
x-chain = Single-digit chain
    .detail = { $argument }
forcing-chain = Forcing chain
    .detail = { $argument }
nishio = Nishio
    .detail = { $argument }
multiple-chains = Multiple chains
    .detail = { $argument }
dynamic-chains = Dynamic chains
    .detail = { $argument }
chain-refutes = Supposing { $start } leads to a contradiction. So { $conclusion }.
chains-agree = One of { $starts } holds, and each leads to { $conclusion }.
trial = Trial and error
    .detail = No technique helps here. Every digit but { $digit } at { $cell } fails in the end.
