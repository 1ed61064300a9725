//! The shapes in which code holds a board: nested arrays, a flat array, rows as strings, one string.

use std::collections::BTreeSet;

use gridwright_runtime::data::Grid;

use super::sides::Sides;
use crate::import::cells::{characters, fold, grid, is_sudoku};
use crate::import::literal::{Node, Value};
use crate::import::{Choice, Doubt, Options, sudoku_lines, table};
use crate::legacy::Datum;
use crate::text;
use crate::text::Text;

/// A list of fewer values is not worth a mention, unless a size beside it fits it.
pub const FEWEST_IN_A_BOARD: usize = 12;

pub struct Array {
    /// One, unless a long string holds several.
    pub boards: Result<Vec<Grid<Datum>>, Doubt>,
    pub values: usize,
    pub distinct: usize,
    /// The fields that gave its size.
    pub sized_by: Vec<String>,
    pub remark: Option<Text>,
}

impl Array {
    fn new<'a>(values: impl Iterator<Item = &'a Datum> + Clone) -> Self {
        let distinct = BTreeSet::from_iter(values.clone()).len();
        Self {
            boards: Ok(Vec::new()),
            values: values.count(),
            distinct,
            sized_by: Vec::new(),
            remark: None,
        }
    }

    fn holding(self, board: Result<Grid<Datum>, Text>) -> Self {
        Self { boards: board.map(|board| vec![board]).map_err(Doubt::from), ..self }
    }

    fn of_rows(rows: Vec<Vec<Datum>>) -> Self {
        Self::new(rows.iter().flatten()).holding(grid(rows))
    }
}

fn data(items: &[&Node]) -> Option<Vec<Datum>> {
    items.iter().map(|item| item.value.datum()).collect()
}

/// The lines and the values on each, if a flat list is laid out as a rectangle.
fn layout(items: &[&Node]) -> Option<(usize, usize)> {
    let mut lines = items.chunk_by(|a, b| a.line == b.line).map(<[_]>::len);
    let width = lines.next()?;
    (width > 1 && width < items.len() && lines.all(|length| length == width))
        .then(|| (items.len() / width, width))
}

fn cells_of(text: &str) -> Vec<Datum> {
    match text {
        _ if text.contains(',') => text.split(',').map(Datum::of).collect(),
        _ if text.trim().contains(' ')
            && text.contains(char::is_alphanumeric)
            && text.split(' ').all(|cell| (1..3).contains(&cell.chars().count())) =>
        {
            text.split(' ').map(Datum::of).collect()
        }
        _ => characters(text),
    }
}

/// `None` for what is no array of cells, though it may hold some.
pub fn read(value: &Value, sides: &Sides, options: &Options) -> Option<Array> {
    if let Some(text) = value.text() {
        return of_string(text, sides, options);
    }
    literal(value, sides, options).or_else(|| with_code(value, sides, options))
}

/// A row, which Unity's JSON has to wrap in a record.
fn row(value: &Value) -> Option<Vec<&Node>> {
    let group = value.group()?;
    let wrapped = group.field(&["row", "rowData", "line", "cols", "columns"]);
    wrapped.filter(|_| group.items.len() == 1).and_then(Value::group).unwrap_or(group).numbered()
}

fn is_text_row(item: &&Node) -> bool {
    item.value.text().is_some_and(|text| characters(text).len() > 1 && !text.starts_with("-1"))
}

/// Whether what might be one of `count` rows is a whole board.
fn is_board(row: &[&Node], count: usize, sides: &Sides, options: &Options) -> bool {
    let is_sized = |rows: usize, cols: usize| rows > 1 && cols > 1 && rows * cols == row.len();
    row.len() > 64 && row.len() != count
        || options.size.is_some_and(|size| is_sized(size.rows as usize, size.cols as usize))
        || sides.pairs().any(|[rows, cols]| is_sized(rows.1, cols.1))
        || layout(row).is_some()
        || row.iter().all(is_text_row)
}

/// A board of which only running the program would show a row or a cell. It must not go missing
/// without a word.
fn with_code(value: &Value, sides: &Sides, options: &Options) -> Option<Array> {
    let group = value.group()?;
    let refused = |values: Vec<Datum>, line: u32| {
        Array::new(values.iter()).holding(Err(text!("holds-code", line = line as usize)))
    };
    if group.is_computed {
        let mut operands = group.items.iter().filter_map(|item| {
            let board = literal(&item.value, sides, options)?.boards.ok()?.pop()?;
            Some(refused(board.values().to_vec(), item.line))
        });
        return operands.next();
    }
    let items = group.numbered().filter(|_| !"( ".contains(group.bracket))?;
    let is_code = |item: &&Node| match &item.value {
        Value::Group(inner) => {
            inner.is_computed
                || inner.bracket == ' '
                    && row(&item.value).is_some_and(|parts| {
                        parts.iter().all(|part| {
                            row(&part.value).is_some_and(|cells| data(&cells).is_some())
                        })
                    })
        }
        other => *other == Value::Code,
    };
    let is_cell = |cell: &&Node| {
        cell.value
            .group()
            .is_none_or(|call| call.is_computed || call.bracket == '(' && call.items.len() < 3)
    };
    let known =
        |cells: &[&Node]| Vec::from_iter(cells.iter().filter_map(|cell| cell.value.datum()));
    let unknown = |cells: &[&Node]| {
        cells.iter().find(|cell| cell.value.datum().is_none()).map(|cell| cell.line)
    };
    let are_cells =
        |cells: &[&Node]| cells.iter().all(is_cell) && 2 * known(cells).len() > cells.len();
    if are_cells(&items) {
        let texts = items.iter().copied().filter(is_text_row).filter_map(|item| item.value.text());
        let in_rows = Vec::from_iter(texts.flat_map(cells_of));
        let values = if in_rows.is_empty() { known(&items) } else { in_rows };
        return (values.len() >= FEWEST_IN_A_BOARD).then_some(refused(values, unknown(&items)?));
    }
    let (mut values, mut line) = (Vec::new(), None);
    for item in &items {
        if is_code(item) || matches!(item.value, Value::Name(_)) {
            line = line.or(Some(item.line));
        } else {
            let cells = row(&item.value).filter(|cells| {
                are_cells(cells) && !is_board(cells, items.len(), sides, options)
            })?;
            values.extend(known(&cells));
            line = line.or(unknown(&cells));
        }
    }
    (values.len() > 3).then_some(refused(values, line?))
}

fn literal(value: &Value, sides: &Sides, options: &Options) -> Option<Array> {
    let group = value.group()?;
    let items = group.numbered().filter(|items| !items.is_empty())?;
    if items.iter().all(is_text_row) {
        let texts = items.iter().filter_map(|item| item.value.text());
        let are_boards = texts.clone().any(|text| {
            text.contains('\n')
                || sudoku_lines::puzzle(text).is_some()
                || text.len() > 4
                    && sides.pairs().any(|[rows, cols]| rows.1 > 1 && rows.1 * cols.1 == text.len())
        });
        return (items.len() > 1 && !are_boards)
            .then(|| Array::of_rows(texts.map(cells_of).collect()));
    }
    if let Some(values) = data(&items) {
        return flat(values, layout(&items), &group.declared, sides, options);
    }
    let rows: Vec<Vec<&Node>> = items.iter().map(|item| row(&item.value)).collect::<Option<_>>()?;
    let is_board = |row: &&Vec<&Node>| is_board(row, rows.len(), sides, options);
    let is_whole =
        sides.pairs().any(|[height, width]| (height.1, width.1) == (rows.len(), rows[0].len()));
    if !is_whole && 2 * rows.iter().filter(is_board).count() >= rows.len() {
        return None;
    }
    Some(Array::of_rows(rows.iter().map(|row| data(row)).collect::<Option<_>>()?))
}

fn of_string(text: &str, sides: &Sides, options: &Options) -> Option<Array> {
    let boards = match sudoku_lines::puzzle(text) {
        Some(board) => vec![board],
        None if text.trim().contains('\n') => {
            table::boards(text, options).ok().filter(|boards| !boards.is_empty())?
        }
        None if text.len() < FEWEST_IN_A_BOARD || text.contains(char::is_alphabetic) => {
            return None;
        }
        None => return flat(cells_of(text), None, &[], sides, options),
    };
    let array = Array::new(boards.iter().flat_map(Grid::values));
    Some(Array { boards: Ok(boards), ..array })
}

fn flat(
    values: Vec<Datum>,
    layout: Option<(usize, usize)>,
    declared: &[i64],
    sides: &Sides,
    options: &Options,
) -> Option<Array> {
    let (count, mut array) = (values.len(), Array::new(values.iter()));
    let fits = |&(rows, cols): &(usize, usize)| rows.checked_mul(cols) == Some(count);
    let asked = options.size.map(|size| (size.rows as usize, size.cols as usize)).filter(fits);
    let beside = sides.fitting(count);
    let declared =
        declared.last_chunk().map(|&[rows, cols]| (rows as usize, cols as usize)).filter(fits);
    let stated = declared.or(beside.map(|[rows, cols]| (rows.1, cols.1)));
    array.sized_by = beside.into_iter().flatten().map(|(name, _)| name.into()).collect();
    let size = |(rows, cols): (usize, usize)| format!("{rows}x{cols}");
    let is_sudoku = || {
        count == 81
            && fold(9, 9, values.iter().cloned())
                .is_ok_and(|cells| is_sudoku(&cells, &options.dialect))
    };
    let (rows, cols) = match (asked, stated, layout, sides.pairs().next()) {
        (Some(asked), ..) => asked,
        (_, Some(stated), Some(laid), _) if laid != stated && laid == (stated.1, stated.0) => {
            let choices = vec![
                Choice::new(text!("means-stated-size"), "size", size(stated)),
                Choice::new(text!("means-laid-size"), "size", size(laid)),
            ];
            return Some(Array {
                boards: Err(Doubt { reason: text!("sizes-disagree"), choices }),
                ..array
            });
        }
        (_, Some(stated), ..) => stated,
        _ if count < FEWEST_IN_A_BOARD => return None,
        _ if is_sudoku() => (9, 9),
        (.., Some([rows, cols])) => {
            return Some(array.holding(Err(text!(
                "flat-misfit",
                count = count,
                rows = rows.1,
                cols = cols.1
            ))));
        }
        (.., Some(laid), _) => {
            array.remark = Some(text!("read-by-layout"));
            laid
        }
        _ => return Some(array.holding(Err(text!("flat-without-size", count = count)))),
    };
    Some(array.holding(fold(rows, cols, values)))
}
