//! Levels and records.

use gridwright_runtime::{Grade, Kind, Level, Record};

use super::UNKNOWN;
use crate::json::{Fields, Json, Object, write_object};

impl Json for Level {
    fn write(&self, out: &mut String) {
        let props = |fields: &mut Fields| {
            for (name, value) in self.props() {
                fields.add(name, value);
            }
        };
        let marks = |fields: &mut Fields| {
            for (name, cells) in self.marks() {
                fields.add(name, &cells);
            }
        };
        write_object(out, |fields| {
            fields
                .add("id", &self.id())
                .add_some("title", self.title())
                .add("kind", &self.kind())
                .add("rows", &self.size().rows)
                .add("cols", &self.size().cols)
                .add("tags", &Vec::from_iter(self.tags()))
                .add_some("time_limit", self.time_limit())
                .add_some("hints", self.hints())
                .add_some("grade", self.grade().map(Grade::name))
                .add_some("score", self.score())
                .add_some("seconds", self.seconds())
                .add("props", &Object(props))
                .add("marks", &Object(marks));
        });
    }
}

impl Json for Kind {
    fn write(&self, out: &mut String) {
        let name = match self {
            Self::Link => "link",
            Self::Sudoku => "sudoku",
            Self::WordPath => "word-path",
            Self::Stones => "stones",
            _ => UNKNOWN,
        };
        name.write(out);
    }
}

impl Json for Record {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields
                .add("level_id", &self.level_id())
                // As text, since most engines' numbers lose digits beyond 2^53.
                .add("seed", &self.seed().to_string())
                .add("is_won", &self.is_won())
                .add("elapsed", &self.elapsed());
        });
    }
}
