//! The files that can be written besides the pack: exports, pictures, records, recipes and tables.

use gridwright_exchange::export::Format;
use gridwright_exchange::render::Subject;
use gridwright_exchange::table::TableFormat;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutputKind {
    Export(ExportOptions),
    /// The web playtest.
    Playtest,
    Picture {
        subject: Subject,
        is_sheet: bool,
    },
    Record,
    /// The recipe of the import that is being previewed.
    Recipe,
    Table(TableFormat),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportOptions {
    /// Without one, the file's name decides.
    pub format: Option<Format>,
    pub flips_rows: bool,
    /// `None` for a pack without a sudoku, which has nothing to explain.
    pub explains: Option<bool>,
    pub is_compact: bool,
}

impl OutputKind {
    /// The alternatives that its dialog offers, such as the formats of an export.
    pub fn variants(self) -> Vec<Self> {
        match self {
            Self::Export(options) => [None]
                .into_iter()
                .chain(Format::VARIANTS.iter().copied().map(Some))
                .map(|format| Self::Export(ExportOptions { format, ..options }))
                .collect(),
            Self::Picture { .. } => {
                let one = Subject::VARIANTS
                    .iter()
                    .copied()
                    .map(|subject| Self::Picture { subject, is_sheet: false });
                one.chain(
                    [Subject::Level, Subject::Solution]
                        .map(|subject| Self::Picture { subject, is_sheet: true }),
                )
                .collect()
            }
            Self::Record | Self::Recipe | Self::Playtest => Vec::new(),
            Self::Table(_) => TableFormat::ALL.map(Self::Table).into(),
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Export(ExportOptions { format: None, .. }) => text!("format-by-name"),
            Self::Export(ExportOptions { format: Some(format), .. }) => match format {
                Format::Ron => text!("format-ron"),
                Format::Json => text!("format-json"),
                Format::Lua => text!("format-lua"),
                Format::Html => text!("format-html"),
                Format::ArraysJson => text!("format-arrays-json"),
                Format::ArraysLua => text!("format-arrays-lua"),
                Format::Csv => text!("format-csv"),
                Format::LevelMap => text!("format-level-map"),
                Format::Answers => text!("format-answers"),
                Format::SudokuLines => text!("format-sudoku-lines"),
                Format::FPuzzles => text!("format-f-puzzles"),
                Format::FPuzzlesLinks => text!("format-f-puzzles-links"),
                Format::SudokupadLinks => text!("format-sudokupad-links"),
            },
            Self::Picture { subject: Subject::Solution, is_sheet: true } => {
                text!("picture-solutions")
            }
            Self::Picture { is_sheet: true, .. } => text!("picture-sheet"),
            Self::Picture { subject: Subject::Level, .. } => text!("picture-level"),
            Self::Picture { subject: Subject::Solution, .. } => text!("picture-solution"),
            Self::Picture { subject: Subject::Letters, .. } => text!("picture-letters"),
            Self::Playtest => text!("format-html"),
            Self::Record => text!("save-record"),
            Self::Recipe => text!("save-recipe"),
            Self::Table(TableFormat::Xlsx) => text!("table-xlsx"),
            Self::Table(TableFormat::Csv) => text!("table-csv"),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Export(options) => options.format.unwrap_or(Format::Ron).extension(),
            Self::Playtest => Format::Html.extension(),
            Self::Picture { .. } => "png",
            Self::Record => "record",
            Self::Recipe => "toml",
            Self::Table(format) => format.extension(),
        }
    }
}
