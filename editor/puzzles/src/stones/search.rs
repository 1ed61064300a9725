//! The exact search for a win by consecutive fours (VCF): iterative deepening, with a
//! transposition table keyed by Zobrist hashes.
//!
//! It keeps, for every stretch of five points, how many stones each side has in it. A side makes
//! a four in a stretch where it has three and the other side none.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use gridwright_runtime::Cell;
use gridwright_runtime::data::stones::{DIRECTIONS, Point, Stones};
use gridwright_runtime::data::{Grid, Rng};

use crate::effort::{Effort, Spent};
use crate::prehashed::Prehashed;

/// What a stone adds to the count of each of its stretches.
const OWN: u8 = 1;
const OTHER: u8 = 8;
const MAX_REMEMBERED: usize = 1_500_000;

struct Four {
    at: Cell,
    /// `None` if it threatens five on two points, and so cannot be blocked.
    block: Option<Cell>,
}

pub struct Search {
    stretches: Vec<[Cell; 5]>,
    counts: Vec<u8>,
    stretches_of: Grid<Vec<u16>>,
    is_free: Grid<bool>,
    keys: Grid<[u128; 2]>,
    hash: u128,
    /// For each position, the most moves that are known not to be enough.
    lost: HashMap<u128, u32, BuildHasherDefault<Prehashed>>,
    /// Whether a search was cut short by its number of moves, so that more might win.
    is_cut: bool,
}

impl Search {
    pub fn new(stones: &Stones) -> Self {
        let size = stones.rows.size();
        let mut rng = Rng::new(0);
        let from = |cell: Cell| {
            DIRECTIONS.map(|(rows, cols)| {
                [0, 1, 2, 3, 4].map(|step| cell.offset(rows * step, cols * step))
            })
        };
        let stretches: Vec<[Cell; 5]> =
            size.cells().flat_map(from).filter(|stretch| size.contains(stretch[4])).collect();
        let mut stretches_of = Grid::from_fn(size, |_| Vec::with_capacity(20));
        for (stretch, at) in stretches.iter().zip(0..) {
            for &cell in stretch.iter() {
                stretches_of[cell].push(at);
            }
        }
        let keys = Grid::from_fn(size, |_| {
            [(); 2].map(|()| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()))
        });
        let counts = vec![0; stretches.len()];
        let is_free = Grid::filled(size, true);
        let mut search = Self {
            stretches,
            counts,
            stretches_of,
            is_free,
            keys,
            hash: 0,
            lost: HashMap::default(),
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
        for &at in self.stretches_of[cell].iter() {
            self.counts[usize::from(at)] = self.counts[usize::from(at)].wrapping_add(change);
        }
        self.is_free[cell] ^= true;
        self.hash ^= self.keys[cell][usize::from(stone == OWN)];
    }

    /// Plays a four and its block or, called again, takes them back.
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

    fn threes(&self) -> Vec<u16> {
        (0..self.counts.len() as u16)
            .filter(|&at| self.counts[usize::from(at)] == 3 * OWN)
            .collect()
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
        let threes = self.threes();
        let threats = self.anywhere(4 * OTHER);
        for moves in 2..=moves {
            self.is_cut = false;
            if let Some(mut fours) = self.win(&threes, &threats, moves, effort)? {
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
        let mut winners = self.anywhere(4 * OWN);
        let threes = self.threes();
        if winners.is_empty() && moves > 1 {
            for Four { at, block } in self.candidates(&threes, &self.anywhere(4 * OTHER)) {
                let wins = block.map_or(Ok(true), |block| {
                    self.win_after(&threes, at, block, moves, effort).map(|rest| rest.is_some())
                })?;
                if wins {
                    winners.push(at);
                }
            }
        }
        Ok(winners)
    }

    /// The fours in the stretches `threes`. Each must also take away every point on which the
    /// other side `threatens` five.
    fn candidates(&self, threes: &[u16], threatens: &[Cell]) -> Vec<Four> {
        let mut fours: Vec<Four> = Vec::with_capacity(2 * threes.len());
        for &three in threes {
            let mut free =
                self.stretches[usize::from(three)].into_iter().filter(|&cell| self.is_free[cell]);
            let Some((a, b)) = free.next().zip(free.next()) else { continue };
            for (at, five) in [(a, b), (b, a)]
                .into_iter()
                .filter(|(at, _)| threatens.iter().all(|threat| threat == at))
            {
                match fours.iter_mut().find(|four| four.at == at) {
                    Some(four) => four.block = four.block.filter(|&block| block == five),
                    None => fours.push(Four { at, block: Some(five) }),
                }
            }
        }
        fours
    }

    /// With two moves or more, and no five to be made at once. The fours come last first.
    fn win(
        &mut self,
        threes: &[u16],
        threats: &[Cell],
        moves: u32,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        effort.spend(1 + threes.len() as u64 / 32)?;
        let fours = self.candidates(threes, threats);
        if let Some(double) = fours.iter().find(|four| four.block.is_none()) {
            return Ok(Some(vec![double.at]));
        }
        let was_cut = std::mem::take(&mut self.is_cut);
        for (at, block) in fours.into_iter().filter_map(|four| Some((four.at, four.block?))) {
            // There is no double four now, so the last move but one needs a new three for it.
            if moves == 3 && threats.is_empty() && !self.adds_a_three(at) {
                self.is_cut = true;
            } else if let Some(mut rest) = self.win_after(threes, at, block, moves, effort)? {
                rest.push(at);
                return Ok(Some(rest));
            }
        }
        if self.lost.len() < MAX_REMEMBERED {
            self.lost.insert(self.hash, if self.is_cut { moves } else { u32::MAX });
        }
        self.is_cut |= was_cut;
        Ok(None)
    }

    fn adds_a_three(&self, cell: Cell) -> bool {
        self.stretches_of[cell].iter().any(|&at| self.counts[usize::from(at)] == 2 * OWN)
    }

    fn win_after(
        &mut self,
        threes: &[u16],
        four: Cell,
        block: Cell,
        moves: u32,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        // One move is never enough after a four that can be blocked.
        let hash = self.hash ^ self.keys[four][1] ^ self.keys[block][0];
        let not_enough = if moves > 2 { self.lost.get(&hash).copied().unwrap_or(1) } else { 1 };
        if not_enough >= moves - 1 {
            self.is_cut |= not_enough != u32::MAX;
            return Ok(None);
        }
        self.play(four, block);
        let mut next = Vec::with_capacity(threes.len() + 8);
        next.extend(
            threes
                .iter()
                .chain(&self.stretches_of[four])
                .filter(|&&at| self.counts[usize::from(at)] == 3 * OWN),
        );
        let rest = self.win(&next, &self.near(block, 4 * OTHER), moves - 1, effort);
        self.play(four, block);
        rest
    }
}
