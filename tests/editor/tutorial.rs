//! The tutorial's steps lead to an export.

use crate::desk::Desk;

#[test]
fn the_tutorial_ends_with_a_pack_that_exports() {
    let mut desk = Desk::with(&[]);
    desk.click("Heart");
    desk.click("Add as it is, to paint on");
    desk.drag(&[(0, 0)]);
    assert!(desk.shows("Unsolvable"));
    desk.command("Remove r");

    desk.keys("Ctrl+2 Ctrl+g Enter");
    let given = desk.rows().replace(' ', "").find(char::is_numeric).unwrap() as i32;
    desk.drag(&[(given / 9, given % 9)]);
    let whole = desk.rows();
    desk.keys("Delete");
    assert_ne!(desk.rows(), whole);
    desk.keys("Ctrl+z Ctrl+3");
    desk.click("Lay words");
    desk.keys("Ctrl+4");
    desk.fill("field-win-in", "3");
    desk.keys("Ctrl+g Enter");

    desk.keys("Ctrl+s Ctrl+e Enter");
    let exported = std::fs::read_to_string(desk.folder.path().join("packs/pack.export.ron"));
    assert_eq!(exported.unwrap().matches("Level(").count(), 4);
}
