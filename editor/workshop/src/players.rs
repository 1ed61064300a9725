//! Players' results beside the estimates.

use std::collections::HashSet;

use gridwright_puzzles::rating::Figure;
use gridwright_puzzles::time_limit::FINISH_CHANCE;

use crate::contents::{Contents, Entry, Key, Played};

/// A time is notable if it is off by this factor, and a rate of wins if it is off by this share.
const NOTABLE_RATIO: f64 = 1.5;
const NOTABLE_SHARE: f64 = 0.25;
/// At most one level in so many is marked, but no fewer than `FEW`.
const ONE_IN: usize = 10;
const FEW: usize = 3;

/// The players' seconds, as a multiple of the estimate.
pub fn time_ratio(entry: &Entry, played: &Played) -> Option<f64> {
    Some(played.seconds? / f64::from(entry.rating()?.seconds.max(1)))
}

/// How far the results are from the estimates. A gap of 1 or more is notable.
fn gap(entry: &Entry, played: &Played) -> f64 {
    let of_time = time_ratio(entry, played).map(|ratio| ratio.log(NOTABLE_RATIO).abs());
    let mut figures = entry.rating().into_iter().flat_map(|rating| &rating.figures);
    let of_wins = match figures.find(|(measure, _)| *measure == FINISH_CHANCE) {
        Some((_, Figure::Share(chance))) => played.win_rate().map(|rate| (rate - chance).abs()),
        _ => None,
    };
    of_time.unwrap_or(0.0).max(of_wins.unwrap_or(0.0) / NOTABLE_SHARE)
}

/// The levels in which the results differ most from the estimates.
pub fn outliers(pack: &Contents) -> HashSet<Key> {
    let players = &pack.header.outside.players;
    if players.is_empty() {
        return HashSet::new();
    }
    let levels =
        pack.levels().filter_map(|entry| Some((gap(entry, players.get(&entry.key)?), entry.key)));
    let mut notable = Vec::from_iter(levels.filter(|(gap, _)| *gap >= 1.0));
    notable.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    notable.into_iter().take(FEW.max(players.len() / ONE_IN)).map(|(_, key)| key).collect()
}
