//! How far a position is from the puzzle that is wanted.

use gridwright_runtime::Grade;
use gridwright_runtime::data::stones::Stones;

use crate::effort::{Control, Effort, Spent};
use crate::rating::distance;
use crate::stones::check::{replay, search};
use crate::stones::rate::rate;
use crate::stones::warnings::{STEPS_FOR_THREES, black_surplus, line_by_threes};

const STEPS_PER_CANDIDATE: u64 = 5_000;
/// What it costs to set a position up.
const STEPS_TO_BEGIN: u64 = 30;
/// More than the check has, so that it will find no win that was missed here.
const GENEROUS_STEPS_FOR_THREES: u64 = 10 * STEPS_FOR_THREES;
const NO_WIN: f64 = 1000.0;
/// The cost of a position that has only a fault which one more stone may mend.
const NEARLY: f64 = 0.5;

pub struct Wanted<'a> {
    pub moves: u32,
    pub grade: Option<Grade>,
    pub control: &'a Control,
    pub effort: Effort<'a>,
    /// The positions that have been judged.
    pub tried: usize,
}

impl Wanted<'_> {
    /// 0 for a position that will do.
    pub fn cost(&mut self, stones: &Stones) -> Result<f64, Spent> {
        self.tried += 1;
        self.effort.spend(STEPS_TO_BEGIN)?;
        let faults = stones.faults().len() + usize::from(black_surplus(stones) != 0);
        if faults > 0 {
            return Ok(NO_WIN + faults as f64);
        }
        let side = stones.to_move;
        let moves = self.moves;
        let mut search = search(stones);
        let found = self.effort.share(STEPS_PER_CANDIDATE, |effort| {
            let Some(fours) = search.shortest(side, moves, effort)? else { return Ok(None) };
            let winners = search.winning_moves(side, fours.len() as u32 + 1, effort)?;
            Ok(Some((fours, winners.len())))
        })?;
        let Some((fours, winners)) = found.flatten() else { return Ok(NO_WIN) };
        let short_by = moves - 1 - fours.len() as u32;
        if short_by > 0 || winners > 1 {
            return Ok(4.0 * f64::from(short_by) + (winners - 1) as f64);
        }
        // A four that has to be blocked gives the first move away.
        if moves > 1 && !search.board.five_points(side.other()).is_empty() {
            return Ok(NEARLY);
        }
        if let Some(grade) = self.grade {
            self.effort.spend(STEPS_PER_CANDIDATE / 10)?;
            let rating = replay(stones, &fours).and_then(|line| rate(stones, &line, self.control));
            let off = rating.map_or(NO_WIN, |rating| distance(rating.score, grade) / 100.0);
            if off > 0.0 {
                return Ok(NEARLY + off);
            }
        }
        self.effort.spend(STEPS_PER_CANDIDATE)?;
        Ok(line_by_threes(stones, moves, GENEROUS_STEPS_FOR_THREES).map_or(0.0, |_| NEARLY))
    }
}
