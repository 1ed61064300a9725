//! Difficulty, from the hardest technique that a person's solve needs.

use gridwright_runtime::data::sudoku::Sudoku;

use super::digits::{digits, givens};
use super::{grader, time};
use crate::effort::Control;
use crate::phrase;
use crate::rating::{Figure, Measure, Rating};
use crate::report::Solution;

pub(super) const MEASURES: &[Measure] = &[HARDEST_TECHNIQUE, SOLVING_STEPS];
const HARDEST_TECHNIQUE: Measure =
    Measure { name: "hardest_technique", label: phrase!("hardest-technique") };
const SOLVING_STEPS: Measure = Measure { name: "solving_steps", label: phrase!("solving-steps") };

pub fn rate(sudoku: &Sudoku, solution: &Solution, control: &Control) -> Option<Rating> {
    let Solution::Sudoku(filled) = solution else { return None };
    let solution = digits(filled);
    let layout = sudoku.validate().ok()?;
    let givens = givens(sudoku);
    let solve = grader::explain(&layout, &givens, &solution, control);
    let mut figures = Vec::new();
    if let Some(technique) = solve.hardest().map(|step| step.technique) {
        figures.push((HARDEST_TECHNIQUE, Figure::Name(technique.name(), technique.phrase())));
    }
    figures.push((SOLVING_STEPS, Figure::Number(solve.steps.len() as f64)));
    solve.is_complete().then(|| {
        let seconds = time::seconds(&layout, &givens, &solution, &solve.steps);
        Rating::new(solve.score(), seconds, figures)
    })
}
