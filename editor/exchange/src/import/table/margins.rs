//! Finds a board among the titles, numbering and blank margins of its rows.

use std::collections::BTreeSet;

use gridwright_puzzles::text;
use gridwright_runtime::data::{Grid, MAX_SIDE};
use gridwright_runtime::{Cell, Size};

use crate::import::classify::{is_letter_of_word, is_sudoku, is_word};
use crate::import::collector::Collector;
use crate::import::grid;
use crate::import::reason::Reason;
use crate::legacy::{Datum, Dialect};

type Rows = Vec<Vec<Datum>>;

/// Whether empty cells are left blank here, and not written as 0 or a dot.
pub fn empty_cells_are_blank<'a>(mut values: impl Iterator<Item = &'a Datum>) -> bool {
    values.all(|value| {
        *value == Datum::Blank || !value.is_usually_empty() && !is_letter_of_word(value)
    })
}

/// Blanks and words may be a margin instead.
fn is_on_board(value: &Datum) -> bool {
    *value != Datum::Blank && !is_word(value)
}

/// The row's length without its right margin.
fn used_length(row: &[Datum]) -> usize {
    row.iter().rposition(is_on_board).map_or(0, |last| last + 1)
}

/// The rows of each of the boards that stand side by side. A blank column separates two boards only
/// where empty cells are written out.
pub fn split_at_blank_columns(rows: Rows, collector: &mut Collector) -> Vec<Rows> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut is_used = vec![false; width];
    for (col, value) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        is_used[col] |= is_on_board(value);
    }
    let columns = Vec::from_iter(0..width);
    let spans = Vec::from_iter(columns.split(|&col| !is_used[col]).filter(|span| !span.is_empty()));
    if spans.len() < 2 || rows.len() > MAX_SIDE as usize {
        return vec![rows];
    }
    if !rows.iter().flatten().any(|value| *value != Datum::Blank && value.is_usually_empty()) {
        collector.remark(text!("read-blank-columns-kept"));
        return vec![rows];
    }
    let select = |columns: &[usize]| -> Rows {
        let cells = |row: &Vec<Datum>| {
            Vec::from_iter(columns.iter().filter_map(|&col| row.get(col).cloned()))
        };
        let is_filled = |row: &Vec<Datum>| row.iter().any(|value| *value != Datum::Blank);
        rows.iter().map(cells).filter(is_filled).collect()
    };
    // A sudoku may have blank columns between its boxes.
    let joined = select(&spans.concat());
    let dialect = &collector.recipe.dialect;
    if grid::from_rows(joined.clone()).is_ok_and(|cells| is_sudoku(&cells, dialect)) {
        return vec![joined];
    }
    collector.remark(text!("read-blank-columns-split"));
    spans.into_iter().map(select).collect()
}

/// One board without its margins, or one for each row if every row holds a whole board.
pub fn boards(
    mut rows: Rows,
    blank_rows_above: usize,
    collector: &mut Collector,
) -> Result<Vec<Grid<Datum>>, Reason> {
    let size = collector.recipe.size.unwrap_or(Size::new(9, 9));
    let (height, width) = (size.rows as usize, size.cols as usize);
    if height > 1 && rows.iter().all(|row| row.len() == height * width) {
        return rows.into_iter().map(|row| grid::from_flat(height, width, row)).collect();
    }
    if is_too_small(&rows) {
        return Err(Reason::NotABoard);
    }
    let blanks_are_cells = empty_cells_are_blank(rows.iter().flatten());
    if !blanks_are_cells && begins_with_title(&rows) {
        collector.remark(text!("paste-title"));
        rows.remove(0);
    }
    let longest = rows.iter().map(|row| used_length(row)).max().unwrap_or(0);
    // Refuses what is too wide even with a margin, before every row is padded to that width.
    if longest > 2 * MAX_SIDE as usize {
        grid::checked_size(rows.len(), longest)?;
    }
    // A short row is padded only where empty cells are blank. Elsewhere it is a mistake.
    for row in &mut rows {
        if blanks_are_cells || row.len() > longest {
            row.resize(longest, Datum::Blank);
        }
    }
    let mut indent = 0;
    if rows.iter().all(|row| row.len() == longest) {
        indent =
            (0..longest).take_while(|&col| !rows.iter().any(|row| is_on_board(&row[col]))).count();
        for row in &mut rows {
            row.drain(..indent);
        }
        drop_numbering(&mut rows);
    }
    let cells = grid::from_rows(rows)?;
    let corner = Cell::new(blank_rows_above as i32, indent as i32);
    Ok(vec![padded_sudoku(&cells, corner, &collector.recipe.dialect).unwrap_or(cells)])
}

/// A short column, or a single line such as `6 8`, is more likely a count or a size.
fn is_too_small(rows: &Rows) -> bool {
    let is_large_number = |value: &Datum| matches!(value, Datum::Number(3..));
    match &rows[..] {
        _ if rows.len() < 4 && rows.iter().all(|row| row.len() < 2) => true,
        [row] => row.iter().any(is_large_number) || row.iter().all(Datum::is_usually_empty),
        _ => false,
    }
}

/// Whether only the first row has another length, and is far shorter or has values of its own.
fn begins_with_title(rows: &Rows) -> bool {
    let [first, board @ ..] = &rows[..] else { return false };
    let [second, _, ..] = board else { return false };
    let width = used_length(second);
    if used_length(first) == width || board.iter().any(|row| used_length(row) != width) {
        return false;
    }
    let on_board = BTreeSet::from_iter(board.iter().flatten());
    2 * used_length(first) <= width
        || first.iter().any(|value| *value != Datum::Blank && !on_board.contains(value))
}

/// Drops a first row and a first column that only number the others: 1, 2, 3 or A, B, C.
fn drop_numbering(rows: &mut Rows) {
    let inner = BTreeSet::from_iter(rows.iter().skip(1).flat_map(|row| row.iter().skip(1)));
    // A sudoku or a board of numbered tiles may itself begin with 1, 2, 3. So the board must have
    // few values, or be a sudoku with one line too many, or have values of another type.
    let is_apart = |last_label: Option<&Datum>, lines: usize| {
        let differs_in_type = |label: &Datum| {
            inner.iter().all(|value| {
                value.is_usually_empty() || value.text().is_some() != label.text().is_some()
            })
        };
        inner.len() <= 3 || lines == 10 || last_label.is_some_and(differs_in_type)
    };
    let drops_row = is_apart(rows[0].last(), rows.len()) && counts_up(rows[0].iter());
    let mut column = rows.iter().skip(drops_row.into()).filter_map(|row| row.first());
    let drops_column =
        is_apart(column.clone().next_back(), rows[0].len()) && counts_up(&mut column);
    if drops_row {
        rows.remove(0);
    }
    if drops_column {
        for row in rows {
            row.remove(0);
        }
    }
}

/// Whether, after any leading words or blanks, four or more labels count up from 0, 1 or A.
fn counts_up<'a>(labels: impl Iterator<Item = &'a Datum>) -> bool {
    let number = |label: &Datum| match label {
        Datum::Number(number) => Some(*number),
        Datum::Text(text) if let [letter] = text.as_bytes() => {
            Some(i64::from(letter.to_ascii_uppercase()) - i64::from(b'A') + 1)
        }
        _ => None,
    };
    let numbers: Option<Vec<i64>> = labels.map(number).skip_while(Option::is_none).collect();
    numbers.is_some_and(|numbers| {
        numbers.len() >= 4
            && (0..=1).contains(&numbers[0])
            && numbers.iter().zip(numbers[0]..).all(|(number, expected)| *number == expected)
    })
}

/// A sudoku in a sheet loses its outer rows and columns if they are blank. This puts them back.
/// `corner` is where `cells` begins in the sheet, and the board begins as near to A1 as it can.
fn padded_sudoku(cells: &Grid<Datum>, corner: Cell, dialect: &Dialect) -> Option<Grid<Datum>> {
    let Size { rows, cols } = cells.size();
    let is_nearly_whole = (7..=9).contains(&rows) && (7..=9).contains(&cols);
    if !is_nearly_whole || !empty_cells_are_blank(cells.values().iter()) {
        return None;
    }
    let down = corner.row.min(9 - rows);
    let right = corner.col.min(9 - cols);
    let whole = Grid::from_fn(Size::new(9, 9), |cell| {
        cells.get(cell.offset(-down, -right)).cloned().unwrap_or(Datum::Blank)
    });
    let has_no_repeats = |row: &[Datum]| {
        (1..row.len()).all(|col| row[col] == Datum::Blank || !row[..col].contains(&row[col]))
    };
    (is_sudoku(&whole, dialect) && whole.rows().all(has_no_repeats) && !is_sudoku(cells, dialect))
        .then_some(whole)
}
