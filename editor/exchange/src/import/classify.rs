//! Guesses what sort of board a grid is, from its values alone.

use std::collections::BTreeMap;

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::link::Spot;
use gridwright_runtime::data::stones::{Point, Side};
use gridwright_runtime::data::sudoku::{Given, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Symbol};
use unicode_segmentation::UnicodeSegmentation;

use crate::legacy::{Datum, Dialect};

/// No game draws its tiles with these.
const PUNCTUATION: [char; 20] = [
    '(', ')', '[', ']', '{', '}', '<', '>', ',', ';', ':', '"', '\'', '`', '=', '/', '\\', '|',
    '!', '?',
];

/// How games write black and white stones.
pub const STONES: [[&str; 2]; 6] =
    [["1", "2"], ["1", "-1"], ["X", "O"], ["x", "o"], ["●", "○"], ["⚫", "⚪"]];

/// Ordered: in a tied vote among boards, the earlier class wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardClass {
    /// Code or prose.
    Punctuation,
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
    match dialect.spot(value) {
        Some(spot) => spot == Spot::Empty,
        None if dialect.values.contains(value) => false,
        None => *value == Datum::Blank || dialect.empty.is_empty() && value.is_usually_empty(),
    }
}

/// The values that are neither empty, nor a slot, a wall or the like, with how often each occurs.
pub fn unmapped_values<'a>(
    values: impl IntoIterator<Item = &'a Datum>,
    dialect: &Dialect,
) -> BTreeMap<&'a Datum, usize> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.retain(|value, _| !is_empty(value, dialect) && dialect.spot(value).is_none());
    counts
}

pub fn classify(cells: &Grid<Datum>, dialect: &Dialect) -> BoardClass {
    let unmapped = unmapped_values(cells.values(), dialect);
    let has_empty = cells.values().iter().any(|value| is_empty(value, dialect));
    let all = |test: &dyn Fn(&str) -> bool| unmapped.keys().all(|value| test(&value.to_string()));
    let has = |symbol: &str| unmapped.keys().any(|value| value.text() == Some(symbol));
    let first = unmapped.keys().next().map(ToString::to_string).unwrap_or_default();
    let is_stone_symbol = |value: &str| value.parse::<i64>().is_err() && point(value).is_some();
    // With only walls beside it, `%` is more likely a game's tile than a rock.
    let may_have_rocks = has("*") || unmapped.len() > 2;
    let is_link_symbol =
        |value: &str| Spot::parse(value).is_some() && (value != "%" || may_have_rocks);
    match unmapped.len() {
        0 if dialect.names_values() => BoardClass::Mask,
        0 => BoardClass::Empty,
        _ if is_sudoku(cells, dialect) => BoardClass::Sudoku,
        _ if has_punctuation(unmapped.keys().copied(), dialect) => BoardClass::Punctuation,
        // Beside -1, 0 is as likely to be the tile.
        1 if !dialect.names_values() && first.parse::<i64>().is_ok_and(i64::is_negative) => {
            BoardClass::Unknown
        }
        1 => BoardClass::Mask,
        2 if !dialect.names_values() && all(&|value| value.eq_ignore_ascii_case(&first)) => {
            BoardClass::Mask
        }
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

/// Whether they are pieces of code or prose. Once the user names any value, anything can be a tile.
pub fn has_punctuation<'a>(values: impl IntoIterator<Item = &'a Datum>, dialect: &Dialect) -> bool {
    let is_mark = |value: &Datum| {
        value.text().is_some_and(|text| !text.starts_with('#') && text.contains(PUNCTUATION))
    };
    !dialect.names_values() && values.into_iter().any(is_mark)
}

/// Whether it can be a cell of a word board: one ASCII letter, or one grapheme beyond ASCII.
pub fn is_letter(value: &str) -> bool {
    value.graphemes(true).count() == 1
        && !value.starts_with(|c: char| c.is_ascii() && !c.is_alphabetic())
}

/// Whether it is text of more than one grapheme cluster.
pub fn is_word(value: &Datum) -> bool {
    value.text().is_some_and(|text| text.graphemes(true).nth(1).is_some())
}

/// Whether it is one letter that suggests a word was split into cells. X and O do not, since masks
/// and stones are drawn with them.
pub fn is_letter_of_word(value: &Datum) -> bool {
    let is_telling = |c: char| c.is_alphabetic() && !"xXoO".contains(c);
    !is_word(value) && value.text().is_some_and(|text| text.contains(is_telling))
}

/// As [`is_letter_of_word`], but in lower case, which is common in prose and rare on boards.
pub fn is_lowercase_letter(value: &Datum) -> bool {
    is_letter_of_word(value) && value.text().is_some_and(|text| text.contains(char::is_lowercase))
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
    let is_number =
        |value: &Datum| matches!(value, Datum::Number(1..)) || dialect.values.contains(value);
    if boxes(cells.size()).is_none()
        || !cells.values().iter().any(is_number)
        || !cells.values().iter().all(fits)
    {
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
    let listed = dialect.values.iter().take(16).position(|own| own == value);
    match value {
        _ if let Some(index) = listed.filter(|_| !dialect.empty.contains(value)) => {
            Some(Given::Digit(index as u8 + 1))
        }
        _ if is_empty(value, dialect) || matches!(value.text(), Some("x" | "X" | "*" | "?")) => {
            Some(Given::Blank)
        }
        _ if !dialect.values.is_empty() => None,
        Datum::Number(digit @ 1..=16) => Some(Given::Digit(*digit as u8)),
        _ => Given::parse(&value.text()?.to_uppercase()),
    }
}

/// The value as a point of a stones board.
pub fn point(value: &str) -> Option<Point> {
    let side = STONES.iter().find_map(|sides| sides.iter().position(|own| *own == value));
    side.map(stone).or((value == "+").then_some(Point::Empty))
}

/// Black for 0, and white for 1.
pub fn stone(side: usize) -> Point {
    Point::Stone(if side == 0 { Side::Black } else { Side::White })
}

impl BoardClass {
    /// The kind that a board of a decided class becomes.
    pub fn kind(self) -> Kind {
        match self {
            Self::Sudoku => Kind::Sudoku,
            Self::Letters => Kind::WordPath,
            Self::Stones => Kind::Stones,
            _ => Kind::Link,
        }
    }
}
