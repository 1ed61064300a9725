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
draft = 초안
allowed = 허용됨
tally = { $verdict } { $count }개
level-count = 레벨 { $count }개

## Any kind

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
no-levels = 팩에 레벨이 없습니다.
    .detail = 이 팩을 불러온 게임에는 플레이할 것이 없습니다.
only-templates = 팩에 템플릿만 있고 레벨은 없습니다.
mend-remove = { $cells } 제거
mend-clear = 이 { $count }칸 비우기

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
too-many-levels = 팩 하나에는 레벨을 최대 { $limit }개까지 담을 수 있습니다.
encoding-guessed = { $path } 파일은 UTF-8이 아니어서 { $encoding } 인코딩으로 읽었습니다. 글자가 깨져 보이면 UTF-8로 변환하세요.
encoding-unsure = UTF-8이 아니며 { $encoding }은(는) 추측일 뿐입니다. UTF-8로 변환하거나 편집기에서 확인한 뒤 저장하세요
export-onto-source = 내보내면 팩 원본을 덮어써서 메모, 초안, 템플릿이 사라집니다. 다른 파일을 선택하세요.
export-onto-other-source = { $path }은(는) 내보낸 파일이 아니라 디자이너의 팩이므로 그 안의 레벨이 사라집니다. 다른 파일을 선택하세요.
export-refused = 레벨 { $count }개에 오류가 있어 아무것도 내보내지 않았습니다.
exported = { $path }에 { $levels } 내보내기를 마쳤습니다.
cannot-write = { $path } 파일에 쓸 수 없습니다: { $cause }.
cannot-remove = { $path } 파일을 삭제하지 못했습니다: { $cause }.
earlier-kept = 이전 { $path } 파일은 다음 위치에 보관했습니다: { $copy }
earlier-not-kept = 이전 { $path } 파일을 사본 없이 덮어썼습니다: { $cause }.
no-copy = 사본을 보관할 수 없습니다: { $cause }
copy-failed = { $folder } 폴더로 복사하지 못함({ $cause })

## The command line

no-such-level = 다음 ID의 레벨이 없습니다: { $id }.
no-such-tag = { $tag } 태그가 붙은 레벨이 없습니다.
no-display = 에디터에 필요한 디스플레이가 설정되어 있지 않습니다. `gridwright check PACK` 명령은 디스플레이 없이도 작동합니다.
no-window = 에디터 창을 열 수 없습니다({ $cause }). `gridwright check PACK` 명령은 창 없이도 작동합니다.
no-window-library = 에디터에 필요한 { $library } 라이브러리가 설치되어 있지 않습니다. `gridwright check PACK` 명령은 이 라이브러리 없이도 작동합니다.
no-connection = 디스플레이가 응답하지 않거나 창 라이브러리가 없음
no-gui = 이 Gridwright 빌드에는 에디터가 없습니다. `gridwright check PACK` 명령은 그대로 쓸 수 있습니다.
nothing-to-play = { $path }에 플레이할 레벨이 없습니다.

## Grades and generating

easy = 쉬움
medium = 보통
hard = 어려움
expert = 전문가
extreme = 극한
pack-exists = { $path } 파일이 이미 있습니다. 추가하려면 --append, 덮어쓰려면 --force 옵션을 붙이세요.
generated = { $path }에 { $levels } 저장을 마쳤습니다.
