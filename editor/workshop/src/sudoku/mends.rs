//! Givens to add or remove. Each change is proved before it is offered.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Given, Sudoku};

use super::solver::Solver;
use super::{differences, givens};
use crate::effort::{Effort, Spent};
use crate::mend::Mend;
use crate::report::{Finding, Verdict};
use crate::text;

const MOST_OFFERED: usize = 4;

pub fn suggest(sudoku: &Sudoku, finding: &Finding, effort: &mut Effort) -> Vec<Mend> {
    match finding.verdict {
        Verdict::Ambiguous => make_unique(sudoku, effort).ok().flatten().into_iter().collect(),
        Verdict::Unsolvable => removals(sudoku, finding, effort),
        _ => Vec::new(),
    }
}

fn make_unique(sudoku: &Sudoku, effort: &mut Effort) -> Result<Option<Mend>, Spent> {
    let Ok(layout) = sudoku.validate() else { return Ok(None) };
    let (solver, mut givens) = (Solver::new(&layout), givens(sudoku));
    let mut added = Vec::new();
    while let [first, second] = &solver.solve(&givens, 2, effort)?[..] {
        let cells = differences(first, second);
        let cell = cells[added.len() * 31 % cells.len()];
        givens[cell] = first[cell];
        added.push(cell);
    }
    added.retain(|&cell| {
        let digit = std::mem::take(&mut givens[cell]);
        let is_needed = !solver.solve(&givens, 2, effort).is_ok_and(|found| found.len() == 1);
        givens[cell] = if is_needed { digit } else { 0 };
        is_needed
    });
    let label = text!("mend-add-givens", count = added.len());
    Ok(Some(Mend::put(label, added.into_iter().map(|cell| (cell, Given::Digit(givens[cell]))))))
}

/// The finding's givens without which there is a solution, first those that leave exactly one.
fn removals(sudoku: &Sudoku, finding: &Finding, effort: &mut Effort) -> Vec<Mend> {
    let each = effort.limit() / 32;
    let mut solutions_without = |cell: Cell| {
        let mut without = sudoku.clone();
        without.rows[cell] = Given::Blank;
        let solver = Solver::new(&without.validate().ok()?);
        let found =
            effort.share(each, |effort| solver.solve(&givens(&without), 2, effort)).ok()??;
        (!found.is_empty()).then_some((found.len(), cell))
    };
    let mut mending: Vec<_> =
        finding.cells.iter().filter_map(|&cell| solutions_without(cell)).collect();
    mending.sort_unstable();
    let remove =
        |(_, cell): (usize, Cell)| Mend::clear(text!("mend-remove", cells = cell), &[cell]);
    mending.into_iter().take(MOST_OFFERED).map(remove).collect()
}
