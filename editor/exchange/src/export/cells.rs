//! A board's symbols as the values that a game uses for them.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::link::{Link, Spot};
use gridwright_runtime::data::stones::{Point, Side};
use gridwright_runtime::data::sudoku::Given;
use gridwright_runtime::data::{Grid, Puzzle};

use crate::legacy::{Datum, Dialect};

/// Fails if the dialect lacks a value for some symbol, or has one value for two.
pub fn cells(puzzle: &Puzzle, dialect: &Dialect) -> Result<Grid<Datum>, Text> {
    let is_zero_taken = matches!(puzzle, Puzzle::Link(_))
        && dialect.tile.first() == Some(&Datum::Number(0))
        || dialect.values.first() == Some(&Datum::Number(0));
    let empty = dialect.empty.first().cloned().unwrap_or(Datum::Number(is_zero_taken.into()));
    // The value of the tile, digit or side with this index.
    let listed = |index: usize, first: i64| match &dialect.values[..] {
        [] => Ok(Datum::Number(index as i64 + first)),
        values => values.get(index).cloned().ok_or(text!("needs-more-values", count = index + 1)),
    };
    let counted = |index: Option<usize>| match index.map(|index| listed(index, 1)).transpose()? {
        Some(value) if value == empty => Err(text!("value-used-twice", value = value.to_string())),
        value => Ok(value.unwrap_or_else(|| empty.clone())),
    };
    match puzzle {
        Puzzle::Link(link) => {
            link_cells(link, &empty, dialect, |index| listed(index, dialect.first_tile()))
        }
        Puzzle::Sudoku(sudoku) if !sudoku.rows.values().contains(&Given::Slot) => {
            try_map(&sudoku.rows, |given| {
                counted(given.digit().map(|digit| usize::from(digit) - 1))
            })
        }
        Puzzle::Stones(stones) if !stones.rows.values().contains(&Point::Slot) => {
            try_map(&stones.rows, |point| {
                counted(point.side().map(|side| usize::from(side == Side::White)))
            })
        }
        _ => Err(text!("holds-only-numbers")),
    }
}

fn try_map<T>(
    grid: &Grid<T>,
    value: impl Fn(&T) -> Result<Datum, Text>,
) -> Result<Grid<Datum>, Text> {
    let mut values = Grid::filled(grid.size(), Datum::Blank);
    for (cell, symbol) in grid.iter() {
        values[cell] = value(symbol)?;
    }
    Ok(values)
}

fn link_cells(
    link: &Link,
    empty: &Datum,
    dialect: &Dialect,
    tile: impl Fn(usize) -> Result<Datum, Text>,
) -> Result<Grid<Datum>, Text> {
    let is_mixed = link.slot_count() > 0 && link.slot_count() < link.tile_count();
    if is_mixed && (dialect.tile.is_empty() || dialect.values.is_empty()) {
        return Err(text!("holds-no-mix"));
    }
    try_map(&link.rows, |spot| {
        let value = match spot {
            Spot::Empty => return Ok(empty.clone()),
            Spot::Wall => dialect.wall.first().cloned().ok_or(text!("needs-wall-value"))?,
            Spot::Void => dialect.void.first().cloned().ok_or(text!("holds-no-voids"))?,
            Spot::Rock => dialect.rock.first().cloned().ok_or(text!("holds-no-rocks"))?,
            Spot::Slot => {
                dialect.tile.first().cloned().unwrap_or(Datum::Number(dialect.first_tile()))
            }
            Spot::Tile(kind) => tile(kind.index())?,
        };
        let is_other = |other: Spot| other != *spot && (is_mixed || !other.holds_tile());
        if value == *empty || dialect.spot(&value).is_some_and(is_other) {
            return Err(text!("value-used-twice", value = value.to_string()));
        }
        Ok(value)
    })
}
