//! Editing a board of any kind. A cell is handled as the text of its symbol.

pub mod arrange;
pub mod clip;
mod layered;

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::word_path::Answer;

pub use layered::Layered;

use crate::canonical_hash::CanonicalHash;
use crate::kind::{Kind, dispatch};
use crate::layer::{Layer, SLOT};
use crate::setting::{Role, Setting};
use crate::text;
use crate::text::Text;
use crate::value::Value;

/// Unless they say otherwise, these are about the base grid.
pub trait Board {
    /// All its layers, the base grid first.
    fn layers(&self) -> &'static [&'static Layer];

    fn row_strings(&self) -> Vec<String>;

    fn symbol(&self, cell: Cell) -> Option<String>;

    /// Does nothing off the board, or with a symbol that the kind lacks.
    fn put(&mut self, cell: Cell, symbol: &str);

    /// The symbol that someone means by typing `text` into a cell, if the board can take it.
    fn typed(&self, text: &str) -> Option<String>;

    fn max_side(&self) -> i32;

    /// Whether clearing the cell would leave every grid as it is.
    fn is_clear(&self, cell: Cell) -> bool;

    fn has_slots(&self) -> bool;

    /// Why the setting makes no difference to this board, if it makes none.
    fn why_no_effect(&self, setting: &Setting) -> Option<Text>;

    /// Whether the setting makes any difference to this board.
    fn is_affected_by(&self, setting: &Setting) -> bool;

    /// The counts that a designer watches while painting.
    fn summary(&self) -> Text;

    /// The puzzle as a template, with slots in place of its tiles, givens or letters.
    fn mask(&self) -> Puzzle;

    /// The same for two puzzles exactly if they have the same settings, and one is the other
    /// mirrored, turned or relabelled.
    fn canonical_hash(&self) -> CanonicalHash;

    /// The cells on which `other` differs in any layer, or which it lacks.
    fn differing_cells(&self, other: &Puzzle) -> Vec<Cell>;

    /// Empty unless it is a word board.
    fn answers(&self) -> &[Answer];

    fn answers_mut(&mut self) -> Option<&mut Vec<Answer>>;
}

impl Board for Puzzle {
    fn layers(&self) -> &'static [&'static Layer] {
        Kind::of(self).declaration().layers
    }

    fn row_strings(&self) -> Vec<String> {
        match Kind::of(self).base_grid().content.value(self) {
            Value::Rows(Some(rows)) => rows,
            _ => Vec::new(),
        }
    }

    fn symbol(&self, cell: Cell) -> Option<String> {
        Kind::of(self).base_grid().content.symbol(self, cell)
    }

    fn put(&mut self, cell: Cell, symbol: &str) {
        Kind::of(self).base_grid().content.put(self, cell, symbol);
    }

    fn typed(&self, text: &str) -> Option<String> {
        let symbol = dispatch!(self, |kind, own| (kind.typed)(own, text))?;
        let is_known = Kind::of(self).base_grid().content.knows(&symbol);
        (is_known && !symbol.contains(char::is_control)).then_some(symbol)
    }

    fn max_side(&self) -> i32 {
        Kind::of(self).declaration().max_side
    }

    fn is_clear(&self, cell: Cell) -> bool {
        self.layers().iter().all(|layer| layer.content.is_clear(self, cell))
    }

    fn has_slots(&self) -> bool {
        self.size().cells().any(|cell| self.symbol(cell).as_deref() == Some(SLOT))
    }

    fn why_no_effect(&self, setting: &Setting) -> Option<Text> {
        let is_undealt = setting.role == Role::Dealing && !self.has_slots();
        dispatch!(self, |kind, own| (kind.why_no_effect)(own, setting))
            .or(is_undealt.then(|| text!("moot-without-slots")))
    }

    fn is_affected_by(&self, setting: &Setting) -> bool {
        self.why_no_effect(setting).is_none()
    }

    fn summary(&self) -> Text {
        dispatch!(self, |kind, own| (kind.summary)(own))
    }

    fn mask(&self) -> Puzzle {
        dispatch!(self, |kind, own| (kind.mask)(own))
    }

    fn canonical_hash(&self) -> CanonicalHash {
        let declaration = Kind::of(self).declaration();
        let mut settings = Vec::new();
        for setting in declaration.settings {
            let is_of_puzzle = !matches!(setting.role, Role::Generating | Role::Wording);
            if is_of_puzzle && !declaration.settings_in_canonical_form.contains(setting) {
                let value = setting.get_in(self).filter(|_| self.is_affected_by(setting));
                settings.push(value.map(|value| value.to_string()));
            }
        }
        let board = dispatch!(self, |kind, own| (kind.canonical_form)(own));
        CanonicalHash::of((declaration.variant, settings, board))
    }

    fn differing_cells(&self, other: &Puzzle) -> Vec<Cell> {
        let mut cells = Vec::new();
        for layer in self.layers() {
            cells.extend(layer.content.differing_cells(self, other));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn answers(&self) -> &[Answer] {
        if let Self::WordPath(words) = self { &words.answers } else { &[] }
    }

    fn answers_mut(&mut self) -> Option<&mut Vec<Answer>> {
        if let Self::WordPath(words) = self { Some(&mut words.answers) } else { None }
    }
}
