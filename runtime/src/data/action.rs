use serde::Deserialize;

use crate::Cell;

/// One move of a record. Its `Debug` form is its text there, so the names can never change.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Action {
    Undo,
    Link((i32, i32), (i32, i32)),
    Shuffle,

    Digit((i32, i32), u8),
    Note((i32, i32), u8),
    Erase((i32, i32)),
    FillNotes,
    Trace(Vec<(i32, i32)>),
    /// Of a word board. A sudoku's hint is a digit, and the others change nothing.
    Hint,
    Stone((i32, i32)),
    Pass,
}

impl Action {
    pub fn cells(&self) -> Vec<Cell> {
        let pairs = match self {
            Self::Link(a, b) => vec![*a, *b],
            Self::Digit(at, _) | Self::Note(at, _) | Self::Erase(at) | Self::Stone(at) => vec![*at],
            Self::Trace(path) => path.clone(),
            _ => Vec::new(),
        };
        pairs.into_iter().map(|(row, col)| Cell::new(row, col)).collect()
    }
}
