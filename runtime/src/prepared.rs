//! An action in two halves: a search that can pause and changes nothing, then a quick move.

use crate::link::route::Pair;
use crate::link::shuffle::Arrangement;
use crate::{Action, Cell, Effect, Game, Refusal};

/// An action whose search, if it has one, is done.
#[derive(Debug)]
pub struct Prepared(SearchResult);

#[derive(Debug)]
enum SearchResult {
    NoSearch(Action),
    LinkPlan(Vec<Pair>),
    Arrangement(Option<Arrangement>),
    Stone(Option<Cell>),
}

impl Prepared {
    /// Whether [`Self::new`] can take long. If not, a caller can apply the action at once, and
    /// need not copy the game for a search.
    pub fn needs_search(game: &Game, action: &Action) -> bool {
        matches!(
            (game, action),
            (Game::Link(_), Action::Hint | Action::Shuffle) | (Game::Stones(_), Action::Hint)
        )
    }

    pub async fn new(game: &Game, action: &Action) -> Self {
        Self(match (game, action) {
            (Game::Link(link), Action::Hint) => SearchResult::LinkPlan(link.winning_plan().await),
            (Game::Link(link), Action::Shuffle) => {
                SearchResult::Arrangement(link.next_arrangement().await)
            }
            (Game::Stones(stones), Action::Hint) => SearchResult::Stone(stones.suggestion().await),
            _ => SearchResult::NoSearch(action.clone()),
        })
    }

    /// Does what [`Game::apply`] does. The position must be the one that was searched, but the
    /// allowance may have changed since.
    pub fn apply(self, game: &mut Game) -> Result<Effect, Refusal> {
        let events = match (game, self.0) {
            (game, SearchResult::NoSearch(action)) => return game.apply(&action),
            (Game::Link(link), SearchResult::LinkPlan(plan)) => link.play_hint(plan),
            (Game::Link(link), SearchResult::Arrangement(found)) => link.play_shuffle(found),
            (Game::Stones(stones), SearchResult::Stone(found)) => stones.play_hint(found),
            _ => Err(Refusal::NoSuchAction),
        };
        Ok(Effect { events: events? })
    }
}
