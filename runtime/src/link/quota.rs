//! How many slots each kind gets.

use super::level::{KINDS, Link, Spot, Tile, tiles};
use crate::data::{Grid, Rng};

/// How many tiles of each kind stand on `board`.
pub fn pin_counts(board: &Grid<Spot>) -> [u16; KINDS] {
    let mut counts = [0; KINDS];
    for spot in board.values() {
        if let Spot::Tile(tile) = spot {
            counts[tile.index()] += 1;
        }
    }
    counts
}

/// The slots still to be given to each kind, so that the kinds come out as `counts` says, or else
/// as even as pairs allow.
///
/// A slot gets its kind only when it is matched with a pin, which lets one search cover every
/// deal. Slots matched with each other take what is left at the end.
#[derive(Clone, Debug)]
pub struct Quota {
    /// The slots that each kind is still to get.
    due: [u16; KINDS],
    /// The kinds, as bits, that are tied for the fewest tiles. Each may take one `spare` pair.
    tied: u64,
    /// The pairs left over when the rest are shared out evenly.
    spare: u16,
    /// Pairs of slots that are not needed as partners of unpaired pins.
    free_pairs: u16,
}

impl Quota {
    /// For a level without faults.
    pub fn new(link: &Link) -> Self {
        let pins = pin_counts(&link.rows);
        let mut due = pins.map(|count| count % 2);
        let free_pairs = (link.slot_count() as u16).saturating_sub(due.iter().sum()) / 2;
        if !link.counts.is_empty() {
            for ((due, pins), &count) in due.iter_mut().zip(pins).zip(&link.counts) {
                *due = (count as u16).saturating_sub(pins);
            }
            return Self { due, tied: 0, spare: 0, free_pairs };
        }
        // Give a pair to every kind that has the fewest tiles, until too few are left to go round.
        let kinds = (link.kinds as usize).clamp(1, KINDS);
        let mut spare = free_pairs;
        loop {
            let total = |kind: usize| pins[kind] + due[kind];
            let least = (0..kinds).map(total).min();
            let tied: Vec<usize> = (0..kinds).filter(|&kind| Some(total(kind)) == least).collect();
            if usize::from(spare) < tied.len() {
                return Self {
                    due,
                    tied: tied.iter().map(|kind| 1 << kind).sum(),
                    spare,
                    free_pairs,
                };
            }
            spare -= tied.len() as u16;
            for kind in tied {
                due[kind] += 2;
            }
        }
    }

    /// Whether two tiles, pinned or not, may be matched.
    #[inline]
    pub fn allows(&self, a: Spot, b: Spot) -> bool {
        match (a, b) {
            (Spot::Tile(a), Spot::Tile(b)) => a == b,
            (Spot::Slot, Spot::Slot) => self.free_pairs > 0,
            (Spot::Slot, Spot::Tile(tile)) | (Spot::Tile(tile), Spot::Slot) => {
                let due = self.due[tile.index()];
                due % 2 == 1 || self.free_pairs > 0 && (due > 0 || self.may_take_spare(tile))
            }
            _ => false,
        }
    }

    /// Accounts for a match that [`Self::allows`].
    pub fn spend(&mut self, a: Spot, b: Spot) {
        match (a, b) {
            (Spot::Slot, Spot::Slot) => self.free_pairs -= 1,
            (Spot::Slot, Spot::Tile(tile)) | (Spot::Tile(tile), Spot::Slot) => {
                let kind = tile.index();
                if self.due[kind] == 0 {
                    self.take_spare(tile);
                }
                self.free_pairs -= 1 - self.due[kind] % 2;
                self.due[kind] -= 1;
            }
            _ => {}
        }
    }

    fn may_take_spare(&self, tile: Tile) -> bool {
        self.spare > 0 && self.tied >> tile.index() & 1 == 1
    }

    fn take_spare(&mut self, tile: Tile) {
        self.tied &= !(1 << tile.index());
        self.spare -= 1;
        self.due[tile.index()] += 2;
    }

    /// A tile for every slot, in random order.
    pub fn into_tiles(self, rng: &mut Rng) -> Vec<Tile> {
        let partners: Vec<Tile> = tiles().filter(|tile| self.due[tile.index()] % 2 == 1).collect();
        let mut all = [self.into_pairs(rng).repeat(2), partners].concat();
        rng.shuffle(&mut all);
        all
    }

    /// Once every pin is matched: a kind for each pair of slots, in random order.
    pub(super) fn into_pairs(mut self, rng: &mut Rng) -> Vec<Tile> {
        let mut tied: Vec<Tile> = tiles().filter(|&tile| self.may_take_spare(tile)).collect();
        rng.shuffle(&mut tied);
        for tile in tied.into_iter().take(self.spare.into()) {
            self.take_spare(tile);
        }
        let repeat =
            |tile: Tile| std::iter::repeat_n(tile, usize::from(self.due[tile.index()] / 2));
        let mut pairs: Vec<Tile> = tiles().flat_map(repeat).collect();
        rng.shuffle(&mut pairs);
        pairs
    }
}

impl Link {
    /// Whether `deal` is this level with every slot filled by the rules.
    pub fn is_deal(&self, deal: &Grid<Spot>) -> bool {
        let fits = |(painted, dealt): (&Spot, &Spot)| match painted {
            Spot::Slot => matches!(dealt, Spot::Tile(_)),
            _ => painted == dealt,
        };
        let quota = Quota::new(self);
        let pins = pin_counts(&self.rows);
        let dealt = pin_counts(deal);
        let meets_quota = |tile: Tile| {
            let least = pins[tile.index()] + quota.due[tile.index()];
            let count = dealt[tile.index()];
            count == least || count == least + 2 && quota.may_take_spare(tile)
        };
        deal.size() == self.rows.size()
            && self.rows.values().iter().zip(deal.values()).all(fits)
            && tiles().all(meets_quota)
    }
}
