//! A board is layers: grids of symbols, and lists of paths or groups of cells.
//!
//! Each layer is declared once. Transforms, the clipboard, painting, merging, the writer, the JSON
//! and Lua exports and the lowest format all work from these declarations.

mod content;
mod grid;
mod ink;
mod lists;

use std::fmt;

pub(crate) use content::place;
pub use content::{Content, Movement, Place};
pub use grid::{BaseGrid, Overlay};
pub use ink::{ClueTool, Ink, Mode, Paint, Swatches};
pub use lists::{CellList, CellLists};

use gridwright_runtime::data::Puzzle;

/// The symbols that mean the same in every kind that has them.
pub const EMPTY: &str = ".";
pub const SLOT: &str = "*";
pub const WALL: &str = "#";
pub const VOID: &str = "_";
pub const ROCK: &str = "%";

pub struct Layer {
    /// A [`BaseGrid`], an [`Overlay`] or [`CellLists`].
    pub content: &'static dyn Content,
    /// The first pack format that has it.
    pub format: u32,
    /// For the JSON schema.
    pub description: &'static str,
}

impl Layer {
    /// Its name in a pack and in JSON.
    pub fn name(&self) -> &'static str {
        self.content.name()
    }

    /// The lowest pack format that holds what the puzzle has on this layer.
    pub fn format_for(&self, puzzle: &Puzzle) -> u32 {
        self.content.format(puzzle).map_or(1, |format| format.max(self.format))
    }
}

impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
