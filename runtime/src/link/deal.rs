//! Deals that can be cleared: a random playout clears the undealt board, and each pair that it
//! removed is then given a kind.
//!
//! The deal and the shuffles for a seed are a promise to games, so the calls to the `Rng`, and
//! their order, can never change.

use super::board::{Board, Crack, Slide};
use super::game::Game;
use super::gravity::{Pull, neighbours};
use super::level::{Link, Spot, Tile, tiles};
use super::proof::{ProvenDeal, read_proof};
use super::quota::{Quota, pin_counts};
use super::route::Pair;
use super::sight::LineOfSight;
use crate::data::{Grid, Rng, parse_rows};
use crate::search::{Pace, finish};
use crate::{Cell, StartError};

/// The dealer's budget, in tiles examined.
const DEAL_STEPS: u64 = 400_000;
/// How many tiles a move tries for a distant partner before it accepts an adjacent one.
const DISTANT_TRIES: usize = 48;

/// A dealt board, and moves that clear it.
type SolvedDeal = (Grid<Spot>, Vec<Pair>);

impl Link {
    /// A session, or every reason why there can be none. If the dealer gives up, it tries the
    /// `fallback` deals in order, from a random one on, and takes the first that is valid.
    pub async fn start(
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
        let mut dealt = self.deal_in_steps(&mut rng).await;
        let (before, after) = fallback.split_at(rng.below(fallback.len()));
        for proven in after.iter().chain(before) {
            if dealt.is_some() {
                break;
            }
            dealt = self.verified(proven).await;
        }
        let (deal, moves) = dealt.ok_or_else(|| StartError::new(["no-deal"]))?;
        Ok(Game::new(self, deal, moves, seed))
    }

    /// An exported deal and its moves, if they still fit this level and win it.
    async fn verified(&self, proven: &ProvenDeal) -> Option<SolvedDeal> {
        let deal = parse_rows(&proven.rows).ok()?;
        let moves = read_proof(&proven.proof)?;
        self.is_cleared_in_steps(&deal, &moves).await.then_some((deal, moves))
    }

    /// A random deal of a level without faults, and moves that clear it.
    pub fn deal(&self, rng: &mut Rng) -> Option<(Grid<Spot>, Vec<Pair>)> {
        finish(self.deal_in_steps(rng))
    }

    async fn deal_in_steps(&self, rng: &mut Rng) -> Option<SolvedDeal> {
        let moves = self.clear_at_random(rng, DEAL_STEPS).await?;
        Some((self.deal_for_in_steps(&moves, rng).await?, moves))
    }

    /// Whether `deal` is a deal of this level, and a play session is won by `moves`.
    pub fn is_cleared_by(&self, deal: &Grid<Spot>, moves: &[Pair]) -> bool {
        finish(self.is_cleared_in_steps(deal, moves))
    }

    pub(super) async fn is_cleared_in_steps(&self, deal: &Grid<Spot>, moves: &[Pair]) -> bool {
        let mut pace = Pace::default();
        pace.pause_for(self.steps_to_set_up()).await;
        if !self.is_deal(deal) {
            return false;
        }
        let mut game = Game::new(self, deal.clone(), Vec::new(), 0);
        for &[a, b] in moves {
            pace.pause_for(self.steps_per_replayed_move()).await;
            if game.link(a, b).is_err() {
                return false;
            }
        }
        game.is_won()
    }

    /// The steps that one move counts as, for pausing only. They are not taken from the dealer's
    /// budget.
    fn steps_per_move(&self) -> u64 {
        1 + self.rows.values().len() as u64 / 32
    }

    /// The same for replaying a known move, which needs no search for partners.
    fn steps_per_replayed_move(&self) -> u64 {
        4 + self.steps_per_move() / 4
    }

    /// The same for working out a board's lanes and quota.
    fn steps_to_set_up(&self) -> u64 {
        8 * self.steps_per_move()
    }

    /// The tiles of a dealt board on the same cells in another order, and moves that clear them.
    pub(super) async fn shuffled(&self, rng: &mut Rng) -> Option<SolvedDeal> {
        let mask = self.mask();
        let moves = mask.clear_at_random(rng, DEAL_STEPS).await?;
        let mut pace = Pace::default();
        pace.pause_for(self.steps_to_set_up()).await;
        let counts = pin_counts(&self.rows);
        let pairs = |tile: Tile| std::iter::repeat_n(tile, usize::from(counts[tile.index()] / 2));
        let mut kinds: Vec<Tile> = tiles().flat_map(pairs).collect();
        rng.shuffle(&mut kinds);
        let pull = Pull::of(&mask);
        let mut playout = Playout::new(&mask, &pull);
        let mut board = mask.rows.clone();
        for (&pair, tile) in moves.iter().zip(kinds) {
            for cell in pair {
                board[playout.origin[cell]] = Spot::Tile(tile);
            }
            playout.remove(pair);
            pace.pause_for(self.steps_per_move()).await;
        }
        Some((board, moves))
    }

    /// Moves that clear the board. It makes random playouts until one does, or the `steps` are
    /// spent.
    pub async fn clear_at_random(&self, rng: &mut Rng, mut steps: u64) -> Option<Vec<Pair>> {
        let mut pace = Pace::default();
        pace.pause_for(self.steps_to_set_up()).await;
        let pull = Pull::of(self);
        let opening = Playout::new(self, &pull);
        let opening_sight = LineOfSight::of(&opening.board, self.border);
        for attempt in 0_u32.. {
            let mut playout = opening.clone();
            let mut sight = opening_sight.clone();
            let mut moves = Vec::new();
            let mut remaining = playout.board.free_tiles();
            steps = steps.checked_sub(1 + remaining.len() as u64 / 8)?;
            // Distant partners make a deal look shuffled, but some boards clear only through
            // adjacent ones, so every fourth attempt has no preference.
            let distant_tries = if attempt % 4 == 3 { 0 } else { DISTANT_TRIES };
            // Random play often strands a frozen tile with no neighbour left to hit it, so two
            // attempts in three prefer the tiles beside ice.
            let seeks_ice = attempt % 3 > 0 && self.ice.is_some();
            loop {
                let mut beside_ice = if seeks_ice { playout.beside_ice() } else { Vec::new() };
                let steps_before = steps;
                let mut choose =
                    |from| playout.choose(&sight, from, distant_tries, rng, &mut steps);
                let chosen = choose(&mut beside_ice).or_else(|| choose(&mut remaining));
                pace.pause_for(steps_before - steps + self.steps_per_move()).await;
                let Some(pair) = chosen else { break };
                let (cracks, slides) = playout.remove(pair);
                for cell in pair {
                    sight.toggle(cell);
                }
                for slide in slides {
                    sight.toggle(slide.from);
                    sight.toggle(slide.to);
                }
                for crack in cracks {
                    if crack.after == 0 && self.rows[crack.cell] == Spot::Empty {
                        sight.toggle(crack.cell);
                    }
                }
                remaining = playout.board.free_tiles();
                moves.push(pair);
            }
            if playout.board.is_cleared() {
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
        finish(self.deal_for_in_steps(moves, rng))
    }

    async fn deal_for_in_steps(&self, moves: &[Pair], rng: &mut Rng) -> Option<Grid<Spot>> {
        let mut pace = Pace::default();
        pace.pause_for(self.steps_to_set_up()).await;
        let pull = Pull::of(self);
        let mut playout = Playout::new(self, &pull);
        let mut deal = self.rows.clone();
        let mut slot_pairs = Vec::new();
        for &[a, b] in moves {
            let spots = [*playout.board.spots.get(a)?, *playout.board.spots.get(b)?];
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
            pace.pause_for(self.steps_per_move()).await;
        }
        for (origins, tile) in slot_pairs.into_iter().zip(playout.quota.into_pairs(rng)) {
            for cell in origins {
                deal[cell] = Spot::Tile(tile);
            }
        }
        self.is_deal(&deal).then_some(deal)
    }
}

/// An undealt board in play.
#[derive(Clone)]
struct Playout<'a> {
    board: Board,
    /// The cell on which each tile began.
    origin: Grid<Cell>,
    quota: Quota,
    pull: &'a Pull,
}

impl<'a> Playout<'a> {
    fn new(link: &Link, pull: &'a Pull) -> Self {
        let origin = Grid::from_fn(link.rows.size(), |cell| cell);
        Self { board: Board::new(link, link.rows.clone()), origin, quota: Quota::new(link), pull }
    }

    fn remove(&mut self, [a, b]: Pair) -> (Vec<Crack>, Vec<Slide>) {
        self.quota.spend(self.board.spots[a], self.board.spots[b]);
        let (cracks, slides) = self.board.remove([a, b], self.pull);
        for slide in &slides {
            self.origin[slide.to] = self.origin[slide.from];
        }
        (cracks, slides)
    }

    /// The free tiles that would hit the ice on another tile.
    fn beside_ice(&self) -> Vec<Cell> {
        let Board { spots, ice, .. } = &self.board;
        let is_frozen = |cell| spots.get(cell).is_some_and(Spot::holds_tile) && ice[cell] > 0;
        let mut tiles = self.board.free_tiles();
        tiles.retain(|&cell| neighbours(cell).into_iter().any(is_frozen));
        tiles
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
            let Board { spots, ice, .. } = &self.board;
            partners.retain(|&b| ice[b] == 0 && self.quota.allows(spots[a], spots[b]));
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
