## Settings. A text field's detail is its placeholder.

black = 黑
white = 白
rules = 规则
gomoku = 五子棋
exact-five = 恰好五连
renju = 连珠（有禁手）
go = 围棋
to-move = 先行方
field-win-in = 几步胜
    .detail = 自由对弈

## Painting

stones = 棋类
stones-summary = 黑 { $black } · 白 { $white }
mode-alternate = 交替
paint-black = 绘制黑子
paint-white = 绘制白子
paint-alternate = 黑白交替绘制

## Findings

unfinished-stones = 有些点还没有放上棋子：{ $cells }。
no-free-point = 棋盘上没有空点。
already-won = 对局已经结束：{ $cells } 已连成五子。
no-liberties = { $cells } 处的棋块没有气。
    .detail = 它本应已被提走。
bad-win-in = “几步胜”只适用于五子棋和连珠，且至少为一步。
no-win = 连续冲四无法在 { $moves } 步内取胜。
    .detail = 标记点上的每个冲四都没有结果。
no-four-to-begin = 没有任何一步能冲四，连续冲四无从开始。
    .detail = 冲四是再下一子就能连五的棋形。活三不算，连珠的禁手点也不算。
only-longer-win = 最短的胜法需要 { $needed } 步，而不是 { $moves } 步。
shorter-win = 只需 { $needed } 步即可取胜，而不是 { $moves } 步。
several-first-moves = 有 { $count } 个首步都能取胜：{ $cells }。
    .detail = 只有一个关键首步的题目更耐玩。
uneven-for-black = 黑 { $black } 子、白 { $white } 子且轮到黑方的局面不会出现在对局中。
    .detail = 黑方先行，所以轮到黑方时双方子数相同。
uneven-for-white = 黑 { $black } 子、白 { $white } 子且轮到白方的局面不会出现在对局中。
    .detail = 黑方先行，所以轮到白方时黑方多一子。
win-by-threes = { $cell } 不是冲四，却也能在 { $moves } 步内取胜：{ $line }。
    .detail = 游戏会拒绝这一步，看出它的玩家会觉得不公平。棋盘上显示的是最顽强的防守。
mend-swap-colours = 交换黑白
mend-win-in = 改为 { $moves } 步胜
mend-free-play = 改为自由对弈

## Difficulty

shortest-win = 最短步数
failing-fours = 会失败的冲四

## Generating

needs-win-in = 自由对弈没有难度。请先设置“几步胜”。
no-legal-position = 随机填充了 { $tried } 次，均不是合法局面。
no-puzzle = 尝试 { $tried } 个局面后放弃。没有一个是符合要求、恰好 { $moves } 步胜且首步唯一的。
no-puzzle-of-grade = 尝试 { $tried } 个局面后放弃。没有一个是难度为{ $grade }的 { $moves } 步胜。步数越多越难，请换一个取胜步数。
win-is-too-long = { $moves } 步胜的难度至少是{ $grade }。想要更简单的题目，请减少取胜步数。
