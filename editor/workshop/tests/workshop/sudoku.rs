use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Size};
use gridwright_workshop::check::check_plainly;
use gridwright_workshop::report::Verdict::*;
use proptest::prelude::*;

use crate::{expect, expect_mends, level, mended, seeded};

fn board(rows: &[&str], rules: &str) -> Level {
    level(&format!("Sudoku(rows: {rows:?}, {rules})"))
}

#[test]
fn each_fault_is_named_with_its_cells() {
    let blank = ["...."; 4];
    expect(&board(&["....."; 5], ""), Invalid, "bad-size", "");
    expect(&board(&["*...", "....", "....", "...."], ""), Invalid, "unfinished", "r1c1");
    expect(&board(&["5...", "....", "....", "...."], ""), Invalid, "digit-too-large", "r1c1");
    expect(&board(&blank, r#"regions: ["aa"]"#), Invalid, "regions-mismatch", "");
    expect(
        &board(&blank, r#"regions: ["aaab", "bbbb", "cccc", "dddd"]"#),
        Invalid,
        "region-size",
        "r1c1 r1c2 r1c3",
    );
    expect(
        &board(&["1...", "....", "....", "...1"], "diagonals: true"),
        Unsolvable,
        "clashing-givens",
        "r1c1 r4c4",
    );
}

#[test]
fn a_contradiction_is_narrowed_to_the_givens_that_cause_it() {
    let level = board(&["12..", "..3.", "....", ".1.."], "");
    expect(&level, Unsolvable, "no-solution", "r1c1 r1c2 r2c3");
    assert!(mended(&level).iter().all(|(_, level)| check_plainly(level).verdict != Unsolvable));
}

#[test]
fn an_ambiguous_board_shows_where_and_can_be_made_unique() {
    let level = board(&["..34", "3412", "..43", "4321"], "");
    expect(&level, Ambiguous, "several-solutions", "r1c1 r1c2 r3c1 r3c2");
    assert_eq!(expect_mends(&level), ["Add 1 given"]);
    expect_mends(&board(&["........."; 9], "diagonals: true"));
}

#[test]
fn sparse_boards_are_decided() {
    assert_eq!(check_plainly(&board(&["................"; 16], "")).verdict, Ambiguous);
    // 1, 2 and 3 all need one of two cells of the last box, which a plain search finds very late.
    let mut rows = ["........."; 9];
    (rows[0], rows[1], rows[2]) = ("......1..", "......2..", "......3..");
    (rows[6], rows[7]) = ("123......", "........4");
    rows[8] = "........5";
    assert_eq!(check_plainly(&board(&rows, "")).verdict, Unsolvable);
}

/// Counts to two by trying every digit in every cell in turn.
fn naive_count(sudoku: &Sudoku, digits: &mut Grid<Given>) -> usize {
    let (size, regions) =
        (digits.size(), sudoku.regions.clone().or_else(|| boxes(digits.size())).unwrap());
    let diagonals = |cell: Cell| {
        u8::from(cell.row == cell.col) | u8::from(cell.row + cell.col == size.rows - 1) << 1
    };
    let sees = |a: Cell, b: Cell| {
        a.row == b.row
            || a.col == b.col
            || regions[a] == regions[b]
            || sudoku.diagonals && diagonals(a) & diagonals(b) != 0
    };
    let fits = |digits: &Grid<Given>, a: Cell| {
        digits.iter().all(|(b, given)| a == b || *given != digits[a] || !sees(a, b))
    };
    let Some(&blank) = digits.cells_where(|given| *given == Given::Blank).first() else {
        return size.cells().all(|cell| fits(digits, cell)).into();
    };
    let mut count = 0;
    for digit in 1..=size.rows as u8 {
        digits[blank] = Given::Digit(digit);
        if count < 2 && fits(digits, blank) {
            count += naive_count(sudoku, digits);
        }
    }
    digits[blank] = Given::Blank;
    count.min(2)
}

fn random_sudoku(seed: u64) -> Sudoku {
    let mut rng = Rng::new(seed);
    let (side, height, kept) = [(4, 2, 30), (6, 2, 40), (9, 3, 50)][rng.below(3)];
    let size = Size::new(side, side);
    let mut rows = Grid::from_fn(size, |Cell { row, col }| match rng.below(100) < kept {
        true => Given::Digit(((row * (side / height) + row / height + col) % side + 1) as u8),
        false => Given::Blank,
    });
    let cells: Vec<Cell> = size.cells().collect();
    let (a, b) = (rng.pick(&cells).unwrap(), rng.pick(&cells).unwrap());
    let mut regions = boxes(size).unwrap();
    (regions[a], regions[b]) = (regions[b], regions[a]);
    if rng.below(3) == 0 {
        rows[a] = Given::Digit(1 + rng.below(side as usize) as u8);
    }
    Sudoku {
        rows,
        regions: (side < 9 && rng.below(3) == 0).then_some(regions),
        diagonals: side == 4 && rng.below(3) == 0,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_agrees_with_a_naive_one(seed: u64) {
        let sudoku = random_sudoku(seed);
        let expected = [Unsolvable, Solvable, Ambiguous][naive_count(&sudoku, &mut sudoku.rows.clone())];
        prop_assert_eq!(check_plainly(&Level::new("l", Puzzle::Sudoku(sudoku))).verdict, expected);
    }
}
