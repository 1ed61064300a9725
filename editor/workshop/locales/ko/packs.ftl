## The parts of a pack. A text field's detail is its placeholder.

draft = 초안
template = 템플릿
field-clue = 단서
    .detail = 없음
field-title = 제목
field-id = ID
field-tags = 태그
    .detail = 튜토리얼, 보너스
field-notes = 메모
    .detail = 내보내지 않음
field-allow = 허용 항목
    .detail = 검사 결과 코드
field-effort = 탐색량
    .detail = 기본값
field-pack-title = 팩 제목
field-pack-id = 팩 ID
switch-spanning = 마주 보는 두 변 연결
value-on = 켜짐
value-off = 꺼짐
comments = 주석
prop-named = 속성: { $name }
field-of-word = { $field }({ $word })
field-tile-pictures = 패 그림
    .detail = 폴더나 스프라이트 시트
field-tile-sheet = 스프라이트 시트
    .detail = 행 × 열
mark-named = 표식 “{ $name }”
switch-locked = 잠금: 다시 배치해도 유지
field-block-list = 차단 목록
    .detail = 나오면 안 되는 단어
switch-built-in-block-list = 영어 비속어와 혐오 표현도 차단
field-language = 언어
    .detail = 예: en, de, tr
field-dictionary = 사전
    .detail = 보너스 단어 파일
sheet-row = { $row }행 ({ $id })
sheet-id-repeats = { $row }행과 ID가 같습니다.
sheet-id-taken = 팩에 이 ID의 레벨이 이미 있습니다.
sheet-no-words = 단어가 없습니다.
sheet-needs-word-path = 시트는 단어 판만 채울 수 있는데, 템플릿 중에 단어 판이 없습니다.
heading-verdict = 판정
heading-kind = 종류
want-id = ID는 비워 둘 수 없습니다.
id-taken = 다른 레벨이 이 ID를 쓰고 있습니다.
want-props = 아직 반영되지 않음: { $cause }. 이름과 텍스트는 "stars": [40, 58]처럼 따옴표로 감쌉니다.
value-yes = 예
value-no = 아니요
undo = 실행 취소
heading-pack = 팩
size = 크기
value-none = 설정 안 함
restart = 다시 시작
hint = 힌트
shuffle = 섞기
refused-different-kinds = 서로 다른 종류의 패입니다.
refused-no-path = 두 번 이하로 꺾어서는 두 패를 이을 수 없습니다.
refused-frozen = 얼어 있는 칸입니다. 옆의 패를 없애면 얼음이 깨집니다.
refused-no-hints = 남은 힌트가 없습니다.
refused-no-shuffles = 남은 섞기 횟수가 없습니다.
refused-no-arrangement = 패를 모두 없앨 수 있는 배치를 찾지 못했습니다. 섞기 횟수는 차감되지 않았습니다.
refused-given = 고정 숫자는 바꿀 수 없습니다.
refused-too-short = 너무 짧습니다. 단어가 더 이어집니다.
refused-too-long = 너무 깁니다. 단어가 그 전에 끝납니다.
refused-reversed = 그 단어는 반대 방향입니다.
refused-no-answer = 찾는 단어가 아닙니다.
refused-not-straight = 여기서는 단어가 직선으로 놓입니다.
refused-repeated-bonus = 이미 찾은 보너스 단어입니다.
pass = 패스
refused-occupied = 이미 돌이 있는 자리입니다.
refused-suicide = 그 자리에 두면 활로가 없습니다.
refused-ko = 패는 바로 되따낼 수 없습니다.
refused-no-four = 그 수는 4를 만들지 않습니다.
refused-no-suggestion = 이 국면에서는 추천할 수가 없습니다.
refused-overline = 흑은 여섯 개 이상을 이을 수 없습니다(장목).
refused-double-four = 흑은 4를 동시에 두 개 만들 수 없습니다(4-4).
refused-double-three = 흑은 3을 동시에 두 개 만들 수 없습니다(3-3).
fill-notes = 메모 채우기
refused-filled = 숫자가 있는 칸에는 메모할 수 없습니다.
refused-no-steps = 설명할 단계가 없습니다. 유일해가 없거나 아직 계산 중입니다.
refused-no-solution = 유일해가 없으면 힌트를 줄 수 없습니다.

## Files

fault-at = { $line }행 { $column }열: { $cause }
io-missing = 파일이 없습니다
io-no-folder = 상위 폴더가 없습니다
io-denied = 읽기 전용이거나 권한이 없습니다
io-held = 다른 프로그램이 사용 중입니다
io-full = 디스크 공간이 부족합니다
io-folder = 파일이 아니라 폴더입니다
io-other = { $cause }
recovery-damaged = 파일이 손상되었습니다({ $cause })
recovery-newer = 더 새로운 Gridwright가 쓴 파일입니다
pack-too-large = { $limit } MiB 한도를 넘어 다시 읽을 수 없게 됩니다. 팩을 나누세요
pack-past-limit = 레벨 { $levels }개, 표식 { $marks }개 또는 선언된 속성 { $props }개를 넘어 다시 읽을 수 없게 됩니다
too-many-levels = 팩 하나에는 레벨을 최대 { $limit }개까지 담을 수 있습니다.
encoding-guessed = { $path } 파일은 UTF-8이 아니어서 { $encoding } 인코딩으로 읽었습니다. 글자가 깨져 보이면 UTF-8로 변환하세요.
encoding-unsure = UTF-8이 아니며 { $encoding }은(는) 추측일 뿐입니다. UTF-8로 변환하거나 편집기에서 확인한 뒤 저장하세요
cannot-write = { $path } 파일에 쓸 수 없습니다: { $cause }.
cannot-remove = { $path } 파일을 삭제하지 못했습니다: { $cause }.
earlier-kept = 이전 { $path } 파일은 다음 위치에 보관했습니다: { $copy }
earlier-not-kept = 이전 { $path } 파일을 사본 없이 덮어썼습니다: { $cause }.
no-copy = 사본을 보관할 수 없습니다: { $cause }
copy-failed = { $folder } 폴더로 복사하지 못함({ $cause })
cannot-open = 파일을 열 수 없습니다
    .detail = { $path }: { $cause }.
on-line = { $line }행
list-is-empty = 파일에 단어가 없습니다: { $path }
list-is-workbook = { $path }은(는) 통합 문서이지만 단어 목록은 텍스트여야 합니다. CSV로 저장하세요.

## The names of edits, as they follow "Undo"

step-reorder = 순서 변경
step-sort = 정렬

## Where a template comes from

origin-pack = 이 팩
origin-library = 내 보관함
origin-built-in = 기본 제공

## Findings that compare levels

duplicate-level = 이 레벨은 { $name } 레벨과 같습니다.
    .detail = 둘 중 하나를 바꾸거나 삭제하세요. 중복을 허용할 수도 있습니다.
duplicate-in-disguise = 이 레벨은 { $name } 레벨의 변형입니다.
    .detail = 설정이 같고, 보드는 뒤집거나 회전하거나 순서 또는 기호만 바꾼 것입니다.
difficulty-spike = 난이도가 { $before }에서 { $grade }까지 급상승합니다.
    .detail = 이 레벨을 뒤로 옮기거나, 사이에 레벨을 넣거나, 급상승을 허용하세요.

## Generating

too-few-fillings = 이 템플릿에서는 서로 다른 새 레벨이 { $found }개만 나왔습니다.
    .detail = 다른 레벨의 변형은 세지 않습니다.

## Replaying a record

replay-cannot-start = 이제 이 레벨을 시작할 수 없습니다({ $codes }).
replay-refused = { $count }수 중 { $number }번째 수가 더는 유효하지 않습니다. { $action } 동작이 거부되었습니다. { $reason }
replay-won = { $count }수 모두 유효하며, 레벨을 클리어했습니다.
replay-holds = { $count }수 모두 유효합니다. 레벨은 아직 클리어하지 않았습니다.
replay-no-longer-won = { $count }수 모두 유효하지만, 이제는 레벨이 클리어되지 않습니다.
replay-now-won = { $count }수 모두 유효하지만, 전과 달리 이제는 레벨이 클리어됩니다.

## Crashes

crashed = Gridwright 자체에 오류가 생겼습니다: { $cause }
    .detail = 작업 내용은 손상되지 않았습니다. 레벨과 함께 신고해 주세요.
