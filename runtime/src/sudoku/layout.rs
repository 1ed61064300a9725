//! A valid sudoku's rules without its givens: the houses, which hold every digit once, and the
//! constraints.

use std::sync::{Arc, OnceLock};

use super::constraint::{Constraint, Rule};
use super::symbols::{MAX_SIDE, Region, boxes};
use crate::data::Grid;
use crate::{Cell, Size};

/// A row, column, region, diagonal or cage, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// From the top.
    Row(usize),
    /// From the left.
    Column(usize),
    /// A box or a jigsaw's region, in the order of their first cells.
    Region(usize),
    /// 0 begins at the top left, and 1 at the top right.
    Diagonal(usize),
    /// By its place in [`Game::clues`](super::Game::clues).
    Cage(usize),
}

/// Cells that hold each digit once.
#[derive(Clone, Debug)]
pub struct House {
    pub unit: Unit,
    pub cells: Vec<Cell>,
}

/// One digit several times in a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: u8,
    pub unit: Unit,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub regions: Grid<Region>,
    /// The rows in order, then the columns, the regions, the diagonals, and the cages that are as
    /// large as a row.
    pub houses: Vec<House>,
    /// The clues in their order, then the knight's moves.
    pub constraints: Vec<Constraint>,
    pub is_jigsaw: bool,
    /// Whether it has the standard boxes and no other rule.
    pub is_classic: bool,
    /// For each cell, the indices of the [`Self::peer_groups`] that it is in. Built on first use.
    groups_of: OnceLock<Grid<Vec<usize>>>,
}

impl Layout {
    /// The standard boxes and no other rule, if the size has boxes. All such levels share one
    /// layout, since building it takes longer than solving most of them.
    pub(super) fn classic(size: Size) -> Option<Arc<Self>> {
        const SIDES: usize = MAX_SIDE as usize + 1;
        static BY_SIDE: [OnceLock<Option<Arc<Layout>>>; SIDES] = [const { OnceLock::new() }; SIDES];
        let shared = BY_SIDE.get(size.rows as usize).filter(|_| size.rows == size.cols)?;
        shared
            .get_or_init(|| Some(Self::new(boxes(size)?, false, false, Vec::new()).into()))
            .clone()
    }

    pub(super) fn new(
        regions: Grid<Region>,
        is_jigsaw: bool,
        diagonals: bool,
        constraints: Vec<Constraint>,
    ) -> Self {
        let side = regions.size().rows;
        let line =
            |unit, cell: &dyn Fn(i32) -> Cell| House { unit, cells: (0..side).map(cell).collect() };
        let mut houses = Vec::new();
        for row in 0..side {
            houses.push(line(Unit::Row(row as usize), &|col| Cell::new(row, col)));
        }
        for col in 0..side {
            houses.push(line(Unit::Column(col as usize), &|row| Cell::new(row, col)));
        }
        let mut labels = Vec::new();
        for (cell, label) in regions.iter() {
            let index = labels.iter().position(|known| *known == label).unwrap_or(labels.len());
            if index == labels.len() {
                labels.push(label);
                let cells = Vec::with_capacity(side as usize);
                houses.push(House { unit: Unit::Region(index), cells });
            }
            houses[2 * side as usize + index].cells.push(cell);
        }
        if diagonals {
            houses.push(line(Unit::Diagonal(0), &|at| Cell::new(at, at)));
            houses.push(line(Unit::Diagonal(1), &|at| Cell::new(at, side - 1 - at)));
        }
        for (index, cage) in constraints.iter().enumerate() {
            if matches!(cage.rule, Rule::Cage(_)) && cage.cells.len() == side as usize {
                houses.push(House { unit: Unit::Cage(index), cells: cage.cells.clone() });
            }
        }
        let is_classic = !is_jigsaw && !diagonals && constraints.is_empty();
        Self { regions, houses, constraints, is_jigsaw, is_classic, groups_of: OnceLock::new() }
    }

    pub fn side(&self) -> i32 {
        self.regions.size().rows
    }

    /// The cells of `unit`, or none if the board lacks it.
    pub fn cells_of(&self, unit: Unit) -> &[Cell] {
        let cells = match unit {
            Unit::Cage(index) => self.constraints.get(index).map(|cage| &cage.cells),
            _ => self.houses.iter().find(|house| house.unit == unit).map(|house| &house.cells),
        };
        cells.map_or(&[], Vec::as_slice)
    }

    /// Each set of cells whose digits differ.
    pub fn peer_groups(&self) -> impl Iterator<Item = &[Cell]> {
        let of_houses = self.houses.iter().map(|house| &house.cells[..]);
        of_houses.chain(self.constraints.iter().map(|constraint| &constraint.cells[..]))
    }

    /// The cells that must differ from `cell`, some of them twice.
    pub(super) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let groups_of = self.groups_of.get_or_init(|| {
            let mut groups_of = self.regions.map(|_| Vec::new());
            for (index, group) in self.peer_groups().enumerate() {
                for &cell in group {
                    groups_of[cell].push(index);
                }
            }
            groups_of
        });
        let group = |&index: &usize| match index.checked_sub(self.houses.len()) {
            None => &self.houses[index].cells,
            Some(index) => &self.constraints[index].cells,
        };
        groups_of[cell].iter().flat_map(group).copied().filter(move |&peer| peer != cell)
    }

    /// The digits that repeat in a house. Cages are left out, since a repeat there is reported as
    /// a violation of the constraint.
    pub fn clashes(&self, digit_at: impl Fn(Cell) -> Option<u8>) -> Vec<Clash> {
        // A blank is bit 0, which spares each house a branch that cannot be predicted.
        let bits = Grid::from_fn(self.regions.size(), |cell| 1_u32 << digit_at(cell).unwrap_or(0));
        let mut found = Vec::new();
        for house in self.houses.iter().filter(|house| !matches!(house.unit, Unit::Cage(_))) {
            let mut seen = 0_u32;
            let mut repeated = 0_u32;
            for &cell in &house.cells {
                repeated |= seen & bits[cell];
                seen |= bits[cell];
            }
            if repeated <= 1 {
                continue;
            }
            for digit in (1..=16).filter(|digit| repeated >> digit & 1 == 1) {
                let cells =
                    house.cells.iter().copied().filter(|&cell| digit_at(cell) == Some(digit));
                found.push(Clash { digit, unit: house.unit, cells: cells.collect() });
            }
        }
        found
    }
}
