//! What a designer paints a grid with.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::{Cell, Size};

use super::{EMPTY, Layer, SLOT};
use crate::geometry::Orientation;
use crate::phrase;
use crate::scene::{Palette, Plate, Scene};
use crate::text::Phrase;

#[derive(Debug)]
pub struct Ink {
    /// The name of the command that chooses it.
    pub command: Phrase,
    /// The key that chooses it.
    pub shortcut: &'static str,
    pub layer: &'static Layer,
    pub paint: Paint,
    /// Whether it leaves the cells that are painted already as they are.
    pub only_on_empty: bool,
    /// Removes from other layers, or from its own, what cannot lie together on a painted cell.
    pub tidy: fn(&mut Puzzle, Cell),
    /// How a symbol looks under the pointer, if not as a plain highlight.
    pub preview: Option<fn(Cell, &str) -> Option<Plate>>,
}

#[derive(Debug)]
pub enum Paint {
    Symbol(&'static str),
    /// The symbol depends on the board as it stands.
    Varying(fn(&Puzzle) -> &'static str),
    /// The designer picks the symbol.
    Swatches(Swatches),
}

#[derive(Debug)]
pub struct Swatches {
    /// How many there are for a board of this size.
    pub count: fn(Size) -> usize,
    pub symbol: fn(usize) -> String,
    /// A picture one cell large.
    pub draw: fn(usize, &Palette) -> Scene,
}

impl Ink {
    /// An ink that paints over anything, and has no preview.
    pub const fn new(
        command: Phrase,
        shortcut: &'static str,
        layer: &'static Layer,
        paint: Paint,
    ) -> Self {
        Self {
            command,
            shortcut,
            layer,
            paint,
            only_on_empty: false,
            tidy: |_, _| {},
            preview: None,
        }
    }

    /// Paints `*` on the empty cells of a base grid.
    pub const fn slots(rows: &'static Layer) -> Self {
        let ink = Self::new(phrase!("paint-slots"), "S", rows, Paint::Symbol(SLOT));
        Self { only_on_empty: true, ..ink }
    }

    pub fn swatches(&self) -> Option<&Swatches> {
        if let Paint::Swatches(swatches) = &self.paint { Some(swatches) } else { None }
    }

    /// The symbol that it would paint next.
    pub fn symbol(&self, puzzle: &Puzzle, swatch: usize) -> String {
        match &self.paint {
            Paint::Symbol(symbol) => (*symbol).into(),
            Paint::Varying(symbol) => symbol(puzzle).into(),
            Paint::Swatches(swatches) => (swatches.symbol)(swatch),
        }
    }

    /// The `orientation` is that of a mirror image of the stroke.
    pub fn apply(&self, puzzle: &mut Puzzle, cell: Cell, swatch: usize, orientation: Orientation) {
        let content = self.layer.content;
        if !self.only_on_empty || content.symbol(puzzle, cell).as_deref() == Some(EMPTY) {
            let symbol = self.symbol(puzzle, swatch);
            content.put(puzzle, cell, &symbol);
            content.orient(puzzle, cell, orientation);
            (self.tidy)(puzzle, cell);
        }
    }
}

impl PartialEq for Ink {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Ink {}

/// A button of the toolbar above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Paint(&'static Ink),
    /// Typing symbols into the base grid.
    Type,
    /// Dragging paths.
    Trace,
    Clue(ClueTool),
}

/// What draws a sudoku's constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueTool {
    Cage,
    Thermometer,
    Dot,
    Parity,
}

impl ClueTool {
    pub const ALL: [Self; 4] = [Self::Cage, Self::Thermometer, Self::Dot, Self::Parity];
}
