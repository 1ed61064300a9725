//! Link games (连连看, Onet, Shisen-Sho).
//!
//! Two tiles of one kind vanish when a path with at most two turns joins them through empty
//! cells. The level is won when no tile is left. Walls, rocks and ice block paths, and voids do
//! not.

#[allow(missing_docs)]
pub(crate) mod board;
#[allow(missing_docs)]
mod deal;
mod game;
#[allow(missing_docs)]
pub(crate) mod gravity;
mod hint;
#[allow(missing_docs)]
pub(crate) mod level;
#[allow(missing_docs)]
pub(crate) mod proof;
#[allow(missing_docs)]
pub(crate) mod quota;
mod refusal;
#[allow(missing_docs)]
pub(crate) mod route;
pub(crate) mod shuffle;
#[allow(missing_docs)]
pub(crate) mod sight;
mod uniform;

pub use board::{Crack, Slide};
pub use game::{Game, Move};
pub use gravity::Direction;
pub use level::Tile;
pub use refusal::Refusal;
