//! Splits a run of rows into blocks, each with the rows of one board.

use gridwright_puzzles::text;
use gridwright_runtime::data::MAX_SIDE;

use super::margins::empty_cells_are_blank;
use crate::import::ambiguity::Ambiguity;
use crate::import::classify::is_sudoku;
use crate::import::collector::Collector;
use crate::import::grid;
use crate::import::reason::Reason;
use crate::legacy::{BlankRows, Datum};

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// Empty for a blank row.
    pub cells: Vec<Datum>,
    /// False for a blank line without separators, which no spreadsheet wrote.
    pub is_sheet_row: bool,
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }

    fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|value| **value != Datum::Blank).count()
    }
}

/// Splits a run in which each board is headed by its number or its size, as in `2` or `6 8`. The
/// run and each of its parts begin and end with a row that is not blank.
pub fn split_at_numbers(run: Vec<Row>) -> Vec<Vec<Row>> {
    let widest = run.iter().map(Row::filled_cells).max().unwrap_or(0);
    let is_heading = |row: &Row| (1..=3.min(widest / 2)).contains(&row.filled_cells());
    if !is_heading(&run[0]) || !run[1..].iter().any(is_heading) {
        return vec![run];
    }
    let trimmed = |rows: &[Row]| {
        let first = rows.iter().position(|row| row.filled_cells() > 0)?;
        let last = rows.iter().rposition(|row| row.filled_cells() > 0)?;
        Some(rows[first..=last].to_vec())
    };
    let sections = Vec::from_iter(run.split(is_heading).filter_map(trimmed));
    let values = sections.iter().flatten().flat_map(|row| &row.cells);
    let are_boards = sections.iter().all(|rows| rows.len() > 1) && !empty_cells_are_blank(values);
    if are_boards { sections } else { vec![run] }
}

/// Applies `--blank-rows`, or else detects what the blank rows mean.
pub fn split_at_blank_rows(
    mut run: Vec<Row>,
    collector: &mut Collector,
) -> Result<Vec<Vec<Row>>, Reason> {
    fill_kept_rows(&mut run, collector);
    let recipe = &collector.recipe;
    let chunks = run.split(Row::is_blank).filter(|chunk| !chunk.is_empty());
    let chunks = Vec::from_iter(chunks.map(<[_]>::to_vec));
    let width = |chunk: &Vec<Row>| chunk[chunk.len() - 1].cells.len();
    let rows: usize = chunks.iter().map(Vec::len).sum();
    let cols = width(&chunks[0]);
    let shortest = chunks.iter().map(Vec::len).min().unwrap_or(0);
    let tallest = chunks.iter().map(Vec::len).max().unwrap_or(0);
    let are_equally_wide = chunks.iter().all(|chunk| width(chunk) == cols);
    let top_square = chunks.iter().flatten().take(cols).flat_map(|row| row.cells.clone());
    let begins_with_sudoku = rows >= cols
        && grid::from_flat(cols, cols, top_square)
            .is_ok_and(|cells| is_sudoku(&cells, &recipe.dialect));
    // Each chunk could be a board, and together they would be an unusually tall one.
    let are_too_tall = shortest >= 3 && 4 * rows > 5 * cols;
    let rule = match recipe.blank_rows {
        Some(rule) => rule,
        // Sudokus are square, whether the blank rows stand between them or between their bands.
        None if are_equally_wide && begins_with_sudoku && rows.is_multiple_of(cols) => {
            return Ok(chunks.concat().chunks(cols).map(<[_]>::to_vec).collect());
        }
        None if chunks.len() == 1 || tallest == 1 => BlankRows::Skip,
        None if !are_equally_wide || begins_with_sudoku || are_too_tall => BlankRows::Split,
        None if shortest == 1 => BlankRows::Skip,
        None => return Err(Ambiguity::blank_rows().into()),
    };
    if chunks.len() == 1 {
        Ok(chunks)
    } else if rule == BlankRows::Split {
        collector.remark(text!("read-blank-rows-split"));
        Ok(chunks)
    } else {
        collector.remark(text!("read-blank-rows-skipped"));
        Ok(vec![chunks.concat()])
    }
}

/// Gives empty cells to the blank rows that are rows of the board. Unless `--blank-rows` is given,
/// those are a spreadsheet's, where empty cells are left blank.
fn fill_kept_rows(run: &mut [Row], collector: &mut Collector) {
    let asked = collector.recipe.blank_rows;
    let blanks_are_cells = empty_cells_are_blank(run.iter().flat_map(|row| &row.cells));
    let is_kept = |row: &Row| {
        asked.map_or(blanks_are_cells && row.is_sheet_row, |rule| rule == BlankRows::Keep)
    };
    let widest = run.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let max_side = MAX_SIDE as usize;
    for row in run.iter_mut().filter(|row| row.is_blank() && is_kept(row)).take(max_side) {
        collector.remark(text!("read-blank-rows-kept"));
        row.cells.resize(widest.min(2 * max_side), Datum::Blank);
    }
}
