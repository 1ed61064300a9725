//! The digits and notes of a sudoku in play, with undo.

use super::symbols::Given;
use crate::Cell;
use crate::data::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Square {
    pub(super) digit: Option<u8>,
    /// As bits, the lowest for 1.
    pub(super) notes: u16,
}

impl Square {
    pub(super) fn noted_digits(self) -> impl Iterator<Item = u8> {
        (1..=16).filter(move |digit| self.notes >> (digit - 1) & 1 == 1)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Squares {
    grid: Grid<Square>,
    // Running counts of the blank cells and of those with notes, which every move asks about.
    blanks: usize,
    with_notes: usize,
    /// Each cell that a change has written, with what it held before.
    replaced: Vec<(Cell, Square)>,
    /// Where each change begins in `replaced`.
    change_starts: Vec<usize>,
}

impl Squares {
    pub(super) fn new(givens: &Grid<Given>) -> Self {
        let grid = givens.map(|given| Square { digit: given.digit(), notes: 0 });
        let blanks = grid.values().iter().filter(|square| square.digit.is_none()).count();
        Self {
            grid,
            blanks,
            with_notes: 0,
            replaced: Vec::with_capacity(blanks),
            change_starts: Vec::with_capacity(blanks),
        }
    }

    pub(super) fn grid(&self) -> &Grid<Square> {
        &self.grid
    }

    pub(super) fn is_full(&self) -> bool {
        self.blanks == 0
    }

    pub(super) fn has_notes(&self) -> bool {
        self.with_notes > 0
    }

    /// Writes `squares` as one change. If that alters nothing, it leaves nothing to undo.
    pub(super) fn change(&mut self, squares: impl IntoIterator<Item = (Cell, Square)>) {
        let start = self.replaced.len();
        for (cell, square) in squares {
            let before = self.replace(cell, square);
            if before != square {
                self.replaced.push((cell, before));
            }
        }
        if self.replaced.len() > start {
            self.change_starts.push(start);
        }
    }

    /// The number of changes that can be undone.
    pub(super) fn changes(&self) -> usize {
        self.change_starts.len()
    }

    /// The cells written since there were so many `changes`, in order, with what they held before.
    pub(super) fn replaced_after(&self, changes: usize) -> &[(Cell, Square)] {
        self.change_starts.get(changes).map_or(&[], |&start| &self.replaced[start..])
    }

    /// Returns `false` if there is no change to undo.
    pub(super) fn undo(&mut self) -> bool {
        let Some(start) = self.change_starts.pop() else { return false };
        for (cell, before) in self.replaced.split_off(start).into_iter().rev() {
            self.replace(cell, before);
        }
        true
    }

    fn replace(&mut self, cell: Cell, square: Square) -> Square {
        let before = std::mem::replace(&mut self.grid[cell], square);
        self.blanks += usize::from(square.digit.is_none());
        self.blanks -= usize::from(before.digit.is_none());
        self.with_notes += usize::from(square.notes != 0);
        self.with_notes -= usize::from(before.notes != 0);
        before
    }
}
