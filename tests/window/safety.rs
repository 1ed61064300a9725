use std::fs;

use iced::Rectangle;

use crate::screen::{GREEN, RED, Screen, wait_for};

const PACK: &str = r#"Pack(format: 1, id: "p", levels: [
    Level(id: "first", puzzle: Link(rows: ["AA"])),
    Level(id: "second", puzzle: Link(rows: ["BB"])),
])"#;
const PAINTED: &str = "\"*A\"";
/// The answer when no copy of the old file can be kept.
const REPLACE_ANYWAY: &str = "Right Return";

/// An editor with an unsaved slot in its first level.
fn with_unsaved_work(setup: &str) -> Screen {
    let mut screen = Screen::new();
    fs::write(screen.path("pack.ron"), PACK).unwrap();
    screen.start(setup, "pack.ron");
    screen.keys("space");
    screen.expect_dirty(true);
    screen
}

fn has_recovery_copy(screen: &Screen, part: &str) -> bool {
    let files = fs::read_dir(screen.path("data/recovery")).into_iter().flatten().flatten();
    let mut copies = files
        .map(|file| file.path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "json"));
    copies.any(|path| fs::read_to_string(path).is_ok_and(|text| text.contains(part)))
}

fn wait_for_recovery_copy(screen: &Screen, part: &str) {
    wait_for("the recovery copy", || has_recovery_copy(screen, part));
}

fn kill_and_recover(screen: &mut Screen) {
    screen.kill();
    screen.start("", "");
    screen.expect_dialog(true);
    screen.keys("Return");
    screen.expect_dialog(false);
    screen.expect_dirty(true);
}

#[test]
fn killed_work_is_recovered_even_twice_and_merged_with_later_changes() {
    let mut screen = with_unsaved_work("");
    wait_for_recovery_copy(&screen, "*A");
    kill_and_recover(&mut screen);
    screen.kill();
    fs::write(screen.path("pack.ron"), PACK.replace("BB", "CC")).unwrap();
    kill_and_recover(&mut screen);
    screen.keys("ctrl+s");
    screen.expect_dirty(false);
    assert!(screen.read("pack.ron").contains(PAINTED) && screen.read("pack.ron").contains("CC"));
    screen.keys("ctrl+q");
    wait_for("the editor to quit", || screen.has_ended());
    assert_eq!(fs::read_dir(screen.path("data/recovery")).unwrap().count(), 0);
}

#[test]
fn a_pack_that_was_never_saved_is_recovered() {
    let mut screen = Screen::new();
    screen.start("", "");
    screen.keys("ctrl+2 7");
    wait_for_recovery_copy(&screen, "7........");
    kill_and_recover(&mut screen);
    screen.answer("ctrl+s", "found.ron");
    screen.expect_dirty(false);
    assert!(screen.read("found.ron").contains("7........"));
}

#[test]
fn killed_in_mid_save_the_pack_is_the_old_one() {
    // With no data folder, the pack is the only file written. The system kills at its 100th byte.
    let mut screen = with_unsaved_work("export GRIDWRIGHT_DATA=/dev/null/none");
    screen.limit_files("100");
    screen.keys("ctrl+s");
    screen.expect_dialog(true);
    screen.keys(REPLACE_ANYWAY);
    wait_for("the kill", || screen.has_ended());
    let has_half_written_file = |screen: &Screen| {
        let mut files = fs::read_dir(screen.path("")).unwrap().flatten();
        files.any(|file| file.metadata().unwrap().len() == 100)
    };
    assert!(has_half_written_file(&screen));
    assert_eq!(screen.read("pack.ron"), PACK);
    screen.kill();
    screen.start("", "pack.ron");
    assert!(!has_half_written_file(&screen));
}

#[test]
fn a_disk_that_fills_in_mid_save_harms_neither_file_nor_work() {
    let screen = with_unsaved_work("trap '' XFSZ");
    screen.limit_files("100");
    screen.keys("ctrl+s");
    screen.expect_dialog(true);
    let middle = Rectangle { x: 360.0, y: 300.0, width: 560.0, height: 40.0 };
    let question = screen.pixels(middle);
    screen.keys(REPLACE_ANYWAY);
    wait_for("the failure", || screen.pixels(middle) != question);
    assert_eq!(screen.read("pack.ron"), PACK);
    screen.limit_files("unlimited");
    screen.keys("Escape ctrl+s");
    screen.expect_dirty(false);
    assert!(screen.read("pack.ron").contains(PAINTED));
}

#[test]
fn the_editor_follows_its_file_through_renames_and_a_replaced_folder() {
    let mut screen = Screen::new();
    let put = |screen: &Screen, text: &str| {
        fs::create_dir_all(screen.path("levels")).unwrap();
        fs::write(screen.path("new"), text).unwrap();
        fs::rename(screen.path("new"), screen.path("levels/pack.ron")).unwrap();
    };
    put(&screen, &PACK[..50]);
    screen.start("", "levels/pack.ron");
    put(&screen, PACK);
    screen.expect_verdict(GREEN);
    put(&screen, &PACK.replace("AA", "AB"));
    screen.expect_verdict(RED);
    fs::remove_dir_all(screen.path("levels")).unwrap();
    screen.expect_dirty(true);
    put(&screen, PACK);
    screen.expect_verdict(GREEN);
    screen.expect_dirty(false);
}

#[test]
fn the_last_stroke_outlives_a_signal_and_a_dying_display() {
    for ending in ["TERM", "HUP", "display"] {
        let mut screen = with_unsaved_work("");
        screen.expect_verdict(GREEN);
        // The first stroke begins the pause in which the second waits to be written.
        screen.keys("Right space w space");
        screen.expect_verdict(RED);
        if ending == "display" {
            screen.kill_display()
        } else {
            screen.signal(ending)
        }
        wait_for("the end", || screen.has_ended());
        assert!(has_recovery_copy(&screen, "*#"), "{ending}");
    }
}

#[test]
fn an_editor_that_was_started_with_nohup_outlives_its_terminal() {
    let screen = with_unsaved_work("trap '' HUP");
    screen.signal("HUP");
    screen.keys("ctrl+s");
    wait_for("the save", || screen.read("pack.ron").contains(PAINTED));
    screen.expect_dirty(false);
}
