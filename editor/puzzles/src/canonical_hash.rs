//! One number for a puzzle in all its disguises, so that levels are compared by hash and never in
//! pairs.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::geometry::Orientation;

/// Holds within one run of the program, and is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CanonicalHash(u64, u64);

impl CanonicalHash {
    pub fn of(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        let first = hasher.finish();
        hasher.write_u8(1);
        Self(first, hasher.finish())
    }

    /// The least of a board's hashes in the eight orientations. `board` gives `None` for an
    /// orientation that would change the rules.
    pub fn least(board: impl Fn(Orientation) -> Option<Self>) -> Self {
        Self::of(Orientation::all().filter_map(board).min())
    }
}

/// Gives labels the numbers 1, 2, 3 in the order in which they first appear.
pub fn relabeller() -> impl FnMut(u8) -> u8 {
    let mut numbers = [0_u8; 256];
    let mut last = 0;
    move |label| {
        let number = &mut numbers[usize::from(label)];
        if *number == 0 {
            last += 1;
            *number = last;
        }
        *number
    }
}
