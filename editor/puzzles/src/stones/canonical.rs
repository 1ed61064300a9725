//! A board of stones whatever its orientation and the colour to move.

use gridwright_runtime::data::stones::{Point, Side, Stones};

use crate::canonical_hash::CanonicalHash;

/// Both rule sets treat the colours alike, so a stone is only the mover's or the opponent's.
pub fn form(stones: &Stones) -> CanonicalHash {
    let points = stones.rows.map(|&point| match point {
        Point::Stone(side) if stones.to_move == Side::White => Point::Stone(side.other()),
        other => other,
    });
    CanonicalHash::least(|orientation| Some(CanonicalHash::of(orientation.apply(&points))))
}
