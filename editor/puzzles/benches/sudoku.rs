//! The sudoku generator and grader on one core: `cargo bench -p gridwright-puzzles --bench sudoku`.

mod timing;

use std::time::Duration;

use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::sudoku::generate::generate;
use gridwright_runtime::data::sudoku::{Given, Sudoku};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Grade, Size};

use timing::Times;

fn blank(side: i32) -> Sudoku {
    Sudoku::new(Grid::filled(Size::new(side, side), Given::Blank))
}

fn make(name: &str, templates: impl Iterator<Item = Sudoku>, grade: Option<Grade>) -> Vec<Sudoku> {
    let mut times = Times::default();
    let mut rng = Rng::new(1);
    let request = Request { grade, ..Request::default() };
    let began = std::time::Instant::now();
    let tries: Vec<_> = templates
        .map(|template| times.of(|| generate(&template, request, &mut rng, &Control::default())))
        .collect();
    let rate = tries.len() as f64 / began.elapsed().as_secs_f64();
    let quick = times.percent_within(Duration::from_secs(1));
    let made: Vec<Sudoku> = tries.iter().flatten().cloned().collect();
    println!(
        "{name:<22} {rate:.0} a second; {times}; {quick:.0}% within 1 s, {} failed",
        tries.len() - made.len()
    );
    made
}

fn grade(puzzles: &[Sudoku]) {
    let mut times = Times::default();
    for puzzle in puzzles {
        let level = Level::new("", Puzzle::Sudoku(puzzle.clone()));
        let report = check_plainly(&level);
        times.of(|| rate(&level, &report, Default::default(), &Control::default()));
    }
    println!("{:<22} {times}", "  grading them");
}

fn main() {
    let minimal = make("minimal, ungraded", std::iter::repeat_n(blank(9), 3000), None);
    for wanted in Grade::ALL {
        grade(&make(wanted.name(), std::iter::repeat_n(blank(9), 200), Some(wanted)));
    }
    let pattern = |puzzle: &Sudoku| {
        Sudoku::new(puzzle.rows.map(|given| given.digit().map_or(Given::Blank, |_| Given::Slot)))
    };
    let of_24 = minimal
        .iter()
        .filter(|puzzle| puzzle.rows.cells_where(|given| *given != Given::Blank).len() == 24);
    make("24-given patterns", of_24.take(100).map(pattern), None);
    grade(&make("16×16, ungraded", std::iter::repeat_n(blank(16), 3), None));
}
