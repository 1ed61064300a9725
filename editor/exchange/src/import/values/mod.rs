//! What the values of cells mean. `class` and `detect` complete the recipe, and `apply` only
//! looks values up in it.

mod apply;
mod class;
mod detect;
mod offers;

use std::collections::{BTreeMap, BTreeSet};

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::sudoku::Given;

use super::classify::BoardClass;
use super::collector::{Collector, Content};
use super::reason::Reason;
use crate::legacy::{Dialect, Recipe};
pub use class::decide;
pub use detect::TileValues;

/// Replaces each `Content::Cells` with a puzzle, or with the letters of a word board. Returns the
/// recipe by which each class of board was read.
pub fn interpret(collector: &mut Collector, tiles: &TileValues) -> Result<Vec<Recipe>, Reason> {
    let mut dialects = BTreeMap::<BoardClass, Dialect>::new();
    for class in BTreeSet::from_iter(collector.raw_boards().map(|board| board.class)) {
        dialects.insert(class, detect::dialect(class, collector, tiles)?);
    }

    collector.unread_in_pass = 0;
    for mut board in std::mem::take(&mut collector.boards) {
        board.unread_before += collector.unread_in_pass;
        if let Content::Cells(raw) = &board.content {
            board.content =
                match apply::convert(&raw.cells, raw.class.kind(), &dialects[&raw.class]) {
                    Ok(content) => content,
                    // A flag can give a link board's value a meaning, so the user is asked for one.
                    Err(reason) if matches!(raw.class, BoardClass::Mask | BoardClass::Tiles) => {
                        return Err(reason.at(board.place));
                    }
                    Err(reason) => {
                        collector.pass_over(board.place, reason);
                        continue;
                    }
                };
        }
        match collector.boards.last() {
            Some(previous) if is_solution_of(&board.content, &previous.content) => {
                collector.pass_over(board.place, Reason::SudokuSolution);
            }
            _ => collector.boards.push(board),
        }
    }
    let recipe = |(class, dialect): (BoardClass, Dialect)| Recipe {
        kind: Some(class.kind()),
        dialect,
        ..Recipe::default()
    };
    Ok(dialects.into_iter().map(recipe).collect())
}

/// Whether both are sudokus, and the first is the second with every blank filled in.
fn is_solution_of(filled: &Content, puzzle: &Content) -> bool {
    let Content::Puzzle(Puzzle::Sudoku(filled), _) = filled else { return false };
    let Content::Puzzle(Puzzle::Sudoku(puzzle), _) = puzzle else { return false };
    let digits = filled.rows.values();
    let givens = puzzle.rows.values();
    digits != givens
        && digits.len() == givens.len()
        && digits
            .iter()
            .zip(givens)
            .all(|(digit, given)| *digit != Given::Blank && [*digit, Given::Blank].contains(given))
}
