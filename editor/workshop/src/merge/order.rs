//! The order of the merged levels.

use std::collections::{HashMap, HashSet};

use super::origin::{Origin, Side};

/// Beyond so many pairs of levels to compare, two orders are not joined.
const MOST_PAIRS: usize = 10_000_000;

/// Giving up one move can spoil another. After so many rounds of that, all are given up.
const MOST_ROUNDS: usize = 4;

type Moves<'a> = HashSet<Origin<'a>>;

pub struct Order<'a> {
    /// Every origin of both sides.
    pub origins: Vec<Origin<'a>>,
    /// The levels that stay where I have them, because their moves contradict mine.
    pub dropped: Moves<'a>,
}

/// The side that reordered its levels leads. If both did, their moves are made in my order, except
/// those that would undo a move of either side.
pub fn merged_order<'a>(sides @ [base, mine, theirs]: &[Side<'a>; 3]) -> Order<'a> {
    let moves = [mine, theirs].map(|side| moved(side, base));
    let [my_moves, their_moves] = &moves;
    let none = &Moves::new();
    let shared_order = |side: &Side<'a>| {
        let is_shared = |&origin: &Origin<'a>| sides.iter().all(|side| side.get(origin).is_some());
        Vec::from_iter(side.order.iter().copied().filter(is_shared))
    };
    if my_moves.is_empty() {
        return Order { origins: interleaved(theirs, mine, none, none), dropped: Moves::new() };
    } else if shared_order(mine) == shared_order(theirs) {
        return Order { origins: interleaved(mine, theirs, none, none), dropped: Moves::new() };
    }
    let all_moves = my_moves | their_moves;
    let mut lifted = their_moves - my_moves;
    for _ in 0..MOST_ROUNDS {
        let origins = interleaved(mine, theirs, &lifted, &all_moves);
        let dropped = spoilt_moves(&origins, sides, &moves);
        if lifted.is_disjoint(&dropped) {
            return Order { origins, dropped };
        }
        lifted = &lifted - &dropped;
    }
    Order { origins: interleaved(mine, theirs, none, none), dropped: their_moves.clone() }
}

/// The `leading` order, in which the levels that only the `other` side has, and the `lifted` ones,
/// follow the level that they follow there. A lifted one passes over the other `moves`, which would
/// carry it off.
fn interleaved<'a>(
    leading: &Side<'a>,
    other: &Side<'a>,
    lifted: &Moves<'a>,
    moves: &Moves<'a>,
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

/// Those of their moved levels that either side has swapped with another, but `joined` has not.
///
/// Two moves that cross are excused, since only one of them can pass the other's level. That holds
/// only if each also passes a level that nobody moved: a swap of neighbours may be a move of either.
fn spoilt_moves<'a>(
    joined: &[Origin<'a>],
    [base, mine, theirs]: &[Side<'a>; 3],
    moves @ [my_moves, their_moves]: &[Moves<'a>; 2],
) -> Moves<'a> {
    let places = [&base.order[..], &mine.order, &theirs.order, joined]
        .map(|order| HashMap::<_, _>::from_iter(order.iter().copied().zip(0_usize..)));
    let with_places = |&origin: &Origin<'a>| {
        let [Some(&old), Some(&my), Some(&their), Some(&now)] =
            places.each_ref().map(|own| own.get(&origin))
        else {
            return None;
        };
        Some((origin, [old, my, their, now]))
    };
    let shared = Vec::from_iter(base.order.iter().filter_map(with_places));
    if shared.len() * their_moves.len() > MOST_PAIRS {
        return their_moves.clone();
    }
    let unmoved = Vec::from_iter(
        shared.iter().filter(|(origin, _)| moves.iter().all(|own| !own.contains(origin))),
    );
    let passes_unmoved = |level: &[usize; 4], side: usize| {
        let rank = |order: usize| unmoved.partition_point(|(_, other)| other[order] < level[order]);
        rank(0) != rank(side)
    };
    let is_spoilt = |(origin, moved): &(Origin<'a>, [usize; 4])| {
        shared.iter().any(|(other_origin, other)| {
            let [old, my, their, now] = std::array::from_fn(|order| moved[order] < other[order]);
            let are_crossing = || {
                !my_moves.contains(origin)
                    && !their_moves.contains(other_origin)
                    && passes_unmoved(moved, 2)
                    && passes_unmoved(other, 1)
            };
            now == old && (my != old || their != old) && !are_crossing()
        })
    };
    their_moves.iter().filter_map(with_places).filter(is_spoilt).map(|(origin, _)| origin).collect()
}

/// The fewest levels whose moving explains the side's order.
fn moved<'a>(side: &Side<'a>, base: &Side<'a>) -> Moves<'a> {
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
