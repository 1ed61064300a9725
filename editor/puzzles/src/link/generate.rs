//! Pins every slot of a mask, or sets the kinds that the game deals it.

use std::collections::HashSet;

use gridwright_runtime::data::link::{Link, write_proof};
use gridwright_runtime::data::{Level, Puzzle, Rng};

use super::check::check;
use super::kinds::most_kinds;
use super::rate;
use super::solve::{Proven, prove_random_deal};
use super::tune::{Scored, Target, bisect_kinds, climb, score};
use crate::definition::Context;
use crate::effort::{Control, Effort, effort_for};
use crate::finding::Verdict;
use crate::rating::{band, grade_name, tenths};
use crate::report::{Report, Solution};
use crate::request::{Request, Unfilled};
use crate::text;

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

/// Deals the mask. For a grade, it seeks the number of kinds if it may, and then a deal.
pub(super) fn fill(
    link: &Link,
    template: &Level,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Unfilled> {
    let most = most_kinds(link, request.max_kinds)?;
    let mut link = link.clone();
    if request.max_kinds.is_some() {
        link.kinds = link.kinds.min(most);
    }
    if request.keeps_slots && link.slot_count() > 0 {
        return tuned_mask(link, template, most, target(request, rng), control);
    }
    let dealt = any_deal(&link, template, rng, control)?;
    let Some(target) = target(request, rng) else { return Ok(pinned(template, &link, dealt)) };
    let scored = |link: &Link, value| Scored { score: score(link, &value, control), value };
    let mut best = scored(&link, dealt);
    if request.may_change_kinds {
        let trial = |link: &Link| Some(scored(link, link.deal(rng)?));
        (link, best) = bisect_kinds(&link, best, most, target, trial);
    }
    let (best, tries) = climb(&link, best, target, rng, control);
    if !target.holds(best.score) {
        return Err(Unfilled::NotFound(text!(
            "no-deal-of-grade",
            grade = grade_name(target.grade),
            tries = tries,
            nearest = format!("{:.1}", tenths(best.score))
        )));
    }
    Ok(pinned(template, &link, best.value))
}

fn target(request: Request, rng: &mut Rng) -> Option<Target> {
    let grade = request.grade?;
    // On a ramp each level aims at a score of its own, or all would bunch at their grade's edge.
    let (low, high) = band(grade);
    let mut drawn = || low + (high.min(8.0) - low) * rng.below(101) as f64 / 100.0;
    let aim = request.aim.or_else(|| request.may_change_kinds.then(&mut drawn));
    Some(Target { grade, aim })
}

/// The template as a mask still, with the number of kinds at which a check rates it nearest.
fn tuned_mask(
    mut link: Link,
    template: &Level,
    most: u32,
    target: Option<Target>,
    control: &Control,
) -> Result<Level, Unfilled> {
    let (deal, _) = checked_deal(&link, template, control)?;
    if let Some(target) = target {
        let scored =
            |link: &Link, deal| Scored { score: rate::score(link, &deal, control), value: () };
        let trial = |link: &Link| Some(scored(link, checked_deal(link, template, control).ok()?.0));
        let best;
        (link, best) = bisect_kinds(&link, scored(&link, deal), most, target, trial);
        if !target.holds(best.score) {
            let nearest = format!("{:.1}", tenths(best.score));
            let grade = grade_name(target.grade);
            let reason = text!("no-kinds-of-grade", grade = grade, nearest = nearest);
            return Err(Unfilled::NotFound(reason));
        }
    }
    Ok(Level { puzzle: Puzzle::Link(link), ..template.clone() })
}

/// The runtime's deal. If its dealer gives up, the check's own.
pub(super) fn any_deal(
    link: &Link,
    template: &Level,
    rng: &mut Rng,
    control: &Control,
) -> Result<Proven, Unfilled> {
    let dealt = link.faults().is_empty().then(|| link.deal(rng)).flatten();
    dealt.map_or_else(|| checked_deal(link, template, control), Ok)
}

/// The deal that a check finds, or its reason for finding none.
fn checked_deal(link: &Link, template: &Level, control: &Control) -> Result<Proven, Unfilled> {
    let effort = &mut Effort::quiet(effort_for(template, None), control);
    let context = Context { level: template, lexicon: Default::default() };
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
