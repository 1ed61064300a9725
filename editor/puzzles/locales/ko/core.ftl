## Verdicts, kinds and severities, as they stand in running text

solvable = 풀이 가능
ambiguous = 복수 해
unsolvable = 풀이 불가
invalid = 유효하지 않음
undecided = 미판정
link = 사천성
sudoku = 스도쿠
word-path = 단어 잇기
error = 오류
warning = 경고
note = 참고
tally = { $verdict } { $count }개

## Findings and mends of any kind

out-of-effort = { $steps }단계까지 탐색한 뒤 중단했습니다.
    .detail = 레벨에 문제가 있는지 아직 알 수 없습니다. 탐색량을 늘리면 판정될 수도 있습니다.
replay-failed = 솔버가 찾은 해를 런타임이 거부했습니다.
    .detail = Gridwright의 결함입니다. 이 레벨을 첨부해 제보해 주세요.
no-time = 제한 시간이 0이어서 한 수도 둘 수 없습니다.
    .detail = 제한이 없는 레벨은 제한 시간을 비워 둡니다.
mend-no-time-limit = 제한 시간 없애기
unknown-allow = 레벨이 { $codes } 코드를 허용하지만 그런 검사 결과 코드는 없습니다.
    .detail = 아무것도 허용되지 않습니다.
misspelt-allow = 레벨이 { $codes } 코드를 허용하지만 그런 검사 결과 코드는 없습니다.
    .detail = { $meant } 코드를 뜻했나요?
mend-use-code = { $code } 코드로 바꾸기
mend-remove-code = { $code } 제거
mend-remove = { $cells } 제거
mend-clear = 이 { $count }칸 비우기

## Grades

easy = 쉬움
medium = 보통
hard = 어려움
expert = 전문가
extreme = 극한

## Time

ordinary-time = 보통 플레이어의 소요 시간
finish-chance = 시간이 충분한 플레이어
few-finish-in-time = 플레이어의 약 { $percent }%가 { $limit }초 안에 끝낼 수 있습니다.
    .detail = 보통 플레이어는 약 { $seconds }초가 걸릴 것으로 추정됩니다.
mend-time-limit = 제한 시간을 { $seconds }초로 설정

## Painting

paint-slots = 슬롯·패턴·모양 그리기
symmetry-off = 대칭 없음
symmetry-left-right = 좌우 대칭
symmetry-top-bottom = 상하 대칭
symmetry-both = 상하좌우 대칭
symmetry-diagonal = ↘ 대각선 대칭
symmetry-anti-diagonal = ↙ 대각선 대칭
symmetry-half-turn = 180° 회전
symmetry-quarter-turn = 90° 회전

## Settings. A text field's detail is its placeholder.

field-time-limit = 제한 시간
    .detail = 없음(초 또는 2:30)
field-hints = 힌트 횟수
    .detail = 무제한
want-number = 정수를 입력하거나 비워 두세요.
setting-wants-number = { $setting } 값은 정수여야 합니다. 입력한 값: { $value }.
setting-wants-one-of = { $setting } 값은 { $known } 중 하나여야 합니다. 입력한 값: { $value }.
want-range = { $low }부터 { $high }까지의 숫자를 입력하세요.
want-numbers = 쉼표로 구분한 정수를 입력하거나 비워 두세요.
setting-wants-numbers = { $setting } 값은 쉼표로 구분한 정수여야 합니다. 입력한 값: { $value }.
moot-without-slots = 효과 없음: 패를 배치할 슬롯이 없습니다.

## Places

at-place = { $place }: { $reason }

## Marks

marks-ignored = 판정은 표식을 고려하지 않습니다: { $names }.
    .detail = 표식의 효과는 게임이 정합니다.
mark-off-board = 일부 표식이 보드 밖에 있습니다: { $cells }.
    .detail = 플레이에는 나오지 않으며, 뒤집거나 크기를 바꾸면 사라집니다.
mend-remove-marks = 해당 표식 제거
