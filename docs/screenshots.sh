#!/usr/bin/env bash
# Retakes docs/images. Needs Xvfb, xdotool, ImageMagick and Chromium:
# docs/screenshots.sh target/release/gridwright
set -euo pipefail
binary=$(realpath "$1")
docs=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; rm -rf "$work"' EXIT
cd "$work"

Xvfb -displayfd 3 -noreset -screen 0 1360x850x24 3>display 2>/dev/null &
until [ -s display ]; do sleep 0.1; done
DISPLAY=":$(cat display)"
export DISPLAY GRIDWRIGHT_DATA="$work/data"
cp -r "$docs/examples/legacy" .
cp "$docs/screenshots.ron" world-1.ron

# The theme, and then the program's arguments.
start() {
    jobs -pr | tail -n +2 | xargs -r kill
    sleep 1
    rm -rf data && mkdir data
    echo "{\"window\": [1360, 850], \"appearance\": \"$1\"}" >data/settings.json
    "$binary" "${@:2}" &
    sleep 3
    xdotool search --name Gridwright windowfocus --sync mousemove 0 0
}
keys() { for key in "$@"; do xdotool key "$key" sleep 0.15; done; }
click() { xdotool mousemove "$1" "$2" sleep 0.2 click 1 sleep 0.3 mousemove 0 0 sleep 0.2; }
fill() { click "$1" "$2" && keys ctrl+a && xdotool type "$3"; }
open_level() { click 130 $((106 + 66 * $1)); }
shot() { sleep 1.5 && import -silent -window root -strip "$docs/images/$1.png"; }

start light --lang en world-1.ron
open_level 5 && shot editor
open_level 2 && keys F4 Right Right Right && shot link
open_level 4 && keys F4 && xdotool key --repeat 23 --delay 60 Right && shot sudoku
open_level 6 && keys F4 && xdotool key --repeat 12 --delay 60 Right && shot stones

cp "$docs/../levels/link-rules.ron" .
start light --lang en link-rules.ron
open_level 1 && xdotool key --repeat 11 --delay 100 Down && keys Escape i F3 && shot obstacles

start dark --lang zh world-1.ron
open_level 3 && shot dark-chinese

start light --lang en
click 620 400 && shot welcome
click 1197 308 && click 390 660 && shot finding

start light --lang en
click 620 400 && click 460 570 && click 780 740
fill 1250 358 30 && fill 1250 466 7 && click 1197 793
sleep 8 && click 520 380 && shot batch
click 1197 793 && sleep 2 && shot overview

start light --lang en
click 90 189 && xdotool type 福 && shot shape

start light --lang en
click 45 160 && keys ctrl+a && xdotool type legacy/chapter.json && keys Return && shot import

start light --lang en play "$docs/../levels/link.ron"
shot play

"$binary" --lang en check world-1.ron --format html -o report.html || [ $? = 1 ]
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir=browser --window-size=1360,850 \
    --screenshot="$docs/images/report.png" report.html 2>/dev/null
