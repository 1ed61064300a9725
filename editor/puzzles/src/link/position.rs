//! A link board that a search can play forward and take back quickly.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{Gravity, KINDS, Lanes, LineOfSight, Link, Quota, Rays, Spot};
use gridwright_runtime::data::{Grid, Rng};

/// A tile's number. Pins come first, kind by kind, then the slots.
pub type Id = u16;
const VACANT: Id = Id::MAX;
const SLOT: usize = KINDS;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub spot: Spot,
    pub origin: Cell,
    pub at: Cell,
    pub is_gone: bool,
}

/// What [`Position::take_back`] needs.
pub struct Undo {
    pair: [Id; 2],
    trail: usize,
    hash: u128,
    quota: Option<Box<Quota>>,
}

pub struct Position {
    pub pieces: Vec<Piece>,
    pub sight: LineOfSight,
    /// The Zobrist hash of the position. At 128 bits, a collision is not a practical risk.
    pub hash: u128,
    pub left: usize,
    pub has_gravity: bool,
    quota: Quota,
    /// Where each kind's ids begin; the slots' are last but one.
    starts: [Id; KINDS + 2],
    left_of: [u16; KINDS + 1],
    occupant: Grid<Id>,
    lanes: Vec<Vec<Cell>>,
    lane_of: Grid<usize>,
    keys: Grid<u128>,
    trail: Vec<(Id, Cell)>,
}

fn class(spot: Spot) -> usize {
    if let Spot::Tile(tile) = spot { tile.index() } else { SLOT }
}

/// The Zobrist key of a class of tile on the cell that has `key`.
fn zobrist_key(key: u128, class: usize) -> u128 {
    let mixed = (key ^ class as u128).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
    (mixed ^ mixed >> 64).wrapping_mul(0xda94_2042_e4dd_58b5_9e37_79b9_7f4a_7c15)
}

impl Position {
    pub fn new(link: &Link) -> Self {
        let piece = |at| Piece { spot: link.rows[at], origin: at, at, is_gone: false };
        let mut pieces: Vec<_> =
            link.rows.cells_where(Spot::holds_tile).into_iter().map(piece).collect();
        pieces.sort_by_key(|piece| class(piece.spot));
        let starts = std::array::from_fn(|k| pieces.partition_point(|p| class(p.spot) < k) as Id);
        let mut occupant = link.rows.map(|_| VACANT);
        for (piece, id) in pieces.iter().zip(0..) {
            occupant[piece.at] = id;
        }
        let lanes = Lanes::new(&link.rows, link.gravity).0;
        let mut lane_of = link.rows.map(|_| 0);
        for (index, lane) in lanes.iter().enumerate() {
            for &cell in lane.iter() {
                lane_of[cell] = index;
            }
        }
        let mut rng = Rng::new(0);
        Self {
            sight: LineOfSight::new(&link.rows, link.border),
            hash: 0,
            left: pieces.len(),
            has_gravity: link.gravity != Gravity::Off,
            quota: Quota::new(link),
            left_of: std::array::from_fn(|class| starts[class + 1] - starts[class]),
            keys: link.rows.map(|_| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64())),
            trail: Vec::new(),
            pieces,
            starts,
            occupant,
            lanes,
            lane_of,
        }
    }

    pub fn piece(&self, id: Id) -> &Piece {
        &self.pieces[usize::from(id)]
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        (0..self.pieces.len() as Id).filter(|&id| !self.piece(id).is_gone)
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

    /// Writes what each standing tile sees into `rays`, by id.
    pub fn fill_rays(&self, rays: &mut Vec<Rays>) {
        rays.resize(self.pieces.len(), Rays::default());
        for (rays_of, piece) in
            rays.iter_mut().zip(&self.pieces).filter(|(_, piece)| !piece.is_gone)
        {
            *rays_of = self.sight.rays(piece.at);
        }
    }

    /// The cells on which a tile may yet stand: its own, and those that it can slide to.
    pub fn reachable_cells(&self, id: Id) -> &[Cell] {
        let at = &self.piece(id).at;
        let lane = self.lanes.get(self.lane_of[*at]);
        let below = lane.and_then(|lane| lane.get(..=lane.iter().position(|cell| cell == at)?));
        below.unwrap_or(std::slice::from_ref(at))
    }

    pub fn play(&mut self, pair: [Id; 2]) -> Undo {
        let [a, b] = pair.map(|id| *self.piece(id));
        let mut played = Undo { pair, trail: self.trail.len(), hash: self.hash, quota: None };
        if b.spot == Spot::Slot {
            played.quota = Some(Box::new(self.quota.clone()));
            self.quota.spend(a.spot, b.spot);
            // Which kinds have used up slots is part of the position.
            self.hash = self.hash.wrapping_add(zobrist_key(1 << 100, class(a.spot)));
        }
        // Nothing falls before the first move, so any lane may still have gaps then.
        let is_first = self.left == self.pieces.len();
        for id in pair {
            self.lift(id);
            self.pieces[usize::from(id)].is_gone = true;
            self.left_of[class(self.piece(id).spot)] -= 1;
            self.left -= 1;
        }
        if is_first {
            for lane in 0..self.lanes.len() {
                self.settle(lane);
            }
        } else if self.has_gravity {
            self.settle(self.lane_of[a.at]);
            self.settle(self.lane_of[b.at]);
        }
        played
    }

    pub fn take_back(&mut self, played: Undo) {
        while self.trail.len() > played.trail
            && let Some((id, from)) = self.trail.pop()
        {
            self.vacate(self.piece(id).at);
            self.occupy(id, from);
        }
        for id in played.pair {
            self.occupy(id, self.piece(id).at);
            self.pieces[usize::from(id)].is_gone = false;
            self.left_of[class(self.piece(id).spot)] += 1;
            self.left += 1;
        }
        self.hash = played.hash;
        if let Some(quota) = played.quota {
            self.quota = *quota;
        }
    }

    fn settle(&mut self, lane: usize) {
        let mut rested = 0;
        for index in 0..self.lanes[lane].len() {
            let from = self.lanes[lane][index];
            let to = self.lanes[lane][rested];
            let id = self.occupant[from];
            if id != VACANT {
                rested += 1;
                if to != from {
                    self.trail.push((id, from));
                    self.lift(id);
                    self.occupy(id, to);
                    self.hash = self.hash.wrapping_add(self.key(id));
                }
            }
        }
    }

    fn key(&self, id: Id) -> u128 {
        zobrist_key(self.keys[self.piece(id).at], class(self.piece(id).spot))
    }

    fn lift(&mut self, id: Id) {
        self.hash = self.hash.wrapping_sub(self.key(id));
        self.vacate(self.piece(id).at);
    }

    fn vacate(&mut self, cell: Cell) {
        self.occupant[cell] = VACANT;
        self.sight.toggle(cell);
    }

    fn occupy(&mut self, id: Id, cell: Cell) {
        self.occupant[cell] = id;
        self.pieces[usize::from(id)].at = cell;
        self.sight.toggle(cell);
    }
}
