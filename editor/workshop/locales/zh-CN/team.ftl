## Changes

change-added = 新增
change-removed = 移除
change-renamed = 改名
change-moved = 移动
change-puzzle = 谜题更改
change-settings = 设置更改
change-count = { $change } { $count }
renamed-from = 由 { $id } 改名
moved-from-to = 从第 { $from } 关移到第 { $to } 关
puzzle-from = { $change }：它的谜题原属于 { $id }
unshipped-changed = 草稿和模板 { $count }
pack-fields-changed = 关卡包设置 { $count }
no-changes = 没有任何更改。
nothing-breaks = 不影响玩家存档
levels-break = { $count } 个关卡的玩家存档将失效
not-solvable-count = { $count } 个关卡出现新的错误
level-in-pack = { $pack } 中的 { $level }

## Players’ results

column-player-seconds = 玩家用时
column-player-ratio = 相对估计
column-player-win-rate = 过关率
column-player-attempts = 尝试次数

## Records

action-link = 连接 { $cells }
action-digit = 填数 { $cells } = { $digit }
action-note = 笔记 { $cells } = { $digit }
action-erase = 擦除 { $cells }
action-stone = 落子 { $cells }
action-trace = 连出“{ $word }” { $cells }
replay-was-refused = 第 { $number } 步之前，玩家的操作被拒绝：{ $action }。{ $reason }
replay-would-hold = { $told }现在这一步是有效的。
refused-off-board = 该位置不在棋盘上。
refused-out-of-time = 时间已用完。
refused-game-over = 本局已结束。
refused-no-such-action = 这类关卡没有这种操作。
refused-nothing-to-undo = 没有可撤销的操作。
refused-no-tile = 那里没有牌。
refused-same-tile = 一张牌不能与自己相连。
refused-no-move = 没有可消除的牌了。
refused-no-such-digit = 此棋盘没有这个数字。
refused-not-a-path = 这些格子连不成路径。
refused-already-found = 这条路径经过了已找到的词。
refused-cannot-pass = 五子棋不能停一手。
refused-otherwise = 规则不允许（{ $code }）。
