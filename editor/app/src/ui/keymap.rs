//! Decides who gets a key: a dialog, a text field, the game, the board, or a shortcut.

use gridwright_workshop::kind::Kind;
use iced::Task;
use iced::keyboard::{Key, key::Named};
use iced::widget::operation;

use super::app::{App, Message};
use super::command::{Command, LevelCommand, SHORTCUTS, ScreenCommand};
use super::level_list::ListMessage;
use super::pen::Tool;
use super::screen::Screen;
use super::widget::keys::{Input, KeyPress};

impl KeyPress {
    pub fn named(&self) -> Option<Named> {
        if let Key::Named(named) = self.key { Some(named) } else { None }
    }

    fn is_plain(&self) -> bool {
        !self.modifiers.command() && !self.modifiers.alt() && !self.modifiers.control()
    }

    /// What the key writes. AltGr, which Windows reports as Ctrl and Alt, writes too.
    fn typed(&self) -> Option<&str> {
        let is_alt_gr = self.modifiers.control() && self.modifiers.alt();
        self.text.as_deref().filter(|_| self.is_plain() || is_alt_gr)
    }

    /// Rows and columns. The keys at the corners of a number pad go diagonally.
    fn direction(&self) -> Option<(i32, i32)> {
        Some(match self.named().filter(|_| self.is_plain())? {
            Named::ArrowUp => (-1, 0),
            Named::ArrowDown => (1, 0),
            Named::ArrowLeft => (0, -1),
            Named::ArrowRight => (0, 1),
            Named::Home => (-1, -1),
            Named::PageUp => (-1, 1),
            Named::End => (1, -1),
            Named::PageDown => (1, 1),
            _ => return None,
        })
    }

    /// As it is written in [`SHORTCUTS`].
    fn spelling(&self) -> String {
        let (modifiers, key) = match &self.key {
            Key::Character(letter) => (self.modifiers, letter.to_uppercase()),
            Key::Named(named) => (self.modifiers, format!("{named:?}").replace("Arrow", "")),
            Key::Unidentified => return String::new(),
        };
        // Alt and a letter is that letter's shortcut, even while the board takes letters.
        let alt = modifiers.alt() && self.named().is_some();
        let held = [(modifiers.command(), "Ctrl+"), (alt, "Alt+"), (modifiers.shift(), "Shift+")];
        held.iter().filter(|(is_held, _)| *is_held).map(|(_, name)| *name).collect::<String>()
            + &key
    }
}

/// What a key means on a board, in the editor and in play alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardKey<'a> {
    Step((i32, i32)),
    Space,
    Enter,
    Escape,
    Back,
    Text(&'a str),
}

impl<'a> BoardKey<'a> {
    fn of(press: &'a KeyPress) -> Option<Self> {
        match press.named().filter(|_| press.is_plain()) {
            Some(Named::Space) => Some(Self::Space),
            Some(Named::Enter) => Some(Self::Enter),
            Some(Named::Escape) => Some(Self::Escape),
            Some(Named::Backspace) => Some(Self::Back),
            _ => press.direction().map(Self::Step).or_else(|| press.typed().map(Self::Text)),
        }
    }
}

impl App {
    pub(super) fn input(&mut self, input: Input) -> Task<Message> {
        match input {
            Input::Modifiers(modifiers) => self.modifiers = modifiers,
            Input::Released => self.list_message(ListMessage::Drop),
            Input::Key(press) => return self.key(&press),
            Input::Text(text) if self.dialog.is_none() => {
                _ = self.board_key(BoardKey::Text(&text), false)
            }
            Input::Text(_) => {}
        }
        Task::none()
    }

    fn key(&mut self, press: &KeyPress) -> Task<Message> {
        if self.dialog.is_some() {
            return self.dialog_key(press);
        }
        if self.menu.take().is_some() && press.named() == Some(Named::Escape) {
            return Task::none();
        }
        if press.is_in_field && press.named() == Some(Named::Tab) {
            return if press.modifiers.shift() {
                operation::focus_previous()
            } else {
                operation::focus_next()
            };
        }
        if let Some(command) = self.screen_key(press) {
            return self.run(command);
        }
        let is_erase_in_play = self.play.is_some() && press.named() == Some(Named::Delete);
        let on_board = match press.key.as_ref() {
            _ if is_erase_in_play => Some(BoardKey::Back),
            // Shift and a digit writes a note, whatever sign the layout has there.
            Key::Character(digit)
                if self.play.is_some()
                    && press.is_plain()
                    && digit.chars().all(char::is_numeric) =>
            {
                Some(BoardKey::Text(digit))
            }
            _ => BoardKey::of(press),
        };
        if on_board
            .is_some_and(|key| press.is_in_field || self.board_key(key, press.modifiers.shift()))
        {
            return Task::none();
        }
        let spelling = press.spelling();
        let mut meant =
            SHORTCUTS.iter().filter(|(keys, _)| *keys == spelling).map(|(_, command)| *command);
        match meant.find(|&command| self.is_enabled(command)) {
            Some(Command::Board(_)) if press.is_in_field && press.is_plain() => Task::none(),
            Some(command) => self.run(command),
            None => Task::none(),
        }
    }

    /// Enter, Escape and the arrows, where there is no board to take them.
    fn screen_key(&self, press: &KeyPress) -> Option<Command> {
        let is_won = self.play.iter().flat_map(|play| &play.game).any(|game| game.is_won());
        match (BoardKey::of(press).filter(|_| !press.is_in_field)?, &self.screen) {
            (BoardKey::Enter, Screen::Level) if is_won => {
                Some(Command::Level(LevelCommand::Step(1)))
            }
            (_, Screen::Level) => None,
            (BoardKey::Step((rows, cols)), Screen::Overview) => Some(Command::Level(
                LevelCommand::Step(rows * crate::ui::view::cards_across(self) as i32 + cols),
            )),
            (BoardKey::Enter, Screen::Overview) => Some(Command::Screen(ScreenCommand::Level)),
            (BoardKey::Enter, _) => Some(Command::Screen(ScreenCommand::Confirm)),
            (BoardKey::Escape, _) => Some(Command::Screen(ScreenCommand::Back)),
            _ => None,
        }
    }

    /// Says whether the board took the key.
    fn board_key(&mut self, key: BoardKey, shift: bool) -> bool {
        if !matches!(self.screen, Screen::Level) {
            return false;
        }
        if let Some(play) = &mut self.play {
            return play.key(key, shift);
        }
        if self.viewing.lens.is_some_and(|lens| !lens.shows_painting()) {
            match key {
                BoardKey::Step((rows, cols)) => self.step_lens(rows + cols),
                BoardKey::Escape => self.viewing.lens = None,
                _ => return false,
            }
            return true;
        }
        let Some((pen, mut sheet)) = self.pen_and_sheet() else { return false };
        match key {
            BoardKey::Step(direction) => pen.step(&mut sheet, direction, shift),
            BoardKey::Enter if pen.tool == Tool::Type => pen.new_line(sheet.puzzle()),
            BoardKey::Space | BoardKey::Enter => pen.tap(&mut sheet),
            BoardKey::Escape => pen.escape(&mut sheet),
            BoardKey::Back | BoardKey::Text(_) if pen.is_busy() => {}
            BoardKey::Back if pen.selection.is_none() && !pen.shows_cursor() => {}
            BoardKey::Back => pen.clear(&mut sheet, true),
            BoardKey::Text(text) => {
                let is_given =
                    Kind::of(sheet.puzzle()) == Kind::Sudoku && text.chars().all(char::is_numeric);
                if !(pen.takes_text() || is_given) || !pen.write(&mut sheet, text) {
                    return false;
                }
            }
        }
        let (cursor, size) = (pen.cursor, sheet.puzzle().size());
        self.camera = self.camera.showing(cursor, size);
        true
    }
}
