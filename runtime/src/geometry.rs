use std::fmt;

/// A place on a board, counted from 0 at the top left.
///
/// The coordinates are signed because a link's path may run round the outside of the board.
/// A cell prints the way people count:
///
/// ```
/// assert_eq!(gridwright_runtime::Cell::new(0, 2).to_string(), "r1c3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows from the top.
    pub row: i32,
    /// Columns from the left.
    pub col: i32,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The cell `rows` further down and `cols` further right.
    pub const fn offset(self, rows: i32, cols: i32) -> Self {
        Self::new(self.row.saturating_add(rows), self.col.saturating_add(cols))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", i64::from(self.row) + 1, i64::from(self.col) + 1)
    }
}

/// The extent of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows.
    pub rows: i32,
    /// The number of columns.
    pub cols: i32,
}

impl Size {
    /// A board of `rows` by `cols` cells.
    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        0 <= cell.row && cell.row < self.rows && 0 <= cell.col && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}
