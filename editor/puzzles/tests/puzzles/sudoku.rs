use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::rating::Rating;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::sudoku::export::explain;
use gridwright_puzzles::sudoku::generate::{generate, minimise, symmetry_of};
use gridwright_puzzles::sudoku::givens;
use gridwright_puzzles::sudoku::grader::{self, PencilMark, Step};
use gridwright_puzzles::sudoku::insight::Insight;
use gridwright_puzzles::sudoku::solver::Solver;
use gridwright_puzzles::sudoku::wording;
use gridwright_puzzles::technique::Technique;
use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Grade, Size};
use proptest::prelude::*;

use crate::{expect, expect_mends, level, mended, seeded};

pub fn board(rows: &[&str], rules: &str) -> Level {
    level(&format!("Sudoku(rows: {rows:?}, {rules})"))
}

#[test]
fn each_fault_is_named_with_its_cells() {
    let blank = ["...."; 4];
    expect(&board(&["....."; 5], ""), Invalid, "bad-size", "");
    expect(&board(&["*...", "....", "....", "...."], ""), Invalid, "unfinished", "r1c1");
    expect(&board(&["5...", "....", "....", "...."], ""), Invalid, "digit-too-large", "r1c1");
    expect(&board(&blank, r#"regions: ["aa"]"#), Invalid, "regions-mismatch", "");
    expect(
        &board(&blank, r#"regions: ["aaab", "bbbb", "cccc", "dddd"]"#),
        Invalid,
        "region-size",
        "r1c1 r1c2 r1c3",
    );
    expect(
        &board(&["1...", "....", "....", "...1"], "diagonals: true"),
        Unsolvable,
        "clashing-givens",
        "r1c1 r4c4",
    );
}

#[test]
fn a_contradiction_is_narrowed_to_the_givens_that_cause_it() {
    let level = board(&["12..", "..3.", "....", ".1.."], "");
    expect(&level, Unsolvable, "no-solution", "r1c1 r1c2 r2c3");
    assert!(mended(&level).iter().all(|(_, level)| check_plainly(level).verdict != Unsolvable));
}

#[test]
fn an_ambiguous_board_shows_where_and_can_be_made_unique() {
    let level = board(&["..34", "3412", "..43", "4321"], "");
    expect(&level, Ambiguous, "several-solutions", "r1c1 r1c2 r3c1 r3c2");
    assert_eq!(expect_mends(&level), ["Add 1 given"]);
    expect_mends(&board(&["........."; 9], "diagonals: true"));
}

#[test]
fn sparse_boards_are_decided() {
    assert_eq!(check_plainly(&board(&["................"; 16], "")).verdict, Ambiguous);
    // 1, 2 and 3 all need one of two cells of the last box, which a plain search finds very late.
    let mut rows = ["........."; 9];
    (rows[0], rows[1], rows[2]) = ("......1..", "......2..", "......3..");
    (rows[6], rows[7]) = ("123......", "........4");
    rows[8] = "........5";
    assert_eq!(check_plainly(&board(&rows, "")).verdict, Unsolvable);
}

/// Counts to two by trying every digit in every cell in turn.
fn naive_count(sudoku: &Sudoku, digits: &mut Grid<Given>) -> usize {
    let size = digits.size();
    let regions = sudoku.regions.clone().or_else(|| boxes(digits.size())).unwrap();
    let diagonals = |cell: Cell| {
        u8::from(cell.row == cell.col) | u8::from(cell.row + cell.col == size.rows - 1) << 1
    };
    let sees = |a: Cell, b: Cell| {
        a.row == b.row
            || a.col == b.col
            || regions[a] == regions[b]
            || sudoku.diagonals && diagonals(a) & diagonals(b) != 0
    };
    let fits = |digits: &Grid<Given>, a: Cell| {
        digits.iter().all(|(b, given)| a == b || *given != digits[a] || !sees(a, b))
    };
    let Some(&blank) = digits.cells_where(|given| *given == Given::Blank).first() else {
        return size.cells().all(|cell| fits(digits, cell)).into();
    };
    let mut count = 0;
    for digit in 1..=size.rows as u8 {
        digits[blank] = Given::Digit(digit);
        if count < 2 && fits(digits, blank) {
            count += naive_count(sudoku, digits);
        }
    }
    digits[blank] = Given::Blank;
    count.min(2)
}

fn random_sudoku(seed: u64) -> Sudoku {
    let mut rng = Rng::new(seed);
    let (side, height, kept) = [(4, 2, 30), (6, 2, 40), (9, 3, 50)][rng.below(3)];
    let size = Size::new(side, side);
    let mut rows = Grid::from_fn(size, |Cell { row, col }| match rng.below(100) < kept {
        true => Given::Digit(((row * (side / height) + row / height + col) % side + 1) as u8),
        false => Given::Blank,
    });
    let cells: Vec<Cell> = size.cells().collect();
    let (a, b) = (rng.pick(&cells).unwrap(), rng.pick(&cells).unwrap());
    let mut regions = boxes(size).unwrap();
    (regions[a], regions[b]) = (regions[b], regions[a]);
    if rng.below(3) == 0 {
        rows[a] = Given::Digit(1 + rng.below(side as usize) as u8);
    }
    Sudoku {
        regions: (side < 9 && rng.below(3) == 0).then_some(regions),
        diagonals: side == 4 && rng.below(3) == 0,
        ..Sudoku::new(rows)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_agrees_with_a_naive_one(seed: u64) {
        let sudoku = random_sudoku(seed);
        let expected = [Unsolvable, Solvable, Ambiguous][naive_count(&sudoku, &mut sudoku.rows.clone())];
        prop_assert_eq!(check_plainly(&Level::new("l", Puzzle::Sudoku(sudoku))).verdict, expected);
    }
}

#[test]
fn the_givens_that_make_a_board_unique_keep_its_symmetry() {
    let level = board(&["1...", "....", "....", "...2"], "");
    let Puzzle::Sudoku(unique) = &mended(&level)[0].1.puzzle else { panic!("not a sudoku") };
    assert_ne!(symmetry_of(&givens(unique)), Symmetry::Off);
}

#[test]
fn true_candidates_and_spare_givens_are_exact() {
    let insight = |rows: &[&str]| Insight::of(&sudoku(rows, ""), &Control::default());
    let open = insight(&["..34", "3412", "..43", "4321"]);
    assert_eq!(open.candidates.unwrap().values()[..4], [0b11, 0b11, 0b100, 0b1000]);
    let spare = insight(&["1.34", "3412", "..43", "4321"]).redundant.unwrap();
    assert!(spare.len() == 12 && !spare.contains(&Cell::new(0, 0)));
}

pub fn sudoku(rows: &[&str], rules: &str) -> Sudoku {
    let Puzzle::Sudoku(sudoku) = board(rows, rules).puzzle else { panic!("not a sudoku") };
    sudoku
}

pub fn made(template: &Sudoku, request: Request, seed: u64) -> Result<Sudoku, String> {
    generate(template, request, &mut Rng::new(seed), &Control::default())
        .map_err(|reason| reason.reason().to_string())
}

pub fn rating(sudoku: &Sudoku) -> Rating {
    let level = Level::new("l", Puzzle::Sudoku(sudoku.clone()));
    rate(&level, &check_plainly(&level), Default::default(), &Control::default()).unwrap()
}

#[test]
fn a_puzzle_is_made_to_each_grade_with_its_symmetry() {
    for grade in Grade::ALL {
        let puzzle = made(
            &sudoku(&["........."; 9], ""),
            Request { grade: Some(grade), symmetry: Symmetry::HalfTurn, ..Request::default() },
            1,
        )
        .unwrap();
        assert_eq!(
            (rating(&puzzle).grade(), symmetry_of(&givens(&puzzle))),
            (grade, Symmetry::HalfTurn)
        );
    }
}

#[test]
fn a_pattern_is_filled_exactly_and_keeps_its_givens() {
    let template = sudoku(&["6*..*.", "*..*..", "..*..*", "*..*..", "..*..*", ".*..*2"], "");
    let puzzle = made(&template, Request::default(), 1).unwrap();
    for (painted, given) in template.rows.values().iter().zip(puzzle.rows.values()) {
        assert!(painted == given || *painted == Given::Slot && given.digit().is_some());
    }
    assert_eq!(naive_count(&puzzle, &mut puzzle.rows.clone()), 1);
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    let refusal = |rows: &[&str], grade| {
        made(&sudoku(rows, ""), Request { grade, ..Request::default() }, 1).unwrap_err()
    };
    assert!(refusal(&["*...", ".*..", "..*.", "...."], None).contains("at least 4"));
    assert!(refusal(&["****", "****", "....", "...."], None).contains("Rows 3 and 4"));
    assert!(refusal(&["..**"; 4], None).contains("Columns 1 and 2"));
    assert!(refusal(&["...."; 4], Some(Grade::Extreme)).contains("hidden singles"));
    assert!(refusal(&["11..", "....", "....", "...."], None).contains("repeated"));
}

/// Why no other grade is searched for. Every 4×4 grid is one of these two in disguise, no
/// minimal puzzle has more than six givens, and a further given never makes singles fail.
#[test]
fn every_classic_4_by_4_is_easy() {
    for rows in [["1234", "3412", "2143", "4321"], ["1234", "3412", "2341", "4123"]] {
        let full = sudoku(&rows, "");
        let layout = full.validate().unwrap();
        let solution = givens(&full);
        let control = Control::default();
        let solver = Solver::new(&layout);
        for kept in (0..=u16::MAX).filter(|kept| (4..=6).contains(&kept.count_ones())) {
            let puzzle = Grid::from_fn(solution.size(), |cell| {
                solution[cell] * (kept >> (cell.row * 4 + cell.col) & 1) as u8
            });
            if solver.count(&puzzle, 2, &mut Effort::new(u64::MAX, &control)) == Ok(1) {
                assert!(grader::solve(&layout, &puzzle, &solution, 1.5, &control).is_complete());
            }
        }
    }
}

#[test]
fn a_stated_solution_is_explained_only_if_it_solves_the_level() {
    let has_steps = |solution: [&str; 4]| {
        let mut level = board(&["1...", "....", "....", "...."], "");
        level.solution = solution.map(String::from).into();
        explain(&mut level, &Control::default());
        !level.explanation.is_empty()
    };
    assert!(has_steps(["1234", "3412", "2143", "4321"]));
    assert!(!has_steps(["1...", "....", "....", "...."]));
    assert!(!has_steps(["1999", "9999", "9999", "9999"]));
    assert!(!has_steps(["2134", "3421", "1243", "4312"]));
}

#[test]
fn minimising_leaves_no_spare_given() {
    let minimal =
        minimise(&sudoku(&["1234", "3412", "2143", "4321"], ""), &Control::default()).unwrap();
    assert_eq!(Insight::of(&minimal, &Control::default()).redundant, Some(Vec::new()));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_step_ever_removes_the_solutions_digit(seed: u64, kind in 0..9) {
        let template = match kind {
            0 => sudoku(&["...."; 4], r#"regions: ["aaab", "abbb", "cccd", "cddd"]"#),
            1 => sudoku(&["......"; 6], "diagonals: true"),
            2 => sudoku(&["........"; 8], ""),
            3 => sudoku(&["........."; 9], "diagonals: true"),
            _ => sudoku(&["........."; 9], ""),
        };
        let grade = (kind > 4).then_some(Grade::Expert).or((kind == 4).then_some(Grade::Extreme));
        let puzzle = made(&template, Request { grade, ..Request::default() }, seed).unwrap();
        expect_sound_steps(&puzzle);
    }
}

/// Solves a puzzle step by step. No step may go against its solution, and each must have words.
pub fn expect_sound_steps(puzzle: &Sudoku) -> Vec<Step> {
    let control = Control::default();
    let layout = puzzle.validate().unwrap();
    let givens = givens(puzzle);
    let solutions =
        Solver::new(&layout).solve(&givens, 2, &mut Effort::new(u64::MAX, &control)).unwrap();
    let [solution] = &solutions[..] else { panic!("not unique: {puzzle:?}") };
    let is_true = |&(cell, digit): &PencilMark| usize::from(solution.values()[cell]) == digit + 1;
    let explained = grader::explain(&layout, &givens, solution, &control);
    for step in &explained.steps {
        let words = wording::explain(&step.shipped(layout.side() as usize), &layout);
        assert!(words.detail().is_some());
        assert!(
            step.placed.iter().all(is_true) && !step.removed.iter().any(is_true),
            "{}",
            words.in_full()
        );
        if step.technique == Technique::KnightsMove {
            let cell = |index: usize| {
                Cell::new(index as i32 / layout.side(), index as i32 % layout.side())
            };
            let shares_house = |a, b| {
                layout
                    .houses
                    .iter()
                    .any(|house| house.cells.contains(&cell(a)) && house.cells.contains(&cell(b)))
            };
            let needs_knight = |&(struck, _): &PencilMark| {
                step.cells.iter().any(|&place| !shares_house(struck, place))
            };
            assert!(step.removed.iter().all(needs_knight), "{}", words.in_full());
        }
        // A weak link's ends cannot both be true.
        for link in step.links.iter().filter(|link| !link.is_strong) {
            let holds =
                link.ends.map(|(mut cells, digit)| cells.any(|cell| is_true(&(cell, digit))));
            assert_ne!(holds, [true; 2], "{}", words.in_full());
        }
    }
    let placed = explained.steps.iter().filter(|step| step.placed.is_some()).count();
    assert_eq!(placed, puzzle.rows.cells_where(|given| *given == Given::Blank).len());
    explained.steps
}
