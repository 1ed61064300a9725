//! The formats that a pack can be exported in.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Ron,
    Json,
    Lua,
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

    pub fn is_legacy(self) -> bool {
        !matches!(self, Self::Ron | Self::Json | Self::Lua)
    }
}
