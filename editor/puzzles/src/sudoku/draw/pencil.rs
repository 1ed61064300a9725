//! Where pencil marks stand in their cells.

use gridwright_runtime::data::sudoku::{Given, Sudoku};
use gridwright_runtime::sudoku::Candidate;

use crate::scene::{Colour, Label, Point};

#[derive(Clone, Copy)]
pub struct Pencil {
    /// How many there are across a cell, and down.
    across: f32,
    down: f32,
    /// The part of a cell that they fill.
    corner: Point,
    room: Point,
}

impl Pencil {
    /// On a board with sums, they keep clear of those and of the cages' outlines.
    pub fn of(sudoku: &Sudoku) -> Self {
        let side = sudoku.rows.size().rows as f32;
        let across = side.sqrt().ceil();
        let (corner, room) = match sudoku.cages.iter().any(|cage| cage.sum.is_some()) {
            true => ((0.14, 0.29), (0.72, 0.6)),
            false => ((0.06, 0.06), (0.88, 0.88)),
        };
        Self { across, down: (side / across).ceil(), corner, room }
    }

    pub fn size(self) -> f32 {
        (0.68 / self.across).min(0.26).min(0.95 * self.room.1 / self.down)
    }

    pub fn place(self, Candidate { cell, digit }: Candidate) -> Point {
        let index = f32::from(digit) - 1.0;
        let (x, y) = (index % self.across, (index / self.across).floor());
        (
            cell.col as f32 + self.corner.0 + self.room.0 * (x + 0.5) / self.across,
            cell.row as f32 + self.corner.1 + self.room.1 * (y + 0.5) / self.down,
        )
    }

    pub fn mark(self, candidate: Candidate, colour: Colour) -> Label {
        let label = Label::on(candidate.cell, Given::Digit(candidate.digit), self.size(), colour);
        Label { centre: self.place(candidate), ..label }
    }
}
