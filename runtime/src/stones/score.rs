//! How good a move looks without any search.

use std::collections::BinaryHeap;

use super::board::{Board, Stretch};
use super::level::Side;
use crate::Cell;

/// What a stretch adds to the score of a move in it, by the mover's stones that are there already.
/// Three score less than two, because a four that does not win wastes a threat.
const TO_BUILD: [u32; 5] = [2, 24, 130, 60, 100_000];
/// The same by the other side's stones, where the mover has none.
const TO_BLOCK: [u32; 5] = [0, 18, 100, 420, 20_000];

/// The `moves` of `side`, the best first. `noise` gives the percentage to add to a move's score.
pub fn ranked(
    board: &Board,
    side: Side,
    moves: Vec<Cell>,
    mut noise: impl FnMut() -> u32,
) -> Vec<Cell> {
    let mut scored = BinaryHeap::new();
    for cell in moves {
        scored.push((score(board, cell, side) * (100 + noise()), cell));
    }
    std::iter::from_fn(|| scored.pop()).map(|(_, cell)| cell).collect()
}

fn score(board: &Board, cell: Cell, side: Side) -> u32 {
    let worth = |stretch, side, table: [u32; 5]| {
        board.stones_in(stretch, side).map_or(0, |stones| table[usize::from(stones)])
    };
    let mut score = 0;
    for stretch in Stretch::through(cell) {
        score += worth(stretch, side, TO_BUILD) + worth(stretch, side.other(), TO_BLOCK);
    }
    let size = board.points().size();
    let from_middle =
        (2 * cell.row + 1).abs_diff(size.rows) + (2 * cell.col + 1).abs_diff(size.cols);
    score + 48 / (1 + from_middle)
}
