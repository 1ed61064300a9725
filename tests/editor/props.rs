//! Typed props in the inspector and the pack's settings.

use gridwright::window::Application;
use gridwright_runtime::Prop;
use gridwright_workshop::file::write;

use crate::desk::Desk;

const PACK: &str = r#"Pack(format: 2, id: "p",
    props: {"boss": (type: Bool, default: false), "coins": (type: Int, default: 10, max: 99)},
    levels: [
        Level(id: "l0", props: {"stars": [1, 2]}, puzzle: Link(rows: ["AA"])),
        Level(id: "l1", props: {"coins": "12"}, puzzle: Link(rows: ["AABB"])),
    ])"#;

fn props(desk: &Desk) -> String {
    desk.each(|level| write::props(&level.props.0))
}

#[test]
fn a_prop_is_set_for_all_chosen_levels_within_its_limits() {
    let mut desk = Desk::open(PACK);
    desk.keys("Ctrl+Shift+a");
    desk.click("boss");
    desk.fill("prop.coins", "5");
    let set = r#"{"boss": true, "coins": 5, "stars": [1, 2]} {"boss": true, "coins": 5}"#;
    assert_eq!(props(&desk), set);
    desk.click("boss");
    desk.fill("prop.coins", "500");
    assert!(
        desk.shows("at most 99") && !props(&desk).contains("boss") && !props(&desk).contains("50")
    );
}

#[test]
fn a_value_that_does_not_fit_is_a_finding_with_a_mend() {
    let mut desk = Desk::open(PACK);
    desk.keys("F8");
    assert!(desk.shows(r#"coins cannot be "12""#));
    desk.click("Change it to 12");
    assert_eq!(desk.level().props.0["coins"], Prop::Int(12));
    assert!(!desk.shows("cannot be"));
}

#[test]
fn an_undeclared_prop_is_declared_with_one_click() {
    let mut desk = Desk::open(PACK);
    desk.click("Declare stars");
    assert_eq!(
        write::declaration(&desk.app.contents().header.props["stars"]),
        "(type: Int, list: true)"
    );
    desk.fill("prop.stars", "30 45，60");
    assert!(props(&desk).starts_with(r#"{"stars": [30, 45, 60]}"#));
}

#[test]
fn the_field_of_other_props_leaves_the_declared_ones_alone() {
    let mut desk = Desk::open(PACK);
    desk.click("boss");
    desk.fill("field-props", r#""music": "calm""#);
    assert!(props(&desk).starts_with(r#"{"boss": true, "music": "calm"}"#));
}

#[test]
fn a_new_choice_asks_for_its_choices_and_is_saved() {
    let mut desk = Desk::open(PACK);
    desk.click("New prop…");
    desk.fill("dialog-input", "music");
    desk.click("Choice");
    desk.click("Declare");
    desk.fill("choices.music", "calm, tense");
    desk.keys("Ctrl+s");
    assert!(desk.on_disk().contains(r#""music": (type: Choice, choices: ["calm", "tense"]),"#));
}

#[test]
fn a_prop_is_renamed_in_every_level_but_never_onto_another() {
    let mut desk = Desk::open(&PACK.replace(r#""boss": (type: Bool, default: false), "#, ""));
    desk.click("Settings");
    desk.click("Rename or remove…");
    desk.fill("dialog-input", "stars");
    desk.keys("Enter");
    assert!(desk.shows("of this name already"));
    desk.fill("dialog-input", "gold");
    desk.keys("Enter");
    assert_eq!(props(&desk), r#"{"stars": [1, 2]} {"gold": "12"}"#);
    desk.keys("Ctrl+z");
    assert!(!desk.is_dirty());
}
