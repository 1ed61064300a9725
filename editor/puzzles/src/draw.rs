//! A level of any kind as a scene.

use gridwright_runtime::data::{Grid, Puzzle};

use crate::kind::dispatch;
use crate::report::Solution;
use crate::scene::{Colour, Palette, Scene};

/// The board as its designer sees it.
pub fn level(puzzle: &Puzzle, palette: &Palette) -> Scene {
    dispatch!(puzzle, |kind, own| (kind.draw)(own, palette))
}

/// The board with nothing that gives its solution away.
pub fn unsolved(puzzle: &Puzzle, palette: &Palette) -> Scene {
    dispatch!(puzzle, |kind, own| (kind.draw_unsolved)(own, palette))
}

/// `None` if the solution is one of another kind.
pub fn solved(puzzle: &Puzzle, solution: &Solution, palette: &Palette) -> Option<Scene> {
    dispatch!(puzzle, |kind, own| (kind.draw_solved)(own, solution, palette))
}

/// One colour for each cell.
pub fn thumbnail(puzzle: &Puzzle, palette: &Palette) -> Grid<Colour> {
    dispatch!(puzzle, |kind, own| (kind.thumbnail)(own, palette))
}
