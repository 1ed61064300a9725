//! A level upside down, for engines that count rows from the bottom.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{read_proof, write_proof};
use gridwright_runtime::data::stones::read_line;
use gridwright_runtime::data::{Level, Puzzle};

use crate::board::arrange::{Turn, turn};
use crate::link::gravity::with_rows_flipped;
use crate::report::Solution;
use crate::text;
use crate::text::Text;

/// The same puzzle with its last row first. Its gravity, solution and deals turn with it.
pub fn flipped(level: &Level) -> Result<Level, Text> {
    let (mut level, rows) = (level.clone(), level.puzzle.size().rows);
    let flip = |cell: Cell| Cell::new(rows - 1 - cell.row, cell.col);
    let flip_proof = |proof: &str| {
        write_proof(&Vec::from_iter(
            read_proof(proof).into_iter().flatten().map(|pair| pair.map(flip)),
        ))
    };
    turn(&mut level.puzzle, Turn::FlipVertical);
    level.proof = level.proof.as_deref().map(flip_proof);
    for deal in &mut level.fallback {
        deal.rows.reverse();
        deal.proof = flip_proof(&deal.proof);
    }
    match &mut level.puzzle {
        Puzzle::Link(link) => {
            link.gravity = with_rows_flipped(link.gravity, rows).ok_or(text!("cannot-flip"))?;
        }
        // An open four is blocked at its first end, which upside down is the other one.
        Puzzle::Stones(stones) => {
            let line = read_line(&level.solution);
            let fours = Vec::from_iter(line.chunks_exact(2).map(|turn| flip(turn[0])));
            level.solution = match crate::stones::replay(stones, &fours) {
                Some(Solution::Stones(flipped)) if !line.is_empty() => {
                    flipped.iter().map(ToString::to_string).collect()
                }
                _ => Vec::new(),
            };
        }
        Puzzle::Sudoku(_) | Puzzle::WordPath(_) => level.solution.reverse(),
    }
    Ok(level)
}
