//! The ways in which files lay out their rows and number their cells.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Grid, MAX_SIDE};
use gridwright_runtime::{Cell, Size};
use strum::{IntoStaticStr, VariantArray};

use super::datum::Datum;

/// How a game's data holds the rows of a board.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum RowsAs {
    #[default]
    Lists,
    /// All the cells are in one list.
    Flat,
    /// A string for each row.
    Strings,
    /// All the cells are in one string.
    Text,
    /// As `Strings` and `Text`, with commas between the cells.
    CommaStrings,
    CommaText,
}

impl RowsAs {
    /// Whether it does not show where rows end.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Flat | Self::Text | Self::CommaText)
    }

    /// The variant with commas if `text`, a row or a whole board, has any.
    pub(crate) fn with_commas_of(self, text: &str) -> Self {
        match self {
            Self::Strings if text.contains(',') => Self::CommaStrings,
            Self::Text if text.contains(',') => Self::CommaText,
            other => other,
        }
    }

    /// As `--rows-as` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a blank row between the rows of a board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BlankRows {
    /// The next board begins.
    Split,
    /// Nothing.
    Skip,
    /// It is a row of empty cells.
    Keep,
}

impl BlankRows {
    /// As `--blank-rows` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn meaning(self) -> Text {
        match self {
            Self::Split => text!("means-split"),
            Self::Skip => text!("means-skip"),
            Self::Keep => text!("means-keep"),
        }
    }
}

/// How the paths in a file number the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Numbering {
    #[strum(serialize = "rows-from-0")]
    RowsFrom0,
    #[strum(serialize = "rows-from-1")]
    RowsFrom1,
    #[strum(serialize = "columns-from-0")]
    ColumnsFrom0,
    #[strum(serialize = "columns-from-1")]
    ColumnsFrom1,
}

impl Numbering {
    /// As `--numbering` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn meaning(self) -> Text {
        match self {
            Self::RowsFrom0 => text!("rows-from-0"),
            Self::RowsFrom1 => text!("rows-from-1"),
            Self::ColumnsFrom0 => text!("columns-from-0"),
            Self::ColumnsFrom1 => text!("columns-from-1"),
        }
    }

    /// Whether indices run down the columns, and a pair gives the column first.
    pub(crate) fn is_column_major(self) -> bool {
        matches!(self, Self::ColumnsFrom0 | Self::ColumnsFrom1)
    }

    /// The number of the first cell, row or column.
    pub(crate) fn base(self) -> i64 {
        matches!(self, Self::RowsFrom1 | Self::ColumnsFrom1).into()
    }
}

/// Reads `8x10`, `8 × 10`, or `9` for a square, as rows and columns.
pub fn parse_size(text: &str) -> Result<Size, Text> {
    let pieces = text
        .split(|c: char| c.is_whitespace() || "xX×*,，".contains(c))
        .filter(|piece| !piece.is_empty());
    let side = |piece| match Datum::of(piece) {
        Datum::Number(side) => {
            i32::try_from(side).ok().filter(|side| (1..=MAX_SIDE).contains(side))
        }
        _ => None,
    };
    match pieces.map(side).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[side]) => Ok(Size::new(side, side)),
        Some(&[rows, cols]) => Ok(Size::new(rows, cols)),
        _ => Err(text!("want-size", limit = MAX_SIDE)),
    }
}

/// The grid with its last row first.
pub(crate) fn flip_rows(cells: &Grid<Datum>) -> Grid<Datum> {
    let size = cells.size();
    Grid::from_fn(size, |Cell { row, col }| cells[Cell::new(size.rows - 1 - row, col)].clone())
}
