//! Sets of cells and of digits, as bits. Both count from 0 here, cells row by row.

use std::ops::{BitAnd, BitOr, Sub};

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::Layout;

pub fn index_of(cell: Cell, side: usize) -> usize {
    cell.row as usize * side + cell.col as usize
}

pub fn cell_at(index: usize, side: usize) -> Cell {
    Cell::new((index / side) as i32, (index % side) as i32)
}

pub fn all_digits(side: usize) -> u16 {
    u16::MAX >> (16 - side)
}

/// For a set that is not empty. Quicker than counting where the processor cannot count bits.
pub fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The least digit of a set, counted from 1.
pub fn least(digits: u16) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// The greatest digit of a set, counted from 1.
pub fn greatest(digits: u16) -> i32 {
    16 - digits.leading_zeros() as i32
}

/// A set of cells, which is also an iterator over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([u64::MAX; 4]);

    pub fn of(cells: &[Cell], side: usize) -> Self {
        cells.iter().map(|&cell| index_of(cell, side)).collect()
    }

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

/// For each cell, the others that must differ from it.
pub fn peers(layout: &Layout) -> Vec<Cells> {
    let side = layout.side() as usize;
    let mut peers = vec![Cells::NONE; side * side];
    for group in layout.peer_groups() {
        let cells = Cells::of(group, side);
        for cell in cells {
            peers[cell] = (peers[cell] | cells) - Cells::one(cell);
        }
    }
    peers
}

/// Visits each subset of `count` non-empty `masks` whose union has at most `most` bits, until
/// `visit` returns something. It gets the chosen indices as bits, and the union.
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
