//! Cages, thermometers, dots, odd and even cells, and the knight's move.

use gridwright_puzzles::board::arrange::{self, Anchor, Transform};
use gridwright_puzzles::board::{Board, clip};
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::finding::Code;
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::sudoku::generate::minimise;
use gridwright_puzzles::sudoku::givens;
use gridwright_puzzles::sudoku::insight::Insight;
use gridwright_puzzles::sudoku::solver::Solver;
use gridwright_puzzles::technique::Technique;
use gridwright_runtime::data::sudoku::{Cage, Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Grade, Size};
use proptest::prelude::*;

use crate::sudoku::{board, expect_sound_steps, made, sudoku};
use crate::{expect, expect_mends, mended, seeded};

const BLANK: [&str; 4] = ["...."; 4];

#[test]
fn each_faulty_clue_is_named_with_its_cells() {
    for (rules, verdict, code, cells) in [
        ("cages: [(cells: [])]", Invalid, "bad-clue", ""),
        ("cages: [(cells: [(0, 0), (0, 0)])]", Invalid, "bad-clue", "r1c1 r1c1"),
        ("even: [(-2147483648, 4)]", Invalid, "bad-clue", ""),
        ("thermos: [[(0, 0), (0, 2)]]", Invalid, "bad-clue", "r1c1 r1c3"),
        ("white_dots: [[(0, 0), (1, 1)]]", Invalid, "bad-clue", "r1c1 r2c2"),
        ("black_dots: [[(0, 0), (0, 1), (0, 2)]]", Invalid, "bad-clue", "r1c1 r1c2 r1c3"),
        ("cages: [(cells: [(0, 0), (0, 1)], sum: 8)]", Unsolvable, "impossible-clue", "r1c1 r1c2"),
        ("cages: [(cells: [(0, 0)], sum: 4294967295)]", Unsolvable, "impossible-clue", "r1c1"),
        (
            "thermos: [[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]]",
            Unsolvable,
            "impossible-clue",
            "r1c1 r1c2 r1c3 r1c4 r2c4",
        ),
        ("odd: [(0, 0), (3, 3)], even: [(0, 0)]", Unsolvable, "no-solution", "r1c1"),
    ] {
        let level = board(&BLANK, rules);
        expect(&level, verdict, code, cells);
        let mended = mended(&level);
        assert!(!mended.is_empty(), "{rules}");
        assert!(
            mended.iter().all(|(_, level)| check_plainly(level).verdict == Ambiguous),
            "{rules}"
        );
    }
    let rows = ["1...", "..1.", "....", "...."];
    expect(&board(&rows, "anti_knight: true"), Unsolvable, "broken-clue", "r1c1 r2c3");
}

#[test]
fn a_mistyped_sum_is_found_and_corrected() {
    let template = sudoku(&["........."; 9], "random_cages: true");
    let killer =
        made(&template, Request { grade: Some(Grade::Medium), ..Request::default() }, 5).unwrap();
    let mut mistyped = killer.clone();
    *mistyped.cages[11].sum.as_mut().unwrap() += 1;
    let level = Level::new("l", Puzzle::Sudoku(mistyped));
    let report = check_plainly(&level);
    assert!(report.verdict == Unsolvable && report.findings[0].text.to_string().contains("406"));
    assert!(killer.cages[11].cells.iter().all(|cell| report.findings[0].cells.contains(cell)));
    assert!(mended(&level).iter().any(|(_, level)| level.puzzle == Puzzle::Sudoku(killer.clone())));
}

#[test]
fn an_ambiguous_variant_can_be_made_unique() {
    expect_mends(&board(&["......"; 6], "thermos: [[(0, 0), (1, 1), (1, 2)]], anti_knight: true"));
}

#[test]
fn a_blank_board_is_open_everywhere() {
    assert_eq!(check_plainly(&board(&["........."; 9], "")).findings[0].cells.len(), 81);
}

#[test]
fn empty_variants_of_every_size_are_decided() {
    for side in [4, 6, 8, 9, 12, 16] {
        let row = ".".repeat(side);
        for rules in [
            "anti_knight: true",
            "cages: [(cells: [(0, 0), (0, 1), (1, 1)], sum: 7)], diagonals: true",
        ] {
            assert_eq!(
                check_plainly(&board(&vec![&*row; side], rules)).verdict,
                Ambiguous,
                "{side} {rules}"
            );
        }
    }
}

#[test]
fn a_pattern_shows_its_candidates_and_counts_its_solutions() {
    let rows = ["*.34", "3412", ".*43", "4321"];
    let insight = Insight::of(&sudoku(&rows, ""), &Control::default());
    assert_eq!((insight.solutions, insight.candidates.unwrap().values()[0]), (Some(2), 0b11));
    let report = expect(&board(&rows, ""), Invalid, "unfinished", "r1c1 r3c2");
    assert_eq!(report.findings[1].code, Code::SolutionsSoFar);
    assert!(report.findings[1].text.to_string().contains("2 solutions"));
}

#[test]
fn only_symmetries_that_keep_the_constraints_make_duplicates() {
    let hash = |first: &str, rules: &str| {
        board(&[first, "....", "....", "...."], rules).puzzle.canonical_hash()
    };
    for (rules, same, other) in [
        ("anti_knight: true", "2...", ".1.."),
        ("odd: [(1, 2)]", "3...", "2..."),
        ("cages: [(cells: [(1, 2), (1, 3)], sum: 5)]", "1...", "3..."),
    ] {
        assert_eq!(hash("1...", rules), hash(same, rules), "{rules}");
        assert_ne!(hash("1...", rules), hash(other, rules), "{rules}");
    }
    // Two rows of a band trade places in a classic sudoku, but not under a thermometer.
    let thermo = |path: &str| hash("....", &format!("thermos: [{path}]"));
    assert_ne!(thermo("[(0, 0), (0, 1)]"), thermo("[(1, 0), (1, 1)]"));
    assert_ne!(thermo("[(0, 0), (0, 1)]"), thermo("[(0, 1), (0, 0)]"));
    let mut turned = Puzzle::Sudoku(random_variant(3, &[4, 9]).0);
    let before = turned.canonical_hash();
    arrange::transform(&mut turned, Transform::Clockwise);
    assert_eq!(turned.canonical_hash(), before);
}

#[test]
fn a_clue_is_moved_copied_and_cropped_whole_or_not_at_all() {
    let rules = "cages: [(cells: [(0, 0), (0, 1)], sum: 3), (cells: [(1, 1), (1, 2)], sum: 7)], odd: [(1, 0), (3, 3)]";
    let original = board(&BLANK, rules).puzzle;
    let corner = Area::between(Cell::new(0, 0), Cell::new(1, 1));
    let expect = |puzzle: &Puzzle, rules: &str| {
        let Puzzle::Sudoku(own) = puzzle else { panic!("not a sudoku") };
        assert_eq!(own.clues(), sudoku(&BLANK, rules).clues());
    };
    let mut moved = original.clone();
    arrange::move_area(&mut moved, corner, Cell::new(2, 2));
    expect(
        &moved,
        "cages: [(cells: [(2, 2), (2, 3)], sum: 3), (cells: [(1, 1), (1, 2)], sum: 7)], odd: [(3, 2)]",
    );

    let mut pasted = original.clone();
    clip::stamp(&mut pasted, &clip::copy(&original, corner), Cell::new(2, 2));
    let cages = "(cells: [(0, 0), (0, 1)], sum: 3), (cells: [(1, 1), (1, 2)], sum: 7), (cells: [(2, 2), (2, 3)], sum: 3)";
    expect(&pasted, &format!("cages: [{cages}], odd: [(1, 0), (3, 2)]"));

    let mut cropped = original;
    arrange::resize(&mut cropped, Size::new(2, 2), Anchor::default());
    expect(&cropped, "cages: [(cells: [(0, 0), (0, 1)], sum: 3)], odd: [(1, 0)]");
}

#[test]
fn a_ring_of_two_cells_in_a_cage_scores_as_any_short_ring() {
    let puzzle = sudoku(
        &["2.....", "...3.1", ".....2", "....4.", ".6....", "......"],
        "cages: [(cells: [(0, 0), (1, 3), (2, 1), (3, 4), (4, 2)]),
                 (cells: [(0, 5), (2, 3), (3, 0), (5, 1), (4, 4)])]",
    );
    let steps = expect_sound_steps(&puzzle);
    let mut rings = steps.iter().filter(|step| step.technique == Technique::PairCycle);
    assert_eq!(rings.find(|ring| ring.cells.len() == 2).unwrap().score, 66);
}

/// A blank board with some clues of each sort, and a grid that satisfies them.
fn random_variant(seed: u64, sides: &[i32]) -> (Sudoku, Grid<u8>) {
    let rng = &mut Rng::new(seed);
    let side = rng.pick(sides).unwrap();
    let size = Size::new(side, side);
    let mut sudoku = Sudoku::new(Grid::filled(size, Given::Blank));
    match rng.below(6) {
        0 => sudoku.anti_knight = true,
        1 => sudoku.diagonals = true,
        2 => {
            sudoku.regions =
                made(&Sudoku { random_regions: true, ..sudoku.clone() }, Request::default(), seed)
                    .unwrap()
                    .regions
        }
        _ => {}
    }
    let control = Control::default();
    let layout = sudoku.validate().unwrap();
    let digits = Solver::new(&layout)
        .sample(&givens(&sudoku), 1, seed, &mut Effort::new(u64::MAX, &control))
        .unwrap()
        .remove(0);
    let cells = Vec::from_iter(size.cells());
    let mut walks = |longest: usize, reach: i32, goes_on: &dyn Fn(&[Cell], u8) -> bool| {
        let mut paths = Vec::new();
        for _ in 0..rng.pick(&[0, side, 3 * side]).unwrap() {
            let mut path = vec![rng.pick(&cells).unwrap()];
            for _ in 1..longest {
                let last = path[path.len() - 1];
                let is_near = |next: &Cell| {
                    (next.row - last.row).pow(2) + (next.col - last.col).pow(2) <= reach
                };
                let near = Vec::from_iter(cells.iter().copied().filter(is_near));
                path.extend(rng.pick(&near).filter(|&next| goes_on(&path, digits[next])));
            }
            paths.extend((path.len() > 1).then_some(path));
        }
        paths
    };
    let last = |path: &[Cell]| digits[path[path.len() - 1]];
    for (cells, number) in
        walks(6, 1, &|path, digit| path.iter().all(|&cell| digits[cell] != digit))
            .into_iter()
            .zip(1..)
    {
        let sum = cells.iter().map(|&cell| u32::from(digits[cell])).sum();
        sudoku.cages.push(Cage { cells, sum: (number % 6 != 0).then_some(sum) });
    }
    sudoku.thermos = walks(4, 2, &|path, digit| digit > last(path));
    sudoku.white_dots = walks(2, 1, &|path, digit| digit.abs_diff(last(path)) == 1);
    sudoku.black_dots =
        walks(2, 1, &|path, digit| digit == 2 * last(path) || 2 * digit == last(path));
    let marked = walks(2, 1, &|_, _| true).into_iter().map(|path| path[0]);
    (sudoku.odd, sudoku.even) = marked.partition(|&cell| digits[cell] % 2 == 1);
    (sudoku, digits)
}

/// Whether the filled cells break no rule, straight from the manual. A blank is 0.
fn obeys(sudoku: &Sudoku, digits: &Grid<u8>, new: Cell) -> bool {
    let size = digits.size();
    let regions = sudoku.regions.clone().or_else(|| boxes(size)).unwrap();
    let differs = |other: Cell| {
        new.row == other.row
            || new.col == other.col
            || regions[new] == regions[other]
            || sudoku.diagonals && [new, other].iter().all(|cell| cell.row == cell.col)
            || sudoku.diagonals
                && [new, other].iter().all(|cell| cell.row + cell.col == size.rows - 1)
            || sudoku.anti_knight && ((new.row - other.row) * (new.col - other.col)).abs() == 2
            || sudoku
                .cages
                .iter()
                .any(|cage| cage.cells.contains(&new) && cage.cells.contains(&other))
    };
    let pairs_hold = |lists: &[Vec<Cell>], holds: fn(u8, u8) -> bool| {
        let mut pairs = lists
            .iter()
            .flat_map(|cells| cells.windows(2))
            .map(|pair| (digits[pair[0]], digits[pair[1]]));
        pairs.all(|(a, b)| a == 0 || b == 0 || holds(a, b))
    };
    let adds_up = |cage: &Cage| {
        let own = Vec::from_iter(cage.cells.iter().map(|&cell| u32::from(digits[cell])));
        own.contains(&0) || cage.sum.is_none_or(|sum| sum == own.iter().sum::<u32>())
    };
    digits.iter().all(|(other, &digit)| other == new || digit != digits[new] || !differs(other))
        && sudoku.cages.iter().all(adds_up)
        && pairs_hold(&sudoku.thermos, |a, b| a < b)
        && pairs_hold(&sudoku.white_dots, |a, b| a.abs_diff(b) == 1)
        && pairs_hold(&sudoku.black_dots, |a, b| a == 2 * b || b == 2 * a)
        && !(if digits[new] % 2 == 1 { &sudoku.even } else { &sudoku.odd }).contains(&new)
}

fn naive_count(sudoku: &Sudoku, digits: &mut Grid<u8>) -> usize {
    let Some(blank) = digits.size().cells().find(|&cell| digits[cell] == 0) else { return 1 };
    let mut count = 0;
    for digit in 1..=digits.size().rows as u8 {
        digits[blank] = digit;
        if obeys(sudoku, digits, blank) {
            count += naive_count(sudoku, digits);
        }
    }
    digits[blank] = 0;
    count
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solver_counts_as_a_naive_one_does_under_every_constraint(seed: u64) {
        let (mut sudoku, digits) = random_variant(seed, &[4, 6]);
        let rng = &mut Rng::new(!seed);
        let kept = if digits.size().rows == 4 { 10 } else { 35 };
        sudoku.rows = Grid::from_fn(digits.size(), |cell| if rng.below(100) < kept { Given::Digit(digits[cell]) } else { Given::Blank });
        match (rng.below(6), &mut sudoku.cages[..], &mut sudoku.thermos[..]) {
            (0, [Cage { sum: Some(sum), .. }, ..], _) => *sum += 1,
            (1, _, [path, ..]) => path.reverse(),
            (2, ..) => sudoku.black_dots.extend(sudoku.white_dots.pop()),
            _ => {}
        }
        let mut start = givens(&sudoku);
        let is_sound = start.iter().all(|(cell, &digit)| digit == 0 || obeys(&sudoku, &start, cell));
        let expected = if is_sound { naive_count(&sudoku, &mut start) } else { 0 };
        let control = Control::default();
        let count = |layout: &_| Solver::new(layout).count(&start, 100_000, &mut Effort::new(u64::MAX, &control)).unwrap();
        prop_assert_eq!(sudoku.validate().as_deref().map_or(0, count), expected);
        let verdict = check_plainly(&Level::new("l", Puzzle::Sudoku(sudoku))).verdict;
        prop_assert_eq!(verdict, [Unsolvable, Solvable, Ambiguous][expected.min(2)]);
    }

    #[test]
    fn no_step_removes_the_solutions_digit_under_any_constraint(seed: u64) {
        let (sudoku, digits) = random_variant(seed, &[4, 6, 6, 8, 9]);
        let full = Sudoku { rows: digits.map(|&digit| Given::Digit(digit)), ..sudoku };
        expect_sound_steps(&minimise(&full, &Control::default()).unwrap());
    }
}
