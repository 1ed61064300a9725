//! A word board whatever its orientation, and the order and routes of its answers.

use std::collections::BTreeSet;

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::WordPath;

use super::letters::normalised;
use crate::canonical_hash::CanonicalHash;

pub fn form(words: &WordPath) -> CanonicalHash {
    let words = normalised(words);
    let mut covering = words.rows.map(|_| BTreeSet::new());
    for answer in &words.answers {
        for &cell in answer.path.iter().filter(|&&cell| words.rows.size().contains(cell)) {
            covering[cell].insert(&answer.word);
        }
    }
    let cells = Grid::from_fn(covering.size(), |cell| {
        CanonicalHash::of((&words.rows[cell], &covering[cell]))
    });
    CanonicalHash::least(|orientation| Some(CanonicalHash::of(orientation.apply(&cells))))
}
