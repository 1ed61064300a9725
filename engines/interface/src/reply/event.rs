//! Events, and the actions and hints in them.

use gridwright_runtime::link::Slide;
use gridwright_runtime::word_path::Hint;
use gridwright_runtime::{Action, Event};

use super::{InGame, UNKNOWN};
use crate::json::{Json, write_object};

impl Json for InGame<'_, Event> {
    fn write(&self, out: &mut String) {
        let Self(event, game) = *self;
        write_object(out, |fields| {
            match event {
                Event::Linked { path, .. } => fields.of_type("linked").add("path", path),
                Event::Removed { cell, piece, marks, .. }
                | Event::Placed { cell, piece, marks, .. } => fields
                    .of_type(if matches!(event, Event::Removed { .. }) {
                        "removed"
                    } else {
                        "placed"
                    })
                    .add("cell", cell)
                    .add("piece", piece)
                    .add_some("marks", (!marks.is_empty()).then_some(marks)),
                Event::Moved { slides, .. } => fields.of_type("moved").add("slides", slides),
                Event::Ice { cell, hits, .. } => {
                    fields.of_type("ice").add("cell", cell).add("hits", hits)
                }
                Event::Noted { cell, notes, .. } => {
                    fields.of_type("noted").add("cell", cell).add("notes", notes)
                }
                Event::Found { word, .. } => fields.of_type("found").add("word", word),
                Event::Unfound { word, .. } => fields.of_type("unfound").add("word", word),
                Event::Bonus { text, earns_hint, .. } => {
                    fields.of_type("bonus").add("text", text).add("earns_hint", earns_hint)
                }
                Event::Suggested { action, is_proven, .. } => {
                    fields.of_type("suggested").add("action", action).add("is_proven", is_proven)
                }
                Event::Revealed { hint, .. } => fields.of_type("revealed").add("hint", hint),
                Event::Taught { lesson, .. } => {
                    fields.of_type("taught").add("lesson", &InGame(lesson, game))
                }
                _ => fields.of_type(UNKNOWN),
            };
        });
    }
}

/// Only the actions that a hint or the opponent can choose.
impl Json for Action {
    fn write(&self, out: &mut String) {
        let (name, cells) = match *self {
            Self::Link(a, b) => ("link", vec![a, b]),
            Self::Stone(cell) => ("stone", vec![cell]),
            Self::Pass => ("pass", Vec::new()),
            _ => (UNKNOWN, Vec::new()),
        };
        let mut text = name.to_owned();
        for cell in &cells {
            text += &format!(" {} {}", cell.row, cell.col);
        }
        write_object(out, |fields| {
            fields.of_type(name).add("cells", &cells).add("text", &text);
        });
    }
}

impl Json for Slide {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields.add("from", &self.from).add("to", &self.to);
        });
    }
}

impl Json for Hint {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            match self {
                Self::Clue { word, clue, .. } => {
                    fields.of_type("clue").add("word", word).add("clue", clue)
                }
                Self::FirstCell { word, cell, .. } => {
                    fields.of_type("first-cell").add("word", word).add("cells", &[cell])
                }
                Self::Cells { word, cells, .. } => {
                    fields.of_type("cells").add("word", word).add("cells", cells)
                }
                _ => fields.of_type(UNKNOWN),
            };
        });
    }
}
