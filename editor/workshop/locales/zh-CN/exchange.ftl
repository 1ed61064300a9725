## Places in a file

at-place = { $place }：{ $reason }
on-line = 第 { $line } 行
named-on-line = 第 { $line } 行，{ $name }
in-level = 关卡 { $id }
in-sheet = 工作表 { $name }，第 { $row } 行
whole-sheet = 工作表 { $name }
in-layer = 图层 { $name }
the-picture = 图片

## Why a file, or a part of it, is not read

no-boards = 其中未找到棋盘{ $reasons }
not-a-board = 不是棋盘
is-hidden = 已被隐藏
holds-code = 第 { $line } 行的内容需要计算或缺少逗号，而导入不会运行代码
is-a-table = 这是一张各列有名称的表格，不是棋盘
is-a-solution = 这是前一个数独的解
not-text = 不是文本、图片或 xlsx 工作簿
old-workbook = 这是旧版 Excel 文件，或设有密码；请另存为 .xlsx 或 CSV
not-a-workbook = 不是完整的 xlsx 工作簿（{ $cause }）
formula-failed = 格子 { $cell } 中是表格错误 { $value }
formula-without-value = 公式没有保存计算结果；请用表格软件打开并重新保存
unpacks-too-large = 解压后超过 { $limit } MiB 的上限
not-xml = XML 有误（{ $cause }）
unknown-xml = 这是根元素为 <{ $name }> 的 XML，但只能读取 Tiled 地图和 OpenSudoku 文件
ends-early = 文件意外结束
nested-too-deep = 嵌套超过 { $limit } 层的上限
too-many-tokens = 文件的组成部分超过 { $limit } 个的上限；请拆分文件
bracket-unclosed = 此处的 `{ $bracket }` 没有闭合
bracket-unopened = 此处的 `{ $bracket }` 没有对应的左括号
board-too-large = 有 { $rows }×{ $cols } 格，而上限为 { $limit }×{ $limit }
too-many-tiles = 图块过多，超过 { $limit }×{ $limit } 格的上限
tiles-unreadable = 无法解码其中的图块（{ $cause }）
ragged-board = 第 { $row } 行有 { $found } 格，而其他行有 { $wanted } 格
flat-misfit = 有 { $count } 个值，无法排成 { $rows } 行 { $cols } 列
flat-without-size = 有 { $count } 个值，但旁边未注明尺寸；请用 --size 指定
not-81 = 有 { $count } 个字符，而数独应有 81 个，且每个都是数字或空格
not-a-given = 第 { $place } 个字符是 { $value }，既不是数字也不是空格
answer-too-long = 有答案的长度超过 { $limit } 格的上限
value-unknown = { $cell } 处的值 { $value } 在此没有含义；连连看棋盘可用 --tile、--empty 或 --wall 指定其含义
too-many-values = 有 { $count } 种不同的值，而连连看棋盘最多有 { $limit } 种牌
letters-miscounted = { $path } 中有 { $found } 个文字棋盘，但需要 { $wanted } 个
sgf-faulty = { $property } 与棋盘不符
sgf-other-game = 棋类编号为 { $number }，但只能读取围棋（1）和五子棋（4）
export-is-newer = 由更新版本的 Gridwright 导出；请升级当前版本

## Where there are several readings

values-unclear = 无法确定这些值的含义：{ $values }
means-tile-and-wall = { $a } 是牌，{ $b } 是墙
means-tile-and-empty = { $a } 是牌，{ $b } 是空格
means-tiles = 每个值是一种连连看的牌
means-stones = 它们是黑白棋子
means-sudoku = 它们是数独的已知数
means-words = 它们是文字，要在其中查找词表里的词语
means-bare-letters = 它们是文字，答案稍后添加
several-boards = 一个关卡有多个网格，无法确定哪个是棋盘
means-board = 棋盘是 { $name }
sizes-disagree = 旁边注明的尺寸与实际排列不一致
means-stated-size = 以注明的尺寸为准
means-laid-size = 每行文本是棋盘的一行
blank-rows-unclear = 无法确定空行的含义
means-split = 它们用于分隔棋盘
means-skip = 它们没有含义
means-keep = 它们是整行的空格
numbering-unclear = 不止一种格子编号方式能拼出这些词语
rows-from-0 = 从 0 起逐行
rows-from-1 = 从 1 起逐行
columns-from-0 = 从 0 起逐列
columns-from-1 = 从 1 起逐列
picture-has-no-grid = { $width }×{ $height } 像素太多，无法逐个作为格子，也不是由等大的方块组成；编辑器可以从任意图片提取形状
means-sampled = 按此尺寸划分网格，读取每格的中心

## How a file was read

read-in-encoding = 不是 UTF-8 编码，已按 { $encoding } 读取。
read-as-mask = { $value } 被读作牌位。如果不是，请指定牌的值和空格的值（--tile、--empty）。
read-as-tiles = 每个值是一种牌，固定在所在位置。
read-by-layout = 数组旁未注明尺寸，因此每行文本视为棋盘的一行。
read-blank-rows-kept = 棋盘内的空行视为整行的空格（可用 --blank-rows 更改）。
read-blank-rows-split = 空行用于分隔棋盘（可用 --blank-rows 更改）。
read-blank-rows-skipped = 棋盘内的空行已忽略（可用 --blank-rows 更改）。
read-blank-columns-split = 空列把相邻的棋盘分开。
read-blank-columns-kept = 棋盘内的空列是空格。并排的棋盘需要把空格写成 0。
read-numbering = 格子{ $numbering }编号。
read-numbering-upturned = 格子{ $numbering }编号，以最下面一行为首行。
read-picture = 每格为 { $block }×{ $block } 像素（可用 --size 更改）。
waits-for-letters = 文件中有路径，但没有文字。请用 --letters 提供，或在编辑器中输入。
field-is-code = 字段 { $name } 不是纯数据，已忽略。
sgf-moves-left-out = 关卡采用摆好的初始局面，之后的着法已忽略。
sgf-moves-played = 关卡采用最后一手之后的局面。

## Fields and settings

no-such-setting = 没有名为 { $name } 的设置。现有设置：{ $known }。
setting-wants-number = { $setting } 须为整数，不能是 { $value }。
setting-wants-one-of = { $setting } 须为 { $known } 之一，不能是 { $value }。
want-setting = 请写出设置及其值，如 gravity=Down。
want-binding = 请写出字段及对应的设置，如 iconTypes=kinds 或 shiftDir=gravity:1=Off,2=Down。
value-not-bound = { $field } 的值为 { $value }，尚未指定含义。{ $why }
    .detail = 请指定其含义，如 --map { $field }={ $setting }:{ $value }=…
setting-not-bound = { $setting } 为 { $value }，但 { $field } 的 --map 没有给出对应的值。

## Exports

export-format = 无法判断 { $path } 的格式。文件名请以 .ron、.json、.lua、.csv 或 .sdm 结尾，或指定格式。
cannot-hold = { $format } 格式无法保存 { $id }：{ $why }。
holds-one-size = 所有棋盘都必须与第一个一样，为 { $rows }×{ $cols }
holds-no-regions = 它无法记录锯齿区域或对角线
holds-only-numbers = 它只能保存数字，不能保存文字或未完成的棋盘
holds-no-mix = 它能保存牌位或固定牌，但同一棋盘上不能两者兼有
holds-only = 它只能保存{ $kind }关卡
holds-ten-by-ten = 行和列各用一位数字，最大只能表示 10×10
needs-wall-value = 关卡中有墙，请用 --wall 指定墙的值
value-used-twice = 值 { $value } 将同时表示两种含义
board-name-taken = { $id } 有名为 { $name } 的属性，与棋盘同名。请用 --board 另选名称。
cannot-flip = 其重力将奇数行分成上下两部分，上下翻转后会变成另一个谜题。
deals-badly = 对此掩码直接随机发牌，约有 { $percent }% 的牌局无法全部消除。
    .detail = 请固定一个牌局，或交由运行时发牌。
deals-doubtfully = 对此掩码直接随机发牌，只有 { $cleared }% 的牌局已证明可以全部消除，另有 { $undecided }% 未能判定。
    .detail = 请固定一个牌局，或交由运行时发牌。
only-one-route = { $finding }
    .detail = 如果游戏将连线与保存的路径比对，就会拒绝这种连法。
settings-not-written = 检查时使用了 { $settings }，但此文件未记录这些设置。

## Reports

report-title = Gridwright 报告
heading-verdict = 判定
heading-kind = 类型
with-problems = 错误和警告
all = 全部

levels-of-kind = { $count } 个{ $kind }关卡

## The command line

no-packs-in = 其中没有 .ron 文件
no-such-template = 没有 ID 为 { $id } 的关卡或模板。现有：{ $known }。
    .detail = `gridwright templates` 可列出模板。
nothing-generated = { $count } 个关卡中只能生成 { $found } 个，因此未写入任何内容。
cannot-watch = 系统不允许监视 { $path }。
watching = 正在监视更改。按 Ctrl+C 停止。
report-onto-pack = { $path } 的名称像是关卡包，报告不能覆盖关卡包。请另选文件。
tally-warned = { $count } 个有警告
tally-unread = { $count } 个文件未能读取
tally-packs-warned = { $count } 个关卡包有警告
strict-refused = 有 { $count } 个棋盘或文件无法读取，因此没有写入。
tally-boards-unread = { $count } 个未能读取
flags-need-legacy = 游戏自有的值和字段只适用于旧式格式（如 --format arrays-json），不适用于 { $format }。
export-is-empty = 导出文件中没有关卡，因为草稿和模板不会导出。
only-drafts = 所选关卡都是草稿，因此没有导出。
pack-is-ron = 关卡包是 RON 格式，不能命名为 { $path }。其他格式请用 `gridwright export`。
output-is-input = { $path } 是正在读取的文件之一，会被覆盖。请选择其他文件。
no-such-field = 没有关卡含有名为 { $name } 的单值字段。现有字段：{ $known }
nothing-imported = 未能导入任何内容。{"\u000A"}{ $account }
passed-over = 已跳过
more-passed-over = 另有 { $count } 项已跳过。
kept-in-props = 已保留在属性中：{ $fields }。
left-at-defaults = 以下规则保持默认值：{ $settings }。判定结果取决于这些规则。
    .detail = 可用 --set 或 --map 更改。
read-time-zero = 部分关卡的 { $field } 为 0，玩家将没有时间操作。
    .detail = 如果它表示不限时，请注明：--map { $field }=time_limit:0=none
nothing-to-draw = 没有可绘制的关卡。
drew = 已将 { $levels }绘制到 { $path }。
would-format = { $path } 的排版与编辑器保存时的不一致。
formatted = 已整理 { $path } 的排版。
origin-pack = 此关卡包
origin-library = 我的模板库
origin-built-in = 内置

## Importing in the editor

import = 导入…
importing = 正在读取…
import-of = 导入 { $names }
ask-import = 导入关卡
    .detail = 源代码、JSON、文本、CSV、xlsx、Tiled 地图、图片、数独文件或 SGF。也可以将文件拖放到窗口中。
ask-letters = 选择文字
    .detail = 含有棋盘的文本或 CSV 文件，从最上面一行开始。
step-import = 导入
heading-reading = 读取方式
heading-unstated = 文件未注明的规则
heading-fields = 关卡自有的字段
heading-layout = 排列方式
worked-out = 自动
import-tile = 牌的值
import-empty = 空格的值
import-wall = 墙的值
import-board = 棋盘名称
import-blank-rows = 空行
import-numbering = 编号方式
flip-rows = 行从下往上数
trace-instead = 从中提取形状

## Writing from the editor

ask-export = 导出供游戏使用
    .detail = 不含草稿、模板和备注。旧式格式沿用上次导入时的值和字段。
format-by-name = 格式：按扩展名
format-ron = RON（供运行时使用）
format-json = JSON
format-lua = Lua 模块
format-arrays-json = JSON 数字数组
format-arrays-lua = Lua 数字数组
format-csv = CSV 数字
format-level-map = Lua levelMap 表
format-answers = 行列坐标答案串
format-sudoku-lines = 单行数独
wrote-with-notes = { $done }
    .detail = { $notes }
warning-count = 警告（{ $count } 条）：
save-picture = 保存图片…
ask-picture = 保存图片
    .detail = 文件名请以 .png 或 .svg 结尾。
picture-level = 此关卡
picture-solution = 此关卡的解
picture-letters = 仅文字，透明背景
picture-sheet = 缩略图集
picture-solutions = 解的缩略图集
