//! Warnings about a puzzle that the runtime accepts: counts of stones that no game reaches, and a
//! win by threes that the runtime would refuse.

use gridwright_runtime::Cell;
use gridwright_runtime::data::finish;
use gridwright_runtime::data::stones::{Board, Side, Stones, ThreatSearch};

use super::mends;
use crate::finding::{Code, Finding};
use crate::text;

/// The search for a win by threes gets what the check has left of these steps, which fit into one
/// frame, but at least `LEAST_STEPS_FOR_THREES`.
pub const STEPS_FOR_THREES: u64 = 16_000;
const LEAST_STEPS_FOR_THREES: u64 = 2_000;

/// The stones that Black has too many, or too few if it is negative. Black begins a game.
pub fn black_surplus(stones: &Stones) -> i32 {
    let lead = i32::from(stones.to_move == Side::White);
    stones.count(Side::Black) as i32 - stones.count(Side::White) as i32 - lead
}

pub fn uneven_stones(stones: &Stones) -> Option<Finding> {
    let black = stones.count(Side::Black);
    let white = stones.count(Side::White);
    let text = match (black_surplus(stones), stones.to_move) {
        (0, _) => return None,
        (_, Side::Black) => text!("uneven-for-black", black = black, white = white),
        (_, Side::White) => text!("uneven-for-white", black = black, white = white),
    };
    let fits_swapped = black_surplus(stones) == -1 && !stones.rules.has_fouls(Side::Black);
    let swap = fits_swapped.then(|| mends::swap_colours(stones));
    Some(Finding::warning(Code::UnevenStones, text).mended_by(swap))
}

/// Both sides' moves in a win within `moves` that the runtime would refuse, if `steps` find one.
/// `moves` is the length of the shortest win by fours.
pub fn line_by_threes(stones: &Stones, moves: u32, steps: u64) -> Option<Vec<Cell>> {
    let mut search = ThreatSearch::new(Board::new(&stones.rows, stones.rules), steps);
    finish(search.by_threes(stones.to_move, moves)).unwrap_or_default()
}

pub fn win_by_threes(stones: &Stones, moves: u32, steps_taken: u64) -> Option<Finding> {
    let steps = STEPS_FOR_THREES.saturating_sub(steps_taken).max(LEAST_STEPS_FOR_THREES);
    let line = line_by_threes(stones, moves, steps)?;
    let refused = first_refused(stones, &line)?;
    let own_moves = Vec::from_iter(line.iter().copied().step_by(2));
    let text = text!(
        "win-by-threes",
        cell = refused.to_string(),
        moves = line.len() / 2 + 1,
        line = text::list(&own_moves)
    );
    Some(Finding::warning(Code::WinByThrees, text).played(line))
}

fn first_refused(stones: &Stones, line: &[Cell]) -> Option<Cell> {
    let mut game = stones.start(&[]).ok()?;
    line.iter().copied().step_by(2).find(|&cell| game.place(cell).is_err())
}
