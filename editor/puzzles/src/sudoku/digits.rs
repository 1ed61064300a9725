//! A sudoku's cells as numbers.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::{Given, Sudoku};

/// A digit for each cell, or 0.
pub type Digits = Grid<u8>;

pub fn givens(sudoku: &Sudoku) -> Digits {
    digits(&sudoku.rows)
}

pub fn digits(rows: &Grid<Given>) -> Digits {
    rows.map(|given| given.digit().unwrap_or(0))
}

pub fn with_givens(sudoku: &Sudoku, digits: &Digits) -> Sudoku {
    let rows = digits.map(|&digit| if digit == 0 { Given::Blank } else { Given::Digit(digit) });
    Sudoku { rows, ..sudoku.clone() }
}

/// The sudoku as it stands while its pattern is not filled.
pub fn without_slots(sudoku: &Sudoku) -> Sudoku {
    with_givens(sudoku, &givens(sudoku))
}

pub fn sum(cells: &[Cell], digits: &Digits) -> u32 {
    cells.iter().map(|&cell| u32::from(digits[cell])).sum()
}
