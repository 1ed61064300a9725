//! Killers, jigsaws, and the wishes for givens and techniques.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::geometry::stroke::flood;
use gridwright_puzzles::geometry::{Area, Symmetry};
use gridwright_puzzles::request::{GivensRange, Request};
use gridwright_puzzles::sudoku::generate::symmetry_of;
use gridwright_puzzles::sudoku::givens;
use gridwright_puzzles::technique::Technique;
use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Level, Puzzle};
use gridwright_runtime::{Grade, Size};

use crate::sudoku::{expect_sound_steps, made, rating, sudoku};

const BLANK: [&str; 9] = ["........."; 9];

fn of(grade: Grade) -> Request<'static> {
    Request { grade: Some(grade), ..Request::default() }
}

fn count(puzzle: &Sudoku) -> usize {
    puzzle.rows.cells_where(|given| given.digit().is_some()).len()
}

#[test]
fn a_killer_is_made_to_each_grade_with_compact_cages_that_tile_the_board() {
    for (grade, seed) in Grade::ALL.into_iter().zip(1..) {
        let killer = made(&sudoku(&BLANK, "random_cages: true"), of(grade), seed).unwrap();
        expect_sound_steps(&killer);
        assert!(rating(&killer).grade() == grade && count(&killer) <= 4 && !killer.random_cages);
        let mut covered = Vec::from_iter(killer.cages.iter().flat_map(|cage| cage.cells.clone()));
        covered.sort();
        assert_eq!(covered, Vec::from_iter(killer.rows.size().cells()));
        for cage in &killer.cages {
            let size = Area::around(cage.cells.iter().copied()).unwrap().size;
            assert!(cage.cells.len() <= 5 && size.rows * size.cols <= 9, "{cage:?}");
            assert_eq!(flood(cage.cells[0], |cell| cage.cells.contains(&cell)), cage.cells);
        }
    }
}

#[test]
fn painted_cages_keep_their_shapes_and_their_sums() {
    let rules = "random_cages: true, cages: [(cells: [(0, 0), (0, 1), (0, 2)], sum: 7), (cells: [(3, 3), (4, 4)])]";
    let template = sudoku(&["......"; 6], rules);
    let killer = made(&template, of(Grade::Easy), 1).unwrap();
    assert_eq!(killer.cages[0], template.cages[0]);
    assert!(killer.cages[1].cells == template.cages[1].cells && killer.cages[1].sum.is_some());
    // As a template, a killer keeps its cages and gets new sums.
    let Puzzle::Sudoku(mask) = Puzzle::Sudoku(killer.clone()).mask() else {
        panic!("not a sudoku")
    };
    let again = made(&mask, Request::default(), 2).unwrap();
    expect_sound_steps(&again);
    assert!(again.cages != killer.cages && again.cages.len() == killer.cages.len());
}

#[test]
fn painted_constraints_get_no_given_that_their_grade_could_spare() {
    let template =
        sudoku(&["......"; 6], "thermos: [[(0, 0), (1, 1), (2, 2), (2, 3)]], odd: [(5, 5)]");
    let puzzle = made(&template, of(Grade::Easy), 1).unwrap();
    assert_eq!((rating(&puzzle).grade(), puzzle.clues()), (Grade::Easy, template.clues()));
    for cell in puzzle.rows.cells_where(|given| given.digit().is_some()) {
        let mut fewer = puzzle.clone();
        fewer.rows[cell] = Given::Blank;
        let verdict = check_plainly(&Level::new("l", Puzzle::Sudoku(fewer.clone()))).verdict;
        assert!(verdict == Verdict::Ambiguous || rating(&fewer).grade() > Grade::Easy, "{cell}");
    }
}

#[test]
fn random_regions_are_joined_and_differ_from_seed_to_seed() {
    for side in [4, 5, 6, 7, 9, 11] {
        let size = Size::new(side, side);
        let template =
            Sudoku { random_regions: true, ..Sudoku::new(Grid::filled(size, Given::Blank)) };
        let [first, second] = [1, 2].map(|seed| made(&template, of(Grade::Easy), seed).unwrap());
        assert!(
            first.regions != boxes(size) && (first.regions != second.regions || side == 4),
            "{side}"
        );
        let report = check_plainly(&Level::new("l", Puzzle::Sudoku(first)));
        assert_eq!((report.verdict, report.findings), (Verdict::Solvable, Vec::new()));
    }
}

#[test]
fn an_easy_puzzle_has_a_beginners_givens_unless_a_range_says_otherwise() {
    for seed in 0..10 {
        assert!(
            (36..=40).contains(&count(&made(&sudoku(&BLANK, ""), of(Grade::Easy), seed).unwrap()))
        );
    }
    for (grade, range, rules) in [
        (Grade::Easy, "24-25", ""),
        (Grade::Hard, "34", ""),
        (Grade::Easy, "10..12", "random_cages: true"),
    ] {
        let range: GivensRange = range.parse().unwrap();
        let puzzle =
            made(&sudoku(&BLANK, rules), Request { givens: Some(range), ..of(grade) }, 1).unwrap();
        assert!(range.contains(count(&puzzle)) && rating(&puzzle).grade() == grade, "{range}");
    }
    assert!(
        ["", "32..28", "many", "1..2..3"].iter().all(|typed| typed.parse::<GivensRange>().is_err())
    );
}

#[test]
fn givens_can_be_mirrored_in_either_diagonal() {
    for symmetry in [Symmetry::Diagonal, Symmetry::AntiDiagonal] {
        let puzzle =
            made(&sudoku(&BLANK, ""), Request { symmetry, ..Request::default() }, 1).unwrap();
        assert_eq!(symmetry_of(&givens(&puzzle)), symmetry);
    }
}

#[test]
fn a_wanted_technique_is_needed_and_nothing_harder() {
    for (technique, rules) in [(Technique::XWing, ""), (Technique::Outies, "random_cages: true")] {
        let request = Request { technique: Some(technique), ..Request::default() };
        let steps = expect_sound_steps(&made(&sudoku(&BLANK, rules), request, 1).unwrap());
        assert!(steps.iter().any(|step| step.technique == technique));
        assert!(steps.iter().all(|step| step.score <= *technique.scores().end()));
    }
}

#[test]
fn wishes_that_cannot_be_met_are_refused_at_once() {
    let refusal = |rules, request| made(&sudoku(&BLANK, rules), request, 1).unwrap_err();
    let needing = |technique| Request { technique: Some(technique), ..of(Grade::Easy) };
    assert!(refusal("", needing(Technique::XWing)).contains("harder than easy"));
    assert!(refusal("", needing(Technique::Innie)).contains("no use for"));
    let with_givens =
        |low, high| Request { givens: Some(GivensRange(low, high)), ..Request::default() };
    assert!(refusal("", with_givens(10, 16)).contains("at least 17"));
    assert!(refusal("", with_givens(81, 99)).contains("0..80 givens"));
    let easy = made(&sudoku(&BLANK, "random_cages: true"), of(Grade::Easy), 1).unwrap();
    assert!(made(&easy, of(Grade::Hard), 1).unwrap_err().contains("easier than was asked"));
}
