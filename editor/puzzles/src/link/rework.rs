//! Changes a pinned level in place: back to slots, to another deal, or to an easier or harder one.

use gridwright_runtime::data::link::{KINDS, Link, Spot, pin_counts, tiles};
use gridwright_runtime::data::{Level, Rng};

use super::generate::{any_deal, pinned};
use super::kinds::{FEWEST_KINDS, kinds_pinned};
use super::solve::Proven;
use super::tune::{score, swapped};
use crate::effort::Control;
use crate::rating::tenths;
use crate::text;
use crate::text::Text;

/// The change of score that counts as a clear step.
const STEP: f64 = 0.6;
/// Deals that are tried on a board of up to 144 tiles.
const TRIES: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Easier,
    Harder,
}

/// Slots in place of all tiles. A board that had none is then dealt as many kinds as it had.
pub fn unpinned(link: &Link) -> Link {
    let kinds = if link.slot_count() == 0 { kinds_pinned(link).max(1) } else { link.kinds };
    Link { kinds, ..link.mask() }
}

/// The mask whose deals have the very tiles of a pinned board.
fn mask_of_same_tiles(link: &Link) -> Link {
    let counts = pin_counts(&link.rows).map(u32::from).into();
    let same = Link { counts, ..link.mask() };
    // A kind without a partner cannot be dealt, so the kinds are then shared out evenly.
    if same.faults().is_empty() { same } else { unpinned(link) }
}

/// The same tiles in another order that can be cleared.
pub fn dealt_again(
    level: &Level,
    link: &Link,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Text> {
    let mask = mask_of_same_tiles(link);
    let dealt = any_deal(&mask, &Level { proof: None, ..level.clone() }, rng, control)?;
    Ok(pinned(level, link, dealt))
}

/// Hill-climbs from the `proven` board by swaps and fresh deals, until its score has moved by a clear
/// step. If those do not suffice and `counts` allow it, it also tries a kind more or fewer.
pub fn nudged(
    level: &Level,
    link: &Link,
    proven: Proven,
    nudge: Nudge,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Text> {
    let before = tenths(score(link, &proven, control));
    let way = match nudge {
        Nudge::Easier => -1.0,
        Nudge::Harder => 1.0,
    };
    let gain = |dealt: &Proven| way * (tenths(score(link, dealt, control)) - before);
    let same_tiles = mask_of_same_tiles(link);
    let cells = link.rows.cells_where(Spot::holds_tile);
    let tries = (TRIES * 144 / link.tile_count().max(144)).max(8);
    let mut best = (0.0, proven);
    for tried in 0..tries {
        if best.0 >= STEP || control.is_cancelled() {
            break;
        }
        control.set_progress(tried as u64, tries as u64);
        let next = match tried * 4 / tries {
            0 => swapped(link, &best.1, &cells, way * (STEP - best.0), rng, control),
            1 => same_tiles.deal(rng),
            _ if link.counts.is_empty() => {
                // The second half of the tries changes the kinds by one to four steps.
                let eighth = tried * 8 / tries;
                with_other_kinds(link, nudge, eighth - 3).deal(rng)
            }
            _ => swapped(link, &best.1, &cells, way * (STEP - best.0), rng, control),
        };
        // The nearest to one step is best, so that a level does not leap across the scale.
        if let Some((gain, next)) = next.map(|next| (gain(&next), next))
            && (gain - STEP).abs() < (best.0 - STEP).abs() + STEP / 2.0 * f64::from(gain >= STEP)
        {
            best = (gain, next);
        }
    }
    match nudge {
        _ if best.0 > 0.05 => Ok(pinned(level, link, best.1)),
        Nudge::Easier => Err(text!("no-easier-deal")),
        Nudge::Harder => Err(text!("no-harder-deal")),
    }
}

/// The mask with so many `steps` more or fewer kinds. It keeps as many of the board's own as it can.
fn with_other_kinds(link: &Link, nudge: Nudge, steps: usize) -> Link {
    let now = kinds_pinned(link) as usize;
    let change = steps * now.div_ceil(8);
    let pairs = link.tile_count() / 2;
    let kinds = match nudge {
        Nudge::Easier => now.saturating_sub(change).max(now.min(FEWEST_KINDS as usize)),
        Nudge::Harder => (now + change).min(pairs).min(KINDS),
    };
    let pins = pin_counts(&link.rows);
    let mut order = Vec::from_iter(tiles().map(|tile| tile.index()));
    order.sort_by_key(|&kind| pins[kind] == 0);
    let mut counts = vec![0; KINDS];
    for &kind in order[..kinds].iter().cycle().take(pairs) {
        counts[kind] += 2;
    }
    Link { counts, ..link.mask() }
}
