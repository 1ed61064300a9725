//! Builds grids of raw values, within the limit on a board's size.

use std::collections::BTreeMap;

use gridwright_runtime::Size;
use gridwright_runtime::data::{Grid, MAX_SIDE};
use unicode_segmentation::UnicodeSegmentation;

use super::reason::Reason;
use crate::legacy::Datum;

/// Fails on the first row whose length is not the most common one.
pub fn from_rows(rows: Vec<Vec<Datum>>) -> Result<Grid<Datum>, Reason> {
    let mut widths = BTreeMap::<usize, usize>::new();
    for row in &rows {
        *widths.entry(row.len()).or_default() += 1;
    }
    let width = widths.into_iter().max_by_key(|(_, count)| *count).map_or(0, |(width, _)| width);
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
        return Err(Reason::Ragged { row: number, found: row.len(), wanted: width });
    }
    from_flat(rows.len(), width, rows.into_iter().flatten())
}

/// Takes the values in row-major order. Cells beyond the last value are blank.
pub fn from_flat(
    rows: usize,
    cols: usize,
    values: impl IntoIterator<Item = Datum>,
) -> Result<Grid<Datum>, Reason> {
    let mut values = values.into_iter();
    Ok(Grid::from_fn(checked_size(rows, cols)?, |_| values.next().unwrap_or(Datum::Blank)))
}

/// Fails if no kind of board can have this size.
pub fn checked_size(rows: usize, cols: usize) -> Result<Size, Reason> {
    if rows.min(cols) == 0 {
        Err(Reason::NotABoard)
    } else if rows.max(cols) > MAX_SIDE as usize {
        Err(Reason::BoardTooLarge { rows, cols, limit: MAX_SIDE })
    } else {
        Ok(Size::new(rows as i32, cols as i32))
    }
}

/// Fails if a side is longer than `limit`, which is that of one kind of board.
pub fn require_within(Size { rows, cols }: Size, limit: i32) -> Result<(), Reason> {
    if rows.max(cols) > limit {
        return Err(Reason::BoardTooLarge { rows: rows as usize, cols: cols as usize, limit });
    }
    Ok(())
}

/// A value for each grapheme cluster, up to one more than the largest board has cells.
pub fn characters(row: &str) -> Vec<Datum> {
    row.graphemes(true).take((MAX_SIDE * MAX_SIDE) as usize + 1).map(Datum::of).collect()
}
