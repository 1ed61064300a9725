//! Fills the spare cells with the answers' own letters, one by one, so that none completes a stray trace.

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::{Letter, WordPath};

use super::strays::Strays;
use crate::effort::{Effort, Spent};
use crate::word_path::letters::letters_of;

/// After so many letters the last stays, and is left to the repair.
const TRIES_PER_CELL: usize = 40;

pub fn fill(
    words: &mut WordPath,
    strays: &Strays,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<(), Spent> {
    let mut spare = words.rows.cells_where(|letter| *letter == Letter::Slot);
    if spare.is_empty() {
        return Ok(());
    }
    let stock = Vec::from_iter(words.answers.iter().flat_map(|answer| letters_of(&answer.word)));
    rng.shuffle(&mut spare);
    if stock.is_empty() {
        return Ok(());
    }
    for cell in spare {
        for _ in 0..TRIES_PER_CELL {
            words.rows[cell] = stock[rng.below(stock.len())].clone();
            if strays.through(words, &[cell], 0, effort)?.is_empty() {
                break;
            }
        }
    }
    Ok(())
}
