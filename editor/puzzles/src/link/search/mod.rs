//! Finds moves that clear a board, or shows that none do, by the search that suits its rules.

mod depth_first;
mod line;
mod luby;
mod pairing;

use gridwright_runtime::data::link::Link;

pub use line::Searched;

use super::position::Position;
use crate::effort::{Effort, Spent};

/// The searches for dealt boards go through all the pairs at every move. Beyond so many, that is slow.
const MOST_PAIRS: u64 = 2_000;

pub fn search(link: &Link, effort: &mut Effort) -> Result<Searched, Spent> {
    let position = Position::new(link);
    if link.slot_count() == 0 && position.pair_count() <= MOST_PAIRS && position.only_opens_paths()
    {
        pairing::search(position, effort)
    } else {
        depth_first::search(position, effort)
    }
}
