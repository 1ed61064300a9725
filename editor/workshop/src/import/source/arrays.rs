//! The shapes in which code holds a board: nested arrays, a flat array, rows as strings, one string.

use std::collections::BTreeSet;
use std::rc::Rc;

use gridwright_runtime::data::Grid;

use crate::import::cells::{characters, fold, grid, is_sudoku};
use crate::import::literal::{Group, Node, Value};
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

/// A field that may be a board's number of rows or of columns, and its value.
type Side<'a> = (&'a str, usize);

/// The rows, columns and sides of squares that are in sight, the nearest first.
#[derive(Clone, Default)]
pub struct Sides<'a>(Rc<[Vec<Side<'a>>; 3]>);

impl<'a> Sides<'a> {
    const MOST: usize = 8;

    pub fn within(&self, group: &'a Group) -> Self {
        let nested = group.field(&["size", "dimensions"]).and_then(Value::group);
        let mut sides: [Vec<Side>; 3] = Default::default();
        for (name, value) in group.named().chain(nested.into_iter().flat_map(Group::named)) {
            let Some(side @ 1..=4096) = value.int() else { continue };
            let plain = name.replace('_', "").to_lowercase();
            let stem = ["number", "num", "count", "cnt"]
                .iter()
                .find_map(|tail| plain.strip_suffix(tail))
                .unwrap_or(&plain);
            let is = |ends: &[&str], short: &str| {
                stem == short || ends.iter().any(|end| stem.trim_end_matches('s').ends_with(end))
            };
            let is_of_pixels = ["tile", "cell", "screen", "window", "canvas", "block", "font"]
                .iter()
                .any(|part| stem.contains(part));
            let axis = [
                is(&["row", "height"], "h"),
                is(&["col", "column", "width"], "w"),
                is(&["size", "side"], "n"),
            ];
            if let Some(axis) = axis.iter().position(|&is| is && !is_of_pixels) {
                sides[axis].push((name, side as usize));
            }
        }
        if sides.iter().all(Vec::is_empty) {
            return self.clone();
        }
        for (near, far) in sides.iter_mut().zip(&*self.0) {
            near.extend(far);
            near.truncate(Self::MOST);
        }
        Self(sides.into())
    }

    fn pairs(&self) -> impl Iterator<Item = [Side<'a>; 2]> {
        let [rows, cols, squares] = &*self.0;
        let oblongs = rows.iter().flat_map(move |&rows| cols.iter().map(move |&cols| [rows, cols]));
        oblongs.chain(squares.iter().map(|&side| [side, side]))
    }

    /// The rows and columns that make `count` cells. One side alone will do, if it is the only one.
    pub fn fitting(&self, count: usize) -> Option<[Side<'a>; 2]> {
        let other = |side: usize| {
            (count.is_multiple_of(side) && count > side && side > 1).then(|| ("", count / side))
        };
        self.pairs().find(|[rows, cols]| rows.1 * cols.1 == count).or_else(|| {
            match (&self.0[0][..], &self.0[1][..]) {
                (&[rows], []) => Some([rows, other(rows.1)?]),
                ([], &[cols]) => Some([other(cols.1)?, cols]),
                _ => None,
            }
        })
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
    let group = value.group()?;
    let items = group.numbered().filter(|items| !items.is_empty())?;
    let is_row = |item: &&Node| {
        item.value.text().is_some_and(|text| characters(text).len() > 1 && !text.starts_with("-1"))
    };
    if items.iter().all(is_row) {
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
    let rows: Vec<Vec<&Node>> =
        items.iter().map(|item| item.value.group()?.numbered()).collect::<Option<_>>()?;
    let is_board = |row: &&Vec<&Node>| {
        let is_sized = |rows: usize, cols: usize| rows > 1 && cols > 1 && rows * cols == row.len();
        row.len() > 64 && row.len() != rows.len()
            || options.size.is_some_and(|size| is_sized(size.rows as usize, size.cols as usize))
            || sides.pairs().any(|[rows, cols]| is_sized(rows.1, cols.1))
            || layout(row).is_some()
            || row.iter().all(is_row)
    };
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
