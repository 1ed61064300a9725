//! Link games (连连看, Onet, Shisen-Sho).
//!
//! Two tiles of one kind vanish when a path with at most two turns joins them through empty
//! cells. The level is won when no tile is left.

#[allow(missing_docs)]
mod deal;
mod game;
#[allow(missing_docs)]
pub(crate) mod level;
#[allow(missing_docs)]
pub(crate) mod proof;
#[allow(missing_docs)]
pub(crate) mod quota;
#[allow(missing_docs)]
pub(crate) mod rules;
#[allow(missing_docs)]
pub(crate) mod sight;

pub use game::{Game, Move, Refusal};
pub use level::Tile;
pub use rules::Slide;
