## Findings

link-summary = 패 { $tiles }개 · 고정 { $pinned }개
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
