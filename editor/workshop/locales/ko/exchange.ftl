## Places in a file

at-place = { $place }: { $reason }
on-line = { $line }행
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
not-text = 텍스트, 그림, xlsx 통합 문서 중 어느 것도 아닙니다
old-workbook = 구형 Excel 파일이거나 암호가 걸려 있습니다. .xlsx 또는 CSV로 저장하세요
not-a-workbook = 온전한 xlsx 통합 문서가 아닙니다({ $cause })
formula-failed = { $cell } 칸에 스프레드시트 오류 { $value }이(가) 있습니다
formula-without-value = 수식에 저장된 값이 없습니다. 스프레드시트 프로그램에서 열어 다시 저장하세요
unpacks-too-large = 압축을 풀면 { $limit } MiB 한도를 넘습니다
not-xml = XML에 오류가 있습니다({ $cause })
unknown-xml = 루트가 <{ $name }>인 XML입니다. Tiled 맵과 OpenSudoku 파일만 읽을 수 있습니다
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
value-unknown = { $cell }의 { $value } 값은 여기서 의미가 없습니다. 사천성 보드라면 --tile, --empty, --wall 옵션으로 의미를 지정할 수 있습니다
too-many-values = 서로 다른 값이 { $count }개인데 사천성 보드의 패는 최대 { $limit }종입니다
letters-miscounted = { $path }에 글자 보드가 { $found }개 있지만 { $wanted }개가 필요합니다
sgf-faulty = { $property } 속성이 보드에 맞지 않습니다
sgf-other-game = { $number }번 게임입니다. 바둑(1)과 오목(4)만 읽을 수 있습니다
export-is-newer = 더 새로운 버전의 Gridwright에서 내보낸 파일입니다. 프로그램을 업데이트하세요

## Where there are several readings

values-unclear = 다음 값의 의미가 분명하지 않습니다: { $values }
means-tile-and-wall = { $a } 값은 패, { $b } 값은 벽
means-tile-and-empty = { $a } 값은 패, { $b } 값은 빈칸
means-tiles = 각 값은 사천성 패의 종류
means-stones = 흑돌과 백돌
means-sudoku = 스도쿠의 고정 숫자
means-words = 글자이며, 여기서 목록의 단어를 찾음
means-bare-letters = 글자이며, 정답은 나중에 추가
several-boards = 레벨에 격자가 여러 개 있어 어느 것이 보드인지 분명하지 않습니다
means-board = 보드는 { $name }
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
picture-has-no-grid = { $width }×{ $height }픽셀은 칸으로 삼기에 너무 많고, 같은 크기의 정사각형 블록도 아닙니다. 에디터에서는 어떤 그림에서든 모양을 딸 수 있습니다
means-sampled = 이 크기의 격자로 나눠 각 칸의 가운데를 읽음

## How a file was read

read-in-encoding = UTF-8이 아니어서 { $encoding } 인코딩으로 읽었습니다.
read-as-mask = { $value } 값을 슬롯으로 읽었습니다. 아니라면 패 값과 빈칸 값을 지정하세요(--tile, --empty).
read-as-tiles = 각 값을 패의 종류로 읽어 제자리에 고정했습니다.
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
field-is-code = { $name } 필드는 단순 데이터가 아니어서 제외했습니다.
sgf-moves-left-out = 처음 배치된 국면을 레벨로 삼고, 그 뒤의 수순은 제외했습니다.
sgf-moves-played = 마지막 수를 둔 뒤의 국면을 레벨로 삼았습니다.

## Fields and settings

no-such-setting = { $name } 설정은 없습니다. 사용 가능한 설정: { $known }.
setting-wants-number = { $setting } 값은 정수여야 합니다. 입력한 값: { $value }.
setting-wants-one-of = { $setting } 값은 { $known } 중 하나여야 합니다. 입력한 값: { $value }.
want-setting = 설정과 값을 적으세요(예: gravity=Down).
want-binding = 필드와 그에 대응하는 설정을 적으세요(예: iconTypes=kinds 또는 shiftDir=gravity:1=Off,2=Down).
value-not-bound = { $field } 필드의 { $value } 값에는 아직 의미가 지정되지 않았습니다. { $why }
    .detail = 의미를 지정하세요. 예: --map { $field }={ $setting }:{ $value }=…
setting-not-bound = { $setting } 설정은 { $value }인데, { $field } 필드의 --map 옵션에 대응하는 값이 없습니다.

## Exports

export-format = { $path } 파일의 형식을 알 수 없습니다. 이름 끝에 .ron, .json, .lua, .csv, .sdm 중 하나를 붙이거나 형식을 지정하세요.
cannot-hold = { $format } 형식에는 { $id } 레벨을 담을 수 없습니다: { $why }.
holds-one-size = 모든 보드가 첫 보드와 같은 { $rows }×{ $cols } 크기여야 합니다
holds-no-regions = 직소 영역이나 대각선을 기록할 수 없습니다
holds-only-numbers = 숫자만 담을 수 있고, 글자나 미완성 보드는 담을 수 없습니다
holds-no-mix = 슬롯과 고정 패를 한 보드에 함께 담을 수 없습니다
holds-only = { $kind } 레벨만 담을 수 있습니다
holds-ten-by-ten = 행과 열에 숫자를 한 자리씩 쓰므로 10×10까지만 나타낼 수 있습니다
needs-wall-value = 레벨에 벽이 있으니 --wall 옵션으로 벽의 값을 지정하세요
value-used-twice = { $value } 값이 두 가지를 뜻하게 됩니다
board-name-taken = { $id } 레벨의 { $name } 속성이 보드와 이름이 같습니다. --board 옵션으로 다른 이름을 지정하세요.
cannot-flip = 중력이 홀수 개의 행을 둘로 나누므로, 상하를 뒤집으면 다른 퍼즐이 됩니다.
deals-badly = 이 마스크에 단순 무작위로 배치하면 약 { $percent }%는 클리어할 수 없습니다.
    .detail = 배치를 고정하거나 런타임이 배치하게 하세요.
deals-doubtfully = 이 마스크에 단순 무작위로 배치하면 { $cleared }%만 클리어가 검증되고 { $undecided }%는 판정되지 않습니다.
    .detail = 배치를 고정하거나 런타임이 배치하게 하세요.
only-one-route = { $finding }
    .detail = 이은 경로를 저장된 경로와 비교하는 게임에서는 오답 처리됩니다.
settings-not-written = { $settings } 설정으로 검사했지만 이 파일에는 그 설정이 기록되지 않습니다.

## Reports

report-title = Gridwright 보고서
heading-verdict = 판정
heading-kind = 종류
with-problems = 오류와 경고
all = 전체

levels-of-kind = { $kind } 레벨 { $count }개

## The command line

no-packs-in = .ron 파일이 없습니다
no-such-template = 다음 ID의 레벨이나 템플릿이 없습니다: { $id }. 사용 가능한 ID: { $known }.
    .detail = `gridwright templates` 명령으로 템플릿 목록을 볼 수 있습니다.
nothing-generated = 레벨 { $count }개 중 { $found }개만 만들 수 있어 아무것도 저장하지 않았습니다.
cannot-watch = 시스템이 { $path } 감시를 허용하지 않습니다.
watching = 변경 사항을 감시하는 중입니다. 중지하려면 Ctrl+C를 누르세요.
report-onto-pack = { $path } 파일은 이름이 팩처럼 보여 보고서로 덮어쓸 수 없습니다. 다른 파일을 선택하세요.
tally-warned = 경고 있음 { $count }개
tally-unread = 읽지 못한 파일 { $count }개
tally-packs-warned = 경고가 있는 팩 { $count }개
strict-refused = 보드 또는 파일 { $count }개를 읽지 못해 아무것도 쓰지 않았습니다.
tally-boards-unread = { $count }개 읽지 못함
flags-need-legacy = 게임 고유의 값과 필드는 --format arrays-json 같은 레거시 형식용이며, { $format } 형식에는 쓸 수 없습니다.
export-is-empty = 초안과 템플릿은 제외되므로 내보낸 파일에 레벨이 없습니다.
only-drafts = 선택한 레벨이 모두 초안이어서 아무것도 내보내지 않았습니다.
pack-is-ron = 팩은 RON 형식이므로 이름을 { $path }(으)로 할 수 없습니다. 다른 형식은 `gridwright export`로 씁니다.
output-is-input = { $path }은(는) 읽고 있는 파일이므로 사라지게 됩니다. 다른 파일을 선택하세요.
no-such-field = 단일 값의 { $name } 필드가 있는 레벨이 없습니다. 사용 가능한 필드: { $known }
nothing-imported = 아무것도 가져오지 못했습니다.{"\u000A"}{ $account }
passed-over = 건너뜀
more-passed-over = 그 밖에 { $count }개를 건너뛰었습니다.
kept-in-props = 속성에 보관한 필드: { $fields }.
left-at-defaults = 기본값으로 둔 규칙: { $settings }. 판정은 이 규칙에 따라 달라집니다.
    .detail = --set 또는 --map 옵션으로 바꿀 수 있습니다.
read-time-zero = 일부 레벨의 { $field } 값이 0이어서 움직일 시간이 없습니다.
    .detail = 제한 없음을 뜻한다면 이렇게 지정하세요: --map { $field }=time_limit:0=none
nothing-to-draw = 그릴 레벨이 없습니다.
drew = { $path }에 { $levels } 그리기를 마쳤습니다.
would-format = { $path } 파일의 서식이 에디터가 저장하는 서식과 다릅니다.
formatted = { $path } 파일의 서식을 정리했습니다.
origin-pack = 이 팩
origin-library = 내 보관함
origin-built-in = 기본 제공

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
