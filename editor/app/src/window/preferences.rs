//! What the editor remembers between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gridwright_puzzles::text::Language;
use gridwright_workshop::file::real_path;
use serde::{Deserialize, Serialize};

use super::state_file::{self, Damaged};

pub const MIN_WINDOW: (f32, f32) = (1040.0, 600.0);
const MOST_RECENT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    Light,
    Dark,
    #[default]
    #[serde(other)]
    System,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub appearance: Appearance,
    /// A language tag. Without one, the system decides.
    pub language: Option<String>,
    pub shows_numbers: bool,
    pub window: (f32, f32),
    pub recent: Vec<PathBuf>,
    /// The table's columns that the designer has shown or hidden, by their names.
    pub columns: BTreeMap<String, bool>,
    /// Settings of other releases, which this one must not drop.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            appearance: Appearance::System,
            language: None,
            shows_numbers: true,
            window: (1280.0, 720.0),
            recent: Vec::new(),
            columns: BTreeMap::new(),
            unknown: Default::default(),
        }
    }
}

impl Preferences {
    fn path(folder: &Path) -> PathBuf {
        folder.join("settings.json")
    }

    pub fn load(folder: &Path) -> Result<Self, Damaged> {
        state_file::load(&Self::path(folder))
    }

    pub fn save(&self, folder: &Path) {
        state_file::save(&Self::path(folder), serde_json::to_vec_pretty(self));
    }

    pub fn language(&self) -> Language {
        let chosen = self.language.clone().into_iter().chain(sys_locale::get_locales());
        chosen.filter_map(|tag| Language::from_tag(&tag)).next().unwrap_or_default()
    }

    pub fn window_size(&self) -> (f32, f32) {
        (self.window.0.clamp(MIN_WINDOW.0, 8192.0), self.window.1.clamp(MIN_WINDOW.1, 8192.0))
    }

    pub fn remember(&mut self, pack: &Path) {
        let pack = real_path(pack);
        self.recent.retain(|known| *known != pack);
        self.recent.splice(..0, pack.to_str().is_some().then_some(pack));
        self.recent.truncate(MOST_RECENT);
    }
}
