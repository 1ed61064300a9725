//! Sets of different digits, by their size and their sum.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::bit_sets::{all_digits, bits};

/// One more than the sum of all 16 digits.
const SUMS: usize = 137;

#[derive(Debug)]
pub struct Combinations {
    /// By size, and then by sum.
    sets: Vec<u16>,
    /// Where those of each size and sum begin.
    starts: Vec<usize>,
}

impl Combinations {
    /// Of the digits from 1 to `side`.
    pub fn up_to(side: usize) -> &'static Self {
        static TABLES: [OnceLock<Combinations>; 17] = [const { OnceLock::new() }; 17];
        TABLES[side].get_or_init(|| {
            let key = |&set: &u16| {
                set.count_ones() as usize * SUMS + bits(set).map(|digit| digit + 1).sum::<usize>()
            };
            let mut sets = Vec::from_iter(0..=all_digits(side));
            sets.sort_by_cached_key(key);
            let start = |wanted| sets.partition_point(|set| key(set) < wanted);
            Self { starts: (0..=(side + 1) * SUMS).map(start).collect(), sets }
        })
    }

    pub fn of(&self, size: usize, sums: RangeInclusive<i32>) -> &[u16] {
        let start = |sum: i32| self.starts.get(size * SUMS + sum.clamp(0, SUMS as i32) as usize);
        match (start(*sums.start()), start(sums.end().saturating_add(1))) {
            (Some(&first), Some(&end)) if first < end => &self.sets[first..end],
            _ => &[],
        }
    }
}
