//! The move that a hint suggests.

use super::board::Board;
use super::game::Game;
use super::level::Point;
use super::opponent::{Opponent, Strength};
use super::refusal::Refusal;
use super::rules::winning_points;
use super::threats::ThreatSearch;
use crate::search::finish;
use crate::{Action, Cell};

/// The budget for finding a win after the player has left the exported line.
const PUZZLE_STEPS: u64 = 100_000;

impl Game {
    /// A move to suggest, for one hint. In a puzzle it wins, or there is none. In free gomoku it is
    /// the move of the strongest [`Opponent`], and in go the largest capture.
    pub fn hint(&mut self) -> Result<Cell, Refusal> {
        self.require_play()?;
        if self.state.allowance.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let cell = finish(self.suggestion()).ok_or(Refusal::NoSuggestion)?;
        self.state.hinted(Action::Stone(cell));
        Ok(cell)
    }

    async fn suggestion(&self) -> Option<Cell> {
        if let Some(moves) = self.moves_left() {
            return self.winning_move(moves).await;
        }
        if self.level.rules.has_captures() {
            return self.largest_capture();
        }
        let chosen = Opponent::new(Strength::Strong, 0).think(self).ok()?.await;
        if let Action::Stone(cell) = chosen { Some(cell) } else { None }
    }

    async fn winning_move(&self, moves: u32) -> Option<Cell> {
        let (points, rules) = (&self.position.board, self.level.rules);
        let five = winning_points(points, self.to_move(), rules).first().copied();
        if let Some(known) = five.or_else(|| self.next_of_solution()) {
            return Some(known);
        }
        let mut search = ThreatSearch::new(Board::new(points, rules), PUZZLE_STEPS);
        search.by_fours(self.to_move(), moves).await.ok()??.first().copied()
    }

    /// The first move of the solution that is not played yet, if the rest still wins.
    fn next_of_solution(&self) -> Option<Cell> {
        let mut rest = self.solution.clone();
        rest.retain(|&cell| self.stone(cell) != Some(self.to_move()));
        let mut trial = self.clone();
        for &cell in &rest {
            trial.place(cell).ok()?;
        }
        if trial.is_won() { rest.first().copied() } else { None }
    }

    /// The legal move that captures the most stones, if any captures.
    fn largest_capture(&self) -> Option<Cell> {
        let captures = |cell| {
            let (_, made) = self.after(cell).ok()?;
            Some((made.captured.len(), cell))
        };
        let free = self.position.board.cells_where(|point| *point == Point::Empty);
        let (count, cell) = free.into_iter().filter_map(captures).max()?;
        (count > 0).then_some(cell)
    }
}
