//! Move generation for a board without slots.

use gridwright_runtime::data::link::Rays;

use super::meter::Meter;
use crate::link::position::{Id, Position};

/// Keeps its buffer from one position to the next.
#[derive(Default)]
pub struct MoveFinder {
    /// The tiles of one kind that can be picked.
    twins: Vec<(Id, Rays)>,
}

impl MoveFinder {
    /// Adds every move to `moves`.
    pub fn find(&mut self, position: &Position, moves: &mut Vec<[Id; 2]>, meter: &mut Meter) {
        for ids in position.standing_kinds() {
            self.twins.clear();
            for b in ids {
                let piece = position.piece(b);
                if piece.is_gone || piece.is_frozen {
                    continue;
                }
                let rays = position.sight.rays(piece.at);
                for (a, other) in &self.twins {
                    if position.sight.linked(other, &rays) {
                        moves.push([*a, b]);
                    }
                }
                self.twins.push((b, rays));
                meter.count_tests(self.twins.len());
            }
        }
    }
}
