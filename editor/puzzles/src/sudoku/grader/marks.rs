//! A board with its pencil marks. Cells and digits are counted from 0 here.

use std::rc::Rc;

use gridwright_runtime::data::sudoku::Layout;

use super::geometry::{Geometry, House};
use super::step::{PencilMark, Step};
use crate::sudoku::bit_sets::{Cells, all_digits, bits};
use crate::sudoku::digits::Digits;
use crate::technique::Technique;

#[derive(Clone, Debug)]
pub struct PencilMarks {
    pub side: usize,
    pub geometry: Rc<Geometry>,
    /// For each cell its digit from 1, or 0.
    pub digits: Vec<u8>,
    open: Cells,
    candidates: Vec<u16>,
    places: Vec<Cells>,
}

impl PencilMarks {
    pub fn new(layout: &Layout, givens: &Digits) -> Self {
        Self::on(Rc::new(Geometry::new(layout)), givens)
    }

    pub fn on(geometry: Rc<Geometry>, givens: &Digits) -> Self {
        let side = givens.size().rows as usize;
        let mut marks = Self {
            side,
            geometry,
            open: (0..side * side).collect(),
            digits: vec![0; side * side],
            candidates: vec![all_digits(side); side * side],
            places: vec![(0..side * side).collect(); side],
        };
        let given = givens.values().iter().enumerate().filter(|(_, digit)| **digit != 0);
        for (cell, &digit) in given {
            marks.place((cell, usize::from(digit - 1)));
        }
        marks
    }

    pub fn place(&mut self, (cell, digit): PencilMark) {
        self.digits[cell] = digit as u8 + 1;
        self.open = self.open - Cells::one(cell);
        for other in bits(self.at(cell)) {
            self.remove((cell, other));
        }
        for peer in self.places(digit) & self.peers(cell) {
            self.remove((peer, digit));
        }
    }

    pub fn remove(&mut self, (cell, digit): PencilMark) {
        self.candidates[cell] &= !(1 << digit);
        self.places[digit] = self.places[digit] - Cells::one(cell);
    }

    pub fn apply(&mut self, step: &Step) {
        for &mark in step.removed.iter() {
            self.remove(mark);
        }
        if let Some(mark) = step.placed {
            self.place(mark);
        }
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// A cell's candidates as bits. A solved cell has none.
    pub fn at(&self, cell: usize) -> u16 {
        self.candidates[cell]
    }

    pub fn places(&self, digit: usize) -> Cells {
        self.places[digit]
    }

    pub fn peers(&self, cell: usize) -> Cells {
        self.geometry.peers[cell]
    }

    pub fn houses(&self) -> &[House] {
        &self.geometry.houses
    }

    pub fn open(&self) -> Cells {
        self.open
    }

    pub fn with_count(&self, count: u32) -> Cells {
        self.open().filter(|&cell| self.at(cell).count_ones() == count).collect()
    }

    /// The places of `digit` that see all of `cells`.
    pub fn seeing(&self, cells: Cells, digit: usize) -> Cells {
        cells.fold(self.places(digit), |seeing, cell| seeing & self.peers(cell))
    }

    /// The marks of these digits in these cells.
    pub fn among(&self, cells: Cells, digits: u16) -> Vec<PencilMark> {
        cells
            .flat_map(|cell| bits(self.at(cell) & digits).map(move |digit| (cell, digit)))
            .collect()
    }

    /// Where in `house` each digit may go, as bits.
    pub fn positions(&self, house: &House) -> [u16; 16] {
        let mut positions = [0; 16];
        for (at, &cell) in house.list.iter().enumerate() {
            for digit in bits(self.at(cell)) {
                positions[digit] |= 1 << at;
            }
        }
        positions
    }

    /// A cell's candidates, or its digit once it is solved.
    pub fn options(&self, cell: usize) -> u16 {
        self.digits[cell].checked_sub(1).map_or(self.at(cell), |digit| 1 << digit)
    }

    /// The open ones of some cells, and the sum of the others.
    pub fn split(&self, cells: Cells) -> (Cells, i32) {
        let solved = cells - self.open;
        (cells & self.open, solved.map(|cell| i32::from(self.digits[cell])).sum())
    }

    /// A step that removes marks because of `digits` in `cells`, unless there is none to remove.
    pub fn step(
        &self,
        score: u8,
        technique: Technique,
        (cells, digits): (Cells, u16),
        removed: Vec<PencilMark>,
    ) -> Option<Step> {
        let step = Step::removing(score, technique, removed)?;
        Some(Step { cells: cells.collect(), digits: bits(digits).collect(), ..step })
    }
}
