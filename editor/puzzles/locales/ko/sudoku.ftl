## Settings. A text field's detail is its placeholder.

switch-diagonals = 대각선에도 숫자 중복 금지

## Painting

paint-regions = 영역 그리기
mode-givens = 고정 숫자
mode-pattern = 패턴
mode-regions = 영역
sudoku-summary = 고정 숫자: { $givens } · 빈칸: { $blanks }

## Findings

bad-size = 스도쿠는 { $rows } × { $cols } 크기로 만들 수 없습니다.
    .detail = 한 변은 4, 6, 8, 9, 12, 16칸 중 하나여야 하며, 영역을 직접 그리면 4칸부터 16칸까지 모두 가능합니다.
regions-mismatch = 영역 배치의 크기가 보드와 다릅니다.
no-region = 어느 영역에도 속하지 않는 칸이 있습니다: { $cells }.
region-size = { $region } 영역은 { $side }칸이어야 하는데 { $count }칸입니다.
split-region = { $region } 영역이 { $count }조각으로 나뉘어 있습니다.
    .detail = 플레이어가 { $cells } 칸도 같은 영역임을 모를 수 있습니다.
unfinished-givens = { $count }칸에 아직 고정 숫자가 없습니다: { $cells }.
digit-too-large = 이 보드의 숫자는 { $side }까지인데 { $cells }에 더 큰 숫자가 있습니다.
clashing-givens = { $unit }에서 { $digit } 숫자가 중복됩니다: { $cells }.
unit-row = 같은 행
unit-column = 같은 열
unit-box = 같은 박스
unit-region = 같은 영역
unit-diagonal = 같은 대각선
no-solution = { $count ->
    [0] 이 영역 배치를 만족하는 해가 전혀 없습니다.
   *[other] 다음 고정 숫자 { $count }개는 함께 성립할 수 없습니다: { $cells }.
}
    .detail = 아직 중복된 숫자는 없지만 보드를 완성할 수 없습니다.
several-solutions = 해가 { $solutions }개입니다. 서로 { $count }칸이 다릅니다: { $cells }.
    .detail = 다른 해를 찾은 플레이어는 오답 처리됩니다.
mend-use-boxes = 표준 박스 사용
mend-add-givens = 고정 숫자 { $count }개 추가
many-solutions = 해가 { $solutions }개 이상입니다. 서로 { $count }칸 이상 다릅니다: { $cells }.
    .detail = 다른 해를 찾은 플레이어는 오답 처리됩니다.

## Generating

givens-have-no-solution = 기존 고정 숫자로는 해가 없습니다.
too-few-givens = 이 크기의 스도쿠는 고정 숫자 { $count }개로 유일해를 가질 수 없습니다. 최소 { $least }개가 필요합니다.
empty-rows = { $first }행과 { $second }행이 모두 비어 있고 같은 밴드에 있어 언제나 맞바꿀 수 있습니다.
empty-columns = { $first }열과 { $second }열이 모두 비어 있고 같은 스택에 있어 언제나 맞바꿀 수 있습니다.
too-small-for-grade = { $grade } 난이도의 표준 4 × 4 스도쿠는 없습니다. 모두 히든 싱글만으로 풀립니다.
no-unique-sudoku = 고정 숫자 조합 { $tried }개를 시도한 뒤 중단했습니다. 유일해를 가진 조합이 없었습니다.
    .detail = 고정 숫자를 늘리거나 더 고르게 배치하면 가능성이 높아집니다.
no-sudoku-of-grade = 고정 숫자 조합 { $tried }개를 시도한 뒤 중단했습니다. 유일해를 가진 조합은 있었지만 { $grade } 난이도는 없었습니다.

## Techniques. Each detail explains one step.

hardest-technique = 최고 난도 기법
solving-steps = 단계 수
last-cell = 풀 하우스
    .detail = { $cell } 칸은 { $unit }의 마지막 빈칸이고, 빠진 숫자는 { $digit }뿐입니다.
hidden-single = 히든 싱글
    .detail = { $unit }에서 { $digit } 숫자가 들어갈 칸은 { $cell }뿐입니다.
naked-single = 네이키드 싱글
    .detail = { $cell }에는 { $digit } 외의 숫자가 들어갈 수 없습니다.
direct-pointing = 다이렉트 포인팅
    .detail = 한 박스에서 { $digits } 숫자의 자리는 { $cells }뿐이고 모두 한 줄에 있습니다. 그러면 다른 박스에서 { $digit } 숫자의 자리는 { $cell }뿐입니다.
direct-claiming = 다이렉트 클레이밍
    .detail = 한 줄에서 { $digits } 숫자의 자리는 { $cells }뿐이고 모두 한 박스에 있습니다. 그러면 다른 줄에서 { $digit } 숫자의 자리는 { $cell }뿐입니다.
direct-hidden-pair = 다이렉트 히든 페어
    .detail = { $digits } 숫자는 { $cells }에만 들어가므로 { $digit } 숫자의 자리는 { $cell }뿐입니다.
direct-hidden-triple = 다이렉트 히든 트리플
    .detail = { $digits } 숫자는 { $cells }에만 들어가므로 { $digit } 숫자의 자리는 { $cell }뿐입니다.
pointing = 포인팅
    .detail = 한 박스에서 { $digits } 숫자의 자리는 { $cells }뿐이고 모두 한 줄에 있습니다. 따라서 { $removed }.
claiming = 클레이밍
    .detail = 한 줄에서 { $digits } 숫자의 자리는 { $cells }뿐이고 모두 한 박스에 있습니다. 따라서 { $removed }.
naked-pair = 네이키드 페어
    .detail = { $cells }에는 { $digits } 숫자만 들어갈 수 있어 이 숫자를 모두 차지합니다. 따라서 { $removed }.
naked-triple = 네이키드 트리플
    .detail = { $cells }에는 { $digits } 숫자만 들어갈 수 있어 이 숫자를 모두 차지합니다. 따라서 { $removed }.
naked-quad = 네이키드 쿼드
    .detail = { $cells }에는 { $digits } 숫자만 들어갈 수 있어 이 숫자를 모두 차지합니다. 따라서 { $removed }.
hidden-pair = 히든 페어
    .detail = { $digits } 숫자는 { $cells }에만 들어갈 수 있어 이 칸을 모두 채웁니다. 따라서 { $removed }.
hidden-triple = 히든 트리플
    .detail = { $digits } 숫자는 { $cells }에만 들어갈 수 있어 이 칸을 모두 채웁니다. 따라서 { $removed }.
hidden-quad = 히든 쿼드
    .detail = { $digits } 숫자는 { $cells }에만 들어갈 수 있어 이 칸을 모두 채웁니다. 따라서 { $removed }.
x-wing = X-윙
    .detail = 두 줄에서 { $digits } 숫자의 자리가 같은 두 교차 줄에만 있습니다: { $cells }. 따라서 { $removed }.
swordfish = 소드피시
    .detail = 세 줄에서 { $digits } 숫자의 자리가 같은 세 교차 줄에만 있습니다: { $cells }. 따라서 { $removed }.
jellyfish = 젤리피시
    .detail = 네 줄에서 { $digits } 숫자의 자리가 같은 네 교차 줄에만 있습니다: { $cells }. 따라서 { $removed }.
skyscraper = 스카이스크래퍼
    .detail = { $cells } 칸을 지나는 체인의 한쪽 끝은 반드시 { $digits }입니다. 따라서 { $removed }.
kite = 투 스트링 카이트
    .detail = { $cells } 칸을 지나는 체인의 한쪽 끝은 반드시 { $digits }입니다. 따라서 { $removed }.
turbot-fish = 터봇 피시
    .detail = { $cells } 칸을 지나는 체인의 한쪽 끝은 반드시 { $digits }입니다. 따라서 { $removed }.
grouped-links = 그룹 강한 링크
    .detail = { $cells } 칸을 지나는 체인의 한쪽 끝은 반드시 { $digits }입니다. 따라서 { $removed }.
three-links = 강한 링크 3개
    .detail = { $cells } 칸을 지나는 체인의 한쪽 끝은 반드시 { $digits }입니다. 따라서 { $removed }.
xy-wing = XY-윙
    .detail = { $cells } 칸을 어떻게 채워도 { $digits } 숫자가 들어갑니다. 따라서 { $removed }.
xyz-wing = XYZ-윙
    .detail = { $cells } 칸을 어떻게 채워도 { $digits } 숫자가 들어갑니다. 따라서 { $removed }.
wxyz-wing = WXYZ-윙
    .detail = { $cells } 칸을 어떻게 채워도 { $digits } 숫자가 들어갑니다. 따라서 { $removed }.
vwxyz-wing = VWXYZ-윙
    .detail = { $cells } 칸을 어떻게 채워도 { $digits } 숫자가 들어갑니다. 따라서 { $removed }.
uvwxyz-wing = UVWXYZ-윙
    .detail = { $cells } 칸을 어떻게 채워도 { $digits } 숫자가 들어갑니다. 따라서 { $removed }.
unique-rectangle = 유니크 렉탱글
    .detail = { $cells }에 { $digits } 숫자만 들어간다면 서로 맞바꿔 두 번째 해가 생깁니다. 따라서 { $removed }.
unique-loop = 유니크 루프
    .detail = { $cells }에 { $digits } 숫자만 들어간다면 서로 맞바꿔 두 번째 해가 생깁니다. 따라서 { $removed }.
last-extra = BUG + 1
    .detail = { $cell }에서 { $digit } 숫자를 빼면 모든 칸의 후보가 둘이 되어 유일해가 없어집니다.
grave = BUG
    .detail = { $cells } 중 한 칸에는 여분의 숫자({ $digits }) 하나가 들어가야 하며, 그러지 않으면 유일해가 없습니다. 따라서 { $removed }.
pair-cycle = XY-사이클
    .detail = { $cells } 칸이 고리를 이루며, 이웃한 두 칸 중 하나에는 공통 숫자가 들어가야 합니다({ $digits }). 따라서 { $removed }.
x-chain = X-체인
    .detail = { $argument }
forcing-chain = 포싱 체인
    .detail = { $argument }
nishio = 니시오
    .detail = { $argument }
multiple-chains = 다중 포싱 체인
    .detail = { $argument }
dynamic-chains = 동적 포싱 체인
    .detail = { $argument }
chain-refutes = { $start } 가정은 모순으로 이어집니다. 따라서 { $conclusion }.
chains-agree = { $starts } 중 하나는 성립하며, 어느 경우든 결론은 { $conclusion }입니다.
trial = 시행착오
    .detail = 여기서는 통하는 기법이 없습니다. { $cell }에 { $digit } 외의 숫자를 넣으면 결국 모두 실패합니다.
