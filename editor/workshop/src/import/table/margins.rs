//! Finds a board among the titles, numbering and blank margins of its rows.

use std::collections::BTreeSet;

use gridwright_runtime::data::{Grid, MAX_SIDE};
use gridwright_runtime::{Cell, Size};

use super::lines::{is_letter, is_wordy};
use crate::import::Harvest;
use crate::import::cells::{fold, grid, is_sudoku, within_limit};
use crate::legacy::{Datum, Dialect};
use crate::text;
use crate::text::Text;

/// Whether empty cells are left blank here, and not written as 0 or a dot.
pub fn leaves_blanks<'a>(mut values: impl Iterator<Item = &'a Datum>) -> bool {
    values.all(|value| *value == Datum::Blank || !value.is_nothing() && !is_letter(value))
}

/// The rows of each of the boards that stand side by side. Where empty cells are written out, a
/// wholly blank column can only be a gap.
pub fn side_by_side(rows: Vec<Vec<Datum>>, harvest: &mut Harvest) -> Vec<Vec<Vec<Datum>>> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut is_used = vec![false; width];
    for (col, value) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        is_used[col] |= *value != Datum::Blank && !is_wordy(value);
    }
    let columns = Vec::from_iter(0..width);
    let spans = Vec::from_iter(columns.split(|&col| !is_used[col]).filter(|span| !span.is_empty()));
    if spans.len() < 2 || rows.len() > MAX_SIDE as usize {
        return vec![rows];
    }
    if !rows.iter().flatten().any(|value| *value != Datum::Blank && value.is_nothing()) {
        harvest.remark(text!("read-blank-columns-kept"));
        return vec![rows];
    }
    let part = |span: &[usize]| {
        let cut =
            |row: &Vec<Datum>| Vec::from_iter(span.iter().filter_map(|&col| row.get(col).cloned()));
        let is_filled = |row: &Vec<Datum>| row.iter().any(|value| *value != Datum::Blank);
        Vec::from_iter(rows.iter().map(cut).filter(is_filled))
    };
    let joined = part(&spans.concat());
    if grid(joined.clone()).is_ok_and(|cells| is_sudoku(&cells, &harvest.options.dialect)) {
        return vec![joined];
    }
    harvest.remark(text!("read-blank-columns-split"));
    spans.into_iter().map(part).collect()
}

/// One board, or one for each row where a row holds a whole board. `above` counts the
/// spreadsheet's blank rows before the first.
pub fn boards(
    mut rows: Vec<Vec<Datum>>,
    above: usize,
    harvest: &mut Harvest,
) -> Result<Vec<Grid<Datum>>, Text> {
    let whole = harvest.options.size.unwrap_or(Size::new(9, 9));
    let (height, width) = (whole.rows as usize, whole.cols as usize);
    if height > 1 && rows.iter().all(|row| row.len() == height * width) {
        return rows.into_iter().map(|row| fold(height, width, row)).collect();
    }
    // A line by itself, such as `6 8`, is more likely a size or a count.
    let is_number = |value: &Datum| matches!(value, Datum::Number(3..));
    if rows.iter().all(|row| row.len() < 2) && rows.len() < 4
        || rows.len() == 1
            && (rows[0].iter().any(is_number) || rows[0].iter().all(Datum::is_nothing))
    {
        return Err(text!("not-a-board"));
    }
    let length = |row: &Vec<Datum>| {
        row.iter()
            .rposition(|value| *value != Datum::Blank && !is_wordy(value))
            .map_or(0, |last| last + 1)
    };
    let leaves_blanks = leaves_blanks(rows.iter().flatten());
    if let [first, second, rest @ ..] = &rows[..]
        && !leaves_blanks
        && !rest.is_empty()
        && rest.iter().all(|row| length(row) == length(second))
    {
        let below = BTreeSet::from_iter(rows[1..].iter().flatten());
        let is_foreign = first.iter().any(|value| *value != Datum::Blank && !below.contains(value));
        if length(first) != length(second) && (is_foreign || 2 * length(first) <= length(second)) {
            harvest.remark(text!("paste-title"));
            rows.remove(0);
        }
    }
    let longest = rows.iter().map(length).max().unwrap_or(0);
    if longest > 2 * MAX_SIDE as usize {
        within_limit(rows.len(), longest)?;
    }
    // A row that stops short has lost its blanks, unless the others write theirs out.
    rows.iter_mut()
        .filter(|row| leaves_blanks || row.len() > longest)
        .for_each(|row| row.resize(longest, Datum::Blank));
    let mut indent = 0;
    if rows.iter().all(|row| row.len() == longest) {
        let is_margin =
            |col: &usize| rows.iter().all(|row| row[*col] == Datum::Blank || is_wordy(&row[*col]));
        indent = (0..longest).take_while(is_margin).count();
        rows.iter_mut().for_each(|row| _ = row.drain(..indent));
        drop_numbering(&mut rows);
    }
    let cells = grid(rows)?;
    Ok(vec![
        as_sudoku(&cells, Cell::new(above as i32, indent as i32), &harvest.options.dialect)
            .unwrap_or(cells),
    ])
}

/// Drops a first row and a first column that only count the others: 1, 2, 3 or A, B, C.
fn drop_numbering(rows: &mut Vec<Vec<Datum>>) {
    let counts = |line: Vec<&Datum>| {
        let code = |value: &Datum| match value {
            Datum::Number(number) => Some(*number),
            _ => value
                .text()
                .filter(|text| text.len() == 1)
                .map(|text| i64::from(text.as_bytes()[0].to_ascii_uppercase()) - 64),
        };
        let codes: Option<Vec<i64>> =
            line.into_iter().skip_while(|value| code(value).is_none()).map(code).collect();
        codes.is_some_and(|codes| {
            codes.len() >= 4
                && (0..=1).contains(&codes[0])
                && codes.iter().zip(codes[0]..).all(|(code, due)| *code == due)
        })
    };
    let inner = BTreeSet::from_iter(rows.iter().skip(1).flat_map(|row| row.iter().skip(1)));
    // A sudoku or a board of numbered tiles may well begin with 1, 2, 3 itself.
    let stands_apart = |last: Option<&Datum>, length: usize| {
        let is_unlike = |last: &Datum| {
            inner
                .iter()
                .all(|value| value.is_nothing() || value.text().is_some() != last.text().is_some())
        };
        inner.len() <= 3 || length == 10 || last.is_some_and(is_unlike)
    };
    let drops_row = stands_apart(rows[0].last(), rows.len()) && counts(rows[0].iter().collect());
    let column: Vec<&Datum> =
        rows.iter().skip(drops_row.into()).filter_map(|row| row.first()).collect();
    let drops_column = stands_apart(column.last().copied(), rows[0].len()) && counts(column);
    rows.drain(..usize::from(drops_row));
    rows.iter_mut().filter(|_| drops_column).for_each(|row| _ = row.remove(0));
}

/// A sudoku in a sheet loses its outer rows and columns if they are blank. This puts them back,
/// taking the board to begin as near to the sheet's `corner` as it can.
fn as_sudoku(cells: &Grid<Datum>, corner: Cell, dialect: &Dialect) -> Option<Grid<Datum>> {
    let Size { rows, cols } = cells.size();
    ((7..=9).contains(&rows) && (7..=9).contains(&cols) && leaves_blanks(cells.values().iter()))
        .then_some(())?;
    let (down, right) = (corner.row.min(9 - rows), corner.col.min(9 - cols));
    let whole = Grid::from_fn(Size::new(9, 9), |cell| {
        cells.get(cell.offset(-down, -right)).cloned().unwrap_or(Datum::Blank)
    });
    let has_no_repeats = |row: &[Datum]| {
        (1..row.len()).all(|at| row[at] == Datum::Blank || !row[..at].contains(&row[at]))
    };
    (is_sudoku(&whole, dialect) && whole.rows().all(has_no_repeats) && !is_sudoku(cells, dialect))
        .then_some(whole)
}
