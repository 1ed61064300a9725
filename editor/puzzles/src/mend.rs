//! Single edits that remove a finding's cause.

use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Level, Marks, Puzzle};
use gridwright_runtime::{Cell, Prop};

use crate::layer::{EMPTY, Layer};
use crate::setting::{Assignment, Setting, SettingType};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Mend {
    /// The words on its button.
    pub label: Text,
    pub edit: Edit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Symbols for some cells of a grid.
    Put(&'static Layer, Vec<(Cell, String)>),
    Set(Assignment),
    /// The level's new `allow` list.
    Allow(Vec<String>),
    Marks(Marks),
    /// Sets a prop, or removes it.
    Prop(String, Option<Prop>),
    Answer(usize, Answer),
    RemoveAnswer(usize),
    Replace(Puzzle),
}

impl Mend {
    pub fn new(label: Text, edit: Edit) -> Self {
        Self { label, edit }
    }

    pub(crate) fn set(label: Text, setting: &'static Setting, value: impl SettingType) -> Self {
        Self::new(label, Edit::Set(setting.set_to(value)))
    }

    pub fn put<S: ToString>(
        label: Text,
        grid: &'static Layer,
        symbols: impl IntoIterator<Item = (Cell, S)>,
    ) -> Self {
        let symbols = symbols.into_iter().map(|(cell, symbol)| (cell, symbol.to_string()));
        Self::new(label, Edit::Put(grid, symbols.collect()))
    }

    /// Empties `cells`.
    pub fn clear(label: Text, grid: &'static Layer, cells: &[Cell]) -> Self {
        Self::put(label, grid, cells.iter().map(|&cell| (cell, EMPTY)))
    }

    pub fn apply(&self, level: &mut Level) {
        match (&self.edit, &mut level.puzzle) {
            (Edit::Set(assignment), _) => assignment.apply(level),
            (Edit::Allow(codes), _) => level.allow.clone_from(codes),
            (Edit::Marks(marks), _) => level.marks.clone_from(marks),
            (Edit::Prop(name, Some(value)), _) => {
                _ = level.props.0.insert(name.clone(), value.clone())
            }
            (Edit::Prop(name, None), _) => _ = level.props.0.remove(name),
            (Edit::Put(grid, symbols), puzzle) => {
                for (cell, symbol) in symbols {
                    grid.content.put(puzzle, *cell, symbol);
                }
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
