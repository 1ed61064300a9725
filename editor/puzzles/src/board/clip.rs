//! Cut, copy and paste. A clip is a small puzzle of its own.

use gridwright_runtime::{Cell, Size};

use super::arrange::{Anchor, crop, keep_inside, resize};
use super::{Board, Layered};
use crate::geometry::Area;
use crate::marks;

/// All layers of `area`. A path comes along only if it lies wholly within.
pub fn copy<B: Layered>(board: &B, area: Area) -> B {
    let mut clip = board.clone();
    crop(&mut clip, area);
    for layer in clip.puzzle().layers() {
        layer.content.drop_unplaced(clip.puzzle_mut());
    }
    clip
}

/// Clears `area`, and removes the paths and groups that lie wholly within.
pub fn clear(board: &mut impl Layered, area: Area) {
    for layer in board.puzzle().layers() {
        layer.content.clear(board.puzzle_mut(), area);
    }
    if let Some(marks) = board.marks_mut() {
        marks::clear(marks, area);
    }
}

/// Puts `clip`, which is of the same kind, as near to `corner` as it fits, and returns where. The
/// board grows if it must.
pub fn stamp<B: Layered>(board: &mut B, clip: &B, corner: Cell) -> Area {
    let old = board.size();
    let size = clip.size();
    if size.rows > old.rows || size.cols > old.cols {
        let grown = Size::new(old.rows.max(size.rows), old.cols.max(size.cols));
        resize(board, grown, Anchor::default());
    }
    let area = Area { corner: keep_inside(corner, size, board.size()), size };
    for layer in board.puzzle().layers() {
        layer.content.stamp(board.puzzle_mut(), clip.puzzle(), area);
    }
    if let Some((marks, pasted)) = board.marks_mut().zip(clip.marks()) {
        marks::stamp(marks, pasted, area);
    }
    area
}
