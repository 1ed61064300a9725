//! The search for a win by threats (VCT): by fours, and by threes that threaten a win by fours.
//!
//! It is an AND/OR search with iterative deepening. A win that it finds is certain, since every
//! reply is tried. Its length includes the attacker's blocks of the defender's fours. It misses
//! wins that need a move which makes neither a three nor a four.

use super::board::Board;
use super::fours::{Failures, FourSearch, table_key};
use super::level::Side;
use super::rules::answer_to_four;
use super::score::ranked;
use crate::Cell;
use crate::search::{Spent, Steps};

/// The most steps that the search by fours takes without a pause.
const STEPS_PER_SLICE: u64 = 128;
/// The steps that one pass over the whole board counts as.
const STEPS_TO_SCAN: u64 = 4;
/// The same for ranking the moves.
pub(super) const STEPS_TO_RANK: u64 = 32;

/// Both sides' moves in turn, up to the five.
type Line = Vec<Cell>;

pub struct ThreatSearch {
    fours: FourSearch,
    failures: Failures,
    pub steps: Steps,
}

impl ThreatSearch {
    pub fn new(board: Board, steps: u64) -> Self {
        Self {
            fours: FourSearch::new(board),
            failures: Failures::default(),
            steps: Steps::new(steps),
        }
    }

    pub fn board(&mut self) -> &mut Board {
        &mut self.fours.board
    }

    /// The fours of the shortest win by fours within `moves`.
    pub async fn by_fours(&mut self, side: Side, moves: u32) -> Result<Option<Vec<Cell>>, Spent> {
        loop {
            let mut slice = STEPS_PER_SLICE;
            let found = self.fours.shortest(side, moves, &mut slice);
            self.steps.spend(STEPS_TO_SCAN + STEPS_PER_SLICE - slice).await?;
            if found.is_ok() {
                return found;
            }
        }
    }

    /// The same win with the replies and the five.
    pub async fn line_by_fours(&mut self, side: Side, moves: u32) -> Result<Option<Line>, Spent> {
        let fours = self.by_fours(side, moves).await?;
        Ok(fours.and_then(|fours| self.fours.line(side, &fours)))
    }

    /// The shortest win within `moves` in which some move is no four, against the longest defence.
    /// The side must have no shorter win by fours.
    pub async fn by_threes(&mut self, side: Side, moves: u32) -> Result<Option<Line>, Spent> {
        for moves in 3..=moves {
            if let Some(line) = self.attack(side, moves).await? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The attacker's turn: a win within `moves` in which some move is no four.
    async fn attack(&mut self, side: Side, moves: u32) -> Result<Option<Line>, Spent> {
        let key = table_key(self.board().hash(), side);
        if moves < 3 || self.failures.get(&key).is_some_and(|&not_enough| not_enough >= moves) {
            return Ok(None);
        }
        self.steps.spend(STEPS_TO_SCAN).await?;
        let board = &self.fours.board;
        let mut candidates = board.five_points(side.other());
        if candidates.len() > 1 {
            return Ok(None);
        }
        if candidates.is_empty() {
            let mut points = board.points_in(&board.stretches(side, 2), side, 2);
            let mut fours = board.four_points(side);
            points.retain(|cell| !fours.contains(cell));
            candidates = ranked(board, side, points, || 0);
            candidates.append(&mut fours);
            self.steps.spend(STEPS_TO_RANK).await?;
        }
        for cell in candidates {
            if !self.board().allows(cell, side) {
                continue;
            }
            self.board().toggle(cell, side);
            let rest = Box::pin(self.defend(cell, side, moves - 1)).await;
            self.board().toggle(cell, side);
            if let Some(mut line) = rest? {
                line.insert(0, cell);
                return Ok(Some(line));
            }
        }
        self.failures.insert(key, moves);
        Ok(None)
    }

    /// The defender's turn, after `side` has played on `last`. If every reply loses within `moves`,
    /// returns the line that lasts longest.
    async fn defend(&mut self, last: Cell, side: Side, moves: u32) -> Result<Option<Line>, Spent> {
        let board = &self.fours.board;
        let fives = board.five_points_with(last, side);
        let (threat, likely) = match fives[..] {
            [] => {
                let Some(threat) = self.line_by_fours(side, moves).await? else { return Ok(None) };
                let fours = Vec::from_iter(threat.iter().copied().step_by(2));
                (Some(fours), [threat, self.board().four_points(side.other())].concat())
            }
            [five]
                if answer_to_four(board.points(), &fives, side.other(), board.rules())
                    == Some(five) =>
            {
                (None, fives)
            }
            // That would be a win by fours alone.
            _ => return Ok(None),
        };
        let mut longest = Line::new();
        // Every point must be tried against a three, but those that are likely to stop it go first.
        let all = self.board().points().size().cells();
        let others = all.filter(|cell| threat.is_some() && !likely.contains(cell));
        for reply in likely.iter().copied().chain(others) {
            if !self.board().allows(reply, side.other()) {
                continue;
            }
            self.board().toggle(reply, side.other());
            let rest = match &threat {
                Some(threat) => self.win_after_reply(threat, side, moves).await,
                None => self.attack(side, moves).await,
            };
            self.board().toggle(reply, side.other());
            let Some(mut line) = rest? else { return Ok(None) };
            line.insert(0, reply);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Ok(Some(longest).filter(|line| !line.is_empty()))
    }

    /// Any win after the defender's reply to `threat`. Most replies do not stop it, so it is
    /// replayed before anything is searched.
    async fn win_after_reply(
        &mut self,
        threat: &[Cell],
        side: Side,
        moves: u32,
    ) -> Result<Option<Line>, Spent> {
        self.steps.spend(STEPS_TO_SCAN).await?;
        if let Some(line) = self.fours.line(side, &threat[..threat.len() - 1]) {
            return Ok(Some(line));
        }
        match self.line_by_fours(side, moves).await? {
            None => self.attack(side, moves).await,
            line => Ok(line),
        }
    }
}
