//! A link board whatever its orientation and the names of its kinds.

use gridwright_runtime::data::link::{Link, Spot};

use super::gravity;
use crate::canonical_hash::{CanonicalHash, relabeller};

pub fn form(link: &Link) -> CanonicalHash {
    let dealt_kinds = if link.slot_count() > 0 { link.kinds } else { 0 };
    CanonicalHash::least(|orientation| {
        let gravity = gravity::oriented(link.gravity, orientation, link.rows.size())?;
        let mut number = relabeller();
        let code = |spot: &Spot| match spot {
            Spot::Empty => 0_u8,
            Spot::Wall => 64,
            Spot::Slot => 128,
            // A pin of a kind that the slots get too is not like a pin of any other kind.
            Spot::Tile(tile) => {
                number(tile.index() as u8) + 64 * u8::from((tile.index() as u32) < dealt_kinds)
            }
        };
        Some(CanonicalHash::of((gravity as u8, orientation.apply(&link.rows).map(code))))
    })
}
