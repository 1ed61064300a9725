//! Completes a recipe's map of values from the boards that are to be read by it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use gridwright_puzzles::layer::{EMPTY, ROCK, SLOT, VOID, WALL};
use gridwright_puzzles::text;
use gridwright_runtime::data::link::{KINDS, Spot, tiles};
use gridwright_runtime::data::{Grid, Symbol};

use crate::import::classify::{BoardClass, STONES, is_empty, unmapped_values};
use crate::import::collector::{Collector, RawBoard};
use crate::import::reason::Reason;
use crate::legacy::{Datum, Dialect};

const ZERO: Datum = Datum::Number(0);

/// The kinds of link tile in all the files, so that a value is the same kind in every level.
#[derive(Default)]
pub struct TileValues {
    /// The values from files that number their tiles. `symbols` has those from the other files.
    numbers: BTreeSet<Datum>,
    symbols: BTreeSet<Datum>,
    /// Whether any are Tiled's, which count from 1.
    are_from_tiled: bool,
}

impl TileValues {
    /// Tiled's tiles are numbered anew, unless the recipe names their ids.
    pub fn gather<'a>(files: impl Iterator<Item = &'a mut Collector>) -> Self {
        let mut all = Self::default();
        let mut first_ids = HashMap::new();
        for collector in files {
            let dialect = &collector.recipe.dialect;
            let names_ids = dialect.spots().iter().flat_map(|(_, ids)| *ids).any(|id| *id != ZERO);
            for board in collector.raw_boards_mut().filter(|board| board.class == BoardClass::Tiles)
            {
                all.are_from_tiled |= !board.tile_sets.is_empty();
                if !names_ids {
                    renumber(board, &mut first_ids);
                }
            }
            let (_, kinds) = link_dialect(BoardClass::Tiles, collector);
            if are_numbers(&kinds) {
                all.numbers.extend(kinds);
            } else {
                all.symbols.extend(kinds);
            }
        }
        all
    }

    /// Tiles keep their numbers or their letters if all of them can. Otherwise they get kinds in
    /// the order of their values.
    fn list_with(&self, own: &[Datum], dialect: &Dialect) -> Result<Vec<Datum>, Reason> {
        let all = if are_numbers(own) { &self.numbers } else { &self.symbols };
        let first = if self.are_from_tiled { 1 } else { dialect.first_tile() };
        let numbers = Vec::from_iter((first..).take(KINDS).map(Datum::Number));
        let symbols = Vec::from_iter(tiles().map(|tile| Datum::of(&tile.to_string())));
        match [numbers, symbols]
            .into_iter()
            .find(|list| all.iter().all(|value| list.contains(value)))
        {
            Some(list) => Ok(list),
            None if all.len() > KINDS => Err(Reason::TooManyValues { count: all.len() }),
            None => Ok(all.iter().cloned().collect()),
        }
    }
}

/// Shifts a Tiled board's ids so that its first tile set begins at 1. A set keeps the first id that
/// it got in an earlier map, as noted in `first_ids`. The board is left alone if two of its tiles
/// would get one id.
fn renumber(board: &mut RawBoard, first_ids: &mut HashMap<String, i64>) {
    let Some(origin) = board.tile_sets.first().map(|set| set.first_id - 1) else { return };
    let mut shifts = BTreeMap::new();
    for set in &board.tile_sets {
        let first_id = *first_ids.entry(set.name.clone()).or_insert(set.first_id - origin);
        shifts.insert(set.first_id, first_id - set.first_id);
    }
    let cells = board.cells.map(|value| match value {
        &Datum::Number(id) if let Some((_, shift)) = shifts.range(..=id).next_back() => {
            Datum::Number(id + shift)
        }
        other => other.clone(),
    });
    let count = |cells: &Grid<Datum>| BTreeSet::from_iter(cells.values()).len();
    if count(&cells) == count(&board.cells) {
        board.cells = cells;
    }
}

fn are_numbers(values: &[Datum]) -> bool {
    values.iter().all(|value| value.text().is_none())
}

fn boards(class: BoardClass, collector: &Collector) -> impl Iterator<Item = &RawBoard> + Clone {
    collector.raw_boards().filter(move |board| board.class == class)
}

/// The recipe's dialect with the usual empty values that occur, and the values that are left.
fn with_empty_values(class: BoardClass, collector: &Collector) -> (Dialect, Vec<Datum>) {
    let mut seen = BTreeSet::new();
    for board in boards(class, collector) {
        seen.extend(board.cells.values());
    }
    let mut dialect = collector.recipe.dialect.clone();
    let rest = unmapped_values(seen.iter().copied(), &dialect).into_keys().cloned().collect();
    if dialect.empty.is_empty() {
        seen.retain(|value| **value != Datum::Blank && is_empty(value, &dialect));
        dialect.empty = seen.into_iter().cloned().collect();
    }
    (dialect, rest)
}

/// The recipe's dialect, completed with a meaning for each value of the file's boards of this
/// class, where one can be found.
pub fn dialect(
    class: BoardClass,
    collector: &mut Collector,
    tiles: &TileValues,
) -> Result<Dialect, Reason> {
    let asked = &collector.recipe.dialect;
    let is_link = matches!(class, BoardClass::Mask | BoardClass::Tiles);
    let (mut dialect, rest) =
        if is_link { link_dialect(class, collector) } else { with_empty_values(class, collector) };
    let mut remarks = Vec::from_iter((dialect.void != asked.void).then(|| text!("read-voids")));
    let has_blanks = |board: &RawBoard| board.cells.values().contains(&Datum::Blank);
    match class {
        _ if !asked.values.is_empty() => {}
        BoardClass::Tiles => {
            dialect.values = tiles.list_with(&rest, asked)?;
            remarks.push(text!("read-as-tiles"));
        }
        BoardClass::Mask if asked.tile.is_empty() && !rest.is_empty() => {
            remarks.push(text!("read-as-mask", value = text::list(&rest)));
            remarks.extend(
                (dialect.empty != asked.empty && dialect.empty.contains(&ZERO))
                    .then(|| text!("read-zero-as-empty")),
            );
            dialect.tile.extend(rest);
        }
        // The user has named the tile, so the other value is the empty one, if there is none yet.
        BoardClass::Mask
            if rest.len() == 1
                && dialect.empty.is_empty()
                && !boards(class, collector).any(has_blanks) =>
        {
            dialect.empty = rest;
        }
        BoardClass::Sudoku if is_hexadecimal(&rest, collector) => {
            dialect.empty.retain(|value| *value != ZERO);
            let letters = if rest.contains(&Datum::of("a")) { "a..f" } else { "A..F" };
            dialect.values = ["1..9", letters, "0"].map(Datum::range).concat();
            remarks.push(text!("read-hexadecimal"));
        }
        BoardClass::Sudoku
            if rest.iter().all(|value| value.text().is_some())
                && boards(class, collector)
                    .all(|board| board.cells.size().rows as usize == rest.len()) =>
        {
            dialect.values = rest;
        }
        BoardClass::Sudoku | BoardClass::Stones => {
            let usual = match class {
                BoardClass::Stones => STONES.map(|sides| sides.map(Datum::of).into()).into(),
                _ => vec![Datum::range("1..16"), ["1..9", "A..G"].map(Datum::range).concat()],
            };
            // The first is also what export writes by itself.
            let fitting =
                usual.iter().position(|list| rest.iter().all(|value| list.contains(value)));
            dialect.values = fitting
                .filter(|&index| index > 0)
                .map(|index| usual[index].clone())
                .unwrap_or_default();
        }
        _ => {}
    }
    for remark in remarks {
        collector.remark(remark);
    }
    Ok(dialect)
}

/// Whether the sudokus are 16×16 in the digits 0 to F: they lack G, and have another blank.
fn is_hexadecimal(digits: &[Datum], collector: &Collector) -> bool {
    let is_digit = |value: &Datum| matches!(value.to_string().as_bytes(), [digit] if digit.is_ascii_hexdigit());
    let is_other_blank =
        |value: &Datum| *value != ZERO && is_empty(value, &collector.recipe.dialect);
    let mut boards = boards(BoardClass::Sudoku, collector);
    !collector.recipe.dialect.empty.contains(&ZERO)
        && digits.iter().all(is_digit)
        && boards.clone().any(|board| board.cells.values().contains(&ZERO))
        && boards.all(|board| {
            board.cells.size().rows == 16 && board.cells.values().iter().any(is_other_blank)
        })
}

/// The dialect with those of Gridwright's own symbols that the boards use, and the values that are left.
fn link_dialect(class: BoardClass, collector: &Collector) -> (Dialect, Vec<Datum>) {
    let asked = &collector.recipe.dialect;
    let (mut dialect, mut rest) = with_empty_values(class, collector);
    let [empty, void, rock, slot, wall] = [EMPTY, VOID, ROCK, SLOT, WALL].map(Datum::of);
    let has_symbols = rest.iter().all(|value| Spot::parse(&value.to_string()).is_some())
        && if class == BoardClass::Tiles { !are_numbers(&rest) } else { rest.contains(&slot) };
    if has_symbols && asked.values.is_empty() {
        for (symbol, list) in
            [(slot, &mut dialect.tile), (wall, &mut dialect.wall), (rock, &mut dialect.rock)]
        {
            list.extend(rest.extract_if(.., |value| *value == symbol));
        }
        // Among letters, and beside another empty value, 0 is a tile too.
        if class == BoardClass::Tiles && asked.empty.is_empty() && dialect.empty.len() > 1 {
            rest.extend(dialect.empty.extract_if(.., |value| *value == ZERO));
        }
    }
    let has_both =
        |board: &RawBoard| [&empty, &void].iter().all(|one| board.cells.values().contains(one));
    if asked.empty.is_empty()
        && (dialect.rock != asked.rock || boards(class, collector).any(has_both))
    {
        dialect.void.extend(dialect.empty.extract_if(.., |value| *value == void));
    }
    (dialect, rest)
}
