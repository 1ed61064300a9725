//! Finds moves that clear a board, or shows that none do, by the search that suits its rules.

mod annealing;
mod depth_first;
mod exhaustive;
mod ghosts;
mod keys;
mod line;
mod lost;
mod luby;
mod meter;
mod moves;
mod pairing;
mod portfolio;

use gridwright_runtime::data::link::Link;

pub use line::Searched;

use super::position::Position;
use crate::effort::{Effort, Spent};

/// The searches for dealt boards go through all the pairs at every move. Beyond so many, that is slow.
const MOST_PAIRS: u64 = 2_000;

pub fn search(link: &Link, effort: &mut Effort) -> Result<Searched, Spent> {
    let position = Position::new(link);
    if link.slot_count() > 0 || position.pair_count() > MOST_PAIRS {
        depth_first::search(position, effort)
    } else if position.only_opens_paths() {
        pairing::search(position, effort)
    } else {
        portfolio::search(link, position, effort)
    }
}

/// The exhaustive search by itself, with ghosts from the start. It is for tests: in [`search`], a board
/// that is small enough for a naive solver is decided before there are ghosts.
pub fn search_with_ghosts(link: &Link, effort: &mut Effort) -> Result<Searched, Spent> {
    if link.slot_count() > 0 {
        return search(link, effort);
    }
    let mut exhaustive = exhaustive::Exhaustive::new(Position::new(link));
    exhaustive.relax();
    exhaustive.run(effort)
}
