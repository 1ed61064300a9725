//! The table's cells, keys, formulas and clipboard.

use gridwright::window::editor::Message;
use gridwright::window::editor::screen::table;
use gridwright::window::{Application, shell};

use crate::desk::{Desk, pack};

const PAIRS: [&str; 3] =
    [r#"Link(rows: ["AABBCC"])"#, r#"Link(rows: ["AA"])"#, r#"Link(rows: ["AABB"])"#];

/// With the first level's time limit as the current cell.
fn desk() -> Desk {
    let mut desk = Desk::with(&PAIRS);
    desk.keys("F9 Right Right Right Right Right");
    desk
}

fn limits(desk: &Desk) -> String {
    desk.each(|level| level.time_limit.map_or("-".into(), |limit| limit.to_string()))
}

#[test]
fn typing_changes_a_cell_and_goes_on_to_the_next() {
    let mut desk = desk();
    desk.keys("9 0 Enter 2 : 0 0 Enter 7 Escape");
    assert_eq!(limits(&desk), "90 120 -");
    desk.keys("Ctrl+z");
    assert_eq!(limits(&desk), "90 - -");
}

#[test]
fn refused_text_stays_in_its_cell_with_the_reason() {
    let mut desk = desk();
    desk.keys("x Enter");
    assert!(desk.shows("Type a whole number") && !desk.is_dirty());
    desk.fill("cell", "45");
    desk.submit("cell");
    assert_eq!(limits(&desk), "45 - -");
}

#[test]
fn text_that_is_being_typed_is_saved_too() {
    let mut desk = desk();
    desk.keys("7 5 Ctrl+s");
    assert!(desk.on_disk().contains("time_limit: 75"));
}

#[test]
fn a_range_is_typed_into_filled_down_and_cleared_as_one() {
    let mut desk = desk();
    desk.keys("Down Shift+Down 5 0 Enter");
    assert_eq!(limits(&desk), "- 50 50");
    desk.keys("Ctrl+Up 8 0 Enter Up Ctrl+Shift+Down Ctrl+d");
    assert_eq!(limits(&desk), "80 80 80");
    desk.keys("Delete");
    assert_eq!(limits(&desk), "- - -");
    desk.keys("Ctrl+z");
    assert_eq!(limits(&desk), "80 80 80");
}

#[test]
fn a_formula_fills_the_column_or_the_rows_that_the_filter_leaves() {
    let mut desk = desk();
    desk.fill("formula", "40 * pairs + number / 3");
    desk.click("Fill 3 levels");
    assert_eq!(limits(&desk), "120 41 81");
    desk.fill("field-filter", "pairs > 1");
    desk.fill("formula", "time_limit * 2");
    desk.click("Fill 2 levels");
    assert_eq!(limits(&desk), "240 41 162");
    desk.fill("formula", "secnds");
    assert!(desk.shows("Did you mean seconds?"));
}

#[test]
fn a_formula_waits_for_the_grades_that_it_needs() {
    let mut desk = desk();
    for formula in ["900", "seconds * 3"] {
        for message in [table::Message::Formula(formula.into()), table::Message::Fill] {
            desk.send(shell::Message::Editor(Message::Table(message)));
        }
    }
    desk.settle();
    for entry in desk.app.contents().levels() {
        assert_eq!(entry.level.time_limit, Some(3 * entry.rating().unwrap().seconds));
    }
}

#[test]
fn sorting_orders_the_rows_but_not_the_pack_and_a_paste_follows_the_rows() {
    let mut desk = desk();
    desk.click("Pairs");
    desk.keys("Ctrl+Home Right Right Right Right Right");
    desk.paste("10\r\n\r\n30\r\n");
    assert_eq!((desk.ids(), limits(&desk)), ("l0 l1 l2".into(), "30 10 -".into()));
}

#[test]
fn a_paste_that_does_not_fit_changes_nothing() {
    let mut desk = desk();
    desk.paste("10\n20\nsoon\n");
    assert!(desk.shows("l2, Time limit “soon”") && !desk.is_dirty());
    desk.keys("Escape");
    desk.paste("1\n2\n3\n4\n");
    assert!(desk.shows("do not fit") && !desk.is_dirty());
}

#[test]
fn cells_with_their_headings_go_to_the_levels_that_they_name() {
    let mut desk = desk();
    desk.paste("id\ttime_limit\nl2\t33\nl0\t11\n");
    assert_eq!(limits(&desk), "11 - 33");
}

#[test]
fn two_levels_never_get_one_id() {
    let mut desk = Desk::with(&PAIRS);
    desk.keys("F9 l 1 Enter");
    assert_eq!(desk.ids(), "l0 l1 l2");
    desk.keys("Escape");
    desk.paste("l1\nl0");
    assert_eq!(desk.ids(), "l1 l0 l2");
}

#[test]
fn the_choice_of_columns_is_remembered() {
    let mut desk = desk();
    assert!(!desk.shows("Verdict"));
    desk.click("Columns");
    desk.click("Verdict");
    desk.relaunch(&Default::default());
    desk.keys("F9");
    assert!(desk.shows("Verdict"));
}

#[test]
fn only_the_rows_in_sight_are_built() {
    let mut desk = Desk::open(&pack(&[r#"Stones(rows: ["."])"#; 500]));
    desk.keys("F9");
    assert!(desk.shows("l9") && !desk.shows("l499"));
    desk.keys("Ctrl+Down");
    assert!(desk.shows("l499") && !desk.shows("l9"));
}

#[test]
fn the_table_goes_out_to_a_file_and_comes_back() {
    let mut desk = desk();
    desk.command("Save the table");
    desk.fill("dialog-input", "sheet.csv");
    desk.keys("Enter");
    let sheet = desk.path().with_file_name("sheet.csv");
    let edited = std::fs::read_to_string(&sheet).unwrap().replace("l1,,", "l1,Two,");
    std::fs::write(sheet, edited).unwrap();
    desk.command("Apply an edited");
    desk.fill("dialog-input", "sheet.csv");
    desk.keys("Enter");
    assert_eq!(desk.each(|level| level.title.clone()), " Two ");
}

#[test]
fn saving_does_not_hide_that_a_cell_was_refused() {
    let mut desk = desk();
    desk.keys("9 0 Enter x Ctrl+s");
    assert!(desk.shows("Type a whole number") && desk.is_dirty());
}
