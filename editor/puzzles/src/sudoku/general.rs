//! One bit-mask solver for every size, jigsaws and diagonals.
//!
//! It branches on the units that have failed most often (the dom/wdeg heuristic) and restarts with
//! a growing budget, so that a sparse board with one impossible corner does not trap it.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::sudoku::Layout;

use super::solutions::Found;
use crate::effort::{Effort, Spent};

pub struct General {
    side: usize,
    units: Vec<Vec<u8>>,
    units_of: Vec<Vec<u8>>,
}

/// For each cell, its possible digits as bits.
type Candidates = Vec<u16>;

impl General {
    pub fn new(layout: &Layout) -> Self {
        let side = layout.regions.size().rows;
        let index = |cell: &Cell| (cell.row * side + cell.col) as u8;
        let units: Vec<Vec<u8>> =
            layout.units.iter().map(|unit| unit.cells.iter().map(index).collect()).collect();
        let mut units_of = vec![Vec::new(); (side * side) as usize];
        for (unit, number) in units.iter().zip(0..) {
            for &cell in unit.iter() {
                units_of[usize::from(cell)].push(number);
            }
        }
        Self { side: side as usize, units, units_of }
    }

    fn all(&self) -> u16 {
        u16::MAX >> (16 - self.side)
    }

    pub fn search(
        &self,
        givens: &[u8],
        seed: u64,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        let bits = |&digit: &u8| if digit == 0 { self.all() } else { 1 << (digit - 1) };
        let start: Candidates = givens.iter().map(bits).collect();
        let mut steps = (self.side.pow(3) * 2 + self.side * 4 * found.cap) as u64;
        let mut search =
            Search { solver: self, found, weights: vec![1; self.units.len()], rng: Rng::new(seed) };
        let every_unit = u64::MAX >> (64 - self.units.len());
        while effort
            .share(steps, |effort| search.explore(start.clone(), every_unit, effort))?
            .is_none()
        {
            search.found.clear();
            steps += steps / 2;
        }
        Ok(())
    }

    fn units_as_bits(&self, cell: usize) -> u64 {
        self.units_of[cell].iter().map(|unit| 1 << unit).sum()
    }

    /// Applies naked and hidden singles in the `stale` units, and in all that this touches.
    /// An error is the unit that cannot be completed.
    fn propagate(&self, cells: &mut Candidates, mut stale: u64) -> Result<(), usize> {
        while stale != 0 {
            let number = stale.trailing_zeros() as usize;
            stale &= stale - 1;
            let unit = &self.units[number];
            let mut placed = 0;
            let mut once = 0;
            let mut twice = 0;
            for bits in unit.iter().map(|&cell| cells[usize::from(cell)]) {
                if bits.is_power_of_two() {
                    if placed & bits != 0 {
                        return Err(number);
                    }
                    placed |= bits;
                }
                twice |= once & bits;
                once |= bits;
            }
            if once != self.all() {
                return Err(number);
            }
            for cell in unit.iter().map(|&cell| usize::from(cell)) {
                if !cells[cell].is_power_of_two() {
                    let open = cells[cell] & !placed;
                    let hidden = cells[cell] & !twice;
                    if open == 0 || hidden.count_ones() > 1 {
                        return Err(number);
                    }
                    let left = if hidden == 0 { open } else { hidden };
                    if left != std::mem::replace(&mut cells[cell], left) {
                        stale |= self.units_as_bits(cell);
                    }
                }
            }
        }
        Ok(())
    }
}

struct Search<'a> {
    solver: &'a General,
    found: &'a mut Found,
    /// How often each unit has failed.
    weights: Vec<u32>,
    rng: Rng,
}

impl Search<'_> {
    fn explore(
        &mut self,
        mut cells: Candidates,
        stale: u64,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        effort.spend(1 + cells.len() as u64 / 32)?;
        if let Err(unit) = self.solver.propagate(&mut cells, stale) {
            self.weights[unit] = self.weights[unit].saturating_add(1);
            return Ok(());
        }
        let mut choices = self.narrowest_choice(&cells);
        if choices.is_empty() {
            self.found.add(|| cells.iter().map(|bits| bits.trailing_zeros() as u8 + 1).collect());
        }
        self.rng.shuffle(&mut choices);
        for (cell, bit) in choices {
            if self.found.is_full() {
                break;
            }
            let mut next = cells.clone();
            next[cell] = bit;
            self.explore(next, self.solver.units_as_bits(cell), effort)?;
        }
        Ok(())
    }

    /// Placements of which exactly one must hold: a cell's digits, or a digit's cells in a unit.
    fn narrowest_choice(&self, cells: &Candidates) -> Vec<(usize, u16)> {
        let General { side, units, units_of } = self.solver;
        let weight = |&unit: &u8| self.weights[usize::from(unit)] as f32;
        let mut best = (0.0, None);
        for (cell, bits) in cells.iter().enumerate().filter(|(_, bits)| !bits.is_power_of_two()) {
            let urgency =
                units_of[cell].iter().map(weight).sum::<f32>() / bits.count_ones().pow(2) as f32;
            if urgency > best.0 {
                best = (urgency, Some(cell));
            }
        }
        let Some(cell) = best.1 else { return Vec::new() };
        let digits = (0..*side).map(|digit| 1 << digit).filter(|bit| cells[cell] & bit != 0);
        let mut choices: Vec<_> = digits.clone().map(|bit| (cell, bit)).collect();
        for (unit, bit) in
            units_of[cell].iter().flat_map(|&u| digits.clone().map(move |bit| (u, bit)))
        {
            if choices.len() == 2 {
                break;
            }
            let places = units[usize::from(unit)].iter().map(|&cell| usize::from(cell));
            let places = places.filter(|&cell| cells[cell] & bit != 0);
            if places.clone().count() < choices.len() {
                choices = places.map(|cell| (cell, bit)).collect();
            }
        }
        choices
    }
}
