//! Warnings: repeated words, crossing steps, and blocked words that can be traced.

use std::collections::{BTreeMap, HashMap};

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::WordPath;

use super::letters::in_capitals;
use super::scan::scan;
use super::shape::square_crossed;
use crate::effort::Effort;
use crate::finding::{Code, Finding};
use crate::lexicon::Lexicon;
use crate::text;

pub fn findings(words: &WordPath, lexicon: &Lexicon, effort: &Effort) -> Vec<Finding> {
    let crossing = |cells: Vec<Cell>| {
        Finding::warning(Code::StepsCross, text!("steps-cross", cells = &cells)).at(cells)
    };
    let blocked = |Blocked { word, route, within }| {
        let finding = match within.map(|index: usize| &words.answers[index]) {
            _ if lexicon.is_own_blocked(word) => {
                Finding::warning(Code::BlockedWord, text!("blocked-word", word = word))
            }
            // No layout can help it, and no player minds.
            Some(answer) if answer.path.len() > route.len() => Finding::note(
                Code::BlockedWord,
                text!("blocked-within", word = word, answer = &answer.word),
            ),
            _ => Finding::warning(Code::BlockedWord, text!("rude-word", word = word)),
        };
        finding.along(route)
    };
    let mut first_uses = HashMap::new();
    let repeats = words.answers.iter().filter_map(|answer| {
        let cells = [&first_uses.insert(&answer.word, answer)?.path[..], &answer.path].concat();
        Some(
            Finding::warning(Code::RepeatedWord, text!("repeated-word", word = &answer.word))
                .at(cells),
        )
    });
    let crossings = crossings(words).into_iter().map(crossing);
    repeats
        .chain(crossings)
        .chain(blocked_words(words, lexicon, effort).into_iter().map(blocked))
        .collect()
}

/// The four cells of each square in which two diagonal steps cross.
pub fn crossings(words: &WordPath) -> Vec<Vec<Cell>> {
    // Straight lines are easy to follow across each other.
    if words.straight {
        return Vec::new();
    }
    let mut diagonals = Vec::new();
    for &[a, b] in words.answers.iter().flat_map(|answer| answer.path.array_windows()) {
        if let Some(corner) = square_crossed(a, b) {
            let is_falling = (a.row < b.row) == (a.col < b.col);
            diagonals.push((corner, is_falling));
        }
    }
    diagonals.sort_unstable();
    // Answers that share cells may take the same step, which is no crossing.
    diagonals.dedup();
    let square = |corner: Cell| {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(rows, cols)| corner.offset(rows, cols)).into()
    };
    let crossed = diagonals.array_windows().filter(|[(a, _), (b, _)]| a == b);
    crossed.map(|&[(corner, _), _]| square(corner)).collect()
}

/// A blocked word that can be traced.
pub struct Blocked<'a> {
    pub word: &'a str,
    pub route: Vec<Cell>,
    /// The index of the shortest answer that has it within, forwards or backwards.
    pub within: Option<usize>,
}

/// Each blocked word that can be traced, in any case, with one of its routes.
pub fn blocked_words<'a>(
    words: &WordPath,
    lexicon: &'a Lexicon,
    effort: &Effort,
) -> Vec<Blocked<'a>> {
    let capitals = in_capitals(words, &lexicon.casing);
    let mut routes = BTreeMap::new();
    scan(&capitals, &lexicon.blocked, effort, &mut |word, route| {
        routes.entry(word).or_insert_with(|| route.to_vec());
    });
    let blocked = |(word, route): (&'a str, _)| {
        let backwards = String::from_iter(word.chars().rev());
        let answers = capitals.answers.iter().map(|answer| &answer.word).enumerate();
        let holders = answers.filter(|(_, own)| own.contains(word) || own.contains(&backwards));
        Blocked { word, route, within: holders.min_by_key(|(_, own)| own.len()).map(|(at, _)| at) }
    };
    routes.into_iter().map(blocked).collect()
}
