//! Brings a link level's score to a target, by the number of its kinds and by swaps of its tiles.

use gridwright_runtime::data::link::{Link, Spot, neighbours};
use gridwright_runtime::data::{Grid, Rng};
use gridwright_runtime::{Cell, Grade};

use super::kinds::FEWEST_KINDS;
use super::rate;
use super::solve::{Proven, solve};
use crate::effort::{Control, Effort};
use crate::rating::{band, grade_of};

/// Fresh deals that are tried, and then rounds of swaps in the nearest of them.
const DEALS: usize = 4;
const ROUNDS: usize = 8;
/// On a board of 144 tiles. A larger one gets fewer, and a smaller one up to three times as many.
const TRIES_PER_ROUND: usize = 12;
/// To prove a swapped deal, for each tile. One that is slow to prove is not worth the wait.
const STEPS_PER_TILE: u64 = 64;
/// A score this near to the aim will do.
const NEAR: f64 = 0.1;

/// A grade, and perhaps a score within it.
#[derive(Clone, Copy)]
pub struct Target {
    pub grade: Grade,
    pub aim: Option<f64>,
}

impl Target {
    pub fn holds(self, score: f64) -> bool {
        grade_of(score) == self.grade
    }

    /// Where to move this score: to the aim, or without one to the nearest score of the grade.
    fn goal(self, score: f64) -> f64 {
        let (low, high) = band(self.grade);
        self.aim.unwrap_or(score).max(low).min(high)
    }

    /// Any score of the grade has a lower error than any other.
    fn error(self, score: f64) -> f64 {
        (score - self.goal(score)).abs() + if self.holds(score) { 0.0 } else { 100.0 }
    }

    fn is_met(self, score: f64) -> bool {
        self.error(score) < NEAR
    }
}

/// Something that was tried, with its score before rounding.
pub struct Scored<T> {
    pub score: f64,
    pub value: T,
}

/// The score of the level with this deal pinned, before rounding.
pub fn score(link: &Link, (deal, _): &Proven, control: &Control) -> f64 {
    rate::score(&Link { rows: deal.clone(), ..link.clone() }, deal, control)
}

/// Bisects the number of kinds, up to `most`, for the trial that comes nearest. `first` is the trial
/// of the level's own number.
pub fn bisect_kinds<T>(
    link: &Link,
    first: Scored<T>,
    most: u32,
    target: Target,
    mut trial: impl FnMut(&Link) -> Option<Scored<T>>,
) -> (Link, Scored<T>) {
    let mut best = (link.clone(), first);
    if link.slot_count() == 0 || !link.counts.is_empty() {
        return best;
    }
    let most = most.min(link.tile_count() as u32 * 2 / 5);
    let mut range = FEWEST_KINDS.min(link.kinds)..most + 1;
    let (mut kinds, mut score) = (link.kinds, best.1.score);
    while !target.is_met(best.1.score) {
        range = if score < target.goal(score) {
            kinds + 1..range.end
        } else {
            range.start..kinds.min(range.end)
        };
        if range.is_empty() {
            break;
        }
        kinds = range.start.midpoint(range.end - 1);
        let changed = Link { kinds, ..link.clone() };
        let Some(tried) = trial(&changed) else { break };
        score = tried.score;
        if target.error(score) < target.error(best.1.score) {
            best = (changed, tried);
        }
    }
    best
}

/// Hill-climbs over fresh deals and then swaps of the slots' tiles, for as long as the target is in
/// reach. Returns the nearest deal, and how many were tried.
pub fn climb(
    link: &Link,
    mut best: Scored<Proven>,
    target: Target,
    rng: &mut Rng,
    control: &Control,
) -> (Scored<Proven>, usize) {
    let slots = link.rows.cells_where(|spot| *spot == Spot::Slot);
    let tries = (TRIES_PER_ROUND * 144).div_ceil(link.tile_count().max(48));
    let gap = |score: f64| target.goal(score) - score;
    let mut tried = 1;
    for rounds_left in (0..ROUNDS).rev() {
        let before = gap(best.score).abs();
        for _ in 0..tries {
            if target.is_met(best.score) || slots.is_empty() || control.is_cancelled() {
                return (best, tried);
            }
            let next = if tried <= DEALS {
                link.deal(rng)
            } else {
                swapped(link, &best.value, &slots, gap(best.score), rng, control)
            };
            tried += 1;
            if let Some(next) =
                next.map(|value| Scored { score: score(link, &value, control), value })
                && target.error(next.score) <= target.error(best.score)
            {
                best = next;
            }
        }
        // Each round gains less than the last, so stop if half this pace would not close the gap. While
        // the grade is missed by very little, go on regardless: one lucky swap may do.
        let left = gap(best.score).abs();
        let slack = if target.holds(best.score) { 0.0 } else { 0.03 };
        if left > (before - left).max(slack) * rounds_left as f64 / 2.0 + slack {
            break;
        }
    }
    (best, tried)
}

/// The deal after swaps among `slots` that tend to move its score by `gap`: twins side by side are
/// found at once, so the swaps bring twins together or part them.
fn with_swaps(deal: &Grid<Spot>, slots: &[Cell], gap: f64, rng: &mut Rng) -> Grid<Spot> {
    let mut deal = deal.clone();
    let most = 1 + (gap.abs().min(1.0) * slots.len() as f64 / 6.0) as usize;
    for _ in 0..=rng.below(most) {
        let has_twin_beside = |cell: Cell| {
            neighbours(cell).into_iter().any(|next| deal.get(next) == Some(&deal[cell]))
        };
        let among = |wanted: &dyn Fn(Cell) -> bool, rng: &mut Rng| {
            let cells = Vec::from_iter(slots.iter().copied().filter(|&cell| wanted(cell)));
            rng.pick(&cells).or_else(|| rng.pick(slots))
        };
        let pair = if gap > 0.0 {
            among(&has_twin_beside, rng).zip(rng.pick(slots))
        } else {
            among(&|cell| !has_twin_beside(cell), rng).and_then(|lone| {
                let is_alone = |cell| cell != lone && !has_twin_beside(cell);
                let beside = among(&|cell| neighbours(lone).contains(&cell) && is_alone(cell), rng);
                beside.zip(among(&|cell| deal[cell] == deal[lone] && is_alone(cell), rng))
            })
        };
        if let Some((a, b)) = pair {
            (deal[a], deal[b]) = (deal[b], deal[a]);
        }
    }
    deal
}

/// The deal with the tiles on some of `cells` swapped so as to move its score by about `gap`, if a
/// short search still clears it.
pub fn swapped(
    link: &Link,
    (deal, _): &Proven,
    cells: &[Cell],
    gap: f64,
    rng: &mut Rng,
    control: &Control,
) -> Option<Proven> {
    let changed = Link { rows: with_swaps(deal, cells, gap, rng), ..link.clone() };
    let steps = STEPS_PER_TILE * link.tile_count() as u64;
    let moves = solve(&changed, &mut Effort::quiet(steps, control)).ok()?.ok()?;
    Some((changed.rows, moves))
}
