//! Turns the cells that the importer finds in copied text into a clip for one kind of board.

use std::collections::BTreeSet;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::{Anchor, crop, resize};
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::{EMPTY, SLOT, VOID, WALL};
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::{Word, WordList};
use gridwright_puzzles::word_path::open_paths::fill_from;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::link::{Spot, tiles};
use gridwright_runtime::{Cell, Size};

use crate::f_puzzles::{self, Read};
use crate::import::fragment::{self, Fragment};
use crate::legacy::Datum;

/// Far more than the largest board takes in any notation.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug)]
pub struct Pasted {
    pub clip: Puzzle,
    /// How the text was understood, where that is not obvious.
    pub remark: Option<Text>,
}

/// The sudokus of the links or the JSON of f-puzzles, if `text` is that, with any remarks.
pub fn f_puzzles(text: &str) -> Option<Result<Vec<Read>, Text>> {
    let puzzles = match serde_json::from_str(text) {
        Ok(puzzle) if f_puzzles::is_puzzle(&puzzle) => vec![Ok(puzzle)],
        _ => text.lines().flat_map(f_puzzles::links_in).map(f_puzzles::unpack).collect(),
    };
    (!puzzles.is_empty())
        .then(|| puzzles.into_iter().map(|puzzle| f_puzzles::read(&puzzle?)).collect())
}

/// Whether `text` is a list of words for the board's open paths, and not its letters.
pub fn is_for_open_paths(text: &str, target: &Puzzle, casing: &Casing) -> bool {
    let Puzzle::WordPath(words) = target else { return false };
    let mut given = Vec::from_iter(WordList::parse(text, casing).words.iter().map(Word::answer));
    let count = given.len();
    fill_from(&mut words.clone(), &mut given);
    let is_whole_board =
        || read(text, target, casing).is_ok_and(|pasted| pasted.clip.size() == target.size());
    2 * given.len() < count && !is_whole_board()
}

/// Reads `text` as cells for a board like `target`.
pub fn read(text: &str, target: &Puzzle, casing: &Casing) -> Result<Pasted, Text> {
    let kind = Kind::of(target);
    let limit = target.max_side();
    if text.len() > MAX_BYTES {
        return Err(text!("paste-too-large", limit = limit));
    }
    let Fragment { rows, had_title } = fragment::read(text, kind)
        .map_err(|reason| text!("paste-faulty-levels", cause = reason.text()))?;
    let size = clip_size(&rows, target)?;
    if size.rows.max(size.cols) > limit {
        return Err(text!("paste-too-large", limit = limit));
    }
    let mut values = rows.concat();
    let mut remark = had_title.then(|| text!("paste-title"));
    match kind {
        Kind::Link => {
            squares_to_mask(&mut values);
            remark = numbers_to_spots(&mut values).or(remark);
            // Elsewhere, an underscore is often the empty cell.
            if values.contains(&Datum::of(VOID)) && !values.contains(&Datum::of(EMPTY)) {
                remark = Some(text!("paste-voids"));
            }
        }
        Kind::Sudoku => numbers_to_digits(&mut values),
        Kind::WordPath => to_capitals(&mut values, &casing.suited_to(text)),
        Kind::Stones => {}
    }

    // A sudoku accepts digits only up to its side, so the clip is filled at the largest size.
    let mut clip = kind.blank();
    resize(&mut clip, Size::new(limit, limit), Anchor::default());
    for (cell, value) in size.cells().zip(values) {
        let value = if value == Datum::Blank { EMPTY.into() } else { value.to_string() };
        let symbol =
            clip.typed(&value).ok_or_else(|| text!("paste-symbol", symbol = value, cell = cell))?;
        clip.put(cell, &symbol);
    }
    crop(&mut clip, Area { corner: Cell::default(), size });
    Ok(Pasted { clip, remark })
}

/// A single row with a value for every cell, such as a sudoku's 81, is a whole board.
fn clip_size(rows: &[Vec<Datum>], target: &Puzzle) -> Result<Size, Text> {
    let width = rows.first().map_or(0, Vec::len);
    if width == 0 {
        return Err(text!("paste-nothing"));
    }
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
        return Err(text!("paste-ragged", row = number, found = row.len(), wanted = width));
    }
    let size = Size::new(rows.len() as i32, width as i32);
    let side = size.cols.isqrt();
    Ok(match target {
        _ if size.rows > 1 => size,
        Puzzle::Sudoku(_) if side > 4 && side * side == size.cols => Size::new(side, side),
        _ if size.cols == target.size().rows * target.size().cols => target.size(),
        _ => size,
    })
}

/// Converts a mask that is drawn with white squares and those of one other colour.
fn squares_to_mask(values: &mut [Datum]) {
    let is_white = |value: &Datum| {
        value.text().is_some_and(|text| text.starts_with(['⬜', '◻', '□', '▫', '⚪', '○', '░']))
    };
    let is_colour = |value: &Datum| {
        !value.to_string().starts_with(|c: char| c.is_ascii() || c.is_alphanumeric())
    };
    let others = BTreeSet::from_iter(values.iter().filter(|value| !is_white(value)));
    if others.len() == 1 && others.into_iter().all(is_colour) {
        for value in values {
            *value = Datum::of(if is_white(value) { EMPTY } else { SLOT });
        }
    }
}

/// Converts a link board that holds only numbers and blanks, and says how.
fn numbers_to_spots(values: &mut [Datum]) -> Option<Text> {
    let number = |value: &Datum| match value {
        Datum::Blank => Some(0),
        Datum::Number(number) => Some(*number),
        Datum::Text(_) => None,
    };
    let numbers: Vec<i64> = values.iter().map(number).collect::<Option<_>>()?;
    let is_mask = BTreeSet::from_iter(numbers.iter().filter(|&&number| number > 0)).len() <= 1;
    for (value, number) in values.iter_mut().zip(numbers) {
        *value = match number {
            ..0 => Datum::of(WALL),
            0 => Datum::of(EMPTY),
            _ if is_mask => Datum::of(SLOT),
            _ if let Some(tile) = tiles().nth(number as usize - 1) => {
                Datum::of(&Spot::Tile(tile).to_string())
            }
            _ => continue,
        };
    }
    Some(if is_mask { text!("paste-mask") } else { text!("paste-numbered-tiles") })
}

fn to_capitals(values: &mut [Datum], casing: &Casing) {
    for value in values {
        if let Datum::Text(letter) = value {
            *letter = casing.capitals(letter).into();
        }
    }
}

/// A sudoku writes 10 to 16 as A to G.
fn numbers_to_digits(values: &mut [Datum]) {
    for value in values {
        if let Datum::Number(number @ 10..=16) = *value {
            *value = Datum::Text(char::from(b'A' + number as u8 - 10).to_string().into());
        }
    }
}
