//! Gomoku and go, for two players, and gomoku puzzles against the runtime.
//!
//! In a puzzle the player must make five within a number of moves, and every move before that
//! must make a four: a line that one more stone would make five.

mod game;
#[allow(missing_docs)]
pub(crate) mod level;
mod refusal;
#[allow(missing_docs)]
pub(crate) mod rules;
mod uniform;

pub use game::{Game, Move, Outcome};
pub use level::Side;
pub use refusal::Refusal;
