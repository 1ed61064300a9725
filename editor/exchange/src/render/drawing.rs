//! A scene with a size, ready to be written as a picture.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::scene::{Palette, Plate, Point, Scene};
use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;

/// Around a board, in cells.
pub const MARGIN: f32 = 0.3;

/// A scene that begins at the origin, and its width and height.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub scene: Scene,
    pub extent: Point,
}

impl Drawing {
    /// A board's scene on paper.
    pub fn of_board(board: Scene, puzzle: &Puzzle, palette: &Palette) -> Self {
        let size = puzzle.size();
        let mut drawing = Self::paper(
            (size.cols as f32 + 2.0 * MARGIN, size.rows as f32 + 2.0 * MARGIN),
            palette,
        );
        // As a cover, so that the paper does not hide the board's ground.
        drawing.scene.cover().add(board, (MARGIN, MARGIN), 1.0);
        drawing
    }

    /// As [`Self::of_board`], with a frame round each cell that differs from `other`. `cell` is a
    /// cell's side in pixels.
    pub fn of_difference(
        mut board: Scene,
        [puzzle, other]: [&Puzzle; 2],
        cell: f32,
        palette: &Palette,
    ) -> Self {
        board.drop_small_labels(cell);
        let edge = (2.0 / cell).clamp(0.05, 0.5);
        let frame =
            |cell| Plate::on(cell, 0.0, palette.wrong.faded(0.12)).edged(edge, palette.wrong);
        board.cover().plates.extend(puzzle.differing_cells(other).into_iter().map(frame));
        Self::of_board(board, puzzle, palette)
    }

    /// A blank background.
    pub(super) fn paper(extent: Point, palette: &Palette) -> Self {
        let paper =
            Plate { size: extent, ..Plate::on(Cell::default(), 0.0, palette.paper).rounded(0.0) };
        Self { scene: Scene { plates: vec![paper], ..Scene::default() }, extent }
    }
}
