//! A word board as a file gives it, before its answers are matched to its letters.

use std::collections::BTreeSet;

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::MAX_ANSWER_CELLS;
use gridwright_runtime::{Cell, Size};

use crate::legacy::{Datum, Numbering};

#[derive(Clone, Debug, Default)]
pub struct WordBoard {
    /// `None` if the file has only paths.
    pub letters: Option<Grid<Datum>>,
    pub answers: Vec<RawAnswer>,
    /// Whether the format itself says that steps may be diagonal.
    pub is_diagonal: bool,
}

/// It has a word, a path, or both.
#[derive(Clone, Debug, Default)]
pub struct RawAnswer {
    pub word: String,
    pub path: Option<RawPath>,
    pub clue: String,
    pub is_spanning: bool,
}

/// A path in a numbering that is not known yet.
#[derive(Clone, Debug, PartialEq)]
pub enum RawPath {
    Indices(Vec<i64>),
    Pairs(Vec<(i64, i64)>),
}

impl WordBoard {
    /// Joins what several fields say of one answer: lists of words and of paths that are equally
    /// long, or a word that another field has with its path. The spanning answer comes last.
    pub fn merged(self) -> Self {
        let (spanning, others) = self.answers.into_iter().partition(|answer| answer.is_spanning);
        let mut answers = merge(others);
        for mut answer in merge(spanning) {
            let is_same = |other: &RawAnswer| {
                if answer.word.is_empty() {
                    other.path == answer.path
                } else {
                    other.word == answer.word
                }
            };
            if let Some(index) = answers.iter().position(is_same) {
                let listed = answers.remove(index);
                if answer.word.is_empty() {
                    answer.word = listed.word;
                }
                answer.path = answer.path.or(listed.path);
            }
            answers.push(answer);
        }
        Self { answers, ..self }
    }
}

fn merge(mut answers: Vec<RawAnswer>) -> Vec<RawAnswer> {
    let mut words = Vec::from_iter(answers.extract_if(.., |answer| answer.path.is_none()));
    if words.len() == answers.len() && answers.iter().all(|answer| answer.word.is_empty()) {
        let with_path =
            |(word, path): (RawAnswer, RawAnswer)| RawAnswer { path: path.path, ..word };
        return words.into_iter().zip(answers).map(with_path).collect();
    }
    let placed = BTreeSet::from_iter(answers.iter().map(|answer| answer.word.to_lowercase()));
    words.retain(|answer| !placed.contains(&answer.word.to_lowercase()));
    answers.extend(words);
    answers
}

impl RawPath {
    pub fn cell_count(&self) -> usize {
        match self {
            Self::Indices(indices) => indices.len(),
            Self::Pairs(pairs) => pairs.len(),
        }
    }

    /// Its cells on a board of this size. They may lie off the board.
    pub fn cells(&self, numbering: Numbering, size: Size) -> Vec<Cell> {
        let from_zero = |number: i64| (number.clamp(-1, 1 << 20) - numbering.base()) as i32;
        let cell = |major, minor| {
            if numbering.is_column_major() {
                Cell::new(minor, major)
            } else {
                Cell::new(major, minor)
            }
        };
        let stride = if numbering.is_column_major() { size.rows } else { size.cols }.max(1);
        match self {
            Self::Indices(indices) => indices
                .iter()
                .map(|&index| from_zero(index))
                .map(|index| cell(index.div_euclid(stride), index.rem_euclid(stride)))
                .collect(),
            Self::Pairs(pairs) => {
                pairs.iter().map(|&(a, b)| cell(from_zero(a), from_zero(b))).collect()
            }
        }
    }
}

/// Reads strings such as `020100`, with a row digit and a column digit for each cell. `None` unless
/// most of them step from neighbour to neighbour.
pub fn digit_paths(texts: &[&str]) -> Option<Vec<RawAnswer>> {
    let paths: Vec<_> = texts.iter().map(|text| digit_pairs(text)).collect::<Option<_>>()?;
    let is_connected = |path: &&Vec<(i64, i64)>| {
        let is_step = |[a, b]: &[(i64, i64); 2]| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1;
        (2..=MAX_ANSWER_CELLS).contains(&path.len()) && path.array_windows().all(is_step)
    };
    let connected = paths.iter().filter(is_connected).count();
    // Rows of a mask, such as 0110, are connected too, but they visit the same few cells.
    let visits = paths.iter().flatten().count();
    let distinct = BTreeSet::from_iter(paths.iter().flatten()).len();
    let answer = |path| RawAnswer { path: Some(RawPath::Pairs(path)), ..RawAnswer::default() };
    (2 * connected > paths.len() && 4 * distinct > 3 * visits)
        .then(|| paths.into_iter().map(answer).collect())
}

fn digit_pairs(text: &str) -> Option<Vec<(i64, i64)>> {
    let digits = text.trim().chars().map(|digit| digit.to_digit(10).map(i64::from));
    let digits: Vec<i64> = digits.collect::<Option<_>>()?;
    let (pairs @ [_, ..], []) = digits.as_chunks() else { return None };
    Some(pairs.iter().map(|&[row, col]| (row, col)).collect())
}
