//! The pack as a table, with a row for each level.
//!
//! The selected cells are those of the level list's chosen levels, in a range of columns. The current
//! cell is in the open level's row.

mod columns;
pub mod edits;
mod keys;
mod rows;
mod view;

use std::collections::HashMap;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Key;
use gridwright_workshop::table::Column;
use iced::keyboard::Modifiers;
use iced::mouse::ScrollDelta;
use iced::widget::Id;

use crate::window::command::{Command, Menu, TableCommand};
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;
use crate::window::editor::{form, list_panel};
use crate::window::preferences::Preferences;
use crate::window::widget::keys::{CELL_FIELD, FocusTarget};
use columns::Columns;
use edits::Selection;
use rows::{ROW_HEIGHT, Rows};

pub use view::view;

const FORMULA: Id = Id::new("formula");
const ROWS_PER_NOTCH: f32 = 3.0;

#[derive(Default)]
pub struct Table {
    columns: Columns,
    rows: Rows,
    is_selecting: bool,
    editing: Option<Editing>,
    /// The last formula of each column, by its name.
    formulas: HashMap<String, String>,
    pub is_choosing_columns: bool,
    /// The fractions of a column and of a row that are left over from scrolling.
    wheel: (f32, f32),
}

/// Text in a cell that is not stored yet.
struct Editing {
    level: Key,
    text: String,
    is_changed: bool,
    fault: Option<Text>,
}

/// A cell by its place among the rows and columns. No column means the whole row.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub row: usize,
    pub column: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Filter(form::Message),
    Press(Spot),
    Over(Spot),
    DoubleClick(Spot),
    Menu(Spot),
    /// A click on a heading. That of the numbers restores the pack's order.
    Sort(Option<usize>),
    Typed(String),
    Submit,
    /// A choice or a switch for the selected cells of the current column.
    Picked(String),
    Formula(String),
    Fill,
    ShowColumn(String, bool),
    Wheel(ScrollDelta),
    ScrolledDown(usize),
    ScrolledAcross(usize),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Table {
    /// Follows the document, the filter and the designer's choice of columns.
    pub fn refresh(&mut self, workspace: &Workspace, preferences: &Preferences) {
        self.columns.refresh(workspace, &preferences.columns);
        self.rows.refresh(workspace);
        self.editing.take_if(|editing| Some(editing.level) != workspace.list.open_key);
    }

    /// Makes the next refresh read the columns again, because the document was replaced.
    pub fn forget_columns(&mut self) {
        self.columns.read = None;
    }

    /// Scrolls no further than it takes to show the current cell.
    pub fn reveal(&mut self, workspace: &Workspace, window: (f32, f32)) {
        self.rows.reveal(workspace, window.1);
        self.columns.reveal(self.width(window.0));
    }

    fn width(&self, window_width: f32) -> f32 {
        columns::room(window_width, self.is_choosing_columns)
    }

    pub fn update(
        &mut self,
        message: Message,
        workspace: &mut Workspace,
        modifiers: Modifiers,
        window: (f32, f32),
    ) -> Action {
        let keeps_typing = matches!(
            message,
            Message::Typed(_) | Message::Submit | Message::Over(_) | Message::Wheel(_)
        );
        let stored = if keeps_typing { Action::None } else { self.end_editing(workspace) };
        let action = match message {
            Message::Command(command) => Action::Run(command),
            Message::Filter(message) => form::update(message, workspace, None),
            Message::Press(spot) => {
                self.is_selecting = true;
                self.select(spot, modifiers, workspace)
            }
            Message::Over(spot) if self.is_selecting => {
                self.select(spot, Modifiers::SHIFT, workspace)
            }
            Message::Over(_) => return Action::None,
            Message::DoubleClick(spot) => match (self.columns.current(), self.rows.entry(spot.row))
            {
                (Some(column), _) if spot.column.is_some() && !column.is_read_only() => {
                    self.begin_editing(None, workspace)
                }
                (_, entry) => entry.map_or(Action::None, Action::OpenLevel),
            },
            Message::Menu(spot) => self.open_menu(spot, workspace),
            Message::Sort(column) => {
                self.columns.select(column.or(Some(self.columns.cursor)), false);
                self.rows.sort_by(column.and(self.columns.current()), workspace);
                Action::None
            }
            Message::Typed(text) => {
                if let Some(editing) = &mut self.editing {
                    *editing = Editing { text, is_changed: true, fault: None, ..*editing };
                }
                Action::Typed
            }
            Message::Submit => self.submit((1, 0), workspace),
            Message::Picked(text) => {
                edits::report(self.column_selection(workspace).store(&text, workspace))
            }
            Message::Formula(text) => {
                self.formulas.extend(self.columns.current().map(|column| (column.name(), text)));
                Action::Typed
            }
            Message::Fill => self.fill(workspace),
            Message::ShowColumn(name, is_shown) => Action::ChooseColumn(name, is_shown),
            Message::Wheel(delta) => self.turn_wheel(delta, modifiers, window),
            Message::ScrolledDown(row) => {
                self.rows.first = row;
                Action::None
            }
            Message::ScrolledAcross(column) => {
                self.columns.skipped = column;
                Action::None
            }
        };
        stored.and(action).and(Action::Repaint)
    }

    /// The left button came up.
    pub fn release(&mut self) {
        self.is_selecting = false;
    }

    pub fn run(&mut self, command: TableCommand, workspace: &mut Workspace) -> Action {
        let selection = self.selection(workspace);
        match command {
            TableCommand::Copy => selection.copy(workspace, self.is_all_selected(&selection)),
            TableCommand::Cut => selection.copy(workspace, false).and(selection.clear(workspace)),
            TableCommand::Paste => Action::Paste,
            TableCommand::Clear => selection.clear(workspace),
            TableCommand::FillDown => selection.fill_down(workspace),
            TableCommand::SelectAll => {
                self.columns.select(None, false);
                self.rows.choose_all(workspace);
                Action::Selected
            }
            TableCommand::Columns => {
                self.is_choosing_columns ^= true;
                Action::None
            }
        }
    }

    pub fn paste(&self, text: &str, workspace: &mut Workspace) -> Action {
        let selection = self.selection(workspace);
        let first = self.rows.all.iter().position(|at| Some(at) == selection.entries.first());
        let onwards = Selection {
            entries: self.rows.all[first.unwrap_or(self.rows.all.len())..].into(),
            columns: self.columns.shown[*self.columns.selected().start()..].into(),
        };
        edits::paste(text, &selection, &onwards, workspace)
    }

    /// Makes the column current, if it is shown.
    pub fn go_to_column(&mut self, column: &Column) -> Action {
        let Some(index) = self.columns.shown.iter().position(|shown| shown == column) else {
            return Action::None;
        };
        self.columns.select(Some(index), false);
        Action::Reveal
    }

    fn selection(&self, workspace: &Workspace) -> Selection {
        let columns = self.columns.shown.get(self.columns.selected()).unwrap_or_default();
        Selection { entries: self.rows.chosen(workspace), columns: columns.into() }
    }

    /// The same in the current column alone.
    fn column_selection(&self, workspace: &Workspace) -> Selection {
        Selection {
            columns: self.columns.current().cloned().into_iter().collect(),
            ..self.selection(workspace)
        }
    }

    fn is_all_selected(&self, selection: &Selection) -> bool {
        selection.entries.len() == self.rows.all.len()
            && selection.columns.len() == self.columns.shown.len()
    }

    fn select(&mut self, spot: Spot, modifiers: Modifiers, workspace: &mut Workspace) -> Action {
        workspace.end_typing();
        self.columns.select(spot.column, modifiers.shift());
        self.rows.select(spot.row, modifiers, workspace);
        Action::Selected
    }

    fn open_menu(&mut self, spot: Spot, workspace: &mut Workspace) -> Action {
        let Some(entry) = self.rows.entry(spot.row) else { return Action::None };
        if !spot.column.is_some_and(|column| self.columns.selected().contains(&column)) {
            self.columns.select(spot.column, false);
        }
        list_panel::open_menu(entry, Menu::OnCells, workspace)
    }

    /// Without `typed` text, the cell begins with its own.
    fn begin_editing(&mut self, typed: Option<&str>, workspace: &Workspace) -> Action {
        let (Some(column), Some(open)) = (self.columns.current(), self.rows.open_entry(workspace))
        else {
            return Action::None;
        };
        if column.is_read_only() {
            return Action::Notify(text!("column-read-only"));
        }
        let row = workspace.list.row(open, workspace.contents());
        let text =
            typed.map_or_else(|| edits::on_one_line(&column.value(row).to_string()), Into::into);
        self.editing =
            Some(Editing { level: row.entry.key, text, is_changed: typed.is_some(), fault: None });
        Action::FocusField(FocusTarget::Field { id: CELL_FIELD, selects: typed.is_none() })
            .and(Action::Reveal)
    }

    /// Stores what was typed, and moves on by so many rows and columns. Refused text stays.
    fn submit(&mut self, step: (i32, i32), workspace: &mut Workspace) -> Action {
        let Ok(stored) = self.try_end_editing(workspace) else { return Action::Repaint };
        let has_several = workspace.list.chosen.len() > 1;
        stored.and(if has_several { Action::None } else { self.step(step, false, workspace) })
    }

    /// Stores what was typed. Refused text stays in its cell, with the reason.
    pub fn try_end_editing(&mut self, workspace: &mut Workspace) -> Result<Action, Text> {
        let stored = self.store_typed(workspace);
        if let (Err(fault), Some(editing)) = (&stored, &mut self.editing) {
            editing.fault = Some(fault.clone());
        }
        stored
    }

    /// Stores what was typed before something else happens, or else says why it is dropped.
    pub fn end_editing(&mut self, workspace: &mut Workspace) -> Action {
        self.store_typed(workspace).unwrap_or_else(|fault| {
            self.editing = None;
            Action::Notify(fault).and(Action::FocusField(FocusTarget::NoField))
        })
    }

    fn store_typed(&mut self, workspace: &mut Workspace) -> Result<Action, Text> {
        let stored = match &self.editing {
            None => return Ok(Action::None),
            Some(Editing { is_changed: false, .. }) => Action::None,
            Some(Editing { text, .. }) => {
                self.column_selection(workspace).store_typed(text, workspace)?
            }
        };
        self.editing = None;
        Ok(stored.and(Action::FocusField(FocusTarget::NoField)))
    }

    /// The cells that the formula is for: those that are selected if there are several, and else the
    /// whole column.
    fn cells_to_fill(&self, workspace: &Workspace) -> Selection {
        let selected = self.column_selection(workspace);
        if selected.entries.len() > 1 {
            selected
        } else {
            Selection { entries: self.rows.all.clone(), ..selected }
        }
    }

    fn formula(&self) -> &str {
        let typed = self.columns.current().and_then(|column| self.formulas.get(&column.name()));
        typed.map_or("", String::as_str)
    }

    fn fill(&self, workspace: &mut Workspace) -> Action {
        let filled = self.cells_to_fill(workspace).fill(self.formula(), workspace);
        filled.map_or_else(Action::Notify, |filled| {
            filled.and(Action::FocusField(FocusTarget::NoField))
        })
    }

    fn turn_wheel(
        &mut self,
        delta: ScrollDelta,
        modifiers: Modifiers,
        window: (f32, f32),
    ) -> Action {
        let (across, down) = match delta {
            ScrollDelta::Lines { x, y } if x == 0.0 && modifiers.shift() => (y, 0.0),
            ScrollDelta::Lines { x, y } => (x, y * ROWS_PER_NOTCH),
            ScrollDelta::Pixels { x, y } => (x / columns::USUAL_WIDTH, y / ROW_HEIGHT),
        };
        let (across, down) = (self.wheel.0 - across, self.wheel.1 - down);
        self.wheel = (across.fract(), down.fract());
        // The field of a cell must stay on screen.
        if self.editing.is_none() {
            self.rows.scroll_by(down as isize, window.1);
            self.columns.scroll_by(across as isize, self.width(window.0));
        }
        Action::None
    }
}
