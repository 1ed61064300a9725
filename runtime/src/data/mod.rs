//! The plain data of a pack, and the rules beneath the sessions.
//!
//! This module serves Gridwright's own tools. It is outside the crate's promise of stability.
//! Its values hold whatever was painted; starting a game validates them.

mod declarations;
mod grid;
mod lean;
mod limited;
mod marks;
mod outline;
mod prehashed;
mod props;
mod read;
mod rng;
mod rows;
pub mod tokens;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use declarations::{
    MAX_DECLARED_PROPS, PropDeclaration, PropDeclarations, PropType, read_declarations,
};
pub use grid::Grid;
pub use lean::Lean;
pub(crate) use limited::{at_most, cells_at_most};
pub use marks::{MAX_MARKS, Marks, read_marks, read_styles};
pub use outline::{LevelSpan, Outline};
pub use prehashed::Prehashed;
pub use props::Props;
pub(crate) use read::read_versioned;
pub use read::{Full, Syntax, error_at, plain_text, read, read_as, too_large};
pub use rng::{Rng, stable_hash};
pub use rows::{Symbol, parse_rows};

pub use crate::prepared::Prepared;
pub use crate::record::Step;
pub use crate::replay::{Opening, opening, redo, restore, steps};
pub use crate::search::{Budget, Search, Spent, finish};
use crate::{Kind, Size};

pub mod link {
    pub use crate::link::{board::*, gravity::*, level::*, proof::*, quota::*, route::*, sight::*};
}

pub mod stones {
    pub use crate::stones::{
        board::*, fours::*, level::*, renju::*, rules::*, score::*, threats::*,
    };
}

pub mod sudoku {
    pub use crate::sudoku::{constraint::*, layout::*, level::*, symbols::*};
}

pub mod word_path {
    pub use crate::word_path::level::*;
}

/// The newest pack format that this release reads.
pub const FORMAT: u32 = 2;
pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_LEVELS: usize = 100_000;
pub const MAX_SIDE: i32 = 64;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub format: u32,
    pub id: String,
    #[serde(default)]
    pub title: String,
    /// The studio's pictures of the link tiles: a folder or a sprite sheet, from the pack's folder.
    #[serde(default)]
    pub tile_pictures: String,
    /// The rows and columns of the sprite sheet.
    pub tile_sheet: Option<(u32, u32)>,
    /// How the editor shows each mark: a colour, a picture's path, or nothing.
    #[serde(default, deserialize_with = "read_styles")]
    pub marks: BTreeMap<String, String>,
    #[serde(default, deserialize_with = "read_declarations")]
    pub props: PropDeclarations,
    /// The score that the designer wants for each level, by its number.
    #[serde(default, deserialize_with = "declarations::curve")]
    pub curve: Vec<Option<f64>>,
    /// Words that no word board should let a player trace.
    #[serde(default)]
    pub block_list: Vec<String>,
    /// Whether the built-in list of English obscenities and slurs counts too.
    pub built_in_block_list: Option<bool>,
    /// The word boards' language, such as `tr`.
    #[serde(default)]
    pub language: String,
    /// The path of the list of bonus words, from the pack's folder.
    #[serde(default)]
    pub dictionary: String,
    #[serde(deserialize_with = "read::levels")]
    pub levels: Vec<Level>,
    #[serde(default, deserialize_with = "read::levels")]
    pub templates: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: String,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(default)]
    pub notes: String,
    pub time_limit: Option<u32>,
    pub hints: Option<u32>,
    #[serde(default)]
    pub draft: bool,
    #[serde(default)]
    pub props: Props,
    #[serde(default, deserialize_with = "read_marks")]
    pub marks: Marks,
    #[serde(default)]
    pub allow: Vec<String>,
    pub effort: Option<u64>,
    pub proof: Option<String>,
    pub puzzle: Puzzle,
    // Export adds the rest. They are read loosely, so that a stale value is never a file error.
    pub difficulty: Option<Difficulty>,
    #[serde(default)]
    pub solution: Vec<String>,
    #[serde(default)]
    pub fallback: Vec<link::ProvenDeal>,
    /// The steps that solve a sudoku. Never in format 1.
    #[serde(default, deserialize_with = "crate::sudoku::explanation::read")]
    pub explanation: Vec<crate::sudoku::Step>,
    /// The other words that a word board lets a player trace. Never in format 1.
    #[serde(default)]
    pub bonus: Vec<String>,
}

impl Level {
    pub fn new(id: impl Into<String>, puzzle: Puzzle) -> Self {
        Self {
            id: id.into(),
            title: String::new(),
            tags: Vec::new(),
            notes: String::new(),
            time_limit: None,
            hints: None,
            draft: false,
            props: Props::default(),
            marks: Marks::new(),
            allow: Vec::new(),
            effort: None,
            proof: None,
            puzzle,
            difficulty: None,
            solution: Vec::new(),
            fallback: Vec::new(),
            explanation: Vec::new(),
            bonus: Vec::new(),
        }
    }

    /// Drops what export added, and says whether there was any.
    pub fn drop_exported(&mut self) -> bool {
        let had_any = self.difficulty.is_some()
            || !self.solution.is_empty()
            || !self.fallback.is_empty()
            || !self.explanation.is_empty()
            || !self.bonus.is_empty();
        self.difficulty = None;
        self.solution = Vec::new();
        self.fallback = Vec::new();
        self.explanation = Vec::new();
        self.bonus = Vec::new();
        had_any
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub score: f64,
    pub grade: String,
    /// Never in format 1, whose readers refuse it.
    pub seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Puzzle {
    Link(link::Link),
    Sudoku(sudoku::Sudoku),
    WordPath(word_path::WordPath),
    Stones(stones::Stones),
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Link(_) => Kind::Link,
            Self::Sudoku(_) => Kind::Sudoku,
            Self::WordPath(_) => Kind::WordPath,
            Self::Stones(_) => Kind::Stones,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Link(link) => link.rows.size(),
            Self::Sudoku(sudoku) => sudoku.rows.size(),
            Self::WordPath(words) => words.rows.size(),
            Self::Stones(stones) => stones.rows.size(),
        }
    }
}
