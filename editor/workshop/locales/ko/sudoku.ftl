## Findings

sudoku-summary = 고정 숫자: { $givens } · 빈칸: { $blanks }
bad-size = 스도쿠는 { $rows } × { $cols } 크기로 만들 수 없습니다.
    .detail = 한 변은 4, 6, 8, 9, 12, 16칸 중 하나여야 하며, 영역을 직접 그리면 4칸부터 16칸까지 모두 가능합니다.
regions-mismatch = 영역 배치의 크기가 보드와 다릅니다.
no-region = 어느 영역에도 속하지 않는 칸이 있습니다: { $cells }.
region-size = { $region } 영역은 { $side }칸이어야 하는데 { $count }칸입니다.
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
several-solutions = 해가 둘 이상입니다. 그중 두 해는 { $count }칸이 다릅니다: { $cells }.
    .detail = 다른 해를 찾은 플레이어는 오답 처리됩니다.
mend-use-boxes = 표준 박스 사용
mend-add-givens = 고정 숫자 { $count }개 추가
