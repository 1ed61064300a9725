//! Findings about a level's limits, its `allow` list, its regions and its dealer.

use std::collections::HashSet;
use std::sync::Arc;

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::link::generate::proven_deals;
use gridwright_puzzles::report::Solution;
use gridwright_puzzles::request::{Request, Unfilled};
use gridwright_runtime::data::link::{Link, Spot};
use gridwright_runtime::data::{Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Size};
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::replay::playable;

use crate::{expect, expect_mends, level, mended};

#[test]
fn a_level_without_time_is_invalid_but_still_starts() {
    for puzzle in [
        r#"Link(rows: ["****"], kinds: 2)"#,
        r#"Sudoku(rows: ["1234", "3412", "2143", "432."])"#,
        r#"WordPath(rows: ["UP"], answers: [(word: "UP", path: [(0, 0), (0, 1)])])"#,
        r#"Stones(rows: ["......"])"#,
    ] {
        let level = Level { time_limit: Some(0), ..level(puzzle) };
        assert_eq!(expect(&level, Verdict::Invalid, "no-time", "").findings.len(), 1);
        assert_eq!(expect_mends(&level), ["Remove the time limit"]);
        assert!(playable(level.clone()).unwrap().start(0).is_ok());
        let generated = generate(&level, Request::default(), 1, &Control::default());
        assert!(matches!(generated, Err(Unfilled::Impossible(_))));
    }
}

#[test]
fn an_unknown_code_in_allow_is_a_warning_with_its_mends() {
    let allowing = |codes: &[&str]| Level {
        allow: codes.iter().map(|&code| code.into()).collect(),
        ..level(r#"Link(rows: ["AA"])"#)
    };
    let mended_lists =
        |level| Vec::from_iter(mended(&level).into_iter().map(|(_, level)| level.allow.join(" ")));
    expect(&allowing(&["steps-cross", "no-win"]), Verdict::Solvable, "", "");
    expect(&allowing(&["Steps_Cross"]), Verdict::Solvable, "unknown-allow", "");
    assert_eq!(
        mended_lists(allowing(&["Steps_Cross", "no-win"])),
        ["no-win steps-cross", "no-win"]
    );
    assert_eq!(mended_lists(allowing(&["everything"])), [""]);
}

#[test]
fn a_region_in_pieces_is_a_warning_on_its_strays() {
    let jigsaw = |regions: [&str; 4]| {
        level(&format!(r#"Sudoku(rows: ["1234", "3412", "2143", "432."], regions: {regions:?})"#))
    };
    expect(&jigsaw(["aaaa", "bbbb", "ccdd", "ccdd"]), Verdict::Solvable, "", "");
    // Cells that meet only at a corner are not joined.
    let report = expect(
        &jigsaw(["baaa", "abbb", "ccdd", "ccdd"]),
        Verdict::Unsolvable,
        "clashing-givens",
        "r1c1 r2c3",
    );
    let split = report.findings.iter().filter(|finding| finding.code.name() == "split-region");
    assert_eq!(
        Vec::from_iter(split.map(|finding| &finding.cells[..])),
        [[Cell::new(1, 0)], [Cell::new(0, 0)]]
    );
}

/// A full board under gravity, with all but a few of its tiles pinned at random.
fn mostly_pinned(seed: u64) -> Link {
    let Puzzle::Link(mut link) = level(r#"Link(rows: ["**"], kinds: 36, gravity: Left)"#).puzzle
    else {
        unreachable!()
    };
    link.rows = gridwright_runtime::data::Grid::filled(Size::new(8, 18), Spot::Slot);
    link.rows = gridwright_puzzles::link::random_deal(&link, &mut Rng::new(seed));
    for row in 0..6 {
        link.rows[Cell::new(row, 2 * row + 3)] = Spot::Slot;
    }
    link
}

#[test]
fn a_mask_that_the_dealer_often_fails_on_is_a_warning_and_still_gets_its_deals() {
    let is_rare = |link: &Link| (1..4).all(|seed| link.deal(&mut Rng::new(seed)).is_none());
    let solved = |link: Link| {
        // One that takes a long search may have no other deal that a short one can prove.
        let level = Level { effort: Some(20_000), ..Level::new("l", Puzzle::Link(link.clone())) };
        match check_plainly(&level).solution? {
            Solution::Link { deal, moves } => Some((link, (deal, moves))),
            _ => None,
        }
    };
    let (link, first) = (0..200).map(mostly_pinned).filter(is_rare).find_map(solved).unwrap();
    let deals = proven_deals(&link, first, 3);
    assert_eq!(HashSet::<_>::from_iter(deals.iter().map(|(deal, _)| deal)).len(), 3);
    assert!(deals.iter().all(|(deal, moves)| link.is_cleared_by(deal, moves)));

    let easy = level(r#"Link(rows: ["****", "****"], kinds: 2)"#);
    let entries =
        [Level::new("rare", Puzzle::Link(link)), easy].map(|level| Arc::new(Entry::new(level)));
    for entry in &entries {
        entry.rate(None, &Control::default());
    }
    let comparison = Comparison::of(&entries, &Default::default(), Default::default());
    let codes = |entry| {
        Vec::from_iter(
            comparison.report(entry).unwrap().findings.iter().map(|finding| finding.code.name()),
        )
    };
    assert_eq!([codes(&entries[0]), codes(&entries[1])], [vec!["hard-to-deal"], vec![]]);
}
