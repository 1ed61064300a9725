//! Killers on one core: `cargo bench -p gridwright-puzzles --bench killer [PACK.ron…]`.
//!
//! With packs it times the proof that each of their sudokus has one solution. Without, it makes
//! killers of each grade, and times that too.

mod timing;

use std::error::Error;
use std::time::Duration;

use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::request::Request;
use gridwright_puzzles::sudoku::generate::generate;
use gridwright_puzzles::sudoku::givens;
use gridwright_puzzles::sudoku::solver::Solver;
use gridwright_runtime::data::sudoku::{Given, Sudoku};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng, read};
use gridwright_runtime::{Grade, Size};

use timing::Times;

/// Validation and the solver's setup are timed too.
fn prove(name: &str, puzzles: &[Sudoku]) {
    let control = Control::default();
    let effort = &mut Effort::quiet(u64::MAX, &control);
    let mut times = Times::default();
    for puzzle in puzzles {
        let count = times
            .of(|| Solver::new(&*puzzle.validate().ok()?).count(&givens(puzzle), 2, effort).ok());
        assert_eq!(count, Some(1));
    }
    println!("{name:<22} {times}; {} steps each", effort.used() / puzzles.len() as u64);
}

fn make(side: i32, grade: Grade, count: usize) {
    let blank = Sudoku::new(Grid::filled(Size::new(side, side), Given::Blank));
    let template = Sudoku { random_cages: true, ..blank };
    let request = Request { grade: Some(grade), ..Request::default() };
    let control = Control::default();
    let rng = &mut Rng::new(1);
    let mut times = Times::default();
    let made = Vec::from_iter(
        (0..count).flat_map(|_| times.of(|| generate(&template, request, rng, &control))),
    );
    let mean = |part: fn(&Sudoku) -> usize| {
        made.iter().map(part).sum::<usize>() as f64 / made.len() as f64
    };
    println!(
        "{:<22} {times}; {:.0}% within 100 ms, {} failed; {:.1} cages, {:.1} of one cell, {:.1} givens",
        format!("{side}×{side} {}", grade.name()),
        times.percent_within(Duration::from_millis(100)),
        count - made.len(),
        mean(|killer| killer.cages.len()),
        mean(|killer| killer.cages.iter().filter(|cage| cage.cells.len() == 1).count()),
        mean(|killer| killer.rows.values().iter().filter_map(Given::digit).count()),
    );
    if made.is_empty() {
        return;
    }
    prove("  proving them", &made);
    let mut times = Times::default();
    for killer in made {
        let level = Level::new("", Puzzle::Sudoku(killer));
        let report = check_plainly(&level);
        times.of(|| rate(&level, &report, Default::default(), &control));
    }
    println!("{:<22} {times}", "  grading them");
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with("--")));
    for path in &paths {
        let levels = read(&std::fs::read_to_string(path)?)?.levels.into_iter();
        let sudoku =
            |level: Level| if let Puzzle::Sudoku(own) = level.puzzle { Some(own) } else { None };
        prove(path, &Vec::from_iter(levels.filter_map(sudoku)));
    }
    if paths.is_empty() {
        make(6, Grade::Easy, 100);
        for (grade, count) in Grade::ALL.into_iter().zip([100, 50, 20, 20, 20]) {
            make(9, grade, count);
        }
        make(16, Grade::Easy, 3);
    }
    Ok(())
}
