//! Hands each key to the screen on show, or else to its shortcut.

use gridwright_puzzles::text;
use iced::keyboard::key::Named;

use super::action::Action;
use super::context::Context;
use super::screen::{Screen, overview};
use super::{Editor, form};
use crate::window::command::{BoardCommand, Command, Commands, ScreenCommand};
use crate::window::fields::Field;
use crate::window::widget::key_press::{BoardKey, KeyPress};
use crate::window::widget::keys::{CELL_FIELD, LOST_FIELD};

impl Editor {
    /// A key goes to the screen, and else to the shortcuts.
    pub fn key(&mut self, press: &KeyPress, cx: &mut Context) {
        let window = cx.chrome.preferences.window;
        if let Some(id) = press.field.as_ref().filter(|id| **id != CELL_FIELD) {
            let field = Field::all(self.contents()).find(|field| field.id() == *id);
            return self.key_in_field(press, field, cx);
        }
        let action = match (&mut self.screen, BoardKey::of(press)) {
            (Screen::Board, _) => self.board.key(press, &mut self.workspace),
            (Screen::Playtest(playtest), _) => playtest.key(press),
            (Screen::Overview(_), Some(key)) => overview::key(key, window.0).map(Action::Run),
            (Screen::Review(review), Some(key)) => review.key(key),
            (Screen::Record(viewer), Some(key)) => match viewer.key(key) {
                Some(message) => return self.update(super::Message::Record(message), cx),
                None => None,
            },
            (Screen::Table, _) => self.table.key(press, &mut self.workspace, window),
            (Screen::Gallery(gallery), Some(key)) => Some(gallery.key(key, window.0)),
            (_, Some(BoardKey::Enter)) => {
                Some(Action::Run(Command::Screen(ScreenCommand::Confirm)))
            }
            (_, Some(BoardKey::Escape)) => Some(Action::Run(Command::Screen(ScreenCommand::Back))),
            _ => None,
        };
        if let Some(action) = action.or_else(|| self.shortcut(press).map(Action::Run)) {
            self.perform(action, cx);
        }
    }

    /// A key that a text field had no use for, or that was meant for one which this level lacks.
    /// It may be a shortcut, but never changes the board.
    fn key_in_field(&mut self, press: &KeyPress, field: Option<Field>, cx: &mut Context) {
        let erases = matches!(press.named(), Some(Named::Delete | Named::Backspace));
        if erases || press.typed().is_some() || BoardKey::of(press).is_some() {
            if press.field == Some(LOST_FIELD) {
                cx.notify(text!("field-lost"));
            } else if let Some(field) = field
                && form::field_text(&self.workspace, field, self.board.answer()).is_none()
            {
                cx.notify(text!("field-absent", field = field.name()));
            }
            return;
        }
        let Some(command) = self.shortcut(press) else { return };
        // Undo first takes back text that the document never got.
        let drops_draft = command == Command::Undo
            && field.and_then(|field| self.workspace.drafts.take_unstored(field)).is_some();
        let changes_board = matches!(command, Command::Board(command) if command != BoardCommand::Resize)
            || matches!(command, Command::Table(_));
        if !drops_draft && !changes_board {
            self.run(command, cx);
        }
    }

    /// Text from an input method.
    pub fn type_text(&mut self, text: &str, cx: &mut Context) {
        let action = match &mut self.screen {
            Screen::Board => self.board.board_key(BoardKey::Text(text), false, &mut self.workspace),
            Screen::Playtest(playtest) => Some(playtest.type_text(text)),
            Screen::Table => Some(self.table.type_text(text, &self.workspace)),
            Screen::Gallery(gallery) => {
                Some(gallery.key(BoardKey::Text(text), cx.chrome.preferences.window.0))
            }
            _ => None,
        };
        self.perform(action.unwrap_or(Action::None), cx);
    }
}
