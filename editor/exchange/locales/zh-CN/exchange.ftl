## Reports

allowed = 已允许
level-count = { $count } 个关卡
no-levels = 关卡包中没有关卡。
    .detail = 加载它的游戏将无关可玩。
only-templates = 关卡包中只有模板，没有关卡。
heading-findings = 检查结果
heading-difficulty = 难度
about-time = 约 { $time }
report-title = Gridwright 报告
with-problems = 错误和警告
all = 全部
levels-of-kind = { $count } 个{ $kind }关卡
tally-warned = { $count } 个有警告
tally-unread = { $count } 个文件未能读取
tally-packs-warned = { $count } 个关卡包有警告
no-such-level = 没有 ID 为 { $id } 的关卡。

## Exports

export-onto-source = 导出会覆盖关卡包本身，并丢失其中的备注、草稿和模板。请另选文件。
export-onto-other-source = { $path } 是设计用的关卡包而不是导出文件，替换它会丢失其中的关卡。请选择其他文件。
export-format = 无法判断 { $path } 的格式。文件名请以 .ron、.json、.lua、.html、.csv 或 .sdm 结尾，或指定格式。
cannot-hold = { $format } 格式无法保存 { $id }：{ $why }。
holds-one-size = 所有棋盘都必须与第一个一样，为 { $rows }×{ $cols }
holds-no-field = 它无法记录 `{ $name }`
holds-no-rocks = 关卡中有石头（`%`），请用 --rock 指定其值
holds-no-voids = 关卡中有镂空（`_`），请用 --void 指定其值
needs-binding = 关卡使用了 `{ $name }`，请用 --map FIELD={ $name } 指定字段
needs-layer = 关卡使用了 `{ $name }`，请用 --layer PATH={ $name } 指定其网格
needs-more-values = --values 中至少需要 { $count } 个值
place-taken = 无法写入 { $id }，因为 { $path } 处会有两项内容。请换一个路径，或给属性改名。
holds-one-mark = 图层的每格只能有一个标记，而 { $cell } 有多个。请为每种标记分别指定 --layer。
layer-symbol-unknown = `{ $layer }` 的 --layer 没有给出 { $symbol } 的值。
want-marks-field = 字段 { $field } 不是标记：最多 { $limit } 个名称，每个对应一组 [行, 列]。
format-lacks = 格式 { $format } 不支持 { $names }。
holds-only-numbers = 它只能保存数字，不能保存文字或未完成的棋盘
holds-no-mix = 棋盘上既有随机牌又有固定牌，请用 --tile 和 --values 指定它们的值
place-puzzle = 第 { $number } 题
holds-only-valid = 其盘面无效或尚未完成
normal-rules-apply = 适用标准数独规则。
explain-needs-own-format = 讲解只能写入 RON、JSON 和 Lua，不能写入 { $format }。
compact-needs-own-format = 只有 RON、JSON 和 Lua 可以紧凑输出，{ $format } 不行。
playtest-is-not-flipped = 试玩页按绘制时的样子显示棋盘，因此不能翻转行序。
link-holds-no-puzzle = 此链接不含 f-puzzles 题目：它是短链接，或是 SudokuPad 自有格式。请使用 f-puzzles 导出的长链接。
link-too-long = 链接超过了 { $limit } 个字符的上限。
link-damaged = 链接不完整或已损坏。它必须在同一行且不含空格。
f-puzzles-syntax = 它像是 f-puzzles 题目，但不是有效的 JSON：{ $cause }。
f-puzzles-other-solution = 题目给出的答案不符合读到的规则，它很可能还有别的规则。
f-puzzles-size = 其 `size` 不是 { $low } 到 { $high } 之间的数。
f-puzzles-grid = 其 `grid` 不是 { $side } 行、每行 { $side } 格。
f-puzzles-lacking = 它含有 Gridwright 不支持的规则或图形，去掉后就是另一道题了：{ $rules }。
f-puzzles-faulty = `{ $key }` 中的这一项无法读取：{ $value }
f-puzzles-too-many = 它的某类线索多于一关所能容纳的数量。
f-puzzles-one-diagonal = 单条对角线已转为没有和值的笼子，规则相同。
f-puzzles-colours = 格子的颜色未导入。若有规则依赖颜色，此关将缺少该规则。
f-puzzles-not-given = 未标为 `given` 的数字是解题者填的，未导入。
f-puzzles-ruleset = 规则文字已存入关卡备注。只写在文字里的规则不会被检查。
holds-only = 它只能保存{ $kind }关卡
holds-ten-by-ten = 行和列各用一位数字，最大只能表示 10×10
needs-wall-value = 关卡中有墙，请用 --wall 指定墙的值
value-used-twice = 值 { $value } 将同时表示两种含义
deals-badly = 对此掩码直接随机发牌，约有 { $percent }% 的牌局无法全部消除。
    .detail = 请固定一个牌局，或交由运行时发牌。
deals-doubtfully = 对此掩码直接随机发牌，只有 { $cleared }% 的牌局已证明可以全部消除，另有 { $undecided }% 未能判定。
    .detail = 请固定一个牌局，或交由运行时发牌。
only-one-route = { $finding }
    .detail = 如果游戏将连线与保存的路径比对，就会拒绝这种连法。
settings-not-written = 检查时使用了 { $settings }，但此文件未记录这些设置。
export-is-empty = 导出文件中没有关卡，因为草稿和模板不会导出。
fewer-deals = { $id } 只有 { $found } 种已证明可解的不同牌局。

## Fields and settings

want-size = 请输入行数和列数，均为 1 到 { $limit }，如 8 × 10。
no-such-setting = 没有名为 { $name } 的设置。现有设置：{ $known }。
want-setting = 请写出设置及其值，如 gravity=Down。
want-binding = 请写出字段及对应的设置，如 iconTypes=kinds 或 shiftDir=gravity:1=Off,2=Down。
value-not-bound = { $field } 的值为 { $value }，尚未指定含义。{ $why }
    .detail = 请指定其含义，如 --map { $field }={ $setting }:{ $value }=…
setting-not-bound = { $setting } 为 { $value }，但 { $field } 的 --map 没有给出对应的值。
want-layer = 请写出路径及其图层，如 frost=ice 或 items=marks:1=bomb,2=coin。图层有：{ $known }。
want-size-fields = 请写出两个字段，行数在前，如 height,width。
layer-lacks-symbol = 图层 `{ $layer }` 没有符号 { $symbol }。
layer-value-unknown = { $path } 中的值 { $value } 在 `{ $layer }` 中尚无含义。
    .detail = 请指定其含义，如 --layer "{ $path }={ $layer }:{ $value }=…"。句点表示没有。
kind-lacks-layer = { $kind }关卡没有图层 `{ $layer }`。
too-many-marks-in-layer = 图层中的标记种类超过了上限 { $limit }。

## Recipes

recipe-want-one-of = “{ $value }”不是以下任何一项：{ $known }。
recipe-no-such-key = 导入方案没有 { $name } 这个键。可用的有：{ $known }。
recipe-want-text = { $name } 应为文本、整数或它们的列表。
recipe-is-toml = { $path } 不能用作导入方案的文件名。请以 .toml 结尾，且不要叫 gridwright.toml。
recipe-onto-other-file = { $path } 不是导入方案，其内容会丢失。请换一个文件。
recipe-needs-legacy = 导入方案用于游戏自有的格式，而 { $format } 不是。
no-single-recipe = 这些文件的读取方式不一致，无法用一份导入方案表示。
    .detail = 请将每类文件分别导入，各用一份导入方案。
path-selects-nothing = 在 { $path } 处没有找到内容。

## Pasting

paste-title = 已将第一行视为标题。
paste-mask = 已按掩码读取：0 或空白为空格，另一个数字为随机牌。
paste-voids = `_` 已读作镂空，牌不会进入。空格请用句点表示。
paste-numbered-tiles = 已按牌的编号读取：0 为空格，1 为 A，2 为 B，负数为墙。
paste-nothing = 剪贴板中没有棋盘。
paste-faulty-levels = 未粘贴：{ $cause }。
paste-too-large = 未粘贴：此类棋盘最大为 { $limit } × { $limit }。
paste-ragged = 未粘贴：第 { $row } 行长度为 { $found }，而第一行为 { $wanted }。
paste-symbol = 未粘贴：{ $cell } 处的“{ $symbol }”不适用于此类棋盘。

## Places in a file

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
is-progress = 这是前一个数独的解题进度
not-chosen = 不是指定的工作表
colours-unknown = 其中的值不构成棋盘，而颜色只能从 .xlsx 读取
may-be-board = 形状与棋盘相同，但未被当作棋盘；如果是，请同时指定 --board "{ $path }"
may-be-layer = 形状与其棋盘相同，可能是图层
may-be-answers = 可能是答案，但未读取；请用 --answers 指定
without-board = 没有找到它所属的棋盘
without-layer = { $path } 处的列表中没有它的网格
lacks-board = 与相邻的记录不同，它没有棋盘
more-passed-over = 另有 { $count } 项已跳过。
binary-plist = 这是二进制属性列表；请用 `plutil -convert xml1` 转换
merged-cells = 一个数字合并了整行，无法确定是标题还是一行格子；请取消合并，或加上文字
faulty-markup = { $format } 有误（{ $cause }）
not-square-cells = 地图类型为 { $orientation }，而只能读取方格棋盘
turned-slopes = 其中有翻转或旋转过的图块，方向会被读错；请为每个方向使用单独的图块
not-a-grid = 不是由格子组成的网格
not-answers = 不是词语或路径的列表
layer-misfit = 大小与其棋盘不同
not-text = 不是文本、图片或工作簿
not-a-workbook = 不是完整的工作簿，或设有密码（{ $cause }）
formula-failed = 格子 { $cell } 中是表格错误 { $value }
formula-without-value = 公式没有保存计算结果；请用表格软件打开并重新保存
unpacks-too-large = 解压后超过 { $limit } MiB 的上限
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
value-unknown = { $cell } 处的值 { $value } 在此没有含义；可用 --tile、--empty、--wall、--void、--rock 或 --values 指定其含义
too-many-values = 有 { $count } 种不同的值，而连连看棋盘最多有 { $limit } 种牌
letters-miscounted = { $path } 中有 { $found } 个文字棋盘，但需要 { $wanted } 个
sgf-faulty = { $property } 与棋盘不符
sgf-other-game = 棋类编号为 { $number }，但只能读取围棋（1）和五子棋（4）
export-is-newer = 由更新版本的 Gridwright 导出；请升级当前版本

## Where there are several readings

values-unclear = 无法确定这些值的含义：{ $values }
means-tile = { $value } 是牌
means-wall = { $value } 是墙
means-empty = { $value } 是空格
means-all = { $clauses }
means-other-tiles = { $rest }；其余是各种牌
means-tiles = 每个值是一种连连看的牌
means-stones = 它们是黑白棋子
means-sudoku = 它们是数独的已知数
means-words = 它们是文字，要在其中查找词表里的词语
means-bare-letters = 它们是文字，答案稍后添加
several-boards = 一个关卡有多个网格，无法确定哪个是棋盘
means-board = 棋盘是 { $name }
means-each-a-level = 每个都是单独的关卡
means-ice = 它是冰
means-marks = 它是标记
means-skipped = 它不属于谜题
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
picture-has-no-grid = 无法确定 { $width }×{ $height } 像素中格子的位置；编辑器可以从任意图片提取形状
means-sampled = 按此尺寸划分网格，读取每格的中心

## How a file was read

read-in-encoding = 不是 UTF-8 编码，已按 { $encoding } 读取。
read-as-mask = { $value } 被读作随机牌。
read-zero-as-empty = 0 被读作空格。如果 0 才是牌，请把牌的值设为 0（--tile 0）。
read-layer-tiles = 在图层 { $name } 中，图块集的第一个图块是值 1，第二个是 2，依此类推。
read-as-tiles = 每个值是一种牌，固定在所在位置。
read-hexadecimal = 数字为 0 到 F，因此 0 变为 G。
colours-not-read = 工作表 { $name } 有只涂色而没有值的格子。只读取了其中的值。
read-voids = 棋盘中除 `_` 外还有 `.` 或 `%`，因此 `_` 被视为镂空。若它是空格，请指明（--empty .,_）。
picture-unread = 无法使用图片 { $path }：{ $cause }。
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
sheet-no-headings = 没有哪一行带有表头“words”。
    .detail = 其他表头可以是 id、title、theme 和 spanning。
sheet-heading-repeats = 有两列的表头都是“{ $name }”。
sheet-no-rows = 表头下面没有任何行。
sheet-props = 以下各列将成为属性，并随关卡导出到游戏：{ $names }。
    .detail = 如不想导出某列，请让其标题以 # 开头。
sheet-no-spanning = 与其他行不同，这些行没有贯穿两边的答案：{ $rows }。
words-without-paths = 词表里的这些词没有合适的路径，未被使用：{ $words }。
sheet-not-words = 这些条目含有符号或太长，无法排布：{ $entries }。
paths-without-words = 词表里没有适合 { $count } 条路径的词，这些路径保持空白。
read-word-search = 按找词游戏读取：词语排成直线，可以共用格子。
field-is-code = 字段 { $name } 不是纯数据，已忽略。
sgf-moves-left-out = 关卡采用摆好的初始局面，之后的着法和摆子已忽略。
sgf-moves-played = 关卡采用最后一手之后的局面。
sgf-unknown-rules = 无法识别规则“{ $name }”，关卡按普通五子棋导入。
read-time-zero = 部分关卡的 { $field } 为 0，玩家将没有时间操作。
    .detail = 如果它表示不限时，请注明：--map { $field }=time_limit:0=none

## Pictures

picture-too-large = 图片超过 { $limit }×{ $limit } 像素的上限
not-a-picture = 不是完整的 PNG 或 JPEG 图片（{ $cause }）
picture-format = 无法判断 { $path } 的格式。文件名请以 .png 或 .svg 结尾。
no-font-for = { $path } 中的 { $letters } 显示为方框，因为已安装的字体都不含这些字符。
    .detail = 请安装支持该文字的字体，或保存为 SVG。
drawing-too-large = 图片将超过 { $limit } 百万像素的上限。请缩小格子、减少关卡，或改用 SVG。
sheet-too-large = 一张缩略图集最多容纳 { $limit } 个关卡。请只选择其中一部分。
no-solution-to-draw = { $id } 的判定不是“可解”，没有可绘制的解。
no-letters-to-draw = { $id } 没有可绘制的文字或数字。

## Art

no-art-at = 文件夹或图片 { $path } 不存在。
    .detail = 现显示内置牌面。
no-pictures-in = 文件夹 { $path } 中没有 PNG 或 JPEG 文件。
    .detail = 现显示内置牌面。
sheet-without-grid = 无法确定如何切分图集 { $path }。
    .detail = 请在“图集”（`tile_sheet`）中填写行数和列数，或选择图片文件夹。
sheet-misfit = { $path } 宽 { $width } 像素、高 { $height } 像素，无法均分为 { $rows } 行 { $cols } 列。
not-a-colour = 标记“{ $name }”的样式是 { $colour }，既不是 #e2553d 这样的颜色，也不是图片文件。
same-picture = { $kinds } 的图片相同，玩家无法区分。

## Tables

table-row = 第 { $row } 行
table-cell = 第 { $row } 行，{ $column }“{ $value }”
table-extension = 表格应为 .csv 或 .xlsx 文件，而 { $path } 不是。
old-workbook = 这是旧版 Excel 文件，或设有密码；请另存为 .xlsx 或 CSV
table-no-headings = 没有一行含有表头 id，无法得知各行对应哪个关卡。
table-several-sheets = 多个工作表都有 id 列：{ $names }。请只保留一个，隐藏或删除其余的。
table-too-long = 表格超过了 { $limit } 行的上限。
table-open-quote = 有一个引号没有闭合。
table-date = 电子表格把这个单元格变成了日期或时刻。时间请按秒填写（如 180），文本请在前面加 '。
table-unknown-column = 没有名为 { $name } 的列。表头写成 props.{ $name } 可作为属性，写成 #{ $name } 则会跳过。
table-column-twice = { $name } 列出现了两次。
table-stray-cell = “{ $value }”上方没有表头。如果它属于前一个单元格，请给该单元格加引号。
table-no-id = 这一行没有 id。
table-row-twice = 第 { $row } 行的 id 也是 { $id }。
table-mangled = 以下内容似乎被电子表格自动改动了，因此保持原样：{ $texts }。使用 .xlsx 表格可以避免。
table-encoding = 该文件不是 UTF-8。按猜测的 { $encoding } 读取，得到“{ $sample }”。请另存为“CSV UTF-8”或 .xlsx。
table-lost-letters = “{ $value }”中的问号像是丢失的文字。请将表格另存为“CSV UTF-8”或 .xlsx。
table-new-prop = { $name } 是新属性。你想写的是 { $meant } 吗？
table-unchanged = 表格没有改动任何内容。难度等级等数据是只读的。
table-applied = 已修改 { $levels }：{ $columns }。
target-score = 目标：{ $grade } { $score }

## Changes and projects

changes-title = 更改
breaking = 存档会失效
side-before = 更改前
side-after = 更改后
project-no-such-pack = 导出项指定的 { $name } 不存在。
project-no-such-format = 没有 { $name } 这种格式。可用的有：{ $known }。
project-same-target = { $first } 和 { $second } 都会导出到 { $path }。请在路径中加入 {"{name}"}。
project-unknown-part = 在 { $path } 中，花括号内只能是 {"{name}"}。

## Players’ results

players = 玩家
estimate = 估计
won-share = { $count } 次中过关 { $share }
results-no-headings = 找不到成绩表的表头：需要 level，以及 seconds 或 attempts 和 wins。
results-two-columns = { $first } 和 { $second } 两列含义相同。请删除或重命名其中一列。
results-want-count = 尝试次数和过关次数必须是整数。
results-want-seconds = 时间请写成 83、83.5 或 1:23，且不超过四小时。
results-more-wins = 过关次数多于尝试次数。
results-from-zero = 表中的关卡序号含有 0，而这里第一关是 1。请从 1 开始编号，或改用 ID。
results-unknown = 已跳过 { $count } 行没有对应关卡的数据，例如 { $levels }。
results-outdated = 已跳过谜题此后被修改或删除的行（{ $count } 行），例如 { $levels }。
results-no-seconds = 没有读到用时。该列的表头应为 seconds，单位为秒。
wins = 过关率
