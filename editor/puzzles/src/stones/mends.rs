//! The mends of a board of stones.

use gridwright_runtime::Cell;
use gridwright_runtime::data::stones::Stones;

use super::layers::ROWS;
use super::settings::WIN_IN;
use crate::definition::Context;
use crate::effort::Effort;
use crate::finding::Finding;
use crate::mend::Mend;
use crate::text;

/// None needs a search of its own: each comes with its finding.
pub fn suggest(_: &Stones, _: &Finding, _: Context, _: &mut Effort) -> Vec<Mend> {
    Vec::new()
}

pub fn win_in(moves: u32) -> Mend {
    Mend::set(text!("mend-win-in", moves = moves), &WIN_IN, Some(moves))
}

pub fn free_play() -> Mend {
    Mend::set(text!("mend-free-play"), &WIN_IN, None)
}

pub fn clear(cells: &[Cell]) -> Mend {
    Mend::clear(text!("mend-clear", count = cells.len()), &ROWS, cells)
}
