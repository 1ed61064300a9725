## Opening the window

no-display = 编辑器需要图形显示环境，但当前未设置。`gridwright check PACK` 无需显示环境即可使用。
no-window = 编辑器无法打开窗口（{ $cause }）。`gridwright check PACK` 无需窗口即可使用。
no-window-library = 编辑器需要 { $library } 库，但尚未安装。`gridwright check PACK` 无需此库即可使用。
no-connection = 显示服务无响应，或缺少窗口库

## Menus and commands

menu-file = 文件
menu-edit = 编辑
menu-level = 关卡
menu-view = 视图
menu-help = 帮助
choice = { $setting }：{ $value }
new-pack = 新建关卡包
open-pack = 打开…
save = 保存
save-as = 另存为…
export = 导出…
restore-save = 还原历史版本…
recover-work = 恢复未保存的内容…
reconcile = 解决冲突…
quit = 退出
undo = 撤销
redo = 重做
undo-step = 撤销{ $step }
redo-step = 重做{ $step }
cut = 剪切
copy = 复制
paste = 粘贴
cut-levels = 剪切关卡
copy-levels = 复制关卡
paste-levels = 粘贴关卡
clear = 清空
select-all = 全选格子
flip-horizontal = 水平翻转
flip-vertical = 垂直翻转
rotate-clockwise = 顺时针旋转
rotate-anticlockwise = 逆时针旋转
shift-left = 向左平移
shift-right = 向右平移
shift-up = 向上平移
shift-down = 向下平移
invert = 反转
resize = 调整尺寸…
crop = 裁剪至内容
new-level = 新建关卡
new-level-of = 新建{ $kind }关卡
rename = 重命名关卡
duplicate = 创建副本
delete-level = 删除关卡
delete-short = 删除
tag-levels = 设置关卡标签…
tag-short = 标签…
move-up = 上移关卡
move-down = 下移关卡
previous-level = 上一关
next-level = 下一关
extend-up = 加选上一关
extend-down = 加选下一关
choose-all = 全选关卡
next-problem = 下一个问题
next-finding = 下一条检查结果
allow = 允许
disallow = 取消允许
try-harder = 深入搜索
cancel-job = 取消当前任务
go-to-field = 转到“{ $field }”
edit = 编辑
play = 试玩
toggle-play = 切换编辑/试玩
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 显示整个棋盘
show-numbers = 行号和列号
theme = 主题
theme-light = 浅色
theme-dark = 深色
as-system = 跟随系统
language = 语言
command-palette = 命令面板…
commands-and-keys = 命令与快捷键
    .detail = 这些命令都可以在命令面板中按名称搜索。
about = 关于 Gridwright
about-text = Gridwright { $version }
    .detail = 绘制网格谜题，并证明其可解。采用 MIT 或 Apache-2.0 许可。字体为 Inter（OFL 1.1）和文泉驿微米黑（Apache-2.0）。中文和韩文翻译由模型生成。

## Tools

tool-brush = 画笔
tool-eraser = 橡皮
tool-line = 直线
tool-rectangle = 矩形
tool-ellipse = 椭圆
tool-fill = 填充
tool-select = 选择并移动
tool-type = 输入
next-swatch = 下一种牌或区域
previous-swatch = 上一种牌或区域
hollow = 只画轮廓
hollow-short = 轮廓
symmetry = 对称
next-answer = 下一个答案
previous-answer = 上一个答案
reverse-answer = 反转答案方向
reverse-short = 反向
remove-answer = 删除答案
advice-paint = 拖动绘制，右键擦除
advice-shape = 从一角拖到对角，Esc 取消
advice-fill = 单击填充相连的同类格子
advice-select = 拖动框选，拖动选区可移动
advice-type = 单击或用方向键定位，再输入或粘贴
advice-trace = 拖动连出答案，往回拖可缩短
keys-move = 移动光标
    .detail = 方向键
keys-diagonal = 斜向移动
    .detail = Home End PgUp PgDn
keys-apply = 单击；开始或结束拖动
    .detail = Space
keys-select = 选择格子
    .detail = Shift+方向键
keys-escape = 取消；结束输入
    .detail = Esc
keys-alt = 输入时使用快捷键
    .detail = Alt+字母键
keys-erase = 擦除
    .detail = 右键
keys-zoom = 缩放
    .detail = Ctrl+滚轮
keys-pan = 移动视图
    .detail = 滚轮、中键

## The names of edits, as they follow "Undo"

step-paint = 绘制
step-erase = 擦除
step-fill = 填充
step-type = 输入
step-clear = 清空
step-cut = 剪切
step-paste = 粘贴
step-move = 移动
step-flip = 翻转
step-rotate = 旋转
step-shift = 平移
step-invert = 反转
step-resize = 调整尺寸
step-crop = 裁剪
step-trace = 连线
step-reverse = 反向
step-remove-answer = 删除答案
step-add-words = 添加词语
step-change = 更改“{ $setting }”
step-add-level = 新建关卡
step-duplicate = 创建副本
step-delete = 删除
step-tag = 设置标签
step-mend = 修复
step-allow = 允许
step-try-harder = 深入搜索
step-reload = 重新加载
step-merge = 合并
step-restore = 还原

## Panels. A field's detail is its placeholder.

heading-answers = 答案
heading-level = 关卡
heading-details = 详细信息
heading-pack = 关卡包
heading-tools = 工具
heading-settings = 设置
heading-board = 棋盘操作
untitled = 未命名
checking = 正在检查…
checking-pack = 已检查 { $done }/{ $count }
chosen-count = 已选 { $count } 个
shown-count = { $shown }/{ $count }
more-findings = 下一条（还有 { $count } 条）
more-answers = 还有 { $count } 个：在棋盘上单击即可查看。
letter-count = { $count } 个字
waits-for-path = 尚无路径
unsaved-file = { $name } · 有未保存的更改
field-filter = 筛选
    .detail = 名称、标签、类型或判定…
field-new-words = 添加词语
    .detail = 输入或粘贴词语，按 Enter
field-word = 词语
field-props = 属性
    .detail = "stars": [40, 58, 79]
switch-draft = 草稿：检查但不导出
size = 尺寸
want-id = ID 不能为空。
id-taken = 此 ID 已被其他关卡使用。
want-props = 尚未生效：{ $cause }。名称和文本要加引号，如 "stars": [40, 58]。
text-recovered = 已恢复，但尚未生效。
want-square = 数独是正方形的。请输入边长，最大为 { $limit }。
want-file-name = 请补上文件名。

## Notices

saved = 已保存 { $path }。
saved-and-kept = 已保存。原文件可在“文件 ▸ 还原历史版本”中找到。
saved-except = 已保存，但{ $field }中的文本尚未生效，未包含在内。
field-absent = 这里没有“{ $field }”输入框。按 Esc 可让键盘回到棋盘。
field-lost = 你刚才输入的关卡已不再打开。按 Esc 可让键盘回到棋盘。
field-of-level = “{ $name }”的“{ $field }”
nothing-to-clear = 未选择格子。要删除关卡，请先在列表中点击它。
reloaded = 磁盘上的文件已更改，已重新加载。
merged = 磁盘上的文件已更改，已与你的更改合并。
restored = 已还原历史版本。保存即可保留，也可以撤销。
deleted = 已删除 { $levels }，撤销即可找回。
levels-cut = 已剪切 { $levels }。
levels-copied = 已复制 { $levels }。
levels-pasted = 已粘贴 { $levels }。
no-problems = 已检查的关卡均无错误或警告。
no-room-to-turn = 选区旋转后会超出棋盘。
nothing-to-recover = 没有可恢复的未保存内容。
nothing-browsed = 未选择文件。如果没有弹出文件对话框，请在此输入路径。
exporting = 正在导出…
trying-harder = 正在深入搜索…
still-undecided = 搜索 { $steps } 步后仍无法判定。再试一次将使用十倍的搜索量。
paste-no-levels = 剪贴板中没有关卡。要粘贴格子，请先点击棋盘。
trouble-gone = 磁盘上的文件已不存在。你的关卡仍保留在这里。
trouble-unreadable = 目前无法读取磁盘上的文件（{ $cause }）。你的关卡仍保留在这里，文件修复后会自动重新加载。
trouble-conflicts = 文件中的更改与你的更改冲突。
trouble-journal = 无法为未保存的内容写入恢复副本：{ $cause }。
broken-pack = 无法打开 { $name }
    .detail = 请在文本编辑器中修复，保存后会立即在此打开。

## Dialogs

close = 关闭
cancel = 取消
open = 打开
browse = 浏览…
replace = 替换
discard = 放弃
show-text = 查看
discard-text = 放弃这些文本
later = 稍后
recover = 恢复
save-anyway = 仍然保存
replace-anyway = 仍然替换
export-now = 导出
resize-now = 调整
add-tags = 添加
remove-tags = 移除
keep-mine = 保留我的
take-theirs = 采用对方的
keep-both = 都保留
all-mine = 全用我的
all-theirs = 全用对方的
side-mine = 我的
side-theirs = 对方的（磁盘上）
was-deleted = 已删除
value-before = 原为：{ $value }
only-here = 仅此处有：{ $words }
differs-at = 不同之处：{ $cells }
the-pack = 关卡包
value-none = 未设置
byte-count = { $count } 字节
anchor-advice = 标记的一侧保持不动。用上下方向键移动标记。
ask-open = 打开关卡包
    .detail = 输入路径，或在下方选择。
ask-save-as = 保存关卡包
    .detail = 输入路径，或在下方选择文件夹。
ask-resize = 调整棋盘尺寸
    .detail = 行数 × 列数
ask-command = 命令
    .detail = 输入名称的一部分。
ask-tags = 为 { $levels }设置标签
    .detail = 多个标签用逗号分隔。
ask-unsaved = 保存对 { $name } 的更改吗？
    .detail = 放弃后将无法找回。
ask-unstored = 有输入的文本尚未生效
    .detail = 它位于{ $fields }，继续操作将会丢失。
ask-replace = 替换现有文件吗？
    .detail = { $path }
ask-overwrite = 文件已被其他程序改写
    .detail = 目前无法将 { $path } 作为关卡包读取（{ $cause }）。如果替换，会在历史版本中保留一份副本。
ask-no-copy = 不保留副本就替换文件吗？
    .detail = { $path } 将无法找回，因为{ $cause }。
ask-comments = 保存将移除文件中的 { $count } 条注释
    .detail = { $comments }
ask-conflict = 你和磁盘上的文件都更改了“{ $name }”
    .detail = 第 { $number } 处冲突，共 { $count } 处。其余更改均会合并，合并可以撤销。
ask-undo-reload = 撤销来自文件的更改吗？
    .detail = 这些更改来自其他人或其他程序。下次保存时会将其从文件中移除。
ask-recover = 恢复未保存的内容吗？
    .detail = 编辑器于 { $time } 停止运行，当时 { $name }（{ $levels }）有未保存的更改。
recovery-unreadable = 发现了未保存的内容，但无法读取
    .detail = 编辑器于 { $time } 停止运行，未保存的更改存放在 { $path }，但{ $cause }。用文本编辑器或许仍能看到其中的关卡。在你放弃之前，该文件会一直保留。
ask-restore = 还原历史版本
    .detail = 最新的排在最前。还原可以撤销，保存前不会改动文件。
no-backups = 此关卡包还没有历史版本。
save-failed = 关卡包未保存
    .detail = 无法写入 { $path }：{ $cause }。你的内容仍保留在这里。
state-damaged = 无法读取已保存的设置或进度，将重新开始

## Play

restart = 重新开始
new-deal = 重新发牌
hint = 提示
shuffle = 洗牌
erase = 擦除
playing-link = 试玩中
    .detail = 单击两张相同的牌，连线最多转两次弯。
playing-sudoku = 试玩中
    .detail = 选择格子，再输入数字或使用数字面板。
playing-words = 试玩中
    .detail = 拖动连起词语中的字，或依次单击。
won = 过关
    .detail = 已完成此关卡，用时 { $time }。
paused = 已暂停
    .detail = 计时已停止。
pause = 暂停
resume = 继续
play-again = 再玩一次
stuck = 没有可消除的牌了
    .detail = 请洗牌、撤销或重新开始。
stuck-for-good = 没有可消除的牌了
    .detail = 洗牌已无济于事。请撤销或重新开始。
time-is-up = 时间到
    .detail = 重新开始，再试一次。
cannot-start = 无法试玩
    .detail = 游戏会拒绝启动此关卡。
time-left = 剩余时间
time-played = 用时
tiles-left = 剩余牌数
cells-left = 剩余格数
words-found = 已找到词语
seed = 种子
unlimited = 不限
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

## Lenses and generating

heading-study = 分析关卡
lens-steps = 解题步骤
lens-needs-solution = 此功能需要可解的关卡。
next-step = 下一步
previous-step = 上一步
generate = 生成…
generate-grade = 生成：{ $grade }
any-grade = 任意难度
generating = 正在生成…
step-generate = 生成
level-changed-meanwhile = 关卡在此期间已被更改，结果已丢弃。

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
exported-in-format = { $done }文件使用格式 { $format }，运行库较旧的游戏无法打开。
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

## The gallery

gallery = 从模板开始
    .detail = 选择一个或多个模板，然后在上面绘制，或批量生成关卡。
pick-templates = 选择模板
    .detail = 单击一个或多个模板。批量生成时会轮流使用。
heading-start = 开始
heading-blank = 空白关卡
heading-recent = 最近的关卡包
heading-batch = 批量生成
take-tour = 查看导览
open-library = 打开我的模板库
from-templates = 从模板新建…
from-shape = 从图片或文字新建…
paint-from-template = 原样添加，自行绘制
batch-count = 关卡数
batch-first = 起始难度
batch-last = 结束难度
word-list = 词表
starter-words = 常用英语单词
generate-levels = 生成 { $levels }
ask-words = 选择词表
    .detail = 每行一个词，或用逗号分隔。
ask-layout = 按哪种难度排入词语？
    .detail = 已锁定的答案保留，其余将重新排入。

## Templates

switch-template = 模板：供填充，不导出
save-as-template = 另存为模板…
ask-template = 另存为模板
    .detail = 请为模板命名。你的模板库在所有关卡包中都可用。
keep-only-shape = 只保留形状，不含牌、数字、文字或棋子
template-to-pack = 存入此关卡包
template-to-library = 存入我的模板库
saved-to-library = 模板已存入你的模板库。
step-add-template = 新建模板
can-be-filled = 可以填充
cannot-be-filled = 无法填充
no-filling-found = 未找到填法
heading-sample = 示例
generate-from-it = 用它生成关卡…

## A batch

candidates = 新关卡
    .detail = 单击关卡可舍弃，再次单击可保留。
made-count = 已生成 { $made }/{ $count }
level-number = 第 { $number } 关
batch-waits = 请先添加或丢弃这一批关卡。
ask-drop-batch = 要丢弃这一批吗？
    .detail = 其中的 { $levels } 不会加入关卡包。
some-missing = 部分关卡未能生成：
dropped = 已舍弃
stop = 停止
back = 返回
add-levels = 添加 { $levels }
step-batch = 批量生成

## Shapes

shape = 从图片或文字提取形状
    .detail = 输入一个字符、选择图片，或将图片拖放到窗口中。
shape-text = 文字
shape-picture = 图片
shape-side = 长边格数
shape-threshold = 阈值
shape-even = 格数为偶数
choose-picture = 选择…
ask-shape-picture = 选择图片
    .detail = PNG 或 JPEG。纯色背景上的简单图形效果最好。

## The overview

overview = 总览
sort-by-difficulty = 按难度排序
advice-overview = 双击关卡或单击其数据点可打开，按住 Ctrl 或 Shift 可多选
settings-go-to-all = 以下设置将应用于所有选中的关卡。
mixed = 不一致

## Playing a pack

all-levels = 全部关卡
carry-on = 继续
solved-count = 已过关 { $solved }/{ $count }
begun = 进行中
save-record = 保存记录…
ask-record = 保存本局记录
    .detail = “gridwright replay” 可对照关卡包回放此记录，因此可在反馈缺陷时附上。
