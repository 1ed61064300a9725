//! Hands each key, command and reply of a dialog to the part of the editor that it is for.

use gridwright_puzzles::text;
use gridwright_runtime::data::{PropDeclaration, PropType};
use gridwright_workshop::contents::{Entry, Key};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::table::Column;
use iced::keyboard::key::Named;

use super::action::{Action, Pane};
use super::context::{Context, Request};
use super::screen::board::{self, BoardEditor, study};
use super::screen::{Screen, overview};
use super::workspace::Workspace;
use super::{Editor, form, level_commands, prop_commands};
use crate::window::command::{
    BoardCommand, Command, Commands, FileCommand, LevelCommand, ScreenCommand,
};
use crate::window::delivery::write_to_library;
use crate::window::dialog::{Dialog, Purpose, Reply};
use crate::window::fields::{Field, Part, PropName};
use crate::window::widget::key_press::{BoardKey, KeyPress};
use crate::window::widget::keys::{CELL_FIELD, FocusTarget, LOST_FIELD};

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

    /// Does nothing if the command is not enabled.
    pub fn run(&mut self, command: Command, cx: &mut Context) {
        cx.effects.repaints = true;
        if matches!(command, Command::File(_) | Command::Project(_)) {
            // Saving or leaving would hide that the cell's text was refused.
            match self.table.try_end_editing(&mut self.workspace) {
                Ok(stored) => self.perform(stored, cx),
                Err(fault) => return cx.notify(fault),
            }
        } else {
            let stored = self.table.end_editing(&mut self.workspace);
            self.perform(stored, cx);
        }
        let command = self.resolve(command);
        if !self.is_enabled(command)
            || leaves_screen(command) && self.ask_about_batch(Reply::DropBatch(command), cx)
        {
            return;
        }
        if let Some(key) = self.workspace.list.open_key.filter(|_| self.needs_one_pack(command)) {
            return cx.request(Request::InPackOf(key, command));
        }
        if !matches!(command, Command::View(_)) {
            self.edit_board(cx, BoardEditor::end_gesture);
        }
        let is_of_several = self.workspace.list.chosen.len() > 1
            && matches!(command, Command::Study(study) if study.kind_of_chosen().is_some());
        if !is_of_several
            && matches!(
                command,
                Command::Board(_) | Command::Study(_) | Command::Level(LevelCommand::New(_))
            )
        {
            self.workspace.focused_pane = Pane::Board;
            cx.focus(FocusTarget::NoField);
        }
        match (command, &mut self.screen) {
            (Command::File(command), _) => self.file_command(command, cx),
            (Command::Project(command), _) => self.project_command(command, cx),
            (Command::Review(command), _) => self.review_command(command, cx),
            (Command::Undo, Screen::Playtest(playtest)) => playtest.play.undo(),
            (Command::Play(command), Screen::Playtest(playtest)) => playtest.play.command(command),
            (Command::Play(_), _) => {}
            (Command::Undo, _) if self.workspace.pack.document.would_undo_outside_change() => {
                cx.ask(Dialog::question(text!("ask-undo-reload"), [(text!("undo"), Reply::Undo)]));
            }
            (Command::Undo, _) => self.step_history(Document::undo, cx),
            (Command::Redo, _) => self.step_history(Document::redo, cx),
            (Command::Board(command), _) => {
                self.edit_board(cx, |editor, workspace| board::run(command, editor, workspace))
            }
            (Command::Study(command), _) if command.kind_of_chosen().is_some() => {
                let action = study::run(command, &mut self.board, &mut self.workspace);
                self.perform(action, cx);
            }
            (Command::Study(command), _) => {
                self.edit_board(cx, |editor, workspace| study::run(command, editor, workspace))
            }
            (Command::Level(command), _) => {
                let action = level_commands::run(command, &mut self.workspace, self.board.answer());
                self.perform(action, cx);
            }
            (Command::View(command), _) => {
                self.workspace.viewport.camera = command.zoom(self.workspace.viewport.camera);
                cx.request(Request::View(command));
            }
            (Command::Screen(command), _) => self.screen_command(command, cx),
            (Command::TogglePlay, _) => self.toggle_play(cx),
            (Command::Table(command), _) => {
                let action = self.table.run(command, &mut self.workspace);
                self.perform(action, cx);
            }
            (Command::Focus(field), _) => self.go_to_field(field, cx),
            (Command::CancelJob, Screen::Batch(batch)) if batch.is_busy() => batch.stop(),
            (Command::CancelJob, _) => self.jobs.running = None,
        }
    }

    /// Among the levels of all packs, whether the command goes to a screen that only one pack has.
    fn needs_one_pack(&self, command: Command) -> bool {
        self.contents().spans_packs()
            && match (command, &self.screen) {
                (Command::Screen(ScreenCommand::Overview), Screen::Table)
                | (Command::Screen(ScreenCommand::Table), Screen::Overview(_)) => false,
                (Command::Focus(field), _) => field.is_of_pack(),
                (command, _) => matches!(command, Command::Screen(_) | Command::TogglePlay),
            }
    }

    /// Declares a prop. Then focuses its list of choices if it has one, or else its table column.
    fn add_prop(&mut self, name: String, declaration: PropDeclaration, cx: &mut Context) {
        let is_choice = declaration.item == PropType::Choice;
        let declared = prop_commands::declare(&name, declaration, &mut self.workspace);
        self.perform(declared, cx);
        if is_choice {
            self.go_to_field(Field::Declaration(PropName::new(name), Part::Choices), cx);
        } else if matches!(self.screen, Screen::Table) {
            let shown = self.table.go_to_column(&Column::Prop(name));
            self.perform(shown, cx);
        }
    }

    /// Undoes or redoes a step, and opens the level that it changed.
    fn step_history(&mut self, step: fn(&mut Document) -> Option<Key>, cx: &mut Context) {
        if let Some(changed) = step(&mut self.workspace.pack.document) {
            self.workspace.list.open_key = Some(changed);
        }
        self.perform(Action::Edited, cx);
    }

    /// Asks whether to discard the batch on show, if it has kept levels. Returns whether it asked.
    pub(super) fn ask_about_batch(&self, discard: Reply, cx: &mut Context) -> bool {
        let count = self.screen.kept_candidates();
        if count > 0 {
            let title = text!("ask-drop-batch", levels = text!("level-count", count = count));
            cx.ask(Dialog::question(title, [(text!("discard"), discard)]));
        }
        count > 0
    }

    pub fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Run(command) => self.run(command, cx),
            Reply::DropBatch(command) => {
                self.screen_command(ScreenCommand::Back, cx);
                if !matches!(command, Command::Screen(ScreenCommand::Back | ScreenCommand::Gallery))
                {
                    self.run(command, cx);
                }
            }
            Reply::DropBatchAndLeave(leave) => {
                self.screen_command(ScreenCommand::Back, cx);
                self.leave(leave, cx);
            }
            Reply::CancelJobAndLeave(leave) => {
                self.jobs.running = None;
                self.leave(leave, cx);
            }
            Reply::Undo => self.step_history(Document::undo, cx),
            Reply::Tag { tags, adds } => {
                let action = level_commands::tag(&mut self.workspace, &tags, adds);
                self.perform(action, cx);
            }
            Reply::Template { title, keeps_only_shape, in_library } => {
                let Some(template) =
                    level_commands::template(&self.workspace, &title, keeps_only_shape)
                else {
                    return;
                };
                let action = if in_library {
                    write_to_library(template.into(), cx.chrome.replacer(IfNoCopy::Stop)).into()
                } else {
                    let entry = Entry::new(template).marked_as_template(true);
                    self.workspace.insert(usize::MAX, text!("step-add-template"), vec![entry])
                };
                self.perform(action, cx);
            }
            Reply::Resize(size, anchor) => {
                self.edit_board(cx, |board, workspace| board.resize(size, anchor, workspace))
            }
            Reply::Mark { name, colour: Some(colour) } => self
                .edit_board(cx, |board, workspace| {
                    board.declare_mark(name, colour.to_hex(), workspace)
                }),
            Reply::Mark { name, colour: None } => self.ask_path(Purpose::MarkPicture(name), cx),
            Reply::RenameMark { old, new } => {
                self.edit_board(cx, |board, workspace| board.rename_mark(&old, new, workspace))
            }
            Reply::MoveTo(number) => {
                let Workspace { pack, list, .. } = &mut self.workspace;
                pack.document.move_to_number(&list.chosen, number);
                self.perform(Action::Edited, cx);
            }
            Reply::Rename(naming) => {
                let Workspace { pack, list, .. } = &mut self.workspace;
                let renamed =
                    pack.document.rename(&list.chosen_or_shown(pack.document.contents()), &naming);
                self.perform(renamed.map_or_else(Action::show_message, |()| Action::Edited), cx);
            }
            Reply::ExportAllTo(to) => {
                let started = self.export_all(Some(&to), cx);
                self.perform(started.unwrap_or_else(Action::show_message), cx);
            }
            Reply::NewProp(name, declaration) => self.add_prop(name, declaration, cx),
            Reply::RenameProp { old, new } => {
                let action = prop_commands::rename(&old, new.as_deref(), &mut self.workspace);
                self.perform(action, cx);
            }
            Reply::ShowUnstored(unstored) => self.show_unstored(unstored, cx),
            Reply::File(reply) => self.file_reply(reply, cx),
            // The shell answers these itself.
            Reply::Orphan(_) => {}
        }
    }
}

/// Whether the command would put something else in the place of a batch.
fn leaves_screen(command: Command) -> bool {
    use FileCommand::{Export, Picture, Reconcile, Save, SaveAs, SaveTable, SharePlaytest};
    match command {
        Command::File(command) => !matches!(
            command,
            Save | SaveAs | SaveTable | Export | SharePlaytest | Picture | Reconcile
        ),
        Command::Screen(command) => command != ScreenCommand::Confirm,
        Command::Level(_) | Command::Review(_) => true,
        _ => false,
    }
}
