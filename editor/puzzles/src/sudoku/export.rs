//! What games get with a sudoku: its solution, from which the runtime hints.

use gridwright_runtime::data::Level;
use gridwright_runtime::data::sudoku::Sudoku;

use crate::report::Solution;
use crate::text::Text;

pub fn add(_: &Sudoku, solution: Option<&Solution>, _deals: usize, shipped: &mut Level) {
    if let Some(Solution::Sudoku(filled)) = solution {
        shipped.solution = filled.row_strings();
    }
}

pub fn flip_rows(_: &Sudoku, level: &mut Level) -> Result<(), Text> {
    level.solution.reverse();
    Ok(())
}
