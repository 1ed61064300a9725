//! Painting, written once for every kind. A cell is handled as the text of its symbol.

pub mod arrange;
pub mod clip;
pub mod paste;
pub mod stroke;
pub mod symmetry;

use gridwright_runtime::data::sudoku::{Given, Region, boxes};
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};
use unicode_normalization::UnicodeNormalization;

use crate::word_path::letters::even_case;

pub const EMPTY: &str = ".";
pub const SLOT: &str = "*";
pub const WALL: &str = "#";

/// Runs `$body` on the puzzle's grid of cells, whatever its type.
macro_rules! with_rows {
    ($puzzle:expr, $rows:ident => $body:expr) => {
        match $puzzle {
            Puzzle::Link(gridwright_runtime::data::link::Link { rows: $rows, .. }) => $body,
            Puzzle::Sudoku(gridwright_runtime::data::sudoku::Sudoku { rows: $rows, .. }) => $body,
            Puzzle::Stones(gridwright_runtime::data::stones::Stones { rows: $rows, .. }) => $body,
            Puzzle::WordPath(gridwright_runtime::data::word_path::WordPath {
                rows: $rows, ..
            }) => $body,
        }
    };
}
use with_rows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Cells,
    /// A sudoku's jigsaw regions.
    Regions,
}

pub trait Board {
    fn row_strings(&self) -> Vec<String>;
    fn symbol(&self, layer: Layer, cell: Cell) -> Option<String>;
    /// Does nothing off the board, or with a symbol that the layer lacks.
    fn put(&mut self, layer: Layer, cell: Cell, symbol: &str);
    /// The symbol that someone means by typing `text` into a cell.
    fn typed(&self, text: &str) -> Option<String>;
    fn max_side(&self) -> i32;
    /// What the new cells of a growing board hold.
    fn fresh_symbol(&self) -> &'static str;
    fn regions(&self) -> Option<&Grid<Region>>;
    fn answers(&self) -> &[Answer];
    fn answers_mut(&mut self) -> Option<&mut Vec<Answer>>;
}

impl Board for Puzzle {
    fn row_strings(&self) -> Vec<String> {
        with_rows!(self, rows => rows.row_strings())
    }

    fn symbol(&self, layer: Layer, cell: Cell) -> Option<String> {
        match (layer, self) {
            (Layer::Cells, _) => with_rows!(self, rows => rows.get(cell).map(ToString::to_string)),
            (Layer::Regions, Self::Sudoku(sudoku)) => {
                crate::sudoku::regions(sudoku).get(cell).map(Region::to_string)
            }
            (Layer::Regions, _) => None,
        }
    }

    fn put(&mut self, layer: Layer, cell: Cell, symbol: &str) {
        match (layer, self) {
            (Layer::Cells, puzzle) => with_rows!(puzzle, rows => write(rows, cell, symbol)),
            (Layer::Regions, Self::Sudoku(sudoku)) => {
                let mut regions = crate::sudoku::regions(sudoku);
                write(&mut regions, cell, symbol);
                sudoku.regions =
                    Some(regions).filter(|painted| Some(painted) != boxes(painted.size()).as_ref());
            }
            (Layer::Regions, _) => {}
        }
    }

    fn typed(&self, text: &str) -> Option<String> {
        // Input methods for Chinese send full-width forms of digits and punctuation.
        let narrow: String = text.nfkc().map(|c| if c == '。' { '.' } else { c }).collect();
        let symbol = match self {
            _ if [EMPTY, SLOT].contains(&&*narrow) => narrow,
            Self::Link(_) => narrow,
            Self::Sudoku(_) if narrow == "0" => EMPTY.into(),
            Self::Sudoku(_) => narrow.to_uppercase(),
            Self::Stones(_) => match &*narrow {
                "1" | "●" | "⚫" => "X".into(),
                "2" | "○" | "⚪" => "O".into(),
                "0" | "+" | "·" => EMPTY.into(),
                other => other.to_uppercase(),
            },
            Self::WordPath(_) => even_case(text.trim()),
        };
        let is_too_large = matches!(self, Self::Sudoku(_))
            && Given::parse(&symbol).and_then(|given| given.digit()) > Some(self.size().rows as u8);
        let is_known = with_rows!(self, rows => knows(rows, &symbol));
        (is_known && !is_too_large && !symbol.contains(char::is_control)).then_some(symbol)
    }

    fn max_side(&self) -> i32 {
        fn of<T: Symbol>(_: &Grid<T>) -> i32 {
            T::MAX_SIDE
        }
        with_rows!(self, rows => of(rows))
    }

    fn fresh_symbol(&self) -> &'static str {
        if matches!(self, Self::WordPath(_)) { SLOT } else { EMPTY }
    }

    fn regions(&self) -> Option<&Grid<Region>> {
        if let Self::Sudoku(sudoku) = self { sudoku.regions.as_ref() } else { None }
    }

    fn answers(&self) -> &[Answer] {
        if let Self::WordPath(words) = self { &words.answers } else { &[] }
    }

    fn answers_mut(&mut self) -> Option<&mut Vec<Answer>> {
        if let Self::WordPath(words) = self { Some(&mut words.answers) } else { None }
    }
}

fn knows<T: Symbol>(_: &Grid<T>, symbol: &str) -> bool {
    T::parse(symbol).is_some()
}

fn write<T: Symbol>(grid: &mut Grid<T>, cell: Cell, symbol: &str) {
    if let Some((place, value)) = grid.get_mut(cell).zip(T::parse(symbol)) {
        *place = value;
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    pub fn whole(size: Size) -> Self {
        Self { corner: Cell::default(), size }
    }

    pub fn between(a: Cell, b: Cell) -> Self {
        let corner = Cell::new(a.row.min(b.row), a.col.min(b.col));
        Self { corner, size: Size::new((a.row - b.row).abs() + 1, (a.col - b.col).abs() + 1) }
    }

    /// The least area that holds `cells`.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let corners =
            cells.into_iter().map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
                let low = Cell::new(low.row.min(cell.row), low.col.min(cell.col));
                (low, Cell::new(high.row.max(cell.row), high.col.max(cell.col)))
            });
        corners.map(|(low, high)| Self::between(low, high))
    }

    /// The part of it that is on a board.
    pub fn within(self, size: Size) -> Option<Self> {
        Self::around(self.cells().filter(|&cell| size.contains(cell)))
    }

    /// `cell` as counted from the corner.
    pub fn local(self, cell: Cell) -> Cell {
        cell.offset(-self.corner.row, -self.corner.col)
    }

    pub fn global(self, cell: Cell) -> Cell {
        cell.offset(self.corner.row, self.corner.col)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.size.contains(self.local(cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |cell| self.global(cell))
    }
}
