//! What is known of a pack from outside its file. None of it is saved, undone or merged.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::marks::Styles;
use gridwright_runtime::data::PropDeclarations;

use super::key::Key;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outside {
    /// Where the pack's paths start from.
    pub folder: PathBuf,
    pub project: Arc<Common>,
    /// How players have fared.
    pub players: Arc<HashMap<Key, Played>>,
    /// Where the levels of several packs are shown as one, the name of each level's own.
    pub packs: Arc<HashMap<Key, Arc<str>>>,
}

/// What the packs of a project share. Its paths are absolute.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Common {
    pub tile_pictures: String,
    pub tile_sheet: Option<(u32, u32)>,
    pub marks: Styles,
    pub props: PropDeclarations,
    pub block_list: Arc<[String]>,
    pub built_in_block_list: Option<bool>,
    pub language: String,
    pub dictionary: Option<PathBuf>,
    /// The list from which word boards are filled.
    pub words: Option<PathBuf>,
}

/// Players' results in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Played {
    pub attempts: Option<f64>,
    pub wins: Option<f64>,
    /// What a win took on average.
    pub seconds: Option<f64>,
}

impl Played {
    pub fn win_rate(self) -> Option<f64> {
        Some(self.wins? / self.attempts.filter(|&attempts| attempts > 0.0)?)
    }

    /// The results of both groups of players together.
    pub fn plus(self, other: Self) -> Self {
        let sum = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(|a, b| a + b);
        let weight = |one: Self| one.wins.or(one.attempts).unwrap_or(1.0).max(1.0);
        let seconds = match (self.seconds, other.seconds) {
            (Some(a), Some(b)) => {
                Some((a * weight(self) + b * weight(other)) / (weight(self) + weight(other)))
            }
            (a, b) => a.or(b),
        };
        Self {
            attempts: sum(self.attempts, other.attempts),
            wins: sum(self.wins, other.wins),
            seconds,
        }
    }
}
