## Findings

sudoku-summary = Givens: { $givens } · blanks: { $blanks }
bad-size = A sudoku cannot be { $rows } × { $cols }.
    .detail = Its side is 4, 6, 8, 9, 12 or 16, or with painted regions anything from 4 to 16.
regions-mismatch = The regions are not the same size as the board.
no-region = Some cells belong to no region: { $cells }.
region-size = Region { $region } needs { $side } cells, but has { $count }.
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
several-solutions = There is more than one solution. Two of them differ in { $count } cells: { $cells }.
    .detail = A player with the other solution would be told "wrong".
mend-use-boxes = Use the standard boxes
mend-add-givens = { $count ->
    [one] Add 1 given
   *[other] Add { $count } givens
}
