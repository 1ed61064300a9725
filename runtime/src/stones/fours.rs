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

const MAX_TABLE_ENTRIES: usize = 1_500_000;

/// A transposition table: for each position, the largest number of moves in which it cannot be won.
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
    /// The defender's forced reply. `None` if the four cannot be stopped: it threatens five on two
    /// points, or on one that is forbidden to the defender.
    block: Option<Cell>,
}

pub struct FourSearch {
    pub board: Board,
    attacker: Side,
    failures: Failures,
    /// Whether the limit on moves ended some line, so that a deeper search might still win.
    hit_limit: bool,
    /// A stack, on which each position of the current line has pushed its threes.
    threes: Vec<Three>,
    /// The same for their fours.
    fours: Vec<Four>,
}

impl FourSearch {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            attacker: Side::Black,
            failures: Failures::default(),
            hit_limit: false,
            threes: Vec::new(),
            fours: Vec::new(),
        }
    }

    /// Sets up a search from the board as it is. Returns the points on which the defender
    /// threatens five.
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
            self.hit_limit = false;
            if !self.is_known_to_fail(self.board.hash(), moves)
                && let Some(mut fours) = self.win(0, &threats, moves, budget)?
            {
                fours.reverse();
                return Ok(Some(fours));
            }
            if !self.hit_limit {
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

    /// Both sides' moves up to the five, if playing `fours` in order wins. The five may come
    /// before all of them are played. The board is left as it was.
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

    /// Pushes the fours that the threes from `first_three` on can make. A four must also block the
    /// defender's `threats` of five. Returns whether an unstoppable four was left out
    /// because it is a foul.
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
        // Testing for fouls is slow, so a four that can be blocked is tested only when it is
        // played.
        let is_foul = |four: &mut Four| four.block.is_none() && !board.allows(four.at, *attacker);
        fours.extract_if(first.., is_foul).count() > 0
    }

    /// Depth-first search for a win within `moves`, which is at least 2. The attacker must have no
    /// five to make. Returns the fours in reverse order.
    fn win(
        &mut self,
        first_three: usize,
        threats: &[Cell],
        moves: u32,
        budget: &mut impl Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        budget.spend(1 + (self.threes.len() - first_three) as u64 / 32)?;
        let first = self.fours.len();
        let has_forbidden_win = self.push_fours(first_three, threats);
        if let Some(unstoppable) = self.fours[first..].iter().find(|four| four.block.is_none()) {
            return Ok(Some(vec![unstoppable.at]));
        }
        let hit_limit_before = std::mem::take(&mut self.hit_limit);
        // With three moves left, the four after this one must be unstoppable. None is yet, so this
        // one must add a three. That pruning fails in renju, where a move can change the fouls.
        let has_fouls = has_forbidden_win || self.board.rules().has_fouls(self.attacker.other());
        let needs_three = moves == 3 && threats.is_empty() && !has_fouls;
        for index in first..self.fours.len() {
            let Four { at, block: Some(block) } = self.fours[index] else { continue };
            if needs_three && !self.adds_a_three(at) {
                self.hit_limit = true;
            } else if let Some(mut rest) = self.win_after(first_three, at, block, moves, budget)? {
                rest.push(at);
                return Ok(Some(rest));
            }
        }
        self.fours.truncate(first);
        if self.failures.len() < MAX_TABLE_ENTRIES {
            let not_enough = if self.hit_limit { moves } else { u32::MAX };
            self.failures.insert(table_key(self.board.hash(), self.attacker), not_enough);
        }
        self.hit_limit |= hit_limit_before;
        Ok(None)
    }

    fn adds_a_three(&self, cell: Cell) -> bool {
        Stretch::through(cell).iter().any(|&stretch| self.board.has(stretch, self.attacker, 2))
    }

    /// Looks the position up, and sets `hit_limit` if its failure was due to the limit on moves.
    fn is_known_to_fail(&mut self, hash: u128, moves: u32) -> bool {
        let known = self
            .failures
            .get(&table_key(hash, self.attacker))
            .filter(|&&not_enough| not_enough >= moves);
        self.hit_limit |= known.is_some_and(|&not_enough| not_enough != u32::MAX);
        known.is_some()
    }

    /// [`Self::win`] after `four` and its `block`. `moves` counts the four.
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
            self.hit_limit = true;
            return Ok(None);
        }
        let attacker = self.attacker;
        let defender = attacker.other();
        let hash = self.board.hash() ^ Board::key(four, attacker) ^ Board::key(block, defender);
        if self.is_known_to_fail(hash, moves - 1) || !self.board.allows(four, attacker) {
            return Ok(None);
        }
        self.board.toggle(four, attacker);
        self.board.toggle(block, defender);
        let threes = self.threes.len();
        let fours = self.fours.len();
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
        if let Some(a) = free.next()
            && let Some(b) = free.next()
        {
            self.threes.push(Three { stretch, free: [a, b] });
        }
    }
}
