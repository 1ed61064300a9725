//! Applies a network's rules to a board until none removes anything more.

use super::network::{Network, Propagator, Reasoning};
use crate::sudoku::bit_sets::{all_digits, bits, is_single};
use crate::sudoku::narrowing::{Contradiction, linear_sum, narrow};

/// What the cell of a failed guess gains in weight, where those of the failed rule gain 1.
const GUESS_WEIGHT: f32 = 3.0;

/// The working memory of one search.
pub struct Propagation<'a> {
    network: &'a Network,
    /// Cells whose digit their peers have yet to lose.
    solved: Vec<u8>,
    /// As bits, the propagators whose cells have changed.
    queued: Vec<u64>,
    /// For each cell, how often its rules have failed.
    pub weights: Vec<f32>,
    pub visits: u64,
}

impl<'a> Propagation<'a> {
    pub fn new(network: &'a Network) -> Self {
        let mut weights = vec![1.0; network.side * network.side];
        for propagator in &network.propagators {
            for &cell in &propagator.cells {
                weights[usize::from(cell)] += 1.0 / propagator.cells.len() as f32;
            }
        }
        Self { network, solved: Vec::new(), queued: vec![0; network.words], weights, visits: 0 }
    }

    /// Applies every rule to a new board. Like `restrict`, it says whether a solution may be left.
    pub fn begin(&mut self, cells: &mut [u16]) -> bool {
        for index in 0..self.network.propagators.len() {
            self.queued[index / 64] |= 1 << (index % 64);
        }
        self.solved
            .extend((0..cells.len()).filter(|&cell| is_single(cells[cell])).map(|cell| cell as u8));
        let result = self.propagate(cells);
        self.end(result)
    }

    /// Leaves a cell only some digits, and draws all the conclusions.
    pub fn restrict(&mut self, cells: &mut [u16], cell: usize, digits: u16) -> bool {
        let result = self.keep(cells, cell, digits).and_then(|()| self.propagate(cells));
        if result.is_err() {
            self.weights[cell] += GUESS_WEIGHT;
        }
        self.end(result)
    }

    fn end(&mut self, result: Result<(), Contradiction>) -> bool {
        if result.is_err() {
            self.solved.clear();
            self.queued.fill(0);
        }
        result.is_ok()
    }

    #[inline]
    fn keep(&mut self, cells: &mut [u16], cell: usize, digits: u16) -> Result<(), Contradiction> {
        let left = cells[cell] & digits;
        if left == cells[cell] {
            return Ok(());
        } else if left == 0 {
            return Err(Contradiction);
        }
        cells[cell] = left;
        if is_single(left) {
            self.solved.push(cell as u8);
        }
        let watchers = &self.network.watchers[cell * self.network.words..];
        for (queued, watchers) in self.queued.iter_mut().zip(watchers) {
            *queued |= watchers;
        }
        Ok(())
    }

    fn propagate(&mut self, cells: &mut [u16]) -> Result<(), Contradiction> {
        let network = self.network;
        loop {
            while let Some(cell) = self.solved.pop().map(usize::from) {
                let others = !cells[cell];
                for peer in network.peer_lists[cell].iter().map(|&peer| usize::from(peer)) {
                    if self.keep(cells, peer, others).is_err() {
                        self.weights[cell] += 1.0;
                        self.weights[peer] += 1.0;
                        return Err(Contradiction);
                    }
                }
            }
            let Some(word) = self.queued.iter().position(|&word| word != 0) else { return Ok(()) };
            let bit = self.queued[word].trailing_zeros() as usize;
            let propagator = &network.propagators[64 * word + bit];
            self.visits += network.costs[64 * word + bit];
            if self.visit(propagator, cells).is_err() {
                for &cell in &propagator.cells {
                    self.weights[usize::from(cell)] += 1.0;
                }
                return Err(Contradiction);
            }
            // Its own removals do not queue it again. That may leave a candidate that a second visit
            // would remove, but `narrow` never fills a constraint's cells with digits that break it.
            self.queued[word] &= !(1 << bit);
        }
    }

    fn visit(&mut self, propagator: &Propagator, cells: &mut [u16]) -> Result<(), Contradiction> {
        let table = self.network.table;
        let own = || propagator.cells.iter().map(|&cell| usize::from(cell));
        if let Reasoning::House = propagator.reasoning {
            return self.hidden_singles(&propagator.cells, cells);
        }
        let mut narrowed = [0; 16];
        let narrowed = &mut narrowed[..propagator.cells.len()];
        for (digits, cell) in narrowed.iter_mut().zip(own()) {
            *digits = cells[cell];
        }
        let needed = match &propagator.reasoning {
            Reasoning::Rule(rule) => narrow(*rule, table, narrowed)?,
            Reasoning::Balance(terms, total) => {
                linear_sum(table, narrowed, terms, *total).map(|()| 0)?
            }
            Reasoning::House => 0,
        };
        for (&digits, cell) in narrowed.iter().zip(own()) {
            self.keep(cells, cell, digits)?;
        }
        for digit in bits(needed) {
            let places = own().filter(|&cell| cells[cell] >> digit & 1 == 1);
            let seeing = places.map(|cell| self.network.peers[cell]).reduce(|a, b| a & b);
            for cell in seeing.ok_or(Contradiction)? {
                self.keep(cells, cell, !(1 << digit))?;
            }
        }
        Ok(())
    }

    fn hidden_singles(&mut self, house: &[u8], cells: &mut [u16]) -> Result<(), Contradiction> {
        let mut once = 0;
        let mut twice = 0;
        let mut placed = 0;
        for digits in house.iter().map(|&cell| cells[usize::from(cell)]) {
            twice |= once & digits;
            once |= digits;
            placed |= if is_single(digits) { digits } else { 0 };
        }
        if once != all_digits(self.network.side) {
            return Err(Contradiction);
        }
        let hidden = once & !twice & !placed;
        if hidden == 0 {
            return Ok(());
        }
        for cell in house.iter().map(|&cell| usize::from(cell)) {
            match cells[cell] & hidden {
                0 => {}
                digit if is_single(digit) => self.keep(cells, cell, digit)?,
                _ => return Err(Contradiction),
            }
        }
        Ok(())
    }
}
