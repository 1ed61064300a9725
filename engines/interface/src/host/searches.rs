//! Requests that go on over several calls.

use gridwright_runtime::data::{Prepared, Search};
use gridwright_runtime::{Action, Game};

use super::{Host, Playing, Reply, ok, reply};
use crate::failure::Failure;
use crate::request::Request;

type HostSearch = Search<Result<Found, Failure>>;

/// What a search ends with.
pub enum Found {
    /// A started or restored game, with the index of its level.
    Game(Box<Game>, usize),
    /// A hint or a shuffle to apply, with the handle of its game.
    Prepared(Prepared, u32),
    /// The opponent's move.
    Move(Action),
}

pub struct Pending {
    search: HostSearch,
    /// The handle of the game that is searched, and its revision when the search began.
    position: Option<(u32, u64)>,
}

impl Host {
    /// Runs a new search for one call's budget. If it searches a `game`, a move there outdates it.
    pub(super) fn begin(&mut self, search: HostSearch, game: Option<u32>) -> Reply {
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
                let handle = match handle {
                    Some(handle) => handle,
                    None => self.new_handle()?,
                };
                self.searches.insert(handle, Pending { search, position });
                reply("pending", &handle)
            }
        }
    }

    fn conclude(&mut self, found: Found) -> Reply {
        match found {
            Found::Game(game, level) => self.add_game(Playing { game: *game, level, revision: 0 }),
            Found::Prepared(prepared, game) => {
                self.games.get(game)?.play(|game| prepared.apply(game))
            }
            Found::Move(action) => ok(&action),
        }
    }
}
