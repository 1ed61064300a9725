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
needs-win-in = 자유 대국에는 난이도가 없습니다. 먼저 "N수 승리"를 설정하세요.
no-legal-position = 무작위로 { $tried }번 채웠지만 규칙에 맞는 국면이 없었습니다.
step-sort = 정렬

## Replaying a record

replay-changed = 이 게임을 기록한 뒤 퍼즐이 바뀌었습니다.
replay-cannot-start = 이제 이 레벨을 시작할 수 없습니다({ $codes }).
replay-refused = { $count }수 중 { $number }번째 수가 더는 유효하지 않습니다. { $action } 동작이 거부되었습니다. 이유: { $reason }.
replay-won = { $count }수 모두 유효하며, 레벨을 클리어했습니다.
replay-holds = { $count }수 모두 유효합니다. 레벨은 아직 클리어하지 않았습니다.
replay-no-longer-won = { $count }수 모두 유효하지만, 이제는 레벨이 클리어되지 않습니다.
replay-now-won = { $count }수 모두 유효하지만, 전과 달리 이제는 레벨이 클리어됩니다.

## Pictures

picture-too-large = 그림이 { $limit }×{ $limit }픽셀 한도를 넘습니다
not-a-picture = 온전한 PNG 또는 JPEG 그림이 아닙니다({ $cause })
picture-format = { $path } 파일의 형식을 알 수 없습니다. 이름 끝에 .png 또는 .svg 확장자를 붙이세요.
no-font-for = 설치된 글꼴에 없는 글자({ $letters })가 { $path } 파일에 네모로 표시됩니다.
    .detail = 이 문자를 지원하는 글꼴을 설치하거나 SVG로 저장하세요.
drawing-too-large = 그림이 { $limit }메가픽셀 한도를 넘게 됩니다. 칸 크기나 레벨 수를 줄이거나 SVG를 선택하세요.
sheet-too-large = 모아 보기 한 장에는 레벨을 최대 { $limit }개까지 담을 수 있습니다. 일부만 선택하세요.
no-solution-to-draw = { $id } 레벨은 풀이 가능한 레벨이 아니어서 그릴 해가 없습니다.
no-letters-to-draw = { $id } 레벨에는 그릴 글자나 숫자가 없습니다.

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
