use gridwright::window::Application;
use gridwright_runtime::Cell;

use crate::desk::Desk;

const SUDOKU: &str = r#"Sudoku(rows: ["..34", "3412", "2143", "4321"])"#;

fn bombs(desk: &Desk) -> Vec<(i32, i32)> {
    let cells = desk.level().marks.get("bomb").into_iter().flatten();
    cells.map(|&Cell { row, col }| (row, col)).collect()
}

#[test]
fn a_mark_is_declared_painted_flipped_and_undone_on_any_kind() {
    let mut desk = Desk::with(&[SUDOKU]);
    desk.click("Marks");
    desk.fill("dialog-input", "bomb");
    desk.click("Add in this colour");
    assert_eq!(desk.app.contents().header.marks["bomb"], "#e2553d");
    desk.drag(&[(0, 0), (0, 1)]);
    assert!(bombs(&desk) == [(0, 0), (0, 1)] && desk.shows("ignores the marks"));
    assert_eq!(desk.rows(), "..34 3412 2143 4321");
    desk.keys("x");
    assert_eq!(bombs(&desk), [(0, 2), (0, 3)]);
    desk.keys("e");
    desk.drag(&[(0, 2)]);
    assert_eq!(bombs(&desk), [(0, 3)]);
    desk.keys("Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
    assert!(!desk.is_dirty());
}

#[test]
fn marks_go_with_the_cells_that_are_pasted() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AA", ".."])"#]);
    desk.click("Settings");
    desk.fill("field-marks", "bomb");
    desk.keys("Escape");
    desk.click("Marks");
    desk.drag(&[(0, 1)]);
    desk.keys("r");
    desk.drag(&[(0, 0), (0, 1)]);
    desk.keys("Ctrl+c Escape Down");
    desk.paste("AA");
    assert!(desk.rows() == "AA AA" && bombs(&desk) == [(0, 1), (1, 1)]);
}

#[test]
fn the_field_of_marks_never_mangles_a_name() {
    let mut desk = Desk::open(
        &crate::desk::pack(&[SUDOKU]).replace("levels:", r#"marks: {"a, b": ""}, levels:"#),
    );
    desk.click("Settings");
    desk.fill("field-marks", "c");
    assert!(desk.shows("only in the file") && !desk.app.contents().header.marks.contains_key("c"));
}

#[test]
fn a_mark_is_renamed_or_removed_in_the_whole_pack_as_one_step() {
    let marked = r#"marks: {"mine": [(0, 1)]}, puzzle:"#;
    let pack = crate::desk::pack(&[SUDOKU, SUDOKU]).replace("puzzle:", marked);
    let mut desk = Desk::open(&pack.replace("levels:", r##"marks: {"mine": "#112233"}, levels:"##));
    let times = |desk: &mut Desk, name: &str| {
        desk.keys("Ctrl+s");
        desk.on_disk().matches(name).count()
    };
    desk.click("Marks");
    desk.click("Rename or remove the mark…");
    desk.fill("dialog-input", "bomb");
    desk.click("Rename everywhere");
    assert_eq!([times(&mut desk, "mine"), times(&mut desk, "bomb")], [0, 3]);
    assert_eq!(desk.app.contents().header.marks["bomb"], "#112233");
    desk.click("Rename or remove the mark…");
    desk.click("Remove everywhere");
    assert_eq!([times(&mut desk, "marks"), times(&mut desk, "format: 1")], [0, 1]);
    desk.keys("Ctrl+z");
    assert_eq!(bombs(&desk), [(0, 1)]);
}
