//! What games get with a puzzle: both sides' moves up to the five.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Level;
use gridwright_runtime::data::stones::{Stones, read_line};

use super::check::replay;
use crate::report::Solution;
use crate::text::Text;

pub fn add(_: &Stones, solution: Option<&Solution>, _deals: usize, shipped: &mut Level) {
    if let Some(Solution::Stones(line)) = solution {
        shipped.solution = line.iter().map(ToString::to_string).collect();
    }
}

/// Plays the flipped fours again, because the runtime blocks an open four at its first end, which
/// upside down is the other one.
pub fn flip_rows(stones: &Stones, level: &mut Level) -> Result<(), Text> {
    let line = read_line(&std::mem::take(&mut level.solution));
    if !line.is_empty() {
        let flip = |cell: Cell| Cell::new(stones.rows.size().rows - 1 - cell.row, cell.col);
        let fours = Vec::from_iter(line.chunks_exact(2).map(|turn| flip(turn[0])));
        add(stones, replay(stones, &fours).as_ref(), 0, level);
    }
    Ok(())
}
