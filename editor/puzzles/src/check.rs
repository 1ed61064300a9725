//! A check is a pure function of a level, the pack's lexicon and an effort.

use gridwright_runtime::data::Level;
use gridwright_runtime::data::link::write_proof;

use crate::definition::Context;
use crate::effort::{Control, DEFAULT_EFFORT, Effort, effort_for};
use crate::finding::{Code, Finding, Verdict};
use crate::kind::dispatch;
use crate::lexicon::Lexicon;
use crate::marks;
use crate::mend::{Edit, Mend};
use crate::rating::Rating;
use crate::report::{Report, Solution};
use crate::setting::every_level::TIME_LIMIT;
use crate::{text, time_limit};

/// A cancelled check ends as `Undecided`; the caller throws that report away.
pub fn check(level: &Level, lexicon: &Lexicon, effort: &mut Effort) -> Report {
    let context = Context { level, lexicon };
    let mut outcome = dispatch!(&level.puzzle, |kind, own| (kind.check)(own, context, effort));
    outcome.findings.extend(no_time(level));
    outcome.findings.extend(unknown_allows(level));
    outcome.findings.extend(marks::findings(&level.marks, level.puzzle.size()));
    Report::new(outcome, &level.allow)
}

/// Whether the two agree in all that a check reads, so that one's results hold for the other.
pub fn are_checked_alike(a: &Level, b: &Level) -> bool {
    // No `..`, so that a new field has to be sorted into one of the two groups.
    let Level {
        puzzle,
        allow,
        effort,
        proof,
        time_limit,
        marks,
        id: _,
        title: _,
        tags: _,
        notes: _,
        hints: _,
        draft: _,
        props: _,
        difficulty: _,
        solution: _,
        fallback: _,
        explanation: _,
        bonus: _,
    } = a;
    *puzzle == b.puzzle
        && *allow == b.allow
        && *effort == b.effort
        && *proof == b.proof
        && *time_limit == b.time_limit
        && *marks == b.marks
}

/// `None` for a level that is not solvable or is free play, and if the work is cancelled.
pub fn rate(
    level: &Level,
    report: &Report,
    lexicon: &Lexicon,
    control: &Control,
) -> Option<Rating> {
    let solution = report.solution.as_ref()?;
    let mut rating =
        dispatch!(&level.puzzle, |kind, own| (kind.rate)(own, solution, lexicon, control))?;
    time_limit::judge(&mut rating, level.time_limit);
    Some(rating)
}

/// What [`rate`] gives for `level`, if it differs from an `earlier` one only in its time limit.
pub fn rate_from(level: &Level, earlier: &Level, rating: &Rating) -> Option<Rating> {
    let is_alike = level.puzzle == earlier.puzzle
        && are_checked_alike(&Level { time_limit: earlier.time_limit, ..level.clone() }, earlier);
    (is_alike && no_time(level).is_none()).then(|| {
        let mut rating = rating.clone();
        time_limit::judge(&mut rating, level.time_limit);
        rating
    })
}

/// An error for a time limit of 0. The runtime starts such a level, since a game can add time.
pub(crate) fn no_time(level: &Level) -> Option<Finding> {
    (level.time_limit == Some(0)).then(|| {
        let mend = Mend::set(text!("mend-no-time-limit"), &TIME_LIMIT, None);
        Finding::error(Verdict::Invalid, Code::NoTime, text!("no-time")).mended_by([mend])
    })
}

/// Names the codes in `allow` that no finding has, and mends the first.
fn unknown_allows(level: &Level) -> Option<Finding> {
    let unknown = Vec::from_iter(level.allow.iter().filter(|name| name.parse::<Code>().is_err()));
    let first = *unknown.first()?;
    let without_first =
        || Vec::from_iter(level.allow.iter().filter(|code| *code != first).cloned());
    let remove = Mend::new(text!("mend-remove-code", code = first), Edit::Allow(without_first()));
    let codes = text::list(&unknown);
    Some(match nearest_code(first) {
        Some(meant) => {
            let corrected = [without_first(), vec![meant.to_owned()]].concat();
            let correct = Mend::new(text!("mend-use-code", code = meant), Edit::Allow(corrected));
            let text = text!("misspelt-allow", codes = codes, meant = meant);
            Finding::warning(Code::UnknownAllow, text).mended_by([correct, remove])
        }
        None => Finding::warning(Code::UnknownAllow, text!("unknown-allow", codes = codes))
            .mended_by([remove]),
    })
}

/// The finding code that `typed` is most likely a misspelling of.
fn nearest_code(typed: &str) -> Option<&'static str> {
    const MOST_SLIPS: usize = 3;
    let typed = typed.trim().to_lowercase();
    Code::ALL
        .iter()
        .map(|code| code.name())
        .filter(|code| code.len().abs_diff(typed.len()) <= MOST_SLIPS)
        .map(|code| (strsim::osa_distance(code, &typed), code))
        .filter(|(slips, _)| *slips <= MOST_SLIPS)
        .min()
        .map(|(_, code)| code)
}

/// The check that CI makes when it is given no flags, in a pack that says nothing about words.
pub fn check_plainly(level: &Level) -> Report {
    check(level, Lexicon::plain(), &mut Effort::new(effort_for(level, None), &Control::default()))
}

/// Mends for the report's first finding that take a search of their own.
pub fn suggest(level: &Level, report: &Report, lexicon: &Lexicon, control: &Control) -> Vec<Mend> {
    let Some(finding) = report.findings.first() else { return Vec::new() };
    let context = Context { level, lexicon };
    let effort = &mut Effort::quiet(DEFAULT_EFFORT / 4, control);
    dispatch!(&level.puzzle, |kind, own| (kind.suggest)(own, finding, context, effort))
}

/// Checks the level with a budget of `steps`. If that decides it, returns the level with its
/// winning moves as `proof`, or else with that `effort`, so that later checks agree.
pub fn try_harder(level: &Level, steps: u64, control: &Control) -> Option<Level> {
    let mut effort = Effort::new(steps, control);
    let report = check(level, Lexicon::plain(), &mut effort);
    let mut decided = level.clone();
    match report.solution {
        _ if report.verdict == Verdict::Undecided => return None,
        Some(Solution::Link { moves, .. }) => decided.proof = Some(write_proof(&moves)),
        _ => decided.effort = Some(steps),
    }
    Some(decided)
}
