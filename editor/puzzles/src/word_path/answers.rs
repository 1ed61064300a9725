//! Answers as the editor handles them.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Letter, WordPath};
use gridwright_runtime::data::{Grid, Symbol};
use unicode_segmentation::UnicodeSegmentation;

use super::tracer::Tracer;
use crate::effort::Effort;

/// The index of the last answer that covers each cell.
pub fn owners(words: &WordPath) -> Grid<Option<usize>> {
    let mut owners = words.rows.map(|_| None);
    for (index, answer) in words.answers.iter().enumerate() {
        for &cell in answer.path.iter().filter(|&&cell| words.rows.size().contains(cell)) {
            owners[cell] = Some(index);
        }
    }
    owners
}

/// The indices of the answers that have a path, or whose word can be traced somewhere.
pub fn can_trace(words: &WordPath, effort: &mut Effort) -> Vec<usize> {
    let tracer = Tracer::new(words);
    let mut is_there = |answer: &Answer| {
        !answer.path.is_empty()
            || tracer.find(&answer.word, &mut |_| true, effort).is_ok_and(|route| route.is_some())
    };
    (0..words.answers.len()).filter(|&at| is_there(&words.answers[at])).collect()
}

/// Makes `path` an answer and returns its index.
///
/// If the `chosen` answer has no path yet and is as long as this one, its letters are first written
/// there, provided that the cells lack letters or are filler. The word is then read off the board.
/// The path goes to an answer with that word, or else to one that begins on the same cell, or else
/// to a new one. Unless cells are shared, the answers that it crosses lose their paths.
pub fn add_answer(words: &mut WordPath, path: Vec<Cell>, chosen: Option<usize>) -> usize {
    let waiting = chosen.and_then(|at| words.answers.get(at)).filter(|one| one.path.is_empty());
    let letters: Vec<_> =
        waiting.iter().flat_map(|answer| Letter::split(&answer.word)).map(Letter::parse).collect();
    // In a word search, a new word takes the place of filler.
    let owners = owners(words);
    let is_free = |(&cell, letter): (&Cell, &Option<Letter>)| {
        owners[cell].is_none() || letter.as_ref() == Some(&words.rows[cell])
    };
    let may_write = words.spell(&path).is_none_or(|spelt| {
        let is_new = words.answers.iter().all(|answer| answer.word != spelt);
        words.straight && words.filler && is_new && path.iter().zip(&letters).all(is_free)
    });
    if letters.len() == path.len() && may_write {
        for (&cell, letter) in path.iter().zip(letters) {
            words.rows[cell] = letter.unwrap_or(Letter::Slot);
        }
    }
    let word = words.spell(&path).unwrap_or_default();
    let is_shared = words.shared;
    let overlaps = |answer: &Answer| answer.path.iter().any(|cell| path.contains(cell));
    let is_same = |answer: &Answer| {
        let is_crossing = is_shared && word.is_empty();
        answer.word == word && (answer.path.is_empty() || overlaps(answer) && !is_crossing)
    };
    // Where cells are shared, two answers may begin on one.
    let start = &path[..path.len().min(1 + usize::from(is_shared))];
    let find = |wanted: &dyn Fn(&Answer) -> bool| words.answers.iter().position(wanted);
    let index = find(&is_same)
        .or_else(|| find(&|answer| answer.path.starts_with(start)))
        .unwrap_or(words.answers.len());
    for answer in words.answers.iter_mut().filter(|answer| !is_shared && overlaps(answer)) {
        answer.path.clear();
    }
    match words.answers.get_mut(index) {
        Some(answer) => (answer.word, answer.path) = (word, path),
        None => words.answers.push(Answer { word, path, ..Answer::default() }),
    }
    index
}

/// The answers that have a word but no path.
pub fn waiting(words: &WordPath) -> Vec<usize> {
    (0..words.answers.len())
        .filter(|&at| words.answers[at].path.is_empty() && !words.answers[at].word.is_empty())
        .collect()
}

/// The cells that are neither holes nor part of an answer.
pub fn free_cells(words: &WordPath) -> Vec<Cell> {
    let owners = owners(words);
    words
        .rows
        .iter()
        .filter(|&(cell, letter)| *letter != Letter::Hole && owners[cell].is_none())
        .map(|(cell, _)| cell)
        .collect()
}

/// The letters of the words that wait, and the free cells.
pub fn balance(words: &WordPath) -> (usize, usize) {
    (
        waiting(words).into_iter().map(|at| words.answers[at].word.graphemes(true).count()).sum(),
        free_cells(words).len(),
    )
}
