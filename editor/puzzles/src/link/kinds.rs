//! How many kinds of tile a level has, and how many it may be dealt.

use gridwright_runtime::data::link::{KINDS, Link, pin_counts};

use crate::request::Unfilled;
use crate::text;

/// With fewer kinds than this, a board is no game.
pub const FEWEST_KINDS: u32 = 3;

pub fn kinds_pinned(link: &Link) -> u32 {
    pin_counts(&link.rows).iter().filter(|&&count| count > 0).count() as u32
}

/// The most kinds that a deal can have if `link.kinds` is `kinds`, counting pinned kinds beyond
/// those.
fn kinds_dealt(link: &Link, kinds: u32) -> u32 {
    let pins = pin_counts(&link.rows);
    let later_pins = pins.iter().skip(kinds as usize).filter(|&&count| count > 0).count() as u32;
    let free_pairs = link.slot_count().saturating_sub(link.unpaired_kinds().len()) as u32 / 2;
    (kinds + later_pins).min(kinds_pinned(link) + free_pairs)
}

/// The highest `kinds` that keeps every deal within `cap`.
pub fn most_kinds(link: &Link, cap: Option<u32>) -> Result<u32, Unfilled> {
    let Some(cap) = cap else { return Ok(KINDS as u32) };
    if link.counts.is_empty() {
        (1..=KINDS as u32).rev().find(|&kinds| kinds_dealt(link, kinds) <= cap).ok_or_else(|| {
            let count = kinds_dealt(link, 1);
            Unfilled::Impossible(text!("pins-above-cap", count = count, cap = cap))
        })
    } else {
        match link.counts.iter().filter(|&&count| count > 0).count() as u32 {
            count if count > cap => {
                Err(Unfilled::Impossible(text!("counts-above-cap", count = count, cap = cap)))
            }
            _ => Ok(KINDS as u32),
        }
    }
}
