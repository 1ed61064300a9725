//! The formats that a pack can be exported in.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use strum::{IntoStaticStr, VariantArray};

use crate::legacy::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Ron,
    Json,
    Lua,
    /// The web playtest.
    Html,
    // The rest are legacy shapes.
    ArraysJson,
    ArraysLua,
    Csv,
    LevelMap,
    Answers,
    SudokuLines,
    FPuzzles,
    FPuzzlesLinks,
    SudokupadLinks,
}

impl Format {
    /// As `--format` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json | Self::ArraysJson | Self::Answers | Self::FPuzzles => "json",
            Self::Lua | Self::ArraysLua | Self::LevelMap => "lua",
            Self::Html => "html",
            Self::Csv => "csv",
            Self::SudokuLines => "sdm",
            Self::FPuzzlesLinks | Self::SudokupadLinks => "links",
        }
    }

    /// Whether it is a legacy shape in which a level has named fields beside its board.
    pub(super) fn has_fields(self) -> bool {
        matches!(self, Self::ArraysJson | Self::ArraysLua | Self::Answers)
    }

    pub(super) fn is_of_f_puzzles(self) -> bool {
        matches!(self, Self::FPuzzles | Self::FPuzzlesLinks | Self::SudokupadLinks)
    }

    /// Fails if an export is asked for something that has no meaning in this format.
    pub fn require_fit(
        self,
        dialect: &Dialect,
        explains: bool,
        is_compact: bool,
    ) -> Result<(), Text> {
        if explains && !self.is_whole_pack() {
            Err(text!("explain-needs-own-format", format = self.name()))
        } else if is_compact && self.is_legacy() {
            Err(text!("compact-needs-own-format", format = self.name()))
        } else if dialect.flips_rows && self == Self::Html {
            Err(text!("playtest-is-not-flipped"))
        } else {
            Ok(())
        }
    }

    pub fn is_legacy(self) -> bool {
        !self.is_whole_pack() && self != Self::Html
    }

    /// Whether it is one of the three that hold all of a pack, for a game to read.
    pub fn is_whole_pack(self) -> bool {
        matches!(self, Self::Ron | Self::Json | Self::Lua)
    }
}
