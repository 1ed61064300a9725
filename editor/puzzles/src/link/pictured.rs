//! Which kinds of tile a pack's art has pictures for.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::link::{Link, Tile, pin_counts, tiles};

use crate::finding::{Code, Finding};
use crate::text;

/// A bit for each kind. With none, the pack has no art, and no level lacks any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pictured(pub u64);

impl Pictured {
    /// How many kinds, from the first on, have a picture.
    pub fn kinds(self) -> Option<u32> {
        Some(self.0.trailing_ones()).filter(|&kinds| kinds > 0)
    }

    /// A warning if the level has more kinds than there are pictures.
    pub fn finding(self, puzzle: &Puzzle) -> Option<Finding> {
        let Puzzle::Link(link) = puzzle else { return None };
        if self.0 == 0 {
            return None;
        }
        let missing =
            Vec::from_iter(kinds_in_use(link).filter(|tile| self.0 >> tile.index() & 1 == 0));
        (!missing.is_empty()).then(|| {
            let text = text!(
                "too-few-pictures",
                kinds = text::list(&missing),
                pictures = self.0.count_ones()
            );
            Finding::warning(Code::TooFewPictures, text)
        })
    }
}

/// Those that are pinned, and those that a deal may give.
pub fn kinds_in_use(link: &Link) -> impl Iterator<Item = Tile> {
    let pins = pin_counts(&link.rows);
    let has_slots = link.slot_count() > 0;
    let is_dealt = |kind: usize| match &link.counts[..] {
        [] => kind < link.kinds as usize,
        counts => counts.get(kind) > Some(&0),
    };
    tiles().filter(move |tile| pins[tile.index()] > 0 || has_slots && is_dealt(tile.index()))
}
