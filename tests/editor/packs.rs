//! Whole packs: the gallery, batches, the overview, templates, shapes, importing and playing.

use gridwright::Launch;
use gridwright::window::Application;
use gridwright::window::chrome::Message;
use gridwright::window::player::Player;
use gridwright_runtime::data::Puzzle;
use iced::window::Event::{CloseRequested, FileDropped};

use crate::desk::{Desk, pack};

const PAIR: &str = r#"Link(rows: ["AA"])"#;
const SQUARE: &str = r#"Link(rows: ["****", "****"], kinds: 3)"#;

impl Desk {
    pub fn drop_file(&mut self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        std::fs::write(&path, content).unwrap();
        self.send(Message::Window(FileDropped(path)));
        self.settle();
    }

    fn write_to(&mut self, command: &str, name: &str) -> String {
        self.command(command);
        self.fill("dialog-input", name);
        self.keys("Enter");
        std::fs::read_to_string(self.path().with_file_name(name)).unwrap()
    }
}

#[test]
fn a_batch_from_the_welcome_screen_loses_what_is_dropped_and_is_one_undo() {
    let mut desk = Desk::with(&[]);
    for template in ["Heart", "Pyramid"] {
        desk.click(template);
    }
    desk.fill("batch-count", "6");
    desk.fill("batch-seed", "1");
    desk.click("Generate 6 levels");
    desk.click("Heart");
    desk.click("Add 5 levels");
    let scores =
        Vec::from_iter(desk.app.contents().levels().map(|entry| entry.rating().unwrap().score));
    assert!(scores.len() == 5 && scores.is_sorted() && desk.shows("Sort by difficulty"));
    assert_eq!(
        desk.write_to("Save a picture", "sheet.svg").matches("Pyramid").count()
            + desk.write_to("Export", "game.lua").matches("Heart").count(),
        5
    );
    desk.keys("Ctrl+z");
    assert!(desk.app.contents().entries.is_empty() && desk.shows("Take the tour"));
    desk.click("Take the tour");
    assert_eq!(desk.level().id, "ladder");
}

#[test]
fn the_overview_sorts_opens_and_changes_many_levels_at_once() {
    let mut desk = Desk::with(&[
        r#"Link(rows: ["A.", "B.", "AC", "CB"], gravity: Down, shuffles: 0)"#,
        PAIR,
        r#"Sudoku(rows: ["1...", "..1.", ".3..", "...4"])"#,
    ]);
    desk.click("Overview");
    desk.click("Sort by difficulty");
    assert!(desk.ids().starts_with("l1"));
    desk.keys("Ctrl+Shift+a");
    desk.fill("field-time-limit", "1:30");
    desk.command("Gravity: Left");
    let settings = desk.app.contents().levels().map(|entry| (entry.level.time_limit, matches!(&entry.level.puzzle, Puzzle::Link(link) if format!("{:?}", link.gravity) != "Left")));
    assert_eq!(Vec::from_iter(settings), [(Some(90), false); 3]);
    desk.keys("Ctrl+z Ctrl+z");
    assert!(desk.app.contents().levels().all(|entry| entry.level.time_limit.is_none()));
    desk.click_on("curve");
    assert!(desk.shows("Redo") && desk.level().id == desk.app.contents().entries[1].level.id);
}

#[test]
fn a_duplicate_is_flagged_until_its_original_goes() {
    let mut desk = Desk::with(&[PAIR, r#"Link(rows: ["B", "B"])"#]);
    desk.keys("F8");
    assert!(desk.level().id == "l1" && desk.shows("l0 in disguise"));
    desk.keys("Ctrl+Up Ctrl+Delete");
    assert!(!desk.shows("in disguise"));
}

#[test]
fn a_template_says_whether_it_can_be_filled_and_a_library_keeps_it() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AB.", "AB."])"#]);
    desk.command("Save as template");
    desk.fill("dialog-input", "Little block");
    desk.click("Save in this pack");
    assert!(desk.rows() == "**. **." && desk.shows("Can be filled"));
    desk.drag(&[(0, 2)]);
    assert!(desk.shows("Cannot be filled") && desk.shows("odd number"));
    desk.keys("Ctrl+z");
    desk.command("Save as template");
    desk.click("Save in my library");
    desk.keys("Ctrl+s Ctrl+n");
    desk.click("Little block");
    desk.click("Add as it is, to paint on");
    assert_eq!(desk.rows(), "**. **.");
}

#[test]
fn a_typed_character_or_a_dropped_picture_becomes_an_even_mask() {
    let mut desk = Desk::with(&[PAIR]);
    desk.command("From a picture or text");
    desk.fill("shape-text", "福");
    desk.fill("shape-size", "15 x 13");
    desk.click("Add 1 level");
    assert!(
        desk.level().title == "福" && desk.rows().len() == 15 * 14 - 1 && desk.shows("Solvable")
    );

    let disc = image::RgbImage::from_fn(200, 200, |x, y| {
        image::Rgb(
            [if x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2) < 8100 { 30 } else { 240 }; 3],
        )
    });
    let mut jpeg = std::io::Cursor::new(Vec::new());
    disc.write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    desk.drop_file("disc.jpg", jpeg.into_inner());
    desk.fill("shape-size", "4");
    desk.click("Invert");
    desk.click("Add 1 level");
    assert_eq!(desk.rows(), "*..* .... .... *..*");
}

#[test]
fn a_dropped_file_is_previewed_and_its_reading_can_be_corrected() {
    let mut desk = Desk::with(&[PAIR]);
    desk.drop_file("old.txt", "1 1 2 0\n0 1 1 2\n1 0 0 0");
    desk.click("1 is a tile, 0 is empty, 2 is a wall");
    assert!(desk.shows("1 link level · 1 unsolvable") && !desk.is_dirty());
    desk.click("Rows count from the bottom");
    desk.click("Add 1 level");
    assert_eq!(desk.rows(), "*... .**# **#.");
    // The paper, five slots and two walls. The empty cells are outside the shape.
    assert_eq!(desk.write_to("Save a picture", "old.svg").matches("<rect").count(), 8);
}

#[test]
fn the_playtest_saves_a_record_that_the_runtime_restores() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AABB"])"#]);
    desk.keys("Tab Space Right Space");
    let record =
        gridwright_runtime::Record::parse(&desk.write_to("Save the record", "bug.record")).unwrap();
    let restored =
        gridwright_runtime::Pack::parse(&desk.on_disk()).unwrap().levels()[0].restore(&record);
    assert!(matches!(restored, Ok(gridwright_runtime::Game::Link(game)) if game.tiles_left() == 2));
}

#[test]
fn a_player_chooses_plays_goes_on_and_comes_back_to_an_unfinished_game() {
    let playing = Launch::default();
    let text =
        pack(&[PAIR, SQUARE, r#"Link(rows: ["AABB"])"#]).replace("\"l1\",", "\"l1\", draft: true,");
    let mut desk = Desk::<Player>::launch(&text, &playing);
    desk.click("Play");
    desk.keys("Space Right Space");
    desk.click("Next level");
    desk.keys("Space Right Space");
    assert_eq!(desk.level().id, "l2");
    std::fs::write(desk.path(), &text[..60]).unwrap();
    desk.refocus();
    assert!(desk.shows("Tiles left") && desk.shows("cannot be read now"));
    std::fs::write(desk.path(), &text).unwrap();
    desk.send(Message::Window(CloseRequested));

    desk.relaunch(&playing);
    assert!(desk.shows("1 of 2 solved") && desk.shows("begun"));
    desk.click("Carry on");
    desk.keys("Right Right Space Right Space");
    assert!(desk.shows("The level is won"));
}

#[test]
fn a_player_saves_a_record_and_follows_the_pack_as_it_changes() {
    let launch = Launch { level: Some("l0".into()), ..Launch::default() };
    let mut desk = Desk::<Player>::launch(&pack(&[r#"Link(rows: ["AABB"])"#]), &launch);
    desk.keys("Space Right Space");
    desk.command("Save the record");
    desk.keys("Enter");
    assert!(desk.path().with_file_name("l0.record").is_file());
    std::fs::write(desk.path(), pack(&[PAIR])).unwrap();
    desk.refocus();
    desk.keys("Space Right Space");
    assert!(desk.rows() == "AA" && desk.shows("The level is won"));
}

#[test]
fn a_players_progress_from_the_first_release_is_kept() {
    let playing = Launch::default();
    let mut desk = Desk::<Player>::launch(&pack(&[PAIR, r#"Link(rows: ["AABB"])"#]), &playing);
    desk.keys("Enter Space Right Space");
    let file = std::fs::read_dir(desk.folder.path().join("data/progress"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    std::fs::write(file, include_str!("../frozen/progress-1.json")).unwrap();
    desk.relaunch(&playing);
    assert!(desk.shows("1 of 2 solved"));
    desk.keys("Enter Right Right Space Right Space");
    assert!(desk.shows("The level is won"));
}

#[test]
fn an_unfinished_game_keeps_its_opponent() {
    let playing = Launch::default();
    let mut desk =
        Desk::<Player>::launch(&pack(&[r#"Stones(rows: [".....", "....."])"#]), &playing);
    desk.keys("Enter");
    desk.click("Weak");
    desk.click("White");
    desk.relaunch(&playing);
    desk.keys("Enter");
    assert!(desk.shows("You play White"));

    let progress = std::fs::read_dir(desk.folder.path().join("data/progress")).unwrap();
    let file = progress.map(|entry| entry.unwrap().path()).next().unwrap();
    desk.click("Black");
    desk.relaunch(&playing);
    std::fs::write(file, include_str!("../frozen/progress-2.json")).unwrap();
    desk.relaunch(&playing);
    desk.keys("Enter");
    assert!(desk.shows("You play White"));
}

#[test]
fn a_playtest_is_shared_beside_the_pack_and_leaves_the_export_alone() {
    let mut desk = Desk::with(&[PAIR]);
    desk.command("Share a playtest");
    desk.keys("Enter");
    let page = std::fs::read_to_string(desk.path().with_extension("html")).unwrap();
    assert!(page.starts_with("<!doctype html>") && page.contains("Link("));
    desk.command("Export…");
    desk.click("Drop the indentation, for a smaller file");
    desk.keys("Enter");
    let export = std::fs::read_to_string(desk.path().with_extension("export.ron")).unwrap();
    assert!(export.contains("\nLevel(\n"));
}

#[test]
fn a_batch_is_left_only_after_asking() {
    let mut desk = Desk::with(&[PAIR]);
    desk.keys("Ctrl+b");
    desk.click("Heart");
    desk.fill("batch-count", "2");
    desk.click("Generate 2 levels");
    desk.send(Message::Window(CloseRequested));
    desk.click("Cancel");
    desk.drop_file("a.txt", "11\n11");
    assert!(desk.shows("Add 2 levels"));
    desk.click("Overview");
    desk.click("Discard");
    assert!(desk.shows("Sort by difficulty") && desk.ids() == "l0");
}

#[test]
fn the_overview_deletes_no_level_that_its_filter_hides() {
    let mut desk = Desk::with(&[PAIR, SQUARE]);
    desk.click("Overview");
    desk.fill("field-filter", "l0");
    desk.submit("field-filter");
    desk.keys("Ctrl+Delete Ctrl+Delete");
    assert_eq!(desk.ids(), "l1");
}

#[test]
fn an_export_that_is_edited_and_saved_is_a_designers_pack() {
    let mut desk = Desk::open(include_str!("../frozen/export-1.ron"));
    desk.fill("field-title", "Mine");
    desk.keys("Ctrl+s");
    assert!(desk.on_disk().contains("Mine") && !desk.on_disk().contains("Exported"));
}

#[test]
fn words_that_wait_to_be_laid_do_not_bury_their_field_in_findings() {
    let desk = Desk::with(&[r#"WordPath(rows: ["****"], answers: [(word: "GO"), (word: "UP")])"#]);
    assert!(desk.shows("no letter yet") && !desk.shows("Remove GO"));
}

#[test]
fn the_gallery_finds_words_by_their_beginnings() {
    let mut desk = Desk::with(&[]);
    desk.fill("gallery-search", "ice");
    assert!(desk.shows("Glacier") && !desk.shows("Go 9"));
}

#[test]
fn a_playtest_keeps_its_opponent_from_level_to_level_and_after_editing() {
    let mut desk = Desk::with(&[r#"Stones(rows: ["....."])"#, r#"Stones(rows: ["......"])"#]);
    desk.keys("Tab");
    desk.click("Weak");
    desk.keys("Ctrl+Down");
    assert!(desk.level().id == "l1" && desk.shows("You play Black"));
    desk.keys("Tab");
    assert!(!desk.shows("You play Black"));
    desk.keys("Tab");
    assert!(desk.shows("You play Black"));
}
