//! Converts raw values into the symbols of one kind of board.

use gridwright_puzzles::layer::{EMPTY, VOID};
use gridwright_puzzles::text;
use gridwright_runtime::data::link::{KINDS, Link, Spot, tiles};
use gridwright_runtime::data::stones::{Point, Stones};
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Grid, Puzzle, Symbol};

use crate::import::classify::{
    BoardClass, given, has_empty_cells, is_empty, point, unmapped_values,
};
use crate::import::collector::{Collector, Content};
use crate::import::grid;
use crate::import::reason::Reason;
use crate::import::word_board::WordBoard;
use crate::legacy::Datum;

pub fn convert(
    cells: &Grid<Datum>,
    class: BoardClass,
    collector: &mut Collector,
) -> Result<Content, Reason> {
    let dialect = &collector.options.dialect;
    let puzzle = match class {
        BoardClass::Letters => {
            let board = WordBoard { letters: Some(cells.clone()), ..WordBoard::default() };
            return Ok(Content::Words(board));
        }
        BoardClass::Sudoku => {
            Puzzle::Sudoku(Sudoku::new(translate(cells, |value| given(value, dialect))?))
        }
        BoardClass::Stones => {
            let point = |value: &Datum| {
                if is_empty(value, dialect) {
                    Some(Point::Empty)
                } else {
                    point(&value.to_string())
                }
            };
            Puzzle::Stones(Stones::new(translate(cells, point)?))
        }
        _ => Puzzle::Link(Link::new(link_spots(cells, class, collector)?)),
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

/// Tiles keep their numbers or their letters if all of them can. Otherwise they get kinds in the
/// order of their values.
fn link_spots(
    cells: &Grid<Datum>,
    class: BoardClass,
    collector: &mut Collector,
) -> Result<Grid<Spot>, Reason> {
    let dialect = &collector.options.dialect;
    let unmapped: Vec<&Datum> = unmapped_values(cells, dialect).into_keys().collect();
    let by_number = |value: &Datum| match value {
        Datum::Number(number) => tiles()
            .nth(usize::try_from(number.checked_sub(dialect.first_tile())?).ok()?)
            .map(Spot::Tile),
        _ => None,
    };
    let by_symbol = |value: &Datum| Spot::parse(&value.to_string());
    let spots: Vec<Option<Spot>> = match unmapped[..] {
        // The user has named the tile, so the other value is the empty one, if there is none yet.
        [_] if class == BoardClass::Mask && !dialect.tile.is_empty() => {
            let lacks_empty = !has_empty_cells(cells, dialect) && dialect.empty.is_empty();
            vec![lacks_empty.then_some(Spot::Empty)]
        }
        [_] if class == BoardClass::Mask => vec![Some(Spot::Slot)],
        _ if unmapped.iter().all(|value| by_number(value).is_some()) => {
            unmapped.iter().copied().map(by_number).collect()
        }
        _ if unmapped.iter().all(|value| by_symbol(value).is_some()) => {
            unmapped.iter().copied().map(by_symbol).collect()
        }
        _ if unmapped.len() > KINDS => return Err(Reason::TooManyValues { count: unmapped.len() }),
        _ => tiles().take(unmapped.len()).map(|tile| Some(Spot::Tile(tile))).collect(),
    };
    if let ([value], [Some(Spot::Slot)]) = (&unmapped[..], &spots[..]) {
        collector.remark(text!("read-as-mask", value = value.to_string()));
    } else if class == BoardClass::Tiles {
        collector.remark(text!("read-as-tiles"));
    }
    let has = |symbol| cells.values().iter().any(|value| value.text() == Some(symbol));
    let has_voids = dialect.empty.is_empty()
        && (has(EMPTY) || spots.contains(&Some(Spot::Rock)))
        && has(VOID)
        && is_empty(&Datum::of(VOID), dialect);
    if has_voids {
        collector.remark(text!("read-voids"));
    }
    translate(cells, |value| match unmapped.binary_search(&value) {
        Ok(index) => spots[index],
        _ if dialect.tile.contains(value) => Some(Spot::Slot),
        _ if dialect.wall.contains(value) => Some(Spot::Wall),
        _ if has_voids && value.text() == Some(VOID) => Some(Spot::Void),
        _ => Some(Spot::Empty),
    })
}
