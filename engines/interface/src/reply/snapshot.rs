//! A game as it stands.

use gridwright_runtime::link::Direction;
use gridwright_runtime::stones::{Outcome, Side};
use gridwright_runtime::sudoku::{Constraint, Rule};
use gridwright_runtime::{Allowance, CellState, Counts, Game, Piece, Status, WordState};

use super::{InGame, UNKNOWN};
use crate::json::{Json, write_object};

/// The runtime's snapshot, with all else that a screen shows.
pub struct Snapshot<'a>(pub &'a Game);

impl Json for Snapshot<'_> {
    fn write(&self, out: &mut String) {
        let game = self.0;
        let snapshot = game.snapshot();
        write_object(out, |fields| {
            fields
                .add("status", &game.status())
                .add("can_undo", &game.can_undo())
                .add("allowance", game.allowance())
                .add("counts", &game.counts())
                .add("rows", &snapshot.size.rows)
                .add("cols", &snapshot.size.cols)
                .add("cells", &snapshot.cells)
                .add("clues", &snapshot.clues)
                .add_some("lesson", snapshot.lesson.as_ref().map(|lesson| InGame(lesson, game)))
                .add("words", &snapshot.words)
                .add("found", &snapshot.found)
                .add_some("theme", snapshot.theme.as_ref())
                .add("bonus_found", &snapshot.bonus_found)
                .add("bonus_count", &snapshot.bonus_count)
                .add("hints", &snapshot.hints)
                .add_some("to_move", snapshot.to_move)
                .add_some("last_move", snapshot.last_move)
                .add("captures", &snapshot.captures)
                .add("can_pass", &snapshot.can_pass)
                .add_some("moves_left", snapshot.moves_left)
                .add_some("outcome", snapshot.outcome.as_ref());
        });
    }
}

/// Most cells have little, so whatever is empty, zero or false is left out.
impl Json for CellState {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields
                .add_some("piece", self.piece.as_ref())
                .add_some("marks", (!self.marks.is_empty()).then_some(&self.marks))
                .add_some("ice", (self.ice > 0).then_some(self.ice))
                .add_some("gravity", self.gravity)
                .add_some("is_given", self.is_given.then_some(true))
                .add_some("has_conflict", self.has_conflict.then_some(true))
                .add_some("notes", (!self.notes.is_empty()).then_some(&self.notes))
                .add_some("region", self.region)
                .add_some("is_forbidden", self.is_forbidden.then_some(true));
        });
    }
}

impl Json for Piece {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            match self {
                Self::Wall => fields.of_type("wall"),
                Self::Void => fields.of_type("void"),
                Self::Rock => fields.of_type("rock"),
                Self::Tile(tile) => fields.of_type("tile").add("tile", &tile.index()),
                Self::Digit(digit) => fields.of_type("digit").add("digit", digit),
                Self::Letter(letter) => fields.of_type("letter").add("letter", letter),
                Self::Stone(side) => fields.of_type("stone").add("side", side),
                _ => fields.of_type(UNKNOWN),
            };
        });
    }
}

impl Json for Constraint {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            match self.rule {
                Rule::Cage(sum) => fields.of_type("cage").add_some("sum", sum),
                Rule::Thermometer => fields.of_type("thermometer"),
                Rule::WhiteDot => fields.of_type("white-dot"),
                Rule::BlackDot => fields.of_type("black-dot"),
                Rule::Odd => fields.of_type("odd"),
                Rule::Even => fields.of_type("even"),
                _ => fields.of_type(UNKNOWN),
            };
            fields.add("cells", &self.cells);
        });
    }
}

impl Json for WordState {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields
                .add("text", &self.text)
                .add("path", &self.path)
                .add_some("clue", self.clue.as_ref())
                .add("is_spanning", &self.is_spanning);
        });
    }
}

impl Json for Outcome {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            match self {
                Self::Five { side, cells, .. } => {
                    fields.of_type("five").add("side", side).add("cells", cells)
                }
                Self::Draw => fields.of_type("draw"),
                Self::BothPassed => fields.of_type("both-passed"),
                Self::OutOfMoves => fields.of_type("out-of-moves"),
                _ => fields.of_type(UNKNOWN),
            };
        });
    }
}

impl Json for Allowance {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields
                .add("elapsed", &self.elapsed())
                .add_some("time_left", self.time_left())
                .add_some("hints_left", self.hints_left())
                .add_some("shuffles_left", self.shuffles_left());
        });
    }
}

impl Json for Counts {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            fields
                .add("moves", &self.moves)
                .add("refused", &self.refused)
                .add("hints", &self.hints);
        });
    }
}

impl Json for Status {
    fn write(&self, out: &mut String) {
        let name = match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Stuck => "stuck",
            _ => UNKNOWN,
        };
        name.write(out);
    }
}

impl Json for Side {
    fn write(&self, out: &mut String) {
        let name = match self {
            Self::Black => "black",
            Self::White => "white",
        };
        name.write(out);
    }
}

impl Json for Direction {
    fn write(&self, out: &mut String) {
        let name = match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        };
        name.write(out);
    }
}
