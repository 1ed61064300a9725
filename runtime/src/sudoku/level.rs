//! A sudoku as it was painted, and what can be wrong with it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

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
            [byte] => Some(Self::Digit(DIGITS.iter().position(|digit| digit == byte)? as u8 + 1)),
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

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sudoku {
    pub rows: Grid<Given>,
    pub regions: Option<Grid<Region>>,
    #[serde(default)]
    pub diagonals: bool,
}

/// Cells that must hold each digit once.
#[derive(Clone, Debug)]
pub struct Unit {
    pub kind: UnitKind,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Region,
    Diagonal,
}

/// One digit several times in a unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: u8,
    pub kind: UnitKind,
    pub cells: Vec<Cell>,
}

pub fn clashes(units: &[Unit], digit_at: impl Fn(Cell) -> Option<u8>) -> Vec<Clash> {
    let mut found = Vec::new();
    for unit in units {
        let mut seen = 0_u32;
        let mut repeated = 0_u32;
        for digit in unit.cells.iter().filter_map(|&cell| digit_at(cell)) {
            repeated |= seen & 1 << digit;
            seen |= 1 << digit;
        }
        for digit in (1..=16).filter(|digit| repeated >> digit & 1 == 1) {
            let cells = unit.cells.iter().copied().filter(|&cell| digit_at(cell) == Some(digit));
            found.push(Clash { digit, kind: unit.kind, cells: cells.collect() });
        }
    }
    found
}

/// A reason, seen without any search, why a level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    BadSize,
    RegionsMismatch,
    NoRegion(Vec<Cell>),
    RegionSize(Region, Vec<Cell>),
    Unfinished(Vec<Cell>),
    DigitTooLarge(Vec<Cell>),
    Clash(Clash),
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadSize => "bad-size",
            Self::RegionsMismatch => "regions-mismatch",
            Self::NoRegion(_) => "no-region",
            Self::RegionSize(..) => "region-size",
            Self::Unfinished(_) => "unfinished",
            Self::DigitTooLarge(_) => "digit-too-large",
            Self::Clash(_) => "clashing-givens",
        }
    }
}

/// A board's regions and units, once they are known to be valid.
#[derive(Clone, Debug)]
pub struct Layout {
    pub regions: Grid<Region>,
    /// The rows in order, then the columns, then all others.
    pub units: Vec<Unit>,
    pub is_jigsaw: bool,
    /// Whether it has the standard boxes and no diagonals.
    pub is_classic: bool,
}

impl Sudoku {
    pub fn new(rows: Grid<Given>) -> Self {
        Self { rows, regions: None, diagonals: false }
    }

    fn layout(&self) -> Result<Layout, Vec<Fault>> {
        let size = self.rows.size();
        let side = size.rows;
        let regions = match &self.regions {
            _ if side != size.cols || side < MIN_SIDE => return Err(vec![Fault::BadSize]),
            Some(regions) if regions.size() != size => return Err(vec![Fault::RegionsMismatch]),
            Some(regions) => regions.clone(),
            None => boxes(size).ok_or_else(|| vec![Fault::BadSize])?,
        };
        let unit =
            |kind, cell: &dyn Fn(i32) -> Cell| Unit { kind, cells: (0..side).map(cell).collect() };
        let mut units = Vec::new();
        units.extend((0..side).map(|row| unit(UnitKind::Row, &|col| Cell::new(row, col))));
        units.extend((0..side).map(|col| unit(UnitKind::Column, &|row| Cell::new(row, col))));
        let mut groups = BTreeMap::<Region, Vec<Cell>>::new();
        for (cell, region) in regions.iter() {
            groups.entry(*region).or_default().push(cell);
        }
        let mut faults = Vec::new();
        for (region, cells) in groups {
            if region == Region::EMPTY {
                faults.push(Fault::NoRegion(cells));
            } else if cells.len() != side as usize {
                faults.push(Fault::RegionSize(region, cells));
            } else {
                units.push(Unit { kind: UnitKind::Region, cells });
            }
        }
        if self.diagonals {
            units.push(unit(UnitKind::Diagonal, &|at| Cell::new(at, at)));
            units.push(unit(UnitKind::Diagonal, &|at| Cell::new(at, side - 1 - at)));
        }
        let is_jigsaw = self.regions.is_some();
        let is_classic = !is_jigsaw && !self.diagonals;
        if faults.is_empty() {
            Ok(Layout { regions, units, is_jigsaw, is_classic })
        } else {
            Err(faults)
        }
    }

    /// The layout of a level that can be played, or all its faults.
    pub fn validate(&self) -> Result<Layout, Vec<Fault>> {
        let side = self.rows.size().rows;
        let layout = self.layout();
        let mut faults = layout.as_ref().err().cloned().unwrap_or_default();
        let slots = self.rows.cells_where(|given| *given == Given::Slot);
        if !slots.is_empty() {
            faults.push(Fault::Unfinished(slots));
        }
        if let Ok(layout) = &layout {
            let large = self.rows.cells_where(|given| given.digit() > Some(side as u8));
            if !large.is_empty() {
                faults.push(Fault::DigitTooLarge(large));
            }
            let clashes = clashes(&layout.units, |cell| self.rows[cell].digit());
            faults.extend(clashes.into_iter().map(Fault::Clash));
        }
        if faults.is_empty() { layout } else { Err(faults) }
    }
}
