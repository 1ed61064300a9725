//! Deals that can be cleared: play the undealt board forward, then name each pair that it took.
//!
//! The deal and the shuffles for a seed are a promise to games, so nothing here may change what it draws.

use super::game::Game;
use super::level::{Link, Spot, Tile, tiles};
use super::proof::{ProvenDeal, read_proof};
use super::quota::{Quota, pin_counts};
use super::rules::{Lanes, Pair, Slide};
use super::sight::Sight;
use crate::data::{Grid, Rng, parse_rows};
use crate::{Cell, StartError};

/// Tiles that the dealer may look at before it gives up.
const DEAL_STEPS: u64 = 400_000;
/// Tiles that it tries for a distant partner before it settles for a neighbour.
const PATIENCE: usize = 48;

impl Link {
    pub fn start(
        &self,
        seed: u64,
        proof: Option<&str>,
        fallback: &[ProvenDeal],
    ) -> Result<Game, StartError> {
        StartError::unless_empty(self.faults().iter().map(|fault| fault.code()))?;
        let proof = proof.and_then(read_proof).unwrap_or_default();
        if self.slot_count() == 0 {
            return Ok(Game::new(self, self.rows.clone(), proof, seed));
        }
        let mut rng = Rng::new(seed);
        let proven = |(deal, moves): (Grid<Spot>, Vec<Pair>)| {
            self.replays(&deal, &moves).then_some((deal, moves))
        };
        let exported =
            |deal: &ProvenDeal| proven((parse_rows(&deal.rows).ok()?, read_proof(&deal.proof)?));
        let dealt = self.deal(&mut rng).or_else(|| {
            let (before, after) = fallback.split_at(rng.below(fallback.len()));
            after.iter().chain(before).find_map(exported)
        });
        let (deal, moves) = dealt.ok_or_else(|| StartError::new(["no-deal"]))?;
        Ok(Game::new(self, deal, moves, seed))
    }

    /// A random deal of a level without faults, and moves that clear it.
    pub fn deal(&self, rng: &mut Rng) -> Option<(Grid<Spot>, Vec<Pair>)> {
        let moves = self.clear_at_random(rng, DEAL_STEPS)?;
        Some((self.deal_for(&moves, rng)?, moves))
    }

    /// Whether `deal` is a deal of this level, and a play session is won by `moves`.
    pub fn replays(&self, deal: &Grid<Spot>, moves: &[Pair]) -> bool {
        let mut game = Game::new(self, deal.clone(), Vec::new(), 0);
        self.is_deal(deal) && moves.iter().all(|&[a, b]| game.link(a, b).is_ok()) && game.is_won()
    }

    /// The tiles of a dealt board on the same cells in another order, and moves that clear them.
    pub(super) fn shuffled(&self, rng: &mut Rng) -> Option<(Grid<Spot>, Vec<Pair>)> {
        let rows = self.rows.map(|&spot| if spot.holds_tile() { Spot::Slot } else { spot });
        let mask = Self { rows, ..*self };
        let moves = mask.clear_at_random(rng, DEAL_STEPS)?;
        let counts = pin_counts(&self.rows);
        let pairs = |tile: Tile| std::iter::repeat_n(tile, usize::from(counts[tile.index()] / 2));
        let mut kinds: Vec<Tile> = tiles().flat_map(pairs).collect();
        rng.shuffle(&mut kinds);
        let lanes = Lanes::new(&mask.rows, mask.gravity);
        let (mut table, mut board) = (Table::new(&mask, &lanes), mask.rows.clone());
        for (&pair, tile) in moves.iter().zip(kinds) {
            pair.into_iter().for_each(|cell| board[table.origin[cell]] = Spot::Tile(tile));
            table.remove(pair);
        }
        Some((board, moves))
    }

    /// Plays at random, again and again, until the board is clear or the `steps` are spent.
    pub fn clear_at_random(&self, rng: &mut Rng, mut steps: u64) -> Option<Vec<Pair>> {
        let lanes = Lanes::new(&self.rows, self.gravity);
        let opening = (Table::new(self, &lanes), Sight::new(&self.rows, self.border));
        for attempt in 0_u32.. {
            let (mut table, mut sight) = opening.clone();
            let mut moves = Vec::new();
            let mut standing = self.rows.cells_where(Spot::holds_tile);
            steps = steps.checked_sub(1 + standing.len() as u64 / 8)?;
            // Distant partners look mixed, but some boards clear only through neighbours.
            let patience = if attempt % 4 == 3 { 0 } else { PATIENCE };
            while let Some(pair) = table.choose(&sight, &mut standing, patience, rng, &mut steps) {
                let slides = table.remove(pair);
                pair.into_iter().for_each(|cell| sight.toggle(cell));
                slides.iter().flat_map(|s| [s.from, s.to]).for_each(|cell| sight.toggle(cell));
                standing = table.board.cells_where(Spot::holds_tile);
                moves.push(pair);
            }
            if standing.is_empty() {
                return Some(moves);
            }
            if moves.is_empty() {
                break;
            }
        }
        None
    }

    /// A deal in which each of `moves` takes two tiles of one kind. Their paths are not judged.
    pub fn deal_for(&self, moves: &[Pair], rng: &mut Rng) -> Option<Grid<Spot>> {
        let lanes = Lanes::new(&self.rows, self.gravity);
        let mut table = Table::new(self, &lanes);
        let mut deal = self.rows.clone();
        let mut unnamed = Vec::new();
        for &[a, b] in moves {
            let spots = [*table.board.get(a)?, *table.board.get(b)?];
            if a == b || !table.quota.allows(spots[0], spots[1]) {
                return None;
            }
            let origins = [table.origin[a], table.origin[b]];
            match spots.into_iter().find(|spot| *spot != Spot::Slot) {
                Some(pin) => origins.into_iter().for_each(|cell| deal[cell] = pin),
                None => unnamed.push(origins),
            }
            table.remove([a, b]);
        }
        for (origins, tile) in unnamed.into_iter().zip(table.quota.into_pairs(rng)) {
            origins.into_iter().for_each(|cell| deal[cell] = Spot::Tile(tile));
        }
        self.is_deal(&deal).then_some(deal)
    }
}

/// An undealt board in play, which knows where each of its tiles began.
#[derive(Clone)]
struct Table<'a> {
    board: Grid<Spot>,
    origin: Grid<Cell>,
    quota: Quota,
    lanes: &'a Lanes,
}

impl<'a> Table<'a> {
    fn new(link: &Link, lanes: &'a Lanes) -> Self {
        let origin = Grid::from_fn(link.rows.size(), |cell| cell);
        Self { board: link.rows.clone(), origin, quota: Quota::new(link), lanes }
    }

    fn remove(&mut self, [a, b]: Pair) -> Vec<Slide> {
        self.quota.spend(self.board[a], self.board[b]);
        (self.board[a], self.board[b]) = (Spot::Empty, Spot::Empty);
        let slides = self.lanes.settle(&mut self.board);
        for slide in &slides {
            self.origin[slide.to] = self.origin[slide.from];
        }
        slides
    }

    /// A random move, if possible between tiles that did not begin side by side.
    fn choose(
        &self,
        sight: &Sight,
        standing: &mut [Cell],
        patience: usize,
        rng: &mut Rng,
        steps: &mut u64,
    ) -> Option<Pair> {
        let mut neighbours = None;
        for tried in 0..standing.len() {
            if tried > patience && neighbours.is_some() {
                break;
            }
            *steps = steps.checked_sub(1)?;
            standing.swap(tried, tried + rng.below(standing.len() - tried));
            let a = standing[tried];
            let mut partners = sight.reach(a);
            partners.retain(|&b| self.quota.allows(self.board[a], self.board[b]));
            neighbours = neighbours.or_else(|| Some([a, rng.pick(&partners)?]));
            partners.retain(|&b| {
                let (a, b) = (self.origin[a], self.origin[b]);
                patience == 0 || a.row.abs_diff(b.row) + a.col.abs_diff(b.col) > 1
            });
            if let Some(b) = rng.pick(&partners) {
                return Some([a, b]);
            }
        }
        neighbours
    }
}
