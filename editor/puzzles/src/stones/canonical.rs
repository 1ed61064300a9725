//! A board of stones whatever its orientation and the colour to move.

use gridwright_runtime::data::stones::{Point, Side, Stones};

use crate::canonical_hash::CanonicalHash;

/// Where the rules treat the colours alike, a stone is only the mover's or the opponent's.
pub fn form(stones: &Stones) -> CanonicalHash {
    let points = stones.rows.map(|&point| match point {
        Point::Stone(side) if stones.to_move == Side::White => Point::Stone(side.other()),
        other => other,
    });
    let has_fouls = stones.rules.has_fouls(stones.to_move);
    CanonicalHash::least(|turn| Some(CanonicalHash::of((turn.apply(&points), has_fouls))))
}
