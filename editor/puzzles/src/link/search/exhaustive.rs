//! The exact search for a dealt board under gravity: depth first, with a transposition table of lost
//! positions. It leaves the hunt for wins to annealing, so it spends little on the order of its moves.
//!
//! Once told to relax, it works by counterexample-guided abstraction refinement: it searches with
//! ghosts, and whenever they lead to a false win, a kind that is to blame gets its real rules back.

use super::ghosts::Ghosts;
use super::keys::TileKeys;
use super::line::{Line, Searched};
use super::lost::Lost;
use super::meter::Meter;
use super::moves::MoveFinder;
use crate::effort::{Effort, Spent};
use crate::link::position::{Id, Position, tiles_of};

/// After so many false wins, all kinds get their real rules back.
const MOST_REFINEMENTS: usize = 3;
/// A line on which a tile went alone counts as a false win once its tiles are down to this
/// percentage of those that the longest real game leaves. From there it seldom gets stuck, so
/// playing it out would be wasted.
const AS_GOOD_AS_WON: usize = 85;

pub struct Exhaustive {
    pub line: Line,
    ghosts: Ghosts,
    /// An entry says that no real game wins from there, so it outlasts a refinement.
    lost: Lost,
    keys: TileKeys,
    /// The moves of every position on the line, the deepest last.
    moves: Vec<[Id; 2]>,
    finder: MoveFinder,
    meter: Meter,
    refinements: usize,
}

impl Exhaustive {
    pub fn new(position: Position) -> Self {
        Self {
            keys: TileKeys::new(&position, 1),
            ghosts: Ghosts::new(&position),
            line: Line::new(position),
            lost: Lost::default(),
            moves: Vec::new(),
            finder: MoveFinder::default(),
            meter: Meter::default(),
            refinements: 0,
        }
    }

    pub fn relax(&mut self) {
        self.ghosts.relax_all_kinds(&self.line.position);
    }

    /// Searches from the start. The table soon leads it to where an earlier call ran out of effort.
    pub fn run(&mut self, effort: &mut Effort) -> Result<Searched, Spent> {
        loop {
            self.line.rewind(0);
            self.ghosts.truncate(0);
            self.moves.clear();
            if !self.clears(0, effort)? {
                return Ok(self.line.stuck());
            }
            let Some(culprit) = self.culprit() else { return Ok(self.line.cleared()) };
            self.refinements += 1;
            if self.refinements < MOST_REFINEMENTS {
                self.ghosts.restore_kind_of(&self.line.position, culprit);
            } else {
                self.ghosts.restore_all_kinds();
            }
        }
    }

    /// The tile to blame for a false win, or `None` if the line is a real game. It is the last tile
    /// that went alone within the length of the longest real game, or else the first that went
    /// alone.
    fn culprit(&self) -> Option<Id> {
        let lone = || self.line.moves().enumerate().filter(|(_, [a, b])| a == b);
        let early = lone().take_while(|&(number, _)| number <= self.line.longest().len());
        early.last().or_else(|| lone().next()).map(|(_, [id, _])| id)
    }

    fn is_won(&self) -> bool {
        let position = &self.line.position;
        let fewest_left = position.tile_count() - 2 * self.line.longest().len();
        position.left == 0
            || position.left * 100 <= fewest_left * AS_GOOD_AS_WON && !self.line.is_real()
    }

    /// Leaves the winning moves played, or else the position as it was. `gone` is the hash of the tiles
    /// that have gone.
    fn clears(&mut self, gone: u128, effort: &mut Effort) -> Result<bool, Spent> {
        if self.is_won() {
            return Ok(true);
        }
        let position = &self.line.position;
        // Most moves lead to a known position. `gone` tells so without playing them.
        let looks_ahead = position.follows_from_gone_tiles();
        let ghost_hash = self.ghosts.hash(position);
        let tile_hash = if looks_ahead { gone } else { position.hash };
        let hash = ghost_hash ^ tile_hash;
        if self.lost.contains(hash) || position.has_stranded_ice() {
            return Ok(false);
        }
        let first = self.moves.len();
        let ghost_count = self.ghosts.count();
        self.list_moves();
        self.meter.charge(effort)?;
        // A move that leaves ghosts has another hash.
        let looks_ahead = looks_ahead && self.ghosts.count() == ghost_count;
        for index in first..self.moves.len() {
            let pair = self.moves[index];
            let gone = gone ^ self.keys.hash(tiles_of(&pair).iter().copied());
            if looks_ahead && self.lost.contains(ghost_hash ^ gone) {
                continue;
            }
            self.line.play(pair);
            self.meter.count_move();
            if self.clears(gone, effort)? {
                return Ok(true);
            }
            self.line.take_back();
        }
        self.moves.truncate(first);
        self.ghosts.truncate(ghost_count);
        self.lost.insert(hash);
        Ok(false)
    }

    /// Pushes the moves to try, scarce kinds first. If one is forced, pushes only that one, and
    /// makes ghosts of its tiles.
    fn list_moves(&mut self) {
        let Self { line: Line { position, .. }, ghosts, moves, meter, .. } = self;
        let first = moves.len();
        self.finder.find(position, moves, meter);
        ghosts.find_moves(position, moves, meter);
        // A kind's last pair has no other pairing to spoil, so it needs no relaxing.
        let is_forced = |&pair: &[Id; 2]| {
            (ghosts.is_relaxed(position, pair[0]) || position.partners_left(pair[0]) == 2)
                && position.is_harmless(pair)
        };
        if let Some(pair) = moves[first..].iter().copied().find(is_forced) {
            moves.truncate(first);
            moves.push(pair);
            ghosts.add(pair);
        }
        moves[first..].sort_by_key(|pair| position.partners_left(pair[0]));
    }
}
