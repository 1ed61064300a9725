//! A board of stones whatever its orientation and the colour to move.

use gridwright_runtime::data::stones::{Point, Side, Stones};

use crate::fingerprint::Fingerprint;

/// Both rule sets treat the colours alike, so a stone is only the mover's or the opponent's.
pub fn form(stones: &Stones) -> Fingerprint {
    let points = stones.rows.map(|&point| match point {
        Point::Stone(side) if stones.to_move == Side::White => Point::Stone(side.other()),
        other => other,
    });
    Fingerprint::least(|orientation| Some(Fingerprint::of(orientation.apply(&points))))
}
