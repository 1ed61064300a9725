//! The shapes in which code holds a board: nested arrays, a flat array, rows as strings, one
//! string.

use std::collections::BTreeSet;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Grid, MAX_SIDE};

use super::sizes::Sizes;
use crate::import::ambiguity::Ambiguity;
use crate::import::classify::is_sudoku;
use crate::import::grid::{self, characters};
use crate::import::literal::{Group, Node, Value};
use crate::import::options::Options;
use crate::import::reason::Reason;
use crate::import::{sudoku_lines, table};
use crate::legacy::Datum;

/// A shorter flat list is ignored, unless a size in scope fits it.
pub const MIN_BOARD_CELLS: usize = 12;

/// A literal that has the shape of a board.
pub struct Array {
    /// One, unless a long string holds several.
    pub boards: Result<Vec<Grid<Datum>>, Reason>,
    pub value_count: usize,
    pub distinct_values: usize,
    /// The names of the fields that gave its size.
    pub size_fields: Vec<String>,
    /// To be shown if it is chosen.
    pub remark: Option<Text>,
}

impl Array {
    /// Counts the values. It has no boards yet.
    fn new<'a>(values: impl Iterator<Item = &'a Datum> + Clone) -> Self {
        Self {
            boards: Ok(Vec::new()),
            value_count: values.clone().count(),
            distinct_values: BTreeSet::from_iter(values).len(),
            size_fields: Vec::new(),
            remark: None,
        }
    }

    fn with_board(self, board: Result<Grid<Datum>, Reason>) -> Self {
        Self { boards: board.map(|board| vec![board]), ..self }
    }

    fn of_rows(rows: Vec<Vec<Datum>>) -> Self {
        Self::new(rows.iter().flatten()).with_board(grid::from_rows(rows))
    }

    /// A board that is partly computed. It is listed with the line of the code, so that it does not
    /// go missing unnoticed.
    fn with_code(known_values: &[Datum], line: u32) -> Self {
        Self::new(known_values.iter()).with_board(Err(Reason::HoldsCode { line: line as usize }))
    }
}

/// `None` if the value is no array of cells, though it may contain some.
pub fn read(value: &Value, sizes: &Sizes, options: &Options) -> Option<Array> {
    if let Some(text) = value.text() {
        return read_string(text, sizes, options);
    }
    let group = value.group()?;
    read_literal(group, sizes, options).or_else(|| read_partly_computed(group, sizes, options))
}

fn read_string(text: &str, sizes: &Sizes, options: &Options) -> Option<Array> {
    let boards = match sudoku_lines::puzzle(text) {
        Some(board) => vec![board],
        None if text.trim().contains('\n') => {
            table::read_strictly(text, options).ok().filter(|boards| !boards.is_empty())?
        }
        None if text.len() < MIN_BOARD_CELLS || text.contains(char::is_alphabetic) => return None,
        None => return read_flat(split_string(text), None, &[], sizes, options),
    };
    let array = Array::new(boards.iter().flat_map(Grid::values));
    Some(Array { boards: Ok(boards), ..array })
}

fn read_literal(group: &Group, sizes: &Sizes, options: &Options) -> Option<Array> {
    let items = group.numbered().filter(|items| !items.is_empty())?;
    if items.iter().all(is_string_row) {
        let texts = items.iter().filter_map(|item| item.value.text());
        let fills_a_size = |text: &str| {
            sizes
                .pairs()
                .any(|[rows, cols]| rows.length > 1 && rows.length * cols.length == text.len())
        };
        let are_boards = texts.clone().any(|text| {
            text.contains('\n')
                || sudoku_lines::puzzle(text).is_some()
                || text.len() > 4 && fills_a_size(text)
        });
        return (items.len() > 1 && !are_boards)
            .then(|| Array::of_rows(texts.map(split_string).collect()));
    }
    if let Some(values) = values_of(&items) {
        return read_flat(values, layout(&items), &group.declared, sizes, options);
    }
    let rows: Vec<Vec<&Node>> =
        items.iter().map(|item| row_items(&item.value)).collect::<Option<_>>()?;
    let has_stated_size = sizes
        .pairs()
        .any(|[height, width]| height.length == rows.len() && width.length == rows[0].len());
    let boards = rows.iter().filter(|row| is_whole_board(row, rows.len(), sizes, options));
    if !has_stated_size && 2 * boards.count() >= rows.len() {
        return None;
    }
    Some(Array::of_rows(rows.iter().map(|row| values_of(row)).collect::<Option<_>>()?))
}

/// The size comes from `--size`, the declaration, the sizes in scope, a sudoku's 81 cells or the
/// layout of the lines, in that order.
fn read_flat(
    values: Vec<Datum>,
    layout: Option<(usize, usize)>,
    declared: &[i64],
    sizes: &Sizes,
    options: &Options,
) -> Option<Array> {
    let count = values.len();
    let fits = |&(rows, cols): &(usize, usize)| rows.checked_mul(cols) == Some(count);
    let asked = options.size.map(|size| (size.rows as usize, size.cols as usize)).filter(fits);
    let declared =
        declared.last_chunk().map(|&[rows, cols]| (rows as usize, cols as usize)).filter(fits);
    let in_scope = sizes.fitting(count);
    let stated = declared.or(in_scope.map(|[rows, cols]| (rows.length, cols.length)));
    let is_sudoku = || {
        count == 81
            && grid::from_flat(9, 9, values.iter().cloned())
                .is_ok_and(|cells| is_sudoku(&cells, &options.dialect))
    };

    let mut array = Array::new(values.iter());
    array.size_fields = in_scope.into_iter().flatten().map(|side| side.name.into()).collect();
    let size = if let Some(asked) = asked {
        Ok(asked)
    } else if let Some(stated @ (rows, cols)) = stated {
        match layout {
            Some(laid_out) if rows != cols && laid_out == (cols, rows) => {
                Err(Ambiguity::Size { stated, laid_out }.into())
            }
            _ => Ok(stated),
        }
    } else if count < MIN_BOARD_CELLS {
        return None;
    } else if is_sudoku() {
        Ok((9, 9))
    } else if let Some([rows, cols]) = sizes.pairs().next() {
        Err(Reason::WrongCount { count, rows: rows.length as i64, cols: cols.length as i64 })
    } else if let Some(laid_out) = layout {
        array.remark = Some(text!("read-by-layout"));
        Ok(laid_out)
    } else {
        Err(Reason::NoSize { count })
    };
    Some(array.with_board(size.and_then(|(rows, cols)| grid::from_flat(rows, cols, values))))
}

/// A board in which a row or a cell is code, or that is an operand, as in `[[0] * 9] * 9`.
fn read_partly_computed(group: &Group, sizes: &Sizes, options: &Options) -> Option<Array> {
    if group.is_computed {
        return group.items.iter().find_map(|operand| {
            let board = read_literal(operand.value.group()?, sizes, options)?.boards.ok()?.pop()?;
            Some(Array::with_code(board.values(), operand.line))
        });
    }
    let items = group.numbered().filter(|_| !"( ".contains(group.bracket))?;
    if are_mostly_known_cells(&items) {
        let rows = items.iter().copied().filter(is_string_row).filter_map(|item| item.value.text());
        let in_rows = Vec::from_iter(rows.flat_map(split_string));
        let values = if in_rows.is_empty() { known_values(&items) } else { in_rows };
        let line = first_line_of_code(&items)?;
        return (values.len() >= MIN_BOARD_CELLS).then(|| Array::with_code(&values, line));
    }
    let mut values = Vec::new();
    let mut line = None;
    for item in &items {
        if is_computed_row(&item.value) {
            line = line.or(Some(item.line));
        } else {
            let cells = row_items(&item.value).filter(|cells| {
                are_mostly_known_cells(cells) && !is_whole_board(cells, items.len(), sizes, options)
            })?;
            values.extend(known_values(&cells));
            line = line.or(first_line_of_code(&cells));
        }
    }
    let line = line?;
    (values.len() > 3).then(|| Array::with_code(&values, line))
}

/// Whether it is an expression, a name, or several rows that lack the commas between them.
fn is_computed_row(value: &Value) -> bool {
    let is_literal_row =
        |part: &&Node| row_items(&part.value).is_some_and(|cells| values_of(&cells).is_some());
    match value {
        Value::Group(group) => {
            group.is_computed
                || group.bracket == ' '
                    && row_items(value).is_some_and(|parts| parts.iter().all(is_literal_row))
        }
        _ => matches!(value, Value::Code | Value::Name(_)),
    }
}

/// Whether most are values, and the rest are expressions or short calls.
fn are_mostly_known_cells(items: &[&Node]) -> bool {
    let is_expression =
        |group: &Group| group.is_computed || group.bracket == '(' && group.items.len() < 3;
    items.iter().all(|item| item.value.group().is_none_or(is_expression))
        && 2 * known_values(items).len() > items.len()
}

fn known_values(items: &[&Node]) -> Vec<Datum> {
    items.iter().filter_map(|item| item.value.datum()).collect()
}

fn first_line_of_code(items: &[&Node]) -> Option<u32> {
    items.iter().find(|item| item.value.datum().is_none()).map(|item| item.line)
}

/// `None` unless every item is a single value.
fn values_of(items: &[&Node]) -> Option<Vec<Datum>> {
    items.iter().map(|item| item.value.datum()).collect()
}

/// The number of lines and of values on each, if a flat list is laid out as a rectangle.
fn layout(items: &[&Node]) -> Option<(usize, usize)> {
    let mut lines = items.chunk_by(|a, b| a.line == b.line).map(<[_]>::len);
    let width = lines.next()?;
    (width > 1 && width < items.len() && lines.all(|length| length == width))
        .then(|| (items.len() / width, width))
}

/// The cells of a string: between commas, between spaces, or else one for each character.
fn split_string(text: &str) -> Vec<Datum> {
    let is_spaced = || {
        text.trim().contains(' ')
            && text.contains(char::is_alphanumeric)
            && text.split(' ').all(|cell| (1..3).contains(&cell.chars().count()))
    };
    if text.contains(',') {
        text.split(',').map(Datum::of).collect()
    } else if is_spaced() {
        text.split(' ').map(Datum::of).collect()
    } else {
        characters(text)
    }
}

/// The items of a row. Unity's JSON cannot nest arrays, and wraps each row in a record.
fn row_items(value: &Value) -> Option<Vec<&Node>> {
    let group = value.group()?;
    let wrapped = group.field(&["row", "rowData", "line", "cols", "columns"]);
    wrapped.filter(|_| group.items.len() == 1).and_then(Value::group).unwrap_or(group).numbered()
}

fn is_string_row(item: &&Node) -> bool {
    item.value.text().is_some_and(|text| characters(text).len() > 1 && !text.starts_with("-1"))
}

/// Whether what might be one of `row_count` rows is a board by itself.
fn is_whole_board(row: &[&Node], row_count: usize, sizes: &Sizes, options: &Options) -> bool {
    let fills = |rows: usize, cols: usize| rows > 1 && cols > 1 && rows * cols == row.len();
    row.len() > MAX_SIDE as usize && row.len() != row_count
        || options.size.is_some_and(|size| fills(size.rows as usize, size.cols as usize))
        || sizes.pairs().any(|[rows, cols]| fills(rows.length, cols.length))
        || layout(row).is_some()
        || row.iter().all(is_string_row)
}
