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
gravities = 교대 중력
settle = 이동 범위
settle-board = 보드 전체
settle-line = 없앤 패의 줄
settle-step = 한 칸만
field-counts = 종류별 개수
    .detail = 균등 또는 14, 12, 2
moot-with-counts = 효과 없음: 종류별 개수가 우선합니다.
moot-but-checked = 배치할 슬롯은 없지만 개수는 고정된 패와 맞아야 합니다.
moot-without-gravity = 효과 없음: 보드에 중력이 없습니다.
moot-without-lanes = 효과 없음: 이 보드에서는 아무것도 미끄러질 수 없습니다.

## Painting

paint-walls = 벽 그리기
paint-tiles = 고정 패 그리기
mode-slots = 슬롯
mode-walls = 벽
mode-tiles = 고정 패
paint-ice = 얼음 그리기
paint-rocks = 바위 그리기
paint-voids = 공백 그리기
paint-slopes = 경사 그리기
mode-ice = 얼음
mode-rocks = 바위
mode-voids = 공백
mode-slopes = 경사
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
hard-to-deal = 런타임의 배치가 시드 { $count }개 중 { $failed }개에서 실패합니다.
    .detail = 그런 게임은 느리게 시작하고 내보낸 배치를 받으므로 같은 보드가 되풀이됩니다. 고정한 패를 줄이거나 모두 고정하거나, --deals 옵션으로 내보내세요.
too-few-pictures = 패 그림에 다음 종류의 그림이 없습니다: { $kinds }.
    .detail = 그림은 { $pictures }개입니다. 나머지 종류는 여기서는 기본 도형으로 그려지지만 게임에는 그릴 그림이 없을 수 있습니다.
layer-size = `{ $name }` 레이어의 크기가 보드({ $rows } × { $cols })와 다릅니다.
mend-fit-layers = 레이어를 보드 크기에 맞추기
misplaced-ice = 벽이나 공백 위에 얼음이 있습니다: { $cells }.
    .detail = 얼음은 패, 바위, 빈칸 위에만 놓입니다.
two-gravities = 중력이 두 가지 이상의 방식으로 지정되었습니다.
    .detail = 단일 중력, 교대 중력, 경사 중 하나만 쓸 수 있습니다.
mend-keep-only = 이것만 남기기: { $way }
counts-too-many = { $limit }종보다 많은 종류에 개수가 지정되었습니다.
count-is-odd = { $tile } 패의 개수가 홀수입니다.
    .detail = 패는 짝으로 없어집니다.
counts-total = 종류별 개수의 합은 { $total }인데 보드의 패는 { $tiles }개입니다.
count-below-pins = 고정한 { $tile } 패가 지정한 개수보다 많습니다.
    .detail = 개수에는 고정 패도 포함됩니다.
mend-counts = 종류별 개수를 { $counts }(으)로 설정
mend-no-counts = 종류별 개수 지우기
ice-never-thaws = 패 { $count }개의 얼음이 끝내 녹지 않습니다: { $cells }.
    .detail = 얼음은 옆의 패를 없앨 때마다 한 번 깨지는데, 그 자리에 올 수 있는 패가 모자랍니다.
ice-in-the-way = 어떤 순서로 없애도 얼음이 제때 녹지 않아 패 { $count }개가 남습니다. 처음 위치: { $cells }.
    .detail = 얼음이 없으면 보드를 비울 수 있습니다.
buried-tile = 패 { $count }개가 바위에 묻혀 있습니다: { $cells }.
    .detail = 바위가 비키지 않으므로 짝으로 가는 길이 없습니다.
rocks-in-the-way = 어떤 순서로 없애도 바위에 묻히는 패가 생겨 { $count }개가 남습니다. 처음 위치: { $cells }.
    .detail = 바위가 없으면 보드를 비울 수 있습니다.
gave-up-on-ice = { $steps }단계까지 탐색했지만 얼음을 모두 녹일 방법을 찾지 못했습니다.
    .detail = 얼음이 없으면 금방 모두 없앨 수 있습니다. 탐색량을 늘리면 판정될 수도 있습니다.
gave-up-on-rocks = { $steps }단계까지 탐색했지만 바위를 피할 방법을 찾지 못했습니다.
    .detail = 바위가 없으면 금방 모두 없앨 수 있습니다. 탐색량을 늘리면 판정될 수도 있습니다.
mend-remove-ice = { $cells }의 얼음 제거
mend-thin-ice = { $cells }의 얼음을 { $hits }겹으로 줄이기
mend-remove-rock = { $cell }의 바위 제거
mark-moves = { $cells }의 “{ $name }” 패는 빨라야 { $moves }수째에 없앨 수 있습니다.
mark-moves-dealt = { $cells }의 “{ $name }” 패는 빨라야 { $moves }수째에 없앨 수 있습니다.
    .detail = 배치에 따라 더 오래 걸립니다.
mark-moves-beyond = { $cells }의 “{ $name }” 패는 { $moves }수 안에는 없앨 수 없습니다.
    .detail = 그 뒤는 탐색하지 않았습니다.

## Difficulty

careless-clears = 무작위 플레이 클리어율
games-lost = 막혀서 진 게임
opening-moves = 시작 시 가능한 수
average-moves = 평균 가능한 수
two-turn-links = 두 번 꺾는 연결
random-deals-clear = 무작위 배치 중 풀이 가능
random-deals-undecided = 무작위 배치 중 미판정

## Generating

no-deal-of-grade = { $tries }번 시도했지만 { $grade } 난이도의 배치를 찾지 못했습니다. 가장 가까운 점수는 { $nearest }입니다.
    .detail = 패와 종류가 적을수록 쉬워집니다. 종류, 벽, 얼음, 바위가 많거나 바깥 경로를 막으면 어려워집니다.
pins-above-cap = 고정 패를 포함하면 { $count }종류 이상이 필요하지만, 상한은 { $cap }종류입니다.
    .detail = 일부 패의 고정을 풀거나 더 많은 종류를 허용하세요.
counts-above-cap = 종류별 개수에 { $count }종류가 있지만, 상한은 { $cap }종류입니다.
    .detail = 개수 목록을 줄이거나 더 많은 종류를 허용하세요.
no-kinds-of-grade = 종류 수를 어떻게 정해도 이 보드는 { $grade } 등급이 되지 않습니다. 가장 가까운 점수는 { $nearest }입니다.
    .detail = 보드가 작을수록 쉽습니다. 큰 보드, 장애물, 적은 섞기 횟수는 더 어렵게 만듭니다.
no-easier-deal = 더 쉬운 배치를 찾지 못했습니다.
    .detail = 장애물을 줄이거나 테두리를 허용하면 쉬워집니다.
no-harder-deal = 더 어려운 배치를 찾지 못했습니다.
    .detail = 얼음, 바위, 벽을 넣거나 테두리를 막으면 어려워집니다.
nothing-scattered = 풀 수 있고 대칭인 상태로는 아무것도 추가할 수 없었습니다.
    .detail = 바위는 짝으로 놓이며, 대칭에는 한 번에 두 칸이나 네 칸이 필요합니다.

## Exports

cannot-flip = 중력이 홀수 개의 행을 둘로 나누므로, 상하를 뒤집으면 다른 퍼즐이 됩니다.
