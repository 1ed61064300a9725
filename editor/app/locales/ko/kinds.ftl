## Generating

ask-deal = 어떤 난이도의 배치를 고정할까요?
    .detail = 모든 슬롯에 패가 놓이며, 클리어할 수 있음이 검증됩니다.
ask-puzzle = 어느 난이도의 문제를 생성할까요?
    .detail = 이미 놓인 돌은 그대로 둡니다. 수는 "N수 승리"와 정확히 같고, 이기는 첫 수는 하나입니다.
ask-sudoku = 어떤 난이도의 스도쿠를 생성할까요?
    .detail = 기존 고정 숫자와 단서는 그대로 둡니다. 새 고정 숫자는 그린 패턴 위에, 패턴이 없으면 도구 모음에서 고른 대칭에 맞춰 놓입니다. 케이지나 영역도 만들려면 먼저 설정에서 선택하세요.
field-givens = 고정 숫자
    .detail = 예: 28..32
field-needs = 필수 기법
any-technique = 지정 안 함
tool-cages = 케이지 그리기
tool-thermometers = 온도계 그리기
tool-dots = 흰 점과 검은 점 그리기
tool-parity = 홀수 칸과 짝수 칸 표시
overlap = 새 케이지가 다른 케이지와 겹치게 하기
overlap-short = 겹치기
no-cage-chosen = 칸 위로 끌어 케이지를 만든 뒤 합을 입력하세요.
advice-cages = 케이지를 끌어 그리고 합을 입력; 안에서 끌면 확장; 오른쪽 버튼은 칸 빼기
advice-thermometers = 둥근 끝에서 끌거나 끝에서 이어 끌기; 오른쪽 버튼은 제거
advice-dots = 변을 클릭하면 흰 점, 다시 클릭하면 검은 점, 한 번 더 클릭하면 제거
advice-parity = 칸을 클릭하면 홀수, 다시 클릭하면 짝수, 한 번 더 클릭하면 해제
step-sum = 합 입력
hardest-step = 가장 어려운 단계
copy-sudokupad-link = SudokuPad 링크 복사
copy-f-puzzles-link = f-puzzles 링크 복사
link-copied = 링크를 클립보드에 복사했습니다.
no-link = 이 레벨은 링크를 만들 수 없습니다: { $why }.
candidates-undecided = 실제 후보 탐색을 중단했습니다. 고정 숫자나 단서를 더하면 쉬워집니다.
candidates-of = 해는 { $count }개입니다. 작은 숫자는 모두 어떤 해에 나타납니다.
candidates-of-many = 해는 { $count }개 이상입니다. 작은 숫자는 모두 어떤 해에 나타납니다.
teach = 설명
teach-why = 왜 그런가요?
teach-write = 숫자 넣기
teach-strike = 후보 지우기
heading-rules = 규칙
minimise = 최소화
step-minimise = 최소화
unpin = 고정 해제
redeal = 다시 배치
easier = 더 쉽게
harder = 더 어렵게
step-unpin = 고정 해제
step-redeal = 다시 배치
scatter = 흩뿌리기…
step-scatter = 흩뿌리기
ask-scatter = 몇 칸에 흩뿌릴까요?
    .detail = 얼음은 패 위에 놓이고 바위는 패의 자리를 차지합니다. 선택한 각 레벨에 적용되며, 레벨은 계속 풀 수 있습니다.
scatter-ice = 얼음 추가
scatter-rocks = 바위 추가
want-cell-count = 칸 수를 1 이상으로 입력하세요.
nothing-to-generate = 이미 완성된 퍼즐입니다
    .detail = 생성할 때 보드에 있는 것은 그대로 둡니다. 다른 퍼즐을 만들려면 먼저 전체 선택 후 삭제하세요.
scattered-fewer = { $wanted }칸 중 { $added }칸을 추가했습니다. 더 넣으면 대칭이 깨지거나 풀 수 있음을 증명할 수 없습니다.
void-outside = 모양 바깥을 공백으로
step-void-outside = 바깥 공백
add-to-list = 추가…

## Lenses

lens-deal = 배치 미리 보기
lens-stuck = 막히는 곳
roll = 다시 뽑기
pin = 고정
step-pin = 배치 고정
deal-of-seed = 게임이 시드 { $seed }에서 얻는 배치
move-of = { $count }수 중 { $number }번째
stuck-legend = 패가 붉을수록 무작위 플레이에서 자주 남습니다. 최대 { $percent }%의 게임에서 남았습니다.
never-stuck = 무작위 플레이에서 한 번도 막히지 않았습니다.
lens-candidates = 후보 숫자
lens-answer = 정답
lens-spare = 여분 고정 숫자
true-candidates = 작은 숫자는 각각 적어도 하나의 해에서 그 칸에 들어갑니다.
no-candidates = 후보가 없습니다. 판에 오류가 있거나 해가 없습니다.
spare-count = { $count ->
    [0] 모든 고정 숫자가 필요합니다.
   *[other] 표시된 고정 숫자 { $count }개 중 어느 하나는 빼도 됩니다.
}
solving-step = { $number }/{ $count } · { $technique }({ $score }). { $sentence }

## Play

playing-stones = { $side } 차례
    .detail = 두 사람이 한 보드에서 둡니다.
playing-puzzle = { $side } 연속 4로 승리
    .detail = 오목을 만들기 전의 모든 수는 4(한 수만 더 두면 오목이 되는 모양)여야 합니다. 3은 둘 수 없습니다.
side-wins = { $side } 승리
    .detail = 오목이 완성되었습니다.
your-move = 내 차례
    .detail = 내 돌은 { $side }입니다.
you-win = 승리했습니다
    .detail = 오목이 완성되었습니다.
opponent-wins = 상대가 이겼습니다
    .detail = 실행 취소하거나 다시 시작하세요.
opponent = 상대
no-opponent = 다른 사람
weak-opponent = 약함
medium-opponent = 보통
strong-opponent = 강함
you-play = 내 돌
rule-exact-five = 정확히 다섯 개를 이어야 이깁니다. 여섯 개 이상은 승리가 아닙니다.
rule-renju = 흑은 정확히 다섯 개를 이어야 하며 장목, 4-4, 3-3은 둘 수 없습니다. 금수 자리는 빨간 ×로 표시됩니다. 백은 다섯 개 이상이면 이깁니다.
drawn = 무승부
    .detail = 보드가 가득 찼습니다.
both-passed = 대국 종료
    .detail = 양쪽 모두 패스했습니다. 집은 직접 세어 주세요.
out-of-moves = 수를 다 썼습니다
    .detail = 실행 취소하거나 다시 시작하세요.
no-four-left = 더 만들 수 있는 4가 없습니다
    .detail = 실행 취소하거나 다시 시작하세요.
block-is-forbidden = 흑은 { $cell }에서 막을 수 없습니다
    .detail = 금수 자리라서 흑이 다른 곳에 두었습니다. 오목을 만드세요.
moves-left = 남은 수
captures = { $side } 사석 수
notes = 메모
finish = 완료
disguise = 변형
not-finished = 아직 풀리지 않았습니다. 빈칸: { $blanks }. 충돌하는 칸: { $conflicts }.
hint-clue = 단서: { $clue }
hint-first-cell = 표시된 칸에서 단어가 시작합니다.
hint-cells = 표시된 칸들이 한 단어를 이룹니다.

## Laying words

lay-words = 단어 배치
from-list = 목록에서 단어 선택…
ask-word-list = 단어 목록으로 보드 채우기
    .detail = 한 줄에 한 단어, 또는 쉼표로 구분합니다. 잠근 정답은 그대로 두고 나머지는 바꿉니다.
step-lay = 단어 배치

## The list of answers

locked = 잠김

## Art and marks

choose-art = 패 그림 선택…
ask-art = 패 그림 선택
    .detail = 그림 폴더에 들어가 사용을 누르거나 스프라이트 시트 한 장을 클릭하세요. 이름이 wall, rock, ice, ground인 파일은 벽, 바위, 얼음, 바닥으로 쓰입니다.
use-art = 사용
field-marks = 표식
    .detail = bomb = #e2553d
paint-marks = 표식 칠하기
new-mark = 새 표식…
rename-mark = 표식 이름 변경 또는 삭제…
ask-rename-mark = “{ $name }” 표식 이름 변경
    .detail = 팩의 모든 레벨이 한 단계로 바뀝니다.
mark-rename = 모두 이름 변경
mark-remove = 모두 삭제
ask-mark = 새 표식의 이름
    .detail = bomb 같은 표식은 게임이 칸에 두는 고유 데이터입니다. 게임은 이 이름으로 읽으며 판정은 이를 무시합니다.
mark-in-colour = 이 색으로 추가
mark-with-picture = 그림으로 추가…
want-mark-name = 쉼표, 세미콜론, =가 없는 이름을 입력하세요.
want-marks = 표식은 한 번씩만 적으세요. 예: bomb = #e2553d, rocket = art/rocket.png
marks-not-typable = 표식의 이름이나 그림에 쉼표, 세미콜론, =가 있어 파일에서만 바꿀 수 있습니다.
too-many-marks = 팩에는 표식이 최대 { $limit }개까지 있습니다.
