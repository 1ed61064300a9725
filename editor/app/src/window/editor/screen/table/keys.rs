//! The table's keys, which are those of a spreadsheet.

use iced::keyboard::Modifiers;
use iced::keyboard::key::Named;

use super::{Editing, Spot, Table, edits, rows};
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;
use crate::window::widget::key_press::KeyPress;
use crate::window::widget::keys::FocusTarget;

/// Further than any table reaches.
const TO_THE_END: i32 = 1_000_000;

impl Table {
    /// `None` leaves the key to the shortcuts.
    pub fn key(
        &mut self,
        press: &KeyPress,
        workspace: &mut Workspace,
        window: (f32, f32),
    ) -> Option<Action> {
        let is_shifted = press.modifiers.shift();
        let sideways = (0, if is_shifted { -1 } else { 1 });
        if self.editing.is_some() {
            return self.key_while_editing(press, sideways, workspace);
        }
        let far = if press.modifiers.command() { TO_THE_END } else { 1 };
        let page = rows::room(window.1) as i32;
        let step = match press.named() {
            Some(Named::Tab) if press.is_plain() => {
                return Some(self.step(sideways, false, workspace));
            }
            Some(Named::ArrowUp) => (-far, 0),
            Some(Named::ArrowDown) => (far, 0),
            Some(Named::ArrowLeft) => (0, -far),
            Some(Named::ArrowRight) => (0, far),
            Some(Named::PageUp) if press.is_plain() => (-page, 0),
            Some(Named::PageDown) if press.is_plain() => (page, 0),
            Some(Named::Home) => (1 - far, -TO_THE_END),
            Some(Named::End) => (far - 1, TO_THE_END),
            Some(Named::Space) if !press.is_plain() => {
                self.columns.select(Some(self.columns.cursor), false);
                self.rows.choose_all(workspace);
                return Some(Action::Selected);
            }
            Some(Named::Space) if let Some(is_on) = self.current_switch(workspace) => {
                let stored =
                    self.column_selection(workspace).store(&(!is_on).to_string(), workspace);
                return Some(edits::report(stored));
            }
            Some(Named::Enter | Named::F2) if !is_shifted => {
                return Some(self.begin_editing(None, workspace));
            }
            Some(Named::Backspace) => return Some(self.selection(workspace).clear(workspace)),
            Some(Named::Escape) => (0, 0),
            _ => return press.typed().map(|typed| self.type_text(typed, workspace)),
        };
        Some(self.step(step, is_shifted, workspace))
    }

    /// A fast typist's keys come before the cell's field does, so they go into its text here.
    fn key_while_editing(
        &mut self,
        press: &KeyPress,
        sideways: (i32, i32),
        workspace: &mut Workspace,
    ) -> Option<Action> {
        let step = match press.named() {
            Some(Named::Escape) => {
                self.editing = None;
                return Some(Action::FocusField(FocusTarget::NoField));
            }
            Some(Named::Tab) => sideways,
            Some(Named::Enter | Named::ArrowDown) => (1, 0),
            Some(Named::ArrowUp) => (-1, 0),
            Some(Named::Backspace | Named::Delete) => return Some(Action::None),
            _ => return press.typed().map(|typed| self.type_text(typed, workspace)),
        };
        Some(self.submit(step, workspace))
    }

    pub fn type_text(&mut self, typed: &str, workspace: &Workspace) -> Action {
        let before = match &self.editing {
            Some(Editing { text, is_changed: true, .. }) => text.as_str(),
            _ => "",
        };
        self.begin_editing(Some(&format!("{before}{typed}")), workspace)
    }

    /// Moves the current cell by rows and columns.
    pub(super) fn step(
        &mut self,
        (down, across): (i32, i32),
        extends: bool,
        workspace: &mut Workspace,
    ) -> Action {
        let moved = |from: usize, by: i32| from.saturating_add_signed(by as isize);
        let row = self.rows.open_row(workspace).map_or(0, |row| moved(row, down));
        let spot = Spot {
            row: row.min(self.rows.all.len().saturating_sub(1)),
            column: Some(moved(self.columns.cursor, across)),
        };
        let modifiers = if extends { Modifiers::SHIFT } else { Modifiers::empty() };
        self.select(spot, modifiers, workspace).and(Action::Reveal)
    }

    fn current_switch(&self, workspace: &Workspace) -> Option<bool> {
        let row = workspace.list.row(self.rows.open_entry(workspace)?, workspace.contents());
        self.columns.current()?.switch(row)
    }
}
