//! A sudoku as [`crate::Game`] sees it.

use super::constraint::{Constraint, Rule};
use super::game::Game;
use super::level::Sudoku;
use super::squares::Square;
use crate::data::{Rng, stable_hash};
use crate::session::Session;
use crate::{Action, Cell, CellState, Event, Kind, Piece, Prop, Refusal, Snapshot};

impl Session for Game {
    fn kind(&self) -> Kind {
        Kind::Sudoku
    }

    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let earlier_changes = self.squares.changes();
        let mut events = Vec::new();
        let result = match *action {
            Action::Digit(cell, digit) => self.place(cell, digit),
            Action::Note(cell, digit) => self.toggle_note(cell, digit),
            Action::Erase(cell) => self.erase(cell),
            Action::FillNotes => self.fill_notes(),
            Action::Hint => self.hint().map(|_cell| ()),
            Action::Teach => self.teach().map(|lesson| events.push(Event::Taught { lesson })),
            _ => return Err(Refusal::NoSuchAction),
        };
        result.map_err(Refusal::Sudoku)?;

        // A lesson may change one cell several times. Only the first entry has what the cell held
        // before the action.
        let mut changed = Vec::new();
        for &(cell, before) in self.squares.replaced_after(earlier_changes) {
            if !changed.contains(&cell) {
                changed.push(cell);
                push_change(&mut events, cell, before, self.squares.grid()[cell]);
            }
        }
        Ok(events)
    }

    fn undo_events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        let all_but_last = self.squares.changes().saturating_sub(1);
        for &(cell, before) in self.squares.replaced_after(all_but_last) {
            push_change(&mut events, cell, self.squares.grid()[cell], before);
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
        let board = Snapshot::of_board(self.size(), |cell| CellState {
            is_given: self.is_given(cell),
            has_conflict: conflicts.contains(&cell),
            notes: self.notes(cell).collect(),
            region: regions.iter().position(|&region| region == self.layout.regions[cell]),
            ..CellState::holding(self.digit(cell).map(Piece::Digit))
        });
        Snapshot { clues: self.clues().cloned().collect(), lesson: self.lesson().cloned(), ..board }
    }

    fn rules(&self) -> Vec<(&'static str, Prop)> {
        let Sudoku {
            diagonals,
            anti_knight,
            rows: _,
            regions: _,
            cages: _,
            thermos: _,
            white_dots: _,
            black_dots: _,
            odd: _,
            even: _,
            random_cages: _,
            random_regions: _,
        } = *self.level;
        vec![("diagonals", Prop::Bool(diagonals)), ("anti_knight", Prop::Bool(anti_knight))]
    }

    fn fingerprint_lines(&self) -> Vec<String> {
        // The cages, thermometers, dots and parities are hashed below, through `clues`.
        let Sudoku {
            rows,
            regions,
            diagonals,
            anti_knight,
            cages: _,
            thermos: _,
            white_dots: _,
            black_dots: _,
            odd: _,
            even: _,
            random_cages: _,
            random_regions: _,
        } = &*self.level;
        let kind = 1;
        let mut lines = rows.row_strings();
        if let Some(regions) = regions {
            lines.extend(regions.row_strings());
        }
        for number in [kind, i64::from(*diagonals)] {
            lines.push(number.to_string());
        }
        if *anti_knight {
            lines.push("anti_knight".into());
        }
        // The hashes are added up, so that the order of the clues does not matter.
        if let Some(sum) = self.clues().map(clue_hash).reduce(u64::wrapping_add) {
            lines.push(format!("clues {sum}"));
        }
        lines
    }
}

fn clue_hash(clue: &Constraint) -> u64 {
    let mut cells = clue.cells.clone();
    if clue.rule != Rule::Thermometer {
        cells.sort_unstable();
    }
    let mut text = match clue.rule {
        Rule::Cage(Some(sum)) => format!("cage {sum}"),
        Rule::Cage(None) => "cage".into(),
        Rule::Thermometer => "thermo".into(),
        Rule::WhiteDot => "white".into(),
        Rule::BlackDot => "black".into(),
        Rule::Odd => "odd".into(),
        Rule::Even => "even".into(),
        Rule::KnightsMove => "knight".into(),
    };
    for cell in cells {
        text += &format!(" {cell}");
    }
    // Sums of plain FNV-1a hashes collide easily, so each is mixed by SplitMix64 first.
    Rng::new(stable_hash(&text)).next_u64()
}

fn push_change(events: &mut Vec<Event>, cell: Cell, from: Square, to: Square) {
    if from.digit != to.digit {
        if let Some(digit) = from.digit {
            events.push(Event::removed(cell, Piece::Digit(digit)));
        }
        if let Some(digit) = to.digit {
            events.push(Event::placed(cell, Piece::Digit(digit)));
        }
    }
    if from.notes != to.notes {
        events.push(Event::Noted { cell, notes: to.noted_digits().collect() });
    }
}
