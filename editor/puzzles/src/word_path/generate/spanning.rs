//! Lays a spanning answer across the board, and along its edge only where nothing else fits.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::WordPath;

use super::board::{chance, islands, write};
use super::impossible::sums;
use super::room::{Anchor, Room};
use crate::effort::{Effort, Spent};
use crate::word_path::answers::{free_cells, waiting};

/// The random paths that are compared.
const CANDIDATES: usize = 24;
/// One try in so many takes a path along the edge too, since some boards have no other.
const LENIENT_TRIES: usize = 20;
const STEPS_PER_PATH: u64 = 300;

/// Says whether it found room.
pub fn lay(
    words: &mut WordPath,
    answer: usize,
    twist: f64,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    let free = free_cells(words);
    let mut room = Room::new(words, &free, twist, rng);
    let others = waiting(words).into_iter().filter(|&at| at != answer);
    let totals = sums(others.map(|at| room.spellings[at].len()), free.len());
    // A word that begins on a side can cross without any cell along it.
    let mut starts = room.cells.clone();
    starts.sort_by_key(|&cell| !is_on_edge(words, cell));
    let is_lenient = room.rng.below(LENIENT_TRIES) == 0;
    let mut paths = Vec::new();
    for (tried, &cell) in starts.iter().enumerate() {
        if paths.len() >= CANDIDATES || !paths.is_empty() && tried >= 2 * CANDIDATES {
            break;
        }
        let anchor = Anchor { answer, letter: 0, cell };
        let found = effort.share(STEPS_PER_PATH, |effort| room.paths(anchor, 1, effort))?;
        for path in found.unwrap_or_default() {
            let on_edge = path.iter().filter(|&&cell| is_on_edge(words, cell)).count();
            if is_lenient || on_edge <= (path.len() / 3).max(3) {
                paths.push((on_edge as f64 + 2.0 * chance(room.rng), path));
            }
        }
    }
    paths.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, path) in paths {
        effort.spend(free.len() as u64)?;
        let mut laid = words.clone();
        write(&mut laid, answer, path);
        let is_fillable = |island: &Vec<Cell>| totals[island.len()];
        if words.filler || islands(&laid, &free_cells(&laid)).iter().all(is_fillable) {
            *words = laid;
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_on_edge(words: &WordPath, cell: Cell) -> bool {
    let size = words.rows.size();
    [0, size.rows - 1].contains(&cell.row) || [0, size.cols - 1].contains(&cell.col)
}
