## Settings. A text field's detail is its placeholder.

black = 흑
white = 백
rules = 규칙
gomoku = 오목
exact-five = 정확히 5목
renju = 렌주
go = 바둑
to-move = 둘 차례
field-win-in = N수 승리
    .detail = 자유 대국

## Painting

stones = 돌
stones-summary = 흑 { $black } · 백 { $white }
mode-alternate = 번갈아
paint-black = 흑돌 칠하기
paint-white = 백돌 칠하기
paint-alternate = 흑백 번갈아 칠하기

## Findings

unfinished-stones = 아직 돌을 놓지 않은 자리가 있습니다: { $cells }
no-free-point = 보드에 빈 자리가 없습니다.
already-won = 이미 끝난 대국입니다. 오목이 완성되어 있습니다: { $cells }
no-liberties = 활로가 없는 돌이 있습니다: { $cells }
    .detail = 이미 잡혔어야 할 돌입니다.
bad-win-in = "N수 승리"는 오목·렌주 규칙에서만, 한 수 이상으로 쓸 수 있습니다.
no-win = 연속 4로는 { $moves }수 안에 이길 수 없습니다.
    .detail = 표시된 자리에서 만들 수 있는 4는 모두 막힙니다.
no-four-to-begin = 4를 만드는 수가 없어 연속 4를 시작할 수 없습니다.
    .detail = 4는 한 수만 더 두면 오목이 되는 모양입니다. 3과 렌주의 금수 자리는 해당하지 않습니다.
only-longer-win = 가장 짧은 승리는 { $moves }수가 아니라 { $needed }수입니다.
shorter-win = { $moves }수가 아니라 { $needed }수면 이깁니다.
several-first-moves = 이기는 첫 수가 { $count }개입니다: { $cells }
    .detail = 핵심 수가 하나인 문제가 더 좋습니다.
uneven-for-black = 흑 { $black }개, 백 { $white }개로 흑이 둘 차례인 대국은 없습니다.
    .detail = 흑이 먼저 두므로 흑 차례에는 양쪽 돌의 수가 같습니다.
uneven-for-white = 흑 { $black }개, 백 { $white }개로 백이 둘 차례인 대국은 없습니다.
    .detail = 흑이 먼저 두므로 백 차례에는 흑돌이 하나 더 많습니다.
win-by-threes = 4가 아닌 { $cell }로도 { $moves }수면 이깁니다: { $line }
    .detail = 게임은 이 수를 거부하므로, 이 수를 찾은 플레이어는 억울할 것입니다. 보드에는 가장 오래 버티는 수비가 표시됩니다.
mend-swap-colours = 흑백 바꾸기
mend-win-in = { $moves }수 승리로 바꾸기
mend-free-play = 자유 대국으로 바꾸기

## Difficulty

shortest-win = 최단 수순
failing-fours = 실패하는 4

## Generating

needs-win-in = 자유 대국에는 난이도가 없습니다. 먼저 "N수 승리"를 설정하세요.
no-legal-position = 무작위로 { $tried }번 채웠지만 규칙에 맞는 국면이 없었습니다.
no-puzzle = 국면 { $tried }개를 시도한 뒤 포기했습니다. 조건에 맞고 첫 수가 하나인 정확히 { $moves }수 승리는 없었습니다.
no-puzzle-of-grade = 국면 { $tried }개를 시도한 뒤 포기했습니다. 난이도가 { $grade }인 { $moves }수 승리는 없었습니다. 수가 길수록 어려우니 승리 수를 바꿔 보세요.
win-is-too-long = { $moves }수 승리의 난이도는 적어도 { $grade }입니다. 더 쉬운 문제를 만들려면 승리 수를 줄이세요.
