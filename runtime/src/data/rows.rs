//! Boards as lists of row strings.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::{Grid, MAX_SIDE};
use crate::Size;

/// What one cell of a board can hold.
pub trait Symbol: Clone + PartialEq + fmt::Display {
    /// What `.` stands for.
    const EMPTY: Self;
    /// The symbols there are, for an error message.
    const LEGEND: &'static str;
    const MAX_SIDE: i32 = MAX_SIDE;

    fn parse(text: &str) -> Option<Self>;

    /// Cuts a row into its cells.
    fn split(row: &str) -> impl Iterator<Item = &str> {
        row.split_inclusive(|_| true)
    }

    /// The inverse of `split`.
    fn join(row: &[Self]) -> String {
        row.iter().map(Self::to_string).collect()
    }
}

impl<T: Symbol> Grid<T> {
    pub fn row_strings(&self) -> Vec<String> {
        self.rows().map(T::join).collect()
    }
}

/// The rows that have been read so far.
struct Reading<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Symbol> Reading<T> {
    fn new() -> Self {
        Self { size: Size::default(), values: Vec::new() }
    }

    fn read_row(&mut self, text: &str) -> Result<(), String> {
        let size = self.size;
        let limit = T::MAX_SIDE;
        let number = size.rows + 1;
        let start = self.values.len();
        for (piece, column) in T::split(text).zip(1..) {
            if number.max(column) > limit {
                break;
            }
            self.values.push(T::parse(piece).ok_or_else(|| {
                format!("{piece:?} at r{number}c{column} is no symbol here; use {}", T::LEGEND)
            })?);
        }
        let found = self.values.len() - start;
        let is_too_wide = found == limit as usize && T::split(text).nth(found).is_some();
        if number > limit || is_too_wide {
            return Err(format!("the board is larger than the limit of {limit}×{limit} cells"));
        }
        if size.rows > 0 && found != size.cols as usize {
            let wanted = size.cols;
            return Err(format!(
                "rows must be equally long, but row {number} has length {found} and row 1 has {wanted}"
            ));
        }
        if size.rows == 0 {
            // Most boards are about square.
            self.values.reserve_exact(found * found - found);
        }
        self.size = Size::new(number, found as i32);
        Ok(())
    }

    fn finish(mut self) -> Grid<T> {
        self.values.shrink_to_fit();
        Grid::from_values(self.size, self.values)
    }
}

pub fn parse_rows<T: Symbol>(rows: &[impl AsRef<str>]) -> Result<Grid<T>, String> {
    let mut reading = Reading::new();
    for row in rows {
        reading.read_row(row.as_ref())?;
    }
    Ok(reading.finish())
}

impl<'de, T: Symbol> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Rows(PhantomData))
    }
}

struct Rows<T>(PhantomData<T>);

impl<'de, T: Symbol> Visitor<'de> for Rows<T> {
    type Value = Grid<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Grid<T>, A::Error> {
        let mut reading = Reading::new();
        while rows.next_element_seed(NextRow(&mut reading))?.is_some() {}
        Ok(reading.finish())
    }
}

/// Validates each row as it is parsed, so that an error points at that row's line.
struct NextRow<'a, T>(&'a mut Reading<T>);

impl<'de, T: Symbol> DeserializeSeed<'de> for NextRow<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T: Symbol> Visitor<'_> for NextRow<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a row in quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.0.read_row(text).map_err(E::custom)
    }
}
