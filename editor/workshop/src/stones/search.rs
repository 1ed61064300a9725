//! The exact search for a win by consecutive fours.
//!
//! It keeps, for every stretch of five points, how many stones each side has in it. A side makes
//! a four in a stretch where it has three and the other side none.

use std::collections::HashMap;

use gridwright_runtime::Cell;
use gridwright_runtime::data::stones::{DIRECTIONS, Point, Stones};
use gridwright_runtime::data::{Grid, Rng};

use crate::effort::{Effort, Spent};

/// What a stone adds to the count of each of its stretches.
const OWN: u8 = 1;
const OTHER: u8 = 8;
const MAX_REMEMBERED: usize = 1_500_000;

pub struct Search {
    stretches: Vec<[Cell; 5]>,
    counts: Vec<u8>,
    stretches_of: Grid<Vec<u16>>,
    is_free: Grid<bool>,
    keys: Grid<[u128; 2]>,
    hash: u128,
    /// For each position, the most moves that are known not to be enough.
    lost: HashMap<u128, u32>,
    /// Whether a search was cut short by its number of moves, so that more might win.
    is_cut: bool,
}

impl Search {
    pub fn new(stones: &Stones) -> Self {
        let (size, mut rng) = (stones.rows.size(), Rng::new(0));
        let from = |cell: Cell| {
            DIRECTIONS.map(|(rows, cols)| {
                [0, 1, 2, 3, 4].map(|step| cell.offset(rows * step, cols * step))
            })
        };
        let stretches: Vec<[Cell; 5]> =
            size.cells().flat_map(from).filter(|stretch| size.contains(stretch[4])).collect();
        let mut stretches_of = Grid::from_fn(size, |_| Vec::with_capacity(20));
        stretches
            .iter()
            .zip(0..)
            .for_each(|(stretch, at)| stretch.iter().for_each(|&cell| stretches_of[cell].push(at)));
        let keys = Grid::from_fn(size, |_| {
            [(); 2].map(|()| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()))
        });
        let (counts, is_free) = (vec![0; stretches.len()], Grid::filled(size, true));
        let mut search = Self {
            stretches,
            counts,
            stretches_of,
            is_free,
            keys,
            hash: 0,
            lost: HashMap::new(),
            is_cut: false,
        };
        for (cell, point) in stones.rows.iter() {
            if let Point::Stone(side) = point {
                search.toggle(cell, if *side == stones.to_move { OWN } else { OTHER });
            }
        }
        search
    }

    /// Places a stone on a free point, or takes it off again.
    fn toggle(&mut self, cell: Cell, stone: u8) {
        let change = if self.is_free[cell] { stone } else { stone.wrapping_neg() };
        self.stretches_of[cell].iter().for_each(|&at| {
            self.counts[usize::from(at)] = self.counts[usize::from(at)].wrapping_add(change)
        });
        self.is_free[cell] ^= true;
        self.hash ^= self.keys[cell][usize::from(stone == OWN)];
    }

    pub fn play(&mut self, four: Cell, block: Cell) {
        self.toggle(four, OWN);
        self.toggle(block, OTHER);
    }

    /// The free points of those of `stretches` that have this count.
    fn points(&self, stretches: impl Iterator<Item = usize>, count: u8) -> Vec<Cell> {
        let cells =
            stretches.filter(|&at| self.counts[at] == count).flat_map(|at| self.stretches[at]);
        let mut points: Vec<Cell> = cells.filter(|&cell| self.is_free[cell]).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    fn anywhere(&self, count: u8) -> Vec<Cell> {
        self.points(0..self.counts.len(), count)
    }

    fn near(&self, cell: Cell, count: u8) -> Vec<Cell> {
        self.points(self.stretches_of[cell].iter().map(|&at| at.into()), count)
    }

    /// The moves that make a four.
    pub fn fours(&self) -> Vec<Cell> {
        self.anywhere(3 * OWN)
    }

    /// The fours of the shortest win within `moves`. The five comes after them.
    pub fn shortest(
        &mut self,
        moves: u32,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        if !self.anywhere(4 * OWN).is_empty() {
            return Ok(Some(Vec::new()));
        }
        let threats = self.anywhere(4 * OTHER);
        for moves in 2..=moves {
            self.is_cut = false;
            if let Some(mut fours) = self.win(&threats, moves, effort)? {
                fours.reverse();
                return Ok(Some(fours));
            }
            if !self.is_cut {
                break;
            }
        }
        Ok(None)
    }

    /// The first moves that win within `moves`: the fives if there are any, or else the fours.
    pub fn winning_moves(&mut self, moves: u32, effort: &mut Effort) -> Result<Vec<Cell>, Spent> {
        let (mut winners, threats) = (self.anywhere(4 * OWN), self.anywhere(4 * OTHER));
        if winners.is_empty() && moves > 1 {
            for four in self.candidates(&threats) {
                winners.extend(self.win_after(four, moves, effort)?.map(|_| four));
            }
        }
        Ok(winners)
    }

    /// A four must also take away every point on which the other side would make five.
    fn candidates(&self, threats: &[Cell]) -> Vec<Cell> {
        match threats {
            [] => self.fours(),
            [only] if !self.near(*only, 3 * OWN).is_empty() => vec![*only],
            _ => Vec::new(),
        }
    }

    /// With two moves or more, and no five to be made at once. The fours come last first.
    fn win(
        &mut self,
        threats: &[Cell],
        moves: u32,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        if let Some(&known) = self.lost.get(&self.hash).filter(|&&known| known >= moves) {
            self.is_cut |= known != u32::MAX;
            return Ok(None);
        }
        effort.spend(1 + self.counts.len() as u64 / 512)?;
        let was_cut = std::mem::take(&mut self.is_cut);
        for four in self.candidates(threats) {
            if let Some(fours) = self.win_after(four, moves, effort)? {
                return Ok(Some(fours));
            }
        }
        if self.lost.len() < MAX_REMEMBERED {
            self.lost.insert(self.hash, if self.is_cut { moves } else { u32::MAX });
        }
        self.is_cut |= was_cut;
        Ok(None)
    }

    fn win_after(
        &mut self,
        four: Cell,
        moves: u32,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        self.toggle(four, OWN);
        let rest = match self.near(four, 4 * OWN)[..] {
            [block] if moves > 2 => {
                self.toggle(block, OTHER);
                let rest = self.win(&self.near(block, 4 * OTHER), moves - 1, effort);
                self.toggle(block, OTHER);
                rest
            }
            [] | [_] => {
                self.is_cut = true;
                Ok(None)
            }
            _ => Ok(Some(Vec::new())),
        };
        self.toggle(four, OWN);
        Ok(rest?.map(|fours| [fours, vec![four]].concat()))
    }
}
