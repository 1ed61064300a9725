//! A folder of packs: moving levels, all packs as one, and the project's file.

use std::fs;

use gridwright::Launch;
use gridwright::window::Application;
use gridwright::window::chrome::Message::Window;
use iced::window::Event::FileDropped;

use crate::desk::Desk;

fn pack(id: &str, levels: &[(&str, &str)]) -> String {
    let level =
        |(id, row): &(&str, &str)| format!(r#"Level(id: "{id}", puzzle: Link(rows: ["{row}"])),"#);
    format!(
        r#"Pack(format: 1, id: "{id}", levels: [{}])"#,
        String::from_iter(levels.iter().map(level))
    )
}

/// `pack.ron` with `a` and `b` in front, and `two.ron` with `c`.
fn project() -> Desk {
    let mut desk = Desk::open(&pack("one", &[("a", "AA"), ("b", "AABB")]));
    fs::write(desk.path().with_file_name("two.ron"), pack("two", &[("c", "A.A")])).unwrap();
    reopen(&mut desk);
    desk
}

fn reopen(desk: &mut Desk) {
    desk.relaunch(&Launch { pack: desk.path().parent().map(Into::into), ..Launch::default() });
    desk.settle();
}

fn file(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path().with_file_name(name)).unwrap_or_default()
}

fn ids(desk: &Desk) -> String {
    desk.each(|level| level.id.clone())
}

#[test]
fn a_moved_level_is_in_the_other_file_at_once_but_no_other_unsaved_change_is() {
    let mut desk = project();
    desk.click("two.ron");
    desk.fill("field-title", "Unsaved");
    desk.click("pack.ron");
    desk.keys("Ctrl+Shift+m Enter");
    assert!(
        file(&desk, "two.ron").contains(r#"id: "a""#)
            && !file(&desk, "two.ron").contains("Unsaved")
    );
    assert!(ids(&desk) == "b" && desk.on_disk().contains(r#"id: "a""#));
    desk.click("*two.ron");
    assert!(ids(&desk) == "c a" && desk.is_dirty());
    desk.command("Save all packs");
    assert!(file(&desk, "two.ron").contains("Unsaved") && !desk.on_disk().contains(r#"id: "a""#));
}

#[test]
fn a_move_that_cannot_be_written_takes_nothing_away() {
    let mut desk = project();
    fs::write(desk.path().with_file_name("two.ron"), "Pack(format: 1, levels: [").unwrap();
    desk.keys("Ctrl+Shift+m Enter");
    assert!(desk.shows("cannot take levels") && ids(&desk) == "a b" && !desk.is_dirty());
}

#[test]
fn cut_levels_are_not_saved_away_unasked_and_pasting_writes_them() {
    let mut desk = project();
    desk.keys("F6 Ctrl+x Ctrl+s");
    assert!(desk.shows("without 1 level"));
    desk.keys("Enter");
    assert!(desk.on_disk().contains(r#"id: "a""#));
    desk.command("two.ron");
    let clipboard =
        gridwright_workshop::file::read::parse(&pack("clipboard", &[("a", "AA")])).unwrap();
    desk.paste(&gridwright_workshop::file::write::write(&clipboard));
    assert!(file(&desk, "two.ron").contains(r#"id: "a""#) && !desk.is_dirty());
    desk.command("Save all packs");
    assert!(!desk.on_disk().contains(r#"id: "a""#));
    desk.keys("Ctrl+z Ctrl+s");
    assert!(desk.shows("without 1 level") && file(&desk, "two.ron").contains(r#"id: "a""#));
}

#[test]
fn a_cut_is_still_asked_about_after_a_kill() {
    let mut desk = project();
    desk.keys("F6 Ctrl+x");
    reopen(&mut desk);
    reopen(&mut desk);
    desk.click("Recover");
    desk.keys("Ctrl+s");
    assert!(desk.shows("without 1 level"));
}

#[test]
fn nothing_is_exported_onto_a_pack_or_past_one_in_conflict() {
    let mut desk = project();
    desk.command("Export everything");
    desk.fill("dialog-input", "{name}.ron");
    desk.keys("Enter Escape");
    assert_eq!(file(&desk, "gridwright.toml"), "");
    fs::write(desk.path().with_file_name("two.ron"), "Pack(\n<<<<<<< ours").unwrap();
    desk.refocus();
    desk.command("Export everything");
    desk.keys("Enter");
    assert!(desk.shows("two.ron") && file(&desk, "export/pack.ron").is_empty());
}

#[test]
fn a_pack_is_split_at_the_open_level() {
    let mut desk = project();
    desk.keys("Ctrl+Down");
    desk.command("Split off");
    desk.keys("Enter");
    assert!(ids(&desk) == "b" && file(&desk, "pack-2.ron").contains(r#"id: "pack-2""#));
    desk.click("*pack.ron");
    assert_eq!(ids(&desk), "a");
}

#[test]
fn an_edit_in_all_packs_goes_to_each_levels_own_pack_and_can_be_undone() {
    let mut desk = project();
    desk.keys("F6");
    desk.click("All packs");
    assert_eq!(ids(&desk), "a b c");
    desk.keys("Ctrl+Shift+a");
    desk.fill("field-hints", "4");
    desk.keys("Ctrl+z");
    assert!(!desk.is_dirty());
    desk.keys("Ctrl+y Ctrl+s");
    assert_eq!(
        [desk.on_disk(), file(&desk, "two.ron")].map(|text| text.matches("hints: 4").count()),
        [2, 1]
    );

    fs::write(desk.path(), pack("one", &[("z", "ABBA")])).unwrap();
    desk.refocus();
    assert_eq!(ids(&desk), "z c");
    desk.keys("Right Enter");
    assert!(ids(&desk) == "c" && desk.app.title().starts_with("two.ron"));
}

#[test]
fn a_shared_prop_holds_in_every_pack_and_one_key_exports_them() {
    let mut desk = project();
    desk.command("New prop");
    desk.fill("dialog-input", "boss");
    desk.click("Yes or no");
    desk.click("Declare");
    desk.command("Share with the project");
    assert!(
        file(&desk, "gridwright.toml").contains("boss")
            && desk.app.contents().header.props.is_empty()
    );
    desk.command("Export everything");
    desk.keys("Enter");
    assert!(file(&desk, "export/two.ron").contains(r#""boss": false"#));
    desk.refocus();
    desk.command("two.ron");
    assert!(desk.app.contents().header.prop("boss").is_some() && !desk.is_dirty());
    assert!(!desk.shows("export/two.ron"));
}

#[test]
fn after_a_kill_every_packs_work_is_recovered_in_its_own_place() {
    let mut desk = project();
    desk.fill("field-title", "One");
    desk.click("two.ron");
    desk.fill("field-title", "Two");
    reopen(&mut desk);
    reopen(&mut desk);
    desk.click("Recover");
    desk.click("Recover");
    desk.command("Save all packs");
    assert!(desk.on_disk().contains("One") && file(&desk, "two.ron").contains("Two"));
}

#[test]
fn imports_preview_drops_single_levels() {
    let mut desk = project();
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples/legacy/chapter.json").into();
    desk.send(Window(FileDropped(path)));
    desk.settle();
    desk.click("chapter-2");
    desk.click("Add 2 levels");
    assert_eq!(ids(&desk), "a b chapter-1 chapter-3");
}

const WITH_WORD_SETTINGS: &str = r#"Pack(format: 2, id: "p", language: "tr", curve: [1.0, 2.0, 3.0],
    props: {"boss": (type: Bool, default: false)},
    levels: [Level(id: "a", puzzle: Link(rows: ["AA"])), Level(id: "b", puzzle: Link(rows: ["AABB"]))])"#;

#[test]
fn a_split_keeps_the_settings_for_words_and_the_targets_still_to_come() {
    let mut desk = Desk::open(WITH_WORD_SETTINGS);
    desk.keys("Ctrl+Down");
    desk.command("Split off");
    desk.keys("Enter");
    assert_eq!(desk.app.contents().header.language, "tr");
    desk.click("*pack.ron");
    assert_eq!(*desk.app.contents().header.curve, [Some(1.0), Some(3.0)]);
}

#[test]
fn an_imported_pack_brings_its_declarations() {
    let mut desk = Desk::with(&[]);
    let source = desk.folder.path().join("source.ron");
    fs::write(&source, WITH_WORD_SETTINGS).unwrap();
    desk.keys("Ctrl+Shift+i");
    desk.fill("dialog-input", source.to_str().unwrap());
    desk.keys("Enter");
    desk.click("Add 2 levels");
    let header = &desk.app.contents().header;
    assert!(header.props.contains_key("boss") && header.language == "tr");
}

#[test]
fn a_visit_to_all_packs_does_not_discard_a_batch() {
    let mut desk = project();
    desk.keys("Ctrl+b");
    desk.click("Heart");
    desk.fill("batch-count", "2");
    desk.click("Generate 2 levels");
    desk.command("All packs");
    desk.command("All packs");
    assert!(desk.shows("Add 2 levels"));
}
