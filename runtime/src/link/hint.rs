//! The move that a hint suggests.

use super::game::Game;
use super::refusal::Refusal;
use super::route::Pair;
use crate::data::Rng;
use crate::search::finish;
use crate::{Action, Cell};

/// A hint's budget for finding a new solution, in tiles examined.
const HINT_STEPS: u64 = 60_000;

impl Game {
    /// A move to suggest, for one hint. It leads to a win if the session knows of one or finds
    /// one in a short search; otherwise it is merely legal.
    pub fn hint(&mut self) -> Result<[Cell; 2], Refusal> {
        let plan = finish(self.winning_plan());
        self.give_hint(plan)
    }

    /// The first legal move, if a hint may be given.
    fn require_hint(&self) -> Result<Pair, Refusal> {
        self.require_play()?;
        if self.state.allowance.is_out_of_hints() {
            return Err(Refusal::NoHints);
        }
        self.legal_moves().next().ok_or(Refusal::NoMove)
    }

    /// Moves that clear the board from here. It is empty if none are found.
    pub(crate) async fn winning_plan(&self) -> Vec<Pair> {
        if self.require_hint().is_err() {
            return Vec::new();
        }
        if self.is_plan_proven {
            return self.plan.clone();
        }
        let level = self.position_as_level();
        if level.is_cleared_in_steps(&level.rows, &self.plan).await {
            return self.plan.clone();
        }
        level.clear_at_random(&mut Rng::new(0), HINT_STEPS).await.unwrap_or_default()
    }

    /// Spends a hint on the first move of `plan`, or on any legal move if that is empty.
    pub(super) fn give_hint(&mut self, plan: Vec<Pair>) -> Result<Pair, Refusal> {
        let first_legal = self.require_hint()?;
        let [a, b] = plan.first().copied().unwrap_or(first_legal);
        self.is_plan_proven = !plan.is_empty();
        self.plan = plan;
        self.state.hinted(Action::Link(a, b));
        Ok([a, b])
    }
}
