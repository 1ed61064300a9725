//! The order of the merged levels.

use std::collections::{HashMap, HashSet};

use super::origin::{Origin, Side};

pub struct Order<'a> {
    /// Every origin of both sides.
    pub origins: Vec<Origin<'a>>,
    /// Whether both sides moved one level, each in its own way, so that only my order holds.
    pub drops_theirs: bool,
}

/// The side that reordered its levels leads, or mine if both did. What the other side added or
/// moved follows the level that it follows there.
pub fn merged_order<'a>([base, mine, theirs]: &[Side<'a>; 3]) -> Order<'a> {
    let [my_moves, their_moves] = [mine, theirs].map(|side| moved(side, base));
    let (leading, other) = if my_moves.is_empty() { (theirs, mine) } else { (mine, theirs) };
    let can_join = !my_moves.is_empty() && my_moves.is_disjoint(&their_moves);
    let is_lifted = |origin: &Origin| can_join && their_moves.contains(origin);

    let mut followers = HashMap::<Option<Origin>, Vec<Origin>>::new();
    let mut last_shared = None;
    // A moved level must not be carried off by one that I moved elsewhere.
    let mut last_unmoved = None;
    for &origin in &other.order {
        if is_lifted(&origin) {
            last_shared = last_unmoved;
        } else if leading.get(origin).is_some() {
            last_shared = Some(origin);
            if !my_moves.contains(&origin) {
                last_unmoved = last_shared;
            }
            continue;
        }
        followers.entry(last_shared).or_default().push(origin);
    }
    let mut origins = followers.remove(&None).unwrap_or_default();
    for &origin in leading.order.iter().filter(|origin| !is_lifted(origin)) {
        origins.push(origin);
        origins.extend(followers.remove(&Some(origin)).unwrap_or_default());
    }

    let shared_order = |side: &Side<'a>| {
        let is_shared = |&origin: &Origin<'a>| {
            [base, mine, theirs].iter().all(|side| side.get(origin).is_some())
        };
        Vec::from_iter(side.order.iter().copied().filter(is_shared))
    };
    let drops_theirs =
        !my_moves.is_disjoint(&their_moves) && shared_order(mine) != shared_order(theirs);
    Order { origins, drops_theirs }
}

/// The fewest levels whose moving explains the side's order.
fn moved<'a>(side: &Side<'a>, base: &Side<'a>) -> HashSet<Origin<'a>> {
    let old_place: HashMap<Origin, usize> = base.order.iter().copied().zip(0..).collect();
    let places =
        Vec::from_iter(side.order.iter().filter_map(|origin| old_place.get(origin).copied()));
    out_of_order(&places).into_iter().map(|place| base.order[place]).collect()
}

/// The numbers outside a longest increasing subsequence, which is found by patience sorting.
pub fn out_of_order(numbers: &[usize]) -> HashSet<usize> {
    // The index of the lowest number in which a rising run of each length can end.
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = vec![None; numbers.len()];
    for (index, number) in numbers.iter().enumerate() {
        let length = ends.partition_point(|&end| numbers[end] < *number);
        previous[index] = length.checked_sub(1).map(|shorter| ends[shorter]);
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let mut moved = HashSet::from_iter(numbers.iter().copied());
    for index in std::iter::successors(ends.last().copied(), |&index| previous[index]) {
        moved.remove(&numbers[index]);
    }
    moved
}
