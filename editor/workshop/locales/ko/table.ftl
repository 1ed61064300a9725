## Typed props

type-int = 정수
type-float = 숫자
type-text = 텍스트
type-bool = 예/아니요
type-choice = 선택지
prop-wants-int = 정수여야 합니다.
prop-wants-float = 2.5와 같은 숫자여야 합니다.
prop-wants-text = 텍스트여야 합니다.
prop-wants-bool = 예 또는 아니요여야 합니다.
prop-wants-choice = 선택지: { $choices }.
prop-wants-list = 목록이어야 합니다.
prop-wants-items = 항목 수는 { $range }이어야 합니다.
prop-wants-range = 값은 { $range }이어야 합니다.
prop-wants-length = 글자 수는 { $range }이어야 합니다.
range-exactly = 정확히 { $count }
range-between = { $low } 이상 { $high } 이하
range-at-least = { $low } 이상
range-at-most = { $high } 이하
prop-no-choices = 이 속성에는 아직 선택지가 없습니다.
prop-limits-crossed = 이 속성의 하한이 상한보다 큽니다.
prop-bad-default = 이 속성의 기본값이 맞지 않습니다. { $wanted }
prop-missing = 속성 { $name }에 값이 없습니다.
    .detail = 이 팩에서는 모든 레벨에 값이 있어야 합니다.
prop-misspelt = 속성 { $name }은(는) 선언되어 있지 않습니다. { $meant }을(를) 뜻한 것인가요?
prop-misfit = 속성 { $name }의 값은 { $value }일 수 없습니다.
    .detail = { $wanted }

## Columns and formulas

column-number = 번호
column-draft = 초안
column-grade = 등급
column-score = 점수
column-target = 목표 점수
column-seconds = 예상 초
column-rows = 행 수
column-columns = 열 수
column-pairs = 쌍 수
column-givens = 주어진 숫자
column-words = 단어 수
column-read-only = 이 열은 계산된 값이라 바꿀 수 없습니다.
column-unknown = { $name } 열이 없습니다.
column-misspelt = { $name } 열이 없습니다. { $meant }을(를) 뜻했나요?
not-of-kind = { $kind } 레벨에는 이 설정이 없습니다.
formula-unfinished = 수식이 끝나지 않았습니다.
formula-too-long = 수식이 너무 깁니다.
formula-stray = 수식을 “{ $rest }”부터 읽을 수 없습니다. 비교하려면 ==를 쓰세요.
formula-unreadable = 수식을 읽을 수 없습니다. 예: round(seconds * 1.5).
formula-arguments = { $name }의 인수 개수가 맞지 않습니다.
formula-no-number = 여기에서는 { $name }에 숫자 값이 없습니다.
formula-not-finite = 여기에서는 수식의 결과가 숫자가 아닙니다(예: 0으로 나눔).

## Curves and names

target-curve = 목표 곡선
step-arrange = 배치
step-rename = 이름 바꾸기
want-pattern = 등급(easy, medium, hard, expert, extreme)을 적으세요. 하나, easy..hard 같은 경사, 또는 easy*4,hard처럼 반복되는 여러 개가 가능합니다.
want-name-pattern = 중괄호 안에는 n, n:02, n+60:02, date:2027-02-01, id, title을 쓸 수 있습니다. 예: w1-{"{"}n:02{"}"}.
pattern-id-taken = 다른 레벨이 이미 ID { $id }을(를) 씁니다. 60 다음부터 세려면 {"{"}n+60:02{"}"}라고 쓰세요.
pattern-id-repeats = 여러 레벨의 ID가 { $id }이(가) 됩니다. 패턴에 {"{"}n{"}"}을 넣으세요.
comma-unclear = 이 쉼표는 여러 뜻으로 읽힙니다. 숫자 하나는 1500 또는 1.5로, 둘은 1; 5로 쓰세요.
want-some-time = 제한 시간은 1초 이상입니다. 제한이 없으면 비워 두세요.
