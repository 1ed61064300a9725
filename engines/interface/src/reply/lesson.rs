//! A sudoku's lessons.

use gridwright_runtime::Game;
use gridwright_runtime::sudoku::{Candidate, Lesson, Link, Stage, Unit};

use super::{InGame, UNKNOWN};
use crate::json::{Json, write_object};

impl Json for InGame<'_, Lesson> {
    fn write(&self, out: &mut String) {
        let Self(Lesson { stage, step, candidates, .. }, game) = *self;
        let stage = match stage {
            Stage::Technique => "technique",
            Stage::Reason => "reason",
            Stage::Result => "result",
            _ => UNKNOWN,
        };
        write_object(out, |fields| {
            fields
                .add("stage", &stage)
                .add("technique", &step.technique)
                .add("units", &Vec::from_iter(step.units.iter().map(|unit| InGame(unit, game))))
                .add("cells", &step.cells)
                .add("digits", &step.digits)
                .add("sums", &step.sums)
                .add("links", &step.links)
                .add_some("placed", step.placed)
                .add("removed", &step.removed)
                .add("candidates", candidates);
        });
    }
}

impl Json for InGame<'_, Unit> {
    fn write(&self, out: &mut String) {
        let Self(&unit, game) = *self;
        let (name, index) = match unit {
            Unit::Row(index) => ("row", index),
            Unit::Column(index) => ("column", index),
            Unit::Region(index) => ("region", index),
            Unit::Diagonal(index) => ("diagonal", index),
            Unit::Cage(index) => ("cage", index),
            _ => (UNKNOWN, 0),
        };
        let cells = if let Game::Sudoku(sudoku) = game { sudoku.cells_of(unit) } else { &[] };
        write_object(out, |fields| {
            fields.of_type(name).add("index", &index).add("cells", &cells);
        });
    }
}

impl Json for Candidate {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields.add("cell", &self.cell).add("digit", &self.digit);
        });
    }
}

impl Json for Link {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields.add("from", &self.from).add("to", &self.to).add("is_strong", &self.is_strong);
        });
    }
}
