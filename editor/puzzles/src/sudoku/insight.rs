//! What a setter can ask to see about a sudoku, beyond its verdict.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::Sudoku;

use super::bit_sets::cell_at;
use super::digits::{Digits, givens, without_slots};
use super::grader::{self, PencilMarks, Step};
use super::solver::Solver;
use crate::effort::{Control, DEFAULT_EFFORT, Effort, Spent};

/// Solutions are counted up to this.
pub const MOST_COUNTED: usize = 1000;

/// Each part is `None` where it does not apply, or took too long.
#[derive(Debug, Default)]
pub struct Insight {
    /// Up to [`MOST_COUNTED`]. A `*` counts as a blank, here and for the candidates.
    pub solutions: Option<usize>,
    /// For each cell, as bits, the digits that it has in some solution.
    pub candidates: Option<Grid<u16>>,
    /// The givens of which any one could go.
    pub redundant: Option<Vec<Cell>>,
    pub steps: Option<Vec<Step>>,
}

impl Insight {
    pub fn of(sudoku: &Sudoku, control: &Control) -> Self {
        let so_far = without_slots(sudoku);
        let Ok(layout) = so_far.validate() else {
            return Self { solutions: Some(0), ..Self::default() };
        };
        let solver = Solver::new(&layout);
        let givens = givens(sudoku);
        let effort = &mut Effort::quiet(DEFAULT_EFFORT, control);
        let Ok(solutions) = solver.solve(&givens, 2, effort) else { return Self::default() };
        let only = solutions.first().filter(|_| solutions.len() == 1 && so_far == *sudoku);
        let for_count = &mut effort.aside(DEFAULT_EFFORT / 8);
        Self {
            solutions: match solutions.len() {
                2 => solver.count(&givens, MOST_COUNTED, for_count).ok(),
                fewer => Some(fewer),
            },
            candidates: match &solutions[..] {
                [] => None,
                [only] => Some(only.map(|digit| 1 << (digit - 1))),
                _ => true_candidates(&solver, &givens, &PencilMarks::new(&layout, &givens), effort)
                    .ok(),
            },
            redundant: only.and_then(|_| redundant_givens(&solver, &givens, effort).ok()),
            steps: only.map(|only| grader::explain(&layout, &givens, only, control).steps),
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
    let mut seen = givens.map(|&digit| if digit == 0 { 0_u16 } else { 1 << (digit - 1) });
    for (seed, (at, digit)) in (0..).zip(possible.among(possible.open(), u16::MAX)) {
        let cell = cell_at(at, possible.side);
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
