use gridwright_runtime::data::Grid;
use gridwright_runtime::{Cell, Size};

/// One of the eight ways to mirror and turn a board. The flips come before the transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub flips_rows: bool,
    pub flips_cols: bool,
    pub transposes: bool,
}

impl Orientation {
    pub const FLIP_ROWS: Self = Self { flips_rows: true, flips_cols: false, transposes: false };
    pub const FLIP_COLS: Self = Self { flips_rows: false, flips_cols: true, transposes: false };
    pub const HALF_TURN: Self = Self { flips_rows: true, flips_cols: true, transposes: false };
    pub const CLOCKWISE: Self = Self { transposes: true, ..Self::FLIP_ROWS };
    pub const ANTICLOCKWISE: Self = Self { transposes: true, ..Self::FLIP_COLS };
    /// In the diagonal from the top left, and in the other.
    pub const TRANSPOSE: Self = Self { flips_rows: false, flips_cols: false, transposes: true };
    pub const ANTI_TRANSPOSE: Self = Self { transposes: true, ..Self::HALF_TURN };

    /// Where [`Self::apply`] takes a cell of a board of this size.
    pub fn image(self, Cell { row, col }: Cell, size: Size) -> Cell {
        let row = if self.flips_rows { (size.rows - 1).saturating_sub(row) } else { row };
        let col = if self.flips_cols { (size.cols - 1).saturating_sub(col) } else { col };
        if self.transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// What becomes of a step by so many rows and columns.
    pub fn step(self, (rows, cols): (i32, i32)) -> (i32, i32) {
        let rows = if self.flips_rows { -rows } else { rows };
        let cols = if self.flips_cols { -cols } else { cols };
        if self.transposes { (cols, rows) } else { (rows, cols) }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8_u8).map(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub fn apply<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let size = if self.transposes { Size::new(cols, rows) } else { grid.size() };
        Grid::from_fn(size, |Cell { row, col }| {
            let (row, col) = if self.transposes { (col, row) } else { (row, col) };
            let row = if self.flips_rows { rows - 1 - row } else { row };
            let col = if self.flips_cols { cols - 1 - col } else { col };
            grid[Cell::new(row, col)].clone()
        })
    }
}
