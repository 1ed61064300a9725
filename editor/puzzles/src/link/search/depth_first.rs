//! The exact search for any board, even one with slots or a huge one: depth first, with Luby restarts and
//! a transposition table of lost positions.
//!
//! A *harmless* move (`Position::is_harmless`) can always be made first. So once it has failed, it
//! is skipped further down, as in a sleep set; and if it takes a kind's last pair, its failure
//! refutes the position. Where every move is harmless, a position is also lost if the relaxation
//! leaves a tile blocked. Any position is lost once a tile can no longer thaw.

use std::collections::HashSet;

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::link::Rays;

use super::line::{Line, Searched};
use super::lost::Lost;
use super::luby::luby;
use crate::effort::{Effort, Spent};
use crate::link::position::{Id, Position, TESTS_PER_STEP};
use crate::link::relaxation::blocked_tiles;

/// Moves are listed in batches of about this many, so that huge boards need little memory.
const BATCH: usize = 64;
/// The spread of the random part of a move's cost, which makes restarts differ.
const NOISE: usize = 100;
/// Ordering moves under ice plays each on trial. This many trials count as one step.
const TRIALS_PER_STEP: u64 = 6;

pub fn search(position: Position, effort: &mut Effort) -> Result<Searched, Spent> {
    // With obstacles, an early mistake is likelier, and shorter runs pay.
    let divisor = if position.has_obstacles() { 128 } else { 32 };
    let unit = position.left.pow(2) as u64 / divisor + 64;
    let mut search = Search {
        line: Line::new(position),
        lost: Lost::default(),
        failed: HashSet::new(),
        rays: Vec::new(),
        rng: Rng::new(0),
    };
    for run in 1.. {
        match effort.share(unit * luby(run), |effort| search.clears(effort))? {
            Some(true) => return Ok(search.line.cleared()),
            Some(false) => break,
            None => {
                search.line.rewind(0);
                search.failed.clear();
            }
        }
    }
    Ok(search.line.stuck())
}

struct Search {
    line: Line,
    lost: Lost,
    /// Pairs that cannot be part of any win from here.
    failed: HashSet<[Id; 2]>,
    rays: Vec<Rays>,
    rng: Rng,
}

impl Search {
    /// Leaves the winning moves played, or else the position as it was.
    fn clears(&mut self, effort: &mut Effort) -> Result<bool, Spent> {
        let position = &self.line.position;
        if position.left == 0 {
            return Ok(true);
        }
        if self.lost.contains(position.hash) || position.has_stranded_ice() {
            return Ok(false);
        }
        let mut failed_here = Vec::new();
        let clears = self.some_move_clears(&mut failed_here, effort)?;
        for pair in &failed_here {
            self.failed.remove(pair);
        }
        if !clears {
            self.lost.insert(self.line.position.hash);
        }
        Ok(clears)
    }

    fn some_move_clears(
        &mut self,
        failed_here: &mut Vec<[Id; 2]>,
        effort: &mut Effort,
    ) -> Result<bool, Spent> {
        let mut next = Some(0);
        while let Some(from) = next {
            let moves;
            (moves, next) = self.batch(from, effort)?;
            for pair in moves {
                self.line.play(pair);
                if self.clears(effort)? {
                    return Ok(true);
                }
                self.line.take_back();
                let position = &self.line.position;
                if position.is_harmless(pair) {
                    self.failed.insert(pair);
                    failed_here.push(pair);
                    let is_open = |pair| !self.failed.contains(&pair);
                    if position.partners_left(pair[0]) == 2
                        || position.only_opens_paths()
                            && !blocked_tiles(position, is_open, effort)?.is_empty()
                    {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(false)
    }

    /// The moves of the tiles from `from` on, best first, and the tile to go on from.
    fn batch(
        &mut self,
        from: Id,
        effort: &mut Effort,
    ) -> Result<(Vec<[Id; 2]>, Option<Id>), Spent> {
        let Self { line: Line { position, .. }, rays, failed, .. } = self;
        position.fill_rays(rays);
        let mut moves = Vec::new();
        let mut next = None;
        let mut tests = position.left as u64;
        for a in position.ids().skip_while(|&id| id < from) {
            if moves.len() >= BATCH {
                next = Some(a);
                break;
            }
            for b in position.later_partners(a) {
                tests += 1;
                if position.sight.linked(&rays[usize::from(a)], &rays[usize::from(b)])
                    && (failed.is_empty() || !failed.contains(&[a, b]))
                {
                    moves.push([a, b]);
                }
            }
        }
        effort.spend(1 + tests / TESTS_PER_STEP)?;
        self.rng.shuffle(&mut moves);
        if position.iced_tiles.is_empty() || position.only_opens_paths() {
            moves.sort_by_key(|pair| position.partners_left(pair[0]));
        } else {
            effort.spend(moves.len() as u64 / TRIALS_PER_STEP)?;
            moves.sort_by_cached_key(|&pair| cost_with_ice(position, pair) + self.rng.below(NOISE));
        }
        Ok((moves, next))
    }
}

/// A move's rank on a board with ice and gravity, the lowest first. It favours scarce kinds, fewer
/// hits left on the ice, and more tiles that can still reach that ice.
fn cost_with_ice(position: &mut Position, pair: [Id; 2]) -> usize {
    const AMPLE: usize = 8;
    let mut cost = usize::from(position.partners_left(pair[0])).min(AMPLE) * NOISE / 2;
    let played = position.play(pair);
    for piece in position.iced_tiles.iter().map(|&id| position.piece(id)) {
        if piece.is_frozen {
            let hits = usize::from(position.ice[piece.at]);
            let spare = position.possible_hits(piece.at, hits + AMPLE).checked_sub(hits);
            cost +=
                hits * NOISE + spare.map_or(usize::from(u16::MAX), |spare| 2 * NOISE / (spare + 1));
        }
    }
    position.take_back(played);
    cost
}
