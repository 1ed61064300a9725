//! Decides who gets a key: a dialog, a text field, the game, the board, or a shortcut.

use gridwright_workshop::kind::Kind;
use gridwright_workshop::text;
use iced::Task;
use iced::keyboard::key::Named;

use super::app::{App, Message};
use super::command::{BoardCommand, Command, LevelCommand, SHORTCUTS, ScreenCommand};
use super::fields::Field;
use super::level_list::ListMessage;
use super::pen::Tool;
use super::screen::Screen;
use super::widget::key_press::KeyPress;
use super::widget::keys::{Input, LOST_FIELD};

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
        if let Some(id) = &press.field {
            return self.field_key(press, Field::ALL.into_iter().find(|field| field.id() == *id));
        }
        if let Some(command) = self.screen_key(press) {
            return self.run(command);
        }
        if let Some(task) = self.list_key(press) {
            return task;
        }
        let is_sudoku =
            self.entry().is_some_and(|entry| Kind::of(&entry.level.puzzle) == Kind::Sudoku);
        let (is_playing, shift) = (self.play.is_some(), press.modifiers.shift());
        // In play, Shift and a digit writes a note, whatever sign the layout has there.
        let digit = press.digit.filter(|_| is_sudoku && press.is_plain() && (is_playing || !shift));
        let digit = digit.map(String::from);
        let on_board = match &digit {
            Some(digit) => Some(BoardKey::Text(digit)),
            None if is_playing && press.named() == Some(Named::Delete) => Some(BoardKey::Back),
            None => BoardKey::of(press),
        };
        if on_board.is_some_and(|key| self.board_key(key, shift)) {
            return Task::none();
        }
        self.shortcut(press).map_or_else(Task::none, |command| self.run(command))
    }

    /// While the list has the focus, up and down go through it. A key that would have changed a
    /// cell only gives the board the focus, since its cursor was not on show.
    fn list_key(&mut self, press: &KeyPress) -> Option<Task<Message>> {
        let is_list_shown = matches!(self.screen, Screen::Level) && self.play.is_none();
        if !is_list_shown || !self.list.has_focus {
            return None;
        }
        let open = self.entry()?;
        let takes_text = self.pen.takes_text()
            || press.digit.is_some() && Kind::of(&open.level.puzzle) == Kind::Sudoku;
        match BoardKey::of(press)? {
            BoardKey::Step((rows, 0)) => {
                let step =
                    if press.modifiers.shift() { LevelCommand::Extend } else { LevelCommand::Step };
                return Some(self.run(Command::Level(step(rows))));
            }
            BoardKey::Text(_) if !takes_text => return None,
            _ => {
                let key = open.key;
                self.list.open_only(key);
                (self.list.has_focus, self.pen.is_keyboard) = (false, true);
            }
        }
        Some(Task::none())
    }

    /// A key that a text field had no use for, or that was meant for one which this level lacks.
    /// It may be a shortcut, but never changes the board.
    fn field_key(&mut self, press: &KeyPress, field: Option<Field>) -> Task<Message> {
        let erases = matches!(press.named(), Some(Named::Delete | Named::Backspace));
        if erases || press.typed().is_some() || BoardKey::of(press).is_some() {
            if press.field == Some(LOST_FIELD) {
                self.say(text!("field-lost"));
            } else if let Some(field) = field.filter(|&field| self.field_text(field).is_none()) {
                self.say(text!("field-absent", field = field.name()));
            }
            return Task::none();
        }
        match self.shortcut(press) {
            Some(Command::Undo) if field.is_some_and(|field| self.drop_unstored(field)) => {
                Task::none()
            }
            Some(Command::Board(command)) if command != BoardCommand::Resize => Task::none(),
            Some(command) => self.run(command),
            None => Task::none(),
        }
    }

    fn shortcut(&self, press: &KeyPress) -> Option<Command> {
        press.spellings().iter().find_map(|spelling| {
            let meant = SHORTCUTS.iter().filter(|(keys, _)| keys == spelling);
            meant.map(|(_, command)| *command).find(|&command| self.is_enabled(command))
        })
    }

    /// Enter, Escape and the arrows, where there is no board to take them.
    fn screen_key(&self, press: &KeyPress) -> Option<Command> {
        let is_won = self.play.iter().flat_map(|play| &play.game).any(|game| game.is_won());
        match (BoardKey::of(press)?, &self.screen) {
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
            let is_taken = play.key(key, shift);
            if is_taken && !matches!(key, BoardKey::Step(_)) {
                self.keep_progress();
            }
            return is_taken;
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
