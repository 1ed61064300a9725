//! What a setter can ask to see about a sudoku, beyond its verdict.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::Sudoku;

use super::digits::Digits;
use super::digits::givens;
use super::grader::{self, PencilMarks, Step};
use super::solver::Solver;
use crate::effort::{Control, DEFAULT_EFFORT, Effort, Spent};

/// Each part is `None` where it does not apply, or took too long.
#[derive(Debug, Default)]
pub struct Insight {
    /// For each cell, as bits, the digits that it has in some solution.
    pub candidates: Option<Grid<u16>>,
    /// The givens of which any one could go.
    pub redundant: Option<Vec<Cell>>,
    pub steps: Option<Vec<Step>>,
}

impl Insight {
    pub fn of(sudoku: &Sudoku, control: &Control) -> Self {
        let Ok(layout) = sudoku.validate() else { return Self::default() };
        let solver = Solver::new(&layout);
        let givens = givens(sudoku);
        let effort = &mut Effort::quiet(DEFAULT_EFFORT, control);
        let solutions = solver.solve(&givens, 2, effort).unwrap_or_default();
        let only = solutions.first().filter(|_| solutions.len() == 1);
        let possible = PencilMarks::new(&layout, &givens);
        Self {
            redundant: only.and_then(|_| redundant_givens(&solver, &givens, effort).ok()),
            candidates: (!solutions.is_empty())
                .then(|| true_candidates(&solver, &givens, &possible, effort).ok())
                .flatten(),
            steps: only
                .map(|only| grader::solve(&layout, &givens, only, f64::INFINITY, control).steps),
        }
    }
}

fn redundant_givens(
    solver: &Solver,
    givens: &Digits,
    effort: &mut Effort,
) -> Result<Vec<Cell>, Spent> {
    let mut redundant = Vec::new();
    for cell in givens.cells_where(|&digit| digit != 0) {
        let mut without = givens.clone();
        without[cell] = 0;
        if solver.count(&without, 2, effort)? == 1 {
            redundant.push(cell);
        }
    }
    Ok(redundant)
}

fn true_candidates(
    solver: &Solver,
    givens: &Digits,
    possible: &PencilMarks,
    effort: &mut Effort,
) -> Result<Grid<u16>, Spent> {
    let mut seen = givens.map(|_| 0_u16);
    for (seed, (at, digit)) in (0..).zip(possible.among(possible.open().collect(), u16::MAX)) {
        let cell = possible.cell(at);
        if seen[cell] >> digit & 1 == 0 {
            let mut tried = givens.clone();
            tried[cell] = digit as u8 + 1;
            // Each solution proves a digit for every other cell too.
            for (cell, digit) in solver.sample(&tried, 1, seed, effort)?.iter().flat_map(Grid::iter)
            {
                seen[cell] |= 1 << (digit - 1);
            }
        }
    }
    Ok(seen)
}
