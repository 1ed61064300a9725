//! What transforms and the clipboard work on.

use gridwright_runtime::Size;
use gridwright_runtime::data::{Level, Marks, Puzzle};

/// A puzzle, or a level, whose marks then go wherever its cells do.
pub trait Layered: Clone {
    fn puzzle(&self) -> &Puzzle;

    fn puzzle_mut(&mut self) -> &mut Puzzle;

    fn marks(&self) -> Option<&Marks> {
        None
    }

    fn marks_mut(&mut self) -> Option<&mut Marks> {
        None
    }

    fn size(&self) -> Size {
        self.puzzle().size()
    }
}

impl Layered for Puzzle {
    fn puzzle(&self) -> &Puzzle {
        self
    }

    fn puzzle_mut(&mut self) -> &mut Puzzle {
        self
    }
}

impl Layered for Level {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn puzzle_mut(&mut self) -> &mut Puzzle {
        &mut self.puzzle
    }

    fn marks(&self) -> Option<&Marks> {
        Some(&self.marks)
    }

    fn marks_mut(&mut self) -> Option<&mut Marks> {
        Some(&mut self.marks)
    }
}
