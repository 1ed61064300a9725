//! Grids of other people's values: which kind of level each is, and which symbol each value means.

mod look;

use std::collections::{BTreeMap, HashMap};

use gridwright_runtime::data::link::{KINDS, Link, Spot, tiles};
use gridwright_runtime::data::stones::{Point, Stones};
use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, MAX_SIDE, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::{Choice, Content, Doubt, Found, Harvest, Options, at, words};
use crate::kind::Kind;
use crate::legacy::{Datum, Dialect};
use crate::text;
use crate::text::{Text, list};
pub use look::{Look, is_sudoku, look};
use look::{given, has_gaps, is_empty, open_values, point};

/// Rows of equal length as a grid, or what is wrong with them.
pub fn grid(rows: Vec<Vec<Datum>>) -> Result<Grid<Datum>, Text> {
    let mut widths = BTreeMap::<usize, usize>::new();
    rows.iter().for_each(|row| *widths.entry(row.len()).or_default() += 1);
    let width = widths.into_iter().max_by_key(|(_, count)| *count).map_or(0, |(width, _)| width);
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
        return Err(text!("ragged-board", row = number, found = row.len(), wanted = width));
    }
    fold(rows.len(), width, rows.into_iter().flatten())
}

/// Values, row by row, as a grid.
pub fn fold(
    rows: usize,
    cols: usize,
    values: impl IntoIterator<Item = Datum>,
) -> Result<Grid<Datum>, Text> {
    let mut values = values.into_iter();
    Ok(Grid::from_fn(within_limit(rows, cols)?, |_| values.next().unwrap_or(Datum::Blank)))
}

pub fn within_limit(rows: usize, cols: usize) -> Result<Size, Text> {
    match rows.max(cols) {
        _ if rows.min(cols) == 0 => Err(text!("not-a-board")),
        side if side > MAX_SIDE as usize => {
            Err(text!("board-too-large", rows = rows, cols = cols, limit = MAX_SIDE))
        }
        _ => Ok(Size::new(rows as i32, cols as i32)),
    }
}

/// A cell for each character, up to one more than the largest board has.
pub fn characters(row: &str) -> Vec<Datum> {
    row.graphemes(true).take((MAX_SIDE * MAX_SIDE) as usize + 1).map(Datum::of).collect()
}

/// Turns each grid of open values into a puzzle, or into the letters of one.
pub(super) fn interpret(harvest: &mut Harvest) -> Result<(), Doubt> {
    let (options, mut found) = (harvest.options, std::mem::take(&mut harvest.found));
    for found in found.iter_mut().filter(|_| !options.dialect.names_values()) {
        if let Content::Cells { cells, .. } = &mut found.content {
            unify_case(cells, options);
        }
    }
    let looks = found.iter().map(|found| match &found.content {
        Content::Cells { cells, family } => Some((*family, look(cells, &options.dialect))),
        _ => None,
    });
    let looks: Vec<_> = looks.collect();
    let mut votes = HashMap::<usize, BTreeMap<Look, usize>>::new();
    looks.iter().flatten().for_each(|&(family, look)| {
        *votes.entry(family).or_default().entry(look).or_default() += 1
    });

    harvest.gaps = 0;
    for (mut found, own) in found.into_iter().zip(looks) {
        found.gaps += harvest.gaps;
        if let (Content::Cells { cells, .. }, Some((family, own))) = (&found.content, own) {
            let usual = votes[&family]
                .iter()
                .max_by_key(|&(look, count)| (count, std::cmp::Reverse(look)))
                .map_or(own, |(look, _)| *look);
            let look = decide(cells, own, usual, options)
                .ok_or_else(|| doubt(cells, own, options).at(found.place.clone()))?;
            found.content = match content(cells, look, harvest) {
                Ok(content) => content,
                Err(why) if look == Look::Mask || look == Look::Tiles => {
                    return Err(at(found.place, why).into());
                }
                Err(why) => {
                    harvest.pass_over(found.place, why);
                    continue;
                }
            };
        }
        match harvest.found.last() {
            Some(before) if solves(&found, before) => {
                harvest.pass_over(found.place, text!("is-a-solution"))
            }
            _ => harvest.found.push(found),
        }
    }
    Ok(())
}

/// A mask that is marked with both `x` and `X` has one mark.
fn unify_case(cells: &mut Grid<Datum>, options: &Options) {
    let open = Vec::from_iter(open_values(cells, &options.dialect).into_keys().cloned());
    if let [Datum::Text(upper), Datum::Text(lower)] = &open[..]
        && upper.eq_ignore_ascii_case(lower)
    {
        *cells = cells.map(|value| if *value == open[1] { &open[0] } else { value }.clone());
    }
}

/// What the user has said comes first, then the board's own look, then that of its family.
fn decide(cells: &Grid<Datum>, own: Look, usual: Look, options: &Options) -> Option<Look> {
    let (dialect, open) = (&options.dialect, open_values(cells, &options.dialect));
    let is_link = options.kind == Some(Kind::Link)
        || dialect.names_values() && own != Look::Sudoku
        || !dialect.tile.is_empty();
    Some(match (options.kind, own) {
        (Some(Kind::Sudoku), _) => Look::Sudoku,
        (Some(Kind::Stones), _) => Look::Stones,
        (Some(Kind::WordPath), _) => Look::Letters,
        (None, Look::Letters | Look::Tiles) if options.words.is_some() => Look::Letters,
        (_, Look::Empty | Look::Mask | Look::Unclear)
            if usual == Look::Tiles && dialect.tile.is_empty() =>
        {
            Look::Tiles
        }
        (None, Look::Empty | Look::Mask | Look::Unclear)
            if usual == Look::Sudoku && boxes(cells.size()).is_some() =>
        {
            Look::Sudoku
        }
        (_, Look::Empty | Look::Mask) => Look::Mask,
        _ if is_link => {
            // Two numbers might be tiles and walls, and a negative one might be empty or a wall.
            let is_plain = open.keys().all(|value| value.text().is_some())
                || open.len() > 2 && open.keys().all(|value| **value >= Datum::Number(0));
            (dialect.tile.is_empty() && (is_plain || !dialect.empty.is_empty()))
                .then_some(Look::Tiles)?
        }
        (_, Look::Letters | Look::Unclear) => return None,
        _ => own,
    })
}

fn doubt(cells: &Grid<Datum>, look: Look, options: &Options) -> Doubt {
    let dialect = &options.dialect;
    let open: Vec<&Datum> = open_values(cells, dialect).into_keys().collect();
    // Such as a spreadsheet's `#N/A`, which no flag should give a meaning.
    let is_error =
        |value: &str| value.len() > 3 && value.starts_with('#') && value.ends_with(['A', '!', '?']);
    if let Some(cell) = cells.size().cells().find(|&cell| cells[cell].text().is_some_and(is_error))
    {
        return text!("formula-failed", value = cells[cell].to_string(), cell = cell).into();
    }
    let kind = |kind: Kind, meaning| Choice::new(meaning, "kind", kind.word().key);
    let mut choices = Vec::new();
    if let [a, b] = open[..] {
        let (other, meaning) = if has_gaps(cells, dialect) {
            ("wall", "means-tile-and-wall")
        } else {
            ("empty", "means-tile-and-empty")
        };
        choices.extend([(a, b), (b, a)].map(|(a, b)| Choice {
            meaning: text!(meaning, a = a.to_string(), b = b.to_string()),
            flags: vec![("tile", a.to_string()), (other, b.to_string())],
        }));
    }
    if look == Look::Letters {
        choices.push(Choice::new(text!("means-words"), "words", ""));
        choices.extend([
            kind(Kind::WordPath, text!("means-bare-letters")),
            kind(Kind::Link, text!("means-tiles")),
        ]);
    } else if dialect.tile.is_empty() {
        let empty = open
            .first()
            .copied()
            .filter(|least| **least < Datum::Number(0))
            .unwrap_or(&Datum::Number(0));
        let emptied = Dialect { empty: vec![empty.clone()], ..dialect.clone() };
        let meaning = if options.kind.is_none() && is_sudoku(cells, &emptied) {
            "means-sudoku"
        } else {
            "means-tiles"
        };
        choices.push(Choice::new(text!(meaning), "empty", empty));
    }
    if options.kind.is_none() {
        let is_stones = open.iter().all(|value| point(&value.to_string()).is_some());
        choices.extend(is_stones.then(|| kind(Kind::Stones, text!("means-stones"))));
        let is_sudoku = boxes(cells.size()).is_some()
            && open.iter().all(|value| given(value, dialect).is_some());
        choices.extend(is_sudoku.then(|| kind(Kind::Sudoku, text!("means-sudoku"))));
    }
    Doubt { reason: text!("values-unclear", values = list(&open)), choices }
}

/// The grid with each value translated, or the first value that has no meaning.
fn translate<T: Symbol>(
    cells: &Grid<Datum>,
    symbol: impl Fn(&Datum) -> Option<T>,
) -> Result<Grid<T>, Text> {
    let Size { rows, cols } = cells.size();
    if rows.max(cols) > T::MAX_SIDE {
        return Err(text!("board-too-large", rows = rows, cols = cols, limit = T::MAX_SIDE));
    }
    let mut stranger: Option<Cell> = None;
    let symbols = Grid::from_fn(cells.size(), |cell| {
        symbol(&cells[cell]).unwrap_or_else(|| {
            stranger.get_or_insert(cell);
            T::EMPTY
        })
    });
    stranger.map_or(Ok(symbols), |cell| {
        Err(text!("value-unknown", value = cells[cell].to_string(), cell = cell))
    })
}

fn content(cells: &Grid<Datum>, look: Look, harvest: &mut Harvest) -> Result<Content, Text> {
    let dialect = &harvest.options.dialect;
    let puzzle = match look {
        Look::Letters => {
            return Ok(Content::Words(words::Board {
                letters: Some(cells.clone()),
                ..Default::default()
            }));
        }
        Look::Sudoku => {
            Puzzle::Sudoku(Sudoku::new(translate(cells, |value| given(value, dialect))?))
        }
        Look::Stones => {
            let point = |value: &Datum| {
                if is_empty(value, dialect) {
                    Some(Point::Empty)
                } else {
                    point(&value.to_string())
                }
            };
            Puzzle::Stones(Stones::new(translate(cells, point)?))
        }
        _ => Puzzle::Link(Link::new(spots(cells, look, harvest)?)),
    };
    Ok(Content::Puzzle(puzzle, Vec::new()))
}

fn spots(cells: &Grid<Datum>, look: Look, harvest: &mut Harvest) -> Result<Grid<Spot>, Text> {
    let dialect = &harvest.options.dialect;
    let open: Vec<&Datum> = open_values(cells, dialect).into_keys().collect();
    let numbered = |value: &Datum| match value {
        Datum::Number(number) => tiles()
            .nth(usize::try_from(number.checked_sub(dialect.first_tile())?).ok()?)
            .map(Spot::Tile),
        _ => None,
    };
    let as_written = |value: &Datum| Spot::parse(&value.to_string());
    let meanings: Vec<Option<Spot>> = match open[..] {
        // With the tile's value given, the one value left over is the empty one.
        [_] if look == Look::Mask && !dialect.tile.is_empty() => {
            vec![(!has_gaps(cells, dialect) && dialect.empty.is_empty()).then_some(Spot::Empty)]
        }
        [_] if look == Look::Mask => vec![Some(Spot::Slot)],
        _ if open.iter().all(|value| numbered(value).is_some()) => {
            open.iter().copied().map(numbered).collect()
        }
        _ if open.iter().all(|value| as_written(value).is_some()) => {
            open.iter().copied().map(as_written).collect()
        }
        _ if open.len() > KINDS => {
            return Err(text!("too-many-values", count = open.len(), limit = KINDS));
        }
        _ => tiles().take(open.len()).map(|tile| Some(Spot::Tile(tile))).collect(),
    };
    if let ([value], [Some(Spot::Slot)]) = (&open[..], &meanings[..]) {
        harvest.remark(text!("read-as-mask", value = value.to_string()));
    } else if look == Look::Tiles {
        harvest.remark(text!("read-as-tiles"));
    }
    translate(cells, |value| match open.binary_search(&value) {
        Ok(index) => meanings[index],
        _ if dialect.tile.contains(value) => Some(Spot::Slot),
        _ if dialect.wall.contains(value) => Some(Spot::Wall),
        _ => Some(Spot::Empty),
    })
}

/// Whether `found` is the sudoku `before` it, filled in.
fn solves(found: &Found, before: &Found) -> bool {
    let [Content::Puzzle(Puzzle::Sudoku(filled), _), Content::Puzzle(Puzzle::Sudoku(puzzle), _)] =
        [&found.content, &before.content]
    else {
        return false;
    };
    let (filled, givens) = (filled.rows.values(), puzzle.rows.values());
    filled != givens
        && filled.len() == givens.len()
        && filled
            .iter()
            .zip(givens)
            .all(|(digit, given)| *digit != Given::Blank && [*digit, Given::Blank].contains(given))
}
