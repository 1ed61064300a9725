//! A board on its way to being laid: what is kept of it, and what rules it out.

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::{Answer, AnswerFault, Fault, Letter, WordPath};

use super::board::{directions, write};
use super::impossible;
use crate::effort::{Control, Effort};
use crate::text;
use crate::text::Text;
use crate::word_path::answers::free_cells;
use crate::word_path::explain::explain;
use crate::word_path::letters::normalised;
use crate::word_path::open_paths::{self, is_open};

/// The board with nothing on it but its locked answers and its open paths, ready to be laid again.
pub fn cleared(words: &WordPath) -> WordPath {
    let mut cleared = words.clone();
    for answer in cleared.answers.iter_mut().filter(|answer| !answer.locked && !is_open(answer)) {
        answer.path.clear();
    }
    cleared.answers.retain(|answer| !answer.word.is_empty() || !answer.path.is_empty());
    for cell in free_cells(&cleared) {
        cleared.rows[cell] = Letter::Slot;
    }
    cleared
}

/// Why the template's own words cannot be laid, if that shows without a search.
pub fn refusal(template: &WordPath) -> Option<Text> {
    let control = &Control::default();
    let refuse = |mut words| {
        if let Some(index) = fill_open_paths(&mut words, None) {
            return Err(no_word_for(&words, index));
        }
        impossible::refuse(&words, &mut Effort::quiet(u64::MAX, control))
    };
    prepared(template).and_then(refuse).err()
}

/// The template with each given path's word written on its cells, or read off them. Fails on a
/// fault that laying words cannot remove.
pub fn prepared(template: &WordPath) -> Result<WordPath, Text> {
    if template.straight && directions(template).is_empty() {
        return Err(text!("no-direction"));
    }
    let mut template = normalised(template);
    for (index, Answer { word, path, .. }) in template.answers.clone().into_iter().enumerate() {
        if word.is_empty() {
            template.answers[index].word = template.spell(&path).unwrap_or_default();
        } else if open_paths::fits(&template, &word, &path) {
            write(&mut template, index, path);
        }
    }
    let is_lasting = |fault: &Fault| match fault {
        Fault::Answer(at, AnswerFault::NoPath) => template.answers[*at].word.is_empty(),
        Fault::Answer(_, fault) => *fault != AnswerFault::NoWord,
        _ => false,
    };
    match template.faults().into_iter().find(is_lasting) {
        Some(fault) => Err(explain(&template, &fault).text),
        None => Ok(template),
    }
}

/// Gives the open paths the waiting words that fit them: in their order, or with `rng` in any.
/// Returns a path that is still open.
pub fn fill_open_paths(words: &mut WordPath, rng: Option<&mut Rng>) -> Option<usize> {
    words.answers.iter().position(is_open)?;
    let mut given = Vec::from_iter(words.answers.extract_if(.., |answer| answer.path.is_empty()));
    if let Some(rng) = rng {
        rng.shuffle(&mut given);
    }
    open_paths::fill_from(words, &mut given);
    words.answers.append(&mut given);
    words.answers.iter().position(is_open)
}

pub fn no_word_for(words: &WordPath, index: usize) -> Text {
    let path = &words.answers[index].path;
    text!("no-word-for-path", cell = path.first().copied().unwrap_or_default(), count = path.len())
}
