## Findings

link-summary = { $tiles } 张牌 · { $pinned } 张固定
no-tiles = 棋盘上没有牌。
    .detail = 请绘制牌位（开局时发牌），或放置固定牌。
kinds-out-of-range = 无法用 { $kinds } 种牌为牌位发牌。
    .detail = 牌种数必须在 1 到 62 之间。
odd-tile-count = 棋盘上的牌数为奇数：{ $count }。
    .detail = 牌成对消除，因此总会剩下一张。
no-partner = 有 { $count } 种牌多出一张，无法配对：{ $kinds }。
    .detail = { $slots ->
        [0] 每种固定牌的数量必须为偶数，或有牌位可供补足。
       *[other] 棋盘上的牌位太少（{ $slots } 个），不够为每张牌补上配对。
    }
unreachable-tile = { $cells } 处的 { $count } 张牌始终无法与同种牌相连。
    .detail = 即使其他牌全部消除，仍会被墙挡住。
sealed-room = 有 { $count } 张牌被墙围住，无法全部配对：{ $cells }。
    .detail = 没有路径通往棋盘的其他部分。
no-opening-move = 开局没有可消除的牌。
    .detail = 任意两张相同的牌都无法在两次转弯内相连。
blocked-pairs = 有 { $count } 张牌被卡住，始终无法配对：{ $cells }。
    .detail = 每张牌都要等另一张先消除。
dead-end = 无论按什么顺序消除都会陷入死局。搜索最远走到第 { $moves } 步，仍剩 { $count } 张牌。
    .detail = 这些牌的初始位置为 { $cells }。
too-many-kinds = 牌种数（{ $kinds }）多于对数（{ $pairs }）。
    .detail = 每次发牌都会缺少某些种类。
mend-kinds = 将牌种数设为 { $kinds }
mend-add-tile = 在 { $cells } 添加一张牌
mend-repaint = 将 { $cells } 改为 { $tile } 牌
mend-swap = 交换 { $first } 和 { $second }
mend-remove-wall = 拆除 { $cells } 处的墙
