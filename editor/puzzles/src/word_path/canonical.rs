//! A word board whatever its orientation, and the order and routes of its answers.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::WordPath;

use super::answers::owners;
use super::letters::normalised;
use crate::fingerprint::Fingerprint;

pub fn form(words: &WordPath) -> Fingerprint {
    let words = normalised(words);
    let owners = owners(&words);
    let cells = Grid::from_fn(owners.size(), |cell| {
        let word = owners[cell].map(|owner| &words.answers[owner].word);
        Fingerprint::of((&words.rows[cell], word))
    });
    Fingerprint::least(|orientation| Some(Fingerprint::of(orientation.apply(&cells))))
}
