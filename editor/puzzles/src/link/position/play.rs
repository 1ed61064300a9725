//! Makes and unmakes moves in place. It must agree with the runtime's `Board::remove`.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{Quota, Settle, Spot, neighbours};

use super::{Id, Piece, Position, ROCK, VACANT, class, tiles_of};

/// Stands for a hit on ice among the classes of the Zobrist keys.
const HIT: usize = ROCK + 1;

/// What [`Position::take_back`] needs.
pub struct Undo {
    pub pair: [Id; 2],
    /// The lengths of the position's `trail` and `hits` before the move.
    trail: usize,
    hits: usize,
    hash: u128,
    quota: Option<Box<Quota>>,
}

/// The Zobrist key of a class of tile on the cell that has `key`.
fn zobrist_key(key: u128, class: usize) -> u128 {
    let mixed = (key ^ class as u128).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
    (mixed ^ mixed >> 64).wrapping_mul(0xda94_2042_e4dd_58b5_9e37_79b9_7f4a_7c15)
}

impl Position {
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

    /// Applies gravity after a move. `moves` counts the earlier moves, and this move's hits on ice
    /// are `self.hits[first_hit..]`.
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

    /// Settles a run from `floor` up to the next ice. Returns the height of that ice, or the run's
    /// length if there is none.
    fn settle_lane(&mut self, turn: usize, run: usize, floor: usize, removed: [Cell; 2]) -> usize {
        let length = self.pull.lanes[turn].runs[run].len();
        let keeps_gaps = self.pull.settle == Settle::Step;
        let mut rested = floor;
        for index in floor..length {
            let cells = &self.pull.lanes[turn].runs[run];
            let from = cells[index];
            let to = cells[rested];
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
