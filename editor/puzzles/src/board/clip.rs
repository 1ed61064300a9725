//! Cut, copy and paste. A clip is a small puzzle of its own.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::{Cell, Size};

use super::Board;
use super::arrange::{Anchor, crop, keep_inside, resize};
use crate::geometry::Area;

/// All layers of `area`. A path comes along only if it lies wholly within.
pub fn copy(puzzle: &Puzzle, area: Area) -> Puzzle {
    let mut clip = puzzle.clone();
    crop(&mut clip, area);
    for layer in clip.layers() {
        layer.content.drop_unplaced(&mut clip);
    }
    clip
}

/// Clears `area`, and removes the paths and groups that lie wholly within.
pub fn clear(puzzle: &mut Puzzle, area: Area) {
    for layer in puzzle.layers() {
        layer.content.clear(puzzle, area);
    }
}

/// Puts `clip`, which is of the same kind, as near to `corner` as it fits, and returns where. The
/// board grows if it must.
pub fn stamp(puzzle: &mut Puzzle, clip: &Puzzle, corner: Cell) -> Area {
    let board = puzzle.size();
    let size = clip.size();
    if size.rows > board.rows || size.cols > board.cols {
        let grown = Size::new(board.rows.max(size.rows), board.cols.max(size.cols));
        resize(puzzle, grown, Anchor::default());
    }
    let area = Area { corner: keep_inside(corner, size, puzzle.size()), size };
    for layer in puzzle.layers() {
        layer.content.stamp(puzzle, clip, area);
    }
    area
}
