## Changes

change-added = 추가됨
change-removed = 제거됨
change-renamed = ID 변경
change-moved = 이동됨
change-puzzle = 퍼즐 변경
change-settings = 설정 변경
change-count = { $change } { $count }
renamed-from = { $id }에서 ID 변경
moved-from-to = { $from }번에서 { $to }번으로 이동
puzzle-from = { $change }: 원래 { $id }의 퍼즐입니다
unshipped-changed = 초안 및 템플릿 { $count }
pack-fields-changed = 팩 설정 { $count }
no-changes = 바뀐 것이 없습니다.
nothing-breaks = 플레이어 저장에 영향 없음
levels-break = 저장이 깨지는 레벨 { $count }개
not-solvable-count = 새로 오류가 생긴 레벨 { $count }개
level-in-pack = { $pack }의 { $level }

## Players’ results

column-player-seconds = 플레이어 시간
column-player-ratio = 추정 대비
column-player-win-rate = 클리어율
column-player-attempts = 시도 수

## Records

action-link = 연결 { $cells }
action-digit = 숫자 { $cells } = { $digit }
action-note = 메모 { $cells } = { $digit }
action-erase = 지우기 { $cells }
action-stone = 착수 { $cells }
action-trace = 단어 “{ $word }” { $cells }
replay-was-refused = { $number }번째 수 전에 플레이어의 동작이 거부되었습니다: { $action }. { $reason }
replay-would-hold = { $told } 지금은 유효합니다.
refused-off-board = 보드 밖입니다.
refused-out-of-time = 시간이 다 되었습니다.
refused-game-over = 게임이 끝났습니다.
refused-no-such-action = 이 종류의 레벨에는 그런 동작이 없습니다.
refused-nothing-to-undo = 실행 취소할 것이 없습니다.
refused-no-tile = 그곳에는 패가 없습니다.
refused-same-tile = 패를 자기 자신과 이을 수 없습니다.
refused-no-move = 없앨 수 있는 패가 없습니다.
refused-no-such-digit = 이 보드에는 그런 숫자가 없습니다.
refused-not-a-path = 그 칸들은 경로가 되지 않습니다.
refused-already-found = 이미 찾은 단어를 지나갑니다.
refused-cannot-pass = 오목에서는 차례를 넘길 수 없습니다.
refused-otherwise = 규칙이 허용하지 않습니다({ $code }).
