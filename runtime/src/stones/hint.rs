//! The move that a hint suggests.

use super::board::Board;
use super::game::Game;
use super::level::Point;
use super::opponent::{Opponent, Strength};
use super::refusal::Refusal;
use super::rules::winning_points;
use super::threats::ThreatSearch;
use crate::search::{Pace, finish};
use crate::{Action, Cell};

/// The budget for finding a win after the player has left the exported line.
const PUZZLE_STEPS: u64 = 100_000;
/// The steps that trying a puzzle's move, with its reply, counts as.
const STEPS_TO_PLACE: u64 = 64;
/// The same for a move of go.
const STEPS_TO_CAPTURE: u64 = 4;

impl Game {
    /// A move to suggest, for one hint. In a puzzle it wins, or there is none. In free gomoku it is
    /// the move of the strongest [`Opponent`], and in go the largest capture.
    pub fn hint(&mut self) -> Result<Cell, Refusal> {
        let suggestion = finish(self.suggestion());
        self.give_hint(suggestion)
    }

    fn require_hint(&self) -> Result<(), Refusal> {
        self.require_play()?;
        if self.state.allowance.is_out_of_hints() { Err(Refusal::NoHints) } else { Ok(()) }
    }

    pub(super) fn give_hint(&mut self, suggestion: Option<Cell>) -> Result<Cell, Refusal> {
        self.require_hint()?;
        let cell = suggestion.ok_or(Refusal::NoSuggestion)?;
        self.state.hinted(Action::Stone(cell));
        Ok(cell)
    }

    pub(crate) async fn suggestion(&self) -> Option<Cell> {
        self.require_hint().ok()?;
        if let Some(moves) = self.moves_left() {
            return self.winning_move(moves).await;
        }
        if self.level.rules.has_captures() {
            return self.largest_capture().await;
        }
        let chosen = Opponent::new(Strength::Strong, 0).think(self).ok()?.await;
        if let Action::Stone(cell) = chosen { Some(cell) } else { None }
    }

    async fn winning_move(&self, moves: u32) -> Option<Cell> {
        let points = &self.position.board;
        let rules = self.level.rules;
        if let Some(&five) = winning_points(points, self.to_move(), rules).first() {
            return Some(five);
        }
        if let Some(known) = self.next_of_solution().await {
            return Some(known);
        }
        let mut search = ThreatSearch::new(Board::new(points, rules), PUZZLE_STEPS);
        search.by_fours(self.to_move(), moves).await.ok()??.first().copied()
    }

    /// The first move of the solution that is not played yet, if the rest still wins.
    async fn next_of_solution(&self) -> Option<Cell> {
        let mut rest = self.solution.clone();
        rest.retain(|&cell| self.stone(cell) != Some(self.to_move()));
        let mut trial = self.clone();
        let mut pace = Pace::default();
        for &cell in &rest {
            pace.pause_for(STEPS_TO_PLACE).await;
            trial.place(cell).ok()?;
        }
        if trial.is_won() { rest.first().copied() } else { None }
    }

    /// The legal move that captures the most stones, if any captures.
    async fn largest_capture(&self) -> Option<Cell> {
        let mut pace = Pace::default();
        let mut largest = None;
        for cell in self.position.board.cells_where(|point| *point == Point::Empty) {
            pace.pause_for(STEPS_TO_CAPTURE).await;
            if let Ok((_, made)) = self.after(cell) {
                largest = largest.max(Some((made.captured.len(), cell)));
            }
        }
        let (count, cell) = largest?;
        (count > 0).then_some(cell)
    }
}
