//! What games get of a word board: the form that was checked, without the editor's locks.

use gridwright_runtime::data::word_path::{Direction, WordPath};
use gridwright_runtime::data::{Level, Puzzle};

use super::letters::normalised;
use crate::report::Solution;
use crate::text::Text;

pub fn add(words: &WordPath, _: Option<&Solution>, _deals: usize, shipped: &mut Level) {
    let mut words = normalised(words);
    for answer in &mut words.answers {
        answer.locked = false;
    }
    shipped.puzzle = Puzzle::WordPath(words);
}

/// The answers are a layer, and have turned with the board.
pub fn flip_rows(_: &WordPath, flipped: &mut Level) -> Result<(), Text> {
    if let Puzzle::WordPath(words) = &mut flipped.puzzle {
        for direction in &mut words.directions {
            let (rows, cols) = direction.offset();
            let upturned = Direction::ALL.into_iter().find(|other| other.offset() == (-rows, cols));
            *direction = upturned.unwrap_or(*direction);
        }
    }
    Ok(())
}
