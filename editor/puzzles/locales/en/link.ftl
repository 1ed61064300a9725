## Settings. A text field's detail is its placeholder.

field-kinds = Kinds
    .detail = 8
field-shuffles = Shuffles
    .detail = unlimited
switch-border = Paths may run round the border
gravity = Gravity
gravity-off = Off
gravity-down = Down
gravity-up = Up
gravity-left = Left
gravity-right = Right
gravity-apart-horizontal = Apart, sideways
gravity-apart-vertical = Apart, up and down
gravity-together-horizontal = Together, sideways
gravity-together-vertical = Together, up and down
gravities = Gravity in turns
settle = What slides
settle-board = The whole board
settle-line = The move's lanes
settle-step = One step
field-counts = Counts
    .detail = equal, or such as 14, 12, 2
moot-with-counts = No effect: the counts decide the kinds.
moot-but-checked = There are no slots to deal, but the counts must still fit the pins.
moot-without-gravity = No effect: the board has no gravity.
moot-without-lanes = No effect: nothing on this board has room to slide.

## Painting

paint-walls = Paint walls
paint-tiles = Paint pinned tiles
mode-slots = Slots
mode-walls = Walls
mode-tiles = Tiles
paint-ice = Paint ice
paint-rocks = Paint rocks
paint-voids = Paint voids
paint-slopes = Paint slopes
mode-ice = Ice
mode-rocks = Rocks
mode-voids = Voids
mode-slopes = Slopes
link-summary = { $tiles ->
    [one] 1 tile
   *[other] { $tiles } tiles
} · { $pinned } pinned

## Findings

no-tiles = The board has no tiles.
    .detail = Paint slots, which are dealt when play starts, or pin tiles.
kinds-out-of-range = Slots cannot be dealt from { $kinds } kinds.
    .detail = There must be between 1 and 62.
odd-tile-count = The board has an odd number of tiles: { $count }.
    .detail = Tiles leave in pairs, so one would always stay.
no-partner = { $count ->
    [one] One { $kinds } tile has no partner.
   *[other] One tile each of { $kinds } has no partner.
}
    .detail = { $slots ->
        [0] Every kind must be pinned an even number of times, or have a slot to draw on.
       *[other] The board has too few slots ({ $slots }) to give each one.
    }
unreachable-tile = { $count ->
    [one] No path can ever join the tile at { $cells } to a partner.
   *[other] No path can ever join the tiles at { $cells } to a partner.
}
    .detail = Walls are in the way, even with every other tile gone.
sealed-room = Walls shut in { $count } tiles that cannot all pair up: { $cells }.
    .detail = No path leads to the rest of the board.
no-opening-move = There is no first move.
    .detail = No two tiles of one kind can be joined with at most two turns.
blocked-pairs = { $count ->
    [one] The tile at { $cells } can never reach a partner.
   *[other] { $count } tiles block each other: { $cells }.
}
    .detail = Each is waiting for another to go first.
dead-end = Every order of moves gets stuck. The furthest that the search came leaves { $count } tiles after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
    .detail = They begin at { $cells }.
too-many-kinds = There are more kinds ({ $kinds }) than pairs ({ $pairs }).
    .detail = Some kinds are missing from every deal.
mend-kinds = Set kinds to { $kinds }
mend-add-tile = Add a tile at { $cells }
mend-repaint = Make { $cells } a { $tile } tile
mend-swap = Swap { $first } and { $second }
mend-remove-wall = Open the wall at { $cells }
time-too-short = { $seconds } seconds are too few for { $pairs } pairs.
    .detail = Even a quick player needs about a second for each.
hard-to-deal = The runtime's dealer fails on { $failed } of { $count } seeds.
    .detail = Those games start slowly and get an exported deal, so players see the same boards again. Pin fewer tiles or all of them, or export with --deals.
too-few-pictures = The tile art has no picture for: { $kinds }.
    .detail = It has { $pictures }. The other kinds get the built-in figures here, and a game may have nothing to draw.
layer-size = The layer `{ $name }` has another size than the board, which is { $rows } × { $cols }.
mend-fit-layers = Fit the layers to the board
misplaced-ice = There is ice on a wall or a void: { $cells }.
    .detail = Ice lies on tiles, rocks and empty cells.
two-gravities = Gravity is stated in more than one way.
    .detail = A level has one gravity, gravities in turns, or painted slopes.
mend-keep-only = Keep only: { $way }
counts-too-many = There are counts for more than { $limit } kinds.
count-is-odd = The count for { $tile } is odd.
    .detail = Tiles leave in pairs.
counts-total = The counts add up to { $total }, but the board has { $tiles } tiles.
count-below-pins = More { $tile } tiles are pinned than the counts allow.
    .detail = The counts include the pins.
mend-counts = Set the counts to { $counts }
mend-no-counts = Remove the counts
ice-never-thaws = { $count ->
    [one] The ice on the tile at { $cells } can never thaw.
   *[other] The ice on { $count } tiles can never thaw: { $cells }.
}
    .detail = It needs more hits than it can get: only a tile that is removed beside it gives one.
ice-in-the-way = In no order of moves does the ice thaw in time. { $count } tiles are left, which begin at { $cells }.
    .detail = Without the ice, the board can be cleared.
buried-tile = { $count ->
    [one] Rocks bury the tile at { $cells }.
   *[other] Rocks bury { $count } tiles: { $cells }.
}
    .detail = They never move out of the way, so no path leads to a partner.
rocks-in-the-way = In every order of moves, rocks bury some tiles. { $count } are left, which begin at { $cells }.
    .detail = Without the rocks, the board can be cleared.
gave-up-on-ice = The search gave up after { $steps } steps, and found no way to thaw all the ice.
    .detail = Without the ice, the board is soon cleared. More effort may decide it.
gave-up-on-rocks = The search gave up after { $steps } steps, and found no way past the rocks.
    .detail = Without the rocks, the board is soon cleared. More effort may decide it.
mend-remove-ice = Remove the ice at { $cells }
mend-thin-ice = Thin the ice at { $cells } to { $hits }
mend-remove-rock = Remove the rock at { $cell }
mark-moves = “{ $name }” at { $cells } can go with move { $moves }, and no sooner.
mark-moves-dealt = “{ $name }” at { $cells } can go with move { $moves } at the soonest.
    .detail = A deal may make it take longer.
mark-moves-beyond = “{ $name }” at { $cells } cannot go by move { $moves }.
    .detail = The search looked no further.

## Difficulty

careless-clears = Careless games cleared
games-lost = Games lost to dead ends
opening-moves = Moves at the start
average-moves = Moves on average
two-turn-links = Links with two turns
random-deals-clear = Random deals that clear
random-deals-undecided = Random deals undecided

## Generating

no-deal-of-grade = No { $grade } deal was found in { $tries } tries; the nearest scored { $nearest }.
    .detail = Fewer tiles and kinds make a board easier. More kinds, walls, ice, rocks and no border make it harder.
pins-above-cap = With its pins the board needs { $count } or more kinds, but the cap is { $cap }.
    .detail = Unpin some tiles, or allow more kinds.
counts-above-cap = Its counts name { $count } kinds, but the cap is { $cap }.
    .detail = Shorten the counts, or allow more kinds.
no-kinds-of-grade = No number of kinds makes this mask { $grade }; the nearest scored { $nearest }.
    .detail = A smaller board is easier. A larger one, obstacles and fewer shuffles make it harder.
no-easier-deal = No easier deal was found.
    .detail = Fewer obstacles, or a border, make a board easier.
no-harder-deal = No harder deal was found.
    .detail = Ice, rocks, walls and no border make a board harder.
nothing-scattered = Nothing could be added that keeps the level solvable and symmetric.
    .detail = Rocks come in pairs, and a symmetry needs two or four cells at a time.

## Exports

cannot-flip = Its gravity splits an odd number of rows, so upside down it would be another puzzle.
