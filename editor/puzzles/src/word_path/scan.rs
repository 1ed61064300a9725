//! Finds all the words of a list that can be traced on a board, by walking the list as a trie.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath};

use crate::effort::{Effort, Spent};
use crate::lexicon::{Prefix, SortedWords};

/// Several times what the largest dictionaries take. Only a board of a few letters needs more.
const STEPS_PER_START: u64 = 20_000;

/// Calls `found` with each trace of a listed word. The board is in capitals.
pub fn scan<'a>(
    board: &WordPath,
    list: &'a SortedWords,
    effort: &Effort,
    found: &mut dyn FnMut(&'a str, &[Cell]),
) {
    if list.is_empty() {
        return;
    }
    let mut route = Vec::new();
    for start in board.rows.size().cells() {
        route.clear();
        // What was found until the steps ran out still counts.
        _ = walk(board, list.all(), start, &mut route, &mut effort.aside(STEPS_PER_START), found);
    }
}

fn walk<'a>(
    board: &WordPath,
    prefix: Prefix<'a>,
    cell: Cell,
    route: &mut Vec<Cell>,
    effort: &mut Effort,
    found: &mut dyn FnMut(&'a str, &[Cell]),
) -> Result<(), Spent> {
    let letter = board.rows.get(cell).and_then(Letter::text);
    let Some(prefix) = letter.and_then(|letter| prefix.followed_by(letter)) else { return Ok(()) };
    effort.spend(1)?;
    route.push(cell);
    if let Some(word) = prefix.word() {
        found(word, route);
    }
    for next in board.steps.around(cell) {
        if board.may_step(route, next) && !route.contains(&next) {
            walk(board, prefix, next, route, effort, found)?;
        }
    }
    route.pop();
    Ok(())
}
