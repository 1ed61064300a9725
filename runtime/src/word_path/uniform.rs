//! A word board as [`crate::Game`] sees it.

use super::game::{Game, Traced, Word};
use super::level::{Answer, Steps, WordPath};
use crate::session::Session;
use crate::{Action, Cell, CellState, Event, Kind, Piece, Prop, Refusal, Snapshot, WordState};

impl Session for Game {
    fn kind(&self) -> Kind {
        Kind::WordPath
    }

    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let event = match action {
            Action::Trace(cells) => self.submit(cells).map(|traced| match traced {
                Traced::Answer(word) => Event::Found { word: word.index() },
                Traced::Bonus { text, earns_hint } => Event::Bonus { text, earns_hint },
            }),
            Action::Hint => self.hint().map(|hint| Event::Revealed { hint }),
            _ => return Err(Refusal::NoSuchAction),
        };
        Ok(vec![event.map_err(Refusal::WordPath)?])
    }

    fn undo_events(&self) -> Vec<Event> {
        match self.found().last() {
            Some(word) => vec![Event::Unfound { word: word.index() }],
            None => Vec::new(),
        }
    }

    fn snapshot(&self) -> Snapshot {
        let letter = |cell| self.letter(cell).map(|text| Piece::Letter(text.into()));
        let word_state = |word: Word<'_>| WordState {
            text: word.text().into(),
            path: word.path().into(),
            clue: word.clue().map(String::from),
            is_spanning: word.is_spanning(),
        };
        Snapshot {
            words: self.words().map(word_state).collect(),
            found: self.found().map(Word::index).collect(),
            theme: self.theme().map(String::from),
            bonus_found: self.bonus_found().collect(),
            bonus_count: self.bonus_count(),
            hints: self.hints_given().collect(),
            ..Snapshot::of_board(self.size(), |cell| CellState::holding(letter(cell)))
        }
    }

    fn rules(&self) -> Vec<(&'static str, Prop)> {
        let WordPath {
            rows: _,
            answers: _,
            steps,
            filler,
            theme: _,
            straight,
            shared,
            directions: _,
        } = self.level;
        vec![
            ("steps", Prop::Text(steps.pack_name().into())),
            ("filler", Prop::Bool(filler)),
            ("straight", Prop::Bool(straight)),
            ("shared", Prop::Bool(shared)),
        ]
    }

    fn fingerprint_lines(&self) -> Vec<String> {
        // `filler` decides whether the level starts, and not whether a trace holds.
        let WordPath { rows, answers, steps, filler: _, theme: _, straight, shared, directions: _ } =
            &self.level;
        let kind = 2;
        let steps: i64 = match steps {
            Steps::Orthogonal => 0,
            Steps::Diagonal => 1,
        };
        let mut lines: Vec<String> = Vec::new();
        for row in rows.rows() {
            lines.push(row.iter().map(|letter| format!("{letter}|")).collect());
        }
        // An answer's word follows from its path and the letters.
        for Answer { word: _, path, clue: _, spanning: _, locked: _ } in answers {
            lines.push(path.iter().map(Cell::to_string).collect());
        }
        for number in [kind, steps] {
            lines.push(number.to_string());
        }
        if *straight {
            lines.push("straight".into());
        }
        if *shared {
            lines.push("shared".into());
        }
        lines
    }

    fn records_hints(&self) -> bool {
        true
    }
}
