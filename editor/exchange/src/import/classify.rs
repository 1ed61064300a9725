//! Guesses what sort of board a grid is, from its values alone.

use std::collections::BTreeMap;

use gridwright_runtime::data::link::Spot;
use gridwright_runtime::data::stones::{Point, Side};
use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Symbol};
use unicode_segmentation::UnicodeSegmentation;

use crate::legacy::{Datum, Dialect};

/// Ordered: in a tied vote among boards, the earlier class wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardClass {
    Unknown,
    Empty,
    /// Slots, perhaps with walls.
    Mask,
    /// A link board whose tiles have their kinds.
    Tiles,
    Sudoku,
    Letters,
    Stones,
}

/// A blank is empty unless the user says otherwise. So are `0`, `.` and the like, until `--empty`
/// is given.
pub fn is_empty(value: &Datum, dialect: &Dialect) -> bool {
    let is_named = dialect.tile.contains(value) || dialect.wall.contains(value);
    dialect.empty.contains(value)
        || !is_named
            && (*value == Datum::Blank || dialect.empty.is_empty() && value.is_usually_empty())
}

pub fn has_empty_cells(cells: &Grid<Datum>, dialect: &Dialect) -> bool {
    cells.values().iter().any(|value| is_empty(value, dialect))
}

/// The values that are neither empty nor named by the user, with how often each occurs.
pub fn unmapped_values<'a>(
    cells: &'a Grid<Datum>,
    dialect: &Dialect,
) -> BTreeMap<&'a Datum, usize> {
    let mut counts = BTreeMap::new();
    for value in cells.values() {
        *counts.entry(value).or_default() += 1;
    }
    counts.retain(|value, _| {
        !is_empty(value, dialect) && !dialect.tile.contains(value) && !dialect.wall.contains(value)
    });
    counts
}

pub fn classify(cells: &Grid<Datum>, dialect: &Dialect) -> BoardClass {
    let unmapped = unmapped_values(cells, dialect);
    let has_empty = has_empty_cells(cells, dialect);
    let all = |test: &dyn Fn(&str) -> bool| unmapped.keys().all(|value| test(&value.to_string()));
    let has = |symbol: &str| unmapped.keys().any(|value| value.text() == Some(symbol));
    let is_letter = |value: &str| {
        value.graphemes(true).count() == 1
            && !value.starts_with(|c: char| c.is_ascii() && !c.is_alphabetic())
    };
    let is_stone_symbol = |value: &str| value.parse::<i64>().is_err() && point(value).is_some();
    // With only walls beside it, `%` is more likely a game's tile than a rock.
    let may_have_rocks = has("*") || unmapped.len() > 2;
    let is_link_symbol =
        |value: &str| Spot::parse(value).is_some() && (value != "%" || may_have_rocks);
    match unmapped.len() {
        0 if dialect.names_values() => BoardClass::Mask,
        0 => BoardClass::Empty,
        1 => BoardClass::Mask,
        _ if is_sudoku(cells, dialect) => BoardClass::Sudoku,
        _ if all(&|value| value == "#" || value == "*") => BoardClass::Mask,
        _ if has_empty && all(&is_stone_symbol) => BoardClass::Stones,
        _ if (has("#") || has("*") && has_empty) && all(&is_link_symbol) => BoardClass::Tiles,
        _ if all(&is_letter) => BoardClass::Letters,
        4.. if come_in_pairs(&unmapped) && all(&|value| value.parse::<u32>().is_ok()) => {
            BoardClass::Tiles
        }
        _ => BoardClass::Unknown,
    }
}

/// Whether each value occurs an even number of times, and none in more than half of the cells.
/// Among eight or more values, one mistyped tile is allowed for.
fn come_in_pairs(counts: &BTreeMap<&Datum, usize>) -> bool {
    let odd = counts.values().filter(|&count| count % 2 == 1).count();
    let total: usize = counts.values().sum();
    (odd == 0 || odd <= 2 && counts.len() >= 8) && counts.values().all(|&count| 2 * count <= total)
}

/// A 9×9 grid with five different digits is a sudoku, even if they clash. Any other needs three
/// digits and no clash.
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

/// The value as a cell of a sudoku.
pub fn given(value: &Datum, dialect: &Dialect) -> Option<Given> {
    match value {
        _ if is_empty(value, dialect) || matches!(value.text(), Some("x" | "X" | "*" | "?")) => {
            Some(Given::Blank)
        }
        Datum::Number(digit @ 1..=16) => Some(Given::Digit(*digit as u8)),
        _ => Given::parse(&value.text()?.to_uppercase()),
    }
}

/// The value as a point of a stones board.
pub fn point(value: &str) -> Option<Point> {
    match value {
        "X" | "x" | "●" | "⚫" | "1" => Some(Point::Stone(Side::Black)),
        "O" | "o" | "○" | "⚪" | "2" | "-1" => Some(Point::Stone(Side::White)),
        "+" => Some(Point::Empty),
        _ => None,
    }
}
