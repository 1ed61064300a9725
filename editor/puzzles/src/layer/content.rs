//! What every sort of layer can do.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::{Cell, Size};

use crate::geometry::{Area, Orientation};
use crate::value::Value;

/// Each method does nothing to a puzzle of another kind than the layer's.
pub trait Content: Sync {
    fn name(&self) -> &'static str;

    /// What a pack holds for this layer.
    fn value(&self, puzzle: &Puzzle) -> Value;

    /// A value with every part that this layer's values can have, for the schema.
    fn example(&self) -> Value;

    /// The lowest pack format that has all the symbols in use. `None` if the layer is not written.
    fn format(&self, puzzle: &Puzzle) -> Option<u32>;

    /// Moves what is on the cells.
    fn carry(&self, puzzle: &mut Puzzle, movement: &Movement);

    /// Removes what lies in `area`.
    fn clear(&self, puzzle: &mut Puzzle, area: Area);

    /// Puts all of `clip` on `area`, which has its size.
    fn stamp(&self, puzzle: &mut Puzzle, clip: &Puzzle, area: Area);

    /// Makes the layer the same as that of `source`.
    fn copy(&self, puzzle: &mut Puzzle, source: &Puzzle);

    /// The cells of `puzzle` on which `other` differs.
    fn differing_cells(&self, puzzle: &Puzzle, other: &Puzzle) -> Vec<Cell>;

    /// Deals with what a crop has left partly off the board, or has left empty.
    fn trim(&self, _: &mut Puzzle) {}

    /// Removes the paths that have no cells, since a clip has no use for them.
    fn drop_unplaced(&self, _: &mut Puzzle) {}

    /// A grid's symbol on a cell of the board.
    fn symbol(&self, _: &Puzzle, _: Cell) -> Option<String> {
        None
    }

    /// Writes to a grid. Does nothing off the board, or with a symbol that the grid lacks.
    fn put(&self, _: &mut Puzzle, _: Cell, _symbol: &str) {}

    /// Mirrors or turns the symbol on a grid's cell, if it has a direction.
    fn orient(&self, _: &mut Puzzle, _: Cell, _: Orientation) {}

    /// Whether a grid's cell holds what clearing it would put there.
    fn is_clear(&self, _: &Puzzle, _: Cell) -> bool {
        true
    }

    /// Whether it is a grid that has this symbol.
    fn knows(&self, _symbol: &str) -> bool {
        false
    }
}

/// Moves each cell that has an `image` to that image, on a board of `size`. The other cells stay
/// where they are unless they are covered.
pub struct Movement<'a> {
    pub size: Size,
    pub image: &'a dyn Fn(Cell) -> Option<Cell>,
    /// How what is moved gets mirrored or turned.
    pub orientation: Orientation,
}

/// The struct field that holds a layer. Made by `place!`.
pub struct Place<T: 'static> {
    pub(crate) name: &'static str,
    pub(crate) get: fn(&Puzzle) -> Option<&T>,
    pub(crate) get_mut: fn(&mut Puzzle) -> Option<&mut T>,
}

impl<T: Clone> Place<T> {
    pub(super) fn copy(&self, puzzle: &mut Puzzle, source: &Puzzle) {
        if let Some((own, wanted)) = (self.get_mut)(puzzle).zip((self.get)(source)) {
            own.clone_from(wanted);
        }
    }
}

/// Such as `place!(Sudoku.regions)`.
macro_rules! place {
    ($kind:ident.$name:ident) => {{
        use gridwright_runtime::data::Puzzle;
        $crate::layer::Place {
            name: stringify!($name),
            get: |puzzle| if let Puzzle::$kind(own) = puzzle { Some(&own.$name) } else { None },
            get_mut: |puzzle| match puzzle {
                Puzzle::$kind(own) => Some(&mut own.$name),
                _ => None,
            },
        }
    }};
}
pub(crate) use place;
