## The parts of a pack. A text field's detail is its placeholder.

draft = 草稿
template = 模板
field-clue = 线索
    .detail = 无
field-title = 标题
field-id = ID
field-tags = 标签
    .detail = 教程, 奖励
field-notes = 备注
    .detail = 不会导出
field-allow = 忽略的检查项
    .detail = 检查结果代码
field-effort = 搜索上限
    .detail = 默认
field-pack-title = 关卡包标题
field-pack-id = 关卡包 ID
switch-spanning = 贯穿相对的两边
value-on = 开
value-off = 关
comments = 注释
prop-named = 属性：{ $name }
field-of-word = { $field }（{ $word }）
field-tile-pictures = 牌面图片
    .detail = 文件夹或图集
field-tile-sheet = 图集
    .detail = 行 × 列
mark-named = 标记“{ $name }”
switch-locked = 锁定：重排时保持不动
field-block-list = 屏蔽词
    .detail = 不得出现的词
switch-built-in-block-list = 同时屏蔽英语脏话和侮辱性词语
field-language = 语言
    .detail = 如 en、de、tr
field-dictionary = 词典
    .detail = 奖励词的文件
sheet-row = 第 { $row } 行（{ $id }）
sheet-id-repeats = 第 { $row } 行的 ID 与它相同。
sheet-id-taken = 关卡包里已有这个 ID 的关卡。
sheet-no-words = 这一行没有词语。
sheet-needs-word-path = 表格只能填充连字棋盘，但所选模板都不是。
heading-verdict = 判定
heading-kind = 类型
want-id = ID 不能为空。
id-taken = 此 ID 已被其他关卡使用。
want-props = 尚未生效：{ $cause }。名称和文本要加引号，如 "stars": [40, 58]。
value-yes = 是
value-no = 否
undo = 撤销
heading-pack = 关卡包
size = 尺寸
value-none = 未设置
restart = 重新开始
hint = 提示
shuffle = 洗牌
refused-different-kinds = 这两张牌种类不同。
refused-no-path = 这两张牌无法在两次转弯内相连。
refused-frozen = 这一格被冰冻住了。消除旁边的牌可以破冰。
refused-no-hints = 提示次数已用完。
refused-no-shuffles = 洗牌次数已用完。
refused-no-arrangement = 未找到能全部消除的排列。本次不消耗洗牌次数。
refused-given = 已知数不能更改。
refused-too-short = 太短了：这个词还没连完。
refused-too-long = 太长了：这个词在前面就结束了。
refused-reversed = 这个词的方向反了。
refused-no-answer = 这不是要找的词。
refused-not-straight = 这里的词语都排成直线。
refused-repeated-bonus = 这个奖励词已经找到过了。
pass = 停一手
refused-occupied = 这个点上已有棋子。
refused-suicide = 下在这里没有气。
refused-ko = 不能立即提回劫。
refused-no-four = 这一步没有冲四。
refused-no-suggestion = 当前局面没有可提示的着法。
refused-overline = 黑方不得连成六子或更多（长连禁手）。
refused-double-four = 黑方不得同时形成两个四（四四禁手）。
refused-double-three = 黑方不得同时形成两个活三（三三禁手）。
fill-notes = 自动笔记
refused-filled = 该格已有数字，不能记笔记。
refused-no-steps = 没有可讲解的步骤：此关没有唯一解，或步骤仍在计算中。
refused-no-solution = 没有唯一解，无法提示。

## Files

fault-at = 第 { $line } 行，第 { $column } 列：{ $cause }
io-missing = 文件不存在
io-no-folder = 所在文件夹不存在
io-denied = 文件为只读，或没有权限
io-held = 它正被其他程序占用
io-full = 磁盘空间不足
io-folder = 这是一个文件夹
io-other = { $cause }
recovery-damaged = 文件已损坏（{ $cause }）
recovery-newer = 它由更新版本的 Gridwright 写入
pack-too-large = 文件将超过 { $limit } MiB 的上限，之后无法再读取；请拆分关卡包
pack-past-limit = 将超过 { $levels } 个关卡、{ $marks } 种标记或 { $props } 个已声明属性的上限，之后无法再读取
too-many-levels = 一个关卡包最多容纳 { $limit } 个关卡。
encoding-guessed = { $path } 不是 UTF-8 编码，已按 { $encoding } 读取。如有乱码，请转换为 UTF-8。
encoding-unsure = 它不是 UTF-8，{ $encoding } 只是猜测；请转换为 UTF-8，或在编辑器中检查后保存
cannot-write = 无法写入 { $path }：{ $cause }。
cannot-remove = 无法删除 { $path }：{ $cause }。
earlier-kept = 原来的 { $path } 已另存为 { $copy }
earlier-not-kept = 原来的 { $path } 已被替换，但未能保留副本：{ $cause }。
no-copy = 无法保留它的副本：{ $cause }
copy-failed = 复制到 { $folder } 失败（{ $cause }）
cannot-open = 无法打开文件
    .detail = { $path }：{ $cause }。
on-line = 第 { $line } 行
list-is-empty = { $path } 中没有词语。
list-is-workbook = { $path } 是工作簿，而词表应是文本。请另存为 CSV。

## The names of edits, as they follow "Undo"

step-reorder = 调整顺序
step-sort = 排序

## Where a template comes from

origin-pack = 此关卡包
origin-library = 我的模板库
origin-built-in = 内置

## Findings that compare levels

duplicate-level = 此关卡与 { $name } 相同。
    .detail = 请修改或删除其中一个，或允许重复。
duplicate-in-disguise = 此关卡是 { $name } 的等价变换。
    .detail = 两者设置相同，棋盘只是经过了镜像、旋转、重排或符号替换。
difficulty-spike = 难度从“{ $before }”陡增到“{ $grade }”。
    .detail = 请将此关卡后移、在两者之间插入一关，或允许难度陡增。

## Generating

too-few-fillings = 此模板只生成了 { $found } 个不同的新关卡。
    .detail = 其他关卡的等价变换不计在内。

## Replaying a record

replay-cannot-start = 此关卡已无法启动（{ $codes }）。
replay-refused = 第 { $number } 步（共 { $count } 步）已失效：{ $action } 被拒绝。{ $reason }
replay-won = 全部 { $count } 步均有效，且已过关。
replay-holds = 全部 { $count } 步均有效，尚未过关。
replay-no-longer-won = 全部 { $count } 步均有效，但已无法过关。
replay-now-won = 全部 { $count } 步均有效，但原先不能过关，现在却能过关。

## Crashes

crashed = Gridwright 自身出现故障：{ $cause }
    .detail = 你的内容没有受损。请附上关卡报告此问题。
