//! The reference implementation of paths. Every solution is replayed through it.

use super::board::Board;
use crate::Cell;

/// Two cells that a move clears.
pub type Pair = [Cell; 2];

/// The ends and corners of the path from `a` to `b` that has the fewest turns, then the fewest
/// steps.
pub fn route(board: &Board, border: bool, [a, b]: Pair) -> Option<Vec<Cell>> {
    let size = board.spots.size();
    let ring = i32::from(border);
    let is_open =
        |cell| cell == a || cell == b || !size.contains(cell) || !board.blocks_paths(cell);
    let is_clear = |leg: &[Cell]| {
        let (low, high) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
        (low.row..=high.row).all(|row| (low.col..=high.col).all(|col| is_open(Cell::new(row, col))))
    };
    let along_column = |col| [a, Cell::new(a.row, col), Cell::new(b.row, col), b];
    let along_row = |row| [a, Cell::new(row, a.col), Cell::new(row, b.col), b];
    let steps = |leg: &[Cell]| leg[0].row.abs_diff(leg[1].row) + leg[0].col.abs_diff(leg[1].col);
    let columns = (-ring..size.cols + ring).filter(|_| a.row != b.row).map(along_column);
    let rows = (-ring..size.rows + ring).filter(|_| a.col != b.col).map(along_row);
    columns
        .chain(rows)
        .filter(|path| path.windows(2).all(is_clear))
        .map(|path| {
            let mut corners = path.to_vec();
            corners.dedup();
            corners
        })
        .min_by_key(|corners| (corners.len(), corners.windows(2).map(steps).sum::<u32>()))
}
