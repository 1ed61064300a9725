//! Reasons, seen without a search, why words cannot be laid.

use gridwright_runtime::data::word_path::{Letter, MAX_ANSWER_CELLS, Steps, WordPath};

use super::board::{islands, longest_line};
use crate::effort::Effort;
use crate::text;
use crate::text::Text;
use crate::word_path::answers::{free_cells, waiting};
use crate::word_path::letters::letters_of;
use crate::word_path::tracer::Tracer;

/// Subset sum: for each total up to `most`, whether some of the `lengths` add up to it.
pub fn sums(lengths: impl IntoIterator<Item = usize>, most: usize) -> Vec<bool> {
    let mut reached = vec![false; most + 1];
    reached[0] = true;
    for length in lengths {
        for total in (length..=most).rev() {
            reached[total] |= reached[total - length];
        }
    }
    reached
}

/// Whether tracing `outer` traces `inner` on the way, forwards or backwards.
pub fn lies_within(inner: &[Letter], outer: &[Letter]) -> bool {
    outer
        .windows(inner.len().max(1))
        .any(|part| part == inner || part.iter().eq(inner.iter().rev()))
}

pub fn refuse(words: &WordPath, effort: &mut Effort) -> Result<(), Text> {
    let cells = free_cells(words);
    let waiting = waiting(words);
    let size = words.rows.size();
    let letters: Vec<Vec<Letter>> =
        words.answers.iter().map(|answer| letters_of(&answer.word)).collect();
    let lengths = || waiting.iter().map(|&at| letters[at].len());
    let word = |at: usize| &words.answers[at].word;
    let total: usize = lengths().sum();
    if words.answers.is_empty() {
        return Err(text!("no-words-to-lay"));
    }
    let count = total.abs_diff(cells.len());
    if total > cells.len() && !words.shared {
        return Err(text!("letters-too-many", count = count, letters = total, cells = cells.len()));
    } else if total < cells.len() && !words.filler {
        return Err(text!("letters-too-few", count = count, letters = total, cells = cells.len()));
    }
    let line = longest_line(words);
    for &at in &waiting {
        if letters[at].len() > MAX_ANSWER_CELLS || word(at).contains(['.', '*', '|']) {
            return Err(text!("not-a-word", word = word(at)));
        }
        if letters[at].len() > line {
            return Err(text!("too-long-for-line", word = word(at), cells = line));
        }
        if words.answers[at].spanning && letters[at].len() < size.rows.min(size.cols) as usize {
            return Err(text!("too-short-to-span", word = word(at)));
        }
        _ = effort.spend(letters.len() as u64 / 4);
        let pairs = (0..letters.len())
            .filter(|&other| other != at)
            .flat_map(|other| [(at, other), (other, at)]);
        // Where cells are shared, the shorter word can lie on the longer one.
        let clashes = |&(inner, outer): &(usize, usize)| {
            lies_within(&letters[inner], &letters[outer])
                && (!words.shared || word(inner) == word(outer))
        };
        if let Some((inner, outer)) = pairs.into_iter().find(clashes) {
            return Err(text!("word-within-word", inner = word(inner), outer = word(outer)));
        }
    }
    if words.filler || words.shared {
        return Ok(());
    }
    let reached = sums(lengths(), total);
    if let Some(island) = islands(words, &cells).into_iter().find(|island| !reached[island.len()]) {
        return Err(text!("island-size", count = island.len(), cells = &island));
    }
    // Orthogonal steps alternate between the colours of a chessboard, so only a word of odd
    // length can cover one more of one colour.
    let surplus =
        cells.iter().map(|cell| 1 - 2 * ((cell.row + cell.col) % 2)).sum::<i32>().unsigned_abs()
            as usize;
    let odd = lengths().filter(|length| length % 2 == 1).count();
    if words.steps == Steps::Orthogonal && surplus > odd {
        Err(text!("chessboard", surplus = surplus, odd = odd))
    } else {
        Ok(())
    }
}

/// A waiting word that is nowhere among the free letters, or whose path could not be saved.
pub fn untraceable(words: &WordPath, effort: &mut Effort) -> Result<(), Text> {
    let mut free = words.clone();
    if !words.shared {
        free.rows = words.rows.map(|_| Letter::Hole);
    }
    for cell in free_cells(words) {
        free.rows[cell] = words.rows[cell].clone();
    }
    let is_too_long = |&at: &usize| letters_of(&words.answers[at].word).len() > MAX_ANSWER_CELLS;
    if let Some(at) = waiting(words).into_iter().find(is_too_long) {
        return Err(text!("not-a-word", word = &words.answers[at].word));
    }
    let tracer = Tracer::new(&free);
    let mut words = waiting(words).into_iter().map(|at| &words.answers[at].word);
    words
        .find(|word| tracer.find(word, &mut |_| true, effort) == Ok(None))
        .map_or(Ok(()), |word| Err(text!("word-not-on-board", word = word)))
}
