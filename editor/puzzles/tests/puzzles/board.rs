use gridwright_puzzles::board::arrange::{self, Anchor, Transform};
use gridwright_puzzles::board::{Board, clip};
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::geometry::{Area, Symmetry, stroke};
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_runtime::{Cell, Size};

use crate::level;

fn link(rows: &[&str]) -> Puzzle {
    level(&format!("Link(rows: {rows:?})")).puzzle
}

fn picture(size: Size, cells: &[Cell]) -> Vec<String> {
    let row = |row| {
        (0..size.cols)
            .map(|col| if cells.contains(&Cell::new(row, col)) { '*' } else { '.' })
            .collect()
    };
    (0..size.rows).map(row).collect()
}

#[test]
fn shapes_cover_what_they_should() {
    let corner = Cell::default();
    let size = Size::new(5, 5);
    let disc = stroke::ellipse(Cell::new(4, 4), corner);
    assert_eq!(picture(size, &disc), [".***.", "*****", "*****", "*****", ".***."]);
    assert_eq!(
        picture(size, &stroke::outline(disc)),
        [".***.", "*...*", "*...*", "*...*", ".***."]
    );
    assert_eq!(picture(Size::new(2, 4), &stroke::line(corner, Cell::new(1, 3))), ["**..", "..**"]);
}

#[test]
fn symmetry_mirrors_and_turns_about_the_middle() {
    let size = Size::new(4, 4);
    let images = |symmetry: Symmetry| {
        picture(size, &symmetry.images(Cell::new(0, 1), Area::whole(size))).join(" ")
    };
    assert_eq!(images(Symmetry::LeftRight), "..*. .... .... ....");
    assert_eq!(images(Symmetry::Both), "..*. .... .... .**.");
    assert_eq!(images(Symmetry::HalfTurn), ".... .... .... ..*.");
    assert_eq!(images(Symmetry::QuarterTurn), ".... ...* *... ..*.");
}

#[test]
fn boards_turn_shift_resize_crop_and_invert() {
    let after = |change: &dyn Fn(&mut Puzzle)| {
        let mut puzzle = link(&["AB.", "#.."]);
        change(&mut puzzle);
        puzzle.row_strings().join(" ")
    };
    assert_eq!(after(&|p| arrange::transform(p, Transform::FlipHorizontal)), ".BA ..#");
    assert_eq!(after(&|p| arrange::transform(p, Transform::Clockwise)), "#A .B ..");
    assert_eq!(after(&|p| arrange::transform(p, Transform::Shift(0, -1))), "B.A ..#");
    assert_eq!(
        after(&|p| arrange::resize(p, Size::new(3, 5), Anchor { row: 2, col: 1 })),
        "..... .AB.. .#..."
    );
    assert_eq!(after(&|p| arrange::crop(p, arrange::content(p).unwrap())), "AB #.");
    assert_eq!(after(&|p| arrange::invert(p, Area::whole(p.size()))), "..* #**");
}

#[test]
fn answers_and_regions_move_with_their_cells() {
    let words = level(
        r#"WordPath(rows: ["ABC", "FED"], answers: [(word: "ABCD", path: [(0, 0), (0, 1), (0, 2), (1, 2)]), (word: "EF", path: [(1, 1), (1, 0)])])"#,
    );
    let jigsaw = level(
        r#"Sudoku(rows: ["1234", "4321", "2143", "341."], regions: ["aaab", "abbb", "cccd", "cddd"])"#,
    );
    for mut puzzle in [words.puzzle, jigsaw.puzzle] {
        for turn in [
            Transform::FlipVertical,
            Transform::Clockwise,
            Transform::FlipHorizontal,
            Transform::Anticlockwise,
        ] {
            arrange::transform(&mut puzzle, turn);
            assert_eq!(
                check_plainly(&Level::new("l", puzzle.clone())).verdict,
                Verdict::Solvable,
                "{turn:?}"
            );
        }
    }
}

#[test]
fn a_cut_answer_lands_with_its_path() {
    let mut puzzle = level(r#"WordPath(rows: ["GO", "**"], answers: [(word: "GO", path: [(0, 0), (0, 1)], clue: "leave")])"#).puzzle;
    let area = Area::between(Cell::new(0, 0), Cell::new(0, 1));
    let copied = clip::copy(&puzzle, area);
    clip::clear(&mut puzzle, area);
    clip::stamp(&mut puzzle, &copied, Cell::new(1, 1));
    assert_eq!(puzzle, level(r#"WordPath(rows: ["**", "GO"], answers: [(word: "GO", path: [(1, 0), (1, 1)], clue: "leave")])"#).puzzle);
}
