//! Hands each command to the part of the editor that it is for.

use gridwright_puzzles::text;
use gridwright_workshop::contents::Key;
use gridwright_workshop::document::Document;

use super::action::{Action, Pane};
use super::context::{Context, Request};
use super::screen::Screen;
use super::screen::board::{self, BoardEditor, study};
use super::{Editor, level_commands};
use crate::window::command::{Command, Commands, FileCommand, LevelCommand, ScreenCommand};
use crate::window::dialog::{Dialog, Reply};
use crate::window::widget::keys::FocusTarget;

impl Editor {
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

    /// Undoes or redoes a step, and opens the level that it changed.
    pub(super) fn step_history(
        &mut self,
        step: fn(&mut Document) -> Option<Key>,
        cx: &mut Context,
    ) {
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
