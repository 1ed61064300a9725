## Settings. A text field's detail is its placeholder.

field-kinds = 패 종류
    .detail = 8
field-shuffles = 섞기 횟수
    .detail = 무제한
switch-border = 보드 바깥을 도는 경로 허용
gravity = 중력
gravity-off = 없음
gravity-down = 아래
gravity-up = 위
gravity-left = 왼쪽
gravity-right = 오른쪽
gravity-apart-horizontal = 좌우로 벌리기
gravity-apart-vertical = 상하로 벌리기
gravity-together-horizontal = 좌우에서 모으기
gravity-together-vertical = 상하에서 모으기

## Painting

paint-walls = 벽 그리기
paint-tiles = 고정 패 그리기
mode-slots = 슬롯
mode-walls = 벽
mode-tiles = 고정 패
link-summary = 패 { $tiles }개 · 고정 { $pinned }개

## Findings

no-tiles = 보드에 패가 없습니다.
    .detail = 시작할 때 패가 배치되는 슬롯을 그리거나 고정 패를 놓으세요.
kinds-out-of-range = 패 { $kinds }종으로는 슬롯을 채울 수 없습니다.
    .detail = 패 종류는 1종 이상 62종 이하여야 합니다.
odd-tile-count = 보드의 패가 홀수입니다: { $count }개.
    .detail = 패는 짝으로 없어지므로 항상 하나가 남습니다.
no-partner = 패 { $count }종에서 짝 없는 패가 하나씩 남습니다: { $kinds }.
    .detail = { $slots ->
        [0] 고정 패는 종류마다 짝수 개이거나, 짝을 채울 슬롯이 있어야 합니다.
       *[other] 보드의 슬롯({ $slots }개)이 부족해 짝을 모두 채울 수 없습니다.
    }
unreachable-tile = { $cells }의 패 { $count }개는 어떤 경로로도 짝과 이을 수 없습니다.
    .detail = 다른 패를 모두 없애도 벽이 가로막습니다.
sealed-room = 벽에 갇힌 패 { $count }개를 모두 짝지을 수는 없습니다: { $cells }.
    .detail = 보드의 나머지 부분으로 통하는 경로가 없습니다.
no-opening-move = 시작할 때 없앨 수 있는 패가 없습니다.
    .detail = 두 번 이하로 꺾어 이을 수 있는 같은 패가 한 쌍도 없습니다.
blocked-pairs = 패 { $count }개가 가로막혀 짝에 닿을 수 없습니다: { $cells }.
    .detail = 저마다 다른 패가 먼저 없어져야 합니다.
dead-end = 어떤 순서로 없애도 막힙니다. 탐색이 가장 멀리 간 경우에도 { $moves }수 뒤에 패 { $count }개가 남습니다.
    .detail = 남는 패의 처음 위치: { $cells }.
too-many-kinds = 패 종류({ $kinds }종)가 짝의 수({ $pairs }쌍)보다 많습니다.
    .detail = 배치할 때마다 일부 종류가 빠집니다.
mend-kinds = 패 종류를 { $kinds }종으로 설정
mend-add-tile = { $cells }에 패 추가
mend-repaint = { $cells } 칸을 { $tile } 패로 변경
mend-swap = { $first }, { $second } 맞바꾸기
mend-remove-wall = { $cells }의 벽 제거
time-too-short = { $seconds }초는 { $pairs }쌍을 없애기에 너무 짧습니다.
    .detail = 빠른 플레이어도 한 쌍에 1초쯤 걸립니다.
mend-time-limit = 제한 시간을 { $seconds }초로 설정
hard-to-deal = 런타임의 배치가 시드 { $count }개 중 { $failed }개에서 실패합니다.
    .detail = 그런 게임은 느리게 시작하고 내보낸 배치를 받으므로 같은 보드가 되풀이됩니다. 고정한 패를 줄이거나 모두 고정하거나, --deals 옵션으로 내보내세요.

## Difficulty

careless-clears = 무작위 플레이 클리어율
opening-moves = 시작 시 가능한 수
average-moves = 평균 가능한 수
two-turn-links = 두 번 꺾는 연결
random-deals-clear = 무작위 배치 중 풀이 가능
random-deals-undecided = 무작위 배치 중 미판정

## Generating

no-deal-of-grade = { $tries }번 시도했지만 { $grade } 난이도의 배치를 찾지 못했습니다. 가장 가까운 점수는 { $nearest }입니다.
    .detail = 패 종류와 벽을 늘리고 바깥 경로를 막으면 더 어려워집니다.

## Exports

cannot-flip = 중력이 홀수 개의 행을 둘로 나누므로, 상하를 뒤집으면 다른 퍼즐이 됩니다.
