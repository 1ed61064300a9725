//! Changes, conflicts, records and results in the editor.

use std::fs;

use gridwright::window::chrome::Message::Window;
use gridwright_runtime::{Action, Cell, Pack};
use iced::window::Event::FileDropped;

use crate::desk::Desk;

const PACK: &str = r#"Pack(format: 1, id: "p", levels: [
    Level(id: "a", hints: 1, puzzle: Link(rows: ["AABB"])),
    Level(id: "b", puzzle: Link(rows: ["A.A"])),
])"#;

fn drop_file(desk: &mut Desk, name: &str, text: &str) {
    let path = desk.path().with_file_name(name);
    fs::write(&path, text).unwrap();
    desk.send(Window(FileDropped(path)));
    desk.settle();
}

#[test]
fn one_unsaved_change_is_taken_back_and_the_others_stay() {
    let mut desk = Desk::open(PACK);
    desk.fill("field-hints", "5");
    desk.keys("Ctrl+Down Ctrl+Delete Ctrl+Shift+d Down");
    assert!(desk.shows("levels that break saves: 1"));
    desk.click("Take back");
    assert_eq!(desk.each(|level| format!("{}{:?}", level.id, level.hints)), "aSome(5) bNone");
    desk.click("Take back");
    assert!(desk.shows("Nothing has changed") && !desk.is_dirty());
}

#[test]
fn what_a_reload_brought_can_be_reviewed() {
    let mut desk = Desk::open(PACK);
    fs::write(desk.path(), PACK.replace("AABB", "ABBA")).unwrap();
    desk.refocus();
    desk.click("Review changes");
    assert!(desk.shows("Puzzle changed") && !desk.shows("Review changes"));
    desk.click("Take back");
    assert!(desk.rows() == "AABB" && desk.is_dirty());
}

#[test]
fn conflicts_between_markers_are_settled_by_choosing() {
    let conflict =
        "\n<<<<<<< ours\nhints: 2,\n||||||| base\nhints: 1,\n=======\nhints: 3,\n>>>>>>> theirs\n";
    let mut desk = Desk::open(&PACK.replace("hints: 1,", conflict));
    desk.click("Settle conflicts…");
    desk.click("Take theirs");
    assert!(desk.on_disk().contains("hints: 3") && !desk.on_disk().contains("<<<"));
    assert!(desk.level().hints == Some(3) && !desk.is_dirty());
}

#[test]
fn a_dropped_record_is_watched_with_its_refused_moves() {
    let mut game = Pack::parse(PACK).unwrap().levels()[0].start(0).unwrap();
    for (a, b) in [(1, 2), (0, 1), (2, 3)] {
        _ = game.apply(&Action::Link(Cell::new(0, a), Cell::new(0, b)));
    }
    let mut desk = Desk::open(PACK);
    drop_file(&mut desk, "bug.record", &game.full_record().to_string());
    assert!(desk.shows("the level is won") && !desk.shows("different kinds"));
    desk.keys("Down");
    assert!(desk.shows("1 / 3") && desk.shows("different kinds"));
    desk.keys("Right Right Right");
    assert!(desk.shows("3 / 3"));
}

#[test]
fn results_and_playtests_are_shown_and_never_saved() {
    let mut desk = Desk::open(PACK);
    drop_file(&mut desk, "results.csv", "level,attempts,wins,seconds\na,200,150,321\nb,9,9,2");
    desk.keys("F9");
    assert!(desk.shows("321") && desk.shows("75%") && !desk.is_dirty());
    desk.click("Hide results");
    assert!(!desk.shows("321"));

    desk.click("Play");
    desk.keys("Enter Right Enter");
    desk.click("Restart");
    desk.keys("Enter Right Enter Right Enter Right Enter");
    desk.command("playtests’ results");
    desk.keys("F9");
    assert!(desk.shows("50%"));
}
