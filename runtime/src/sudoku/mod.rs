//! Sudoku from 4×4 to 16×16: classic, jigsaw and diagonal, killer and other variants.
//!
//! Digits run from 1 to the board's side. The level is won when every row, column and region,
//! and both long diagonals if they count, hold each digit once, and every [`Constraint`] is met.

#[allow(missing_docs)]
pub(crate) mod constraint;
pub(crate) mod disguise;
pub(crate) mod explanation;
mod game;
#[allow(missing_docs)]
pub(crate) mod layout;
mod lesson;
#[allow(missing_docs)]
pub(crate) mod level;
mod refusal;
mod squares;
mod step;
#[allow(missing_docs)]
pub(crate) mod symbols;
mod uniform;

pub use constraint::{Constraint, Rule};
pub use game::{Game, Mistakes};
pub use layout::Unit;
pub use lesson::{Lesson, Stage};
pub use refusal::Refusal;
pub use step::{Candidate, Link, Step};
