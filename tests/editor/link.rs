use gridwright::window::Application;
use gridwright_runtime::data::Puzzle;

use crate::desk::Desk;

const MASK: &str = r#"Link(rows: ["****", "****"], kinds: 3)"#;

#[test]
fn a_previewed_deal_changes_nothing_until_it_is_pinned() {
    let mut desk = Desk::with(&[MASK]);
    desk.click("Preview a deal");
    desk.click("Roll another");
    desk.drag(&[(0, 0)]);
    assert!(!desk.is_dirty() && !desk.shows("Pin it"));
    desk.click("Preview a deal");
    desk.click("Pin it");
    assert!(!desk.rows().contains('*') && desk.shows("Solvable"));
}

#[test]
fn the_solution_is_stepped_through() {
    let mut desk = Desk::with(&[MASK]);
    desk.click("Solution steps");
    desk.keys("Right Right Right Right Right Left");
    assert!(desk.shows("Move 3 of 4"));
}

#[test]
fn a_deal_of_a_grade_is_generated_in_place() {
    let mut desk = Desk::with(&[MASK]);
    desk.click("Generate…");
    desk.click("easy");
    assert!(!desk.rows().contains('*') && desk.shows("Easy 1."));
}

#[test]
fn a_missing_tile_picture_is_noted() {
    let mut desk = Desk::with(&[MASK]);
    let art = desk.path().with_file_name("art");
    std::fs::create_dir(&art).unwrap();
    std::fs::write(art.join("tile_02.png"), include_bytes!("../../editor/app/assets/icon.png"))
        .unwrap();
    std::fs::write(art.join("tile_03.png"), "not a picture").unwrap();
    desk.click("Settings");
    desk.fill("field-tile-pictures", "art");
    assert!(desk.shows("tile_03.png"));
    desk.keys("Escape");
    assert!(desk.shows("no picture for: A, C."));
}

#[test]
fn tile_art_is_chosen_as_a_folder() {
    let mut desk = Desk::with(&[MASK]);
    std::fs::create_dir(desk.folder.path().join("fruit")).unwrap();
    desk.click("Settings");
    desk.click("Choose…");
    desk.fill("dialog-input", "../gone");
    desk.click("Use");
    assert!(desk.shows("There is no folder"));
    desk.fill("dialog-input", "../fruit/");
    desk.click("Use");
    assert_eq!(desk.app.contents().header.tile_pictures, "../fruit");
    assert!(desk.shows("has no PNG or JPEG"));
}

#[test]
fn a_pinned_level_is_dealt_again_and_unpinned() {
    let mut desk = Desk::with(&[r#"Link(rows: ["ABC%", "BAC."], kinds: 3)"#]);
    assert!(desk.shows("Unsolvable") && desk.shows("No effect: the board has no slots"));
    desk.click("Deal again");
    assert!(desk.shows("Solvable"));
    desk.click("Unpin");
    assert!(desk.rows() == "***% ***." && !desk.shows("No effect: the board has no slots"));
}

#[test]
fn voids_go_round_the_shape_and_ice_is_scattered_over_it() {
    let mut desk = Desk::with(&[r#"Link(rows: [".****.", "******", ".****."], kinds: 3)"#]);
    desk.command("Voids round the shape");
    assert_eq!(desk.rows(), "_****_ ****** _****_");
    desk.command("Scatter");
    desk.fill("dialog-input", "3");
    desk.click("Add ice");
    assert!(desk.shows("Added 2 of 3") && desk.shows("Solvable"));
}

#[test]
fn gravities_are_added_and_removed_in_turn() {
    let mut desk = Desk::with(&[MASK]);
    for way in ["Down", "Left", "Up"] {
        desk.command(&format!("Gravity in turns: {way}"));
    }
    desk.click("Left  ×");
    desk.keys("Ctrl+s");
    assert!(
        desk.on_disk().contains("gravities: [Down, Up]") && desk.on_disk().contains("format: 2")
    );
}

#[test]
fn slopes_are_mirrored_with_the_stroke() {
    let mut desk = Desk::with(&[MASK]);
    desk.command("Symmetry: left");
    desk.keys("g ] ]");
    desk.drag(&[(0, 0)]);
    desk.keys("Ctrl+s");
    assert!(desk.on_disk().contains(r#""<..>""#), "{}", desk.on_disk());
}

#[test]
fn each_ink_keeps_its_own_swatch() {
    let mut desk = Desk::with(&[MASK]);
    desk.keys("k ] ] ] i");
    desk.drag(&[(0, 0)]);
    desk.keys("k");
    desk.drag(&[(0, 1)]);
    desk.keys("Ctrl+s");
    assert!(desk.rows().starts_with("*D") && desk.on_disk().contains(r#""1...""#));
}

#[test]
fn ice_is_scattered_over_every_selected_level_as_one_step() {
    let mut desk = Desk::with(&[MASK, r#"Sudoku(rows: ["....", "....", "....", "...."])"#, MASK]);
    let iced = |desk: &Desk| {
        desk.each(|level| match &level.puzzle {
            Puzzle::Link(link) => link.ice.is_some().to_string(),
            _ => "-".into(),
        })
    };
    desk.keys("F6 Ctrl+Shift+a");
    desk.command("Scatter");
    desk.fill("dialog-input", "2");
    desk.click("Add ice");
    assert_eq!(iced(&desk), "true - true");
    desk.keys("Ctrl+z");
    assert_eq!(iced(&desk), "false - false");
}
