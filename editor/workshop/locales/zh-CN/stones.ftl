## Findings

stones = 棋子
stones-summary = 黑 { $black } · 白 { $white }
unfinished-stones = 有些点还没有放上棋子：{ $cells }。
no-free-point = 棋盘上没有空点。
already-won = 对局已经结束：{ $cells } 已连成五子。
no-liberties = { $cells } 处的棋块没有气。
    .detail = 它本应已被提走。
bad-win-in = “几步胜”只适用于五子棋，且至少为一步。
no-win = 连续冲四无法在 { $moves } 步内取胜。
    .detail = 标记点上的每个冲四都没有结果。
only-longer-win = 最短的胜法需要 { $needed } 步，而不是 { $moves } 步。
shorter-win = 只需 { $needed } 步即可取胜，而不是 { $moves } 步。
several-first-moves = 有 { $count } 个首步都能取胜：{ $cells }。
    .detail = 只有一个关键首步的题目更耐玩。
mend-win-in = 改为 { $moves } 步胜
mend-free-play = 改为自由对弈

## Difficulty and generating

shortest-win = 最短步数
failing-fours = 会失败的冲四
no-puzzle = 尝试 { $tried } 个局面后放弃。没有一个是符合要求、恰好 { $moves } 步胜且首步唯一的。
ask-puzzle = 生成哪个难度的题目？
    .detail = 已有的棋子会保留。题目的步数恰好等于“几步胜”，且只有一个取胜首步。

## Editing

black = 黑
white = 白
mode-alternate = 交替
paint-black = 绘制黑子
paint-white = 绘制白子
paint-alternate = 黑白交替绘制
rules = 规则
gomoku = 五子棋
go = 围棋
to-move = 先行方
field-win-in = 几步胜
    .detail = 自由对弈

## Play

pass = 停一手
playing-stones = 轮到{ $side }方
    .detail = 两人在同一棋盘上对弈。
playing-puzzle = { $side }先胜
    .detail = 连五之前的每一步都必须冲四。
side-wins = { $side }方获胜
    .detail = 五子连珠。
drawn = 和棋
    .detail = 棋盘已满。
both-passed = 对局结束
    .detail = 双方都已停一手。请自行数子。
out-of-moves = 步数用完
    .detail = 请撤销或重新开始。
moves-left = 剩余步数
captures = { $side }方提子
refused-occupied = 这个点上已有棋子。
refused-suicide = 下在这里没有气。
refused-ko = 不能立即提回劫。
refused-no-four = 这一步没有冲四。
refused-no-suggestion = 当前局面没有可提示的着法。
