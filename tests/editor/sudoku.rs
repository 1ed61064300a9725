use gridwright_exchange::f_puzzles::{Site, link, write};
use gridwright_puzzles::board::Board;

use crate::desk::Desk;

const ROOMY: &str = r#"Sudoku(rows: ["1.34", "3412", "..43", "4321"])"#;

#[test]
fn the_solve_is_explained_step_by_step() {
    let mut desk = Desk::with(&[ROOMY]);
    desk.click("Solution steps");
    assert!(desk.shows(
        "1 of 3 · Last cell (1.0). r1c2 is the last blank in row 1, and only 2 is missing."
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

const BLANK: &str = r#"Sudoku(rows: ["....", "....", "....", "...."])"#;

/// The open level's clues, as a pack spells them.
fn clues(desk: &Desk) -> String {
    let layers = desk.level().puzzle.layers().iter().skip(2);
    let values = layers.map(|layer| (layer.name(), layer.content.value(&desk.level().puzzle)));
    let stated = values.filter(|(_, value)| !value.is_empty());
    Vec::from_iter(stated.map(|(name, value)| format!("{name}: {value}"))).join(" ")
}

#[test]
fn a_cage_is_dragged_and_its_sum_typed() {
    let mut desk = Desk::with(&[BLANK]);
    desk.click("Cages");
    desk.drag(&[(0, 0), (0, 3)]);
    desk.keys("1 0");
    assert_eq!(clues(&desk), "cages: [(cells: [(0, 0), (0, 1), (0, 2), (0, 3)], sum: 10)]");
    // A new cage takes its cells from the old one, and a drag from within extends it.
    desk.drag(&[(1, 3), (0, 3)]);
    desk.keys("9 7");
    desk.drag(&[(1, 3), (2, 3)]);
    let first = "(cells: [(0, 0), (0, 1), (0, 2)], sum: 10)";
    assert_eq!(
        clues(&desk),
        format!("cages: [{first}, (cells: [(0, 3), (1, 3), (2, 3)], sum: 7)]")
    );
    assert!(desk.shows("7 = 1+2+4") && desk.shows("add up to between 6 and 9"));
    desk.keys("Ctrl+z Ctrl+z");
    assert_eq!(clues(&desk), format!("cages: [{first}, (cells: [(0, 3), (1, 3)])]"));
    desk.keys("Delete");
    assert_eq!(
        (clues(&desk), desk.rows()),
        (format!("cages: [{first}]"), ".... .... .... ....".into())
    );
}

#[test]
fn a_cage_that_is_cut_in_two_becomes_two_even_from_the_steps_lens() {
    let mut desk =
        Desk::with(&[&BLANK.replace(']', "], cages: [(cells: [(1, 0), (1, 1), (1, 2)], sum: 7)]")]);
    desk.click("Solution steps");
    desk.click("Cages");
    desk.drag(&[(0, 1), (1, 1)]);
    assert_eq!(
        clues(&desk),
        "cages: [(cells: [(1, 0)], sum: 7), (cells: [(0, 1), (1, 1)]), (cells: [(1, 2)])]"
    );
}

#[test]
fn thermometers_dots_and_parity_follow_the_symmetry() {
    let mut desk = Desk::with(&[BLANK]);
    desk.command("Symmetry: half");
    desk.click("Thermos");
    desk.drag(&[(0, 0), (1, 1)]);
    desk.drag(&[(1, 1), (0, 2)]);
    desk.click("Dots");
    desk.drag(&[(1, 0), (2, 0)]);
    desk.drag(&[(2, 0), (1, 0)]);
    desk.click("Odd/even");
    desk.drag(&[(0, 3)]);
    assert_eq!(
        clues(&desk),
        "thermos: [[(0, 0), (1, 1), (0, 2)], [(3, 3), (2, 2), (3, 1)]] \
         black_dots: [[(1, 0), (2, 0)], [(1, 3), (2, 3)]] odd: [(0, 3), (3, 0)]"
    );
}

#[test]
fn deleting_a_given_leaves_the_clue_beneath_it() {
    let mut desk =
        Desk::with(&[r#"Sudoku(rows: ["1...", "....", "....", "...."], odd: [(0, 0)])"#]);
    desk.drag(&[(0, 0)]);
    desk.keys("Delete");
    assert_eq!((&*clues(&desk), &*desk.rows()), ("odd: [(0, 0)]", ".... .... .... ...."));
}

#[test]
fn a_pattern_shows_its_candidates_beside_generate() {
    let mut desk = Desk::with(&[r#"Sudoku(rows: ["*.34", "3412", "..43", "4321"])"#]);
    desk.click("Candidates");
    assert!(desk.shows("There are 2 solutions."));
    desk.click("Generate…");
    desk.click("any grade");
    assert!(desk.shows("There is one solution."));
}

const THERMO: &str =
    r#"Sudoku(rows: ["..34", "3412", "..43", "4321"], thermos: [[(2, 1), (2, 0)]])"#;

#[test]
fn the_list_of_steps_jumps_to_the_hardest() {
    let mut desk = Desk::with(&[&THERMO.replace("3412", "341.")]);
    desk.command("Hardest step");
    assert!(desk.shows("Thermometer (1.3). The digits rise from r3c2 to r3c1"));
    desk.click("Hidden single");
    assert!(desk.shows("Hidden single (1.2)"));
}

#[test]
fn play_teaches_the_technique_then_the_reason_then_the_digit() {
    let mut desk = Desk::with(&[THERMO]);
    desk.keys("Tab");
    assert!(desk.shows("Digits rise along a thermometer"));
    desk.click("Teach");
    assert!(desk.shows("Look at r3c1, r3c2.") && !desk.shows("each must leave room"));
    desk.click("Why?");
    assert!(desk.shows("each must leave room"));
    while !desk.shows("Write the digit") {
        desk.click("Teach");
    }
    desk.click("Write the digit");
    desk.click("Finish");
    assert!(desk.shows("Blank cells: 3"));
}

#[test]
fn a_pasted_link_becomes_a_level() {
    let mut desk = Desk::with(&[THERMO]);
    let original = desk.level().clone();
    desk.paste(&link(&write(&original).unwrap(), Site::SudokuPad));
    assert!(desk.level().puzzle == original.puzzle && desk.level().id != original.id);
}

#[test]
fn generating_on_a_finished_puzzle_says_why_nothing_changes() {
    let mut desk = Desk::with(&[r#"Sudoku(rows: ["1...", "..1.", ".3..", "...4"])"#]);
    desk.keys("Ctrl+g Enter");
    assert!(desk.shows("a finished puzzle already") && !desk.is_dirty());
}
