//! Where the keys go, which only a real window with its focus, clipboard and layouts can show.

use std::fs;

use gridwright_puzzles::board::Board;
use gridwright_runtime::data::{Level, read};
use iced::Rectangle;

use crate::screen::{GREEN, RED, Screen, wait_for};

const PACK: &str = r#"Pack(format: 1, id: "p", levels: [
    Level(id: "a", puzzle: Link(rows: ["AA", "**"], kinds: 2)),
    Level(id: "b", puzzle: Sudoku(rows: [".234", "3412", "2143", "4321"])),
    Level(id: "c", puzzle: Link(rows: ["BB", "**"], kinds: 2)),
    Level(id: "d", puzzle: WordPath(rows: ["***", "***"])),
])"#;
const INSPECTOR: Rectangle = Rectangle { x: 960.0, y: 140.0, width: 300.0, height: 550.0 };

fn editor() -> Screen {
    let mut screen = Screen::new();
    fs::write(screen.path("pack.ron"), PACK).unwrap();
    screen.start("", "pack.ron");
    screen.expect_verdict(GREEN);
    screen
}

fn saved(screen: &Screen) -> Vec<Level> {
    let before = screen.read("pack.ron");
    screen.keys("ctrl+s");
    wait_for("the save", || screen.read("pack.ron") != before);
    read(&screen.read("pack.ron")).unwrap().levels
}

/// Its frame is a long blue line.
fn shows_focused_field(screen: &Screen) -> bool {
    let is_blue = |pixel: &[u8]| pixel[2].saturating_sub(pixel[0]) > 60;
    let blues = Vec::from_iter(screen.pixels(INSPECTOR).chunks(3).map(is_blue));
    blues.split(|is_blue| !is_blue).any(|run| run.len() > 150)
}

fn boards(levels: &[Level]) -> Vec<Vec<String>> {
    levels.iter().map(|level| level.puzzle.row_strings()).collect()
}

#[track_caller]
fn saved_with_boards_untouched(screen: &Screen) -> Vec<Level> {
    let levels = saved(screen);
    assert_eq!(boards(&levels), boards(&read(PACK).unwrap().levels));
    levels
}

#[test]
fn a_refused_field_keeps_the_keys() {
    let screen = editor();
    screen.command("Go to Props");
    screen.type_text("stars: [40, 58]\n");
    screen.keys("ctrl+i ctrl+a");
    screen.type_text("\"stars\": [40, 58]\n");
    assert!(saved_with_boards_untouched(&screen)[0].props.0.contains_key("stars"));
}

#[test]
fn the_keys_stay_with_a_field_from_level_to_level_even_where_it_is_missing() {
    let screen = editor();
    screen.keys("--delay 0 F2 x ctrl+Down 1 ctrl+Down z space z Return ctrl+Up ctrl+Up");
    screen.command("Go to Shuffles");
    screen.keys("--delay 0 4 ctrl+Down 5 Delete ctrl+Delete ctrl+Down 6 ctrl+Down");
    screen.command("Go to New words");
    screen.type_text("cat\ndog\n");
    let levels = saved_with_boards_untouched(&screen);
    assert_eq!(Vec::from_iter(levels.iter().map(|level| &*level.title)), ["x", "1", "z z", ""]);
    assert!(
        ["shuffles: 4", "shuffles: 6", "CAT", "DOG"]
            .iter()
            .all(|part| screen.read("pack.ron").contains(part))
    );
}

#[test]
fn a_dialog_takes_the_keys_from_a_field_and_gives_them_back() {
    let screen = editor();
    screen.keys("F2 o n ctrl+q");
    screen.expect_dialog(true);
    screen.keys("x x Right Right Return");
    screen.expect_dialog(false);
    screen.keys("e");
    assert_eq!(saved_with_boards_untouched(&screen)[0].title, "one");
}

#[test]
fn levels_are_cut_and_pasted_whole() {
    let screen = editor();
    screen.click(130.0, 172.0);
    screen.keys("ctrl+shift+Down ctrl+x");
    screen.expect_dirty(true);
    screen.click(130.0, 238.0);
    screen.keys("ctrl+v");
    screen.expect_listed(4);
    let mut moved = read(PACK).unwrap().levels;
    moved.rotate_left(2);
    assert_eq!(saved(&screen), moved);
}

#[test]
fn the_number_pad_and_azerty_type_digits() {
    // Keys are given by their X key codes, so that they are pressed as they are.
    const NUM_LOCK: u8 = 77;
    const PAD_2: u8 = 88;
    const ROW_3: u8 = 12;
    let screen = editor();
    screen.keys(&format!("ctrl+Down {NUM_LOCK} {PAD_2}"));
    assert_eq!(boards(&saved(&screen))[1][..2], ["2234", "3412"]);
    screen.use_layout("fr");
    screen.keys(&format!("{ROW_3} ctrl+{ROW_3}"));
    let levels = saved(&screen);
    assert!(boards(&levels)[1][0] == "3234" && levels[2].id.starts_with("word-path"));
}

#[test]
fn renaming_shows_its_field_and_escape_closes_a_drop_down() {
    let screen = editor();
    screen.command("Go to Notes");
    wait_for("the last field", || shows_focused_field(&screen));
    screen.keys("Escape");
    wait_for("no field", || !shows_focused_field(&screen));
    screen.keys("F2");
    wait_for("the title's field", || shows_focused_field(&screen));

    let beneath_symmetry = Rectangle { x: 320.0, y: 140.0, width: 100.0, height: 120.0 };
    let closed = screen.pixels(beneath_symmetry);
    for key in ["Escape", "space space x Escape"] {
        screen.click(350.0, 116.0);
        wait_for("the drop-down", || screen.pixels(beneath_symmetry) != closed);
        screen.keys(key);
        wait_for("it to close", || screen.pixels(beneath_symmetry) == closed);
    }
    screen.keys("F2 x");
    saved_with_boards_untouched(&screen);
}

#[test]
fn typing_does_not_go_on_in_the_level_that_replaces_a_deleted_one() {
    let screen = editor();
    screen.keys("ctrl+Down ctrl+Down F2");
    wait_for("the title's field", || shows_focused_field(&screen));
    let kept = Vec::from_iter(PACK.lines().filter(|line| !line.contains("id: \"c\""))).join("\n");
    fs::write(screen.path("pack.ron"), &kept).unwrap();
    screen.expect_verdict(RED);
    screen.keys("x y Escape ctrl+Up F2 z");
    let levels = saved(&screen);
    assert_eq!(boards(&levels), boards(&read(&kept).unwrap().levels));
    assert_eq!(Vec::from_iter(levels.iter().map(|level| &*level.title)), ["", "z", ""]);
}

#[test]
fn notes_take_capitals_and_many_lines_at_any_speed() {
    let screen = editor();
    let notes = "Too hard, Ask \"Jo\"\n".repeat(14) + "OK";
    screen.command("Go to Notes");
    screen.type_text(&notes);
    assert_eq!(saved_with_boards_untouched(&screen)[0].notes, notes);
}
