//! The game's own data on cells.

use gridwright_puzzles::board::arrange::{Transform, move_area, transform};
use gridwright_puzzles::board::clip;
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::finding::{Code, Verdict};
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::{format, link, marks};
use gridwright_runtime::Cell;
use gridwright_runtime::data::{Level, Puzzle};

use crate::{expect_mends, level};

fn marked(puzzle: &str, cells: &[(&str, i32, i32)]) -> Level {
    let mut level = level(puzzle);
    for &(name, row, col) in cells {
        marks::set(&mut level.marks, name, Cell::new(row, col), true);
    }
    level
}

fn notes(level: &Level, code: Code) -> Vec<String> {
    let findings = check_plainly(level).findings;
    findings.iter().filter(|found| found.code == code).map(|found| found.text.to_string()).collect()
}

#[test]
fn marks_follow_their_cells_through_flips_moves_and_the_clipboard() {
    const BOARD: &str = r#"Stones(rows: ["....", "...."])"#;
    let with = |cells: &[_]| marked(BOARD, cells);
    let cell = |row, col| Area::between(Cell::new(row, col), Cell::new(row, col));
    let mut level = with(&[("a", 0, 0), ("b", 1, 1)]);
    transform(&mut level, Transform::FlipHorizontal);
    assert_eq!(level, with(&[("a", 0, 3), ("b", 1, 2)]));
    let copied = clip::copy(&level, cell(0, 3));
    clip::stamp(&mut level, &copied, Cell::new(0, 0));
    assert_eq!(level, with(&[("a", 0, 0), ("a", 0, 3), ("b", 1, 2)]));
    move_area(&mut level, cell(1, 2), Cell::new(0, 3));
    assert_eq!(level, with(&[("a", 0, 0), ("b", 0, 3)]));
    assert_eq!(format::lowest([&level]), 2);
    clip::clear(&mut level, Area::whole(copied.puzzle.size()));
    clip::clear(&mut level, cell(0, 3));
    assert_eq!(format::lowest([&level]), 1);
}

#[test]
fn the_verdict_ignores_marks_and_says_so() {
    let level = marked(r#"Link(rows: ["AA"])"#, &[("bomb", 0, 0), ("bomb", 5, 5)]);
    assert_eq!(check_plainly(&level).verdict, Verdict::Solvable);
    assert_eq!(notes(&level, Code::MarksIgnored), ["The verdict ignores the marks: bomb."]);
    assert_eq!(notes(&level, Code::MarkOffBoard), ["Some marks are off the board: r6c6."]);
    assert_eq!(expect_mends(&level), ["Remove those marks"]);
}

#[test]
fn a_marked_tile_gets_the_fewest_moves_in_which_it_can_go() {
    let level = marked(
        r#"Link(rows: ["ABCCBADD"], border: false)"#,
        &[("bomb", 0, 0), ("star", 0, 2), ("star", 0, 6)],
    );
    assert_eq!(
        notes(&level, Code::MarkMoves),
        [
            "“bomb” at r1c1 can go with move 3, and no sooner.",
            "“star” at r1c3, r1c7 can go with move 1, and no sooner."
        ]
    );
}

#[test]
fn along_a_solution_marks_go_with_their_tiles_or_stay_on_empty_cells() {
    const BOARD: &str = r#"Link(rows: ["B.B", "A.A"], gravity: Down)"#;
    let level = marked(BOARD, &[("bomb", 0, 0), ("bomb", 1, 2), ("bonus", 1, 1)]);
    let Puzzle::Link(board) = &level.puzzle else { unreachable!() };
    assert_eq!(
        link::marks_after(board, &level.marks, &[[Cell::new(1, 0), Cell::new(1, 2)]]),
        marked(BOARD, &[("bomb", 1, 0), ("bonus", 1, 1)]).marks
    );
}
