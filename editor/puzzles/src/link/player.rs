//! A simulated player, who scans the board for a pair and takes the first that it sees.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::link::{Link, Spot, neighbours};

use super::kinds::kinds_pinned;
use super::position::{Id, Position, Undo};

// All in seconds. They are a design choice, and have not been fitted to real players.
/// To rest the eye on a tile.
const GLANCE: f64 = 0.18;
/// To pass over one tile in search of a twin, for each doubling of the kinds.
const SWEEP: f64 = 0.009;
/// To follow the ways to a twin that turns out to be cut off.
const TRACE: f64 = 0.07;
/// To see a path with two turns, beyond what a simpler one takes.
const SECOND_TURN: f64 = 0.4;
/// To find one's bearings after tiles have slid.
const SLIDE: f64 = 0.3;
/// To pick both tiles of a pair.
const TAPS: f64 = 1.2;
/// To ask for a shuffle and take in the new board.
const SHUFFLE: f64 = 4.0;

/// The tiles that a sweep covers at most. Nobody searches the whole of a huge board for each tile.
const WIDEST_SWEEP: f64 = 200.0;

/// How one game went. The player shuffles at every dead end, whatever the level allows.
#[derive(Default)]
pub struct Game {
    /// The seconds that went into anything but picking tiles.
    pub search: f64,
    pub links: usize,
    pub two_turn_links: usize,
    pub dead_ends: u32,
    /// Whether it ended where no shuffle gives a move.
    pub is_stranded: bool,
    /// Where the tiles began that were left at the first dead end.
    pub stuck: Vec<Cell>,
}

/// The seconds that it takes to pick so many pairs.
pub fn picking(pairs: usize) -> f64 {
    TAPS * pairs as f64
}

enum Turn {
    Link(Undo),
    Swap([Id; 2]),
}

/// A player at one deal.
pub struct Player {
    pub position: Position,
    /// The seconds that its eye takes to pass over a tile.
    sweep: f64,
    /// The cells that the tiles take up at the start.
    area: f64,
    /// The rocks, walls and crates, counted as the number of tiles that would take as long to scan.
    clutter: f64,
    standing: Vec<Id>,
    turns: Vec<Turn>,
}

impl Player {
    /// For a level without slots.
    pub fn new(deal: &Link) -> Self {
        let position = Position::new(deal);
        let blocks = |&(cell, spot): &(Cell, &Spot)| {
            matches!(spot, Spot::Wall | Spot::Rock) || *spot == Spot::Empty && deal.ice_at(cell) > 0
        };
        let clutter = deal.rows.iter().filter(blocks).count().min(position.left) as f64 / 2.0;
        Self {
            sweep: SWEEP * f64::from(kinds_pinned(deal).max(1)).log2(),
            area: position.left as f64,
            clutter,
            position,
            standing: Vec::new(),
            turns: Vec::new(),
        }
    }

    /// Plays to the end and sets the board up again. `watch` sees the position before each move, with
    /// the game so far, and stops the game by returning `None`.
    pub fn play(
        &mut self,
        rng: &mut Rng,
        mut watch: impl FnMut(&Position, &Game) -> Option<()>,
    ) -> Option<Game> {
        let mut game = Game::default();
        self.standing.clear();
        self.standing.extend(self.position.ids());
        while !self.standing.is_empty() {
            if let Some(pair) = self.scan(&mut game.search, rng) {
                watch(&self.position, &game)?;
                self.link(pair, &mut game);
                continue;
            }
            if game.dead_ends == 0 {
                game.stuck.extend(self.standing.iter().map(|&id| self.position.piece(id).origin));
            }
            game.dead_ends += 1;
            game.search += SHUFFLE;
            if self.shuffle(rng).is_none() {
                // So that a level does not look quick for being lost early.
                let pace = game.search / (game.links + 1) as f64;
                game.search += pace * (self.standing.len() / 2) as f64;
                game.is_stranded = true;
                break;
            }
        }
        while let Some(turn) = self.turns.pop() {
            match turn {
                Turn::Link(played) => self.position.take_back(played),
                Turn::Swap(pair) => self.position.swap(pair),
            }
        }
        Some(game)
    }

    /// Looks at the tiles in random order, until one can be linked.
    fn scan(&mut self, seconds: &mut f64, rng: &mut Rng) -> Option<[Id; 2]> {
        for seen in 0..self.standing.len() {
            let next = seen + rng.below(self.standing.len() - seen);
            self.standing.swap(seen, next);
            let tile = self.standing[seen];
            if let Some(twin) = self.look_at(tile, seconds) {
                return Some([tile, twin]);
            }
        }
        None
    }

    /// The nearest twin that `tile` can be linked to. The eye sweeps outwards until it meets that one.
    fn look_at(&self, tile: Id, seconds: &mut f64) -> Option<Id> {
        let position = &self.position;
        let piece = position.piece(tile);
        *seconds += GLANCE;
        if piece.is_frozen {
            return None;
        }
        let from = position.rays(piece);
        if position.sight.is_shut_in(&from) {
            let is_free_twin = |&other: &Id| {
                position.piece(other).spot == piece.spot && !position.piece(other).is_frozen
            };
            let beside = neighbours(piece.at).into_iter();
            return beside.filter_map(|cell| position.occupant(cell)).find(is_free_twin);
        }
        let mut nearest = (u32::MAX, None);
        let mut twins = 0;
        for twin in position.same_kind(tile) {
            twins += 1;
            let other = position.piece(twin);
            let steps = piece.at.row.abs_diff(other.at.row) + piece.at.col.abs_diff(other.at.col);
            if steps < nearest.0 && position.sight.linked(&from, &position.rays(other)) {
                nearest = (steps, Some(twin));
            }
        }
        // The share of the board that lies nearer than the twin, or all of it if there is none.
        let swept = f64::from(nearest.0).powi(2).min(self.area).min(WIDEST_SWEEP) / self.area;
        let cut_off = twins - u32::from(nearest.1.is_some());
        let passed = position.left as f64 + self.clutter;
        *seconds += swept * (self.sweep * passed + TRACE * f64::from(cut_off));
        nearest.1
    }

    fn link(&mut self, pair: [Id; 2], game: &mut Game) {
        let [a, b] = pair.map(|id| self.position.rays(self.position.piece(id)));
        if !a.is_within_one_turn(&b) {
            game.two_turn_links += 1;
            game.search += SECOND_TURN;
        }
        let played = self.position.play(pair);
        if self.position.has_slid_since(&played) {
            game.search += SLIDE;
        }
        game.links += 1;
        self.turns.push(Turn::Link(played));
        self.standing.retain(|id| !pair.contains(id));
    }

    /// Mixes the tiles so that there is a move, unless no two of their cells can be linked. The
    /// runtime's shuffle also proves the rest of the game, which would take too long here.
    fn shuffle(&mut self, rng: &mut Rng) -> Option<()> {
        // Nobody sees what lies under ice, so only the free cells need a random tile.
        let free_tiles = |player: &Self| {
            let is_free = |id: &Id| !player.position.piece(*id).is_frozen;
            Vec::from_iter(player.standing.iter().copied().filter(is_free))
        };
        for tile in free_tiles(self) {
            self.swap([tile, rng.pick(&self.standing)?]);
        }
        let position = &self.position;
        let free = free_tiles(self);
        let rays = |id| position.rays(position.piece(id));
        let (tile, in_sight) = free.iter().find_map(|&tile| {
            let from = rays(tile);
            let is_seen =
                |&&other: &&Id| other != tile && position.sight.linked(&from, &rays(other));
            Some((tile, *free.iter().find(is_seen)?))
        })?;
        let twin = position.same_kind(tile).next()?;
        self.swap([twin, in_sight]);
        Some(())
    }

    fn swap(&mut self, pair: [Id; 2]) {
        self.position.swap(pair);
        self.turns.push(Turn::Swap(pair));
    }
}
