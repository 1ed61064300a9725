//! The workshop, without a window.
#![cfg(test)]

mod board;
mod document;
mod files;
mod findings;
mod import;
mod link;
mod mangle;
mod merge;
mod packs;
mod paste;
mod schemas;
mod stones;
mod sudoku;
mod translations;
mod word_path;

use gridwright_runtime::data::Level;
use gridwright_workshop::check::{check_plainly, suggest};
use gridwright_workshop::effort::Control;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::mend::Mend;
use gridwright_workshop::report::{Report, Verdict};
use proptest::test_runner::{Config, RngSeed};

fn level(puzzle: &str) -> Level {
    let pack =
        parse(&format!("Pack(format: 1, id: \"p\", levels: [Level(id: \"l\", puzzle: {puzzle})])"));
    pack.unwrap().entries[0].level.clone()
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Checks a level, and expects this verdict with this first finding on these cells.
#[track_caller]
fn expect(level: &Level, verdict: Verdict, code: &str, cells: &str) -> Report {
    let report = check_plainly(level);
    let first = report.findings.first();
    let found: Vec<String> =
        first.iter().flat_map(|finding| &finding.cells).map(ToString::to_string).collect();
    assert_eq!(
        (report.verdict, first.map_or("", |finding| finding.code), &*found.join(" ")),
        (verdict, code, cells)
    );
    // In a debug build this also proves that each message has the arguments that it needs.
    report.findings.iter().for_each(|finding| assert_ne!(finding.text.in_full(), finding.text.key));
    report
}

/// The level after each mend of its first finding, with the mend's label.
fn mended(level: &Level) -> Vec<(String, Level)> {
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
        .chain(suggest(level, &report, &[], &Control::default()))
        .map(apply)
        .collect()
}

/// Expects mends, each of which makes the level solvable, and returns their labels.
#[track_caller]
fn expect_mends(level: &Level) -> Vec<String> {
    let mends = mended(level);
    assert!(!mends.is_empty());
    for (label, level) in &mends {
        assert_eq!(check_plainly(level).verdict, Verdict::Solvable, "after {label}");
    }
    mends.into_iter().map(|(label, _)| label).collect()
}
