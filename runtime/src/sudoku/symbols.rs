//! What the grids of a sudoku hold: givens and regions.

use std::fmt;

use crate::data::{Grid, Symbol};
use crate::{Cell, Size};

const DIGITS: &[u8; 16] = b"123456789ABCDEFG";
pub const MIN_SIDE: i32 = 4;
pub const MAX_SIDE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Given {
    Blank,
    Slot,
    /// From 1 to 16.
    Digit(u8),
}

impl Given {
    pub fn digit(&self) -> Option<u8> {
        match self {
            Self::Digit(digit) => Some(*digit),
            _ => None,
        }
    }
}

impl Symbol for Given {
    const EMPTY: Self = Self::Blank;
    const LEGEND: &'static str = "`.` (blank), 1-9 and A-G (a given), or `*` (a given goes here)";
    const MAX_SIDE: i32 = MAX_SIDE;

    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"." => Some(Self::Blank),
            b"*" => Some(Self::Slot),
            [digit @ b'1'..=b'9'] => Some(Self::Digit(digit - b'0')),
            [letter @ b'A'..=b'G'] => Some(Self::Digit(letter - b'A' + 10)),
            _ => None,
        }
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("."),
            Self::Slot => f.write_str("*"),
            Self::Digit(digit) => char::from(DIGITS[usize::from(*digit) - 1]).fmt(f),
        }
    }
}

/// The letter of a cell's jigsaw region, or `.` while it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(pub u8);

impl Symbol for Region {
    const EMPTY: Self = Self(b'.');
    const LEGEND: &'static str = "one letter, a-z or A-Z, for each region";
    const MAX_SIDE: i32 = MAX_SIDE;

    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [byte @ (b'.' | b'a'..=b'z' | b'A'..=b'Z')] => Some(Self(*byte)),
            _ => None,
        }
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.0).fmt(f)
    }
}

/// The standard boxes of a board, if its size has any.
pub fn boxes(size: Size) -> Option<Grid<Region>> {
    let height = match size.rows {
        _ if size.rows != size.cols => return None,
        4 | 6 | 8 => 2,
        9 | 12 => 3,
        16 => 4,
        _ => return None,
    };
    let width = size.cols / height;
    let number = |cell: Cell| cell.row / height * height + cell.col / width;
    Some(Grid::from_fn(size, |cell| Region(b'a' + number(cell) as u8)))
}
