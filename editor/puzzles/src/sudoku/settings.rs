//! The settings of a sudoku.

use gridwright_runtime::data::sudoku::Sudoku;

use crate::phrase;
use crate::setting::{Input, Role, Setting, field};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&DIAGONALS, &ANTI_KNIGHT, &RANDOM_CAGES, &RANDOM_REGIONS];

pub static DIAGONALS: Setting = Setting {
    field: field!(Sudoku.diagonals),
    label: phrase!("switch-diagonals"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "Whether both long diagonals hold each digit once.",
};

pub static ANTI_KNIGHT: Setting = Setting {
    field: field!(Sudoku.anti_knight),
    label: phrase!("switch-anti-knight"),
    role: Role::Rule,
    input: Input::Plain,
    format: 2,
    description: "Whether cells a knight's move apart must differ.",
};

pub static RANDOM_CAGES: Setting = Setting {
    field: field!(Sudoku.random_cages),
    label: phrase!("switch-random-cages"),
    role: Role::Generating,
    input: Input::Plain,
    format: 2,
    description: "Whether the generator covers the board with cages. Games can ignore it.",
};

pub static RANDOM_REGIONS: Setting = Setting {
    field: field!(Sudoku.random_regions),
    label: phrase!("switch-random-regions"),
    role: Role::Generating,
    input: Input::Plain,
    format: 2,
    description: "Whether the generator draws new jigsaw regions. Games can ignore it.",
};
