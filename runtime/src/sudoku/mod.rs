//! Sudoku: classic, jigsaw and diagonal, from 4×4 to 16×16.
//!
//! Digits run from 1 to the board's side. The level is won when every row, column and region,
//! and both long diagonals if they count, hold each digit once.

pub(crate) mod disguise;
mod game;
#[allow(missing_docs)]
pub(crate) mod level;
mod refusal;
mod uniform;

pub use game::{Game, Mistakes};
pub use refusal::Refusal;
