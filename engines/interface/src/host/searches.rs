//! Requests that go on over several calls.

use gridwright_runtime::data::{Prepared, Search};
use gridwright_runtime::{Action, Game};

use super::{Host, Playing, Reply, ok, reply};
use crate::failure::Failure;
use crate::request::Request;

type Finding = Search<Result<Found, Failure>>;

/// What a search ends with.
pub enum Found {
    /// With the index of its level.
    Game(Box<Game>, usize),
    /// For the game with this handle.
    Prepared(Prepared, u32),
    Move(Action),
}

pub struct Pending {
    search: Finding,
    /// The game that it is about, and that game's revision when it began.
    position: Option<(u32, u64)>,
}

impl Host {
    /// Gives a new search the budget of this call. `game` is the one that it is about, if any.
    pub(super) fn begin(&mut self, search: Finding, game: Option<u32>) -> Reply {
        let position = match game {
            Some(game) => Some((game, self.games.get(game)?.revision)),
            None => None,
        };
        self.advance(Pending { search, position }, None)
    }

    pub(super) fn resume(&mut self, mut request: Request) -> Reply {
        let handle = request.number("a search")?;
        request.end()?;
        let pending = self.searches.remove(handle)?;
        if let Some((game, revision)) = pending.position
            && self.games.get(game)?.revision != revision
        {
            return Err(Failure::new(
                "outdated",
                "the position has changed since the search began",
            ));
        }
        self.advance(pending, Some(handle))
    }

    fn advance(&mut self, Pending { search, position }: Pending, handle: Option<u32>) -> Reply {
        match search.advance(self.budget) {
            Ok(found) => self.conclude(found?),
            Err(search) => {
                let handle = handle.map_or_else(|| self.new_handle(), Ok)?;
                self.searches.insert(handle, Pending { search, position });
                reply("pending", &handle)
            }
        }
    }

    fn conclude(&mut self, found: Found) -> Reply {
        match found {
            Found::Game(game, level) => self.keep(Playing { game: *game, level, revision: 0 }),
            Found::Prepared(prepared, game) => {
                self.games.get(game)?.play(|game| prepared.apply(game))
            }
            Found::Move(action) => ok(&action),
        }
    }
}
