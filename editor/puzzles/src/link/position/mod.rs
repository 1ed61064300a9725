//! A link board that a search can play forward and take back quickly.

mod play;
mod thawing;

use std::cell::OnceCell;
use std::ops::Range;

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{
    Board, KINDS, LineOfSight, Link, Pull, Quota, Rays, Settle, Spot, neighbours,
};
use gridwright_runtime::data::{Grid, Rng};

pub use play::Undo;

/// A piece's number. Pins come first, kind by kind, then the slots, and then the rocks.
pub type Id = u16;
/// Pair tests that count as one step.
pub const TESTS_PER_STEP: u64 = 128;
const VACANT: Id = Id::MAX;
const SLOT: usize = KINDS;
const ROCK: usize = KINDS + 1;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub spot: Spot,
    pub origin: Cell,
    pub at: Cell,
    pub is_gone: bool,
    pub is_frozen: bool,
}

pub struct Position {
    pub pieces: Vec<Piece>,
    pub sight: LineOfSight,
    /// The Zobrist hash of the position. At 128 bits, a collision is not a practical risk.
    pub hash: u128,
    /// The number of tiles left.
    pub left: usize,
    /// The hits left on each cell.
    pub ice: Grid<u8>,
    /// The tiles that begin under ice.
    pub iced_tiles: Vec<Id>,
    has_ice: bool,
    has_gravity: bool,
    /// Whether the board begins with gaps that any first move will close.
    first_move_packs: bool,
    quota: Quota,
    /// The first id of each class: the kinds, then the slots, then the rocks.
    starts: [Id; KINDS + 2],
    left_of: [u16; KINDS + 1],
    occupant: Grid<Id>,
    pull: Pull,
    /// For each gravity, the index of the run that a cell is in, and its height above that run's
    /// floor.
    places: Vec<Grid<Option<(u16, u8)>>>,
    /// Worked out when first needed, which is only under gravities that take turns.
    feeders: OnceCell<Grid<Option<Vec<Cell>>>>,
    keys: Grid<u128>,
    trail: Vec<(Id, Cell)>,
    hits: Vec<Cell>,
}

/// The tiles of a move. Only a relaxation takes one alone, which it states as a pair of the same id twice.
pub fn tiles_of(pair: &[Id; 2]) -> &[Id] {
    if pair[0] == pair[1] { &pair[..1] } else { pair }
}

/// The kind of a pin, or `SLOT` or `ROCK`. Pieces of one class are interchangeable.
fn class(spot: Spot) -> usize {
    match spot {
        Spot::Tile(tile) => tile.index(),
        Spot::Rock => ROCK,
        _ => SLOT,
    }
}

/// A random Zobrist key.
pub fn random_key(rng: &mut Rng) -> u128 {
    u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64())
}

impl Position {
    pub fn new(link: &Link) -> Self {
        let board = Board::new(link, link.rows.clone());
        let piece = |at| Piece {
            spot: link.rows[at],
            origin: at,
            at,
            is_gone: false,
            is_frozen: board.ice[at] > 0,
        };
        let mut pieces: Vec<_> =
            link.rows.cells_where(Spot::can_slide).into_iter().map(piece).collect();
        pieces.sort_by_key(|piece| class(piece.spot));
        let starts: [Id; KINDS + 2] =
            std::array::from_fn(|k| pieces.partition_point(|p| class(p.spot) < k) as Id);
        let mut occupant = link.rows.map(|_| VACANT);
        for (piece, id) in pieces.iter().zip(0..) {
            occupant[piece.at] = id;
        }
        let pull = Pull::of(link);
        let mut places = vec![link.rows.map(|_| None); pull.lanes.len()];
        for (lanes, places) in pull.lanes.iter().zip(&mut places) {
            for (run, index) in lanes.runs.iter().zip(0..) {
                for (&cell, height) in run.iter().zip(0..) {
                    places[cell] = Some((index, height));
                }
            }
        }
        let is_gap = |step: &[Cell]| occupant[step[0]] == VACANT && occupant[step[1]] != VACANT;
        let has_gaps = pull.lanes[0].runs.iter().any(|run| run.windows(2).any(is_gap));
        let mut rng = Rng::new(0);
        Self {
            sight: LineOfSight::of(&board, link.border),
            hash: 0,
            left: starts[ROCK].into(),
            iced_tiles: (0..starts[ROCK]).filter(|&id| pieces[usize::from(id)].is_frozen).collect(),
            has_ice: link.ice.is_some(),
            has_gravity: pull.acts(),
            first_move_packs: pull.settle == Settle::Board && has_gaps,
            ice: board.ice,
            hits: Vec::new(),
            quota: Quota::new(link),
            left_of: std::array::from_fn(|class| starts[class + 1] - starts[class]),
            keys: link.rows.map(|_| random_key(&mut rng)),
            trail: Vec::new(),
            feeders: OnceCell::new(),
            pieces,
            starts,
            occupant,
            pull,
            places,
        }
    }

    /// Whether a move can only ever open paths, and never close one. Ice, voids and rocks keep this
    /// true for as long as nothing slides: ice only thaws, and the other two stay as they are.
    pub fn only_opens_paths(&self) -> bool {
        !self.has_gravity
    }

    /// Whether taking this pair only opens paths, now or at any later move. If some win takes such
    /// a pair, another takes it first.
    ///
    /// Under gravity, the pair must make nothing slide and hit no ice, wherever its tiles may yet
    /// fall.
    pub fn is_harmless(&self, pair: [Id; 2]) -> bool {
        let packs_whole_board = self.first_move_packs && self.left == self.tile_count();
        let is_beside_ice =
            |&cell: &Cell| neighbours(cell).iter().any(|&next| self.ice.get(next) > Some(&0));
        let is_inert = |id: Id| {
            let (run, height) = self.run_through(&self.piece(id).at);
            let is_vacant = |&cell: &Cell| self.occupant[cell] == VACANT;
            let goes_too = |cell: &Cell| pair.contains(&self.occupant[*cell]);
            run[height + 1..].iter().all(|cell| is_vacant(cell) || goes_too(cell))
                && !(self.pull.settle == Settle::Line && run[..height].iter().any(is_vacant))
                && !(self.has_ice && run[..=height].iter().any(is_beside_ice))
        };
        self.only_opens_paths()
            || self.has_steady_gravity() && !packs_whole_board && pair.into_iter().all(is_inert)
    }

    /// Whether the same tiles, in whatever order they go, always leave the same position.
    pub fn follows_from_gone_tiles(&self) -> bool {
        self.has_steady_gravity() && !self.has_ice
    }

    /// Whether each cell pulls the same way after every move.
    pub fn has_steady_gravity(&self) -> bool {
        self.pull.lanes.len() == 1 || !self.has_gravity
    }

    pub fn has_obstacles(&self) -> bool {
        self.has_ice || self.pieces.len() > self.tile_count()
    }

    pub fn tile_count(&self) -> usize {
        self.starts[ROCK].into()
    }

    pub fn occupant(&self, cell: Cell) -> Option<Id> {
        self.occupant.get(cell).copied().filter(|&id| id != VACANT)
    }

    /// The free cells in a straight line from a tile. A frozen tile has none, and so is linked to
    /// nothing.
    #[inline]
    pub fn rays(&self, piece: &Piece) -> Rays {
        if piece.is_frozen { Rays::default() } else { self.sight.rays(piece.at) }
    }

    pub fn piece(&self, id: Id) -> &Piece {
        &self.pieces[usize::from(id)]
    }

    /// The index of a tile's kind, on a board without slots.
    pub fn kind(&self, id: Id) -> usize {
        class(self.piece(id).spot)
    }

    /// The tiles that are left.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        (0..self.starts[ROCK]).filter(|&id| !self.piece(id).is_gone)
    }

    /// For each kind that has tiles left, the ids of all its tiles.
    pub fn standing_kinds(&self) -> impl Iterator<Item = Range<Id>> {
        let standing = (0..KINDS).filter(|&kind| self.left_of[kind] > 0);
        standing.map(|kind| self.starts[kind]..self.starts[kind + 1])
    }

    /// The tiles after `id` that it may be matched with.
    pub fn later_partners(&self, id: Id) -> impl Iterator<Item = Id> {
        let spot = self.piece(id).spot;
        let slots = self.starts[SLOT].max(id + 1)..self.starts[SLOT + 1];
        let takes_slots = !slots.is_empty() && self.quota.allows(spot, Spot::Slot);
        let pins = id + 1..self.starts[(class(spot) + 1).min(SLOT)];
        pins.chain(if takes_slots { slots } else { 0..0 }).filter(|&id| !self.piece(id).is_gone)
    }

    /// The other tiles of the same kind that are left, on a board without slots.
    pub fn same_kind(&self, id: Id) -> impl Iterator<Item = Id> {
        let class = class(self.piece(id).spot);
        (self.starts[class]..self.starts[class + 1])
            .filter(move |&other| other != id && !self.piece(other).is_gone)
    }

    pub fn may_match(&self, a: Id, b: Id) -> bool {
        a != b && self.quota.allows(self.piece(a).spot, self.piece(b).spot)
    }

    /// How many tiles are left that `id` could be matched with, itself included.
    pub fn partners_left(&self, id: Id) -> u16 {
        let class = class(self.piece(id).spot);
        if class == SLOT { self.left as u16 } else { self.left_of[class] + self.left_of[SLOT] }
    }

    /// Writes the rays of each tile that is left into `rays`, by id.
    pub fn fill_rays(&self, rays: &mut Vec<Rays>) {
        rays.resize(self.tile_count(), Rays::default());
        for (rays_of, piece) in
            rays.iter_mut().zip(&self.pieces).filter(|(_, piece)| !piece.is_gone)
        {
            *rays_of = self.rays(piece);
        }
    }

    /// About how many pairs [`Self::moves`] has to test.
    pub fn pair_count(&self) -> u64 {
        let slots = u64::from(self.left_of[SLOT]);
        let within_kinds: u64 = self.left_of.iter().map(|&left| u64::from(left).pow(2) / 2).sum();
        within_kinds + slots * (self.left as u64 - slots)
    }

    /// Every two tiles that may be matched, linked or not.
    pub fn pairs(&self) -> impl Iterator<Item = [Id; 2]> {
        self.ids().flat_map(|a| self.later_partners(a).map(move |b| [a, b]))
    }

    /// Every move there is. `rays` is scratch space.
    pub fn moves<'a>(&'a self, rays: &'a mut Vec<Rays>) -> impl Iterator<Item = [Id; 2]> {
        self.fill_rays(rays);
        self.pairs()
            .filter(|&[a, b]| self.sight.linked(&rays[usize::from(a)], &rays[usize::from(b)]))
    }

    /// Under steady gravity: the run that `cell` is in, from its floor, and the cell's place there.
    pub fn run_through<'a>(&'a self, cell: &'a Cell) -> (&'a [Cell], usize) {
        match self.places[0][*cell] {
            Some((run, height)) => (&self.pull.lanes[0].runs[usize::from(run)], height.into()),
            None => (std::slice::from_ref(cell), 0),
        }
    }

    /// Under steady gravity, the cells on which a tile may yet stand: its own, and those that it can
    /// slide to.
    pub fn reachable_cells(&self, id: Id) -> &[Cell] {
        let (run, height) = self.run_through(&self.piece(id).at);
        &run[..=height]
    }
}
