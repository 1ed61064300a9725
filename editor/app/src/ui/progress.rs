//! What a player has solved in a pack, and the games that they have left unfinished.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use gridwright_runtime::{Game, Record};
use gridwright_workshop::file::backups::name_for;
use gridwright_workshop::file::{read_text, write_atomically};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Ids of levels.
    pub solved: BTreeSet<String>,
    /// Records, by the ids of their levels.
    pub games: BTreeMap<String, String>,
    #[serde(skip)]
    pub path: PathBuf,
}

impl Progress {
    pub fn load(pack: &Path, data_folder: &Path) -> Self {
        Self::read(data_folder.join("progress").join(name_for(pack) + ".json"))
    }

    fn read(path: PathBuf) -> Self {
        let saved =
            read_text(&path).ok().and_then(|decoded| serde_json::from_str(&decoded.text).ok());
        Self { path, ..saved.unwrap_or_default() }
    }

    pub fn record(&self, id: &str) -> Option<Record> {
        Record::parse(self.games.get(id)?).ok()
    }

    /// Notes how a game stands. A failure to write that down is not worth interrupting a game for.
    pub fn keep(&mut self, game: &Game) {
        let record = game.record();
        let id = record.level_id().to_owned();
        let is_begun = game.can_undo() && !game.is_won() && !game.allowance().is_out_of_time();
        // A won game comes here with every message, and must not cost a look at the disk each time.
        if !is_begun
            && !self.games.contains_key(&id)
            && (!game.is_won() || self.solved.contains(&id))
        {
            return;
        }
        // Another window may be playing the same pack.
        if self.path.is_file() {
            *self = Self::read(self.path.clone());
        }
        if is_begun {
            self.games.insert(id, record.to_string());
        } else {
            self.games.remove(&id);
            self.solved.extend(game.is_won().then_some(id));
        }
        if let (Some(folder), Ok(json)) = (self.path.parent(), serde_json::to_vec(self)) {
            _ = std::fs::create_dir_all(folder)
                .and_then(|()| write_atomically(&self.path, &json[..]));
        }
    }
}
