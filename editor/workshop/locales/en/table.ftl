## Typed props

type-int = Whole number
type-float = Number
type-text = Text
type-bool = Yes or no
type-choice = Choice
prop-wants-int = It takes whole numbers.
prop-wants-float = It takes numbers, such as 2.5.
prop-wants-text = It takes text.
prop-wants-bool = It takes yes or no.
prop-wants-choice = Its choices are: { $choices }.
prop-wants-list = It takes a list.
prop-wants-items = It takes { $range } items.
prop-wants-range = A value must be { $range }.
prop-wants-length = It takes { $range } characters.
range-exactly = exactly { $count }
range-between = from { $low } to { $high }
range-at-least = at least { $low }
range-at-most = at most { $high }
prop-no-choices = This prop has no choices yet.
prop-limits-crossed = This prop's lower limit is above its upper one.
prop-bad-default = This prop's default does not fit. { $wanted }
prop-missing = The prop { $name } has no value.
    .detail = The pack requires one of every level.
prop-misspelt = The prop { $name } is not declared. Is it meant to be { $meant }?
prop-misfit = The prop { $name } cannot be { $value }.
    .detail = { $wanted }

## Columns and formulas

column-number = No.
column-draft = Draft
column-grade = Grade
column-score = Score
column-target = Target
column-seconds = Seconds
column-rows = Rows
column-columns = Columns
column-pairs = Pairs
column-givens = Givens
column-words = Words
column-read-only = This column is worked out, and cannot be changed.
column-unknown = There is no column { $name }.
column-misspelt = There is no column { $name }. Did you mean { $meant }?
not-of-kind = A { $kind } level has no such setting.
formula-unfinished = The formula is not finished.
formula-too-long = The formula is too long.
formula-stray = The formula cannot be read from “{ $rest }” on. To compare, write ==.
formula-unreadable = The formula cannot be read. One that can is round(seconds * 1.5).
formula-arguments = { $name } has too many or too few arguments.
formula-no-number = { $name } has no number here.
formula-not-finite = The formula gives no number here, as when it divides by 0.

## Curves and names

target-curve = Target curve
step-arrange = arrange
step-rename = rename
want-pattern = Give grades (easy, medium, hard, expert, extreme): one, a ramp such as easy..hard, or several that repeat, such as easy*4,hard.
want-name-pattern = In braces a pattern takes n, n:02, n+60:02, date:2027-02-01, id or title, as in w1-{"{"}n:02{"}"}.
pattern-id-taken = Another level has the id { $id } already. To count on from 60, write {"{"}n+60:02{"}"}.
pattern-id-repeats = Several levels would get the id { $id }. Put {"{"}n{"}"} in the pattern.
comma-unclear = This comma could mean several things. Write 1500 or 1.5 for one number, and 1; 5 for two.
want-some-time = A time limit is at least a second. Leave the cell blank for none.
