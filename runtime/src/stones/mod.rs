//! Gomoku, renju and go for two players, an [`Opponent`] for the first two, and puzzles against the
//! runtime.
//!
//! In a puzzle the player must make five within a number of moves, and every move before that
//! must make a four: a line that one more stone would make five.

#[allow(missing_docs)]
pub(crate) mod board;
#[allow(missing_docs)]
pub(crate) mod fours;
mod game;
mod hint;
#[allow(missing_docs)]
pub(crate) mod level;
mod opponent;
mod refusal;
#[allow(missing_docs)]
pub(crate) mod renju;
#[allow(missing_docs)]
pub(crate) mod rules;
pub(crate) mod score;
#[allow(missing_docs)]
pub(crate) mod threats;
mod uniform;

pub use game::{Game, Move, Outcome};
pub use level::Side;
pub use opponent::{Opponent, Strength};
pub use refusal::Refusal;
