//! Why a file, or a part of it, is not read.

use std::fmt;
use std::path::PathBuf;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Cell;
use gridwright_runtime::data::link::KINDS;
use gridwright_runtime::data::word_path::MAX_ANSWER_CELLS;
use gridwright_runtime::data::{MAX_BYTES, MAX_LEVELS, MAX_SIDE};
use gridwright_workshop::file::LoadError;

use super::ambiguity::{Ambiguity, Choice};
use crate::legacy::{Datum, Flag};
use crate::workbook;

/// How many of the parts that were passed over are listed when a file has no board.
pub(super) const MAX_LISTED: usize = 5;

/// Where in the input something is.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// One of several files, by its name.
    File(String),
    Line(usize),
    /// A variable or a field in code.
    Named {
        name: String,
        line: usize,
    },
    /// A level of a pack, by its id.
    Level(String),
    Sheet(String),
    SheetRow {
        sheet: String,
        row: usize,
    },
    /// A layer of a Tiled map.
    Layer(String),
    Picture,
    /// One of a list, from 1.
    Puzzle(usize),
}

/// Why a file is refused, or a part of it is passed over.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// Another reason, with the place to which it applies.
    At(Place, Box<Reason>),
    Ambiguous(Ambiguity),
    /// From outside the readers, and already worded: the file system, a flag, a setting.
    Other(Text),

    // It was never meant as a level.
    NotABoard,
    Hidden,
    TableOfRecords,
    SudokuSolution,
    PlayersProgress,
    NotChosen,
    ColoursUnknown,

    // It is left out, though it looks like a part of a level.
    MayBeBoard {
        path: String,
    },
    MayBeLayer {
        path: String,
    },
    MayBeAnswers {
        path: String,
    },
    /// A layer or answers that belong to no board.
    WithoutBoard,
    /// A list of layers is shorter than that of the boards.
    WithoutLayer {
        path: String,
    },

    // The file is faulty, or in no format that is read.
    NoBoards {
        passed_over: Vec<Reason>,
        /// The paths of the arrays that are nearest to being boards.
        arrays: Vec<String>,
    },
    NotText,
    EndsEarly,
    BinaryPlist,
    Workbook(workbook::Fault),
    MergedCells,
    FaultyMarkup {
        format: &'static str,
        cause: String,
    },
    NotSquareCells {
        orientation: String,
    },
    TurnedSlopes,
    FaultyTiles {
        cause: String,
    },
    UnclosedBracket(char),
    UnopenedBracket(char),
    NewerExport,

    // It exceeds a limit.
    TooManyLevels,
    TooManyParts {
        limit: usize,
    },
    NestedTooDeep {
        limit: usize,
    },
    UnpacksTooLarge,
    BoardTooLarge {
        rows: usize,
        cols: usize,
        limit: i32,
    },
    TooManyTiles,
    TooManyValues {
        count: usize,
    },
    AnswerTooLong,

    // The board is faulty.
    NotAGrid,
    LacksBoard,
    NotAnswers,
    LayerMisfit,
    HoldsCode {
        line: usize,
    },
    /// Rows count from 1.
    Ragged {
        row: usize,
        found: usize,
        wanted: usize,
    },
    WrongCount {
        count: usize,
        rows: i64,
        cols: i64,
    },
    NoSize {
        count: usize,
    },
    UnknownValue {
        value: Datum,
        cell: Cell,
    },
    FormulaError {
        value: Datum,
        cell: Cell,
    },
    WrongSudokuLength {
        count: usize,
    },
    /// Positions count from 1.
    NotAGiven {
        symbol: char,
        position: usize,
    },
    WrongLetterBoardCount {
        path: PathBuf,
        found: usize,
        wanted: usize,
    },
    FaultySgfProperty {
        name: String,
        value: String,
    },
    OtherSgfGame {
        number: String,
    },
}

impl Place {
    fn text(&self) -> text::Arg {
        let text = match self {
            Self::File(name) => return name.into(),
            Self::Line(line) => text!("on-line", line = *line),
            Self::Named { name, line } => text!("named-on-line", name = name, line = *line),
            Self::Level(id) => text!("in-level", id = id),
            Self::Sheet(name) => text!("whole-sheet", name = name),
            Self::SheetRow { sheet, row } => text!("in-sheet", name = sheet, row = *row),
            Self::Layer(name) => text!("in-layer", name = name),
            Self::Puzzle(number) => text!("place-puzzle", number = *number),
            Self::Picture => text!("the-picture"),
        };
        text.into()
    }
}

impl Reason {
    pub fn at(self, place: Place) -> Self {
        Self::At(place, Box::new(self))
    }

    /// Whether what is passed over for this reason seemed to be a level. `--strict` fails on those.
    pub fn loses_a_level(&self) -> bool {
        match self {
            Self::At(_, reason) => reason.loses_a_level(),
            Self::NotABoard
            | Self::Hidden
            | Self::TableOfRecords
            | Self::SudokuSolution
            | Self::PlayersProgress
            | Self::NotChosen
            | Self::ColoursUnknown => false,
            _ => true,
        }
    }

    /// Whether a board was found and could not be read. The ids of later boards skip its number.
    pub(super) fn is_unread_board(&self) -> bool {
        match self {
            Self::At(_, reason) => reason.is_unread_board(),
            Self::MayBeBoard { .. }
            | Self::MayBeLayer { .. }
            | Self::MayBeAnswers { .. }
            | Self::WithoutBoard
            | Self::WithoutLayer { .. } => false,
            _ => self.loses_a_level(),
        }
    }

    /// The readings among which the user can choose.
    pub fn choices(&self) -> Vec<Choice> {
        match self {
            Self::At(_, reason) => reason.choices(),
            Self::Ambiguous(ambiguity) => ambiguity.choices.clone(),
            Self::NoBoards { arrays, .. } => {
                arrays.iter().map(|path| Choice::board(path)).collect()
            }
            Self::MayBeLayer { path } => vec![
                Choice::new(text!("means-ice"), Flag::Layer, format!("{path}=ice")),
                Choice::new(text!("means-marks"), Flag::Layer, format!("{path}=marks")),
                Choice::new(text!("means-skipped"), Flag::Skip, path),
            ],
            Self::MayBeBoard { path } | Self::MayBeAnswers { path } => {
                vec![Choice::new(text!("means-skipped"), Flag::Skip, path)]
            }
            _ => Vec::new(),
        }
    }

    pub fn text(&self) -> Text {
        match self {
            Self::At(place, reason) => reason.text().about(place.text()),
            Self::Ambiguous(ambiguity) => ambiguity.question.clone(),
            Self::Other(text) => text.clone(),

            Self::NotABoard => text!("not-a-board"),
            Self::Hidden => text!("is-hidden"),
            Self::TableOfRecords => text!("is-a-table"),
            Self::SudokuSolution => text!("is-a-solution"),
            Self::PlayersProgress => text!("is-progress"),
            Self::NotChosen => text!("not-chosen"),
            Self::ColoursUnknown => text!("colours-unknown"),

            Self::MayBeBoard { path } => text!("may-be-board", path = path),
            Self::MayBeLayer { .. } => text!("may-be-layer"),
            Self::MayBeAnswers { .. } => text!("may-be-answers"),
            Self::WithoutBoard => text!("without-board"),
            Self::WithoutLayer { path } => text!("without-layer", path = path),

            Self::NoBoards { passed_over, .. } => {
                let more = passed_over.len().saturating_sub(MAX_LISTED);
                let more = (more > 0).then(|| text!("more-passed-over", count = more));
                let lines = passed_over.iter().take(MAX_LISTED).map(Self::text).chain(more);
                let lines = lines.map(|line| format!("\n  {line}"));
                text!("no-boards", reasons = String::from_iter(lines))
            }
            Self::NotText => text!("not-text"),
            Self::EndsEarly => text!("ends-early"),
            Self::BinaryPlist => text!("binary-plist"),
            Self::Workbook(fault) => fault.clone().into(),
            Self::MergedCells => text!("merged-cells"),
            Self::FaultyMarkup { format, cause } => {
                text!("faulty-markup", format = *format, cause = cause)
            }
            Self::TurnedSlopes => text!("turned-slopes"),
            Self::NotSquareCells { orientation } => {
                text!("not-square-cells", orientation = orientation)
            }
            Self::FaultyTiles { cause } => text!("tiles-unreadable", cause = cause),
            Self::UnclosedBracket(mark) => text!("bracket-unclosed", bracket = mark.to_string()),
            Self::UnopenedBracket(mark) => text!("bracket-unopened", bracket = mark.to_string()),
            Self::NewerExport => text!("export-is-newer"),

            Self::TooManyLevels => text!("too-many-levels", limit = MAX_LEVELS),
            &Self::TooManyParts { limit } => text!("too-many-tokens", limit = limit),
            &Self::NestedTooDeep { limit } => text!("nested-too-deep", limit = limit),
            Self::UnpacksTooLarge => text!("unpacks-too-large", limit = MAX_BYTES >> 20),
            &Self::BoardTooLarge { rows, cols, limit } => {
                text!("board-too-large", rows = rows, cols = cols, limit = limit)
            }
            Self::TooManyTiles => text!("too-many-tiles", limit = MAX_SIDE),
            &Self::TooManyValues { count } => {
                text!("too-many-values", count = count, limit = KINDS)
            }
            Self::AnswerTooLong => text!("answer-too-long", limit = MAX_ANSWER_CELLS),

            Self::NotAGrid => text!("not-a-grid"),
            Self::LacksBoard => text!("lacks-board"),
            Self::NotAnswers => text!("not-answers"),
            Self::LayerMisfit => text!("layer-misfit"),
            &Self::HoldsCode { line } => text!("holds-code", line = line),
            &Self::Ragged { row, found, wanted } => {
                text!("ragged-board", row = row, found = found, wanted = wanted)
            }
            Self::WrongCount { count, rows, cols } => {
                text!(
                    "flat-misfit",
                    count = *count,
                    rows = rows.to_string(),
                    cols = cols.to_string()
                )
            }
            &Self::NoSize { count } => text!("flat-without-size", count = count),
            Self::UnknownValue { value, cell } => {
                text!("value-unknown", value = value.to_string(), cell = *cell)
            }
            Self::FormulaError { value, cell } => {
                text!("formula-failed", value = value.to_string(), cell = *cell)
            }
            &Self::WrongSudokuLength { count } => text!("not-81", count = count),
            &Self::NotAGiven { symbol, position } => {
                text!("not-a-given", value = symbol.to_string(), place = position)
            }
            Self::WrongLetterBoardCount { path, found, wanted } => {
                text!("letters-miscounted", path = &**path, found = *found, wanted = *wanted)
            }
            Self::FaultySgfProperty { name, value } => {
                text!("sgf-faulty", property = format!("{name}[{value}]"))
            }
            Self::OtherSgfGame { number } => text!("sgf-other-game", number = number),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl From<Ambiguity> for Reason {
    fn from(ambiguity: Ambiguity) -> Self {
        Self::Ambiguous(ambiguity)
    }
}

impl From<Text> for Reason {
    fn from(text: Text) -> Self {
        Self::Other(text)
    }
}

impl From<workbook::Fault> for Reason {
    fn from(fault: workbook::Fault) -> Self {
        Self::Workbook(fault)
    }
}

impl From<LoadError> for Reason {
    fn from(error: LoadError) -> Self {
        Self::Other(error.cause())
    }
}
