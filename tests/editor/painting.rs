use gridwright_puzzles::board::Board;

use crate::desk::Desk;

const BLANK: &str = r#"Link(rows: ["....", "....", "...."], kinds: 1)"#;

#[test]
fn a_fast_drag_skips_no_cell_and_is_one_named_step() {
    let mut desk = Desk::with(&[BLANK]);
    desk.drag(&[(0, -9), (0, 3), (90, 3)]);
    assert_eq!(desk.rows(), "**** ...* ...*");
    desk.click("Edit");
    assert!(desk.shows("Solvable"));
    desk.click("Undo paint");
    assert!(
        desk.rows() == ".... .... ...."
            && desk.shows("The board has no tiles.")
            && !desk.is_dirty()
    );
}

#[test]
fn shapes_fill_and_symmetry_paint_with_the_chosen_ink() {
    let mut desk = Desk::with(&[BLANK]);
    desk.command("Mirror left");
    desk.keys("w l");
    desk.drag(&[(0, 0), (2, 1), (1, 0)]);
    desk.keys("k ] f");
    desk.drag(&[(2, 2)]);
    assert_eq!(desk.rows(), "#BB# #BB# BBBB");
}

#[test]
fn a_selection_moves_on_without_harming_what_it_passed_over() {
    let mut desk = Desk::with(&[r##"Link(rows: ["AB..", "#C#.", "...."])"##]);
    desk.keys("r");
    desk.drag(&[(0, 0), (0, 1)]);
    desk.drag(&[(0, 0), (1, 0)]);
    assert_eq!(desk.rows(), ".... AB#. ....");
    desk.drag(&[(1, 1), (9, 9)]);
    desk.keys("x");
    assert_eq!(desk.rows(), ".... #C#. ..BA");
}

#[test]
fn a_copy_takes_its_answers_to_another_level() {
    let mut desk = Desk::with(&[
        r#"WordPath(rows: ["GO"], answers: [(word: "GO", path: [(0, 0), (0, 1)])])"#,
        r#"WordPath(rows: ["*"])"#,
    ]);
    desk.keys("Ctrl+c Ctrl+Down");
    desk.paste("GO");
    desk.settle();
    assert!(desk.rows() == "GO" && desk.shows("Solvable"));
}

#[test]
fn each_kind_can_be_made_without_a_mouse() {
    let mut desk = Desk::with(&[]);
    desk.keys("Ctrl+1 p Space Right Right Right Down Down Down Space");
    desk.command("Crop");
    assert!(desk.rows() == "**** **** **** ****" && desk.shows("Solvable"));

    desk.keys("Ctrl+2 Ctrl+r");
    desk.fill("dialog-input", "4");
    desk.keys("Enter 1 Down Right Right 2 Down Left 3");
    assert!(desk.shows("Ambiguous"));
    desk.command("Add");
    assert!(desk.shows("Solvable"));

    desk.keys("Ctrl+3 c a t Alt+a Left Left Left Space Right Right Space");
    desk.command("holes");
    assert!(desk.level().puzzle.answers()[0].word == "CAT" && desk.shows("Solvable"));
}

#[test]
fn a_typed_word_is_written_along_its_trace_and_dragging_back_shortens_it() {
    let mut desk = Desk::with(&[r#"WordPath(rows: ["**", "**"], steps: Diagonal)"#]);
    desk.fill("field-new-words", "abc");
    desk.submit("field-new-words");
    desk.drag(&[(0, 0), (1, 1), (1, 0), (1, 1), (0, 1)]);
    assert_eq!(desk.rows(), "AC *B");
}

#[test]
fn allow_waives_a_word_elsewhere_and_can_be_withdrawn() {
    let mut desk = Desk::with(&[
        r#"WordPath(rows: ["BAB"], filler: true, answers: [(word: "AB", path: [(0, 1), (0, 2)])])"#,
    ]);
    desk.click("Allow");
    assert!(desk.level().allow == ["word-elsewhere"] && desk.shows("Solvable"));
    desk.click("Stop allowing");
    assert!(desk.shows("Ambiguous"));
}

#[test]
fn trying_harder_decides_the_level_and_stores_the_proof() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AB", "AB"]), effort: 1"#]);
    assert!(desk.shows("Undecided"));
    desk.click("Try harder");
    assert!(desk.shows("Solvable") && desk.level().proof.is_some());
}
