## Settings. A text field's detail is its placeholder.

switch-diagonals = 对角线上数字不重复

## Painting

paint-regions = 绘制区域
mode-givens = 已知数
mode-pattern = 布局
mode-regions = 区域
sudoku-summary = 已知数：{ $givens } · 空格：{ $blanks }

## Findings

bad-size = 数独的尺寸不能是 { $rows } × { $cols }。
    .detail = 边长须为 4、6、8、9、12 或 16；自绘区域时可为 4 到 16 的任意值。
regions-mismatch = 区域图与棋盘的尺寸不一致。
no-region = 有些格子不属于任何区域：{ $cells }。
region-size = 区域 { $region } 需要 { $side } 格，现有 { $count } 格。
split-region = 区域 { $region } 分成了 { $count } 块。
    .detail = 玩家可能看不出 { $cells } 也属于它。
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
several-solutions = 共有 { $solutions } 个解，它们有 { $count } 格不同：{ $cells }。
    .detail = 填出其他解的玩家会被判错。
mend-use-boxes = 使用标准宫
mend-add-givens = 添加 { $count } 个已知数
many-solutions = 至少有 { $solutions } 个解，它们至少有 { $count } 格不同：{ $cells }。
    .detail = 填出其他解的玩家会被判错。

## Generating

givens-have-no-solution = 现有的已知数无解。
too-few-givens = 此尺寸的数独只有 { $count } 个已知数时不可能有唯一解，至少需要 { $least } 个。
empty-rows = 第 { $first } 行和第 { $second } 行都为空且位于同一大行，因此总能互换。
empty-columns = 第 { $first } 列和第 { $second } 列都为空且位于同一大列，因此总能互换。
too-small-for-grade = 标准 4 × 4 数独达不到“{ $grade }”难度：只用排除法就能全部解出。
no-unique-sudoku = 搜索在尝试 { $tried } 组已知数后停止，没有一组有唯一解。
    .detail = 已知数越多、分布越均匀，越容易得到唯一解。
no-sudoku-of-grade = 搜索在尝试 { $tried } 组已知数后停止。其中一些有唯一解，但难度都不是“{ $grade }”。

## Techniques. Each detail explains one step.

hardest-technique = 最难技巧
solving-steps = 步数
last-cell = 唯一数
    .detail = { $cell } 是{ $unit }中最后一个空格，只缺 { $digit }。
hidden-single = 排除法
    .detail = 在{ $unit }中，{ $digit } 只能填在 { $cell }。
naked-single = 唯一余数
    .detail = { $cell } 处除 { $digit } 以外的数字均已排除。
direct-pointing = 直观宫区块
    .detail = 某宫的 { $digits } 只能在 { $cells } 中，且都位于同一行或列。于是另一宫的 { $digit } 只能填在 { $cell }。
direct-claiming = 直观行列区块
    .detail = 某行或列的 { $digits } 只能在 { $cells } 中，且都位于同一宫。于是另一行或列的 { $digit } 只能填在 { $cell }。
direct-hidden-pair = 直观隐性数对
    .detail = { $digits } 只能填在 { $cells }，于是 { $digit } 只能填在 { $cell }。
direct-hidden-triple = 直观隐性三数组
    .detail = { $digits } 只能填在 { $cells }，于是 { $digit } 只能填在 { $cell }。
pointing = 宫区块
    .detail = 某宫的 { $digits } 只能在 { $cells } 中，且都位于同一行或列。因此 { $removed }。
claiming = 行列区块
    .detail = 某行或列的 { $digits } 只能在 { $cells } 中，且都位于同一宫。因此 { $removed }。
naked-pair = 显性数对
    .detail = { $cells } 只能填 { $digits }，并占尽这些数字。因此 { $removed }。
naked-triple = 显性三数组
    .detail = { $cells } 只能填 { $digits }，并占尽这些数字。因此 { $removed }。
naked-quad = 显性四数组
    .detail = { $cells } 只能填 { $digits }，并占尽这些数字。因此 { $removed }。
hidden-pair = 隐性数对
    .detail = { $digits } 只能填在 { $cells }，并占满这些格子。因此 { $removed }。
hidden-triple = 隐性三数组
    .detail = { $digits } 只能填在 { $cells }，并占满这些格子。因此 { $removed }。
hidden-quad = 隐性四数组
    .detail = { $digits } 只能填在 { $cells }，并占满这些格子。因此 { $removed }。
x-wing = X-Wing
    .detail = 在两行（列）中，{ $digits } 只出现在相同的两列（行）上：{ $cells }。因此 { $removed }。
swordfish = 剑鱼
    .detail = 在三行（列）中，{ $digits } 只出现在相同的三列（行）上：{ $cells }。因此 { $removed }。
jellyfish = 水母
    .detail = 在四行（列）中，{ $digits } 只出现在相同的四列（行）上：{ $cells }。因此 { $removed }。
skyscraper = 摩天楼
    .detail = 经过 { $cells } 的链必有一端是 { $digits }。因此 { $removed }。
kite = 双线风筝
    .detail = 经过 { $cells } 的链必有一端是 { $digits }。因此 { $removed }。
turbot-fish = 多宝鱼
    .detail = 经过 { $cells } 的链必有一端是 { $digits }。因此 { $removed }。
grouped-links = 区块强链
    .detail = 经过 { $cells } 的链必有一端是 { $digits }。因此 { $removed }。
three-links = 三强链
    .detail = 经过 { $cells } 的链必有一端是 { $digits }。因此 { $removed }。
xy-wing = XY-Wing
    .detail = 无论 { $cells } 怎么填，其中必有 { $digits }。因此 { $removed }。
xyz-wing = XYZ-Wing
    .detail = 无论 { $cells } 怎么填，其中必有 { $digits }。因此 { $removed }。
wxyz-wing = WXYZ-Wing
    .detail = 无论 { $cells } 怎么填，其中必有 { $digits }。因此 { $removed }。
vwxyz-wing = VWXYZ-Wing
    .detail = 无论 { $cells } 怎么填，其中必有 { $digits }。因此 { $removed }。
uvwxyz-wing = UVWXYZ-Wing
    .detail = 无论 { $cells } 怎么填，其中必有 { $digits }。因此 { $removed }。
unique-rectangle = 唯一矩形
    .detail = 若 { $cells } 只含 { $digits }，互换后就会得到第二个解。因此 { $removed }。
unique-loop = 唯一环
    .detail = 若 { $cells } 只含 { $digits }，互换后就会得到第二个解。因此 { $removed }。
last-extra = BUG + 1
    .detail = 若 { $cell } 不填 { $digit }，每格都将只剩两个候选数，不会有唯一解。
grave = 全双值坟墓（BUG）
    .detail = { $cells } 中必有一格填入其额外的数字（{ $digits }），否则不会有唯一解。因此 { $removed }。
pair-cycle = XY 环
    .detail = { $cells } 构成一个环，每两个相邻格中必有一格填入它们共有的数字（{ $digits }）。因此 { $removed }。
x-chain = X 链
    .detail = { $argument }
forcing-chain = 强制链
    .detail = { $argument }
nishio = Nishio
    .detail = { $argument }
multiple-chains = 多重强制链
    .detail = { $argument }
dynamic-chains = 动态强制链
    .detail = { $argument }
chain-refutes = 假设 { $start } 会导致矛盾。因此 { $conclusion }。
chains-agree = { $starts } 中必有一个成立，且每个都能推出 { $conclusion }。
trial = 试数法
    .detail = 此处没有适用的技巧。{ $cell } 填 { $digit } 以外的数字最终都会失败。
