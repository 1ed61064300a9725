//! A word board whatever its orientation, and the order and routes of its answers.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::WordPath;

use super::answers::owners;
use super::letters::normalised;
use crate::canonical_hash::CanonicalHash;

pub fn form(words: &WordPath) -> CanonicalHash {
    let words = normalised(words);
    let owners = owners(&words);
    let cells = Grid::from_fn(owners.size(), |cell| {
        let word = owners[cell].map(|owner| &words.answers[owner].word);
        CanonicalHash::of((&words.rows[cell], word))
    });
    CanonicalHash::least(|orientation| Some(CanonicalHash::of(orientation.apply(&cells))))
}
