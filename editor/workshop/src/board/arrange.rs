//! Moves cells about. Answers and regions go with them.

use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use super::{Area, Board, EMPTY, Layer, SLOT, WALL, with_rows};

/// A way to rearrange the cells of an area among themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipHorizontal,
    FlipVertical,
    Clockwise,
    Anticlockwise,
    /// By rows and columns. What leaves one side comes in at the other.
    Shift(i32, i32),
}

impl Turn {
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

/// Turns the whole board.
pub fn turn(puzzle: &mut Puzzle, turn: Turn) {
    let size = puzzle.size();
    carry(puzzle, turn.size(size), EMPTY, |cell| {
        size.contains(cell).then(|| turn.image(cell, size))
    });
}

/// Turns one area where it stands, and returns the area that it then covers. Does nothing if
/// that would not fit on the board.
pub fn turn_area(puzzle: &mut Puzzle, area: Area, turn: Turn) -> Option<Area> {
    let (board, size) = (puzzle.size(), turn.size(area.size));
    let centred =
        area.corner.offset((area.size.rows - size.rows) / 2, (area.size.cols - size.cols) / 2);
    let to = Area { corner: keep_inside(centred, size, board), size };
    (size.rows <= board.rows && size.cols <= board.cols).then(|| {
        let image = |cell| to.global(turn.image(area.local(cell), area.size));
        carry(puzzle, board, puzzle.fresh_symbol(), |cell| {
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

pub fn move_area(puzzle: &mut Puzzle, area: Area, corner: Cell) {
    let to = Area { corner, ..area };
    let image = |cell| area.contains(cell).then(|| to.global(area.local(cell)));
    carry(puzzle, puzzle.size(), puzzle.fresh_symbol(), image);
}

/// The part of a board that stays put when it is resized. Each is 0, 1 or 2, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub row: i32,
    pub col: i32,
}

/// A size past the kind's limit is cut down to it.
pub fn resize(puzzle: &mut Puzzle, size: Size, anchor: Anchor) {
    let (old, limit) = (puzzle.size(), puzzle.max_side());
    let size = Size::new(size.rows.clamp(1, limit), size.cols.clamp(1, limit));
    let corner =
        Cell::new((old.rows - size.rows) * anchor.row / 2, (old.cols - size.cols) * anchor.col / 2);
    crop(puzzle, Area { corner, size });
}

/// Makes `area`, which may reach past the edges, the whole board. An answer that is cut keeps
/// its word and waits for a new path.
pub fn crop(puzzle: &mut Puzzle, area: Area) {
    let old = puzzle.size();
    carry(puzzle, area.size, puzzle.fresh_symbol(), |cell| {
        old.contains(cell).then(|| area.local(cell))
    });
    for answer in puzzle.answers_mut().into_iter().flatten() {
        if !answer.path.iter().all(|&cell| area.size.contains(cell)) {
            answer.path.clear();
        }
    }
}

/// The least area that holds all that is painted.
pub fn content(puzzle: &Puzzle) -> Option<Area> {
    fn painted<T: Symbol>(rows: &Grid<T>) -> Vec<Cell> {
        rows.cells_where(|symbol| *symbol != T::EMPTY)
    }
    Area::around(with_rows!(puzzle, rows => painted(rows)))
}

/// Empty cells become slots, and all else but a link's walls becomes empty.
pub fn invert(puzzle: &mut Puzzle, area: Area) {
    for cell in area.cells() {
        match puzzle.symbol(Layer::Cells, cell).as_deref() {
            Some(EMPTY) => puzzle.put(Layer::Cells, cell, SLOT),
            Some(WALL) if matches!(puzzle, Puzzle::Link(_)) => {}
            _ => puzzle.put(Layer::Cells, cell, EMPTY),
        }
    }
}

/// Takes each cell that has an `image` there, on a board of `size`. The rest stay where they are
/// unless they are covered, and `fresh` fills the gaps.
fn carry(puzzle: &mut Puzzle, size: Size, fresh: &str, image: impl Fn(Cell) -> Option<Cell>) {
    fn carry_grid<T: Symbol>(
        old: &mut Grid<T>,
        size: Size,
        fresh: &str,
        image: &dyn Fn(Cell) -> Option<Cell>,
    ) {
        let mut new = Grid::filled(size, T::parse(fresh).unwrap_or(T::EMPTY));
        let staying = old.iter().filter(|(cell, _)| image(*cell).is_none());
        let moving = old.iter().filter_map(|(cell, value)| Some((image(cell)?, value)));
        for (cell, value) in staying.chain(moving).filter(|(cell, _)| size.contains(*cell)) {
            new[cell] = value.clone();
        }
        *old = new;
    }
    with_rows!(&mut *puzzle, rows => carry_grid(rows, size, fresh, &image));
    if let Puzzle::Sudoku(Sudoku { regions: Some(regions), .. }) = puzzle {
        carry_grid(regions, size, EMPTY, &image);
    }
    for cell in puzzle.answers_mut().into_iter().flatten().flat_map(|answer| &mut answer.path) {
        *cell = image(*cell).unwrap_or(*cell);
    }
}
