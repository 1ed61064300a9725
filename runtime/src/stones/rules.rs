//! The reference implementation of runs and groups. Every solution is replayed through it.

use super::level::{Point, Side};
use crate::Cell;
use crate::data::Grid;
use crate::data::word_path::Steps;

pub const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// In each direction, the unbroken run that a stone of `side` on `cell` would be part of.
pub(super) fn runs_through(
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
    runs_through(board, cell, side).find(|run| run.len() >= 5)
}

/// The first empty point on which `side` would make five.
pub fn winning_point(board: &Grid<Point>, side: Side) -> Option<Cell> {
    board
        .size()
        .cells()
        .find(|&cell| board[cell] == Point::Empty && five_through(board, cell, side).is_some())
}

/// The empty points of each window of five points that holds three or more stones of `side` and
/// none of the opponent's. Every move that makes a four or a five is among them, some repeatedly.
pub(super) fn four_candidates(board: &Grid<Point>, side: Side) -> impl Iterator<Item = Cell> {
    let windows = board.size().cells().flat_map(|start| {
        DIRECTIONS.map(|(rows, cols)| [0, 1, 2, 3, 4].map(|n| start.offset(rows * n, cols * n)))
    });
    let count = |window: &[Cell; 5], point: Point| {
        window.iter().filter(|&&cell| board.get(cell) == Some(&point)).count()
    };
    windows
        .filter(move |window| {
            let own = count(window, Point::Stone(side));
            own >= 3 && own + count(window, Point::Empty) == 5
        })
        .flatten()
        .filter(|&cell| board[cell] == Point::Empty)
}

/// The group of the stone on `cell`, by breadth-first search, and whether it has a liberty.
pub fn group(board: &Grid<Point>, cell: Cell) -> (Vec<Cell>, bool) {
    let mut stones = vec![cell];
    let mut has_liberty = false;
    let mut visited = 0;
    while let Some(&stone) = stones.get(visited) {
        visited += 1;
        for neighbour in Steps::Orthogonal.around(stone) {
            let Some(point) = board.get(neighbour) else { continue };
            has_liberty |= point.side().is_none();
            if *point == board[cell] && !stones.contains(&neighbour) {
                stones.push(neighbour);
            }
        }
    }
    (stones, has_liberty)
}
