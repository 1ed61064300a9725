//! The reference implementation of paths and gravity. Every solution is replayed through it.

use super::level::{Gravity, Spot};
use crate::data::Grid;
use crate::{Cell, Size};

/// Two cells that a move clears.
pub type Pair = [Cell; 2];

/// The ends and corners of the path from `a` to `b` that has the fewest turns, then the fewest
/// steps.
pub fn route(board: &Grid<Spot>, border: bool, [a, b]: Pair) -> Option<Vec<Cell>> {
    let size = board.size();
    let ring = i32::from(border);
    let is_open =
        |cell| cell == a || cell == b || board.get(cell).is_none_or(|s| *s == Spot::Empty);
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

/// A tile that gravity or a shuffle moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Where it stood.
    pub from: Cell,
    /// Where it came to rest.
    pub to: Cell,
}

/// The runs of cells along which tiles slide, each from its floor outwards. Walls end a run.
#[derive(Clone, Debug)]
pub struct Lanes(pub Vec<Vec<Cell>>);

impl Lanes {
    pub fn new(board: &Grid<Spot>, gravity: Gravity) -> Self {
        use Gravity::*;
        let Size { rows, cols } = board.size();
        let is_vertical = matches!(gravity, Down | Up | ApartVertical | TogetherVertical);
        let (lines, length) = if is_vertical { (cols, rows) } else { (rows, cols) };
        let half = length / 2;
        let parts: Vec<Vec<i32>> = match gravity {
            Off => vec![],
            Up | Left => vec![(0..length).collect()],
            Down | Right => vec![(0..length).rev().collect()],
            ApartHorizontal | ApartVertical => {
                vec![(0..half).collect(), (half..length).rev().collect()]
            }
            TogetherHorizontal | TogetherVertical => {
                vec![(0..half).rev().collect(), (half..length).collect()]
            }
        };
        let mut lanes = Vec::new();
        for line in 0..lines {
            let cell = |&at| if is_vertical { Cell::new(at, line) } else { Cell::new(line, at) };
            for part in &parts {
                let cells: Vec<Cell> = part.iter().map(cell).collect();
                lanes.extend(cells.split(|&cell| board[cell] == Spot::Wall).map(<[_]>::to_vec));
            }
        }
        Self(lanes)
    }

    /// Lets every tile slide as far as it can. Each slide ends on a cell that is free by then.
    pub fn settle(&self, board: &mut Grid<Spot>) -> Vec<Slide> {
        let mut slides = Vec::new();
        for lane in &self.0 {
            let mut rested = 0;
            for &from in lane {
                if board[from] != Spot::Empty {
                    let to = lane[rested];
                    rested += 1;
                    if to != from {
                        board[to] = std::mem::replace(&mut board[from], Spot::Empty);
                        slides.push(Slide { from, to });
                    }
                }
            }
        }
        slides
    }
}
