## Settings. A text field's detail is its placeholder.

switch-filler = Filler letters are allowed
steps = Steps
steps-orthogonal = Orthogonal
steps-diagonal = Diagonal
field-theme = Theme
    .detail = shown to the player
switch-straight = Words run straight
switch-shared = Words may share cells
field-directions = Directions
    .detail = All
runs-right = → Right
runs-down = ↓ Down
runs-down-right = ↘ Down right
runs-up-right = ↗ Up right
runs-left = ← Left
runs-up = ↑ Up
runs-down-left = ↙ Down left
runs-up-left = ↖ Up left
moot-without-straight = This applies only to words that run straight.

## Painting

tool-trace = Trace answer
mode-shape = Shape
mode-letters = Letters
word-summary = { $covered } of { $cells } cells covered · { $answers ->
    [one] 1 answer
   *[other] { $answers } answers
}

## Findings

answer-number = answer { $number }
no-answers = The board has no answers.
    .detail = Trace each word across its letters.
unfinished-letters = { $count ->
    [one] The cell { $cells } has no letter yet.
   *[other] { $count } cells have no letter yet: { $cells }.
}
uncovered-letters = { $count ->
    [one] The letter at { $cells } is in no answer.
   *[other] { $count } letters are in no answer: { $cells }.
}
    .detail = Without filler, the answers must cover the whole board.
no-path = { $word } has no path yet.
no-word = There is no word yet for { $word }.
path-off-board = The path of { $word } leaves the board at { $cell }.
path-on-hole = The path of { $word } runs into the hole at { $cell }.
path-skips = The path of { $word } jumps from { $from } to { $to }.
    .detail = A player can only step to a neighbouring cell.
path-revisits = The path of { $word } uses { $cell } twice.
path-misspells = The path of { $word } spells { $spelt }.
not-spanning = { $word } is marked as spanning, but does not touch two opposite sides.
paths-overlap = { $word } and { $other } share { $cells }.
word-elsewhere = { $word } can also be traced through { $cells }.
    .detail = A player who does that is told "wrong".
second-route = { $word } can be traced over its own cells in another order.
    .detail = The runtime accepts both; a game with its own rules may not.
mend-holes = { $count ->
    [one] Make it a hole
   *[other] Make them holes
}
mend-filler = Allow filler letters
mend-diagonal = Allow diagonal steps
mend-remove-answer = Remove { $word }
mend-use-word = Make the word { $word }
mend-write-word = Write { $word } on the board
mend-reverse = Reverse the path
mend-not-spanning = Remove the mark
repeated-word = { $word } is an answer twice.
steps-cross = Two diagonal steps cross between { $cells }.
    .detail = Crossing ribbons are hard to read.
blocked-word = { $word }, which is on the block list, can be traced.
rude-word = { $word }, which may offend, can be traced.
    .detail = It is on the built-in block list, which a pack can turn off.
blocked-within = { $word }, which may offend, is part of { $answer }.
path-bends = The path of { $word } turns at { $cell }.
    .detail = On this board, words run straight.
mend-turns = Allow turns
mend-shared = Let words share cells
mend-relay = Re-lay this corner
mend-lay-in-gaps = Lay it over the unused letters

## Difficulty

word-length = Letters in a word
turning-steps = Steps that turn
false-starts = False starts for a word
board-letters = Letters on the board
backward-steps = Steps that run backwards
diagonal-steps = Diagonal steps
clued-words = Words with a clue
word-rarity = Rarity of the words

## Laying words

word-balance = { $letters } letters to place · { $cells } free cells
find-paths = Find paths
no-words-to-lay = There are no words to lay.
    .detail = Add some as answers, or take them from a word list.
letters-too-many = { $count ->
    [one] 1 letter
   *[other] { $count } letters
} too many: the words have { $letters } letters, but there are { $cells } cells for them.
letters-too-few = { $count ->
    [one] 1 letter
   *[other] { $count } letters
} too few: the words have { $letters } letters, but there are { $cells } cells for them.
    .detail = Spare cells can take filler letters, if those are allowed.
too-long-for-line = { $word } is too long: no straight line in the allowed directions has more than { $cells } cells.
no-word-for-path = No word fits the path from { $cell }, whose length is { $count }.
    .detail = Enter a word of that length, or take words from a list.
not-a-word = { $word } cannot be an answer: it has more than 64 letters, or a point, star or bar in it.
too-short-to-span = { $word } is too short to span the board.
word-within-word = { $inner } can always be traced within { $outer }, forwards or backwards.
island-size = No choice of the words has the { $count } letters that the island at { $cells } needs.
chessboard = Coloured like a chessboard, the shape has { $surplus } more cells of one colour.
    .detail = Without diagonal steps only words of odd length make up for one each, and there are { $odd }.
word-not-on-board = { $word } cannot be traced anywhere on the free letters.
word-has-no-room = Each word is on the board, but not all at once.
    .detail = Wherever the others go, there is no room for { $word }.
no-layout = The search gave up after { $tries } layouts.
    .detail = In each, a word did not fit or could be traced elsewhere. Longer or less alike words help.
no-layout-of-grade = No { $grade } board was found in { $tries } layouts; the nearest scored { $nearest }.
list-cannot-fill = The list's { $count } words, of the lengths { $lengths }, do not add up to the { $cells } free cells.

## Word lists

list-passed-over = Entries that are no words were passed over: { $entries }
list-changed = Some entries were changed to make them words: { $entries }.
list-is-turkish = The words have ı or İ, so they got Turkish capitals: i became İ. The pack's language decides otherwise.
list-point-unclear = The point in a frequency such as { $number } is not read as marking thousands. If it does, take the points out.
no-direction = None of the directions can be used: they are all diagonal, but the steps are not.
list-has-no-frequencies = The word list gives no frequencies, so it cannot be cut off by them.
list-cut-to-nothing = No word of the list is that frequent. Its highest frequency is { $highest }.
want-language = “{ $tag }” is no language tag, such as en, de or tr.
