//! Single edits that mend a finding.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Level, Puzzle};

use crate::board::{Board, Layer};
use crate::setting::Setting;
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Mend {
    /// The words on its button.
    pub label: Text,
    pub edit: Edit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Put(Vec<(Cell, String)>),
    /// A change that is no more than a setting.
    Set(Setting),
    /// The level's new `allow` list.
    Allow(Vec<String>),
    Answer(usize, Answer),
    RemoveAnswer(usize),
    Replace(Puzzle),
}

impl Mend {
    pub fn new(label: Text, edit: Edit) -> Self {
        Self { label, edit }
    }

    pub fn put<S: ToString>(label: Text, symbols: impl IntoIterator<Item = (Cell, S)>) -> Self {
        let symbols = symbols.into_iter().map(|(cell, symbol)| (cell, symbol.to_string()));
        Self::new(label, Edit::Put(symbols.collect()))
    }

    /// Empties `cells`.
    pub fn clear(label: Text, cells: &[Cell]) -> Self {
        Self::put(label, cells.iter().map(|&cell| (cell, ".")))
    }

    pub fn apply(&self, level: &mut Level) {
        match (&self.edit, &mut level.puzzle) {
            (Edit::Set(setting), _) => setting.apply(level),
            (Edit::Allow(codes), _) => level.allow.clone_from(codes),
            (Edit::Put(symbols), puzzle) => {
                symbols.iter().for_each(|(cell, symbol)| puzzle.put(Layer::Cells, *cell, symbol));
            }
            (Edit::Replace(mended), puzzle) => puzzle.clone_from(mended),

            (Edit::Answer(at, answer), Puzzle::WordPath(words)) if *at < words.answers.len() => {
                words.answers[*at] = answer.clone();
            }
            (Edit::RemoveAnswer(at), Puzzle::WordPath(words)) if *at < words.answers.len() => {
                words.answers.remove(*at);
            }
            _ => {}
        }
    }
}
