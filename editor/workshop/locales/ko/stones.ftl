## Findings

stones = 돌
stones-summary = 흑 { $black } · 백 { $white }
unfinished-stones = 아직 돌을 놓지 않은 자리가 있습니다: { $cells }
no-free-point = 보드에 빈 자리가 없습니다.
already-won = 이미 끝난 대국입니다. 오목이 완성되어 있습니다: { $cells }
no-liberties = 활로가 없는 돌이 있습니다: { $cells }
    .detail = 이미 잡혔어야 할 돌입니다.
bad-win-in = "N수 승리"는 오목 규칙에서만, 한 수 이상으로 쓸 수 있습니다.
no-win = 연속 4로는 { $moves }수 안에 이길 수 없습니다.
    .detail = 표시된 자리에서 만들 수 있는 4는 모두 막힙니다.
only-longer-win = 가장 짧은 승리는 { $moves }수가 아니라 { $needed }수입니다.
shorter-win = { $moves }수가 아니라 { $needed }수면 이깁니다.
several-first-moves = 이기는 첫 수가 { $count }개입니다: { $cells }
    .detail = 핵심 수가 하나인 문제가 더 좋습니다.
mend-win-in = { $moves }수 승리로 바꾸기
mend-free-play = 자유 대국으로 바꾸기

## Difficulty and generating

shortest-win = 최단 수순
failing-fours = 실패하는 4
no-puzzle = 국면 { $tried }개를 시도한 뒤 포기했습니다. 조건에 맞고 첫 수가 하나인 정확히 { $moves }수 승리는 없었습니다.
ask-puzzle = 어느 난이도의 문제를 생성할까요?
    .detail = 이미 놓인 돌은 그대로 둡니다. 수는 "N수 승리"와 정확히 같고, 이기는 첫 수는 하나입니다.

## Editing

black = 흑
white = 백
mode-alternate = 번갈아
paint-black = 흑돌 칠하기
paint-white = 백돌 칠하기
paint-alternate = 흑백 번갈아 칠하기
rules = 규칙
gomoku = 오목
go = 바둑
to-move = 둘 차례
field-win-in = N수 승리
    .detail = 자유 대국

## Play

pass = 패스
playing-stones = { $side } 차례
    .detail = 두 사람이 한 보드에서 둡니다.
playing-puzzle = { $side } 선승
    .detail = 오목을 만들기 전의 모든 수는 4여야 합니다.
side-wins = { $side } 승리
    .detail = 오목이 완성되었습니다.
drawn = 무승부
    .detail = 보드가 가득 찼습니다.
both-passed = 대국 종료
    .detail = 양쪽 모두 패스했습니다. 집은 직접 세어 주세요.
out-of-moves = 수를 다 썼습니다
    .detail = 실행 취소하거나 다시 시작하세요.
moves-left = 남은 수
captures = { $side } 사석 수
refused-occupied = 이미 돌이 있는 자리입니다.
refused-suicide = 그 자리에 두면 활로가 없습니다.
refused-ko = 패는 바로 되따낼 수 없습니다.
refused-no-four = 그 수는 4를 만들지 않습니다.
refused-no-suggestion = 이 국면에서는 추천할 수가 없습니다.
