//! Pairs the levels of two versions of a pack, and finds those that have moved.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::sync::Arc;

use super::saved::identity;
use crate::contents::Entry;

/// For each new entry, the index of the old one with its key, or else its id, or else its puzzle.
pub fn pair(old: &[Arc<Entry>], new: &[Arc<Entry>]) -> Vec<Option<usize>> {
    let mut origins = vec![None; new.len()];
    pair_by(old, new, &mut origins, |entry| entry.key);
    pair_by(old, new, &mut origins, |entry| &entry.level.id);
    pair_by(old, new, &mut origins, |entry| (entry.is_shipped(), identity(&entry.level.puzzle)));
    origins
}

/// Pairs, in their order, the entries that are still single and have the same `feature`.
fn pair_by<'a, T: Hash + Eq>(
    old: &'a [Arc<Entry>],
    new: &'a [Arc<Entry>],
    origins: &mut [Option<usize>],
    feature: impl Fn(&'a Entry) -> T,
) {
    let claimed = HashSet::<usize>::from_iter(origins.iter().flatten().copied());
    let mut single = HashMap::<T, VecDeque<usize>>::new();
    for index in (0..old.len()).filter(|index| !claimed.contains(index)) {
        single.entry(feature(&old[index])).or_default().push_back(index);
    }
    for (origin, entry) in origins.iter_mut().zip(new).filter(|(origin, _)| origin.is_none()) {
        *origin = single.get_mut(&feature(entry)).and_then(VecDeque::pop_front);
    }
}
