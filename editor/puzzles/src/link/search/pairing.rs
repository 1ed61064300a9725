//! The exact search for a board without slots on which moves only open paths.
//!
//! On such a board the order of the moves does not matter, only the *pairing*: which tile goes with
//! which. This searches the pairings by conflict-directed backjumping, with clause learning and
//! Luby restarts. A *clause* is a set of pairs of which every win takes at least one. Each dead end
//! gives a clause whose pairs are all excluded by the choices so far. A choice that excluded none
//! of them is not to blame, and its alternatives are skipped.

use std::cmp::Reverse;

use gridwright_runtime::data::link::Rays;

use super::line::{Line, Searched};
use super::luby::luby;
use crate::effort::{Effort, Spent};
use crate::link::position::{Id, Position, TESTS_PER_STEP};
use crate::link::relaxation::Relaxation;

/// The length of the shortest run between two restarts, which keep the clauses.
const STEPS_PER_RUN: u64 = 2_000;
/// Clauses that can be tested in one step.
const CLAUSES_PER_STEP: u64 = 128;

/// Indices of pairs, in ascending order.
type Clause = Vec<usize>;

pub fn search(position: Position, effort: &mut Effort) -> Result<Searched, Spent> {
    let pairs = Vec::from_iter(position.pairs());
    let mut pairs_of = vec![Vec::new(); position.tile_count()];
    for (index, pair) in pairs.iter().enumerate() {
        for &id in pair {
            pairs_of[usize::from(id)].push(index);
        }
    }
    let mut search = Search {
        line: Line::new(position),
        is_excluded: vec![false; pairs.len()],
        activity: vec![0; pairs.len()],
        clauses: pairs_of.clone(),
        conflicts: 0,
        excluded: Vec::new(),
        rays: Vec::new(),
        pairs,
        pairs_of,
    };
    for run in 1.. {
        match effort.share(STEPS_PER_RUN * luby(run), |effort| search.refute(effort))? {
            Some(None) => return Ok(search.line.cleared()),
            Some(Some(_)) => break,
            None => {
                search.line.rewind(0);
                search.readmit(0);
            }
        }
    }
    Ok(search.line.stuck())
}

struct Search {
    line: Line,
    /// Every two tiles of one kind.
    pairs: Vec<[Id; 2]>,
    /// By tile, the pairs that it is in.
    pairs_of: Vec<Vec<usize>>,
    /// The pairs that have failed or have lost a tile to another pair, oldest first.
    excluded: Vec<usize>,
    is_excluded: Vec<bool>,
    /// At first one for each tile, which must go with some partner.
    clauses: Vec<Clause>,
    /// By pair, how often and how lately it has been in a new clause.
    activity: Vec<u64>,
    conflicts: u64,
    rays: Vec<Rays>,
}

impl Search {
    /// Why the position is lost, or `None` with the winning moves played.
    fn refute(&mut self, effort: &mut Effort) -> Result<Option<Clause>, Spent> {
        if self.line.position.left == 0 {
            return Ok(None);
        }
        let start = self.excluded.len();
        let mut failed = Vec::new();
        let mut clause = loop {
            effort.spend(self.clauses.len() as u64 / CLAUSES_PER_STEP)?;
            let is_broken = |clause: &&Clause| clause.iter().all(|&pair| self.is_excluded[pair]);
            if let Some(clause) = self.clauses.iter().find(is_broken) {
                break clause.clone();
            }
            let Some(pair) = self.choose(effort)? else {
                let clause = self.explain_dead_end(effort)?;
                self.learn(&clause);
                break clause;
            };
            let before = self.excluded.len();
            self.take(pair);
            let Some(mut clause) = self.refute(effort)? else { return Ok(None) };
            self.line.take_back();
            self.readmit(before);
            let length = clause.len();
            clause.retain(|&other| self.is_excluded[other]);
            if clause.len() == length {
                // The pair is not to blame, so no other choice here can help.
                break clause;
            }
            self.exclude(pair);
            failed.push((pair, clause));
        };
        // Resolution: a win that takes a failed pair also takes a pair of its `reason`, which can
        // therefore replace it in the clause.
        let mut is_new = false;
        for (pair, reason) in failed.into_iter().rev() {
            if let Ok(place) = clause.binary_search(&pair) {
                clause.remove(place);
                clause.extend(reason);
                clause.sort_unstable();
                clause.dedup();
                is_new = true;
            }
        }
        if is_new {
            self.learn(&clause);
        }
        self.readmit(start);
        Ok(Some(clause))
    }

    fn learn(&mut self, clause: &Clause) {
        self.conflicts += 1;
        self.clauses.push(clause.clone());
        for &pair in clause {
            self.activity[pair] += self.conflicts;
        }
    }

    /// A move of the scarcest kind, and of those the most active.
    fn choose(&mut self, effort: &mut Effort) -> Result<Option<usize>, Spent> {
        let position = &self.line.position;
        effort.spend(1 + (position.left + self.pairs.len()) as u64 / TESTS_PER_STEP)?;
        position.fill_rays(&mut self.rays);
        let is_move = |&pair: &usize| {
            let [a, b] = self.pairs[pair].map(usize::from);
            !self.is_excluded[pair]
                && !position.pieces[a].is_gone
                && position.sight.linked(&self.rays[a], &self.rays[b])
        };
        let rank = |&pair: &usize| {
            (position.partners_left(self.pairs[pair][0]), Reverse(self.activity[pair]))
        };
        Ok((0..self.pairs.len()).filter(is_move).min_by_key(rank))
    }

    fn take(&mut self, pair: usize) {
        self.line.play(self.pairs[pair]);
        for id in self.pairs[pair] {
            for index in 0..self.pairs_of[usize::from(id)].len() {
                let rival = self.pairs_of[usize::from(id)][index];
                if rival != pair && !self.is_excluded[rival] {
                    self.exclude(rival);
                }
            }
        }
    }

    fn exclude(&mut self, pair: usize) {
        self.is_excluded[pair] = true;
        self.excluded.push(pair);
    }

    /// Lifts all but the first `kept` exclusions.
    fn readmit(&mut self, kept: usize) {
        for pair in self.excluded.drain(kept..) {
            self.is_excluded[pair] = false;
        }
    }

    /// A minimal clause for a position without a move.
    ///
    /// Take any set of tiles as gone. A win's first move on a tile outside that set is a pair that
    /// the relaxation can take, so those pairs form a clause. The larger the set, the shorter the
    /// clause: it is grown by readmitting the excluded pairs, newest first, unless that would clear
    /// the board.
    fn explain_dead_end(&self, effort: &mut Effort) -> Result<Clause, Spent> {
        let mut stuck = Relaxation::new(&self.line.position);
        let is_open = |&pair: &usize| !self.is_excluded[pair];
        let mut open =
            Vec::from_iter((0..self.pairs.len()).filter(is_open).map(|pair| self.pairs[pair]));
        let mut clause = Vec::new();
        for &pair in self.excluded.iter().rev() {
            open.push(self.pairs[pair]);
            if stuck.can_take(self.pairs[pair]) {
                let mut wider = stuck.clone();
                wider.take(self.pairs[pair]);
                wider.take_all(|| open.iter().copied(), |_| true, effort)?;
                if wider.left > 0 {
                    stuck = wider;
                } else {
                    open.pop();
                    clause.push(pair);
                }
            }
        }
        clause.sort_unstable();
        Ok(clause)
    }
}
