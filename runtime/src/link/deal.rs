//! Deals that can be cleared: a random playout clears the undealt board, and each pair that it
//! removed is then given a kind.
//!
//! The deal and the shuffles for a seed are a promise to games, so the calls to the `Rng`, and
//! their order, can never change.

use super::game::Game;
use super::level::{Link, Spot, Tile, tiles};
use super::proof::{ProvenDeal, read_proof};
use super::quota::{Quota, pin_counts};
use super::rules::{Lanes, Pair, Slide};
use super::sight::LineOfSight;
use crate::data::{Grid, Rng, parse_rows};
use crate::{Cell, StartError};

/// The dealer's budget, in tiles examined.
const DEAL_STEPS: u64 = 400_000;
/// How many tiles a move tries for a distant partner before it accepts an adjacent one.
const DISTANT_TRIES: usize = 48;

impl Link {
    /// A session, or every reason why there can be none. If the dealer gives up, the first valid
    /// `fallback` from a random place on is dealt.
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
        let dealt = self.deal(&mut rng).or_else(|| {
            let (before, after) = fallback.split_at(rng.below(fallback.len()));
            after.iter().chain(before).find_map(|proven| self.verified(proven))
        });
        let (deal, moves) = dealt.ok_or_else(|| StartError::new(["no-deal"]))?;
        Ok(Game::new(self, deal, moves, seed))
    }

    /// An exported deal and its moves, if they still fit this level and win it.
    fn verified(&self, proven: &ProvenDeal) -> Option<(Grid<Spot>, Vec<Pair>)> {
        let deal = parse_rows(&proven.rows).ok()?;
        let moves = read_proof(&proven.proof)?;
        self.is_cleared_by(&deal, &moves).then_some((deal, moves))
    }

    /// A random deal of a level without faults, and moves that clear it.
    pub fn deal(&self, rng: &mut Rng) -> Option<(Grid<Spot>, Vec<Pair>)> {
        let moves = self.clear_at_random(rng, DEAL_STEPS)?;
        Some((self.deal_for(&moves, rng)?, moves))
    }

    /// Whether `deal` is a deal of this level, and a play session is won by `moves`.
    pub fn is_cleared_by(&self, deal: &Grid<Spot>, moves: &[Pair]) -> bool {
        let mut game = Game::new(self, deal.clone(), Vec::new(), 0);
        self.is_deal(deal) && moves.iter().all(|&[a, b]| game.link(a, b).is_ok()) && game.is_won()
    }

    /// The tiles of a dealt board on the same cells in another order, and moves that clear them.
    pub(super) fn shuffled(&self, rng: &mut Rng) -> Option<(Grid<Spot>, Vec<Pair>)> {
        let rows = self.rows.map(|&spot| if spot.holds_tile() { Spot::Slot } else { spot });
        let mask = Self { rows, ..self.clone() };
        let moves = mask.clear_at_random(rng, DEAL_STEPS)?;
        let counts = pin_counts(&self.rows);
        let pairs = |tile: Tile| std::iter::repeat_n(tile, usize::from(counts[tile.index()] / 2));
        let mut kinds: Vec<Tile> = tiles().flat_map(pairs).collect();
        rng.shuffle(&mut kinds);
        let lanes = Lanes::new(&mask.rows, mask.gravity);
        let mut playout = Playout::new(&mask, &lanes);
        let mut board = mask.rows.clone();
        for (&pair, tile) in moves.iter().zip(kinds) {
            for cell in pair {
                board[playout.origin[cell]] = Spot::Tile(tile);
            }
            playout.remove(pair);
        }
        Some((board, moves))
    }

    /// Random playouts with restarts, until one clears the board or the `steps` are spent.
    pub fn clear_at_random(&self, rng: &mut Rng, mut steps: u64) -> Option<Vec<Pair>> {
        let lanes = Lanes::new(&self.rows, self.gravity);
        let opening = Playout::new(self, &lanes);
        let opening_sight = LineOfSight::new(&self.rows, self.border);
        for attempt in 0_u32.. {
            let mut playout = opening.clone();
            let mut sight = opening_sight.clone();
            let mut moves = Vec::new();
            let mut remaining = self.rows.cells_where(Spot::holds_tile);
            steps = steps.checked_sub(1 + remaining.len() as u64 / 8)?;
            // Distant partners make a deal look shuffled, but some boards clear only through
            // adjacent ones, so every fourth attempt has no preference.
            let distant_tries = if attempt % 4 == 3 { 0 } else { DISTANT_TRIES };
            while let Some(pair) =
                playout.choose(&sight, &mut remaining, distant_tries, rng, &mut steps)
            {
                let slides = playout.remove(pair);
                for cell in pair {
                    sight.toggle(cell);
                }
                for slide in slides {
                    sight.toggle(slide.from);
                    sight.toggle(slide.to);
                }
                remaining = playout.board.cells_where(Spot::holds_tile);
                moves.push(pair);
            }
            if remaining.is_empty() {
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
        let mut playout = Playout::new(self, &lanes);
        let mut deal = self.rows.clone();
        let mut slot_pairs = Vec::new();
        for &[a, b] in moves {
            let spots = [*playout.board.get(a)?, *playout.board.get(b)?];
            if a == b || !playout.quota.allows(spots[0], spots[1]) {
                return None;
            }
            let origins = [playout.origin[a], playout.origin[b]];
            match spots.into_iter().find(|spot| *spot != Spot::Slot) {
                Some(pin) => {
                    for cell in origins {
                        deal[cell] = pin;
                    }
                }
                None => slot_pairs.push(origins),
            }
            playout.remove([a, b]);
        }
        for (origins, tile) in slot_pairs.into_iter().zip(playout.quota.into_pairs(rng)) {
            for cell in origins {
                deal[cell] = Spot::Tile(tile);
            }
        }
        self.is_deal(&deal).then_some(deal)
    }
}

/// An undealt board in play, which knows where each of its tiles began.
#[derive(Clone)]
struct Playout<'a> {
    board: Grid<Spot>,
    origin: Grid<Cell>,
    quota: Quota,
    lanes: &'a Lanes,
}

impl<'a> Playout<'a> {
    fn new(link: &Link, lanes: &'a Lanes) -> Self {
        let origin = Grid::from_fn(link.rows.size(), |cell| cell);
        Self { board: link.rows.clone(), origin, quota: Quota::new(link), lanes }
    }

    fn remove(&mut self, [a, b]: Pair) -> Vec<Slide> {
        self.quota.spend(self.board[a], self.board[b]);
        self.board[a] = Spot::Empty;
        self.board[b] = Spot::Empty;
        let slides = self.lanes.settle(&mut self.board);
        for slide in &slides {
            self.origin[slide.to] = self.origin[slide.from];
        }
        slides
    }

    /// A random move, if possible between tiles that did not begin side by side. It draws the
    /// tiles to try from `remaining` by a partial Fisher-Yates shuffle.
    fn choose(
        &self,
        sight: &LineOfSight,
        remaining: &mut [Cell],
        distant_tries: usize,
        rng: &mut Rng,
        steps: &mut u64,
    ) -> Option<Pair> {
        let mut any_move = None;
        for tried in 0..remaining.len() {
            if tried > distant_tries && any_move.is_some() {
                break;
            }
            *steps = steps.checked_sub(1)?;
            remaining.swap(tried, tried + rng.below(remaining.len() - tried));
            let a = remaining[tried];
            let mut partners = sight.reachable_from(a);
            partners.retain(|&b| self.quota.allows(self.board[a], self.board[b]));
            if any_move.is_none() {
                any_move = rng.pick(&partners).map(|b| [a, b]);
            }
            partners.retain(|&b| {
                let (a, b) = (self.origin[a], self.origin[b]);
                distant_tries == 0 || a.row.abs_diff(b.row) + a.col.abs_diff(b.col) > 1
            });
            if let Some(b) = rng.pick(&partners) {
                return Some([a, b]);
            }
        }
        any_move
    }
}
