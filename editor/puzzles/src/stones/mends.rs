//! The mends of a board of stones.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::stones::{Point, Stones};

use super::layers::ROWS;
use super::settings::WIN_IN;
use crate::definition::Context;
use crate::effort::Effort;
use crate::finding::Finding;
use crate::mend::{Edit, Mend};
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

/// The same puzzle with the other colour to move.
pub fn swap_colours(stones: &Stones) -> Mend {
    let rows =
        stones.rows.map(|point| point.side().map_or(*point, |side| Point::Stone(side.other())));
    let swapped = Stones { rows, to_move: stones.to_move.other(), ..stones.clone() };
    Mend::new(text!("mend-swap-colours"), Edit::Replace(Puzzle::Stones(swapped)))
}
