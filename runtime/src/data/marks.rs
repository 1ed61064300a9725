//! Reads a level's `marks`, and the pack's declarations of them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::Deserializer;

use super::{MAX_SIDE, cells_at_most, limited};
use crate::Cell;

/// The most different marks that a level can have, or a pack declare.
pub const MAX_MARKS: usize = 60;

/// The game's own data on cells: the cells of each mark, by its name. No rule reads them.
pub type Marks = BTreeMap<String, Vec<Cell>>;

struct Cells(Vec<Cell>);

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        cells_at_most(from, (MAX_SIDE * MAX_SIDE) as usize, "cells of a mark").map(Self)
    }
}

pub fn read_marks<'de, D: Deserializer<'de>>(from: D) -> Result<Marks, D::Error> {
    let mut marks = Marks::new();
    for (name, Cells(cells)) in by_name(from)? {
        marks.insert(name, cells);
    }
    Ok(marks)
}

/// How each mark is shown, by its name.
pub fn read_styles<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<String, String>, D::Error> {
    by_name(from)
}

fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<BTreeMap<String, T>, D::Error> {
    limited::by_name(from, "mark", MAX_MARKS)
}
