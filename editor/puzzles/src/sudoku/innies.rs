//! Innies and outies, or the rule of 45. Houses have a known sum, and so have the cages that cover
//! them. The difference lies in the cells that those cages leave out, and in those that stick out.

use gridwright_runtime::data::sudoku::{House, Layout, Unit};

use super::bit_sets::{Cells, cell_at};
use super::narrowing::Term;

/// Houses that share no cell.
#[derive(Clone, Debug)]
pub struct Area {
    pub units: Vec<Unit>,
    pub cells: Cells,
}

impl Area {
    /// The sum of its digits.
    pub fn total(&self, side: usize) -> i32 {
        (self.units.len() * side * (side + 1) / 2) as i32
    }
}

/// Each house, each run of rows or of columns, and each two or three regions that touch. The
/// smallest come first.
pub fn areas(layout: &Layout) -> Vec<Area> {
    let side = layout.side() as usize;
    let alone =
        |house: &House| Area { units: vec![house.unit], cells: Cells::of(&house.cells, side) };
    let houses = Vec::from_iter(layout.houses.iter().map(alone));
    let joined = |parts: &[&Area]| Area {
        units: parts.iter().map(|part| part.units[0]).collect(),
        cells: parts.iter().fold(Cells::NONE, |all, part| all | part.cells),
    };
    let all = Vec::from_iter(&houses);
    let regions = &all[2 * side..3 * side];
    let beside = Vec::from_iter(regions.iter().map(|region| neighbours(region.cells, side)));
    let touch = |a: usize, b: usize| usize::from(!(beside[a] & regions[b].cells).is_empty());

    let mut areas = houses.clone();
    for length in 2..=side {
        for lines in all[..2 * side].chunks(side) {
            areas.extend(lines.windows(length).map(joined));
        }
    }
    for a in 0..side {
        for b in 0..a {
            if touch(a, b) == 1 {
                areas.push(joined(&[regions[b], regions[a]]));
            }
            for c in (0..b).filter(|&c| touch(a, b) + touch(a, c) + touch(b, c) > 1) {
                areas.push(joined(&[regions[c], regions[b], regions[a]]));
            }
        }
    }
    areas.sort_by_key(|area| area.units.len());
    areas
}

fn neighbours(cells: Cells, side: usize) -> Cells {
    let around = |cell: usize| {
        let col = cell_at(cell, side).col as usize;
        let left = (col > 0).then(|| cell - 1);
        let right = (col + 1 < side).then_some(cell + 1);
        let below = Some(cell + side).filter(|&below| below < side * side);
        [left, right, cell.checked_sub(side), below].into_iter().flatten()
    };
    cells.flat_map(around).collect()
}

/// Cells with a known sum.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub cells: Cells,
    pub total: i32,
}

/// The innies less the outies come to `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Balance {
    pub innies: Cells,
    pub outies: Cells,
    pub total: i32,
}

impl Balance {
    pub fn cells(&self) -> Cells {
        self.innies | self.outies
    }

    /// Its cells in groups whose digits differ, as `linear_sum` takes them.
    pub fn terms(&self, peers: &[Cells]) -> (Vec<usize>, Vec<Term>) {
        let mut order = Vec::new();
        let mut terms = Vec::new();
        for (mut left, is_subtracted) in [(self.innies, false), (self.outies, true)] {
            while !left.is_empty() {
                let start = order.len();
                let mut fitting = left;
                while let Some(cell) = fitting.next() {
                    order.push(cell);
                    left = left - Cells::one(cell);
                    fitting = fitting & peers[cell];
                }
                terms.push(Term { cells: order.len() - start, is_subtracted });
            }
        }
        (order, terms)
    }
}

/// Three balances of one area, which may be equal. The first subtracts only the cages wholly inside
/// it, the second also those mostly inside, and the third every cage that reaches into it. Of cages
/// that overlap, only the first is used.
pub fn balances(area: Sum, cages: &[Sum]) -> [Balance; 3] {
    let mut all = [Balance { innies: area.cells, outies: Cells::NONE, total: area.total }; 3];
    let mut counted = Cells::NONE;
    for cage in cages {
        let inside = cage.cells & area.cells;
        if inside.is_empty() || !(cage.cells & counted).is_empty() {
            continue;
        }
        counted = counted | cage.cells;
        let outside = cage.cells - inside;
        let first_to_count = match outside.is_empty() {
            true => 0,
            false if outside.len() < inside.len() => 1,
            false => 2,
        };
        for balance in &mut all[first_to_count..] {
            balance.innies = balance.innies - inside;
            balance.outies = balance.outies | outside;
            balance.total -= cage.total;
        }
    }
    all
}
