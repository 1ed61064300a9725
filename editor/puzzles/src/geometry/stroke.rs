//! The cells that each drawing tool covers.

use std::collections::HashSet;

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::Steps;

use super::area::Area;

/// Every cell on the way, both ends included.
pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    let steps = rows.abs().max(cols.abs());
    let part =
        |distance: i32, step: i32| (2 * distance * step + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(|step| from.offset(part(rows, step), part(cols, step))).collect()
}

pub fn rectangle(from: Cell, to: Cell) -> Vec<Cell> {
    Area::between(from, to).cells().collect()
}

/// The filled ellipse that touches all four sides of the rectangle.
pub fn ellipse(from: Cell, to: Cell) -> Vec<Cell> {
    let area = Area::between(from, to);
    // Distance from the middle, where 1 is a little short of the edge: small circles stay round.
    let reach = |at: i32, length: i32| f64::from(2 * at + 1 - length) / (f64::from(length) - 0.3);
    let is_inside = |cell: &Cell| {
        let Cell { row, col } = area.local(*cell);
        let size = area.size;
        let is_on_axis =
            (2 * row + 1 - size.rows).abs() <= 1 || (2 * col + 1 - size.cols).abs() <= 1;
        is_on_axis || reach(row, size.rows).hypot(reach(col, size.cols)) <= 1.0
    };
    area.cells().filter(is_inside).collect()
}

/// The rim of a filled shape.
pub fn outline(mut cells: Vec<Cell>) -> Vec<Cell> {
    let filled: HashSet<Cell> = cells.iter().copied().collect();
    cells.retain(|&cell| Steps::Orthogonal.around(cell).any(|next| !filled.contains(&next)));
    cells
}

/// `start` and all that it is joined to, side by side, through cells that are `inside`.
pub fn flood(start: Cell, inside: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut seen = HashSet::from([start]);
    let mut open = vec![start];
    while let Some(cell) = open.pop() {
        open.extend(
            Steps::Orthogonal.around(cell).filter(|&next| inside(next) && seen.insert(next)),
        );
    }
    let mut cells = Vec::from_iter(seen);
    cells.sort_unstable();
    cells
}
