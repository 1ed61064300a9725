//! Reads a level's `marks`, and the pack's declarations of them.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::{MAX_SIDE, at_most};
use crate::Cell;

/// The different marks of a level, and those that a pack declares.
pub const MAX_MARKS: usize = 60;

/// The game's own data on cells: the cells of each mark, by its name. No rule reads them.
pub type Marks = BTreeMap<String, Vec<Cell>>;

struct Cells(Vec<(i32, i32)>);

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        at_most(from, (MAX_SIDE * MAX_SIDE) as usize, "cells of a mark").map(Self)
    }
}

pub fn read_marks<'de, D: Deserializer<'de>>(from: D) -> Result<Marks, D::Error> {
    let mut marks = Marks::new();
    for (name, Cells(pairs)) in by_name(from)? {
        marks.insert(name, pairs.into_iter().map(|(row, col)| Cell::new(row, col)).collect());
    }
    Ok(marks)
}

/// Unlike serde's own maps, this refuses a repeated name, whose first value would be lost.
pub(super) fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<BTreeMap<String, T>, D::Error> {
    struct ByName<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for ByName<T> {
        type Value = BTreeMap<String, T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map of marks by their names")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let mut map = BTreeMap::new();
            while let Some(name) = entries.next_key::<String>()? {
                if map.contains_key(&name) {
                    return Err(Error::custom(format!("the mark {name:?} is there twice")));
                }
                if map.len() == MAX_MARKS {
                    return Err(Error::custom(format!("more than the limit of {MAX_MARKS} marks")));
                }
                map.insert(name, entries.next_value()?);
            }
            Ok(map)
        }
    }

    from.deserialize_map(ByName(PhantomData))
}
