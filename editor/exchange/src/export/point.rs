//! Cells as JSON has them.

use gridwright_runtime::Cell;

/// A cell as `[row, column]`, counted from 0 at the top left.
pub type Point = [i32; 2];

pub fn points(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}
