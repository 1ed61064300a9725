//! Moving, naming and finding levels and templates.

use gridwright::window::chrome;
use gridwright::window::editor::Message;
use gridwright::window::editor::screen::overview;
use gridwright::window::widget::keys::Input;
use iced::Point;

use crate::desk::{Desk, pack};

fn desk() -> Desk {
    Desk::with(&[
        r#"Link(rows: ["AA"])"#,
        r#"Link(rows: ["AABB"], gravity: Down)"#,
        r#"Stones(rows: ["."])"#,
        r#"Link(rows: ["ABBA"])"#,
    ])
}

#[test]
fn levels_move_to_a_number() {
    let mut desk = desk();
    desk.keys("Ctrl+Shift+Down Ctrl+m");
    desk.fill("dialog-input", "2");
    desk.keys("Enter");
    assert_eq!(desk.ids(), "l2 l0 l1 l3");
    desk.keys("Ctrl+m");
    desk.fill("dialog-input", "99");
    desk.keys("Enter");
    assert_eq!(desk.ids(), "l2 l3 l0 l1");
}

#[test]
fn a_card_is_dragged_to_another_place() {
    let mut desk = desk();
    desk.keys("F6");
    for message in
        [overview::Message::Press(0), overview::Message::DraggedTo(Point::new(400.0, 90.0))]
    {
        desk.tell(Message::Overview(message));
    }
    desk.send(chrome::Message::Input(Input::Released));
    assert_eq!(desk.ids(), "l1 l2 l0 l3");
}

#[test]
fn the_right_button_opens_a_menu_on_the_level() {
    let mut desk = desk();
    desk.keys("F6");
    desk.tell(Message::Overview(overview::Message::Menu(2)));
    desk.click("Delete level");
    assert_eq!(desk.ids(), "l0 l1 l3");
}

#[test]
fn a_pattern_renames_all_levels_or_none() {
    let mut desk = desk();
    desk.command("Rename by a pattern");
    desk.fill("dialog-input", "same");
    desk.keys("Enter");
    assert!(desk.shows("Several levels would get") && !desk.is_dirty());
    desk.keys("Enter");
    desk.command("Rename by a pattern");
    desk.fill("dialog-input", "l{n}");
    desk.keys("Enter");
    assert_eq!(desk.ids(), "l1 l2 l3 l4");
}

#[test]
fn a_draft_has_no_number() {
    let text = pack(&[r#"Link(rows: ["AA"])"#; 3]).replace(r#""l1","#, r#""l1", draft: true,"#);
    let mut desk = Desk::open(&text);
    desk.keys("Ctrl+Down Ctrl+Down");
    assert!(desk.shows("LEVEL 2"));
}

#[test]
fn the_palette_finds_a_level_by_its_number_or_its_settings() {
    let mut desk = desk();
    desk.command("#4");
    assert_eq!(desk.level().id, "l3");
    desk.command("gravity=down");
    assert_eq!(desk.level().id, "l1");
}

#[test]
fn the_gallery_is_searched_and_picked_from_by_keys() {
    let mut desk = Desk::with(&[]);
    desk.keys("g l a c");
    assert!(desk.shows("Glacier") && !desk.shows("Diamond"));
    desk.keys("Right Space Escape");
    desk.click("Add as it is, to paint on");
    assert_eq!(desk.level().title, "Glacier");
}

#[test]
fn a_template_has_its_name_in_the_editors_language() {
    let mut desk = Desk::with(&[]);
    desk.command("简体中文");
    desk.fill("gallery-search", "heart");
    desk.click("爱心");
    desk.command("English");
    assert!(desk.shows("Heart"));
}

#[test]
fn notes_take_several_lines() {
    let mut desk = desk();
    desk.fill("field-notes", "first");
    desk.submit("field-notes");
    assert_eq!(desk.level().notes, "first\n");
}

#[test]
fn text_that_is_typed_and_erased_leaves_levels_that_differ_as_they_were() {
    let mut desk = Desk::open(
        r#"Pack(format: 1, id: "p", levels: [
            Level(id: "a", hints: 1, puzzle: Link(rows: ["AA"])),
            Level(id: "b", hints: 2, puzzle: Link(rows: ["AABB"]))])"#,
    );
    desk.keys("Ctrl+Shift+a");
    desk.fill("field-hints", "9");
    assert_eq!(desk.each(|level| format!("{:?}", level.hints)), "Some(9) Some(9)");
    desk.fill("field-hints", "");
    assert_eq!(desk.each(|level| format!("{:?}", level.hints)), "Some(1) Some(2)");
}
