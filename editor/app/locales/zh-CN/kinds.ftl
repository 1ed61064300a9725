## Generating

ask-deal = 固定哪种难度的牌局？
    .detail = 每张随机牌都会确定牌种，且棋盘已证明可以全部消除。
ask-puzzle = 生成哪个难度的题目？
    .detail = 已有的棋子会保留。题目的步数恰好等于“几步胜”，且只有一个取胜首步。
ask-sudoku = 生成哪种难度的数独？
    .detail = 已有的已知数和线索保持不变。新的已知数放在绘制的布局上；没有布局时按工具栏所选的对称方式放置。若还要生成笼子或区域，请先在设置中勾选。
field-givens = 已知数
    .detail = 如 28..32
field-needs = 必须用到
any-technique = 不限技巧
tool-cages = 绘制笼子
tool-thermometers = 绘制温度计
tool-dots = 绘制黑白点
tool-parity = 标记奇偶格
overlap = 允许新笼子与其他笼子重叠
overlap-short = 重叠
no-cage-chosen = 拖过格子画出笼子，再输入它的和。
advice-cages = 拖出笼子并输入和；从笼内拖动可扩大；右键移出格子
advice-thermometers = 从圆球处拖动，或从末端接着拖；右键移除
advice-dots = 单击格线放白点，再点变黑点，再点移除
advice-parity = 单击格子标为奇数，再点为偶数，再点取消
step-sum = 输入和值
hardest-step = 最难一步
copy-sudokupad-link = 复制 SudokuPad 链接
copy-f-puzzles-link = 复制 f-puzzles 链接
link-copied = 链接已复制到剪贴板。
no-link = 此关无法生成链接：{ $why }。
candidates-undecided = 搜索真实候选数未能完成。增加已知数或线索会更容易。
candidates-of = 共有 { $count } 个解。每个小数字都出现在某个解中。
candidates-of-many = 至少有 { $count } 个解。每个小数字都出现在某个解中。
teach = 讲解
teach-why = 为什么？
teach-write = 填入数字
teach-strike = 排除它们
heading-rules = 规则
minimise = 精简
step-minimise = 精简
unpin = 取消固定
redeal = 重新排列
easier = 降低难度
harder = 提高难度
step-unpin = 取消固定
step-redeal = 重新排列
scatter = 随机散布…
step-scatter = 随机散布
ask-scatter = 要散布多少格？
    .detail = 冰覆盖在牌上，石头则取代牌。所选的每个连连看关卡分别散布，且始终可解。
scatter-ice = 添加冰
scatter-rocks = 添加石头
want-cell-count = 请输入格数，至少为 1。
nothing-to-generate = 棋盘已经是一道完整的题目
    .detail = 生成时会保留棋盘上的现有内容。如需换一道题，请先全选并删除。
scattered-fewer = 已添加 { $added } 格（要求 { $wanted } 格）。再多会破坏对称，或无法证明可解。
void-outside = 将形状外围设为镂空
step-void-outside = 外围镂空
add-to-list = 添加…

## Lenses

lens-deal = 预览牌局
lens-stuck = 易卡关处
roll = 换一局
pin = 固定
step-pin = 固定牌局
deal-of-seed = 游戏用种子 { $seed } 发出的牌局
move-of = 第 { $number } 步，共 { $count } 步
stuck-legend = 牌越红，随意消除的玩家越容易剩下它：最多出现在 { $percent }% 的对局中。
never-stuck = 随意消除的玩家均未陷入死局。
lens-candidates = 候选数
lens-answer = 答案
lens-spare = 多余已知数
true-candidates = 每个小数字都在某个解中出现在该格。
no-candidates = 没有候选数：盘面有错误或无解。
spare-count = { $count ->
    [0] 每个已知数都不可缺少。
   *[other] 标出的 { $count } 个已知数中，可去掉任意一个。
}
solving-step = { $number }/{ $count } · { $technique }（{ $score }）。{ $sentence }

## Play

playing-stones = 轮到{ $side }方
    .detail = 两人在同一棋盘上对弈。
playing-puzzle = { $side }先，连续冲四胜
    .detail = 连五之前的每一步都必须冲四，即再下一子就能连五。不能走活三。
side-wins = { $side }方获胜
    .detail = 五子连珠。
your-move = 轮到你了
    .detail = 你执{ $side }。
you-win = 你赢了
    .detail = 五子连珠。
opponent-wins = 对手获胜
    .detail = 请撤销或重新开始。
opponent = 对手
no-opponent = 另一位玩家
weak-opponent = 弱
medium-opponent = 中
strong-opponent = 强
you-play = 你执
rule-exact-five = 恰好五子相连才算胜，六子或更多不算。
rule-renju = 黑方须恰好连五，且不得下长连、四四或三三，禁手点以红叉标出。白方连五或更多即胜。
drawn = 和棋
    .detail = 棋盘已满。
both-passed = 对局结束
    .detail = 双方都已停一手。请自行数子。
out-of-moves = 步数用完
    .detail = 请撤销或重新开始。
no-four-left = 已经无法冲四
    .detail = 请撤销或重新开始。
block-is-forbidden = 黑方不能在 { $cell } 防守
    .detail = 该点是禁手，所以黑方下在了别处。请连成五子。
moves-left = 剩余步数
captures = { $side }方提子
notes = 笔记
finish = 提交
disguise = 等价变换
not-finished = 尚未解出。空格：{ $blanks }。冲突格：{ $conflicts }。
hint-clue = 线索：{ $clue }
hint-first-cell = 有个词从标记的格子开始。
hint-cells = 标记的格子组成一个词。

## Laying words

lay-words = 排入词语
from-list = 从词表选词…
ask-word-list = 用词表填满棋盘
    .detail = 每行一个词，或用逗号分隔。已锁定的答案保留，其余将被替换。
step-lay = 排入词语

## The list of answers

locked = 已锁定

## Art and marks

choose-art = 选择牌面图片…
ask-art = 选择牌面图片
    .detail = 进入图片文件夹后点“使用”，或点选一张图集。名为 wall、rock、ice、ground 的文件分别用作墙、石头、冰和地面。
use-art = 使用
field-marks = 标记
    .detail = bomb = #e2553d
paint-marks = 绘制标记
new-mark = 新建标记…
rename-mark = 重命名或删除标记…
ask-rename-mark = 重命名标记“{ $name }”
    .detail = 这会作为一步操作修改关卡包中的所有关卡。
mark-rename = 全部重命名
mark-remove = 全部删除
ask-mark = 为新标记命名
    .detail = 标记（如 bomb）是游戏自己放在格子上的数据。游戏按此名称读取，判定不会考虑它。
mark-in-colour = 以此颜色添加
mark-with-picture = 以图片添加…
want-mark-name = 请输入不含逗号、分号和 = 的名称。
want-marks = 每个标记只写一次，例如：bomb = #e2553d, rocket = art/rocket.png
marks-not-typable = 某个标记的名称或图片含有逗号、分号或 =，因此只能在文件中修改标记。
too-many-marks = 一个关卡包最多有 { $limit } 个标记。
