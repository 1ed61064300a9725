## Findings

word-summary = { $covered } of { $cells } cells covered · { $answers ->
    [one] 1 answer
   *[other] { $answers } answers
}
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
