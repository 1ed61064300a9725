//! The faults of a word board in a designer's words, with their mends.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, AnswerFault, Fault, Steps, WordPath};
use unicode_segmentation::UnicodeSegmentation;

use crate::mend::{Edit, Mend};
use crate::report::{Finding, Verdict};
use crate::setting::Setting;
use crate::text;

pub fn explain(words: &WordPath, fault: &Fault) -> Finding {
    let invalid = |text| Finding::error(Verdict::Invalid, fault.code(), text);
    let holes = |cells: &[Cell]| Mend::clear(text!("mend-holes", count = cells.len()), cells);
    match fault {
        Fault::NoAnswers => invalid(text!("no-answers")),
        Fault::Unfinished(cells) => {
            let has_letters = words.rows.values().iter().any(|letter| letter.text().is_some());
            invalid(text!("unfinished-letters", count = cells.len(), cells = cells))
                .at(&cells[..])
                .mended_by(has_letters.then(|| holes(cells)))
        }
        Fault::Uncovered(cells) => {
            invalid(text!("uncovered-letters", count = cells.len(), cells = cells))
                .at(&cells[..])
                .mended_by([
                    Mend::new(text!("mend-filler"), Edit::Set(Setting::Filler(true))),
                    holes(cells),
                ])
        }
        Fault::Answer(index, fault) => {
            let (text, cells, mends) = explain_answer(words, *index, fault);
            let mut cells = cells.unwrap_or_else(|| words.answers[*index].path.clone());
            cells.retain(|&cell| words.rows.size().contains(cell));
            invalid(text).at(cells).mended_by(mends)
        }
    }
}

/// The word, or failing that the answer's number.
fn name(words: &WordPath, index: usize) -> text::Arg {
    match &words.answers[index].word {
        word if word.is_empty() => text!("answer-number", number = index + 1).into(),
        word => word.into(),
    }
}

/// The sentence, the cells unless they are the whole path, and the mends.
fn explain_answer(
    words: &WordPath,
    index: usize,
    fault: &AnswerFault,
) -> (text::Text, Option<Vec<Cell>>, Vec<Mend>) {
    let (answer, word) = (&words.answers[index], name(words, index));
    let spelt = words.spell(&answer.path);
    let change = |label, answer| Mend::new(label, Edit::Answer(index, answer));
    let remove =
        Mend::new(text!("mend-remove-answer", word = word.clone()), Edit::RemoveAnswer(index));
    let take_spelt = spelt.clone().map(|word| {
        change(text!("mend-use-word", word = &word), Answer { word, ..answer.clone() })
    });
    match fault {
        AnswerFault::NoPath => (text!("no-path", word = word), None, vec![remove]),
        AnswerFault::NoWord => (text!("no-word", word = word), None, Vec::from_iter(take_spelt)),
        AnswerFault::OffBoard(cell) => {
            (text!("path-off-board", word = word, cell = *cell), None, vec![remove])
        }
        AnswerFault::OnHole(cell) => {
            let mends = rewrite(answer).into_iter().chain([remove]).collect();
            (text!("path-on-hole", word = word, cell = *cell), Some(vec![*cell]), mends)
        }
        AnswerFault::Skips(from, to) => {
            let diagonal =
                Mend::new(text!("mend-diagonal"), Edit::Set(Setting::Steps(Steps::Diagonal)));
            let mend = if Steps::Diagonal.join(*from, *to) { diagonal } else { remove };
            (
                text!("path-skips", word = word, from = *from, to = *to),
                Some(vec![*from, *to]),
                vec![mend],
            )
        }
        AnswerFault::Revisits(cell) => {
            (text!("path-revisits", word = word, cell = *cell), Some(vec![*cell]), vec![remove])
        }
        AnswerFault::Misspelt => {
            let path: Vec<Cell> = answer.path.iter().rev().copied().collect();
            let mends = if words.spell(&path).as_ref() == Some(&answer.word) {
                vec![change(text!("mend-reverse"), Answer { path, ..answer.clone() })]
            } else {
                take_spelt.into_iter().chain(rewrite(answer)).collect()
            };
            (text!("path-misspells", word = word, spelt = spelt.unwrap_or_default()), None, mends)
        }
        AnswerFault::NotSpanning => {
            let mend =
                change(text!("mend-not-spanning"), Answer { spanning: false, ..answer.clone() });
            (text!("not-spanning", word = word), None, vec![mend])
        }
        AnswerFault::Overlaps(other, cells) => {
            let text =
                text!("paths-overlap", word = word, other = name(words, *other), cells = cells);
            (text, Some(cells.clone()), vec![remove])
        }
    }
}

/// Writes the word along its path, if the two are equally long.
fn rewrite(answer: &Answer) -> Option<Mend> {
    let letters: Vec<&str> = answer.word.graphemes(true).collect();
    let label = text!("mend-write-word", word = &answer.word);
    (letters.len() == answer.path.len())
        .then(|| Mend::put(label, answer.path.iter().copied().zip(letters)))
}
