use gridwright_runtime::data::Grid;
use gridwright_runtime::{Cell, Size};

/// One of the eight ways to mirror and turn a board. The flips come before the transposition.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orientation {
    pub flips_rows: bool,
    pub flips_cols: bool,
    pub transposes: bool,
}

impl Orientation {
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
