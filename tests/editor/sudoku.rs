use crate::desk::Desk;

const ROOMY: &str = r#"Sudoku(rows: ["1.34", "3412", "..43", "4321"])"#;

#[test]
fn the_solve_is_explained_step_by_step() {
    let mut desk = Desk::with(&[ROOMY]);
    desk.click("Solution steps");
    assert!(desk.shows(
        "1 of 3 · Last cell (1.0). r1c2 is the last blank in a row, and only 2 is missing."
    ));
    desk.click("›");
    assert!(desk.shows("2 of 3"));
}

#[test]
fn spare_givens_are_counted_and_removed() {
    let mut desk = Desk::with(&[ROOMY]);
    desk.click("Spare givens");
    assert!(desk.shows("12 marked givens"));
    desk.click("Minimise");
    assert!(desk.shows("Every given is needed.") && desk.shows("Solvable"));
}

#[test]
fn a_painted_pattern_is_filled_in_place() {
    let mut desk = Desk::with(&[r#"Sudoku(rows: ["*..*", ".**.", "*...", "..*."])"#]);
    desk.click("Generate…");
    desk.click("any grade");
    assert!(
        desk.shows("Solvable")
            && desk.rows().replace(char::is_numeric, "*") == "*..* .**. *... ..*."
    );
}

#[test]
fn notes_do_not_fill_a_cell_and_finish_says_what_is_missing() {
    let mut desk = Desk::with(&[ROOMY]);
    desk.keys("Tab Right Shift+2");
    desk.click("Finish");
    assert!(desk.shows("Blank cells: 3"));
    for _ in 0..3 {
        desk.click("Hint");
    }
    assert!(desk.shows("Solved"));
}
