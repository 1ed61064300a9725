//! What a player has solved in a pack, and the games that they have left unfinished.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use gridwright_runtime::{Game, Record};
use gridwright_workshop::file::backups::name_for;
use serde::{Deserialize, Serialize};

use crate::window::game::SavedOpponent;
use crate::window::state_file::{self, Damaged};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Ids of levels.
    pub solved: BTreeSet<String>,
    /// Records, by the ids of their levels.
    pub games: BTreeMap<String, String>,
    /// The opponent of each unfinished game that has one, by the id of its level.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub opponents: BTreeMap<String, SavedOpponent>,
    #[serde(skip)]
    path: PathBuf,
}

impl Progress {
    /// A damaged file is returned beside a fresh progress.
    pub fn load(pack: &Path, data_folder: &Path) -> (Self, Option<Damaged>) {
        Self::read(data_folder.join("progress").join(name_for(pack) + ".json"))
    }

    fn read(path: PathBuf) -> (Self, Option<Damaged>) {
        match state_file::load(&path) {
            Ok(saved) => (Self { path, ..saved }, None),
            Err(damaged) => (Self { path, ..Self::default() }, Some(damaged)),
        }
    }

    pub fn record(&self, id: &str) -> Option<Record> {
        Record::parse(self.games.get(id)?).ok()
    }

    /// Stores a game that is under way, and marks its level as solved if the player has won.
    pub fn save(&mut self, game: &Game, is_won: bool, opponent: Option<SavedOpponent>) {
        let record = game.record();
        let id = record.level_id().to_owned();
        let is_begun = game.can_undo() && !game.is_won() && !game.allowance().is_out_of_time();
        // Nothing would change, so the disk is left alone.
        if !is_begun && !self.games.contains_key(&id) && (!is_won || self.solved.contains(&id)) {
            return;
        }
        // Another window may be playing the same pack.
        if self.path.is_file() {
            *self = Self::read(self.path.clone()).0;
        }
        self.opponents.remove(&id);
        if is_begun {
            self.opponents.extend(opponent.map(|opponent| (id.clone(), opponent)));
            self.games.insert(id, record.to_string());
        } else {
            self.games.remove(&id);
            self.solved.extend(is_won.then_some(id));
        }
        state_file::save(&self.path, serde_json::to_vec(self));
    }
}
