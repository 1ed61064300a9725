//! Paths that came before their words, and the ways in which they get them.
//!
//! An answer is *open* if it has a path but no word. Filling it locks it, since the path was given.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Letter, WordPath};

use super::letters::{letters_of, write_out};

pub fn is_open(answer: &Answer) -> bool {
    answer.word.is_empty() && !answer.path.is_empty()
}

/// The indices of the open answers.
pub fn open(words: &WordPath) -> Vec<usize> {
    (0..words.answers.len()).filter(|&at| is_open(&words.answers[at])).collect()
}

/// Whether the word is as long as the path, and agrees with the letters that are on it.
pub(super) fn fits(words: &WordPath, word: &str, path: &[Cell]) -> bool {
    let letters = letters_of(word);
    let takes = |(&cell, letter): (&Cell, &Letter)| {
        words.rows.get(cell).is_some_and(|own| own == letter || *own == Letter::Slot)
    };
    letters.len() == path.len() && path.iter().zip(&letters).all(takes)
}

/// Gives the open answer at `index` the word, the clue and the mark of one that [`fits`].
pub(super) fn fill(words: &mut WordPath, index: usize, given: Answer) {
    let own = &mut words.answers[index];
    own.word = given.word;
    own.spanning |= given.spanning;
    own.locked = true;
    if !given.clue.is_empty() {
        own.clue = given.clue;
    }
    write_out(words, index);
}

/// Gives each open answer in turn the first of the `given` words that fits it, and leaves the rest.
pub fn fill_from(words: &mut WordPath, given: &mut Vec<Answer>) {
    for index in open(words) {
        let path = &words.answers[index].path;
        if let Some(at) = given.iter().position(|answer| fits(words, &answer.word, path)) {
            fill(words, index, given.remove(at));
        }
    }
}

/// Gives each open answer whose cells all have letters the word that they spell.
pub fn read_off(words: &mut WordPath) {
    for index in open(words) {
        if let Some(word) = words.spell(&words.answers[index].path) {
            fill(words, index, Answer { word, ..Answer::default() });
        }
    }
}

/// Changes an answer's word. Once that is as long as its path, it is written there.
pub fn retype(words: &mut WordPath, index: usize, word: String) {
    let Some(answer) = words.answers.get_mut(index) else { return };
    answer.word = word;
    let is_cell = |&cell: &Cell| words.rows.get(cell).is_some_and(|own| *own != Letter::Hole);
    if letters_of(&answer.word).len() == answer.path.len()
        && answer.path.iter().all(is_cell)
        && !answer.word.contains(|c: char| ".*|".contains(c) || c.is_whitespace())
    {
        answer.locked |= answer.path.iter().any(|&cell| words.rows[cell] == Letter::Slot);
        write_out(words, index);
    }
}
