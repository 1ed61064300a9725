//! A board with its pencil marks. Cells and digits are counted from 0 here.

use std::ops::{BitAnd, BitOr, Sub};
use std::rc::Rc;

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Given, Layout, UnitKind};

use super::technique::Technique;
use crate::sudoku::digits::Digits;
use crate::sudoku::digits::unit_name;
use crate::text::{Text, list};

/// A cell and a digit.
pub type PencilMark = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// In tenths.
    pub score: u8,
    pub technique: Technique,
    /// The technique's name, with the sentence as its detail.
    pub text: Text,
    pub placed: Option<PencilMark>,
    pub removed: Vec<PencilMark>,
    /// The marks that the reasoning rests on.
    pub pattern: Vec<PencilMark>,
    /// The cells to look at.
    pub area: Cells,
    /// For a chain, each mark with the one that follows from it.
    pub links: Vec<[PencilMark; 2]>,
}

impl Step {
    pub fn placing(score: u8, technique: Technique, text: Text, mark: PencilMark) -> Self {
        Self { placed: Some(mark), ..Self::removing(score, technique, text, Vec::new()) }
    }

    pub fn removing(score: u8, technique: Technique, text: Text, removed: Vec<PencilMark>) -> Self {
        Self {
            score,
            technique,
            text,
            placed: None,
            removed,
            pattern: Vec::new(),
            area: Cells::NONE,
            links: Vec::new(),
        }
    }

    pub fn because(self, pattern: Vec<PencilMark>, area: Cells) -> Self {
        Self { pattern, area, ..self }
    }
}

/// A set of cells, which is also an iterator over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);

    pub fn one(cell: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn only(mut self) -> Option<usize> {
        self.next().filter(|_| self.is_empty())
    }
}

impl Iterator for Cells {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * at + bit)
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::one(cell))
    }
}

macro_rules! set_operation {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $name for Cells {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $word;
                Self(std::array::from_fn(|at| word(self.0[at], other.0[at])))
            }
        }
    };
}

set_operation!(BitAnd, bitand, |a, b| a & b);
set_operation!(BitOr, bitor, |a, b| a | b);
set_operation!(Sub, sub, |a, b| a & !b);

/// The positions of the set bits.
pub fn bits(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

pub fn name(digit: usize) -> String {
    Given::Digit(digit as u8 + 1).to_string()
}

pub fn names(digits: u16) -> String {
    list(&bits(digits).map(name).collect::<Vec<_>>())
}

/// Tries each choice of `count` of the `masks` that has at most `most` bits in all. `visit` gets
/// the chosen positions, as bits, and those bits.
pub fn choose<T>(
    masks: &[u16],
    count: u32,
    most: u32,
    visit: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    fn from<T>(
        masks: &[u16],
        (chosen, union): (u16, u16),
        left: u32,
        most: u32,
        visit: &mut impl FnMut(u16, u16) -> Option<T>,
    ) -> Option<T> {
        if left == 0 {
            return visit(chosen, union);
        }
        let next = 16 - chosen.leading_zeros() as usize;
        let mut fitting = (next..masks.len())
            .filter(|&at| masks[at] != 0 && (union | masks[at]).count_ones() <= most);
        fitting.find_map(|at| {
            from(masks, (chosen | 1 << at, union | masks[at]), left - 1, most, visit)
        })
    }
    from(masks, (0, 0), count, most, visit)
}

#[derive(Debug)]
pub struct Unit {
    pub kind: UnitKind,
    pub name: Text,
    pub cells: Cells,
    pub list: Vec<usize>,
    /// The units with which it shares several cells.
    pub crossing: Vec<usize>,
}

#[derive(Debug)]
pub struct Geometry {
    pub units: Vec<Unit>,
    pub units_of: Vec<Vec<usize>>,
    pub peers: Vec<Cells>,
}

#[derive(Clone, Debug)]
pub struct PencilMarks {
    pub side: usize,
    pub geometry: Rc<Geometry>,
    /// For each cell its digit from 1, or 0.
    pub digits: Vec<u8>,
    candidates: Vec<u16>,
    places: Vec<Cells>,
}

impl PencilMarks {
    pub fn new(layout: &Layout, givens: &Digits) -> Self {
        let side = givens.size().rows as usize;
        let unit = |unit: &gridwright_runtime::data::sudoku::Unit| {
            let list: Vec<usize> = unit
                .cells
                .iter()
                .map(|cell| cell.row as usize * side + cell.col as usize)
                .collect();
            let name = unit_name(unit.kind, layout.is_jigsaw);
            Unit {
                kind: unit.kind,
                name,
                cells: list.iter().copied().collect(),
                list,
                crossing: Vec::new(),
            }
        };
        let mut units: Vec<Unit> = layout.units.iter().map(unit).collect();
        let mut units_of = vec![Vec::new(); side * side];
        let mut peers = vec![Cells::NONE; side * side];
        for at in 0..units.len() {
            let cells = units[at].cells;
            units[at].crossing = (0..units.len())
                .filter(|&other| other != at && (units[other].cells & cells).len() > 1)
                .collect();
            for cell in cells {
                units_of[cell].push(at);
                peers[cell] = peers[cell] | (cells - Cells::one(cell));
            }
        }
        let mut marks = Self {
            side,
            geometry: Rc::new(Geometry { units, units_of, peers }),
            digits: vec![0; side * side],
            candidates: vec![u16::MAX >> (16 - side); side * side],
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
        !self.digits.contains(&0)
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

    pub fn units(&self) -> &[Unit] {
        &self.geometry.units
    }

    pub fn open(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.candidates.len()).filter(|&cell| self.at(cell) != 0)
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

    /// Where in `unit` each digit may go, as bits.
    pub fn positions(&self, unit: &Unit) -> [u16; 16] {
        let mut positions = [0; 16];
        for (at, &cell) in unit.list.iter().enumerate() {
            for digit in bits(self.at(cell)) {
                positions[digit] |= 1 << at;
            }
        }
        positions
    }

    pub fn cell(&self, cell: usize) -> Cell {
        Cell::new((cell / self.side) as i32, (cell % self.side) as i32)
    }

    pub fn listed(&self, cells: Cells) -> String {
        list(&cells.map(|cell| self.cell(cell)).collect::<Vec<_>>())
    }

    /// Such as "r1c2≠5, r1c3≠5".
    pub fn struck(&self, removed: &[PencilMark]) -> String {
        list(
            &removed
                .iter()
                .map(|&(cell, digit)| format!("{}≠{}", self.cell(cell), name(digit)))
                .collect::<Vec<_>>(),
        )
    }

    /// A step that removes marks because of `digits` in `cells`, unless there is none to remove.
    /// Its message gets the arguments `cells`, `digits` and `removed`.
    pub fn step(
        &self,
        score: u8,
        technique: Technique,
        (cells, digits): (Cells, u16),
        removed: Vec<PencilMark>,
    ) -> Option<Step> {
        (!removed.is_empty()).then(|| {
            let text = crate::text!(
                technique.phrase(),
                cells = self.listed(cells),
                digits = names(digits),
                removed = self.struck(&removed)
            );
            Step::removing(score, technique, text, removed)
                .because(self.among(cells, digits), cells)
        })
    }
}
