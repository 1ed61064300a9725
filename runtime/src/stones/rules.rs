//! Lines and groups, written plainly. Every solution is replayed through these.

use super::level::{Point, Side};
use crate::Cell;
use crate::data::Grid;
use crate::data::word_path::Steps;

pub const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The row through `cell` that a stone of `side` there is part of, in each direction.
pub(super) fn rows_through(
    board: &Grid<Point>,
    cell: Cell,
    side: Side,
) -> impl Iterator<Item = Vec<Cell>> {
    DIRECTIONS.into_iter().map(move |(rows, cols)| {
        let at = |step: i32| cell.offset(rows * step, cols * step);
        let reach = |way: i32| {
            (1..).take_while(|step| board.get(at(way * step)) == Some(&Point::Stone(side))).count()
                as i32
        };
        (-reach(-1)..=reach(1)).map(at).collect()
    })
}

/// Five or more in a row, counting `cell` as a stone of `side`.
pub fn five_through(board: &Grid<Point>, cell: Cell, side: Side) -> Option<Vec<Cell>> {
    rows_through(board, cell, side).find(|row| row.len() >= 5)
}

/// The first empty point on which `side` would make five.
pub fn winning_point(board: &Grid<Point>, side: Side) -> Option<Cell> {
    board
        .size()
        .cells()
        .find(|&cell| board[cell] == Point::Empty && five_through(board, cell, side).is_some())
}

/// The stones that are joined to the one on `cell`, and whether they have a liberty.
pub fn group(board: &Grid<Point>, cell: Cell) -> (Vec<Cell>, bool) {
    let (mut stones, mut breathes, mut next) = (vec![cell], false, 0);
    while let Some(&stone) = stones.get(next) {
        next += 1;
        for (side, point) in
            Steps::Orthogonal.around(stone).filter_map(|side| Some((side, board.get(side)?)))
        {
            breathes |= point.side().is_none();
            if *point == board[cell] && !stones.contains(&side) {
                stones.push(side);
            }
        }
    }
    (stones, breathes)
}
