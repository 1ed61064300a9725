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
needs-win-in = 自由对弈没有难度。请先设置“几步胜”。
no-legal-position = 随机填充了 { $tried } 次，均不是合法局面。
step-sort = 排序

## Replaying a record

replay-changed = 记录此局之后，谜题已被更改。
replay-cannot-start = 此关卡已无法启动（{ $codes }）。
replay-refused = 第 { $number } 步（共 { $count } 步）不再成立：{ $action } 被拒绝，原因是 { $reason }。
replay-won = 全部 { $count } 步均成立，且已过关。
replay-holds = 全部 { $count } 步均成立，尚未过关。
replay-no-longer-won = 全部 { $count } 步均成立，但已无法过关。
replay-now-won = 全部 { $count } 步均成立，但原先不能过关，现在却能过关。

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
