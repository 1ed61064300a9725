use gridwright::window::Application;
use gridwright_runtime::Prop;

use crate::desk::Desk;

const GOOD: &str = r#"Link(rows: ["AA"])"#;
const BAD: &str = r#"Link(rows: ["AB"])"#;

#[test]
fn filtered_levels_are_tagged_and_deleted_together() {
    let mut desk = Desk::with(&[GOOD, BAD, GOOD, BAD]);
    desk.fill("field-filter", "unsolv");
    assert!(desk.shows("2 of 4"));
    desk.keys("Ctrl+Shift+a Ctrl+t");
    desk.fill("dialog-input", "broken");
    desk.keys("Enter");
    desk.fill("field-filter", "BROKEN link");
    desk.keys("Ctrl+Shift+a Ctrl+Delete");
    assert_eq!(desk.ids(), "l0 l2");
    desk.keys("Ctrl+z");
    assert_eq!((&*desk.ids(), &*desk.level().id), ("l0 l1 l2 l3", "l1"));
}

#[test]
fn levels_are_reordered_and_duplicated() {
    let mut desk = Desk::with(&[GOOD, BAD, GOOD]);
    desk.keys("Ctrl+Shift+Down Ctrl+PageDown");
    assert_eq!(desk.ids(), "l2 l0 l1");
    desk.keys("Ctrl+d");
    assert_eq!((&*desk.ids(), desk.app.contents().ids().len()), ("l2 l0 l1 l0 l1", 5));
}

#[test]
fn the_next_problem_is_found_round_the_end_of_the_pack() {
    let mut desk = Desk::with(&[GOOD, BAD, GOOD]);
    desk.keys("Ctrl+Down Ctrl+Down F8");
    assert_eq!(desk.level().id, "l1");
}

#[test]
fn fields_store_values_and_explain_what_is_none() {
    let mut desk = Desk::with(&[GOOD, GOOD]);
    desk.fill("field-time-limit", "2:30");
    desk.fill("field-props", r#""stars": 3"#);
    desk.fill("field-hints", "many");
    desk.fill("field-id", "l1");
    let level = desk.level();
    assert_eq!(
        (level.time_limit, level.props.0.get("stars"), level.hints),
        (Some(150), Some(&Prop::Int(3)), None)
    );
    assert!(
        desk.shows("Type a whole number")
            && desk.shows("Another level has this id")
            && desk.level().id == "l0"
    );
}

#[test]
fn the_frozen_settings_are_honoured() {
    expect_dark_with_a_recent_pack(include_str!("../frozen/settings-1.json"));
    expect_dark_with_a_recent_pack(include_str!("../frozen/settings-2.json"));
}

fn expect_dark_with_a_recent_pack(settings: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let (app, _) = gridwright::window::shell::App::boot(&Default::default(), folder.path().into());
    assert!(app.chrome().theme().extended_palette().is_dark && !app.title().contains("Untitled"));
    iced_test::simulator(app.view())
        .find(std::path::Path::new("levels").join("world.ron").to_str().unwrap())
        .unwrap();
}

#[test]
fn text_that_could_not_be_stored_waits_for_the_designer() {
    let mut desk = Desk::with(&[GOOD, GOOD]);
    desk.fill("field-props", r#""stars": [1, 2"#);
    desk.keys("Ctrl+Down Ctrl+s");
    assert!(desk.shows("without the text in Other props") && !desk.shows("Not stored yet"));
    desk.keys("Ctrl+Up");
    assert!(desk.shows("Not stored yet"));
}

#[test]
fn keys_typed_before_the_palette_appears_reach_it() {
    let mut desk = Desk::with(&[GOOD]);
    desk.keys("Ctrl+Shift+p d u p l Enter");
    assert_eq!(desk.ids(), "l0 l0");
}
