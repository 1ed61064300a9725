//! What the window adds to a game: the cursor, a move half made, a hint, the last refusal.

use std::time::Instant;

use gridwright_puzzles::text::Text;
use gridwright_runtime::{Action, Cell, Effect, Event, Game, Refusal};

use super::link::LinkInput;
use super::refusals::describe;
use super::sudoku::SudokuInput;
use super::word_path::TraceInput;

#[derive(Default)]
pub struct PlayerInput {
    pub cursor: Cell,
    pub shows_cursor: bool,
    /// With the time at which it came.
    pub refusal: Option<(Text, Instant)>,
    pub link: LinkInput,
    pub words: TraceInput,
    pub sudoku: SudokuInput,
    pub hinted_point: Option<Cell>,
}

impl PlayerInput {
    pub fn refuse(&mut self, reason: Text) {
        self.refusal = Some((reason, Instant::now()));
    }

    pub fn show_effect(&mut self, game: &Game, action: &Action, effect: Effect) {
        let is_aid = matches!(action, Action::Hint | Action::Shuffle);
        if !is_aid || matches!(game, Game::Sudoku(_) | Game::Stones(_)) {
            self.refusal = None;
        }
        self.sudoku.shows_blanks = false;
        self.hinted_point = None;
        match (game, action) {
            (Game::Link(_), _) => self.link.show(effect),
            (_, Action::Trace(_)) => {
                self.words = TraceInput::default();
                if let [Event::Bonus { text, earns_hint, .. }] = &effect.events[..] {
                    self.words.show_bonus(text, *earns_hint);
                }
            }
            (_, Action::Hint | Action::Teach) => {
                for event in effect.events {
                    match event {
                        Event::Suggested { action: Action::Stone(cell), .. } => {
                            self.hinted_point = Some(cell)
                        }
                        Event::Placed { cell, .. } => self.cursor = cell,
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    pub fn show_refusal(&mut self, action: &Action, refusal: Refusal) {
        self.sudoku.shows_blanks = false;
        if matches!(action, Action::Trace(_)) {
            self.words.reject();
        }
        if let Some(reason) = describe(refusal) {
            self.refuse(reason);
        }
    }
}
