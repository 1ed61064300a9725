//! One bit-mask solver for every size and every rule.
//!
//! It branches on the cells whose rules have failed most often (the dom/wdeg heuristic). Where it
//! stops making progress it restarts, so that a sparse board with one impossible corner does not trap it.

mod network;
mod propagation;

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::sudoku::Layout;

use super::bit_sets::{all_digits, bits, is_single, least};
use super::solutions::Found;
use crate::effort::{Effort, Spent};
use network::Network;
use propagation::Propagation;

/// Visits to a house or a constraint that count as one step of effort.
const VISITS_IN_A_STEP: u64 = 8;
/// A run restarts if the second half of its steps has finished a smaller share of its tree than
/// this.
const LEAST_PROGRESS: f32 = 0.004;

pub struct General(Network);

impl General {
    pub fn new(layout: &Layout) -> Self {
        Self(Network::new(layout))
    }

    pub fn search(
        &self,
        givens: &[u8],
        seed: u64,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        let network = &self.0;
        let side = network.side;
        let options = |&digit: &u8| if digit == 0 { all_digits(side) } else { 1 << (digit - 1) };
        let mut start = Vec::from_iter(givens.iter().map(options));
        let mut search = Search {
            network,
            propagation: Propagation::new(network),
            found,
            rng: Rng::new(seed),
            spare: Vec::new(),
            progress: 0.0,
            began_at: 0,
            review_at: 0,
        };
        let mut is_open = search.propagation.begin(&mut start);
        search.pay(effort)?;
        let mut steps = (side.pow(3) * 2 + side * 4 * search.found.cap) as u64;
        while is_open {
            search.found.clear();
            search.progress = 0.0;
            search.began_at = effort.used();
            search.review_at = effort.used() + steps;
            is_open = match search.explore(&mut start.clone(), 1.0, effort) {
                Ok(()) => false,
                Err(Stop::Restart) => true,
                Err(Stop::Spent) => return Err(Spent),
            };
            steps = (effort.used() - search.began_at).max(steps + steps / 2);
        }
        Ok(())
    }
}

enum Stop {
    Restart,
    Spent,
}

struct Search<'a> {
    network: &'a Network,
    propagation: Propagation<'a>,
    found: &'a mut Found,
    rng: Rng,
    /// Boards that are no longer in use, so that a guess allocates nothing.
    spare: Vec<Vec<u16>>,
    /// The share of the search tree that was finished since the last review, if all guesses were alike.
    progress: f32,
    /// The effort at which this run began, and at which it is next asked whether it is trapped.
    began_at: u64,
    review_at: u64,
}

impl Search<'_> {
    fn pay(&mut self, effort: &mut Effort) -> Result<(), Spent> {
        effort.spend(1 + std::mem::take(&mut self.propagation.visits) / VISITS_IN_A_STEP)
    }

    /// Binary branching: tries a digit, and then goes on with that digit ruled out. `share` is this
    /// node's estimated part of the whole tree.
    fn explore(
        &mut self,
        cells: &mut [u16],
        mut share: f32,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let mut next = self.spare.pop().unwrap_or_else(|| vec![0; cells.len()]);
        loop {
            self.pay(effort).map_err(|Spent| Stop::Spent)?;
            if effort.used() > self.review_at {
                if std::mem::take(&mut self.progress) < LEAST_PROGRESS {
                    return Err(Stop::Restart);
                }
                self.review_at += self.review_at - self.began_at;
            }
            let Some((cell, bit)) = self.guess(cells) else {
                self.found.add(|| cells.iter().map(|&digit| least(digit) as u8).collect());
                break;
            };
            let own = share / cells[cell].count_ones() as f32;
            share -= own;
            next.copy_from_slice(cells);
            if self.propagation.restrict(&mut next, cell, bit) {
                self.explore(&mut next, own, effort)?;
            } else {
                self.progress += own;
            }
            if self.found.is_full() || !self.propagation.restrict(cells, cell, !bit) {
                break;
            }
        }
        self.progress += share;
        self.spare.push(next);
        Ok(())
    }

    /// The cell with the highest weight for its candidates, and a digit of it as a bit. It prefers
    /// a digit with only two places in a house. `None` on a solved board.
    fn guess(&mut self, cells: &[u16]) -> Option<(usize, u16)> {
        let mut best = (0.0, None);
        for (cell, (&digits, weight)) in cells.iter().zip(&self.propagation.weights).enumerate() {
            if !is_single(digits) {
                let urgency = weight / digits.count_ones().pow(3) as f32;
                if urgency > best.0 {
                    best = (urgency, Some(cell));
                }
            }
        }
        let cell = best.1?;
        let mut digits = cells[cell];
        if digits.count_ones() > 2 {
            let paired = digits & self.network.digits_with_two_places(cells, cell);
            digits = if paired == 0 { digits } else { paired };
        }
        let digit = bits(digits).nth(self.rng.below(digits.count_ones() as usize))?;
        Some((cell, 1 << digit))
    }
}
