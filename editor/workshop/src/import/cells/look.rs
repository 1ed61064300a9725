//! What a grid seems to be, going by its values alone.

use std::collections::BTreeMap;

use gridwright_runtime::data::link::Spot;
use gridwright_runtime::data::stones::{Point, Side};
use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Symbol};
use unicode_segmentation::UnicodeSegmentation;

use crate::legacy::{Datum, Dialect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Unclear,
    Empty,
    /// Slots, perhaps with walls.
    Mask,
    /// A link board whose tiles have their kinds.
    Tiles,
    Sudoku,
    Letters,
    Stones,
}

pub fn is_empty(value: &Datum, dialect: &Dialect) -> bool {
    let is_named = dialect.tile.contains(value) || dialect.wall.contains(value);
    dialect.empty.contains(value)
        || !is_named && (*value == Datum::Blank || dialect.empty.is_empty() && value.is_nothing())
}

pub fn has_gaps(cells: &Grid<Datum>, dialect: &Dialect) -> bool {
    cells.values().iter().any(|value| is_empty(value, dialect))
}

/// The values that nothing explains yet, with how often each comes.
pub fn open_values<'a>(cells: &'a Grid<Datum>, dialect: &Dialect) -> BTreeMap<&'a Datum, usize> {
    let mut counts = BTreeMap::new();
    cells.values().iter().for_each(|value| *counts.entry(value).or_default() += 1);
    counts.retain(|value, _| {
        !is_empty(value, dialect) && !dialect.tile.contains(value) && !dialect.wall.contains(value)
    });
    counts
}

pub fn look(cells: &Grid<Datum>, dialect: &Dialect) -> Look {
    let (open, has_gaps) = (open_values(cells, dialect), has_gaps(cells, dialect));
    let all = |is_such: &dyn Fn(&str) -> bool| open.keys().all(|value| is_such(&value.to_string()));
    let has = |symbol: &str| open.keys().any(|value| value.text() == Some(symbol));
    let is_letter = |value: &str| {
        value.graphemes(true).count() == 1
            && !value.starts_with(|c: char| c.is_ascii() && !c.is_alphabetic())
    };
    let (odd, total) =
        (open.values().filter(|&count| count % 2 == 1).count(), open.values().sum::<usize>());
    let is_paired =
        (odd == 0 || odd <= 2 && open.len() >= 8) && open.values().all(|&count| 2 * count <= total);
    match open.len() {
        0 if dialect.names_values() => Look::Mask,
        0 => Look::Empty,
        1 => Look::Mask,
        _ if is_sudoku(cells, dialect) => Look::Sudoku,
        _ if all(&|value| value == "#" || value == "*") => Look::Mask,
        _ if has_gaps && all(&|value| value.parse::<i64>().is_err() && point(value).is_some()) => {
            Look::Stones
        }
        _ if (has("#") || has("*") && has_gaps) && all(&|value| Spot::parse(value).is_some()) => {
            Look::Tiles
        }
        _ if all(&is_letter) => Look::Letters,
        4.. if is_paired && all(&|value| value.parse::<u32>().is_ok()) => Look::Tiles,
        _ => Look::Unclear,
    }
}

pub fn given(value: &Datum, dialect: &Dialect) -> Option<Given> {
    match value {
        _ if is_empty(value, dialect) || matches!(value.text(), Some("x" | "X" | "*" | "?")) => {
            Some(Given::Blank)
        }
        Datum::Number(digit @ 1..=16) => Some(Given::Digit(*digit as u8)),
        _ => Given::parse(&value.text()?.to_uppercase()),
    }
}

/// 9×9 digits are a sudoku, however broken. Another size is one only if its givens do not clash.
pub fn is_sudoku(cells: &Grid<Datum>, dialect: &Dialect) -> bool {
    let side = cells.size().rows;
    let fits = |value| given(value, dialect).is_some_and(|given| given.digit() <= Some(side as u8));
    let has_numbers = cells.values().iter().any(|value| matches!(value, Datum::Number(1..)));
    if !has_numbers || boxes(cells.size()).is_none() || !cells.values().iter().all(fits) {
        return false;
    }
    let rows = cells.map(|value| given(value, dialect).unwrap_or(Given::Blank));
    let digits = rows
        .values()
        .iter()
        .filter_map(Given::digit)
        .fold(0_u32, |seen, digit| seen | 1 << digit)
        .count_ones();
    side == 9 && digits >= 5 || digits >= 3 && Sudoku::new(rows).validate().is_ok()
}

pub fn point(value: &str) -> Option<Point> {
    match value {
        "X" | "x" | "●" | "⚫" | "1" => Some(Point::Stone(Side::Black)),
        "O" | "o" | "○" | "⚪" | "2" | "-1" => Some(Point::Stone(Side::White)),
        "+" => Some(Point::Empty),
        _ => None,
    }
}
