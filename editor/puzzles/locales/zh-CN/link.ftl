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
gravities = 轮换重力
settle = 滑动范围
settle-board = 整个棋盘
settle-line = 消除所在的行列
settle-step = 只移一格
field-counts = 每种张数
    .detail = 平均分配，或 14, 12, 2
moot-with-counts = 不起作用：牌种由每种张数决定。
moot-but-checked = 没有随机牌，但数量仍须与固定牌相符。
moot-without-gravity = 不起作用：棋盘没有重力。
moot-without-lanes = 不起作用：棋盘上没有可以滑动的空间。

## Painting

paint-walls = 绘制墙
paint-tiles = 绘制固定牌
mode-slots = 随机牌
mode-walls = 墙
mode-tiles = 固定牌
paint-ice = 绘制冰
paint-rocks = 绘制石头
paint-voids = 绘制镂空
paint-slopes = 绘制坡向
mode-ice = 冰
mode-rocks = 石头
mode-voids = 镂空
mode-slopes = 坡向
link-summary = { $tiles } 张牌 · { $pinned } 张固定

## Findings

no-tiles = 棋盘上没有牌。
    .detail = 请绘制随机牌（开局时发牌），或放置固定牌。
kinds-out-of-range = 无法用 { $kinds } 种牌发随机牌。
    .detail = 牌种数必须在 1 到 62 之间。
odd-tile-count = 棋盘上的牌数为奇数：{ $count }。
    .detail = 牌成对消除，因此总会剩下一张。
no-partner = 有 { $count } 种牌多出一张，无法配对：{ $kinds }。
    .detail = { $slots ->
        [0] 每种固定牌的数量必须为偶数，或有随机牌可供补足。
       *[other] 棋盘上的随机牌太少（{ $slots } 张），不够为每张牌补上配对。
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
too-many-kinds = 牌种数（{ $kinds }）多于牌对数（{ $pairs }）。
    .detail = 每次发牌都会缺少某些种类。
mend-kinds = 将牌种数设为 { $kinds }
mend-add-tile = 在 { $cells } 添加一张牌
mend-repaint = 将 { $cells } 改为 { $tile } 牌
mend-swap = 交换 { $first } 和 { $second }
mend-remove-wall = 拆除 { $cells } 处的墙
time-too-short = { $seconds } 秒不够消除 { $pairs } 对牌。
    .detail = 即使是手快的玩家，每对也需要约一秒。
hard-to-deal = 运行时发牌在 { $count } 个种子中有 { $failed } 个失败。
    .detail = 这些对局启动较慢，且只能使用导出的牌局，玩家会反复看到相同的棋盘。请少固定一些牌或全部固定，或在导出时加上 --deals。
too-few-pictures = 牌面图中缺少这些种类的图片：{ $kinds }。
    .detail = 共有 { $pictures } 张图片。其余种类在这里使用内置图案，游戏里则可能无图可画。
layer-size = 图层 `{ $name }` 的大小与棋盘（{ $rows } × { $cols }）不同。
mend-fit-layers = 让图层与棋盘一样大
misplaced-ice = 墙或镂空上有冰：{ $cells }。
    .detail = 冰只能覆盖牌、石头和空格。
two-gravities = 重力用了不止一种方式指定。
    .detail = 一个关卡只能使用单一重力、轮换重力或坡向中的一种。
mend-keep-only = 只保留：{ $way }
counts-too-many = 指定数量的牌种超过 { $limit } 种。
count-is-odd = { $tile } 的数量是奇数。
    .detail = 牌总是成对消除。
counts-total = 每种张数合计 { $total }，但棋盘上有 { $tiles } 张牌。
count-below-pins = 固定的 { $tile } 牌多于指定的数量。
    .detail = 数量包含固定牌。
mend-counts = 把每种张数设为 { $counts }
mend-no-counts = 取消每种张数
ice-never-thaws = 有 { $count } 张牌上的冰永远化不开：{ $cells }。
    .detail = 每敲一次冰都要消除它旁边的一张牌，而能到那里的牌不够。
ice-in-the-way = 无论按什么顺序消除，冰都来不及化开，会剩下 { $count } 张牌，初始位置为 { $cells }。
    .detail = 去掉冰就能清空棋盘。
buried-tile = 有 { $count } 张牌被石头埋住：{ $cells }。
    .detail = 石头永远不会让开，所以连不到同类的牌。
rocks-in-the-way = 无论按什么顺序消除，都有牌被石头埋住，会剩下 { $count } 张，初始位置为 { $cells }。
    .detail = 去掉石头就能清空棋盘。
gave-up-on-ice = 搜索在 { $steps } 步后停止，未找到融化所有冰的方法。
    .detail = 去掉冰后很快就能全部消除。提高搜索上限或许能得出判定。
gave-up-on-rocks = 搜索在 { $steps } 步后停止，未找到绕过石头的方法。
    .detail = 去掉石头后很快就能全部消除。提高搜索上限或许能得出判定。
mend-remove-ice = 去掉 { $cells } 的冰
mend-thin-ice = 把 { $cells } 的冰减到 { $hits } 层
mend-remove-rock = 移除 { $cell } 的石头
mark-moves = 位于 { $cells }、带“{ $name }”标记的牌最早可在第 { $moves } 步消除。
mark-moves-dealt = 位于 { $cells }、带“{ $name }”标记的牌最早可在第 { $moves } 步消除。
    .detail = 许多牌局需要更多步。
mark-moves-beyond = 位于 { $cells }、带“{ $name }”标记的牌在前 { $moves } 步内无法消除。
    .detail = 搜索到此为止。

## Difficulty

careless-clears = 随意消除过关率
games-lost = 死局失败率
opening-moves = 开局可消牌对
average-moves = 平均可消牌对
two-turn-links = 两次转弯的连线
random-deals-clear = 随机发牌可解率
random-deals-undecided = 随机发牌未判定率

## Generating

no-deal-of-grade = 尝试 { $tries } 次仍未找到难度为“{ $grade }”的牌局；最接近的评分为 { $nearest }。
    .detail = 牌和牌种越少越容易。增加牌种、墙、冰和石头，或禁止绕行外沿，都会提高难度。
pins-above-cap = 算上固定牌，棋盘至少需要 { $count } 种牌，但上限是 { $cap } 种。
    .detail = 请取消固定一些牌，或允许更多种类。
counts-above-cap = “每种张数”列出了 { $count } 种，但上限是 { $cap } 种。
    .detail = 请缩短数量列表，或允许更多种类。
no-kinds-of-grade = 无论用多少种牌，这个棋盘都达不到“{ $grade }”；最接近的得分为 { $nearest }。
    .detail = 棋盘越小越简单。更大的棋盘、障碍和更少的洗牌次数会让它更难。
no-easier-deal = 没有找到更简单的牌局。
    .detail = 减少障碍或允许沿外圈连线，可以降低难度。
no-harder-deal = 没有找到更难的牌局。
    .detail = 冰、石头、墙或禁止沿外圈连线，可以提高难度。
nothing-scattered = 无法在保持可解和对称的前提下添加。
    .detail = 石头须成对添加，对称则每次需要两格或四格。

## Exports

cannot-flip = 其重力将奇数行分成上下两部分，上下翻转后会变成另一个谜题。
