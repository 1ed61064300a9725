//! Converts raw values into the symbols of one kind of board.

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::link::{Link, Spot, tiles};
use gridwright_runtime::data::stones::{Point, Stones};
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Grid, Puzzle, Symbol};

use crate::import::classify::{given, is_empty, point, stone};
use crate::import::collector::Content;
use crate::import::grid;
use crate::import::reason::Reason;
use crate::import::word_board::WordBoard;
use crate::legacy::{Datum, Dialect};

pub fn convert(cells: &Grid<Datum>, kind: Kind, dialect: &Dialect) -> Result<Content, Reason> {
    let listed = |value: &Datum| dialect.values.iter().position(|own| own == value);
    let puzzle = match kind {
        Kind::WordPath => {
            let board = WordBoard { letters: Some(cells.clone()), ..WordBoard::default() };
            return Ok(Content::Words(board));
        }
        Kind::Sudoku => {
            Puzzle::Sudoku(Sudoku::new(translate(cells, |value| given(value, dialect))?))
        }
        Kind::Stones => {
            Puzzle::Stones(Stones::new(translate(cells, |value| match listed(value) {
                _ if is_empty(value, dialect) => Some(Point::Empty),
                Some(side @ 0..2) => Some(stone(side)),
                _ => point(&value.to_string())
                    .filter(|point| dialect.values.is_empty() || *point == Point::Empty),
            })?))
        }
        Kind::Link => {
            Puzzle::Link(Link::new(translate(cells, |value| match dialect.spot(value) {
                None if *value == Datum::Blank => Some(Spot::Empty),
                None => tiles().nth(listed(value)?).map(Spot::Tile),
                named => named,
            })?))
        }
    };
    Ok(Content::Puzzle(puzzle, Vec::new()))
}

/// Fails on the first value that has no symbol.
fn translate<T: Symbol>(
    cells: &Grid<Datum>,
    symbol: impl Fn(&Datum) -> Option<T>,
) -> Result<Grid<T>, Reason> {
    grid::require_within(cells.size(), T::MAX_SIDE)?;
    let mut symbols = cells.map(|_| T::EMPTY);
    for (cell, value) in cells.iter() {
        symbols[cell] =
            symbol(value).ok_or_else(|| Reason::UnknownValue { value: value.clone(), cell })?;
    }
    Ok(symbols)
}
