## Verdicts, kinds and severities, as they stand in running text

solvable = 可解
ambiguous = 多解
unsolvable = 无解
invalid = 无效
undecided = 未判定
link = 连连看
sudoku = 数独
word-path = 连词
error = 错误
warning = 警告
note = 说明
draft = 草稿
allowed = 已允许
tally = { $verdict } { $count }
level-count = { $count } 个关卡

## Any kind

out-of-effort = 搜索在 { $steps } 步后停止。
    .detail = 尚不能确定关卡是否有问题。加大搜索量或许能得出判定。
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
no-levels = 关卡包中没有关卡。
    .detail = 加载它的游戏将无关可玩。
only-templates = 关卡包中只有模板，没有关卡。
mend-remove = 移除 { $cells }
mend-clear = 清空这 { $count } 格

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
too-many-levels = 一个关卡包最多容纳 { $limit } 个关卡。
encoding-guessed = { $path } 不是 UTF-8 编码，已按 { $encoding } 读取。如有乱码，请转换为 UTF-8。
encoding-unsure = 它不是 UTF-8，{ $encoding } 只是猜测；请转换为 UTF-8，或在编辑器中检查后保存
export-onto-source = 导出会覆盖关卡包本身，并丢失其中的备注、草稿和模板。请另选文件。
export-onto-other-source = { $path } 是设计用的关卡包而不是导出文件，替换它会丢失其中的关卡。请选择其他文件。
export-refused = 有 { $count } 个关卡存在错误，未导出任何内容。
exported = 已将 { $levels }导出到 { $path }。
cannot-write = 无法写入 { $path }：{ $cause }。
cannot-remove = 无法删除 { $path }：{ $cause }。
earlier-kept = 原来的 { $path } 已另存为 { $copy }
earlier-not-kept = 原来的 { $path } 已被替换，但未能保留副本：{ $cause }。
no-copy = 无法保留它的副本：{ $cause }
copy-failed = 复制到 { $folder } 失败（{ $cause }）

## The command line

no-such-level = 没有 ID 为 { $id } 的关卡。
no-such-tag = 没有带 { $tag } 标签的关卡。
no-display = 编辑器需要图形显示环境，但当前未设置。`gridwright check PACK` 无需显示环境即可使用。
no-window = 编辑器无法打开窗口（{ $cause }）。`gridwright check PACK` 无需窗口即可使用。
no-window-library = 编辑器需要 { $library } 库，但尚未安装。`gridwright check PACK` 无需此库即可使用。
no-connection = 显示服务无响应，或缺少窗口库
no-gui = 此版本的 Gridwright 不含编辑器。`gridwright check PACK` 仍可使用。
nothing-to-play = { $path } 中没有可试玩的关卡。

## Grades and generating

easy = 简单
medium = 中等
hard = 困难
expert = 专家
extreme = 极难
pack-exists = { $path } 已存在。加上 --append 可追加，加上 --force 可替换。
generated = 已将 { $levels }写入 { $path }。
