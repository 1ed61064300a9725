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
    desk.fill("field-tile-pictures", "art");
    assert!(desk.shows("no readable picture for A, C."));
}
