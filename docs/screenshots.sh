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
cp "$docs/examples/winter.json" .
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
drag() { xdotool mousemove "$1" "$2" sleep 0.2 mousedown 1 sleep 0.1 mousemove "$3" "$4" sleep 0.2 mouseup 1 mousemove 0 0; }
run() { keys ctrl+shift+p && xdotool type "$1" && sleep 0.3 && keys Return && sleep 0.5; }
open_level() { click 130 $((106 + 66 * $1)); }
shot() { sleep 1.5 && import -silent -window root -strip "$docs/images/$1.png"; }

start light --lang en world-1.ron
open_level 5 && shot editor
open_level 2 && keys F4 Right Right Right && shot link
open_level 4 && sleep 0.5 && keys shift+F4 && shot sudoku
open_level 6 && keys F4 && xdotool key --repeat 12 --delay 60 Right && shot stones

cp "$docs/../levels/sudoku-variants.ron" .
start light --lang en sudoku-variants.ron
open_level 4 && keys Escape k Down Down Right && shot killer

cp "$docs/../levels/word-search.ron" "$docs/examples/month.csv" .
start light --lang en word-search.ron
open_level 3 && click 585 25 && sleep 1
drag 365 514 569 514 && drag 365 463 365 718 && drag 620 259 875 259 && drag 722 463 926 463
shot word-search

start light --lang en january.ron
run "Word boards from" && keys ctrl+a && xdotool type month.csv && keys Return && sleep 1
click 1230 797 && sleep 6 && shot month

cp "$docs/../levels/link-rules.ron" .
start light --lang en link-rules.ron
open_level 1 && xdotool key --repeat 11 --delay 100 Down && keys Escape i F3 && shot obstacles

start dark --lang zh world-1.ron
open_level 3 && shot dark-chinese

start light --lang en
run "Template: Heart" && shot welcome
click 1197 268 && click 390 660 && shot finding

# The tutorial's world.
start light --lang en
for name in Ring "Space invader" Heart Lantern Turtle; do run "Template: $name"; done
fill 1250 335 60 && fill 1250 371 'w1-{n:02}' && fill 1250 443 7 && fill 1250 479 12 && click 1060 512
click 475 628 && click 460 516 && fill 760 628 10
drag 406 765 406 735 && shot order
click 1230 797 && sleep 8 && click 520 480 && click 520 480 && shot batch
click 1230 797 && sleep 2 && shot overview
keys F9 && click 550 183 && fill 300 115 'round(seconds * 1.5)' && keys Return
run "New prop" && xdotool type stars && click 430 483 && keys Return
fill 300 115 'seconds * 0.8, seconds, seconds * 1.3' && keys Return && shot table

start light --lang en
run "From a picture" && xdotool type 福 && shot shape

start light --lang en
run Import && keys ctrl+a && xdotool type winter.json && keys Return && sleep 1
click 640 482 && click 130 345 && click 130 435 && shot import

mkdir levels && touch levels/gridwright.toml
for world in 1 2 3; do
    "$binary" generate ring heart cat --count 30 --difficulty easy..medium --ids "w$world-{n:02}" \
        --pack-id "world-$world" -o "levels/world-$world.ron"
done
# Made-up results: the estimates, each off by a little.
"$binary" table levels/world-1.ron -o table.csv
awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "seconds") column = i; print "level,attempts,wins,seconds"; next }
    { print $1 ",1000," 950 - NR * 37 % 300 "," int($column * (0.7 + NR * 7 % 10 / 14 + (NR % 13 == 0))) }' table.csv >results.csv
start light --lang en levels
keys ctrl+Down F2 && xdotool type Sweetheart && keys Return && shot project
keys e && click 600 400 && click 670 400 && keys ctrl+Down ctrl+Down ctrl+Delete ctrl+shift+d && shot review
keys Escape ctrl+z ctrl+z ctrl+z && run "Show players" && keys ctrl+a && xdotool type ../results.csv && keys Return && shot results

start light --lang en "$docs/../levels/tour.ron"
run "Watch a record" && keys ctrl+a && xdotool type "$docs/examples/falling-pairs.record" && keys Return Down && shot record

start light --lang en play "$docs/../levels/link.ron"
shot play

"$binary" --lang en check world-1.ron --format html -o report.html || [ $? = 1 ]
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir=browser --window-size=1360,850 \
    --screenshot="$docs/images/report.png" report.html 2>/dev/null

# In frames, since Chromium has no window as narrow as a phone.
for name in link link-rules sudoku-variants renju; do
    "$binary" export "$docs/../levels/$name.ron" -o "$name.html"
done
for page in link.html link-rules.html#12 sudoku-variants.html#4 renju.html#1; do
    echo "<iframe src='$page' style='width: 390px; height: 844px; border: 0; border-radius: 24px; margin: 4px'></iframe>"
done | tr -d '\n' >phones.html
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir=browser --window-size=1610,1010 \
    --force-prefers-reduced-motion --timeout=4000 --screenshot=phones.png phones.html 2>/dev/null
convert phones.png -trim -resize 1360 -quality 88 -strip "$docs/images/playtest.jpg"
