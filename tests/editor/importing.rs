//! The preview of an import.

use gridwright_exchange::legacy::{Flag, Recipe};

use crate::desk::Desk;

const WINTER: &str = include_str!("../../docs/examples/winter.json");

fn previewing_winter() -> Desk {
    let mut desk = Desk::with(&[r#"Link(rows: ["AA"])"#]);
    desk.drop_file("winter.json", WINTER);
    desk
}

#[test]
fn a_reading_is_chosen_and_saved_as_a_recipe() {
    let mut desk = previewing_winter();
    assert!(desk.shows("levels[*].frost") && desk.shows("3 found · 3 × 6"));
    desk.click("0 is empty, -1 is a wall; the others are kinds of tile");
    assert!(desk.shows("3 link levels") && desk.shows("may be a layer"));
    desk.fill("import-path", "bonus[*].grid");
    desk.submit("import-path");
    assert!(desk.shows("3 link levels") && desk.shows("0 found"));

    desk.click("Save recipe…");
    desk.fill("dialog-input", "game");
    desk.keys("Enter");
    let saved = Recipe::load(&desk.path().with_file_name("game.toml")).unwrap();
    assert_eq!(saved.get(Flag::Board), ["levels[*].grid", "bonus[*].grid"]);
    assert_eq!(saved.get(Flag::Values), ["101..108"]);
}

#[test]
fn a_dropped_recipe_fills_the_form_and_marks_can_be_named_there() {
    let mut desk = previewing_winter();
    desk.drop_file("game.toml", "empty = 0\nwall = -1\nlayer = ['frost=ice', 'items=marks']");
    assert!(desk.shows("3 link levels") && !desk.shows("may be a layer"));
    desk.fill("items=1", "bomb");
    desk.fill("items=2", "c");
    desk.click("Add 3 levels");
    let marks = desk.each(|level| Vec::from_iter(level.marks.keys().cloned()).join("+"));
    assert_eq!(marks.trim(), "bomb+c bomb+c c");
}
