//! What games get with a sudoku: its solution, from which the runtime hints, and on request the
//! steps from which it teaches.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Level, Puzzle, parse_rows};

use super::digits::{Digits, digits, givens, with_givens};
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
        && let Ok(solution) = parse_rows(&shipped.solution).map(|rows| digits(&rows))
        && solves(&solution, sudoku)
    {
        let solve = grader::explain(&layout, &givens(sudoku), &solution, control);
        shipped.explanation =
            solve.steps.iter().map(|step| step.shipped(solve.marks.side)).collect();
    }
}

/// A level that the check has not solved ships with whatever `solution` its pack states.
fn solves(solution: &Digits, sudoku: &Sudoku) -> bool {
    let keeps_given =
        |(cell, &digit): (Cell, &u8)| sudoku.rows[cell].digit().is_none_or(|given| given == digit);
    solution.size() == sudoku.rows.size()
        && !solution.values().contains(&0)
        && solution.iter().all(keeps_given)
        && with_givens(sudoku, solution).validate().is_ok()
}
