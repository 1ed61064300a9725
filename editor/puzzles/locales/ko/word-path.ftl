## Settings. A text field's detail is its placeholder.

switch-filler = 더미 글자 허용
steps = 연결 방향
steps-orthogonal = 상하좌우
steps-diagonal = 대각선 포함
field-theme = 주제
    .detail = 플레이어에게 표시
switch-straight = 단어가 직선으로 놓임
switch-shared = 단어끼리 칸 공유 허용
field-directions = 방향
    .detail = 모두
runs-right = → 오른쪽
runs-down = ↓ 아래
runs-down-right = ↘ 오른쪽 아래
runs-up-right = ↗ 오른쪽 위
runs-left = ← 왼쪽
runs-up = ↑ 위
runs-down-left = ↙ 왼쪽 아래
runs-up-left = ↖ 왼쪽 위
moot-without-straight = 직선으로 놓이는 단어에만 적용됩니다.

## Painting

tool-trace = 정답 잇기
mode-shape = 모양
mode-letters = 글자
word-summary = { $cells }칸 중 { $covered }칸 사용 · 정답 { $answers }개

## Findings

answer-number = 정답 { $number }
no-answers = 보드에 정답이 없습니다.
    .detail = 글자를 따라 각 단어를 이으세요.
unfinished-letters = { $count }칸에 아직 글자가 없습니다: { $cells }.
uncovered-letters = 글자 { $count }개가 어느 정답에도 속하지 않습니다: { $cells }.
    .detail = 더미 글자를 허용하지 않으면 정답이 보드 전체를 덮어야 합니다.
no-path = ‘{ $word }’의 경로가 아직 없습니다.
no-word = ‘{ $word }’의 단어가 아직 없습니다.
path-off-board = ‘{ $word }’의 경로가 { $cell }에서 보드를 벗어납니다.
path-on-hole = ‘{ $word }’의 경로가 { $cell }의 구멍을 지납니다.
path-skips = ‘{ $word }’의 경로가 { $from }에서 { $to } 칸으로 건너뜁니다.
    .detail = 플레이어는 이웃한 칸으로만 이을 수 있습니다.
path-revisits = ‘{ $word }’의 경로가 { $cell } 칸을 두 번 지납니다.
path-misspells = ‘{ $word }’의 경로를 따라 읽으면 ‘{ $spelt }’입니다.
not-spanning = ‘{ $word }’에 두 변 연결 표시가 있지만, 경로가 마주 보는 두 변에 닿지 않습니다.
paths-overlap = ‘{ $word }’, ‘{ $other }’의 경로가 { $cells }에서 겹칩니다.
word-elsewhere = ‘{ $word }’ 단어는 { $cells } 칸을 따라서도 이을 수 있습니다.
    .detail = 그렇게 이은 플레이어는 오답 처리됩니다.
second-route = ‘{ $word }’ 단어는 같은 칸들을 다른 순서로도 이을 수 있습니다.
    .detail = 런타임은 둘 다 인정하지만, 자체 규칙을 쓰는 게임에서는 다를 수 있습니다.
mend-holes = 이 { $count }칸을 구멍으로 변경
mend-filler = 더미 글자 허용
mend-diagonal = 대각선 연결 허용
mend-remove-answer = ‘{ $word }’ 제거
mend-use-word = 단어를 ‘{ $word }’ 표기로 변경
mend-write-word = 보드에 ‘{ $word }’ 쓰기
mend-reverse = 경로 방향 뒤집기
mend-not-spanning = 표시 해제
repeated-word = 정답이 중복됩니다: { $word }
steps-cross = 대각선 경로 두 개가 교차합니다: { $cells }
    .detail = 교차하는 띠는 알아보기 어렵습니다.
blocked-word = 차단 목록의 단어를 이을 수 있습니다: { $word }
rude-word = 불쾌감을 줄 수 있는 { $word }을(를) 이을 수 있습니다.
    .detail = 기본 차단 목록에 있는 단어이며, 팩에서 이 목록을 끌 수 있습니다.
blocked-within = 불쾌감을 줄 수 있는 { $word }이(가) { $answer } 안에 들어 있습니다.
path-bends = { $word }의 경로가 { $cell }에서 꺾입니다.
    .detail = 이 판에서는 단어가 직선으로 놓여야 합니다.
mend-turns = 꺾임 허용
mend-shared = 칸 공유 허용
mend-relay = 이 부분 다시 배치
mend-lay-in-gaps = 쓰이지 않는 글자 자리에 배치

## Difficulty

word-length = 평균 글자 수
turning-steps = 꺾이는 걸음
false-starts = 단어당 헛출발
board-letters = 판의 글자 수
backward-steps = 거꾸로 가는 걸음
diagonal-steps = 대각선 걸음
clued-words = 단서가 있는 단어
word-rarity = 단어의 희귀도

## Laying words

word-balance = 배치할 글자 { $letters } · 빈 칸 { $cells }
find-paths = 경로 찾기
no-words-to-lay = 배치할 단어가 없습니다.
    .detail = 정답을 추가하거나 단어 목록에서 가져오세요.
letters-too-many = { $count }글자가 많습니다. 단어는 모두 { $letters }글자인데 칸은 { $cells }개입니다.
letters-too-few = { $count }글자가 모자랍니다. 단어는 모두 { $letters }글자인데 칸은 { $cells }개입니다.
    .detail = 채움 글자를 허용하면 남는 칸을 채울 수 있습니다.
too-long-for-line = { $word }이(가) 너무 깁니다. 허용된 방향의 직선은 최대 { $cells }칸입니다.
no-word-for-path = { $cell }에서 시작하는 { $count }칸짜리 경로에 맞는 단어가 없습니다.
    .detail = 그 길이의 단어를 입력하거나 목록에서 단어를 가져오세요.
not-a-word = 정답이 될 수 없습니다: { $word }. 64글자를 넘거나 점, 별표, 세로줄이 들어 있습니다.
too-short-to-span = 보드를 가로지르기에는 너무 짧습니다: { $word }
word-within-word = { $outer } 안에서 항상 정방향이나 역방향으로 이어지는 단어가 있습니다: { $inner }
island-size = { $cells } 위치의 섬에 필요한 { $count }글자를 어떤 단어 조합으로도 맞출 수 없습니다.
chessboard = 체스판처럼 칠하면 한 색이 { $surplus }칸 더 많습니다.
    .detail = 대각선 이동이 없으면 홀수 길이 단어만 한 칸씩 메울 수 있는데, 그런 단어는 { $odd }개입니다.
word-not-on-board = 남은 글자에서는 어디에서도 이을 수 없습니다: { $word }
word-has-no-room = 단어는 모두 보드에 있지만 한꺼번에 놓을 수는 없습니다.
    .detail = 다른 단어를 어디에 놓아도 자리가 없는 단어: { $word }
no-layout = 배치 { $tries }가지를 시도한 뒤 포기했습니다.
    .detail = 매번 들어가지 않거나 다른 곳에서도 이어지는 단어가 있었습니다. 더 길거나 서로 덜 비슷한 단어를 써 보세요.
no-layout-of-grade = 배치 { $tries }가지 중 { $grade } 난이도의 보드는 없었습니다. 가장 가까운 점수: { $nearest }
list-cannot-fill = 목록의 단어 { $count }개(길이 { $lengths })로는 빈 칸 { $cells }개를 채울 수 없습니다.

## Word lists

list-passed-over = 단어가 아닌 항목은 건너뛰었습니다: { $entries }
list-changed = 일부 항목을 단어로 쓰기 위해 바꿨습니다: { $entries }.
list-is-turkish = 단어에 ı 또는 İ가 있어 튀르키예어 대문자(i → İ)를 썼습니다. 원하지 않으면 팩의 언어를 지정하세요.
list-point-unclear = { $number } 같은 빈도의 점은 천 단위 구분으로 읽지 않습니다. 천 단위 구분이라면 점을 지우세요.
no-direction = 쓸 수 있는 방향이 없습니다. 방향은 모두 대각선인데 걸음은 대각선이 아닙니다.
list-has-no-frequencies = 단어 목록에 빈도가 없어 빈도로 자를 수 없습니다.
list-cut-to-nothing = 그만큼 흔한 단어가 목록에 없습니다. 가장 높은 빈도는 { $highest }입니다.
want-language = “{ $tag }”은(는) en, de, tr 같은 언어 태그가 아닙니다.
