//! The reference implementation of runs and groups. Every solution is replayed through it.

use super::level::{Point, Rules, Side};
use super::renju::{Foul, foul};
use crate::Cell;
use crate::data::Grid;
use crate::data::word_path::Steps;

pub const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The row that wins, counting `cell` as a stone of `side`.
pub fn five_through(
    board: &Grid<Point>,
    cell: Cell,
    side: Side,
    rules: Rules,
) -> Option<Vec<Cell>> {
    DIRECTIONS.into_iter().find_map(|(rows, cols)| {
        let at = |step: i32| cell.offset(rows * step, cols * step);
        let reach = |way: i32| {
            (1..).take_while(|step| board.get(at(way * step)) == Some(&Point::Stone(side))).count()
                as i32
        };
        let back = reach(-1);
        let forth = reach(1);
        let length = back + 1 + forth;
        let wins = length == 5 || length > 5 && !rules.wants_exactly_five(side);
        wins.then(|| (-back..=forth).map(at).collect())
    })
}

/// The empty points on which `side` would make five, row by row.
pub fn winning_points(board: &Grid<Point>, side: Side, rules: Rules) -> Vec<Cell> {
    let mut points = board.cells_where(|point| *point == Point::Empty);
    points.retain(|&cell| five_through(board, cell, side, rules).is_some());
    points
}

/// Why the rules forbid `side` a stone on `cell`, which is empty.
pub fn foul_under(rules: Rules, board: &Grid<Point>, cell: Cell, side: Side) -> Option<Foul> {
    if rules.has_fouls(side) { foul(board, cell) } else { None }
}

/// The points that are forbidden to Black.
pub fn forbidden_points(board: &Grid<Point>, rules: Rules) -> Vec<Cell> {
    let mut points = board.cells_where(|point| *point == Point::Empty);
    points.retain(|&cell| foul_under(rules, board, cell, Side::Black).is_some());
    points
}

/// The reply to a four, for a `defender` who has no five to make. It blocks the first of `fives`
/// that is allowed to it, or else takes the nearest allowed point. Records replay this, so it can
/// never change.
pub(super) fn answer_to_four(
    board: &Grid<Point>,
    fives: &[Cell],
    defender: Side,
    rules: Rules,
) -> Option<Cell> {
    let first = fives.first()?;
    let is_allowed = |cell: &Cell| foul_under(rules, board, *cell, defender).is_none();
    fives.iter().copied().find(is_allowed).or_else(|| {
        let distance = |cell: &Cell| (cell.row - first.row).pow(2) + (cell.col - first.col).pow(2);
        let free = board.cells_where(|point| *point == Point::Empty);
        free.into_iter().filter(is_allowed).min_by_key(distance)
    })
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
