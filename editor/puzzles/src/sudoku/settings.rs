//! The settings of a sudoku.

use gridwright_runtime::data::sudoku::Sudoku;

use crate::phrase;
use crate::setting::{Input, Role, Setting, field};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&DIAGONALS];

pub static DIAGONALS: Setting = Setting {
    field: field!(Sudoku.diagonals),
    label: phrase!("switch-diagonals"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "Whether both long diagonals hold each digit once.",
};
