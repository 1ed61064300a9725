//! A sudoku as [`crate::Game`] sees it.

use super::game::{Game, Square};
use super::level::Sudoku;
use crate::session::Session;
use crate::{Action, Cell, CellState, Event, Kind, Piece, Prop, Refusal, Snapshot};

impl Session for Game {
    fn kind(&self) -> Kind {
        Kind::Sudoku
    }

    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let earlier_changes = self.history.len();
        let result = match *action {
            Action::Digit(cell, digit) => self.place(cell, digit),
            Action::Note(cell, digit) => self.toggle_note(cell, digit),
            Action::Erase(cell) => self.erase(cell),
            Action::FillNotes => self.fill_notes(),
            Action::Hint => self.hint().map(|_cell| ()),
            _ => return Err(Refusal::NoSuchAction),
        };
        result.map_err(Refusal::Sudoku)?;

        // A move that changed nothing has added nothing to the history.
        let mut events = Vec::new();
        for &(cell, before) in self.history.get(earlier_changes).into_iter().flatten() {
            push_change(&mut events, cell, before, self.squares[cell]);
        }
        Ok(events)
    }

    fn undo_events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        for &(cell, before) in self.history.last().into_iter().flatten() {
            push_change(&mut events, cell, self.squares[cell], before);
        }
        events
    }

    fn snapshot(&self) -> Snapshot {
        let conflicts = self.conflicts();
        let mut regions = Vec::new();
        for &region in self.layout.regions.values() {
            if !regions.contains(&region) {
                regions.push(region);
            }
        }
        Snapshot::of_board(self.size(), |cell| CellState {
            is_given: self.is_given(cell),
            has_conflict: conflicts.contains(&cell),
            notes: self.notes(cell).collect(),
            region: regions.iter().position(|&region| region == self.layout.regions[cell]),
            ..CellState::holding(self.digit(cell).map(Piece::Digit))
        })
    }

    fn rules(&self) -> Vec<(&'static str, Prop)> {
        let Sudoku { rows: _, regions: _, diagonals } = self.level;
        vec![("diagonals", Prop::Bool(diagonals))]
    }

    fn fingerprint_lines(&self) -> Vec<String> {
        let Sudoku { rows, regions, diagonals } = &self.level;
        let kind = 1;
        let mut lines = rows.row_strings();
        if let Some(regions) = regions {
            lines.extend(regions.row_strings());
        }
        for number in [kind, i64::from(*diagonals)] {
            lines.push(number.to_string());
        }
        lines
    }
}

fn push_change(events: &mut Vec<Event>, cell: Cell, from: Square, to: Square) {
    if from.digit != to.digit {
        if let Some(digit) = from.digit {
            events.push(Event::Removed { cell, piece: Piece::Digit(digit) });
        }
        if let Some(digit) = to.digit {
            events.push(Event::Placed { cell, piece: Piece::Digit(digit) });
        }
    }
    if from.notes != to.notes {
        events.push(Event::Noted { cell, notes: to.noted_digits().collect() });
    }
}
