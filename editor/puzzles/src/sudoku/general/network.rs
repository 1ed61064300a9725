//! A layout as the search needs it, with the sums that its cages imply.

use gridwright_runtime::data::sudoku::{Layout, Rule};

use crate::sudoku::bit_sets::{Cells, index_of, peers};
use crate::sudoku::combinations::Combinations;
use crate::sudoku::innies::{Balance, Sum, areas, balances};
use crate::sudoku::narrowing::{Term, is_about_values};

/// In cells. Larger implied sums cost more than they prune.
const LARGEST_IMPLIED_CAGE: usize = 6;
const LARGEST_BALANCE: usize = 4;

pub struct Network {
    pub side: usize,
    pub table: &'static Combinations,
    pub peers: Vec<Cells>,
    pub peer_lists: Vec<Vec<u8>>,
    /// In the order of their ranks.
    pub propagators: Vec<Propagator>,
    pub costs: Vec<u64>,
    /// For each cell, its propagators as `words` words of bits.
    pub watchers: Vec<u64>,
    pub words: usize,
}

pub struct Propagator {
    pub cells: Vec<u8>,
    pub reasoning: Reasoning,
}

pub enum Reasoning {
    /// Hidden singles.
    House,
    Rule(Rule),
    /// Innies and outies whose digits may repeat.
    Balance(Vec<Term>, i32),
}

impl Propagator {
    /// The cost of running it once, in visits. Only a large cage on a large board costs more than
    /// one.
    fn cost(&self, table: &Combinations) -> u64 {
        let combinations = match self.reasoning {
            Reasoning::Rule(Rule::Cage(Some(sum))) => {
                table.of(self.cells.len(), sum as i32..=sum as i32).len()
            }
            _ => 0,
        };
        1 + (combinations * self.cells.len() / 100) as u64
    }

    /// Lower ranks are visited first: they do the most for their cost.
    fn rank(&self) -> usize {
        match self.reasoning {
            Reasoning::Rule(_) => 2 * self.cells.len(),
            Reasoning::House => 11,
            Reasoning::Balance(..) => 40 + self.cells.len(),
        }
    }
}

impl Network {
    pub fn new(layout: &Layout) -> Self {
        let side = layout.side() as usize;
        let peers = peers(layout);
        let on = |cells: &[_], reasoning| Propagator {
            cells: cells.iter().map(|&cell| index_of(cell, side) as u8).collect(),
            reasoning,
        };
        let mut propagators = Vec::new();
        propagators.extend(layout.houses.iter().map(|house| on(&house.cells, Reasoning::House)));
        for constraint in layout.constraints.iter().filter(|one| is_about_values(one.rule)) {
            propagators.push(on(&constraint.cells, Reasoning::Rule(constraint.rule)));
        }
        propagators.extend(implied_sums(layout, &peers));
        propagators.sort_by_key(Propagator::rank);

        let table = Combinations::up_to(side);
        let words = propagators.len().div_ceil(64);
        let mut watchers = vec![0; side * side * words];
        for (index, propagator) in propagators.iter().enumerate() {
            for &cell in &propagator.cells {
                watchers[usize::from(cell) * words + index / 64] |= 1 << (index % 64);
            }
        }
        let peer_lists = peers.iter().map(|&all| all.map(|cell| cell as u8).collect()).collect();
        Self {
            side,
            table,
            costs: propagators.iter().map(|one| one.cost(table)).collect(),
            peers,
            peer_lists,
            propagators,
            watchers,
            words,
        }
    }

    /// The digits that have exactly two places in one of the cell's houses.
    pub fn digits_with_two_places(&self, cells: &[u16], cell: usize) -> u16 {
        let mut found = 0;
        for house in &self.propagators {
            if matches!(house.reasoning, Reasoning::House) && house.cells.contains(&(cell as u8)) {
                let mut once = 0;
                let mut twice = 0;
                let mut thrice = 0;
                for digits in house.cells.iter().map(|&cell| cells[usize::from(cell)]) {
                    thrice |= twice & digits;
                    twice |= once & digits;
                    once |= digits;
                }
                found |= twice & !thrice;
            }
        }
        found
    }
}

/// The innies and outies that are few enough to prune.
fn implied_sums(layout: &Layout, peers: &[Cells]) -> Vec<Propagator> {
    let side = layout.side() as usize;
    let mut cages = Vec::new();
    for cage in layout.constraints.iter().filter(|cage| cage.cells.len() < side) {
        if let Rule::Cage(Some(sum)) = cage.rule {
            cages.push(Sum { cells: Cells::of(&cage.cells, side), total: sum as i32 });
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let mut all = Vec::new();
    for area in areas(layout) {
        for balance in balances(Sum { cells: area.cells, total: area.total(side) }, &cages) {
            let count = balance.cells().len();
            let is_trivial = count == 0 && balance.total == 0 || balance.innies == area.cells;
            if !is_trivial && count <= LARGEST_IMPLIED_CAGE {
                // An area and the rest of the board give one balance, with its signs changed.
                let Balance { innies, outies, total } = balance;
                all.push(balance.max(Balance { innies: outies, outies: innies, total: -total }));
            }
        }
    }
    all.sort_unstable();
    all.dedup();

    let propagator = |balance: Balance| {
        let (cells, terms) = balance.terms(peers);
        let reasoning = match (&terms[..], u32::try_from(balance.total)) {
            ([_], Ok(sum)) => Reasoning::Rule(Rule::Cage(Some(sum))),
            _ if cells.len() <= LARGEST_BALANCE => Reasoning::Balance(terms, balance.total),
            _ => return None,
        };
        Some(Propagator { cells: cells.into_iter().map(|cell| cell as u8).collect(), reasoning })
    };
    all.into_iter().filter_map(propagator).collect()
}
