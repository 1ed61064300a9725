//! The shapes in which code holds a board: nested arrays, a flat array, rows as strings, one
//! string.

use std::collections::BTreeSet;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Size;
use gridwright_runtime::data::{Grid, MAX_SIDE};

use super::names;
use super::sizes::Sizes;
use crate::import::ambiguity::Ambiguity;
use crate::import::classify::{is_empty, is_letter_of_word, is_sudoku};
use crate::import::grid::{self, characters};
use crate::import::reason::Reason;
use crate::import::tree::{Group, Node, Value};
use crate::import::{sudoku_lines, table};
use crate::legacy::{Datum, Recipe, RowsAs};

/// A shorter flat list is ignored, unless a size in scope fits it.
pub const MIN_BOARD_CELLS: usize = 12;

pub const MIN_LETTERS: usize = 9;

pub struct Context<'a> {
    pub sizes: &'a Sizes<'a>,
    pub recipe: &'a Recipe,
    /// The value's name, or else the nearest enclosing name.
    pub name: &'a str,
    /// Whether the recipe names it, so that even a short list or a word counts.
    pub is_wanted: bool,
}

/// A literal that has the shape of a board.
pub struct Array {
    /// One, unless a long string holds several.
    pub boards: Result<Vec<Grid<Datum>>, Reason>,
    /// Its values in order, without those that are computed.
    pub values: Vec<Datum>,
    pub rows_as: RowsAs,
    /// The fields that gave its rows and its columns. One that was worked out has no name.
    pub size_fields: Option<[String; 2]>,
    /// To be shown if it is chosen.
    pub remark: Option<Text>,
}

impl Array {
    fn new(values: Vec<Datum>, rows_as: RowsAs, board: Result<Grid<Datum>, Reason>) -> Self {
        Self {
            boards: board.map(|board| vec![board]),
            values,
            rows_as,
            size_fields: None,
            remark: None,
        }
    }

    fn of_rows(rows: Vec<Vec<Datum>>, rows_as: RowsAs) -> Self {
        Self::new(rows.concat(), rows_as, grid::from_rows(rows))
    }

    pub fn first(&self) -> Option<&Grid<Datum>> {
        self.boards.as_ref().ok()?.first()
    }

    pub fn size(&self) -> Option<Size> {
        self.first().map(Grid::size)
    }

    pub fn distinct_values(&self) -> BTreeSet<&Datum> {
        let mut distinct = BTreeSet::new();
        distinct.extend(&self.values);
        distinct
    }

    /// Whether it is a word such as "todo". That is a 2×2 board only if answers come with it.
    pub fn is_short_word(&self) -> bool {
        self.rows_as == RowsAs::Text
            && self.values.len() < MIN_LETTERS
            && self.values.iter().any(is_letter_of_word)
    }

    pub fn is_sudoku(&self, recipe: &Recipe) -> bool {
        self.first().is_some_and(|cells| is_sudoku(cells, &recipe.dialect))
    }

    pub fn is_solved_sudoku(&self, recipe: &Recipe) -> bool {
        !self.values.iter().any(|value| is_empty(value, &recipe.dialect)) && self.is_sudoku(recipe)
    }

    /// A board that is partly computed. It is listed with the line of the code, so that it does not
    /// go missing unnoticed.
    fn with_code(known_values: &[Datum], line: u32) -> Self {
        Self::new(
            known_values.into(),
            RowsAs::Lists,
            Err(Reason::HoldsCode { line: line as usize }),
        )
    }
}

/// `None` if the value is no array of cells, though it may contain some.
pub fn read(value: &Value, context: &Context) -> Option<Array> {
    if let Some(text) = value.text() {
        return read_string(text, context);
    }
    let group = value.group()?;
    // Among other arguments or lines, a sudoku is a board and no cell.
    let inner = group.items.iter().filter_map(|item| item.value.group());
    let mut texts =
        inner.chain([group]).flat_map(|one| &one.items).filter_map(|one| one.value.text());
    if texts.any(|text| {
        text.len() > MAX_SIDE as usize && sudoku_lines::puzzle(text, context.recipe).is_some()
    }) {
        return None;
    }
    read_literal(group, context).or_else(|| read_partly_computed(group, context))
}

fn read_string(text: &str, context: &Context) -> Option<Array> {
    let boards = match sudoku_lines::puzzle(text, context.recipe) {
        Some(board) => vec![board],
        None if text.trim().contains('\n') => {
            table::read_strictly(text, context.recipe).ok().filter(|boards| !boards.is_empty())?
        }
        None => {
            let is_plain = text.len() >= MIN_BOARD_CELLS && !text.contains(char::is_alphabetic);
            let values =
                (is_plain || context.is_wanted).then(|| split_string(text.trim_matches('\n')))?;
            let is_prose = !is_plain && (values.len() < 4 || values.contains(&Datum::Blank));
            let mut array = read_flat(values, None, &[], context).filter(|_| !is_prose)?;
            if let Err(reason @ Reason::NoSize { count: 78..=84 }) = &mut array.boards {
                *reason = sudoku_lines::fault_in_puzzle(text).unwrap_or(reason.clone());
            }
            return Some(Array { rows_as: RowsAs::Text.with_commas_of(text), ..array });
        }
    };
    let values = boards.iter().flat_map(Grid::values).cloned().collect();
    let rows_as = if text.trim().contains('\n') { RowsAs::Strings } else { RowsAs::Text };
    Some(Array { boards: Ok(boards), values, rows_as, size_fields: None, remark: None })
}

fn read_literal(group: &Group, context: &Context) -> Option<Array> {
    let items = group.numbered().filter(|items| !items.is_empty())?;
    let items = Vec::from_iter(items.into_iter().map(|item| unwrapped(item, context)));
    if items.iter().all(is_string_row) {
        let texts = items.iter().filter_map(|item| item.value.text());
        let fills_a_size = |text: &str| {
            context
                .sizes
                .pairs()
                .any(|[rows, cols]| rows.length > 1 && rows.length * cols.length == text.len())
        };
        let are_boards = texts.clone().any(|text| {
            text.contains('\n')
                || sudoku_lines::puzzle(text, context.recipe).is_some()
                || text.len() > 4 && fills_a_size(text)
        });
        let rows_as = RowsAs::Strings.with_commas_of(texts.clone().next()?);
        return (items.len() > 1 && !are_boards)
            .then(|| Array::of_rows(texts.map(split_string).collect(), rows_as));
    }
    if let Some(values) = values_of(&items) {
        return read_flat(values, layout(&items), &group.declared, context);
    }
    let rows: Vec<Vec<&Node>> =
        items.iter().map(|item| row_items(item, context)).collect::<Option<_>>()?;
    let has_stated_size = context
        .sizes
        .pairs()
        .any(|[height, width]| height.length == rows.len() && width.length == rows[0].len());
    let boards = rows.iter().filter(|row| is_whole_board(row, rows.len(), context));
    if !has_stated_size && 2 * boards.count() >= rows.len() {
        return None;
    }
    Some(Array::of_rows(
        rows.iter().map(|row| values_of(row)).collect::<Option<_>>()?,
        RowsAs::Lists,
    ))
}

/// The size comes from `--size`, the declaration, the sizes in scope, a square of letters or
/// of a sudoku's 81 cells, or the layout of the lines, in that order.
fn read_flat(
    values: Vec<Datum>,
    layout: Option<(usize, usize)>,
    declared: &[i64],
    context: &Context,
) -> Option<Array> {
    let count = values.len();
    let fits = |&(rows, cols): &(usize, usize)| rows.checked_mul(cols) == Some(count);
    let asked =
        context.recipe.size.map(|size| (size.rows as usize, size.cols as usize)).filter(fits);
    let declared =
        declared.last_chunk().map(|&[rows, cols]| (rows as usize, cols as usize)).filter(fits);
    let in_scope = context.sizes.fitting(count);
    let stated = declared.or(in_scope.map(|[rows, cols]| (rows.length, cols.length)));
    let is_sudoku = || {
        count == 81
            && grid::from_flat(9, 9, values.iter().cloned())
                .is_ok_and(|cells| is_sudoku(&cells, &context.recipe.dialect))
    };
    let has_letters = values
        .iter()
        .any(|value| value.text().is_some_and(|text| text.contains(char::is_alphabetic)));

    let mut remark = None;
    let size = if let Some(asked) = asked {
        Ok(asked)
    } else if let Some(stated @ (rows, cols)) = stated {
        match layout {
            Some(laid_out) if rows != cols && laid_out == (cols, rows) => {
                Err(Ambiguity::size(stated).into())
            }
            _ => Ok(stated),
        }
    } else if context.is_wanted
        && has_letters
        && layout.is_none()
        && fits(&(count.isqrt(), count.isqrt()))
    {
        Ok((count.isqrt(), count.isqrt()))
    } else if count < MIN_BOARD_CELLS && !context.is_wanted {
        return None;
    } else if is_sudoku() {
        Ok((9, 9))
    } else if let Some([rows, cols]) = context.sizes.pairs().next() {
        Err(Reason::WrongCount { count, rows: rows.length as i64, cols: cols.length as i64 })
    } else if let Some(laid_out) = layout {
        remark = Some(text!("read-by-layout"));
        Ok(laid_out)
    } else {
        Err(Reason::NoSize { count })
    };
    let board = size.and_then(|(rows, cols)| grid::from_flat(rows, cols, values.iter().cloned()));
    let size_fields = in_scope.map(|sides| sides.map(|side| side.name.into()));
    Some(Array { size_fields, remark, ..Array::new(values, RowsAs::Flat, board) })
}

/// A board in which a row or a cell is code, or that is an operand, as in `[[0] * 9] * 9`.
fn read_partly_computed(group: &Group, context: &Context) -> Option<Array> {
    if group.is_computed {
        return group.items.iter().find_map(|operand| {
            let board = read_literal(operand.value.group()?, context)?.boards.ok()?.pop()?;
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
        if is_computed_row(item, context) {
            line = line.or(Some(item.line));
        } else {
            let cells = row_items(item, context).filter(|cells| {
                are_mostly_known_cells(cells) && !is_whole_board(cells, items.len(), context)
            })?;
            values.extend(known_values(&cells));
            line = line.or(first_line_of_code(&cells));
        }
    }
    let line = line?;
    (values.len() > 3).then(|| Array::with_code(&values, line))
}

/// Whether it is an expression, a name, or several rows that lack the commas between them.
fn is_computed_row(item: &Node, context: &Context) -> bool {
    let is_literal_row =
        |part: &&Node| row_items(part, context).is_some_and(|cells| values_of(&cells).is_some());
    match &item.value {
        Value::Group(group) => {
            group.is_computed
                || group.bracket == ' '
                    && row_items(item, context)
                        .is_some_and(|parts| parts.iter().all(is_literal_row))
        }
        value => matches!(value, Value::Code | Value::Name(_)),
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

/// Unity and XML cannot nest arrays, and wrap each row in a record, perhaps after its number.
fn unwrapped<'a>(item: &'a Node, context: &Context) -> &'a Node {
    match item.value.group().map(|record| &record.items[..]) {
        Some([row]) if names::has_word(row.key(), "row line col column") => row,
        Some([row] | [Node { value: Value::Int(_), .. }, row])
            if row.name.is_some()
                && names::is_rows(context.name)
                && (row.value.list().is_some() || is_string_row(&row)) =>
        {
            row
        }
        _ => item,
    }
}

fn row_items<'a>(item: &'a Node, context: &Context) -> Option<Vec<&'a Node>> {
    unwrapped(item, context).value.group()?.numbered()
}

fn is_string_row(item: &&Node) -> bool {
    item.value.text().is_some_and(|text| characters(text).len() > 1 && !text.starts_with("-1"))
}

/// Whether what might be one of `row_count` rows is a board by itself.
fn is_whole_board(row: &[&Node], row_count: usize, context: &Context) -> bool {
    let fills = |rows: usize, cols: usize| rows > 1 && cols > 1 && rows * cols == row.len();
    row.len() > MAX_SIDE as usize && row.len() != row_count
        || context.recipe.size.is_some_and(|size| fills(size.rows as usize, size.cols as usize))
        || context.sizes.pairs().any(|[rows, cols]| {
            // A lone small number, such as `n: 2`, is likelier the level's own.
            fills(rows.length, cols.length)
                && (rows.name != cols.name || row.len() >= MIN_BOARD_CELLS)
        })
        || layout(row).is_some()
        || row.iter().all(is_string_row) && !are_quoted_numbers(row)
}

/// Such as "101", "102", which are likelier a row of tiles than a board that is three cells wide.
fn are_quoted_numbers(items: &[&Node]) -> bool {
    let mut texts = items.iter().filter_map(|item| item.value.text());
    texts
        .clone()
        .all(|text| text.parse::<u16>().is_ok() && text.len() < 4 && !text.starts_with('0'))
        && texts.any(|text| text.contains(|digit| digit > '1'))
}
