## Reports

allowed = 허용됨
level-count = 레벨 { $count }개
no-levels = 팩에 레벨이 없습니다.
    .detail = 이 팩을 불러온 게임에는 플레이할 것이 없습니다.
only-templates = 팩에 템플릿만 있고 레벨은 없습니다.
heading-findings = 검사 결과
heading-difficulty = 난이도
about-time = 약 { $time }
report-title = Gridwright 보고서
with-problems = 오류와 경고
all = 전체
levels-of-kind = { $kind } 레벨 { $count }개
tally-warned = 경고 있음 { $count }개
tally-unread = 읽지 못한 파일 { $count }개
tally-packs-warned = 경고가 있는 팩 { $count }개
no-such-level = 다음 ID의 레벨이 없습니다: { $id }.

## Exports

export-onto-source = 내보내면 팩 원본을 덮어써서 메모, 초안, 템플릿이 사라집니다. 다른 파일을 선택하세요.
export-onto-other-source = { $path }은(는) 내보낸 파일이 아니라 디자이너의 팩이므로 그 안의 레벨이 사라집니다. 다른 파일을 선택하세요.
export-format = { $path } 파일의 형식을 알 수 없습니다. 이름 끝에 .ron, .json, .lua, .html, .csv, .sdm 중 하나를 붙이거나 형식을 지정하세요.
cannot-hold = { $format } 형식에는 { $id } 레벨을 담을 수 없습니다: { $why }.
holds-one-size = 모든 보드가 첫 보드와 같은 { $rows }×{ $cols } 크기여야 합니다
holds-no-field = `{ $name }` 항목을 기록할 수 없습니다
holds-no-rocks = 레벨에 바위(`%`)가 있으니 --rock 옵션으로 값을 지정하세요
holds-no-voids = 레벨에 공백(`_`)이 있으니 --void 옵션으로 값을 지정하세요
needs-binding = 레벨에 `{ $name }`이(가) 있으니 --map FIELD={ $name }(으)로 필드를 지정하세요
needs-layer = 레벨에 `{ $name }`이(가) 있으니 --layer PATH={ $name }(으)로 격자를 지정하세요
needs-more-values = --values에 값이 { $count }개 이상 필요합니다
place-taken = { $path } 위치에 두 가지가 놓이게 되어 { $id } 레벨을 쓸 수 없습니다. 다른 경로를 고르거나 속성 이름을 바꾸세요.
holds-one-mark = 레이어는 칸마다 표식을 하나만 담는데 { $cell }에 여러 개가 있습니다. 표식마다 --layer를 따로 지정하세요.
layer-symbol-unknown = `{ $layer }`의 --layer에 { $symbol }의 값이 없습니다.
want-marks-field = { $field } 필드는 표식이 아닙니다. 표식은 이름이 최대 { $limit }개이며, 각각 [행, 열] 목록을 가집니다.
format-lacks = 형식 { $format }에는 { $names }이(가) 없습니다.
holds-only-numbers = 숫자만 담을 수 있고, 글자나 미완성 보드는 담을 수 없습니다
holds-no-mix = 보드에 슬롯과 고정 패가 함께 있으니 --tile과 --values 옵션으로 값을 지정하세요
place-puzzle = { $number }번 퍼즐
holds-only-valid = 판이 올바르지 않거나 미완성입니다
normal-rules-apply = 기본 스도쿠 규칙을 따릅니다.
explain-needs-own-format = 풀이 설명은 RON, JSON, Lua에만 넣을 수 있고 { $format }에는 넣을 수 없습니다.
compact-needs-own-format = 압축 형식은 RON, JSON, Lua에만 쓸 수 있고 { $format }에는 쓸 수 없습니다.
playtest-is-not-flipped = 플레이테스트는 보드를 그린 그대로 보여 주므로 행을 뒤집을 수 없습니다.
link-holds-no-puzzle = 이 링크에는 f-puzzles 퍼즐이 들어 있지 않습니다. 단축 링크이거나 SudokuPad 고유 형식입니다. f-puzzles가 내보낸 긴 링크를 쓰세요.
link-too-long = 링크가 { $limit }자 제한보다 깁니다.
link-damaged = 링크가 잘렸거나 손상되었습니다. 공백 없이 한 줄에 있어야 합니다.
f-puzzles-syntax = f-puzzles 퍼즐로 보이지만 올바른 JSON이 아닙니다: { $cause }.
f-puzzles-other-solution = 퍼즐에 적힌 해가 읽어 들인 규칙에 맞지 않습니다. 다른 규칙이 있는 것 같습니다.
f-puzzles-size = `size`가 { $low }~{ $high }의 수가 아닙니다.
f-puzzles-grid = `grid`가 { $side }칸씩 { $side }행이 아닙니다.
f-puzzles-lacking = Gridwright에 없는 규칙이나 그림이 있으며, 빼면 다른 퍼즐이 됩니다: { $rules }.
f-puzzles-faulty = `{ $key }`의 이 값을 읽을 수 없습니다: { $value }
f-puzzles-too-many = 한 종류의 단서가 레벨에 담을 수 있는 것보다 많습니다.
f-puzzles-one-diagonal = 대각선 하나는 같은 규칙인 합 없는 케이지로 바꿨습니다.
f-puzzles-colours = 칸 색상은 가져오지 않았습니다. 색에 달린 규칙이 있다면 레벨에는 빠져 있습니다.
f-puzzles-not-given = `given`이 아닌 숫자는 푸는 사람이 넣은 것이므로 가져오지 않았습니다.
f-puzzles-ruleset = 규칙 설명은 레벨 메모에 넣었습니다. 거기에만 적힌 규칙은 검사하지 않습니다.
holds-only = { $kind } 레벨만 담을 수 있습니다
holds-ten-by-ten = 행과 열에 숫자를 한 자리씩 쓰므로 10×10까지만 나타낼 수 있습니다
needs-wall-value = 레벨에 벽이 있으니 --wall 옵션으로 벽의 값을 지정하세요
value-used-twice = { $value } 값이 두 가지를 뜻하게 됩니다
deals-badly = 이 마스크에 단순 무작위로 배치하면 약 { $percent }%는 클리어할 수 없습니다.
    .detail = 배치를 고정하거나 런타임이 배치하게 하세요.
deals-doubtfully = 이 마스크에 단순 무작위로 배치하면 { $cleared }%만 클리어가 검증되고 { $undecided }%는 판정되지 않습니다.
    .detail = 배치를 고정하거나 런타임이 배치하게 하세요.
only-one-route = { $finding }
    .detail = 이은 경로를 저장된 경로와 비교하는 게임에서는 오답 처리됩니다.
settings-not-written = { $settings } 설정으로 검사했지만 이 파일에는 그 설정이 기록되지 않습니다.
export-is-empty = 초안과 템플릿은 제외되므로 내보낸 파일에 레벨이 없습니다.
fewer-deals = { $id }에는 검증된 서로 다른 배치가 { $found }개뿐입니다.

## Fields and settings

want-size = 행과 열의 수를 각각 1부터 { $limit }까지 입력하세요(예: 8 × 10).
no-such-setting = { $name } 설정은 없습니다. 사용 가능한 설정: { $known }.
want-setting = 설정과 값을 적으세요(예: gravity=Down).
want-binding = 필드와 그에 대응하는 설정을 적으세요(예: iconTypes=kinds 또는 shiftDir=gravity:1=Off,2=Down).
value-not-bound = { $field } 필드의 { $value } 값에는 아직 의미가 지정되지 않았습니다. { $why }
    .detail = 의미를 지정하세요. 예: --map { $field }={ $setting }:{ $value }=…
setting-not-bound = { $setting } 설정은 { $value }인데, { $field } 필드의 --map 옵션에 대응하는 값이 없습니다.
want-layer = 경로와 레이어를 적으세요(예: frost=ice 또는 items=marks:1=bomb,2=coin). 레이어: { $known }.
want-size-fields = 두 필드를 행부터 적으세요(예: height,width).
layer-lacks-symbol = `{ $layer }` 레이어에는 { $symbol } 기호가 없습니다.
layer-value-unknown = { $path }의 { $value } 값은 `{ $layer }`에서 아직 의미가 없습니다.
    .detail = --layer "{ $path }={ $layer }:{ $value }=…"처럼 의미를 지정하세요. 점은 없음을 뜻합니다.
kind-lacks-layer = { $kind } 레벨에는 `{ $layer }` 레이어가 없습니다.
too-many-marks-in-layer = 레이어의 표식 종류가 한도인 { $limit }개를 넘습니다.

## Recipes

recipe-want-one-of = “{ $value }”은(는) 다음 중 어느 것도 아닙니다: { $known }.
recipe-no-such-key = 레시피에는 { $name } 키가 없습니다. 사용할 수 있는 키: { $known }.
recipe-want-text = { $name }에는 텍스트, 정수 또는 그 목록을 적습니다.
recipe-is-toml = { $path }은(는) 레시피 이름으로 쓸 수 없습니다. .toml로 끝나되 gridwright.toml이 아닌 이름을 쓰세요.
recipe-onto-other-file = { $path }은(는) 레시피가 아니어서 내용을 잃게 됩니다. 다른 파일을 고르세요.
recipe-needs-legacy = 레시피는 게임 고유 형식에 쓰며, { $format } 형식은 해당하지 않습니다.
no-single-recipe = 파일마다 읽는 방식이 달라 하나의 레시피로 담을 수 없습니다.
    .detail = 파일을 종류별로 따로 가져오고 레시피도 각각 저장하세요.
path-selects-nothing = { $path }에서 아무것도 찾지 못했습니다.

## Pasting

paste-title = 첫 줄은 제목으로 간주했습니다.
paste-mask = 마스크로 읽었습니다. 0이나 공백은 빈칸, 다른 숫자는 슬롯입니다.
paste-voids = `_`는 패가 들어가지 않는 공백으로 읽었습니다. 빈칸은 점으로 씁니다.
paste-numbered-tiles = 패 번호로 읽었습니다. 0은 빈칸, 1은 A, 2는 B, 음수는 벽입니다.
paste-nothing = 클립보드에 보드가 없습니다.
paste-faulty-levels = 붙여넣지 못했습니다: { $cause }.
paste-too-large = 붙여넣지 못했습니다. 이 종류의 보드는 최대 { $limit } × { $limit }입니다.
paste-ragged = 붙여넣지 못했습니다. { $row }행은 { $found }칸인데 첫 행은 { $wanted }칸입니다.
paste-symbol = 붙여넣지 못했습니다. { $cell }의 "{ $symbol }" 기호는 이 종류의 보드에서 쓸 수 없습니다.

## Places in a file

named-on-line = { $line }행, { $name }
in-level = 레벨 { $id }
in-sheet = { $name } 시트, { $row }행
whole-sheet = { $name } 시트
in-layer = { $name } 레이어
the-picture = 그림

## Why a file, or a part of it, is not read

no-boards = 보드를 찾지 못했습니다{ $reasons }
not-a-board = 보드가 아닙니다
is-hidden = 숨겨져 있습니다
holds-code = { $line }번째 줄의 내용은 계산해야 하거나 쉼표가 빠져 있으며, 코드는 실행하지 않습니다
is-a-table = 열마다 이름이 있는 표이며 판이 아닙니다
is-a-solution = 바로 앞 스도쿠의 해입니다
is-progress = 바로 앞 스도쿠의 풀이 진행 상황입니다
not-chosen = 지정한 시트가 아닙니다
colours-unknown = 값에는 보드가 없고, 색은 .xlsx에서만 읽습니다
may-be-board = 보드와 모양이 같지만 보드로 읽지 않았습니다. 보드라면 --board "{ $path }"도 함께 지정하세요
may-be-layer = 보드와 모양이 같아 레이어일 수 있습니다
may-be-answers = 정답일 수 있지만 읽지 않았습니다. --answers 옵션으로 지정하세요
without-board = 이것이 속한 보드를 찾지 못했습니다
without-layer = { $path } 목록에 이 보드의 격자가 없습니다
lacks-board = 다른 레코드와 달리 보드가 없습니다
more-passed-over = 그 밖에 { $count }개를 건너뛰었습니다.
binary-plist = 바이너리 속성 목록입니다. `plutil -convert xml1`로 변환하세요
merged-cells = 숫자 하나가 행 전체에 병합되어 있어 제목인지 칸의 행인지 알 수 없습니다. 병합을 풀거나 낱말을 덧붙이세요
faulty-markup = { $format }에 오류가 있습니다({ $cause })
not-square-cells = { $orientation } 맵이며, 정사각형 칸의 보드만 읽습니다
turned-slopes = 뒤집거나 회전한 타일이 있어 방향을 잘못 읽게 됩니다. 방향마다 다른 타일을 쓰세요
not-a-grid = 칸의 격자가 아닙니다
not-answers = 단어나 경로의 목록이 아닙니다
layer-misfit = 보드와 크기가 다릅니다
not-text = 텍스트, 그림, 통합 문서 중 어느 것도 아닙니다
not-a-workbook = 온전한 통합 문서가 아니거나 암호가 걸려 있습니다({ $cause })
formula-failed = { $cell } 칸에 스프레드시트 오류 { $value }이(가) 있습니다
formula-without-value = 수식에 저장된 값이 없습니다. 스프레드시트 프로그램에서 열어 다시 저장하세요
unpacks-too-large = 압축을 풀면 { $limit } MiB 한도를 넘습니다
ends-early = 파일이 도중에 끝납니다
nested-too-deep = 중첩이 { $limit }단계 한도를 넘습니다
too-many-tokens = 파일의 구성 요소가 { $limit }개 한도를 넘습니다. 파일을 나누세요
bracket-unclosed = 이곳의 `{ $bracket }` 괄호가 닫히지 않았습니다
bracket-unopened = 이곳의 `{ $bracket }` 괄호에 맞는 여는 괄호가 없습니다
board-too-large = { $rows }×{ $cols }칸인데 한도는 { $limit }×{ $limit }칸입니다
too-many-tiles = 타일이 너무 많아 { $limit }×{ $limit }칸 한도를 넘습니다
tiles-unreadable = 타일을 디코딩할 수 없습니다({ $cause })
ragged-board = { $row }행은 { $found }칸인데 다른 행은 { $wanted }칸입니다
flat-misfit = 값이 { $count }개여서 { $rows }행 { $cols }열이 되지 않습니다
flat-without-size = 값이 { $count }개 있지만 크기가 적혀 있지 않습니다. --size 옵션으로 지정하세요
not-81 = { $count }글자입니다. 스도쿠는 숫자나 빈칸으로 된 81글자여야 합니다
not-a-given = { $place }번째 문자 { $value }은(는) 숫자도 빈칸도 아닙니다
answer-too-long = { $limit }칸 한도보다 긴 정답이 있습니다
value-unknown = { $cell }의 { $value } 값은 여기서 의미가 없습니다. --tile, --empty, --wall, --void, --rock, --values 옵션으로 의미를 지정할 수 있습니다
too-many-values = 서로 다른 값이 { $count }개인데 사천성 보드의 패는 최대 { $limit }종입니다
letters-miscounted = { $path }에 글자 보드가 { $found }개 있지만 { $wanted }개가 필요합니다
sgf-faulty = { $property } 속성이 보드에 맞지 않습니다
sgf-other-game = { $number }번 게임입니다. 바둑(1)과 오목(4)만 읽을 수 있습니다
export-is-newer = 더 새로운 버전의 Gridwright에서 내보낸 파일입니다. 프로그램을 업데이트하세요

## Where there are several readings

values-unclear = 다음 값의 의미가 분명하지 않습니다: { $values }
means-tile = { $value } 값은 패
means-wall = { $value } 값은 벽
means-empty = { $value } 값은 빈칸
means-all = { $clauses }
means-other-tiles = { $rest }, 나머지는 패의 종류
means-tiles = 각 값은 사천성 패의 종류
means-stones = 흑돌과 백돌
means-sudoku = 스도쿠의 고정 숫자
means-words = 글자이며, 여기서 목록의 단어를 찾음
means-bare-letters = 글자이며, 정답은 나중에 추가
several-boards = 레벨에 격자가 여러 개 있어 어느 것이 보드인지 분명하지 않습니다
means-board = 보드는 { $name }
means-each-a-level = 각각이 별개의 레벨
means-ice = 얼음
means-marks = 표식
means-skipped = 퍼즐의 일부가 아님
sizes-disagree = 적힌 크기와 실제 배열이 다릅니다
means-stated-size = 적힌 크기를 따름
means-laid-size = 한 줄이 한 행
blank-rows-unclear = 빈 행의 의미가 분명하지 않습니다
means-split = 보드 사이의 구분
means-skip = 의미 없음
means-keep = 빈칸으로 된 행
numbering-unclear = 단어가 맞게 읽히는 칸 번호 방식이 둘 이상입니다
rows-from-0 = 0부터 행 순서
rows-from-1 = 1부터 행 순서
columns-from-0 = 0부터 열 순서
columns-from-1 = 1부터 열 순서
picture-has-no-grid = { $width }×{ $height }픽셀에서 칸이 어디인지 분명하지 않습니다. 에디터에서는 어떤 그림에서든 모양을 딸 수 있습니다
means-sampled = 이 크기의 격자로 나눠 각 칸의 가운데를 읽음

## How a file was read

read-in-encoding = UTF-8이 아니어서 { $encoding } 인코딩으로 읽었습니다.
read-as-mask = { $value } 값을 슬롯으로 읽었습니다.
read-zero-as-empty = 0은 빈칸입니다. 0이 패라면 패의 값으로 0을 지정하세요(--tile 0).
read-layer-tiles = { $name } 레이어에서는 타일셋의 첫 타일이 값 1, 둘째 타일이 값 2입니다.
read-as-tiles = 각 값을 패의 종류로 읽어 제자리에 고정했습니다.
read-hexadecimal = 숫자가 0부터 F까지여서 0은 G가 됩니다.
colours-not-read = { $name } 시트에 값 없이 색만 칠한 칸이 있습니다. 값만 읽었습니다.
read-voids = 보드에 `_`와 함께 `.` 또는 `%`가 있어 `_`를 공백으로 읽었습니다. 빈 칸이라면 그렇게 지정하세요(--empty .,_).
picture-unread = 그림 { $path }을(를) 쓸 수 없습니다: { $cause }.
read-by-layout = 배열 옆에 크기가 적혀 있지 않아 한 줄을 한 행으로 읽었습니다.
read-blank-rows-kept = 보드 안의 빈 행은 빈칸으로 된 행으로 읽었습니다(--blank-rows 옵션으로 변경).
read-blank-rows-split = 빈 행은 보드 사이의 구분으로 읽었습니다(--blank-rows 옵션으로 변경).
read-blank-rows-skipped = 보드 안의 빈 행은 제외했습니다(--blank-rows 옵션으로 변경).
read-blank-columns-split = 빈 열이 판과 판을 나눕니다.
read-blank-columns-kept = 판 안의 빈 열은 빈칸입니다. 판을 나란히 두려면 빈칸을 0으로 적어야 합니다.
read-numbering = 칸 번호는 { $numbering }입니다.
read-numbering-upturned = 칸 번호는 { $numbering }이며, 맨 아래 행에서 시작합니다.
read-picture = 한 칸은 { $block }×{ $block }픽셀입니다(--size 옵션으로 변경).
waits-for-letters = 파일에 경로는 있지만 글자가 없습니다. --letters 옵션으로 지정하거나 에디터에서 입력하세요.
sheet-no-headings = “words” 머리글이 있는 행이 없습니다.
    .detail = 그 밖에 id, title, theme, spanning을 쓸 수 있습니다.
sheet-heading-repeats = 머리글이 “{ $name }”인 열이 둘입니다.
sheet-no-rows = 머리글 아래에 행이 없습니다.
sheet-props = 다음 열은 속성이 되어 게임으로 내보내집니다: { $names }.
    .detail = 내보내지 않으려면 열 제목을 #으로 시작하세요.
sheet-no-spanning = 다른 행과 달리 다음 행에는 두 변을 잇는 정답이 없습니다: { $rows }.
words-without-paths = 목록의 다음 단어는 맞는 경로가 없어 빠졌습니다: { $words }.
sheet-not-words = 기호가 들어 있거나 너무 길어 놓을 수 없습니다: { $entries }.
paths-without-words = 목록에 맞는 단어가 없어 경로 { $count }개가 빈 채로 남습니다.
read-word-search = 단어 찾기로 읽었습니다. 단어는 직선으로 놓이며 칸을 공유할 수 있습니다.
field-is-code = { $name } 필드는 단순 데이터가 아니어서 제외했습니다.
sgf-moves-left-out = 처음 배치된 국면을 레벨로 삼고, 그 뒤의 수순과 배치는 제외했습니다.
sgf-moves-played = 마지막 수를 둔 뒤의 국면을 레벨로 삼았습니다.
sgf-unknown-rules = “{ $name }” 규칙을 알 수 없어 일반 오목으로 가져왔습니다.
read-time-zero = 일부 레벨의 { $field } 값이 0이어서 움직일 시간이 없습니다.
    .detail = 제한 없음을 뜻한다면 이렇게 지정하세요: --map { $field }=time_limit:0=none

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

## Art

no-art-at = { $path } 폴더나 그림이 없습니다.
    .detail = 기본 패 그림을 표시합니다.
no-pictures-in = { $path } 폴더에 PNG나 JPEG 파일이 없습니다.
    .detail = 기본 패 그림을 표시합니다.
sheet-without-grid = 스프라이트 시트 { $path }을(를) 어떻게 자를지 알 수 없습니다.
    .detail = 스프라이트 시트(`tile_sheet`)에 행과 열의 수를 적거나 그림 폴더를 고르세요.
sheet-misfit = { $path }은(는) 너비 { $width }픽셀, 높이 { $height }픽셀이어서 { $rows }행 { $cols }열로 나누어지지 않습니다.
not-a-colour = “{ $name }” 표식의 { $colour }은(는) #e2553d 같은 색도 그림 파일도 아닙니다.
same-picture = { $kinds } 패의 그림이 같아서 플레이어가 구별할 수 없습니다.

## Tables

table-row = { $row }행
table-cell = { $row }행, { $column } “{ $value }”
table-extension = 표는 .csv 또는 .xlsx 파일이어야 하는데 { $path }은(는) 아닙니다.
old-workbook = 구형 Excel 파일이거나 암호가 걸려 있습니다. .xlsx 또는 CSV로 저장하세요
table-no-headings = 각 행의 레벨을 가리키는 머리글 id가 있는 행이 없습니다.
table-several-sheets = 여러 시트에 id 열이 있습니다: { $names }. 하나만 남기고 숨기거나 지우세요.
table-too-long = 표가 한도인 { $limit }행을 넘습니다.
table-open-quote = 닫히지 않은 따옴표가 있습니다.
table-date = 스프레드시트가 이 셀을 날짜나 시각으로 바꾸었습니다. 시간은 180처럼 초로 적고, 텍스트 앞에는 '를 붙이세요.
table-unknown-column = { $name } 열이 없습니다. 속성으로 쓰려면 머리글을 props.{ $name }, 건너뛰려면 #{ $name }(으)로 적으세요.
table-column-twice = { $name } 열이 두 번 나옵니다.
table-stray-cell = “{ $value }” 위에 머리글이 없습니다. 앞 셀의 일부라면 그 셀을 따옴표로 묶으세요.
table-no-id = id가 없습니다.
table-row-twice = { $row }행의 id도 { $id }입니다.
table-mangled = 다음은 스프레드시트가 임의로 바꾼 것으로 보여 그대로 둡니다: { $texts }. .xlsx 표를 쓰면 이런 일이 없습니다.
table-encoding = 파일이 UTF-8이 아닙니다. 추측한 { $encoding } 인코딩으로 읽으면 “{ $sample }”입니다. “CSV UTF-8” 또는 .xlsx로 저장하세요.
table-lost-letters = “{ $value }”의 물음표는 글자가 사라진 흔적 같습니다. 표를 “CSV UTF-8” 또는 .xlsx로 저장하세요.
table-new-prop = { $name } 속성은 새 속성입니다. { $meant } 속성을 뜻했나요?
table-unchanged = 표로 바뀌는 것이 없습니다. 등급 같은 수치는 읽기 전용입니다.
table-applied = { $levels }를 바꾸었습니다: { $columns }.
target-score = 목표: { $grade } { $score }

## Changes and projects

changes-title = 변경 사항
breaking = 저장이 깨짐
side-before = 이전
side-after = 이후
project-no-such-pack = 내보내기에 지정한 { $name } 항목이 없습니다.
project-no-such-format = { $name } 형식은 없습니다. 사용할 수 있는 형식: { $known }.
project-same-target = { $first }, { $second } 모두 { $path }에 내보내게 됩니다. 경로에 {"{name}"} 표시를 넣으세요.
project-unknown-part = { $path }에서 중괄호에는 {"{name}"} 표시만 쓸 수 있습니다.

## Players’ results

players = 플레이어
estimate = 추정
won-share = { $count }회 중 { $share } 클리어
results-no-headings = 결과 표의 머리글이 없습니다. level과 함께 seconds, 또는 attempts와 wins가 필요합니다.
results-two-columns = { $first } 열과 { $second } 열의 뜻이 같습니다. 하나를 지우거나 이름을 바꾸세요.
results-want-count = 시도 수와 클리어 수는 정수여야 합니다.
results-want-seconds = 시간은 83, 83.5 또는 1:23처럼 쓰며 최대 4시간입니다.
results-more-wins = 클리어 수가 시도 수보다 많습니다.
results-from-zero = 레벨 번호에 0이 있지만 여기서는 첫 레벨이 1입니다. 1부터 번호를 매기거나 ID를 쓰세요.
results-unknown = 해당 레벨이 없는 { $count }개 행을 건너뛰었습니다. 예: { $levels }.
results-outdated = 그 뒤에 바뀌었거나 없어진 퍼즐의 행({ $count }개)은 건너뛰었습니다. 예: { $levels }
results-no-seconds = 시간을 읽지 못했습니다. 그 열의 머리글은 seconds이고 단위는 초입니다.
wins = 클리어율
