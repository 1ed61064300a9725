//! A link board that a search can play forward and take back quickly.

use std::cell::OnceCell;
use std::ops::Range;

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{
    Board, KINDS, LineOfSight, Link, Pull, Quota, Rays, Settle, Spot, neighbours,
};
use gridwright_runtime::data::{Grid, Rng};

use super::feeders::feeders;

/// A piece's number. Pins come first, kind by kind, then the slots, and then the rocks.
pub type Id = u16;
/// Pair tests that count as one step.
pub const TESTS_PER_STEP: u64 = 128;
const VACANT: Id = Id::MAX;
const SLOT: usize = KINDS;
const ROCK: usize = KINDS + 1;
/// Stands for a hit on ice among the classes of the Zobrist keys.
const HIT: usize = KINDS + 2;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub spot: Spot,
    pub origin: Cell,
    pub at: Cell,
    pub is_gone: bool,
    pub is_frozen: bool,
}

/// What [`Position::take_back`] needs.
pub struct Undo {
    pub pair: [Id; 2],
    trail: usize,
    hits: usize,
    hash: u128,
    quota: Option<Box<Quota>>,
}

pub struct Position {
    pub pieces: Vec<Piece>,
    pub sight: LineOfSight,
    /// The Zobrist hash of the position. At 128 bits, a collision is not a practical risk.
    pub hash: u128,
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
    /// Where each kind's ids begin; the rocks' are last.
    starts: [Id; KINDS + 2],
    left_of: [u16; KINDS + 1],
    occupant: Grid<Id>,
    pull: Pull,
    /// For each of the pull's lanes, the run that a cell is in and its place there.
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

fn class(spot: Spot) -> usize {
    match spot {
        Spot::Tile(tile) => tile.index(),
        Spot::Rock => ROCK,
        _ => SLOT,
    }
}

/// The Zobrist key of a class of tile on the cell that has `key`.
fn zobrist_key(key: u128, class: usize) -> u128 {
    let mixed = (key ^ class as u128).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
    (mixed ^ mixed >> 64).wrapping_mul(0xda94_2042_e4dd_58b5_9e37_79b9_7f4a_7c15)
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
            keys: link.rows.map(|_| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64())),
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

    /// Whether taking this pair only opens paths, now and whenever else it might be taken. Under
    /// gravity that holds for two tiles that carry no other piece, and whose going sets nothing else off.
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

    /// What a tile sees. One under ice sees nothing, and so is linked to nothing.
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

    /// Writes what each standing tile sees into `rays`, by id.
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

    /// Whether too few tiles can still come beside this one to thaw it.
    pub fn never_thaws(&self, id: Id) -> bool {
        let &Piece { at, is_frozen, .. } = self.piece(id);
        let wanted = usize::from(self.ice[at]);
        is_frozen && self.possible_hits(at, wanted) < wanted
    }

    pub fn has_stranded_ice(&self) -> bool {
        self.iced_tiles.iter().any(|&id| self.never_thaws(id))
    }

    /// An upper bound on the tiles that can yet be removed beside a frozen one. It counts no further
    /// than `enough`.
    pub fn possible_hits(&self, frozen: Cell, enough: usize) -> usize {
        if !self.has_steady_gravity() {
            let is_tile = |cell: &&Cell| self.occupant[**cell] < self.starts[ROCK];
            return match self.feeders_of(frozen) {
                Some(cells) => cells.iter().filter(is_tile).take(enough).count(),
                None => (self.left - 1).min(enough),
            };
        }
        let mut found = 0;
        for beside in neighbours(frozen).iter().filter(|&&cell| self.ice.size().contains(cell)) {
            let (run, height) = self.run_through(beside);
            // Nothing passes the frozen tile, and each rock takes up a cell for good.
            let floor =
                run[..height].iter().rposition(|&cell| cell == frozen).map_or(0, |own| own + 1);
            let mut lowest = floor;
            for (&cell, index) in
                run[floor..].iter().take_while(|&&cell| cell != frozen).zip(floor..)
            {
                match self.occupant[cell] {
                    VACANT => {}
                    rock if rock >= self.starts[ROCK] => lowest += 1,
                    _ => found += usize::from(index >= height && lowest <= height),
                }
                if found == enough {
                    return found;
                }
            }
        }
        found
    }

    fn feeders_of(&self, frozen: Cell) -> Option<&[Cell]> {
        let origins = || self.iced_tiles.iter().map(|&id| self.piece(id).origin);
        self.feeders.get_or_init(|| feeders(&self.pull, self.ice.size(), origins()))[frozen]
            .as_deref()
    }

    pub fn play(&mut self, pair: [Id; 2]) -> Undo {
        let [a, b] = pair.map(|id| *self.piece(id));
        let mut played = Undo {
            pair,
            trail: self.trail.len(),
            hits: self.hits.len(),
            hash: self.hash,
            quota: None,
        };
        if b.spot == Spot::Slot {
            played.quota = Some(Box::new(self.quota.clone()));
            self.quota.spend(a.spot, b.spot);
            // Which kinds have used up slots is part of the position.
            self.hash = self.hash.wrapping_add(zobrist_key(1 << 100, class(a.spot)));
        }
        let moves = (self.tile_count() - self.left) / 2;
        for &id in tiles_of(&pair) {
            self.lift(id);
            self.pieces[usize::from(id)].is_gone = true;
            self.left_of[class(self.piece(id).spot)] -= 1;
            self.left -= 1;
        }
        if self.has_ice {
            self.hit_ice(&[a.at, b.at][..tiles_of(&pair).len()]);
        }
        if self.has_gravity {
            self.settle(moves, [a.at, b.at], played.hits);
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
        while self.hits.len() > played.hits
            && let Some(cell) = self.hits.pop()
        {
            self.ice[cell] += 1;
            if self.ice[cell] == 1 {
                self.set_frozen(cell, true);
            }
        }
        for &id in tiles_of(&played.pair) {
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

    /// Whether gravity has moved anything in this move or a later one.
    pub fn has_slid_since(&self, played: &Undo) -> bool {
        self.trail.len() > played.trail
    }

    /// Two standing tiles change places, and the ice stays. The same call takes that back. The hash
    /// does not follow, so this is not for a search.
    pub fn swap(&mut self, [a, b]: [Id; 2]) {
        for (id, Piece { at, is_frozen, .. }) in [(a, *self.piece(b)), (b, *self.piece(a))] {
            self.occupant[at] = id;
            let piece = &mut self.pieces[usize::from(id)];
            (piece.at, piece.is_frozen) = (at, is_frozen);
        }
    }

    fn hit_ice(&mut self, removed: &[Cell]) {
        for cell in removed.iter().copied().flat_map(neighbours) {
            if let Some(hits @ 1..) = self.ice.get_mut(cell) {
                *hits -= 1;
                self.hits.push(cell);
                self.hash = self.hash.wrapping_add(zobrist_key(self.keys[cell], HIT));
                if self.ice[cell] == 0 {
                    self.set_frozen(cell, false);
                }
            }
        }
    }

    fn set_frozen(&mut self, cell: Cell, is_frozen: bool) {
        match self.occupant(cell) {
            Some(id) => self.pieces[usize::from(id)].is_frozen = is_frozen,
            None => self.sight.toggle(cell),
        }
    }

    /// Lets gravity act on a move that came after so many `moves`, and hit the ice from `first_hit` on.
    fn settle(&mut self, moves: usize, removed: [Cell; 2], first_hit: usize) {
        let turn = self.pull.turn(moves);
        if self.pull.packs_every_lane(moves) {
            for run in 0..self.pull.lanes[turn].runs.len() {
                let mut floor = 0;
                while floor < self.pull.lanes[turn].runs[run].len() {
                    floor = self.settle_lane(turn, run, floor, removed) + 1;
                }
            }
            return;
        }
        let first = self.settle_at(turn, removed[0], removed, None);
        self.settle_at(turn, removed[1], removed, first);
        if self.pull.settle != Settle::Step {
            for hit in first_hit..self.hits.len() {
                self.settle_at(turn, self.hits[hit], removed, None);
            }
        }
    }

    /// Settles the lane that `cell` is in unless it is `done`, and returns its run and its floor.
    fn settle_at(
        &mut self,
        turn: usize,
        cell: Cell,
        removed: [Cell; 2],
        done: Option<(usize, usize)>,
    ) -> Option<(usize, usize)> {
        let (run, height) = self.places[turn][cell].filter(|_| self.ice[cell] == 0)?;
        let run = usize::from(run);
        let below = &self.pull.lanes[turn].runs[run][..height.into()];
        let ice_below =
            if self.has_ice { below.iter().rposition(|&cell| self.ice[cell] > 0) } else { None };
        let floor = ice_below.map_or(0, |ice| ice + 1);
        if done != Some((run, floor)) {
            self.settle_lane(turn, run, floor, removed);
        }
        Some((run, floor))
    }

    /// Settles a run from `floor` up to its first ice, and returns the place of that.
    fn settle_lane(&mut self, turn: usize, run: usize, floor: usize, removed: [Cell; 2]) -> usize {
        let length = self.pull.lanes[turn].runs[run].len();
        let keeps_gaps = self.pull.settle == Settle::Step;
        let mut rested = floor;
        for index in floor..length {
            let cells = &self.pull.lanes[turn].runs[run];
            let (from, to) = (cells[index], cells[rested]);
            let id = self.occupant[from];
            if self.has_ice && self.ice[from] > 0 {
                return index;
            }
            if id != VACANT || keeps_gaps && !removed.contains(&from) {
                rested += 1;
            }
            if id != VACANT && to != from {
                self.trail.push((id, from));
                self.lift(id);
                self.occupy(id, to);
                self.hash = self.hash.wrapping_add(self.key(id));
            }
        }
        length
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
