//! A check is a pure function of a level and an effort.

use gridwright_runtime::data::link::write_proof;
use gridwright_runtime::data::{Level, Puzzle};

use crate::effort::{Control, DEFAULT_EFFORT, Effort};
use crate::mend::Mend;
use crate::report::{Report, Solution, Verdict};
use crate::{link, stones, sudoku, word_path};

/// The steps that a level gets: its own or those `asked` for, whichever are more.
pub fn effort_for(level: &Level, asked: Option<u64>) -> u64 {
    level.effort.max(asked).unwrap_or(DEFAULT_EFFORT)
}

/// A cancelled check ends as `Undecided`; the caller throws that report away.
pub fn check(level: &Level, block_list: &[String], effort: &mut Effort) -> Report {
    let outcome = match &level.puzzle {
        Puzzle::Link(link) => link::check(link, level, effort),
        Puzzle::Sudoku(sudoku) => sudoku::check(sudoku, effort),
        Puzzle::WordPath(words) => word_path::check(words, level, block_list, effort),
        Puzzle::Stones(stones) => stones::check(stones, effort),
    };
    Report::new(outcome, &level.allow)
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
