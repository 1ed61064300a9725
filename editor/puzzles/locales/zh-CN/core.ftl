## Verdicts, kinds and severities, as they stand in running text

solvable = 可解
ambiguous = 多解
unsolvable = 无解
invalid = 无效
undecided = 未判定
link = 连连看
sudoku = 数独
word-path = 连字
error = 错误
warning = 警告
note = 说明
tally = { $verdict } { $count }

## Findings and mends of any kind

out-of-effort = 搜索在 { $steps } 步后停止。
    .detail = 尚不能确定关卡是否有问题。提高搜索上限或许能得出判定。
replay-failed = 求解器找到的解被运行时拒绝。
    .detail = 这是 Gridwright 的缺陷，请附上此关卡反馈。
no-time = 时限为 0，玩家一步也走不了。
    .detail = 不限时的关卡应将时限留空。
mend-no-time-limit = 取消时限
unknown-allow = 关卡允许了 { $codes }，但没有这样的检查结果代码。
    .detail = 它不会豁免任何检查结果。
misspelt-allow = 关卡允许了 { $codes }，但没有这样的检查结果代码。
    .detail = 是想写 { $meant } 吗？
mend-use-code = 改为 { $code }
mend-remove-code = 移除 { $code }
mend-remove = 移除 { $cells }
mend-clear = 清空这 { $count } 格

## Grades

easy = 简单
medium = 中等
hard = 困难
expert = 专家
extreme = 极难

## Time

ordinary-time = 普通玩家用时
finish-chance = 时间够用的玩家
few-finish-in-time = 约 { $percent }% 的玩家能在 { $limit } 秒内完成。
    .detail = 普通玩家估计需要 { $seconds } 秒。
mend-time-limit = 将时限设为 { $seconds } 秒

## Painting

paint-slots = 绘制随机牌、布局或形状
symmetry-off = 无对称
symmetry-left-right = 左右镜像
symmetry-top-bottom = 上下镜像
symmetry-both = 双向镜像
symmetry-diagonal = 沿 ↘ 对角线镜像
symmetry-anti-diagonal = 沿 ↙ 对角线镜像
symmetry-half-turn = 180° 旋转
symmetry-quarter-turn = 90° 旋转

## Settings. A text field's detail is its placeholder.

field-time-limit = 时限
    .detail = 无（秒数或 2:30）
field-hints = 提示次数
    .detail = 不限
want-number = 请输入整数，或留空。
setting-wants-number = { $setting } 须为整数，不能是 { $value }。
setting-wants-one-of = { $setting } 须为 { $known } 之一，不能是 { $value }。
want-range = 请输入 { $low } 到 { $high } 之间的数字。
want-numbers = 请输入以逗号分隔的整数，或留空。
setting-wants-numbers = { $setting } 须为以逗号分隔的整数，不能是 { $value }。
moot-without-slots = 不起作用：棋盘上没有随机牌。

## Places

at-place = { $place }：{ $reason }

## Marks

marks-ignored = 判定不考虑标记：{ $names }。
    .detail = 标记的作用由游戏决定。
mark-off-board = 有些标记在棋盘之外：{ $cells }。
    .detail = 游戏中不会显示它们，翻转或调整大小时会被丢弃。
mend-remove-marks = 移除这些标记
