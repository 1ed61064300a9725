## Opening the window

no-display = 에디터에 필요한 디스플레이가 설정되어 있지 않습니다. `gridwright check PACK` 명령은 디스플레이 없이도 작동합니다.
no-window = 에디터 창을 열 수 없습니다({ $cause }). `gridwright check PACK` 명령은 창 없이도 작동합니다.
no-window-library = 에디터에 필요한 { $library } 라이브러리가 설치되어 있지 않습니다. `gridwright check PACK` 명령은 이 라이브러리 없이도 작동합니다.
no-connection = 디스플레이가 응답하지 않거나 창 라이브러리가 없음

## Menus and commands

menu-file = 파일
menu-edit = 편집
menu-level = 레벨
menu-view = 보기
menu-help = 도움말
choice = { $setting }: { $value }
new-pack = 새 팩
open-pack = 열기…
save = 저장
save-as = 다른 이름으로 저장…
export = 내보내기…
restore-save = 이전 저장본 복원…
recover-work = 저장하지 않은 작업 복구…
reconcile = 충돌 해결…
quit = 종료
undo = 실행 취소
redo = 다시 실행
undo-step = 실행 취소: { $step }
redo-step = 다시 실행: { $step }
cut = 잘라내기
copy = 복사
paste = 붙여넣기
cut-levels = 레벨 잘라내기
copy-levels = 레벨 복사
paste-levels = 레벨 붙여넣기
clear = 비우기
select-all = 모든 칸 선택
flip-horizontal = 좌우 뒤집기
flip-vertical = 상하 뒤집기
rotate-clockwise = 시계 방향 회전
rotate-anticlockwise = 반시계 방향 회전
shift-left = 왼쪽으로 밀기
shift-right = 오른쪽으로 밀기
shift-up = 위로 밀기
shift-down = 아래로 밀기
invert = 반전
resize = 크기 조정…
crop = 내용에 맞게 자르기
new-level = 새 레벨
new-level-of = 새 { $kind } 레벨
rename = 레벨 이름 바꾸기
duplicate = 복제
delete-level = 레벨 삭제
delete-short = 삭제
tag-levels = 레벨 태그 지정…
tag-short = 태그…
move-up = 레벨 위로 이동
move-down = 레벨 아래로 이동
previous-level = 이전 레벨
next-level = 다음 레벨
extend-up = 이전 레벨도 선택
extend-down = 다음 레벨도 선택
choose-all = 모든 레벨 선택
next-problem = 다음 문제
next-finding = 다음 검사 결과
allow = 허용
disallow = 허용 해제
try-harder = 더 탐색
cancel-job = 실행 중인 작업 취소
go-to-field = { $field } 입력란으로 이동
edit = 편집
play = 플레이
toggle-play = 편집/플레이 전환
zoom-in = 확대
zoom-out = 축소
zoom-fit = 보드에 맞추기
show-numbers = 행·열 번호
theme = 테마
theme-light = 라이트
theme-dark = 다크
as-system = 시스템 설정
language = 언어
command-palette = 명령 팔레트…
commands-and-keys = 명령과 단축키
    .detail = 모든 명령은 명령 팔레트에서 이름으로 검색할 수 있습니다.
about = Gridwright 정보
about-text = Gridwright { $version }
    .detail = 격자 퍼즐을 그리고, 풀 수 있는지 증명합니다. 라이선스는 MIT 또는 Apache-2.0입니다. 글꼴은 Inter(OFL 1.1)와 WenQuanYi Micro Hei(Apache-2.0)입니다. 중국어와 한국어 번역은 모델이 작성했습니다.

## Tools

tool-brush = 브러시
tool-eraser = 지우개
tool-line = 직선
tool-rectangle = 사각형
tool-ellipse = 타원
tool-fill = 채우기
tool-select = 선택 및 이동
tool-type = 입력
next-swatch = 다음 패 또는 영역
previous-swatch = 이전 패 또는 영역
hollow = 윤곽선만 그리기
hollow-short = 윤곽선
symmetry = 대칭
next-answer = 다음 정답
previous-answer = 이전 정답
reverse-answer = 정답 방향 뒤집기
reverse-short = 뒤집기
remove-answer = 정답 삭제
advice-paint = 드래그로 그리기, 오른쪽 버튼으로 지우기
advice-shape = 모서리에서 모서리로 드래그, Esc 키로 취소
advice-fill = 클릭해 이어진 같은 종류의 칸 모두 채우기
advice-select = 드래그로 선택, 선택 범위를 끌어서 이동
advice-type = 클릭이나 방향키로 칸을 고른 뒤 입력 또는 붙여넣기
advice-trace = 드래그로 정답 잇기, 되짚어 가면 줄이기
keys-move = 커서 이동
    .detail = 방향키
keys-diagonal = 대각선 이동
    .detail = Home End PgUp PgDn
keys-apply = 클릭, 드래그 시작/끝
    .detail = Space
keys-select = 칸 선택
    .detail = Shift+방향키
keys-escape = 취소, 입력 종료
    .detail = Esc
keys-alt = 입력 중 단축키
    .detail = Alt+문자 키
keys-erase = 지우기
    .detail = 오른쪽 버튼
keys-zoom = 확대/축소
    .detail = Ctrl+휠
keys-pan = 화면 이동
    .detail = 휠, 가운데 버튼

## The names of edits, as they follow "Undo"

step-paint = 그리기
step-erase = 지우기
step-fill = 채우기
step-type = 입력
step-clear = 비우기
step-cut = 잘라내기
step-paste = 붙여넣기
step-move = 이동
step-flip = 뒤집기
step-rotate = 회전
step-shift = 밀기
step-invert = 반전
step-resize = 크기 조정
step-crop = 자르기
step-trace = 정답 잇기
step-reverse = 방향 뒤집기
step-remove-answer = 정답 삭제
step-add-words = 단어 추가
step-change = ‘{ $setting }’ 변경
step-add-level = 새 레벨
step-duplicate = 복제
step-delete = 삭제
step-tag = 태그 지정
step-mend = 수정
step-allow = 허용
step-try-harder = 더 탐색
step-reload = 다시 불러오기
step-merge = 병합
step-restore = 복원

## Panels. A field's detail is its placeholder.

heading-answers = 정답
heading-level = 레벨
heading-details = 세부 정보
heading-pack = 팩
heading-tools = 도구
heading-settings = 설정
heading-board = 보드 조작
untitled = 제목 없음
checking = 검사 중…
checking-pack = { $done }/{ $count } 검사 완료
chosen-count = { $count }개 선택됨
shown-count = { $count }개 중 { $shown }개
more-findings = 다음 결과({ $count }개 더 있음)
more-answers = { $count }개 더 있음: 보드에서 클릭하면 볼 수 있습니다.
letter-count = { $count }글자
waits-for-path = 경로 없음
unsaved-file = { $name } · 저장 안 됨
field-filter = 필터
    .detail = 이름, 태그, 종류, 판정…
field-new-words = 새 단어
    .detail = 단어 입력·붙여넣기 후 Enter
field-word = 단어
field-props = 속성
    .detail = "stars": [40, 58, 79]
switch-draft = 초안: 검사하되 내보내지 않음
size = 크기
want-id = ID는 비워 둘 수 없습니다.
id-taken = 다른 레벨이 이 ID를 쓰고 있습니다.
want-props = 아직 반영되지 않음: { $cause }. 이름과 텍스트는 "stars": [40, 58]처럼 따옴표로 감쌉니다.
text-recovered = 복구되었지만 아직 반영되지 않았습니다.
want-square = 스도쿠는 정사각형입니다. 한 변의 길이를 입력하세요(최대 { $limit }).
want-file-name = 파일 이름을 덧붙이세요.

## Notices

saved = { $path } 파일을 저장했습니다.
saved-and-kept = 저장했습니다. 원래 파일은 파일 ▸ 이전 저장본 복원에 있습니다.
saved-except = 저장했지만 { $field } 입력란의 내용은 아직 반영되지 않아 제외했습니다.
field-absent = 여기에는 { $field } 입력란이 없습니다. Esc를 누르면 키가 보드로 돌아갑니다.
field-lost = 입력하던 레벨이 더 이상 열려 있지 않습니다. Esc를 누르면 키가 보드로 돌아갑니다.
field-of-level = “{ $name }”의 { $field }
nothing-to-clear = 선택한 칸이 없습니다. 레벨을 삭제하려면 먼저 목록에서 클릭하세요.
reloaded = 디스크의 파일이 바뀌어 다시 불러왔습니다.
merged = 디스크의 파일이 바뀌어 내 변경 사항과 병합했습니다.
restored = 이전 저장본을 복원했습니다. 유지하려면 저장하고, 되돌리려면 실행 취소하세요.
deleted = { $levels } 삭제됨. 실행 취소로 되돌릴 수 있습니다.
levels-cut = { $levels } 잘라냄.
levels-copied = { $levels } 복사됨.
levels-pasted = { $levels } 붙여넣음.
no-problems = 검사한 레벨에는 오류나 경고가 없습니다.
no-room-to-turn = 회전하면 선택 범위가 보드를 벗어납니다.
nothing-to-recover = 복구할 미저장 작업이 없습니다.
nothing-browsed = 파일을 선택하지 않았습니다. 파일 대화 상자가 나타나지 않았다면 여기에 경로를 입력하세요.
exporting = 내보내는 중…
trying-harder = 더 탐색하는 중…
still-undecided = { $steps }단계를 탐색했지만 판정하지 못했습니다. 다시 시도하면 열 배 더 오래 탐색합니다.
paste-no-levels = 클립보드에 레벨이 없습니다. 칸을 붙여넣으려면 먼저 보드를 클릭하세요.
trouble-gone = 디스크에서 파일이 사라졌습니다. 레벨은 여기에 그대로 있습니다.
trouble-unreadable = 지금은 디스크의 파일을 읽을 수 없습니다({ $cause }). 레벨은 여기에 그대로 있으며, 파일이 고쳐지면 다시 불러옵니다.
trouble-conflicts = 파일의 변경 사항이 내 변경 사항과 충돌합니다.
trouble-journal = 저장하지 않은 작업의 복구 사본을 만들 수 없습니다: { $cause }.
broken-pack = { $name } 파일을 열 수 없습니다
    .detail = 텍스트 편집기에서 고치세요. 저장하는 즉시 여기에 열립니다.

## Dialogs

close = 닫기
cancel = 취소
open = 열기
browse = 찾아보기…
replace = 덮어쓰기
discard = 버리기
show-text = 보기
discard-text = 입력 내용 버리기
later = 나중에
recover = 복구
save-anyway = 그래도 저장
replace-anyway = 그래도 덮어쓰기
export-now = 내보내기
resize-now = 크기 조정
add-tags = 추가
remove-tags = 제거
keep-mine = 내 것 유지
take-theirs = 상대 것 사용
keep-both = 둘 다 유지
all-mine = 모두 내 것
all-theirs = 모두 상대 것
side-mine = 내 것
side-theirs = 상대 것(디스크)
was-deleted = 삭제됨
value-before = 이전 값: { $value }
only-here = 여기에만 있음: { $words }
differs-at = 다른 칸: { $cells }
the-pack = 팩
value-none = 설정 안 함
byte-count = { $count }바이트
anchor-advice = 표시한 쪽은 제자리에 고정됩니다. 위아래 방향키로 표시를 옮기세요.
ask-open = 팩 열기
    .detail = 경로를 입력하거나 아래에서 고르세요.
ask-save-as = 팩 저장
    .detail = 경로를 입력하거나 아래에서 폴더를 고르세요.
ask-resize = 보드 크기 조정
    .detail = 행 × 열
ask-command = 명령
    .detail = 이름의 일부를 입력하세요.
ask-tags = { $levels }에 태그 지정
    .detail = 태그는 쉼표로 구분하세요.
ask-unsaved = { $name }의 변경 사항을 저장할까요?
    .detail = 버리면 되돌릴 수 없습니다.
ask-unstored = 입력한 내용 중 반영되지 않은 것이 있습니다
    .detail = 위치: { $fields }. 계속하면 사라집니다.
ask-replace = 기존 파일을 덮어쓸까요?
    .detail = { $path }
ask-overwrite = 다른 프로그램이 파일을 변경했습니다
    .detail = 지금은 { $path } 파일을 팩으로 읽을 수 없습니다({ $cause }). 덮어쓰면 이전 저장본 목록에 사본이 남습니다.
ask-no-copy = 사본 없이 파일을 덮어쓸까요?
    .detail = { $path } 파일은 되찾을 수 없게 됩니다. 이유: { $cause }.
ask-comments = 저장하면 파일에서 주석 { $count }개가 사라집니다
    .detail = { $comments }
ask-conflict = 에디터와 파일 양쪽에서 변경됨: { $name }
    .detail = 충돌 { $count }건 중 { $number }번째입니다. 나머지 변경 사항은 모두 병합되며, 병합은 실행 취소할 수 있습니다.
ask-undo-reload = 파일에서 온 변경 사항을 실행 취소할까요?
    .detail = 다른 사람이나 프로그램이 변경한 내용입니다. 다음에 저장하면 파일에서 사라집니다.
ask-recover = 저장하지 않은 작업을 복구할까요?
    .detail = { $name }({ $levels })의 변경 사항이 저장되지 않은 채 { $time }에 에디터가 종료되었습니다.
recovery-unreadable = 저장하지 않은 작업을 찾았지만 읽을 수 없습니다
    .detail = { $time }에 에디터가 종료되며 변경 사항을 { $path } 파일에 남겼습니다. 그러나 { $cause }. 텍스트 편집기로는 안의 레벨을 볼 수도 있습니다. 버리기 전까지 파일은 그대로 남습니다.
ask-restore = 이전 저장본 복원
    .detail = 최신순입니다. 복원은 실행 취소할 수 있으며, 저장하기 전에는 파일이 바뀌지 않습니다.
no-backups = 이 팩에는 아직 이전 저장본이 없습니다.
save-failed = 팩을 저장하지 못했습니다
    .detail = { $path } 파일에 쓸 수 없습니다: { $cause }. 작업 내용은 여기에 그대로 열려 있습니다.
state-damaged = 저장된 설정 또는 진행 상황을 읽지 못해 새로 시작합니다

## Play

restart = 다시 시작
new-deal = 새로 배치
hint = 힌트
shuffle = 섞기
erase = 지우기
playing-link = 플레이 중
    .detail = 두 번 이하로 꺾어 이을 수 있는 같은 패 두 개를 클릭하세요.
playing-sudoku = 플레이 중
    .detail = 칸을 고른 뒤 숫자를 입력하거나 키패드를 누르세요.
playing-words = 플레이 중
    .detail = 단어의 글자를 따라 드래그하거나 차례로 클릭하세요.
won = 클리어
    .detail = { $time } 만에 레벨을 클리어했습니다.
paused = 일시 정지
    .detail = 시간이 멈췄습니다.
pause = 일시 정지
resume = 계속
play-again = 다시 하기
stuck = 없앨 수 있는 패가 없습니다
    .detail = 섞거나, 실행 취소하거나, 다시 시작하세요.
stuck-for-good = 없앨 수 있는 패가 없습니다
    .detail = 섞기로는 해결할 수 없습니다. 실행 취소하거나 다시 시작하세요.
time-is-up = 시간 종료
    .detail = 다시 시작해 도전해 보세요.
cannot-start = 플레이할 수 없음
    .detail = 게임에서도 이 레벨은 시작되지 않습니다.
time-left = 남은 시간
time-played = 경과 시간
tiles-left = 남은 패
cells-left = 남은 칸
words-found = 찾은 단어
seed = 시드
unlimited = 무제한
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

## Lenses and generating

heading-study = 레벨 분석
lens-steps = 풀이 과정
lens-needs-solution = 풀이 가능한 레벨이 필요합니다.
next-step = 다음 단계
previous-step = 이전 단계
generate = 생성…
generate-grade = 생성: { $grade }
any-grade = 난이도 무관
generating = 생성 중…
step-generate = 생성
level-changed-meanwhile = 그사이 레벨이 바뀌어 결과를 버렸습니다.

## Importing in the editor

import = 가져오기…
importing = 읽는 중…
import-of = { $names } 가져오기
ask-import = 레벨 가져오기
    .detail = 소스 코드, JSON, 텍스트, CSV, xlsx, Tiled 맵, 그림, 스도쿠 파일 또는 SGF. 창에 파일을 끌어다 놓아도 됩니다.
ask-letters = 글자 선택
    .detail = 보드를 맨 위 행부터 적은 텍스트 또는 CSV 파일입니다.
step-import = 가져오기
heading-reading = 읽는 방식
heading-unstated = 파일에 명시되지 않은 규칙
heading-fields = 레벨 고유 필드
heading-layout = 배열 방식
worked-out = 자동
import-tile = 패 값
import-empty = 빈칸 값
import-wall = 벽 값
import-board = 보드 이름
import-blank-rows = 빈 행
import-numbering = 번호 방식
flip-rows = 행을 아래부터 세기
trace-instead = 그림에서 모양 따기

## Writing from the editor

ask-export = 게임용으로 내보내기
    .detail = 초안, 템플릿, 메모는 제외됩니다. 레거시 형식은 마지막으로 가져올 때의 값과 필드를 사용합니다.
exported-in-format = { $done } 형식 { $format }이므로 런타임이 오래된 게임은 열 수 없습니다.
format-by-name = 형식: 확장자에 따름
format-ron = RON(런타임용)
format-json = JSON
format-lua = Lua 모듈
format-arrays-json = JSON 숫자 배열
format-arrays-lua = Lua 숫자 배열
format-csv = CSV 숫자
format-level-map = Lua levelMap 테이블
format-answers = 행·열 정답 문자열
format-sudoku-lines = 한 줄 스도쿠
wrote-with-notes = { $done }
    .detail = { $notes }
warning-count = 경고({ $count }개):
save-picture = 그림 저장…
ask-picture = 그림 저장
    .detail = 이름 끝에 .png 또는 .svg 확장자를 붙이세요.
picture-level = 이 레벨
picture-solution = 이 레벨의 해
picture-letters = 글자만, 투명 배경
picture-sheet = 모아 보기
picture-solutions = 해 모아 보기

## The gallery

gallery = 템플릿으로 시작
    .detail = 하나 이상 고른 뒤 그 위에 그리거나 레벨을 일괄 생성하세요.
pick-templates = 템플릿 선택
    .detail = 하나 이상 클릭하세요. 일괄 생성할 때 번갈아 사용합니다.
heading-start = 시작
heading-blank = 빈 레벨
heading-recent = 최근 팩
heading-batch = 일괄 생성
take-tour = 둘러보기
open-library = 내 템플릿 보관함 열기
from-templates = 템플릿에서…
from-shape = 그림이나 텍스트에서…
paint-from-template = 그대로 추가해 그리기
batch-count = 레벨 수
batch-first = 시작 난이도
batch-last = 끝 난이도
word-list = 단어 목록
starter-words = 자주 쓰는 영어 단어
generate-levels = { $levels } 생성
ask-words = 단어 목록 선택
    .detail = 한 줄에 한 단어, 또는 쉼표로 구분합니다.
ask-layout = 어떤 난이도로 단어를 배치할까요?
    .detail = 잠근 정답은 그대로 두고 나머지는 새로 배치합니다.

## Templates

switch-template = 템플릿: 채우기용, 내보내지 않음
save-as-template = 템플릿으로 저장…
ask-template = 템플릿으로 저장
    .detail = 이름을 지정하세요. 내 보관함은 모든 팩에서 쓸 수 있습니다.
keep-only-shape = 패, 숫자, 글자, 돌은 빼고 모양만 유지
template-to-pack = 이 팩에 저장
template-to-library = 내 보관함에 저장
saved-to-library = 템플릿을 내 보관함에 저장했습니다.
step-add-template = 새 템플릿
can-be-filled = 채울 수 있음
cannot-be-filled = 채울 수 없음
no-filling-found = 채울 방법을 찾지 못함
heading-sample = 예시
generate-from-it = 이 템플릿으로 생성…

## A batch

candidates = 새 레벨
    .detail = 레벨을 클릭하면 제외되고, 다시 클릭하면 포함됩니다.
made-count = { $count }개 중 { $made }개 생성됨
level-number = 레벨 { $number }
batch-waits = 먼저 이 묶음을 추가하거나 버리세요.
ask-drop-batch = 이 묶음을 버릴까요?
    .detail = { $levels }이(가) 팩에 추가되지 않습니다.
some-missing = 일부 레벨을 만들지 못했습니다:
dropped = 제외됨
stop = 중지
back = 뒤로
add-levels = { $levels } 추가
step-batch = 일괄 생성

## Shapes

shape = 그림이나 텍스트로 모양 만들기
    .detail = 글자를 입력하거나, 그림을 고르거나, 창에 그림을 끌어다 놓으세요.
shape-text = 텍스트
shape-picture = 그림
shape-side = 긴 변
shape-threshold = 임곗값
shape-even = 칸 수를 짝수로
choose-picture = 선택…
ask-shape-picture = 그림 선택
    .detail = PNG 또는 JPEG. 단색 배경에 단순한 형태가 가장 좋습니다.

## The overview

overview = 개요
sort-by-difficulty = 난이도순 정렬
advice-overview = 레벨을 더블클릭하거나 점을 클릭해 열기, Ctrl이나 Shift로 여러 개 선택
settings-go-to-all = 아래 설정은 선택한 모든 레벨에 적용됩니다.
mixed = 서로 다름

## Playing a pack

all-levels = 모든 레벨
carry-on = 이어 하기
solved-count = { $count }개 중 { $solved }개 클리어
begun = 진행 중
save-record = 기록 저장…
ask-record = 이 게임의 기록 저장
    .detail = “gridwright replay” 명령으로 팩에 대해 재생할 수 있어 버그 제보에 첨부하기 좋습니다.
