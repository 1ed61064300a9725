//! Levels from their text, and what tests expect of their checks.

use gridwright_puzzles::check::{check_plainly, suggest};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::mend::Mend;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::word_path::normalised;
use gridwright_runtime::data::{Level, Puzzle, read};
use proptest::test_runner::{Config, RngSeed};

pub fn level(puzzle: &str) -> Level {
    let pack =
        read(&format!("Pack(format: 1, id: \"p\", levels: [Level(id: \"l\", puzzle: {puzzle})])"));
    pack.unwrap().levels.remove(0)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Checks a level, and expects this verdict with this first finding on these cells.
#[track_caller]
pub fn expect(level: &Level, verdict: Verdict, code: &str, cells: &str) -> Report {
    let report = check_plainly(level);
    let first = report.findings.first();
    let found: Vec<String> =
        first.iter().flat_map(|finding| &finding.cells).map(ToString::to_string).collect();
    assert_eq!(
        (report.verdict, first.map_or("", |finding| finding.code.name()), &*found.join(" ")),
        (verdict, code, cells)
    );
    // In a debug build this also proves that each message has the arguments that it needs.
    for finding in &report.findings {
        assert!(finding.text.in_full().contains(' '), "{:?} has no sentence", finding.text);
    }
    // A game that refuses to start the level gives the same codes.
    for code in fault_codes(&level.puzzle) {
        assert!(report.findings.iter().any(|finding| finding.code.name() == code), "{code}");
    }
    report
}

/// The level after each mend of its first finding, with the mend's label.
pub fn mended(level: &Level) -> Vec<(String, Level)> {
    let report = check_plainly(level);
    let apply = |mend: Mend| {
        let mut level = level.clone();
        mend.apply(&mut level);
        (mend.label.to_string(), level)
    };
    report.findings[0]
        .mends
        .clone()
        .into_iter()
        .chain(suggest(level, &report, Default::default(), &Control::default()))
        .map(apply)
        .collect()
}

/// Expects mends, each of which makes the level solvable, and returns their labels.
#[track_caller]
pub fn expect_mends(level: &Level) -> Vec<String> {
    let mends = mended(level);
    assert!(!mends.is_empty());
    for (label, level) in &mends {
        assert_eq!(check_plainly(level).verdict, Verdict::Solvable, "after {label}");
    }
    mends.into_iter().map(|(label, _)| label).collect()
}

fn fault_codes(puzzle: &Puzzle) -> Vec<&'static str> {
    match puzzle {
        Puzzle::Link(link) => link.faults().iter().map(|fault| fault.code()).collect(),
        Puzzle::Stones(stones) => stones.faults().iter().map(|fault| fault.code()).collect(),
        Puzzle::WordPath(words) => {
            normalised(words).faults().iter().map(|fault| fault.code()).collect()
        }
        Puzzle::Sudoku(sudoku) => {
            sudoku.validate().err().iter().flatten().map(|fault| fault.code()).collect()
        }
    }
}
