//! Transforms, which move the cells of all layers together.

use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};

use super::Board;
use crate::geometry::Area;
use crate::kind::Kind;
use crate::layer::{EMPTY, Movement, SLOT, WALL};

/// A way to rearrange the cells of an area among themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipHorizontal,
    FlipVertical,
    Clockwise,
    Anticlockwise,
    /// By rows and columns. What leaves one side comes in at the other.
    Shift(i32, i32),
}

impl Transform {
    fn size(self, size: Size) -> Size {
        match self {
            Self::Clockwise | Self::Anticlockwise => Size::new(size.cols, size.rows),
            _ => size,
        }
    }

    fn image(self, Cell { row, col }: Cell, Size { rows, cols }: Size) -> Cell {
        match self {
            Self::FlipHorizontal => Cell::new(row, cols - 1 - col),
            Self::FlipVertical => Cell::new(rows - 1 - row, col),
            Self::Clockwise => Cell::new(col, rows - 1 - row),
            Self::Anticlockwise => Cell::new(cols - 1 - col, row),
            Self::Shift(down, right) => {
                Cell::new((row + down).rem_euclid(rows), (col + right).rem_euclid(cols))
            }
        }
    }
}

/// Transforms the whole board.
pub fn transform(puzzle: &mut Puzzle, transform: Transform) {
    let size = puzzle.size();
    carry(puzzle, transform.size(size), |cell| {
        size.contains(cell).then(|| transform.image(cell, size))
    });
}

/// Transforms one area where it stands, and returns the area that it then covers. Does nothing if
/// that would not fit on the board.
pub fn transform_area(puzzle: &mut Puzzle, area: Area, transform: Transform) -> Option<Area> {
    let board = puzzle.size();
    let size = transform.size(area.size);
    let centred =
        area.corner.offset((area.size.rows - size.rows) / 2, (area.size.cols - size.cols) / 2);
    let to = Area { corner: keep_inside(centred, size, board), size };
    (size.rows <= board.rows && size.cols <= board.cols).then(|| {
        let image = |cell| to.global(transform.image(area.local(cell), area.size));
        carry(puzzle, board, |cell| area.contains(cell).then(|| image(cell)));
        to
    })
}

/// The corner nearest to `corner` at which a block of `size` lies on the board.
pub fn keep_inside(corner: Cell, size: Size, board: Size) -> Cell {
    let row = corner.row.min(board.rows - size.rows).max(0);
    Cell::new(row, corner.col.min(board.cols - size.cols).max(0))
}

pub fn move_area(puzzle: &mut Puzzle, area: Area, corner: Cell) {
    let to = Area { corner, ..area };
    let image = |cell| area.contains(cell).then(|| to.global(area.local(cell)));
    carry(puzzle, puzzle.size(), image);
}

/// The part of a board that stays put when it is resized. Each is 0, 1 or 2, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub row: i32,
    pub col: i32,
}

/// A size past the kind's limit is cut down to it.
pub fn resize(puzzle: &mut Puzzle, size: Size, anchor: Anchor) {
    let old = puzzle.size();
    let limit = puzzle.max_side();
    let size = Size::new(size.rows.clamp(1, limit), size.cols.clamp(1, limit));
    let corner =
        Cell::new((old.rows - size.rows) * anchor.row / 2, (old.cols - size.cols) * anchor.col / 2);
    crop(puzzle, Area { corner, size });
}

/// Makes `area`, which may reach past the edges, the whole board.
pub fn crop(puzzle: &mut Puzzle, area: Area) {
    let old = puzzle.size();
    carry(puzzle, area.size, |cell| old.contains(cell).then(|| area.local(cell)));
    for layer in puzzle.layers() {
        layer.content.trim(puzzle);
    }
}

/// The least area that holds every cell of the base grid that is not empty.
pub fn content(puzzle: &Puzzle) -> Option<Area> {
    Area::around(
        puzzle.size().cells().filter(|&cell| puzzle.symbol(cell).as_deref() != Some(EMPTY)),
    )
}

/// Empty cells become slots, and all else but a link's walls becomes empty.
pub fn invert(puzzle: &mut Puzzle, area: Area) {
    for cell in area.cells() {
        match puzzle.symbol(cell).as_deref() {
            Some(EMPTY) => puzzle.put(cell, SLOT),
            Some(WALL) if Kind::of(puzzle) == Kind::Link => {}
            _ => puzzle.put(cell, EMPTY),
        }
    }
}

/// A board with a slot wherever the mask is set, cut down to the kind's limit.
pub fn with_slots(kind: Kind, mask: &Grid<bool>) -> Puzzle {
    let mut puzzle = kind.blank();
    resize(&mut puzzle, mask.size(), Anchor::default());
    for (cell, &is_slot) in mask.iter() {
        puzzle.put(cell, if is_slot { SLOT } else { EMPTY });
    }
    puzzle
}

fn carry(puzzle: &mut Puzzle, size: Size, image: impl Fn(Cell) -> Option<Cell>) {
    for layer in puzzle.layers() {
        layer.content.carry(puzzle, &Movement { size, image: &image });
    }
}
