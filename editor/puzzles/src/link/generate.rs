//! Pins every slot of a mask.

use std::collections::HashSet;

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{KINDS, Link, Spot, write_proof};
use gridwright_runtime::data::{Level, Puzzle, Rng};

use super::check::check;
use super::rate::rate_deals;
use super::solve::{Proven, prove_random_deal, solve};
use crate::definition::Context;
use crate::effort::{Control, Effort, effort_for};
use crate::finding::Verdict;
use crate::rating::{band, distance, grade_name};
use crate::report::{Report, Solution};
use crate::request::{Request, Unfilled};
use crate::text;

/// Fresh deals that are tried for a grade, and then swaps of two tiles in the nearest of them.
const DEALS: usize = 24;
/// With fewer kinds than this, a board is no game.
pub(super) const FEWEST_KINDS: u32 = 3;
const SWAPS: usize = 500;
const STEPS_PER_SWAP: u64 = 20_000;
/// Seeds in a row without a new deal, after which one way of dealing is given up.
const MOST_MISSES: usize = 100;

/// The level with this deal pinned, and the proof that it clears.
pub fn pinned(level: &Level, link: &Link, (rows, moves): Proven) -> Level {
    Level {
        puzzle: Puzzle::Link(Link { rows, ..link.clone() }),
        proof: Some(write_proof(&moves)),
        ..level.clone()
    }
}

/// Deals the mask. For a grade, it hill-climbs over fresh deals and then swaps of two tiles.
pub(super) fn fill(
    link: &Link,
    template: &Level,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Unfilled> {
    let mut best = any_deal(link, template, rng, control)?;
    let Some(grade) = request.grade else { return Ok(pinned(template, link, best)) };
    let link = &mut link.clone();
    // On a ramp each level aims at a score of its own, or all would bunch at their grade's edge.
    let (low, high) = band(grade);
    let aim = request
        .may_change_kinds
        .then(|| low + (high.min(8.0) - low) * rng.below(101) as f64 / 100.0);
    let error =
        |score: f64| 10.0 * distance(score, grade) + aim.map_or(0.0, |aim| (score - aim).abs());
    if let Some(aim) = aim.filter(|_| link.counts.is_empty()) {
        best = bisect_kinds(link, best, aim, rng, control);
    }
    let score = |dealt: &Proven| score(link, dealt, control);
    let slots = link.rows.cells_where(|spot| *spot == Spot::Slot);
    let mut nearest = score(&best);
    let mut tries = (DEALS + SWAPS) * 144 / link.tile_count().max(144);
    let mut first_distance = distance(nearest, grade);
    for tried in 0..tries {
        if tried == DEALS {
            first_distance = distance(nearest, grade);
        }
        // Swaps gain less and less, so at this pace the grade is out of reach.
        if tried == DEALS + SWAPS / 5 && distance(nearest, grade) > (0.85 * first_distance).max(0.5)
        {
            tries = tried;
            break;
        }
        let will_do = error(nearest) < 0.2 || tried > tries / 3;
        if will_do && distance(nearest, grade) == 0.0 || control.is_cancelled() {
            break;
        }
        let next =
            if tried < DEALS { link.deal(rng) } else { swapped(link, &best, &slots, rng, control) };
        if let Some((score, next)) = next.map(|next| (score(&next), next))
            && error(score) <= error(nearest)
        {
            (nearest, best) = (score, next);
        }
    }
    if distance(nearest, grade) > 0.0 {
        let grade = grade_name(grade);
        let nearest = format!("{nearest:.1}");
        return Err(Unfilled::NotFound(text!(
            "no-deal-of-grade",
            grade = grade,
            tries = tries,
            nearest = nearest
        )));
    }
    Ok(pinned(template, link, best))
}

/// The deal with the tiles on two of `cells` swapped, if a short search still clears it.
pub(super) fn swapped(
    link: &Link,
    (deal, _): &Proven,
    cells: &[Cell],
    rng: &mut Rng,
    control: &Control,
) -> Option<Proven> {
    let (a, b) = rng.pick(cells).zip(rng.pick(cells))?;
    let mut changed = Link { rows: deal.clone(), ..link.clone() };
    (changed.rows[a], changed.rows[b]) = (deal[b], deal[a]);
    let moves = solve(&changed, &mut Effort::quiet(STEPS_PER_SWAP, control)).ok()?.ok()?;
    Some((changed.rows, moves))
}

pub(super) fn score(link: &Link, (deal, _): &Proven, control: &Control) -> f64 {
    rate_deals(link, std::slice::from_ref(deal), control).map_or(0.0, |rating| rating.score)
}

/// Sets `link.kinds`, by bisection, to the number whose deal scores nearest to `aim`.
fn bisect_kinds(
    link: &mut Link,
    dealt: Proven,
    aim: f64,
    rng: &mut Rng,
    control: &Control,
) -> Proven {
    let error = |score: f64| (score - aim).abs();
    let mut best = (error(score(link, &dealt, control)), link.kinds, dealt);
    let mut range = FEWEST_KINDS..(link.tile_count() * 2 / 5).min(KINDS) as u32 + 1;
    while !range.is_empty() && link.slot_count() > 0 {
        link.kinds = range.start.midpoint(range.end);
        let Some(dealt) = link.deal(rng) else { break };
        let score = score(link, &dealt, control);
        range = if score < aim { link.kinds + 1..range.end } else { range.start..link.kinds };
        if error(score) < best.0 {
            best = (error(score), link.kinds, dealt);
        }
    }
    link.kinds = best.1;
    best.2
}

/// The runtime's deal. If its dealer gives up, the check's own deal, or its reason.
pub(super) fn any_deal(
    link: &Link,
    template: &Level,
    rng: &mut Rng,
    control: &Control,
) -> Result<Proven, Unfilled> {
    if link.faults().is_empty()
        && let Some(dealt) = link.deal(rng)
    {
        return Ok(dealt);
    }
    let effort = &mut Effort::quiet(effort_for(template, None), control);
    let context = Context { level: template, block_list: &[] };
    let report = Report::new(check(link, context, effort), &template.allow);
    let reason = report
        .findings
        .first()
        .map_or_else(|| text!("replay-failed"), |finding| finding.text.clone());
    match report.solution {
        Some(Solution::Link { deal, moves }) => Ok((deal, moves)),
        _ if report.verdict == Verdict::Undecided => Err(Unfilled::NotFound(reason)),
        _ => Err(Unfilled::Impossible(reason)),
    }
}

/// Up to `count` different deals that are proven to clear, beginning with `first`.
pub fn proven_deals(link: &Link, first: Proven, count: usize) -> Vec<Proven> {
    let dealt = |seed| link.deal(&mut Rng::new(seed));
    // For a mask that defeats the dealer, the search proves plain random deals.
    let searched = |seed| prove_random_deal(link, &mut Rng::new(seed), &Control::default()).ok()?;
    let mut seen = HashSet::from([first.0.clone()]);
    let mut deals = vec![first];
    for source in [&dealt as &dyn Fn(u64) -> Option<Proven>, &searched] {
        let mut seed = 0;
        let mut misses = 0;
        while deals.len() < count && misses < MOST_MISSES {
            seed += 1;
            match source(seed) {
                Some((deal, moves))
                    if link.is_cleared_by(&deal, &moves) && seen.insert(deal.clone()) =>
                {
                    deals.push((deal, moves));
                    misses = 0;
                }
                _ => misses += 1,
            }
        }
    }
    deals.truncate(count);
    deals
}
