//! Finds and counts solutions, with whichever solver suits the board.

use std::cell::OnceCell;

use gridwright_runtime::Size;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::Layout;

use super::classic;
use super::digits::Digits;
use super::general::General;
use super::solutions::{Found, Order};
use crate::effort::{Effort, Spent};

/// Guesses after which the classic solver is taken to be trapped, and the general one takes over.
const CLASSIC_PATIENCE: u64 = 20_000;

pub struct Solver<'a> {
    layout: &'a Layout,
    general: OnceCell<General>,
}

impl<'a> Solver<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, general: OnceCell::new() }
    }

    fn search(
        &self,
        givens: &Digits,
        order: Order,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        if let Ok(givens) = givens.values().try_into()
            && self.layout.is_classic
        {
            let steps = CLASSIC_PATIENCE + 4 * found.cap as u64;
            if effort
                .share(steps, |effort| classic::search(givens, order, found, effort))?
                .is_some()
            {
                return Ok(());
            }
            found.clear();
        }
        let seed = match order {
            Order::Quickest => 0,
            Order::Seeded(seed) => seed,
        };
        self.general.get_or_init(|| General::new(self.layout)).search(
            givens.values(),
            seed,
            found,
            effort,
        )
    }

    /// The number of solutions, or `cap` if there are more.
    pub fn count(&self, givens: &Digits, cap: usize, effort: &mut Effort) -> Result<usize, Spent> {
        let mut found = Found::counting(cap);
        self.search(givens, Order::Quickest, &mut found, effort).map(|()| found.count)
    }

    /// All solutions, or any `cap` of them.
    pub fn solve(
        &self,
        givens: &Digits,
        cap: usize,
        effort: &mut Effort,
    ) -> Result<Vec<Digits>, Spent> {
        self.collect(givens, cap, Order::Quickest, effort)
    }

    /// The same, in an order that depends on `seed`.
    pub fn sample(
        &self,
        givens: &Digits,
        cap: usize,
        seed: u64,
        effort: &mut Effort,
    ) -> Result<Vec<Digits>, Spent> {
        self.collect(givens, cap, Order::Seeded(seed), effort)
    }

    fn collect(
        &self,
        givens: &Digits,
        cap: usize,
        order: Order,
        effort: &mut Effort,
    ) -> Result<Vec<Digits>, Spent> {
        let mut found = Found { kept: Some(Vec::new()), ..Found::counting(cap) };
        self.search(givens, order, &mut found, effort)?;
        let Size { cols, .. } = givens.size();
        let grid = |digits: Vec<u8>| {
            Grid::from_fn(givens.size(), |cell| digits[(cell.row * cols + cell.col) as usize])
        };
        Ok(found.kept.into_iter().flatten().map(grid).collect())
    }
}
