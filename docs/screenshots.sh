#!/usr/bin/env bash
# Retakes docs/images. Needs Xvfb, xdotool and ImageMagick: docs/screenshots.sh target/release/gridwright
set -euo pipefail
binary=$(realpath "$1")
docs=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
cd "$work"

Xvfb -displayfd 3 -noreset -screen 0 1360x850x24 3>display 2>/dev/null &
until [ -s display ]; do sleep 0.1; done
DISPLAY=":$(cat display)"
export DISPLAY GRIDWRIGHT_DATA="$work/data"
mkdir data
echo '{"window": [1360, 850]}' >data/settings.json
cp "$docs/screenshots.ron" world-1.ron

start() {
    "$binary" --lang "$1" world-1.ron &
    editor=$!
    sleep 3
    xdotool search --name Gridwright windowfocus --sync mousemove 0 0
}
keys() { for key in "$@"; do xdotool key "$key" sleep 0.15; done; }
open_level() { xdotool mousemove 130 $((106 + 66 * $1)) click 1 mousemove 0 0 sleep 0.5; }
shot() { sleep 1.5 && import -silent -window root -strip "$docs/images/$1.png"; }

start en
open_level 5 && shot editor
open_level 2 && keys F4 Right Right Right && shot link
open_level 4 && keys F4 && xdotool key --repeat 23 --delay 60 Right && shot sudoku
open_level 6 && keys F4 && xdotool key --repeat 12 --delay 60 Right && shot stones
kill "$editor"

echo '{"window": [1360, 850], "appearance": "dark"}' >data/settings.json
start zh
open_level 3 && shot dark-chinese
