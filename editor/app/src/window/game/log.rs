//! Where the attempts at a pack's levels are logged.

use std::path::{Path, PathBuf};

use gridwright_exchange::results::log;
use gridwright_runtime::data::Level;
use gridwright_runtime::{Game, Status};

#[derive(Clone)]
pub struct Log {
    path: PathBuf,
    /// Whether a game that is left is carried on later, and so is no attempt yet.
    resumes_games: bool,
    /// Whether the present attempt is in the log.
    has_attempt: bool,
}

impl Log {
    pub fn of_playtest(pack: &Path, data_folder: &Path) -> Self {
        Self { path: log::path(pack, data_folder), resumes_games: false, has_attempt: false }
    }

    pub fn of_player(pack: &Path, data_folder: &Path) -> Self {
        Self { resumes_games: true, ..Self::of_playtest(pack, data_folder) }
    }

    /// Logs the attempt, unless it has no move or is logged already.
    pub(super) fn end_attempt(&mut self, level: &Level, game: &Game, is_won: bool) {
        if !self.has_attempt && (game.can_undo() || game.counts().moves > 0) {
            self.has_attempt = true;
            // The log is only statistics, so a failure to write it does not interrupt the game.
            _ = log::add(&self.path, level, is_won.then(|| game.allowance().elapsed()));
        }
    }

    pub(super) fn leave(&mut self, level: &Level, game: &Game, is_won: bool) {
        if !self.resumes_games || game.status() == Status::Lost {
            self.end_attempt(level, game, is_won);
        }
    }

    pub(super) fn for_next_attempt(&self) -> Self {
        Self { has_attempt: false, ..self.clone() }
    }
}
