//! What games get with a sudoku: its solution, from which the runtime hints, and on request the
//! steps from which it teaches.

use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Level, Puzzle, parse_rows};

use super::digits::{digits, givens};
use super::grader;
use crate::effort::Control;
use crate::report::Solution;
use crate::text::Text;

pub(super) fn add(_: &Sudoku, solution: Option<&Solution>, _deals: usize, shipped: &mut Level) {
    if let Some(Solution::Sudoku(filled)) = solution {
        shipped.solution = filled.row_strings();
    }
}

pub(super) fn flip_rows(_: &Sudoku, level: &mut Level) -> Result<(), Text> {
    level.solution.reverse();
    Ok(())
}

/// Adds the steps of its solve to a shipped level, if that is a sudoku with a solution.
pub fn explain(shipped: &mut Level, control: &Control) {
    if let Puzzle::Sudoku(sudoku) = &shipped.puzzle
        && let Ok(layout) = sudoku.validate()
        && let Ok(solution) = parse_rows(&shipped.solution)
        && solution.size() == sudoku.rows.size()
    {
        let solve = grader::explain(&layout, &givens(sudoku), &digits(&solution), control);
        shipped.explanation =
            solve.steps.iter().map(|step| step.shipped(solve.marks.side)).collect();
    }
}
