## Typed props

type-int = 整数
type-float = 小数
type-text = 文本
type-bool = 是或否
type-choice = 选项
prop-wants-int = 只能是整数。
prop-wants-float = 只能是数字，例如 2.5。
prop-wants-text = 只能是文本。
prop-wants-bool = 只能是“是”或“否”。
prop-wants-choice = 可选项为：{ $choices }。
prop-wants-list = 只能是列表。
prop-wants-items = 项数必须{ $range }。
prop-wants-range = 数值必须{ $range }。
prop-wants-length = 字符数必须{ $range }。
range-exactly = 恰好为 { $count }
range-between = 在 { $low } 到 { $high } 之间
range-at-least = 至少为 { $low }
range-at-most = 至多为 { $high }
prop-no-choices = 这个属性还没有可选项。
prop-limits-crossed = 这个属性的下限高于上限。
prop-bad-default = 这个属性的默认值不符合要求。{ $wanted }
prop-missing = 属性 { $name } 没有值。
    .detail = 关卡包要求每个关卡都填写它。
prop-misspelt = 属性 { $name } 未声明。是否应为 { $meant }？
prop-misfit = 属性 { $name } 不能是 { $value }。
    .detail = { $wanted }

## Columns and formulas

column-number = 序号
column-draft = 草稿
column-grade = 难度等级
column-score = 难度分
column-target = 目标分
column-seconds = 预计秒数
column-rows = 行数
column-columns = 列数
column-pairs = 牌对数
column-givens = 已知数
column-words = 词数
column-read-only = 这一列是计算得出的，不能修改。
column-unknown = 没有名为 { $name } 的列。
column-misspelt = 没有名为 { $name } 的列。是指 { $meant } 吗？
not-of-kind = { $kind }关卡没有这项设置。
formula-unfinished = 公式还不完整。
formula-too-long = 公式太长。
formula-stray = 公式从“{ $rest }”起无法读取。比较请写 ==。
formula-unreadable = 无法读取公式。示例：round(seconds * 1.5)。
formula-arguments = { $name } 的参数个数不对。
formula-no-number = { $name } 在这里没有数值。
formula-not-finite = 公式在这里得不出数值，例如除以了 0。

## Curves and names

target-curve = 目标曲线
step-arrange = 排列
step-rename = 重命名
want-pattern = 请填写难度等级（easy、medium、hard、expert、extreme）：一个等级、渐变（如 easy..hard），或循环的多个等级（如 easy*4,hard）。
want-name-pattern = 花括号中可以写 n、n:02、n+60:02、date:2027-02-01、id 或 title，例如 w1-{"{"}n:02{"}"}。
pattern-id-taken = 已有其他关卡使用 ID { $id }。要从 60 之后接着编号，请写 {"{"}n+60:02{"}"}。
pattern-id-repeats = 多个关卡会得到同一个 ID { $id }。请在格式中加入 {"{"}n{"}"}。
comma-unclear = 这个逗号有歧义。一个数请写成 1500 或 1.5，两个数请写成 1; 5。
want-some-time = 时限至少为 1 秒。不限时请留空。
