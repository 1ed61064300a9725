//! A link board whatever its orientation and the names of its kinds.

use gridwright_runtime::data::link::{Link, Spot};

use super::gravity;
use crate::canonical_hash::{CanonicalHash, relabeller};

pub fn form(link: &Link) -> CanonicalHash {
    let is_dealt = link.slot_count() > 0;
    let counts = if is_dealt { &link.counts[..] } else { &[] };
    let dealt_kinds = if is_dealt && counts.is_empty() { link.kinds as usize } else { 0 };
    let mut sorted_counts = Vec::from_iter(counts.iter().filter(|&&count| count > 0));
    sorted_counts.sort_unstable();
    let painted_ice = link.ice.as_ref().filter(|ice| ice.values().iter().any(|ice| ice.0 > 0));
    CanonicalHash::least(|orientation| {
        let (gravity, gravities) = gravity::oriented(link, orientation)?;
        let gravities = Vec::from_iter(gravities.into_iter().map(|gravity| gravity as u8));
        let mut number = relabeller();
        // Two kinds are alike only if the deal gives them as many slots.
        let mut shares = Vec::new();
        let code = |spot: &Spot| match spot {
            Spot::Empty => 0_u8,
            Spot::Wall => 64,
            Spot::Void => 65,
            Spot::Rock => 66,
            Spot::Slot => 67,
            Spot::Tile(tile) => {
                let number = number(tile.index() as u8);
                if usize::from(number) > shares.len() {
                    shares.push((tile.index() < dealt_kinds, counts.get(tile.index())));
                }
                number
            }
        };
        let rows = orientation.apply(&link.rows).map(code);
        let ice = painted_ice.map(|ice| orientation.apply(ice));
        let slopes = link.slopes.as_ref().map(|slopes| {
            orientation.apply(slopes).map(|&slope| gravity::oriented_slope(slope, orientation))
        });
        Some(CanonicalHash::of((
            gravity as u8,
            gravities,
            rows,
            ice,
            slopes,
            shares,
            &sorted_counts,
        )))
    })
}
