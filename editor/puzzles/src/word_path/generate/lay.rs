//! Chooses the way to lay the waiting words that suits a board.

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::{Letter, WordPath};

use super::board::write;
use super::cover::cover;
use super::room::Room;
use super::scatter::scatter;
use super::{snake, spanning};
use crate::effort::{Effort, Spent};
use crate::word_path::answers::{balance, free_cells, waiting};

/// Lays them on the free cells somehow, and says whether it did. If not, it may have laid some.
///
/// At a `twist` of 0 the words run straight and as they are read wherever they can, at 0.5 at random,
/// and at 1 they wind and run backwards.
pub fn lay_waiting(
    words: &mut WordPath,
    twist: f64,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    effort.spend(words.rows.values().len() as u64)?;
    let is_blank = free_cells(words).iter().all(|&cell| words.rows[cell] == Letter::Slot);
    for answer in waiting(words) {
        if is_blank
            && words.answers[answer].spanning
            && !words.shared
            && !spanning::lay(words, answer, twist, rng, effort)?
        {
            return Ok(false);
        }
    }
    let (letters, cells) = balance(words);
    let is_roomy = words.filler && (words.straight || words.shared || 2 * letters <= cells);
    let mut paths = None;
    if is_roomy {
        let room = Room::new(words, &free_cells(words), twist, rng);
        paths = scatter(words, room, &waiting(words), twist, effort)?;
    }
    if paths.is_none() {
        let can_wind = is_blank && !words.straight && letters <= cells;
        let spans = || waiting(words).into_iter().any(|at| words.answers[at].spanning);
        if can_wind && !spans() {
            let is_laid = snake::lay(words, twist, rng, effort)?;
            // Some shapes need the thorough way, but on most a fresh try is the better bet.
            if is_laid || rng.below(4) > 0 {
                return Ok(is_laid);
            }
        }
        let room = Room::new(words, &free_cells(words), twist, rng);
        let search = |effort: &mut Effort| cover(words, room, &waiting(words), effort);
        paths = effort.share(400 * cells.max(letters) as u64, search)?.and_then(Result::ok);
    }
    let Some(paths) = paths else { return Ok(false) };
    for (answer, path) in paths {
        write(words, answer, path);
    }
    Ok(true)
}
