//! Carries out the designer's answer to a dialog.

use gridwright_puzzles::text;
use gridwright_runtime::data::{PropDeclaration, PropType};
use gridwright_workshop::contents::Entry;
use gridwright_workshop::document::Document;
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::table::Column;

use super::action::Action;
use super::context::Context;
use super::screen::Screen;
use super::workspace::Workspace;
use super::{Editor, level_commands, prop_commands};
use crate::window::command::{Command, ScreenCommand};
use crate::window::delivery::write_to_library;
use crate::window::dialog::{Purpose, Reply};
use crate::window::fields::{Field, Part, PropName};

impl Editor {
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
}
