//! The order of the merged levels.

use std::collections::{HashMap, HashSet};

use super::origin::{Origin, Side};

/// Beyond so many pairs of levels to compare, two orders are not joined.
const MOST_PAIRS: usize = 10_000_000;

pub struct Order<'a> {
    /// Every origin of both sides.
    pub origins: Vec<Origin<'a>>,
    /// Whether the sides' moves contradict each other, so that only mine hold.
    pub drops_theirs: bool,
}

/// The side that reordered its levels leads. If both did, their moves are made in my order, unless
/// that would undo a move of either side.
pub fn merged_order<'a>(sides @ [base, mine, theirs]: &[Side<'a>; 3]) -> Order<'a> {
    let [my_moves, their_moves] = [mine, theirs].map(|side| moved(side, base));
    let none = &HashSet::new();
    let shared_order = |side: &Side<'a>| {
        let is_shared = |&origin: &Origin<'a>| sides.iter().all(|side| side.get(origin).is_some());
        Vec::from_iter(side.order.iter().copied().filter(is_shared))
    };
    if my_moves.is_empty() {
        return Order { origins: interleaved(theirs, mine, none, none), drops_theirs: false };
    } else if shared_order(mine) == shared_order(theirs) {
        return Order { origins: interleaved(mine, theirs, none, none), drops_theirs: false };
    }
    let joined = interleaved(mine, theirs, &(&their_moves - &my_moves), &my_moves);
    if keeps_all_moves(&joined, sides, &their_moves) {
        Order { origins: joined, drops_theirs: false }
    } else {
        Order { origins: interleaved(mine, theirs, none, none), drops_theirs: true }
    }
}

/// The `leading` order, in which the levels that only the `other` side has, and the `lifted` ones,
/// follow the level that they follow there. A lifted one passes over the leading side's `moves`, which
/// would carry it off.
fn interleaved<'a>(
    leading: &Side<'a>,
    other: &Side<'a>,
    lifted: &HashSet<Origin<'a>>,
    moves: &HashSet<Origin<'a>>,
) -> Vec<Origin<'a>> {
    let mut followers = HashMap::<Option<Origin>, Vec<Origin>>::new();
    let mut last_shared = None;
    let mut last_unmoved = None;
    for &origin in &other.order {
        if lifted.contains(&origin) {
            last_shared = last_unmoved;
        } else if leading.get(origin).is_some() {
            last_shared = Some(origin);
            if !moves.contains(&origin) {
                last_unmoved = last_shared;
            }
            continue;
        }
        followers.entry(last_shared).or_default().push(origin);
    }
    let mut order = followers.remove(&None).unwrap_or_default();
    for &origin in leading.order.iter().filter(|origin| !lifted.contains(origin)) {
        order.push(origin);
        order.extend(followers.remove(&Some(origin)).unwrap_or_default());
    }
    order
}

/// Whether every two levels that either side has swapped are swapped in `joined` too. Only pairs with
/// one of `their_moves` can fail.
fn keeps_all_moves(
    joined: &[Origin],
    [base, mine, theirs]: &[Side; 3],
    their_moves: &HashSet<Origin>,
) -> bool {
    let places = [&base.order[..], &mine.order, &theirs.order, joined]
        .map(|order| HashMap::<_, _>::from_iter(order.iter().zip(0_usize..)));
    let places_of = |origin| {
        let [Some(&old), Some(&my), Some(&their), Some(&now)] =
            places.each_ref().map(|own| own.get(origin))
        else {
            return None;
        };
        Some([old, my, their, now])
    };
    let shared = Vec::from_iter(base.order.iter().filter_map(places_of));
    if shared.len() * their_moves.len() > MOST_PAIRS {
        return false;
    }
    their_moves.iter().filter_map(places_of).all(|moved| {
        shared.iter().all(|other| {
            let [old, my, their, now] = std::array::from_fn(|order| moved[order] < other[order]);
            now != old || my == old && their == old
        })
    })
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
