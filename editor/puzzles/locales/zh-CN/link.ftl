## Settings. A text field's detail is its placeholder.

field-kinds = 牌种数
    .detail = 8
field-shuffles = 洗牌次数
    .detail = 不限
switch-border = 路径可绕行棋盘外沿
gravity = 重力
gravity-off = 关
gravity-down = 向下
gravity-up = 向上
gravity-left = 向左
gravity-right = 向右
gravity-apart-horizontal = 左右分离
gravity-apart-vertical = 上下分离
gravity-together-horizontal = 左右聚拢
gravity-together-vertical = 上下聚拢

## Painting

paint-walls = 绘制墙
paint-tiles = 绘制固定牌
mode-slots = 牌位
mode-walls = 墙
mode-tiles = 固定牌
link-summary = { $tiles } 张牌 · { $pinned } 张固定

## Findings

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
time-too-short = { $seconds } 秒不够消除 { $pairs } 对牌。
    .detail = 即使是手快的玩家，每对也需要约一秒。
mend-time-limit = 将时限设为 { $seconds } 秒
hard-to-deal = 运行时发牌在 { $count } 个种子中有 { $failed } 个失败。
    .detail = 这些对局启动较慢，且只能使用导出的牌局，玩家会反复看到相同的棋盘。请少固定一些牌或全部固定，或在导出时加上 --deals。

## Difficulty

careless-clears = 随意消除过关率
opening-moves = 开局可消对数
average-moves = 平均可消对数
two-turn-links = 两次转弯的连线
random-deals-clear = 随机发牌可解率
random-deals-undecided = 随机发牌未判定率

## Generating

no-deal-of-grade = 尝试 { $tries } 次仍未找到难度为“{ $grade }”的牌局；最接近的评分为 { $nearest }。
    .detail = 增加牌种、添加墙或禁止绕行外沿都会提高难度。

## Exports

cannot-flip = 其重力将奇数行分成上下两部分，上下翻转后会变成另一个谜题。
