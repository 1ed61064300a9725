## Findings

sudoku-summary = 已知数：{ $givens } · 空格：{ $blanks }
bad-size = 数独的尺寸不能是 { $rows } × { $cols }。
    .detail = 边长须为 4、6、8、9、12 或 16；自绘区域时可为 4 到 16 的任意值。
regions-mismatch = 区域图与棋盘的尺寸不一致。
no-region = 有些格子不属于任何区域：{ $cells }。
region-size = 区域 { $region } 需要 { $side } 格，现有 { $count } 格。
unfinished-givens = 有 { $count } 格尚未填入已知数：{ $cells }。
digit-too-large = 此棋盘的数字最大为 { $side }，但 { $cells } 处的数字更大。
clashing-givens = 数字 { $digit } 在{ $unit }中重复：{ $cells }。
unit-row = 同一行
unit-column = 同一列
unit-box = 同一宫
unit-region = 同一区域
unit-diagonal = 同一对角线
no-solution = { $count ->
    [0] 没有任何填法能满足这些区域。
   *[other] 这 { $count } 个已知数无法同时成立：{ $cells }。
}
    .detail = 目前没有重复的数字，但棋盘无法填完。
several-solutions = 解不唯一。其中两个解有 { $count } 格不同：{ $cells }。
    .detail = 填出另一个解的玩家会被判错。
mend-use-boxes = 使用标准宫
mend-add-givens = 添加 { $count } 个已知数
