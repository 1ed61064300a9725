//! Transforms, which move the cells of all layers together.

use gridwright_runtime::data::link::Spot;
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};

use super::{Board, Layered};
use crate::geometry::{Area, Orientation};
use crate::kind::Kind;
use crate::layer::{EMPTY, Movement, SLOT, VOID, WALL};
use crate::marks;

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

    fn orientation(self) -> Orientation {
        match self {
            Self::FlipHorizontal => Orientation::FLIP_COLS,
            Self::FlipVertical => Orientation::FLIP_ROWS,
            Self::Clockwise => Orientation::CLOCKWISE,
            Self::Anticlockwise => Orientation::ANTICLOCKWISE,
            Self::Shift(..) => Orientation::default(),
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
pub fn transform(board: &mut impl Layered, transform: Transform) {
    let size = board.size();
    carry(board, transform.size(size), transform.orientation(), |cell| {
        size.contains(cell).then(|| transform.image(cell, size))
    });
}

/// Transforms one area where it stands, and returns the area that it then covers. Does nothing if
/// that would not fit on the board.
pub fn transform_area(board: &mut impl Layered, area: Area, transform: Transform) -> Option<Area> {
    let bounds = board.size();
    let size = transform.size(area.size);
    let centred =
        area.corner.offset((area.size.rows - size.rows) / 2, (area.size.cols - size.cols) / 2);
    let to = Area { corner: keep_inside(centred, size, bounds), size };
    (size.rows <= bounds.rows && size.cols <= bounds.cols).then(|| {
        let image = |cell| to.global(transform.image(area.local(cell), area.size));
        carry(board, bounds, transform.orientation(), |cell| {
            area.contains(cell).then(|| image(cell))
        });
        to
    })
}

/// The corner nearest to `corner` at which a block of `size` lies on the board.
pub fn keep_inside(corner: Cell, size: Size, board: Size) -> Cell {
    let row = corner.row.min(board.rows - size.rows).max(0);
    Cell::new(row, corner.col.min(board.cols - size.cols).max(0))
}

pub fn move_area(board: &mut impl Layered, area: Area, corner: Cell) {
    let to = Area { corner, ..area };
    let image = |cell| area.contains(cell).then(|| to.global(area.local(cell)));
    carry(board, board.size(), Orientation::default(), image);
}

/// The part of a board that stays put when it is resized. Each is 0, 1 or 2, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub row: i32,
    pub col: i32,
}

/// A size past the kind's limit is cut down to it.
pub fn resize(board: &mut impl Layered, size: Size, anchor: Anchor) {
    let old = board.size();
    let limit = board.puzzle().max_side();
    let size = Size::new(size.rows.clamp(1, limit), size.cols.clamp(1, limit));
    let corner =
        Cell::new((old.rows - size.rows) * anchor.row / 2, (old.cols - size.cols) * anchor.col / 2);
    crop(board, Area { corner, size });
}

/// Makes `area`, which may reach past the edges, the whole board.
pub fn crop(board: &mut impl Layered, area: Area) {
    let old = board.size();
    carry(board, area.size, Orientation::default(), |cell| {
        old.contains(cell).then(|| area.local(cell))
    });
    for layer in board.puzzle().layers() {
        layer.content.trim(board.puzzle_mut());
    }
}

/// The least area that holds every mark, and all that is on any grid but a link's voids.
pub fn content(board: &impl Layered) -> Option<Area> {
    let size = board.size();
    let is_void =
        |cell| matches!(board.puzzle(), Puzzle::Link(link) if link.rows[cell] == Spot::Void);
    let painted = size.cells().filter(|&cell| !board.puzzle().is_clear(cell) && !is_void(cell));
    let marked = board.marks().into_iter().flat_map(|marks| marks.values().flatten().copied());
    Area::around(painted.chain(marked.filter(|&cell| size.contains(cell))))
}

/// Empty cells become slots, and all else but a link's walls and voids becomes empty.
pub fn invert(puzzle: &mut Puzzle, area: Area) {
    for cell in area.cells() {
        match puzzle.symbol(cell).as_deref() {
            Some(EMPTY) => puzzle.put(cell, SLOT),
            Some(WALL | VOID) if Kind::of(puzzle) == Kind::Link => {}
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

fn carry(
    board: &mut impl Layered,
    size: Size,
    orientation: Orientation,
    image: impl Fn(Cell) -> Option<Cell>,
) {
    let old = board.size();
    let movement = &Movement { size, image: &image, orientation };
    for layer in board.puzzle().layers() {
        layer.content.carry(board.puzzle_mut(), movement);
    }
    if let Some(marks) = board.marks_mut() {
        marks::carry(marks, old, movement);
    }
}
