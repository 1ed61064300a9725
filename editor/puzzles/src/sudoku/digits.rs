//! A sudoku's cells as numbers, and the names of its units.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::{Sudoku, UnitKind};

use crate::text;
use crate::text::Text;

/// A digit for each cell, or 0.
pub type Digits = Grid<u8>;

pub fn givens(sudoku: &Sudoku) -> Digits {
    sudoku.rows.map(|given| given.digit().unwrap_or(0))
}

pub fn unit_name(kind: UnitKind, is_jigsaw: bool) -> Text {
    match kind {
        UnitKind::Row => text!("unit-row"),
        UnitKind::Column => text!("unit-column"),
        UnitKind::Region if is_jigsaw => text!("unit-region"),
        UnitKind::Region => text!("unit-box"),
        UnitKind::Diagonal => text!("unit-diagonal"),
    }
}
