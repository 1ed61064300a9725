//! The requests about one game.

use gridwright_runtime::data::{Prepared, Search};
use gridwright_runtime::stones::{self, Opponent};
use gridwright_runtime::{Effect, Event, Game, Refusal};

use super::searches::Found;
use super::{Host, Playing, Reply, ok};
use crate::json::Object;
use crate::reply::{InGame, Snapshot};
use crate::request::{Request, expected};

impl Host {
    /// Stores a game under a new handle, and replies with that.
    pub(super) fn add_game(&mut self, playing: Playing) -> Reply {
        let handle = self.new_handle()?;
        let game = &playing.game;
        let reply = ok(&Object(|fields| {
            fields.add("handle", &handle).add("level", &playing.level).add("kind", &game.kind());
            fields.add("rules", &game.rules());
        }));
        self.games.insert(handle, playing);
        reply
    }

    pub(super) fn copy(&mut self, mut request: Request) -> Reply {
        let Playing { game, level, .. } = self.games.get(request.number("a game")?)?;
        request.end()?;
        let copy = Playing { game: game.clone(), level: *level, revision: 0 };
        self.add_game(copy)
    }

    pub(super) fn apply(&mut self, mut request: Request) -> Reply {
        let handle = request.number("a game")?;
        let action = request.action()?;
        request.end()?;
        let playing = self.games.get(handle)?;
        if !Prepared::needs_search(&playing.game, &action) {
            return playing.play(|game| game.apply(&action));
        }
        // The search has a copy, so that the game can be drawn and ticked meanwhile.
        let game = playing.game.clone();
        let search =
            async move { Ok(Found::Prepared(Prepared::new(&game, &action).await, handle)) };
        self.begin(Search::new(search), Some(handle))
    }

    pub(super) fn opponent(&mut self, mut request: Request) -> Reply {
        let handle = request.number("a game")?;
        let mut opponent = Opponent::new(request.strength()?, request.seed()?);
        if !request.is_at_end() {
            opponent = opponent.with_steps(request.number("a number of steps")?);
        }
        request.end()?;
        let Game::Stones(game) = &self.games.get(handle)?.game else {
            return Err(Refusal::Stones(stones::Refusal::NoOpponent).into());
        };
        let thinking = opponent.think(game).map_err(Refusal::Stones)?;
        self.begin(Search::new(async move { Ok(Found::Move(thinking.await)) }), Some(handle))
    }

    pub(super) fn tick(&mut self, mut request: Request) -> Reply {
        let game = &mut self.games.get(request.number("a game")?)?.game;
        let ms = request.number("whole milliseconds")?;
        request.end()?;
        game.tick(ms);
        ok(game.allowance())
    }

    pub(super) fn top_up(&mut self, mut request: Request) -> Reply {
        let allowance = self.games.get(request.number("a game")?)?.game.allowance_mut();
        let supply = request.word();
        let amount: u32 = request.number("an amount")?;
        request.end()?;
        match supply {
            "time" => allowance.add_time(amount.into()),
            "hints" => allowance.add_hints(amount),
            "shuffles" => allowance.add_shuffles(amount),
            other => return Err(expected("`time`, `hints` or `shuffles`", other)),
        }
        ok(&*allowance)
    }

    pub(super) fn can_extend(&mut self, mut request: Request) -> Reply {
        let game = &self.games.get(request.number("a game")?)?.game;
        let cells = request.cells()?;
        request.end()?;
        let (&next, trace) = cells.split_last().ok_or_else(|| expected("a cell", ""))?;
        ok(&matches!(game, Game::WordPath(words) if words.can_extend(trace, next)))
    }

    /// Answers a request that names only a game, and changes nothing.
    pub(super) fn ask(&mut self, mut request: Request, answer: fn(&Game) -> Reply) -> Reply {
        let playing = self.games.get(request.number("a game")?)?;
        request.end()?;
        answer(&playing.game)
    }
}

impl Playing {
    /// Carries out `act`, and replies with its events. Anything but a suggestion outdates the
    /// game's searches.
    pub(super) fn play(&mut self, act: impl FnOnce(&mut Game) -> Result<Effect, Refusal>) -> Reply {
        let Effect { events, .. } = act(&mut self.game)?;
        if !matches!(events[..], [Event::Suggested { .. }]) {
            self.revision += 1;
        }
        let game = &self.game;
        ok(&Object(|fields| {
            fields.add("events", &Vec::from_iter(events.iter().map(|event| InGame(event, game))));
            fields.add("status", &game.status());
        }))
    }
}

pub(super) fn status(game: &Game) -> Reply {
    ok(&game.status())
}

pub(super) fn snapshot(game: &Game) -> Reply {
    ok(&Snapshot(game))
}

pub(super) fn moves(game: &Game) -> Reply {
    ok(&if let Game::Link(link) = game { link.moves() } else { Vec::new() })
}

pub(super) fn judge(game: &Game) -> Reply {
    let mistakes = if let Game::Sudoku(sudoku) = game { sudoku.judge().err() } else { None };
    let (blanks, conflicts) = mistakes.map(|all| (all.blanks, all.conflicts)).unwrap_or_default();
    ok(&Object(|fields| {
        fields.add("blanks", &blanks).add("conflicts", &conflicts);
    }))
}
