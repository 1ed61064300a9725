//! A transposition table of the positions that cannot be cleared.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use gridwright_runtime::data::Prehashed;

/// Keeps the table at 70 MB. Once it is full the search goes on, but remembers no more.
const MAX_REMEMBERED: usize = 3_500_000;

#[derive(Default)]
pub struct Lost(HashSet<u128, BuildHasherDefault<Prehashed>>);

impl Lost {
    pub fn contains(&self, hash: u128) -> bool {
        self.0.contains(&hash)
    }

    pub fn insert(&mut self, hash: u128) {
        if self.0.len() < MAX_REMEMBERED {
            self.0.insert(hash);
        }
    }
}
