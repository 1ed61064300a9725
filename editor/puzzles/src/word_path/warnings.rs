//! Warnings: repeated words, crossing steps, and blocked words that can be traced.

use std::collections::{BTreeSet, HashMap};

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath};

use super::tracer::Tracer;
use crate::effort::Effort;
use crate::finding::{Code, Finding};
use crate::spelling::even_case;
use crate::text;

const STEPS_PER_BLOCKED_WORD: u64 = 20_000;

pub fn findings(words: &WordPath, block_list: &[String], effort: &Effort) -> Vec<Finding> {
    let crossing = |cells: Vec<Cell>| {
        Finding::warning(Code::StepsCross, text!("steps-cross", cells = &cells)).at(cells)
    };
    let blocked = |(word, route): (String, _)| {
        Finding::warning(Code::BlockedWord, text!("blocked-word", word = word)).along(route)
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
        .chain(blocked_words(words, block_list, effort).into_iter().map(blocked))
        .collect()
}

/// The four cells of each square in which two diagonal steps cross.
pub fn crossings(words: &WordPath) -> Vec<Vec<Cell>> {
    let steps = words.answers.iter().flat_map(|answer| answer.path.windows(2));
    let diagonals = steps.filter(|step| step[0].row != step[1].row && step[0].col != step[1].col);
    let mut corners: Vec<Cell> = diagonals
        .map(|step| Cell::new(step[0].row.min(step[1].row), step[0].col.min(step[1].col)))
        .collect();
    corners.sort_unstable();
    let square = |corner: Cell| {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(rows, cols)| corner.offset(rows, cols)).into()
    };
    corners.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| square(pair[0])).collect()
}

/// Each word of the list that can be traced, in any case, with its route.
pub fn blocked_words(
    words: &WordPath,
    block_list: &[String],
    effort: &Effort,
) -> Vec<(String, Vec<Cell>)> {
    if block_list.is_empty() {
        return Vec::new();
    }
    let rows = words.rows.map(|letter| {
        letter.text().map_or(Letter::Hole, |text| Letter::Text(even_case(text).into()))
    });
    let capitals = WordPath { steps: words.steps, ..WordPath::new(rows) };
    let tracer = Tracer::new(&capitals);
    let trace = |word: String| {
        Some((
            word.clone(),
            tracer.find(&word, &mut |_| true, &mut effort.aside(STEPS_PER_BLOCKED_WORD)).ok()??,
        ))
    };
    // Most of a long list lacks a letter, which in the usual scripts shows without normalising.
    let present: BTreeSet<char> =
        capitals.rows.values().iter().filter_map(Letter::text).flat_map(str::chars).collect();
    let is_plain = |c: char| c.is_ascii() || matches!(c, '一'..='鿿' | '가'..='힣');
    let lacks_letter = |word: &str| {
        word.chars().all(is_plain)
            && word.chars().any(|c| !present.contains(&c.to_ascii_uppercase()))
    };
    block_list
        .iter()
        .filter(|word| !lacks_letter(word))
        .map(|word| even_case(word))
        .filter_map(trace)
        .collect()
}
