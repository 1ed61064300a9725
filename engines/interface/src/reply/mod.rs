//! The JSON form of each of the runtime's types.
//!
//! Those types may gain variants, so a match here needs a last arm, which writes [`UNKNOWN`].
//! Writing the transcript plays every kind and rule, and fails if any reply has that word.

mod event;
mod lesson;
mod level;
mod snapshot;

use gridwright_runtime::Game;

pub use snapshot::Snapshot;

const UNKNOWN: &str = "unknown";

/// A value that needs its game to be written in full.
pub struct InGame<'a, T>(pub &'a T, pub &'a Game);
