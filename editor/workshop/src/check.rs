//! A check is a pure function of a level and an effort.

use gridwright_runtime::data::link::write_proof;
use gridwright_runtime::data::{Level, Puzzle};

use crate::effort::{Control, DEFAULT_EFFORT, Effort};
use crate::mend::{Edit, Mend};
use crate::report::{CODES, Finding, Report, Solution, Verdict};
use crate::setting::Setting;
use crate::{link, stones, sudoku, text, word_path};

/// The steps that a level gets: its own or those `asked` for, whichever are more.
pub fn effort_for(level: &Level, asked: Option<u64>) -> u64 {
    level.effort.max(asked).unwrap_or(DEFAULT_EFFORT)
}

/// A cancelled check ends as `Undecided`; the caller throws that report away.
pub fn check(level: &Level, block_list: &[String], effort: &mut Effort) -> Report {
    let mut outcome = match &level.puzzle {
        Puzzle::Link(link) => link::check(link, level, effort),
        Puzzle::Sudoku(sudoku) => sudoku::check(sudoku, effort),
        Puzzle::WordPath(words) => word_path::check(words, level, block_list, effort),
        Puzzle::Stones(stones) => stones::check(stones, effort),
    };
    outcome.findings.extend(no_time(level));
    outcome.findings.extend(unknown_allows(level));
    Report::new(outcome, &level.allow)
}

/// The runtime starts such a level all the same, since a game can add time.
pub(crate) fn no_time(level: &Level) -> Option<Finding> {
    (level.time_limit == Some(0)).then(|| {
        let mend = Mend::new(text!("mend-no-time-limit"), Edit::Set(Setting::TimeLimit(None)));
        Finding::error(Verdict::Invalid, "no-time", text!("no-time")).mended_by([mend])
    })
}

/// Names the codes in `allow` that no finding has, and mends the first.
fn unknown_allows(level: &Level) -> Option<Finding> {
    let is_known = |code: &str| CODES.split_whitespace().any(|known| known == code);
    let unknown: Vec<&String> = level.allow.iter().filter(|code| !is_known(code)).collect();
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
            Finding::warning("unknown-allow", text).mended_by([correct, remove])
        }
        None => Finding::warning("unknown-allow", text!("unknown-allow", codes = codes))
            .mended_by([remove]),
    })
}

/// The finding code that `typed` is a slip for.
fn nearest_code(typed: &str) -> Option<&'static str> {
    const MOST_SLIPS: usize = 3;
    let typed = typed.trim().to_lowercase();
    CODES
        .split_whitespace()
        .filter(|code| code.len().abs_diff(typed.len()) <= MOST_SLIPS)
        .map(|code| (strsim::osa_distance(code, &typed), code))
        .filter(|(slips, _)| *slips <= MOST_SLIPS)
        .min()
        .map(|(_, code)| code)
}

/// The check that CI makes when it is given no flags, in a pack without a block list.
pub fn check_plainly(level: &Level) -> Report {
    check(level, &[], &mut Effort::new(effort_for(level, None), &Control::default()))
}

/// Mends for the report's first finding that take a search of their own.
pub fn suggest(
    level: &Level,
    report: &Report,
    block_list: &[String],
    control: &Control,
) -> Vec<Mend> {
    let effort = &mut Effort::quiet(DEFAULT_EFFORT / 4, control);
    match (&level.puzzle, report.findings.first()) {
        (Puzzle::Link(link), Some(finding)) => link::suggest(link, finding, effort),
        (Puzzle::Sudoku(sudoku), Some(finding)) => sudoku::suggest(sudoku, finding, effort),
        (Puzzle::WordPath(words), Some(finding)) => {
            word_path::suggest(words, finding, block_list, effort)
        }
        (Puzzle::Stones(_), _) | (_, None) => Vec::new(),
    }
}

/// Searches for `steps`. If that decides the level, returns it with what lets any later
/// check agree: the moves that win, or else the effort that it took.
pub fn try_harder(level: &Level, steps: u64, control: &Control) -> Option<Level> {
    let mut effort = Effort::new(steps, control);
    let report = check(level, &[], &mut effort);
    let mut decided = level.clone();
    match report.solution {
        _ if report.verdict == Verdict::Undecided => return None,
        Some(Solution::Link { moves, .. }) => decided.proof = Some(write_proof(&moves)),
        _ => decided.effort = Some(steps),
    }
    Some(decided)
}
