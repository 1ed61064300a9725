//! The reference implementation of a move. Every solution is replayed through it.

use super::gravity::{Pull, Settle, neighbours};
use super::level::{Link, Spot};
use super::route::Pair;
use crate::Cell;
use crate::data::Grid;

/// A tile or a rock that gravity moved, or a tile that a shuffle moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Where it stood.
    pub from: Cell,
    /// Where it came to rest.
    pub to: Cell,
}

/// Ice that a move hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crack {
    /// Where it is.
    pub cell: Cell,
    /// The hits that it had left before the move.
    pub before: u8,
    /// Those that it has left now. At 0 it is gone.
    pub after: u8,
}

/// A position.
#[derive(Clone, Debug)]
pub struct Board {
    pub spots: Grid<Spot>,
    /// The hits left on each cell.
    pub ice: Grid<u8>,
    /// The moves made so far, which decide the next of the `gravities`.
    pub moves: usize,
}

impl Board {
    /// The opening position of `link`, with these `spots` for its rows.
    pub fn new(link: &Link, spots: Grid<Spot>) -> Self {
        Self { ice: Grid::from_fn(spots.size(), |cell| link.ice_at(cell)), spots, moves: 0 }
    }

    pub fn blocks_paths(&self, cell: Cell) -> bool {
        !matches!(self.spots[cell], Spot::Empty | Spot::Void) || self.ice[cell] > 0
    }

    /// The cells whose tiles are free of ice.
    pub fn free_tiles(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for ((spots, ice), row) in self.spots.rows().zip(self.ice.rows()).zip(0..) {
            for ((spot, &hits), col) in spots.iter().zip(ice).zip(0..) {
                if spot.holds_tile() && hits == 0 {
                    cells.push(Cell::new(row, col));
                }
            }
        }
        cells
    }

    pub fn is_cleared(&self) -> bool {
        !self.spots.values().iter().any(Spot::holds_tile)
    }

    /// Removes two tiles without judging their path, hits the ice beside them, and lets gravity
    /// act. The slides are in an order in which they can be made one by one.
    pub fn remove(&mut self, pair: Pair, pull: &Pull) -> (Vec<Crack>, Vec<Slide>) {
        for cell in pair {
            self.spots[cell] = Spot::Empty;
        }
        let cracks = self.hit_ice(pair);
        let touched = || pair.into_iter().chain(cracks.iter().map(|crack| crack.cell));
        let packs_all = pull.packs_every_lane(self.moves);
        let settles = |line: &&[Cell]| packs_all || touched().any(|cell| is_on(line, cell));
        let runs = pull.lanes[pull.turn(self.moves)].runs.iter().map(Vec::as_slice);
        let mut slides = Vec::new();
        for run in runs.filter(settles) {
            for lane in run.split(|&cell| self.ice[cell] > 0).filter(settles) {
                let mut filled = 0;
                for &from in lane {
                    let is_empty = self.spots[from] == Spot::Empty;
                    // `Step` closes only the gaps of the removed pair. The others close all gaps.
                    if is_empty && (pull.settle != Settle::Step || pair.contains(&from)) {
                        continue;
                    }
                    let to = lane[filled];
                    filled += 1;
                    if to != from && !is_empty {
                        self.spots[to] = std::mem::replace(&mut self.spots[from], Spot::Empty);
                        slides.push(Slide { from, to });
                    }
                }
            }
        }
        self.moves += 1;
        (cracks, slides)
    }

    fn hit_ice(&mut self, pair: Pair) -> Vec<Crack> {
        let mut cracks: Vec<Crack> = Vec::new();
        for cell in pair.into_iter().flat_map(neighbours) {
            let Some(hits @ 1..) = self.ice.get_mut(cell) else { continue };
            *hits -= 1;
            match cracks.iter_mut().find(|crack| crack.cell == cell) {
                Some(crack) => crack.after = *hits,
                None => cracks.push(Crack { cell, before: *hits + 1, after: *hits }),
            }
        }
        cracks
    }

    /// The inverse of [`Self::remove`], which took two of `tile`.
    pub(super) fn put_back(&mut self, pair: Pair, tile: Spot, cracks: &[Crack], slides: &[Slide]) {
        for slide in slides.iter().rev() {
            self.spots[slide.from] = std::mem::replace(&mut self.spots[slide.to], Spot::Empty);
        }
        for crack in cracks {
            self.ice[crack.cell] = crack.before;
        }
        for cell in pair {
            self.spots[cell] = tile;
        }
        self.moves -= 1;
    }
}

/// Whether `cell` is one of a straight line of cells.
fn is_on(line: &[Cell], cell: Cell) -> bool {
    let is_between = |at, a: i32, b: i32| (a.min(b)..=a.max(b)).contains(&at);
    line.first().zip(line.last()).is_some_and(|(a, b)| {
        is_between(cell.row, a.row, b.row) && is_between(cell.col, a.col, b.col)
    })
}
