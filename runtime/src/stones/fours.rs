//! The exact search for a win by consecutive fours (VCF): iterative deepening, with a
//! transposition table keyed by Zobrist hashes.
//!
//! A search that runs out of steps leaves the board as it was and keeps its table, so asking again
//! goes on from where it stopped.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::board::{Board, Stretch};
use super::level::Side;
use super::rules::answer_to_four;
use crate::Cell;
use crate::data::Prehashed;
use crate::search::{Budget, Spent};

const MAX_REMEMBERED: usize = 1_500_000;

/// For each position, the most moves that are known not to be enough.
pub(super) type Failures = HashMap<u128, u32, BuildHasherDefault<Prehashed>>;

/// The key in [`Failures`] of the position with this `hash`, which differs by who attacks.
pub(super) fn table_key(hash: u128, attacker: Side) -> u128 {
    if attacker == Side::Black { hash } else { !hash }
}

/// A stretch with three of the attacker's stones.
#[derive(Clone, Copy)]
struct Three {
    stretch: Stretch,
    free: [Cell; 2],
}

#[derive(Clone, Copy)]
struct Four {
    at: Cell,
    /// `None` if it threatens five on two points, or on one that is forbidden to the defender.
    block: Option<Cell>,
}

pub struct FourSearch {
    pub board: Board,
    attacker: Side,
    failures: Failures,
    /// Whether a search was cut short by its number of moves, so that more might win.
    is_cut: bool,
    /// Two stacks, with a part for each position on the way to the present one: its threes,
    /// and its fours.
    threes: Vec<Three>,
    fours: Vec<Four>,
}

impl FourSearch {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            attacker: Side::Black,
            failures: Failures::default(),
            is_cut: false,
            threes: Vec::new(),
            fours: Vec::new(),
        }
    }

    /// Returns the points on which the defender threatens five.
    fn begin(&mut self, attacker: Side) -> Vec<Cell> {
        self.attacker = attacker;
        self.threes.clear();
        self.fours.clear();
        for stretch in self.board.stretches(attacker, 3) {
            self.push_three(stretch);
        }
        self.board.five_points(attacker.other())
    }

    /// The fours of the shortest win within `moves`. The five comes after them.
    pub fn shortest(
        &mut self,
        attacker: Side,
        moves: u32,
        budget: &mut impl Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        if !self.board.five_points(attacker).is_empty() {
            return Ok(Some(Vec::new()));
        }
        let threats = self.begin(attacker);
        for moves in 2..=moves {
            self.is_cut = false;
            if self.is_known_to_fail(self.board.hash(), moves) {
                // An earlier call got this far.
            } else if let Some(mut fours) = self.win(0, &threats, moves, budget)? {
                fours.reverse();
                return Ok(Some(fours));
            }
            if !self.is_cut {
                break;
            }
        }
        Ok(None)
    }

    /// The first moves that win within `moves`: the fives if there are any, or else the fours.
    pub fn winning_moves(
        &mut self,
        attacker: Side,
        moves: u32,
        budget: &mut impl Budget,
    ) -> Result<Vec<Cell>, Spent> {
        let mut winners = self.board.five_points(attacker);
        if winners.is_empty() && moves > 1 {
            let threats = self.begin(attacker);
            self.push_fours(0, &threats);
            for Four { at, block } in std::mem::take(&mut self.fours) {
                let wins = match block {
                    Some(block) => self.win_after(0, at, block, moves, budget)?.is_some(),
                    None => true,
                };
                if wins {
                    winners.push(at);
                }
            }
        }
        Ok(winners)
    }

    /// Both sides' moves up to the five, if playing `fours`, or the first of them, wins.
    pub fn line(&mut self, attacker: Side, fours: &[Cell]) -> Option<Vec<Cell>> {
        let board = &mut self.board;
        let mut fives = board.five_points(attacker);
        let mut threats = board.five_points(attacker.other());
        let mut played = Vec::new();
        for &four in fours {
            let leaves_a_threat = threats.iter().any(|&threat| threat != four);
            if !fives.is_empty() || leaves_a_threat || !board.allows(four, attacker) {
                break;
            }
            board.toggle(four, attacker);
            played.push(four);
            fives = board.five_points_with(four, attacker);
            let Some(reply) =
                answer_to_four(board.points(), &fives, attacker.other(), board.rules())
            else {
                break;
            };
            board.toggle(reply, attacker.other());
            played.push(reply);
            fives.retain(|&five| five != reply);
            threats = board.five_points_with(reply, attacker.other());
        }
        for (&cell, &side) in played.iter().zip([attacker, attacker.other()].iter().cycle()) {
            board.toggle(cell, side);
        }
        played.push(*fives.first()?);
        Some(played)
    }

    /// Pushes the allowed fours in the threes from `first_three` on. Each must also take away
    /// every point on which the defender threatens five. Returns whether a foul spoils one that could
    /// not be stopped.
    fn push_fours(&mut self, first_three: usize, threats: &[Cell]) -> bool {
        let Self { board, threes, fours, attacker, .. } = self;
        let first = fours.len();
        for &Three { free: [a, b], .. } in &threes[first_three..] {
            for (at, five) in [(a, b), (b, a)] {
                if threats.iter().any(|&threat| threat != at) {
                    continue;
                }
                match fours[first..].iter_mut().find(|four| four.at == at) {
                    Some(four) => four.block = four.block.filter(|&block| block == five),
                    None => fours.push(Four { at, block: Some(five) }),
                }
            }
        }
        if board.rules().has_fouls(attacker.other()) {
            for Four { at, block } in &mut fours[first..] {
                block.take_if(|&mut five| board.forbids_after(*at, five, attacker.other()));
            }
        }
        // Any other four is tested when its turn comes, which it often does not.
        let is_foul = |four: &mut Four| four.block.is_none() && !board.allows(four.at, *attacker);
        fours.extract_if(first.., is_foul).count() > 0
    }

    /// With two moves or more, and no five to be made at once. The fours come last first.
    fn win(
        &mut self,
        first_three: usize,
        threats: &[Cell],
        moves: u32,
        budget: &mut impl Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        budget.spend(1 + (self.threes.len() - first_three) as u64 / 32)?;
        let first = self.fours.len();
        let is_spoilt = self.push_fours(first_three, threats);
        if let Some(unstoppable) = self.fours[first..].iter().find(|four| four.block.is_none()) {
            return Ok(Some(vec![unstoppable.at]));
        }
        let was_cut = std::mem::take(&mut self.is_cut);
        // No four is unstoppable now, so the last move but one needs a new three for that. In renju
        // it can also come of a point that turns forbidden or allowed.
        let has_fouls = is_spoilt || self.board.rules().has_fouls(self.attacker.other());
        let needs_three = moves == 3 && threats.is_empty() && !has_fouls;
        for index in first..self.fours.len() {
            let Four { at, block: Some(block) } = self.fours[index] else { continue };
            if needs_three && !self.adds_a_three(at) {
                self.is_cut = true;
            } else if let Some(mut rest) = self.win_after(first_three, at, block, moves, budget)? {
                rest.push(at);
                return Ok(Some(rest));
            }
        }
        self.fours.truncate(first);
        if self.failures.len() < MAX_REMEMBERED {
            let not_enough = if self.is_cut { moves } else { u32::MAX };
            self.failures.insert(table_key(self.board.hash(), self.attacker), not_enough);
        }
        self.is_cut |= was_cut;
        Ok(None)
    }

    fn adds_a_three(&self, cell: Cell) -> bool {
        Stretch::through(cell).iter().any(|&stretch| self.board.has(stretch, self.attacker, 2))
    }

    fn is_known_to_fail(&mut self, hash: u128, moves: u32) -> bool {
        let known = self
            .failures
            .get(&table_key(hash, self.attacker))
            .filter(|&&not_enough| not_enough >= moves);
        self.is_cut |= known.is_some_and(|&not_enough| not_enough != u32::MAX);
        known.is_some()
    }

    fn win_after(
        &mut self,
        first_three: usize,
        four: Cell,
        block: Cell,
        moves: u32,
        budget: &mut impl Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        // One move is never enough after a four that can be blocked.
        if moves == 2 {
            self.is_cut = true;
            return Ok(None);
        }
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let hash = self.board.hash() ^ Board::key(four, attacker) ^ Board::key(block, defender);
        if self.is_known_to_fail(hash, moves - 1) || !self.board.allows(four, attacker) {
            return Ok(None);
        }
        self.board.toggle(four, attacker);
        self.board.toggle(block, defender);
        let (threes, fours) = (self.threes.len(), self.fours.len());
        for index in first_three..threes {
            if self.board.has(self.threes[index].stretch, attacker, 3) {
                self.threes.push(self.threes[index]);
            }
        }
        for stretch in Stretch::through(four) {
            if self.board.has(stretch, attacker, 3) {
                self.push_three(stretch);
            }
        }
        let threats = self.board.five_points_with(block, defender);
        let rest = self.win(threes, &threats, moves - 1, budget);
        self.threes.truncate(threes);
        self.fours.truncate(fours);
        self.board.toggle(four, attacker);
        self.board.toggle(block, defender);
        rest
    }

    fn push_three(&mut self, stretch: Stretch) {
        let mut free = self.board.free_points(stretch);
        self.threes
            .extend(free.next().zip(free.next()).map(|(a, b)| Three { stretch, free: [a, b] }));
    }
}
