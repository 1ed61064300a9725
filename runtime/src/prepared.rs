//! An action in two halves: a search that can pause and changes nothing, then a quick move.

use crate::link::route::Pair;
use crate::link::shuffle::Arrangement;
use crate::{Action, Cell, Effect, Game, Refusal};

/// An action whose search, if it has one, is done.
#[derive(Debug)]
pub struct Prepared(Found);

#[derive(Debug)]
enum Found {
    Nothing(Action),
    LinkPlan(Vec<Pair>),
    Arrangement(Option<Arrangement>),
    Stone(Option<Cell>),
}

impl Prepared {
    /// Whether [`Self::new`] can take long.
    pub fn needs_search(game: &Game, action: &Action) -> bool {
        matches!(
            (game, action),
            (Game::Link(_), Action::Hint | Action::Shuffle) | (Game::Stones(_), Action::Hint)
        )
    }

    pub async fn new(game: &Game, action: &Action) -> Self {
        Self(match (game, action) {
            (Game::Link(link), Action::Hint) => Found::LinkPlan(link.winning_plan().await),
            (Game::Link(link), Action::Shuffle) => {
                Found::Arrangement(link.next_arrangement().await)
            }
            (Game::Stones(stones), Action::Hint) => Found::Stone(stones.suggestion().await),
            _ => Found::Nothing(action.clone()),
        })
    }

    /// Does what [`Game::apply`] does. The position must be the one that was searched, but the
    /// allowance may have changed since.
    pub fn apply(self, game: &mut Game) -> Result<Effect, Refusal> {
        let events = match (game, self.0) {
            (game, Found::Nothing(action)) => return game.apply(&action),
            (Game::Link(link), Found::LinkPlan(plan)) => link.play_hint(plan),
            (Game::Link(link), Found::Arrangement(found)) => link.play_shuffle(found),
            (Game::Stones(stones), Found::Stone(found)) => stones.play_hint(found),
            _ => Err(Refusal::NoSuchAction),
        };
        Ok(Effect { events: events? })
    }
}
