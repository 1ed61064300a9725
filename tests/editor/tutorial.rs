//! The tutorial's steps lead to an export.

use gridwright::window::editor::screen::gallery;
use gridwright::window::editor::{Message, curve_form};
use gridwright_runtime::Grade;

use crate::curve::{drag, grades};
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

#[test]
fn the_tutorials_world_has_its_bosses_its_ids_and_its_times() {
    let mut desk = Desk::with(&[]);
    for name in ["Ring", "Heart", "Cat", "Turtle"] {
        desk.command(&format!("Template: {name}"));
    }
    // A third of the tutorial's sixty, to be quick.
    for (field, text) in [
        ("batch-count", "20"),
        ("batch-ids", "w1-{n:02}"),
        ("batch-kinds", "12"),
        ("batch-seed", "1"),
        ("curve-repeat", "10"),
    ] {
        desk.fill(field, text);
    }
    desk.click("More where the grade needs them");
    desk.tell(Message::Gallery(gallery::Message::Curve(curve_form::Message::Last(Grade::Medium))));
    drag(&mut desk, 10, 1.9);
    drag(&mut desk, 11, 0.3);
    desk.click("Generate 20 levels");
    desk.click("Add 20 levels");
    assert_eq!(grades(&desk), "eeeeeeeeememmmmmmmmh");

    desk.keys("F9 Right Right Right Right Right");
    desk.fill("formula", "round(seconds * 1.5)");
    desk.submit("formula");
    desk.click("New prop…");
    desk.fill("dialog-input", "stars");
    desk.click("List");
    desk.click("Declare");
    desk.fill("formula", "seconds * 0.8, seconds, seconds * 1.3");
    desk.submit("formula");
    desk.keys("F8");
    assert!(desk.shows("No checked level has"));

    desk.keys("Ctrl+s Ctrl+e Enter");
    let exported =
        std::fs::read_to_string(desk.folder.path().join("packs/pack.export.ron")).unwrap();
    assert!(exported.contains("format: 1") && exported.contains(r#"id: "w1-20""#));
    assert_eq!([r#""stars": ["#, "time_limit"].map(|part| exported.matches(part).count()), [20; 2]);
}
