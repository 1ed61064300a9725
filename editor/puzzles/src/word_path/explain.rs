//! The faults of a word board in a designer's words, with their mends.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, AnswerFault, Fault, Steps, WordPath};
use unicode_segmentation::UnicodeSegmentation;

use super::answers::owners;
use super::layers::ROWS;
use super::settings::{FILLER, SHARED, STEPS, STRAIGHT};
use crate::finding::{Code, Finding, Verdict};
use crate::mend::{Edit, Mend};
use crate::text;

pub fn explain(words: &WordPath, fault: &Fault) -> Finding {
    let invalid = |code, text| Finding::error(Verdict::Invalid, code, text);
    let holes =
        |cells: &[Cell]| Mend::clear(text!("mend-holes", count = cells.len()), &ROWS, cells);
    match fault {
        Fault::NoAnswers => invalid(Code::NoAnswers, text!("no-answers")),
        Fault::Unfinished(cells) => {
            let has_letters = words.rows.values().iter().any(|letter| letter.text().is_some());
            let owners = owners(words);
            let is_on_path = cells.iter().any(|&cell| owners[cell].is_some());
            invalid(
                Code::Unfinished,
                text!("unfinished-letters", count = cells.len(), cells = cells),
            )
            .at(&cells[..])
            .mended_by((has_letters && !is_on_path).then(|| holes(cells)))
        }
        Fault::Uncovered(cells) => invalid(
            Code::UncoveredLetters,
            text!("uncovered-letters", count = cells.len(), cells = cells),
        )
        .at(&cells[..])
        .mended_by([Mend::set(text!("mend-filler"), &FILLER, true), holes(cells)]),
        Fault::Answer(index, fault) => {
            let mut finding = explain_answer(words, *index, fault);
            finding.cells.retain(|&cell| words.rows.size().contains(cell));
            finding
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

fn explain_answer(words: &WordPath, index: usize, fault: &AnswerFault) -> Finding {
    let answer = &words.answers[index];
    let word = name(words, index);
    let spelt = words.spell(&answer.path);
    let change = |label, answer| Mend::new(label, Edit::Answer(index, answer));
    let remove =
        Mend::new(text!("mend-remove-answer", word = word.clone()), Edit::RemoveAnswer(index));
    let take_spelt = spelt.clone().map(|word| {
        change(text!("mend-use-word", word = &word), Answer { word, ..answer.clone() })
    });
    let invalid = |code, text| Finding::error(Verdict::Invalid, code, text).at(&answer.path[..]);
    match fault {
        AnswerFault::NoPath => {
            invalid(Code::NoPath, text!("no-path", word = word)).mended_by([remove])
        }
        AnswerFault::NoWord => {
            invalid(Code::NoWord, text!("no-word", word = word)).mended_by(take_spelt)
        }
        AnswerFault::OffBoard(cell) => {
            invalid(Code::PathOffBoard, text!("path-off-board", word = word, cell = *cell))
                .mended_by([remove])
        }
        AnswerFault::OnHole(cell) => {
            invalid(Code::PathOnHole, text!("path-on-hole", word = word, cell = *cell))
                .at([*cell])
                .mended_by(rewrite(answer))
                .mended_by([remove])
        }
        AnswerFault::Skips(from, to) => {
            let diagonal = Mend::set(text!("mend-diagonal"), &STEPS, Steps::Diagonal);
            let mend = if Steps::Diagonal.join(*from, *to) { diagonal } else { remove };
            invalid(Code::PathSkips, text!("path-skips", word = word, from = *from, to = *to))
                .at([*from, *to])
                .mended_by([mend])
        }
        AnswerFault::Revisits(cell) => {
            invalid(Code::PathRevisits, text!("path-revisits", word = word, cell = *cell))
                .at([*cell])
                .mended_by([remove])
        }
        AnswerFault::Bends(cell) => {
            invalid(Code::PathBends, text!("path-bends", word = word, cell = *cell))
                .at([*cell])
                .mended_by([Mend::set(text!("mend-turns"), &STRAIGHT, false), remove])
        }
        AnswerFault::Misspelt => {
            let path: Vec<Cell> = answer.path.iter().rev().copied().collect();
            let mends = if words.spell(&path).as_ref() == Some(&answer.word) {
                vec![change(text!("mend-reverse"), Answer { path, ..answer.clone() })]
            } else {
                take_spelt.into_iter().chain(rewrite(answer)).collect()
            };
            let text = text!("path-misspells", word = word, spelt = spelt.unwrap_or_default());
            invalid(Code::PathMisspells, text).mended_by(mends)
        }
        AnswerFault::NotSpanning => {
            let mend =
                change(text!("mend-not-spanning"), Answer { spanning: false, ..answer.clone() });
            invalid(Code::NotSpanning, text!("not-spanning", word = word)).mended_by([mend])
        }
        AnswerFault::Overlaps(other, cells) => {
            let text =
                text!("paths-overlap", word = word, other = name(words, *other), cells = cells);
            let share = Mend::set(text!("mend-shared"), &SHARED, true);
            invalid(Code::PathsOverlap, text).at(&cells[..]).mended_by([remove, share])
        }
    }
}

/// Writes the word along its path, if the two are equally long.
fn rewrite(answer: &Answer) -> Option<Mend> {
    let letters: Vec<&str> = answer.word.graphemes(true).collect();
    let label = text!("mend-write-word", word = &answer.word);
    (letters.len() == answer.path.len())
        .then(|| Mend::put(label, &ROWS, answer.path.iter().copied().zip(letters)))
}
