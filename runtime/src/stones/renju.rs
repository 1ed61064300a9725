//! Black's forbidden points in renju. Sessions and searches both use this code.

use super::level::{Point, Side};
use super::rules::DIRECTIONS;
use crate::Cell;
use crate::data::Grid;

/// Why Black may not play on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// The foul that a black stone on the empty `cell` would be. A move that makes five is none.
pub fn foul(board: &Grid<Point>, cell: Cell) -> Option<Foul> {
    match judge(board, &mut Vec::new(), cell) {
        Judgement::Foul(foul) => Some(foul),
        Judgement::Five | Judgement::Allowed => None,
    }
}

#[derive(PartialEq)]
enum Judgement {
    Five,
    Foul(Foul),
    Allowed,
}

/// Judges a black stone on `cell`. A three counts only if the move that extends it is allowed, so
/// this recurses, with the black stones placed on the way in `assumed`. The rule sets no limit to
/// the depth, and a large board that is patterned with threes can take thousands of calls.
fn judge(board: &Grid<Point>, assumed: &mut Vec<Cell>, cell: Cell) -> Judgement {
    let lines = DIRECTIONS.map(|direction| Line::through(board, assumed, cell, direction));
    if lines.iter().any(|line| line.run() == 5) {
        return Judgement::Five;
    }
    if lines.iter().any(|line| line.run() > 5) {
        return Judgement::Foul(Foul::Overline);
    }
    if lines.iter().map(Line::fours).sum::<u32>() > 1 {
        return Judgement::Foul(Foul::DoubleFour);
    }
    let extensions = lines.map(|line| line.open_four_points());
    let mut untried = extensions.iter().filter(|&&points| points != 0).count();
    let mut threes = 0;
    assumed.push(cell);
    for (points, (rows, cols)) in extensions.into_iter().zip(DIRECTIONS) {
        if points == 0 || threes == 2 || threes + untried < 2 {
            continue;
        }
        untried -= 1;
        let mut steps = (-4..=4).filter(|&step| points & bit(step) != 0);
        if steps.any(|step| {
            judge(board, assumed, cell.offset(rows * step, cols * step)) == Judgement::Allowed
        }) {
            threes += 1;
        }
    }
    assumed.pop();
    if threes == 2 { Judgement::Foul(Foul::DoubleThree) } else { Judgement::Allowed }
}

/// The bit of the point that is `step` points along a [`Line`] from its middle.
fn bit(step: i32) -> u16 {
    1 << (5 + step)
}

/// Eleven points in a row as bits, with a black stone in the middle.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

impl Line {
    fn through(
        board: &Grid<Point>,
        assumed: &[Cell],
        middle: Cell,
        (rows, cols): (i32, i32),
    ) -> Self {
        let mut line = Self { black: bit(0), empty: 0 };
        for way in [-1, 1] {
            for step in (1..=5).map(|distance| way * distance) {
                let cell = Cell::new(middle.row + rows * step, middle.col + cols * step);
                match board.get(cell) {
                    Some(Point::Empty) if !assumed.contains(&cell) => line.empty |= bit(step),
                    Some(Point::Empty | Point::Stone(Side::Black)) => line.black |= bit(step),
                    // No row runs past a white stone or the edge.
                    _ => break,
                }
            }
        }
        line
    }

    /// The length of the unbroken run through the middle.
    fn run(&self) -> u32 {
        (self.black >> 5).trailing_ones() + (self.black << 11).leading_ones()
    }

    /// The points that would make exactly five with the middle.
    fn five_points(&self) -> u16 {
        let mut points = 0;
        for start in -4..=0 {
            let missing = (0b11111 * bit(start)) & !self.black;
            let is_exact = self.black & (bit(start - 1) | bit(start + 5)) == 0;
            if is_exact && missing.is_power_of_two() {
                points |= missing & self.empty;
            }
        }
        points
    }

    /// Four in a row, with a five at either end.
    fn is_open_four(&self) -> bool {
        let points = self.five_points();
        points != 0 && points >> points.trailing_zeros() == 0b10_0001
    }

    fn fours(&self) -> u32 {
        self.five_points().count_ones() - u32::from(self.is_open_four())
    }

    /// The points that would make an open four of a line that has no four yet.
    fn open_four_points(&self) -> u16 {
        if self.black.count_ones() < 3 || self.five_points() != 0 {
            return 0;
        }
        let with = |point: u16| Self { black: self.black | point, empty: self.empty & !point };
        (-3..=3).map(bit).filter(|&at| self.empty & at != 0 && with(at).is_open_four()).sum()
    }
}
