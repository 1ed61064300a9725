## Settings. A text field's detail is its placeholder.

switch-filler = 允许干扰字
steps = 连线方向
steps-orthogonal = 仅横竖
steps-diagonal = 含斜向
field-theme = 主题
    .detail = 显示给玩家
switch-straight = 词语排成直线
switch-shared = 词语可共用格子
field-directions = 方向
    .detail = 全部
runs-right = → 向右
runs-down = ↓ 向下
runs-down-right = ↘ 右下
runs-up-right = ↗ 右上
runs-left = ← 向左
runs-up = ↑ 向上
runs-down-left = ↙ 左下
runs-up-left = ↖ 左上
moot-without-straight = 只对排成直线的词语有效。

## Painting

tool-trace = 连出答案
mode-shape = 形状
mode-letters = 文字
word-summary = 已覆盖 { $covered }/{ $cells } 格 · { $answers } 个答案

## Findings

answer-number = 答案 { $number }
no-answers = 棋盘上没有答案。
    .detail = 请沿着文字连出每个词语。
unfinished-letters = 有 { $count } 格尚未填字：{ $cells }。
uncovered-letters = 有 { $count } 个字不属于任何答案：{ $cells }。
    .detail = 不允许干扰字时，答案必须覆盖整个棋盘。
no-path = “{ $word }”还没有路径。
no-word = “{ $word }”还没有词语。
path-off-board = “{ $word }”的路径在 { $cell } 处超出棋盘。
path-on-hole = “{ $word }”的路径经过 { $cell } 处的空洞。
path-skips = “{ $word }”的路径从 { $from } 跳到了 { $to }。
    .detail = 玩家只能连到相邻的格子。
path-revisits = “{ $word }”的路径两次经过 { $cell }。
path-misspells = “{ $word }”的路径拼出的是“{ $spelt }”。
not-spanning = “{ $word }”标记为贯穿，但未触及相对的两边。
paths-overlap = “{ $word }”和“{ $other }”共用 { $cells }。
word-elsewhere = “{ $word }”也可以经 { $cells } 连出。
    .detail = 这样连的玩家会被判错。
second-route = “{ $word }”可以在同一组格子上按另一种顺序连出。
    .detail = 运行时两种都接受，但自定规则的游戏未必接受。
mend-holes = 将这 { $count } 格设为空洞
mend-filler = 允许干扰字
mend-diagonal = 允许斜向连线
mend-remove-answer = 移除“{ $word }”
mend-use-word = 将词语改为“{ $word }”
mend-write-word = 将“{ $word }”写到棋盘上
mend-reverse = 反转路径方向
mend-not-spanning = 取消标记
repeated-word = 答案 { $word } 重复了。
steps-cross = 两条斜线在 { $cells } 之间交叉。
    .detail = 交叉的色带不易辨认。
blocked-word = 可以连出屏蔽词 { $word }。
rude-word = 可以连出可能冒犯人的 { $word }。
    .detail = 它在内置屏蔽词表中；关卡包可以关闭该表。
blocked-within = 可能冒犯人的 { $word } 是 { $answer } 的一部分。
path-bends = { $word } 的路径在 { $cell } 转弯。
    .detail = 这个棋盘上的词语必须排成直线。
mend-turns = 允许转弯
mend-shared = 允许共用格子
mend-relay = 重排这一处
mend-lay-in-gaps = 排到未使用的格子上

## Difficulty

word-length = 平均词长
turning-steps = 转弯占比
false-starts = 每词的误导开头
board-letters = 棋盘上的字数
backward-steps = 逆向占比
diagonal-steps = 斜向占比
clued-words = 有线索的词
word-rarity = 词语的生僻程度

## Laying words

word-balance = 待放 { $letters } 字 · 空余 { $cells } 格
find-paths = 查找路径
no-words-to-lay = 没有可排入的词语。
    .detail = 请添加答案，或从词表中选词。
letters-too-many = 多了 { $count } 个字：词语共 { $letters } 个字，却只有 { $cells } 个格子。
letters-too-few = 少了 { $count } 个字：词语共 { $letters } 个字，却有 { $cells } 个格子。
    .detail = 如果允许填充字，多余的格子可以用它们填满。
too-long-for-line = { $word } 太长：在允许的方向上，最长的直线只有 { $cells } 格。
no-word-for-path = 没有词语适合从 { $cell } 开始的路径（{ $count } 格）。
    .detail = 请输入这个长度的词，或从词表选词。
not-a-word = { $word } 不能作为答案：超过 64 个字，或含有点、星号或竖线。
too-short-to-span = { $word } 太短，无法横跨棋盘。
word-within-word = 在 { $outer } 中总能正向或反向连出 { $inner }。
island-size = { $cells } 处的孤岛需要 { $count } 个字，任何词语组合都凑不出。
chessboard = 按棋盘格染色后，一种颜色多出 { $surplus } 格。
    .detail = 不能斜走时，每个奇数长度的词只能抵消一格，而这样的词只有 { $odd } 个。
word-not-on-board = 在未占用的字中连不出 { $word }。
word-has-no-room = 每个词都在棋盘上，但无法同时放下。
    .detail = 无论其他词怎么放，都没有 { $word } 的位置。
no-layout = 尝试 { $tries } 种排法后放弃。
    .detail = 每种排法都有词放不下，或能在别处连出。换用更长或差别更大的词会有帮助。
no-layout-of-grade = 尝试 { $tries } 种排法仍未找到难度为“{ $grade }”的棋盘；最接近的得分为 { $nearest }。
list-cannot-fill = 词表中的 { $count } 个词（长度为 { $lengths }）凑不满 { $cells } 个空格。

## Word lists

list-passed-over = 已跳过不是词语的条目：{ $entries }
list-changed = 有些条目经过改动才成为词语：{ $entries }。
list-is-turkish = 词语中有 ı 或 İ，因此按土耳其语转为大写：i 变成 İ。如不需要，请设置关卡包的语言。
list-point-unclear = 词频（如 { $number }）中的点不会被当作千位分隔符。如果它是，请去掉这些点。
no-direction = 没有可用的方向：所选方向都是斜向，但步法不允许斜走。
list-has-no-frequencies = 词表没有词频，无法按词频截取。
list-cut-to-nothing = 词表中没有这么常见的词。最高词频是 { $highest }。
want-language = “{ $tag }”不是语言标签（如 en、de、tr）。
