//! A relaxation of the rules under steady gravity, which has far fewer positions to search.
//!
//! A harmless move is made at once, without branching. That could only spoil another pairing of its
//! two tiles, so they stay as *ghosts* on top of their lanes. A ghost blocks no path, and any tile
//! of its kind that is linked to it may go alone.
//!
//! The relaxation can imitate every real game: its tiles stand where the real ones do, and the real
//! board's other tiles are all ghosts. So a position that is lost here is lost under the real
//! rules.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::KINDS;

use super::keys::TileKeys;
use super::meter::Meter;
use crate::link::position::{Id, Position, tiles_of};

pub struct Ghosts {
    /// By kind, whether its harmless moves leave ghosts. The other kinds keep the real rules.
    is_relaxed: [bool; KINDS],
    /// Oldest first.
    ids: Vec<Id>,
    keys: TileKeys,
}

impl Ghosts {
    /// With no kind relaxed.
    pub fn new(position: &Position) -> Self {
        Self { is_relaxed: [false; KINDS], ids: Vec::new(), keys: TileKeys::new(position, 2) }
    }

    pub fn relax_all_kinds(&mut self, position: &Position) {
        self.is_relaxed.fill(position.has_steady_gravity());
    }

    pub fn restore_all_kinds(&mut self) {
        self.is_relaxed.fill(false);
    }

    pub fn restore_kind_of(&mut self, position: &Position, id: Id) {
        self.is_relaxed[position.kind(id)] = false;
    }

    pub fn is_relaxed(&self, position: &Position, id: Id) -> bool {
        self.is_relaxed[position.kind(id)]
    }

    pub fn count(&self) -> usize {
        self.ids.len()
    }

    pub fn add(&mut self, pair: [Id; 2]) {
        self.ids.extend(tiles_of(&pair));
    }

    pub fn truncate(&mut self, count: usize) {
        self.ids.truncate(count);
    }

    pub fn hash(&self, position: &Position) -> u128 {
        self.keys.hash(self.with_partners(position))
    }

    /// Adds a move for each tile that may go alone.
    pub fn find_moves(&self, position: &Position, moves: &mut Vec<[Id; 2]>, meter: &mut Meter) {
        let first = moves.len();
        for ghost in self.with_partners(position) {
            for &cell in possible_cells(position, ghost) {
                let rays = position.sight.rays(cell);
                for id in position.same_kind(ghost) {
                    meter.count_lone_tests(1);
                    let is_linked =
                        position.sight.linked(&rays, &position.rays(position.piece(id)));
                    if is_linked && !moves[first..].contains(&[id; 2]) {
                        moves.push([id; 2]);
                    }
                }
            }
        }
    }

    /// The ghosts that still matter, because their kind has tiles left.
    fn with_partners(&self, position: &Position) -> impl Iterator<Item = Id> {
        self.ids.iter().copied().filter(|&ghost| position.partners_left(ghost) > 0)
    }
}

/// The cells on which a ghost may stand in a real game. Other ghosts may lie beneath it, so these
/// run from just above its lane's highest piece up to where it began.
fn possible_cells(position: &Position, ghost: Id) -> &[Cell] {
    let (run, height) = position.run_through(&position.piece(ghost).origin);
    let top = run[..=height].iter().rposition(|&cell| position.occupant(cell).is_some());
    &run[top.map_or(0, |top| top + 1)..=height]
}
