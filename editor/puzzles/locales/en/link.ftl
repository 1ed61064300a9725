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

## Painting

paint-walls = Paint walls
paint-tiles = Paint pinned tiles
mode-slots = Slots
mode-walls = Walls
mode-tiles = Tiles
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
mend-time-limit = Give { $seconds } seconds
hard-to-deal = The runtime's dealer fails on { $failed } of { $count } seeds.
    .detail = Those games start slowly and get an exported deal, so players see the same boards again. Pin fewer tiles or all of them, or export with --deals.

## Difficulty

careless-clears = Careless games cleared
opening-moves = Moves at the start
average-moves = Moves on average
two-turn-links = Links with two turns
random-deals-clear = Random deals that clear
random-deals-undecided = Random deals undecided

## Generating

no-deal-of-grade = No { $grade } deal was found in { $tries } tries; the nearest scored { $nearest }.
    .detail = More kinds, walls and no border make a board harder.

## Exports

cannot-flip = Its gravity splits an odd number of rows, so upside down it would be another puzzle.
