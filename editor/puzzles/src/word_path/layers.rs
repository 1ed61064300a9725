//! The layers of a word board, and how they are painted.

use gridwright_runtime::data::word_path::{Answer, Letter, WordPath};
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};

use super::answers::{balance, owners};
use crate::layer::{BaseGrid, CellList, CellLists, EMPTY, Ink, Layer, Mode, SLOT, place};
use crate::spelling::{Casing, narrow};
use crate::text::{Phrase, Text};
use crate::value::{Record, Value};
use crate::{phrase, text};

pub static ALL: &[&Layer] = &[&ROWS, &ANSWERS];

pub static ROWS: Layer = Layer {
    content: &BaseGrid {
        place: place!(WordPath.rows),
        fresh: Letter::Slot,
        format_of: |symbol| match symbol {
            Letter::Hole | Letter::Slot | Letter::Text(_) => 1,
        },
    },
    format: 1,
    description: "The board: top row first, or last if it was exported with `--flip-rows`.",
};

pub static ANSWERS: Layer = Layer {
    content: &CellLists { place: place!(WordPath.answers), is_rigid: false },
    format: 1,
    description: "The words to find.",
};

impl CellList for Answer {
    fn cells(&self) -> &[Cell] {
        &self.path
    }

    fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.path
    }

    fn value(&self) -> Value {
        // No `..`, so that a new field cannot go unwritten.
        let Self { word, path, clue, spanning, locked } = self.clone();
        Value::Record(Record {
            name: "Answer",
            fields: vec![
                ("word", Value::Text(word)),
                ("path", Value::Cells(path)),
                ("clue", Value::Text(clue)),
                ("spanning", Value::Switch(spanning)),
            ],
            editor_fields: vec![("locked", Value::Switch(locked))],
        })
    }

    fn looks_like(&self, other: &Self) -> bool {
        self.word == other.word && self.path == other.path
    }

    /// It keeps its word, and waits for a new path.
    fn when_cut(self) -> Option<Self> {
        Some(Self { path: Vec::new(), ..self })
    }
}

pub static INKS: &[&Ink] = &[&SHAPE];

pub static MODES: &[(Phrase, Mode)] = &[
    (phrase!("mode-shape"), Mode::Paint(&SHAPE)),
    (phrase!("mode-letters"), Mode::Type),
    (phrase!("tool-trace"), Mode::Trace),
];

pub static SHAPE: Ink = Ink::slots(&ROWS);

pub(super) fn blank() -> Puzzle {
    Puzzle::WordPath(WordPath::new(Grid::filled(Size::new(6, 6), Letter::Slot)))
}

pub(super) fn summary(words: &WordPath) -> Text {
    if let (letters @ 1.., cells) = balance(words) {
        return text!("word-balance", letters = letters, cells = cells);
    }
    let owners = owners(words);
    let cells = words.rows.cells_where(|letter| *letter != Letter::Hole);
    let covered = cells.iter().filter(|&&cell| owners[cell].is_some()).count();
    text!("word-summary", covered = covered, cells = cells.len(), answers = words.answers.len())
}

/// A letter keeps its width, but `.` and `*` may come in any.
pub(super) fn typed(_: &WordPath, text: &str) -> Option<String> {
    let narrow = narrow(text);
    Some(if [EMPTY, SLOT].contains(&&*narrow) {
        narrow
    } else {
        Casing::default().capitals(text.trim())
    })
}

pub(super) fn mask(words: &WordPath) -> Puzzle {
    let rows = words.rows.map(|letter| letter.text().map_or(letter.clone(), |_| Letter::Slot));
    Puzzle::WordPath(WordPath { rows, answers: Vec::new(), theme: String::new(), ..words.clone() })
}
