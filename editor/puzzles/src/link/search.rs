//! The exact search: depth first, with Luby restarts and a transposition table of lost positions.
//!
//! A move that only opens paths allows two ways of pruning: it is safe if it takes a kind's last pair,
//! and once it has failed it need not be tried again further down. Where all moves are such, a position
//! is also lost if a tile is blocked even in a relaxation of the rules. Any position is lost once some
//! ice can no longer be thawed.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use gridwright_runtime::Cell;
use gridwright_runtime::data::Prehashed;
use gridwright_runtime::data::link::{LineOfSight, Link, Pair, Rays, neighbours};
use gridwright_runtime::data::{Grid, Rng};

use super::position::{Id, Position};
use crate::effort::{Effort, Spent};

/// Keeps the table at 70 MB. Once it is full the search goes on, but remembers no more.
const MAX_REMEMBERED: usize = 3_500_000;
/// Moves are listed in batches of about this many, so that huge boards need little memory.
const BATCH: usize = 64;
/// The spread of the random part of a move's cost, which makes restarts differ.
const NOISE: usize = 100;
/// Pair tests that count as one step.
pub const TESTS_PER_STEP: u64 = 128;
/// Moves that are played only to be ordered, and that count as one step.
const TRIALS_PER_STEP: u64 = 6;

pub enum Searched {
    Cleared(Vec<Pair>),
    /// The longest game found: its number of moves, and where its last tiles began.
    Stuck {
        moves: usize,
        tiles: Vec<Cell>,
    },
}

pub fn search(link: &Link, effort: &mut Effort) -> Result<Searched, Spent> {
    let position = Position::new(link);
    let mut search = Search {
        furthest: position.ids().map(|id| position.piece(id).origin).collect(),
        position,
        lost: HashSet::default(),
        failed: HashSet::new(),
        line: Vec::new(),
        rays: Vec::new(),
        rng: Rng::new(0),
    };
    // With obstacles, an early mistake is likelier, and shorter runs pay.
    let divisor = if search.position.has_obstacles() { 128 } else { 32 };
    let unit = search.position.left.pow(2) as u64 / divisor + 64;
    for run in 1.. {
        match effort.share(unit * luby(run), |effort| search.clears(effort))? {
            Some(true) => return Ok(Searched::Cleared(search.line)),
            Some(false) => break,
            None => search.failed.clear(),
        }
    }
    search.furthest.sort_unstable();
    let moves = (search.position.left - search.furthest.len()) / 2;
    Ok(Searched::Stuck { moves, tiles: search.furthest })
}

/// The Luby sequence, 1, 1, 2, 1, 1, 2, 4, …, which sets the length of each restart.
pub fn luby(run: u64) -> u64 {
    let top = (run + 1).ilog2();
    if run + 1 == 1 << top { 1 << (top - 1) } else { luby(run + 1 - (1 << top)) }
}

struct Search {
    position: Position,
    lost: HashSet<u128, BuildHasherDefault<Prehashed>>,
    /// Pairs that cannot be part of any win from here.
    failed: HashSet<[Id; 2]>,
    line: Vec<Pair>,
    furthest: Vec<Cell>,
    rays: Vec<Rays>,
    rng: Rng,
}

impl Search {
    /// Leaves the position as it was, and on success the winning moves in `line`.
    fn clears(&mut self, effort: &mut Effort) -> Result<bool, Spent> {
        let position = &self.position;
        if position.left == 0 {
            return Ok(true);
        }
        if self.lost.contains(&position.hash) {
            return Ok(false);
        }
        if position.left < self.furthest.len() {
            self.furthest = position.ids().map(|id| position.piece(id).origin).collect();
        }
        if position.iced_tiles.iter().any(|&id| position.never_thaws(id)) {
            return Ok(false);
        }
        let mut failed_here = Vec::new();
        let clears = self.some_move_clears(&mut failed_here, effort)?;
        for pair in &failed_here {
            self.failed.remove(pair);
        }
        if !clears && self.lost.len() < MAX_REMEMBERED {
            self.lost.insert(self.position.hash);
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
                if self.clears_after(pair, effort)? {
                    return Ok(true);
                }
                if self.position.is_harmless(pair) {
                    self.failed.insert(pair);
                    failed_here.push(pair);
                    let is_open = |pair| !self.failed.contains(&pair);
                    if self.position.partners_left(pair[0]) == 2
                        || self.position.only_opens_paths()
                            && !blocked_in_relaxation(&self.position, is_open, effort)?.is_empty()
                    {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(false)
    }

    fn clears_after(&mut self, pair: [Id; 2], effort: &mut Effort) -> Result<bool, Spent> {
        self.line.push(pair.map(|id| self.position.piece(id).at));
        let played = self.position.play(pair);
        let result = self.clears(effort);
        self.position.take_back(played);
        if result != Ok(true) {
            self.line.pop();
        }
        result
    }

    /// The moves of the tiles from `from` on, best first, and the tile to go on from.
    fn batch(
        &mut self,
        from: Id,
        effort: &mut Effort,
    ) -> Result<(Vec<[Id; 2]>, Option<Id>), Spent> {
        let Self { position, rays, failed, .. } = self;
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

/// Orders moves where gravity carries tiles away from the ice that they must hit: scarce kinds first,
/// and moves that leave less ice, with more tiles to spare for it.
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

/// The tiles that can never go, on a board without gravity. The rules are relaxed: a tile goes as
/// soon as a path joins it to any partner that `is_open` allows, even one that has gone already.
pub fn blocked_in_relaxation(
    position: &Position,
    is_open: impl Fn([Id; 2]) -> bool,
    effort: &mut Effort,
) -> Result<Vec<Id>, Spent> {
    let mut sight = position.sight.clone();
    let mut stays: Vec<bool> = position.pieces.iter().map(|piece| !piece.is_gone).collect();
    let mut ice = position.ice.clone();
    let mut is_changing = true;
    while std::mem::take(&mut is_changing) {
        for a in position.ids() {
            if ice[position.piece(a).at] > 0 {
                continue;
            }
            let mut tests = 1;
            let rays_of = sight.rays(position.piece(a).at);
            for b in position.later_partners(a) {
                tests += 1;
                if (stays[usize::from(a)] || stays[usize::from(b)])
                    && ice[position.piece(b).at] == 0
                    && sight.linked(&rays_of, &sight.rays(position.piece(b).at))
                    && is_open([a, b])
                {
                    for id in [a, b] {
                        if std::mem::take(&mut stays[usize::from(id)]) {
                            remove_in_relaxation(position, id, &mut sight, &mut ice);
                        }
                    }
                    is_changing = true;
                }
            }
            effort.spend(tests / TESTS_PER_STEP)?;
        }
        effort.spend(1 + position.left as u64 / 32)?;
    }
    Ok(position.ids().filter(|&id| stays[usize::from(id)]).collect())
}

fn remove_in_relaxation(position: &Position, id: Id, sight: &mut LineOfSight, ice: &mut Grid<u8>) {
    let at = position.piece(id).at;
    sight.toggle(at);
    for cell in neighbours(at) {
        if let Some(hits @ 1..) = ice.get_mut(cell) {
            *hits -= 1;
            if *hits == 0 && position.occupant(cell).is_none() {
                sight.toggle(cell);
            }
        }
    }
}
