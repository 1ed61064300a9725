//! The searches' board. It keeps, for every *stretch* of five points in a row, how many stones each
//! side has in it. A side makes a four in a stretch where it has three and the other side none.

use super::level::{Point, Rules, Side};
use super::renju::foul;
use super::rules::DIRECTIONS;
use crate::Cell;
use crate::data::{Grid, Rng};

/// Points are numbered as on a board of this width, with [`MARGIN`] spare lines above and left.
const WIDTH: i32 = 32;
const MARGIN: i32 = 4;
/// The count of a stretch that runs off the board.
const OFF_BOARD: u8 = 64;

/// What a stone adds to the count of each of its stretches. A count has the black stones in its
/// lowest three bits, and the white ones in the next three.
fn weight(side: Side) -> u8 {
    if side == Side::Black { 1 } else { 8 }
}

/// Five points in a row, stored as the first point's number times four, plus the direction.
#[derive(Clone, Copy, Debug)]
pub struct Stretch(u16);

impl Stretch {
    fn starting_at(cell: Cell, direction: usize) -> Self {
        Self((4 * ((cell.row + MARGIN) * WIDTH + cell.col + MARGIN)) as u16 + direction as u16)
    }

    /// The twenty stretches that have `cell`, five in each direction.
    pub fn through(cell: Cell) -> [Self; 20] {
        let first = Self::starting_at(cell, 0).0;
        std::array::from_fn(|index| {
            let direction = index / 5;
            let back = index as i32 % 5;
            let (rows, cols) = DIRECTIONS[direction];
            Self(first + direction as u16 - (4 * back * (rows * WIDTH + cols)) as u16)
        })
    }

    /// The point `step` places from its first. Its own points are 0 to 4.
    fn point(self, step: i32) -> Cell {
        let (rows, cols) = DIRECTIONS[usize::from(self.0 % 4)];
        let number = i32::from(self.0 / 4);
        Cell::new(number / WIDTH - MARGIN + rows * step, number % WIDTH - MARGIN + cols * step)
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    points: Grid<Point>,
    rules: Rules,
    counts: Vec<u8>,
    /// The Zobrist hash of the stones.
    hash: u128,
}

impl Board {
    pub fn new(points: &Grid<Point>, rules: Rules) -> Self {
        let size = points.size();
        let mut counts = vec![OFF_BOARD; (4 * WIDTH * (size.rows + MARGIN)) as usize];
        for cell in size.cells() {
            for (direction, (rows, cols)) in DIRECTIONS.into_iter().enumerate() {
                if size.contains(cell.offset(4 * rows, 4 * cols)) {
                    counts[usize::from(Stretch::starting_at(cell, direction).0)] = 0;
                }
            }
        }
        let mut board = Self { points: Grid::filled(size, Point::Empty), rules, counts, hash: 0 };
        for (cell, point) in points.iter() {
            if let Some(side) = point.side() {
                board.toggle(cell, side);
            }
        }
        board
    }

    pub fn points(&self) -> &Grid<Point> {
        &self.points
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn hash(&self) -> u128 {
        self.hash
    }

    /// The Zobrist key of one stone.
    pub(super) fn key(cell: Cell, side: Side) -> u128 {
        let mut rng = Rng::new(Stretch::starting_at(cell, side as usize).0.into());
        u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64())
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.points[cell] == Point::Empty
    }

    /// Places a stone on a free point, or takes it off again.
    pub fn toggle(&mut self, cell: Cell, side: Side) {
        let (point, change) = if self.is_free(cell) {
            (Point::Stone(side), weight(side))
        } else {
            (Point::Empty, weight(side).wrapping_neg())
        };
        for stretch in Stretch::through(cell) {
            let count = &mut self.counts[usize::from(stretch.0)];
            *count = count.wrapping_add(change);
        }
        self.points[cell] = point;
        self.hash ^= Self::key(cell, side);
    }

    /// Whether `side` has so many `stones` in the stretch, and would win by filling it.
    #[inline(always)]
    pub fn has(&self, stretch: Stretch, side: Side, stones: u8) -> bool {
        self.counts[usize::from(stretch.0)] == stones * weight(side)
            && !(self.rules.wants_exactly_five(side) && self.is_flanked(stretch, side))
    }

    /// Whether `side` has a stone just beyond an end, which would make an overline of a five.
    #[inline(never)]
    fn is_flanked(&self, stretch: Stretch, side: Side) -> bool {
        [-1, 5]
            .iter()
            .any(|&step| self.points.get(stretch.point(step)) == Some(&Point::Stone(side)))
    }

    /// The stones of `side` in the stretch, if it would win by filling it.
    pub(super) fn stones_in(&self, stretch: Stretch, side: Side) -> Option<u8> {
        let stones = self.counts[usize::from(stretch.0)] / weight(side) % 8;
        self.has(stretch, side, stones).then_some(stones)
    }

    /// Every stretch that [`Self::has`] so many `stones` of `side`. `stones` must not be 0.
    pub fn stretches(&self, side: Side, stones: u8) -> Vec<Stretch> {
        let wanted = stones * weight(side);
        let mut found = Vec::new();
        for (chunk, start) in self.counts.chunks(32).zip((0..).step_by(32)) {
            // Most chunks have none, and this test is vectorised.
            if chunk.iter().fold(false, |has_one, &count| has_one | (count == wanted)) {
                let all = (start..start + 32).map(Stretch);
                found.extend(all.filter(|&stretch| self.has(stretch, side, stones)));
            }
        }
        found
    }

    pub(super) fn free_points(&self, stretch: Stretch) -> impl Iterator<Item = Cell> {
        (0..5).map(move |step| stretch.point(step)).filter(|&cell| self.is_free(cell))
    }

    /// The free points, each once, of those `stretches` that have so many stones of `side`.
    pub fn points_in(&self, stretches: &[Stretch], side: Side, stones: u8) -> Vec<Cell> {
        let mut points = Vec::new();
        for &stretch in stretches.iter().filter(|&&stretch| self.has(stretch, side, stones)) {
            for cell in self.free_points(stretch) {
                if !points.contains(&cell) {
                    points.push(cell);
                }
            }
        }
        points
    }

    /// The points on which `side` would make five.
    pub fn five_points(&self, side: Side) -> Vec<Cell> {
        self.points_in(&self.stretches(side, 4), side, 4)
    }

    /// The same, of the fives that would have `cell` in them.
    pub fn five_points_with(&self, cell: Cell, side: Side) -> Vec<Cell> {
        self.points_in(&Stretch::through(cell), side, 4)
    }

    /// The allowed moves with which `side` makes a four.
    pub fn four_points(&self, side: Side) -> Vec<Cell> {
        let mut points = self.points_in(&self.stretches(side, 3), side, 3);
        points.retain(|&cell| self.allows(cell, side));
        points
    }

    /// Whether `side` may play on `cell`.
    pub fn allows(&self, cell: Cell, side: Side) -> bool {
        self.is_free(cell) && !(self.may_be_foul(cell, side) && foul(&self.points, cell).is_some())
    }

    /// Whether `side` could not play on `cell` once the other side has played on `first`.
    pub(super) fn forbids_after(&mut self, first: Cell, cell: Cell, side: Side) -> bool {
        if !self.may_be_foul(cell, side) {
            return false;
        }
        self.points[first] = Point::Stone(side.other());
        let is_foul = foul(&self.points, cell).is_some();
        self.points[first] = Point::Empty;
        is_foul
    }

    /// A quick filter: if it is `false`, the move is no foul, and no further white stone makes it
    /// one.
    fn may_be_foul(&self, cell: Cell, side: Side) -> bool {
        if !self.rules.has_fouls(side) {
            return false;
        }
        let mut lines_of_three = 0;
        let mut fours = 0;
        for line in Stretch::through(cell).as_chunks::<5>().0 {
            let mut with_two = 0;
            let mut with_three = 0;
            let mut with_four = 0;
            for stretch in line {
                let count = self.counts[usize::from(stretch.0)];
                with_two += u8::from((2..5).contains(&count));
                with_three += u8::from((3..5).contains(&count));
                with_four += u8::from(count == 4);
            }
            // An open three lies in two stretches or more, and an overline counts as two fours.
            lines_of_three += u8::from(with_two > 1);
            fours += with_three + with_four;
        }
        lines_of_three > 1 || fours > 1
    }
}
