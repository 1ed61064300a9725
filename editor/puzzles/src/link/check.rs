//! A link level's findings, and its solution as the runtime has replayed it.

use gridwright_runtime::data::link::{Link, Pair, read_proof};
use gridwright_runtime::data::{Level, Rng};

use super::solve::solve;
use super::{explain, mark_moves};
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding};
use crate::mend::Mend;
use crate::report::{Outcome, Solution};
use crate::setting::every_level::TIME_LIMIT;
use crate::text;

pub fn check(link: &Link, Context { level, .. }: Context, effort: &mut Effort) -> Outcome {
    let faults = link.faults();
    if !faults.is_empty() {
        return Outcome::failed(faults.iter().map(|fault| explain::fault(link, fault)));
    }
    let proven = level.proof.as_deref().and_then(read_proof).and_then(|moves| replay(link, moves));
    let mut outcome = match proven {
        Some(solution) => Outcome::solved(solution),
        None => match solve(link, effort) {
            Ok(Ok(moves)) => replay(link, moves).map(Outcome::solved).unwrap_or_default(),
            Ok(Err(finding)) => Outcome::failed([explain::blame(link, finding, effort)]),
            Err(Spent) => Outcome::failed([explain::undecided(link, effort)]),
        },
    };
    outcome.findings.extend(too_many_kinds(link).into_iter().chain(too_little_time(link, level)));
    if outcome.solution.is_some() {
        outcome.findings.extend(mark_moves::findings(link, &level.marks, effort));
    }
    outcome
}

fn replay(link: &Link, moves: Vec<Pair>) -> Option<Solution> {
    let deal = link.deal_for(&moves, &mut Rng::new(0))?;
    link.is_cleared_by(&deal, &moves).then_some(Solution::Link { deal, moves })
}

fn too_many_kinds(link: &Link) -> Option<Finding> {
    let pairs = link.tile_count() as u32 / 2;
    (link.slot_count() > 0 && link.counts.is_empty() && link.kinds > pairs).then(|| {
        let text = text!("too-many-kinds", kinds = link.kinds, pairs = pairs);
        Finding::warning(Code::TooManyKinds, text).mended_by([explain::use_kinds(pairs)])
    })
}

/// Warns of less than a second for each pair, which even a quick player needs. The mend gives four.
/// This takes no simulation, and so also holds in a check without ratings.
fn too_little_time(link: &Link, level: &Level) -> Option<Finding> {
    let pairs = link.tile_count() as u32 / 2;
    let seconds = level.time_limit.filter(|seconds| (1..pairs).contains(seconds))?;
    let label = text!("mend-time-limit", seconds = 4 * pairs);
    let mend = Mend::set(label, &TIME_LIMIT, Some(4 * pairs));
    let text = text!("time-too-short", seconds = seconds, pairs = pairs);
    Some(Finding::warning(Code::TimeTooShort, text).mended_by([mend]))
}
