//! The one list of the kinds, and the one place that turns a `Puzzle` into its kind's definition.

use gridwright_runtime::data::{Level, Puzzle};
use schemars::JsonSchema;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::definition::Declaration;
use crate::layer::Layer;
use crate::rating::Measure;
use crate::setting::{Assignment, Setting, every_level};
use crate::text;
use crate::text::Text;
use crate::time_limit::FINISH_CHANCE;
use crate::{link, stones, sudoku, word_path};

/// The kind of a level. A later format may add more.
// Closed, unlike the runtime's, so that the compiler finds every place that a new kind touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Link,
    Sudoku,
    WordPath,
    Stones,
}

/// Evaluates `$body` with `$kind` bound to the puzzle's `Definition`, and `$own` to its struct.
macro_rules! dispatch {
    ($puzzle:expr, |$kind:ident, $own:ident| $body:expr) => {{
        use gridwright_runtime::data::Puzzle;
        match $puzzle {
            Puzzle::Link($own) => $crate::kind::dispatch!(@with link, $kind, $body),
            Puzzle::Sudoku($own) => $crate::kind::dispatch!(@with sudoku, $kind, $body),
            Puzzle::WordPath($own) => $crate::kind::dispatch!(@with word_path, $kind, $body),
            Puzzle::Stones($own) => $crate::kind::dispatch!(@with stones, $kind, $body),
        }
    }};
    (@with $folder:ident, $kind:ident, $body:expr) => {{
        let $kind = &$crate::$folder::KIND;
        $body
    }};
}
pub(crate) use dispatch;

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Link(_) => Self::Link,
            Puzzle::Sudoku(_) => Self::Sudoku,
            Puzzle::WordPath(_) => Self::WordPath,
            Puzzle::Stones(_) => Self::Stones,
        }
    }

    pub fn declaration(self) -> &'static Declaration {
        match self {
            Self::Link => &link::KIND.declaration,
            Self::Sudoku => &sudoku::KIND.declaration,
            Self::WordPath => &word_path::KIND.declaration,
            Self::Stones => &stones::KIND.declaration,
        }
    }

    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name in running text.
    pub fn label(self) -> Text {
        text!(self.declaration().label)
    }

    /// The board of a new level.
    pub fn blank(self) -> Puzzle {
        (self.declaration().blank)()
    }

    /// All that a rating of this kind may give.
    pub fn measures(self) -> impl Iterator<Item = Measure> {
        self.declaration().measures.iter().copied().chain([FINISH_CHANCE])
    }

    /// The layer that holds the `rows`.
    pub fn base_grid(self) -> &'static Layer {
        self.declaration().layers[0]
    }

    /// The layers that lie over the base grid.
    pub fn upper_layers(self) -> &'static [&'static Layer] {
        &self.declaration().layers[1..]
    }
}

/// The settings of every kind, and then those that all levels have.
pub fn all_settings() -> impl Iterator<Item = &'static Setting> + Clone {
    let of_kinds = Kind::ALL.iter().flat_map(|kind| kind.declaration().settings);
    of_kinds.chain(every_level::ALL).copied()
}

/// Each setting that the level has, with its value.
pub fn settings_of(level: &Level) -> Vec<Assignment> {
    let own = Kind::of(&level.puzzle).declaration().settings;
    own.iter().chain(every_level::ALL).filter_map(|setting| setting.of(level)).collect()
}

/// The level's settings that are not at their defaults.
pub fn changed_settings(level: &Level) -> Vec<Assignment> {
    let mut settings = settings_of(level);
    settings.retain(|assignment| !assignment.is_default());
    settings
}
