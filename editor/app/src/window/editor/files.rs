//! The File menu, the answers to its questions, and leaving a pack.

use std::path::PathBuf;

use gridwright_exchange::render::Subject;
use gridwright_exchange::table::TableFormat;
use gridwright_puzzles::text;
use gridwright_workshop::file::backups::Backups;
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::{self};
use gridwright_workshop::merge::Choice;
use gridwright_workshop::templates::library_path;

use super::action::Action;
use super::changes::Cause;
use super::context::{Context, Request};
use super::screen::Screen;
use super::{Editor, saving};
use crate::window::command::{FileCommand, ProjectCommand};
use crate::window::delivery::{Feedback, deliver, write_to_library};
use crate::window::dialog::{Dialog, FileReply, Leave, Purpose, Reply};
use crate::window::output_kind::OutputKind;

impl Editor {
    pub(super) fn file_command(&mut self, command: FileCommand, cx: &mut Context) {
        let data_folder = &cx.chrome.data_folder;
        match command {
            FileCommand::Save if self.contents().spans_packs() => cx.request(Request::SaveAll),
            FileCommand::Export if self.contents().spans_packs() => {
                self.project_command(ProjectCommand::ExportAll, cx)
            }
            FileCommand::Reconcile if self.source().has_conflict_markers() => {
                self.settle_markers(None, cx)
            }
            // With several packs open, these open beside them.
            FileCommand::New if self.workspace.packs.are_several() => {
                cx.request(Request::Leave(Leave::New))
            }
            FileCommand::Tour if self.workspace.packs.are_several() => {
                cx.request(Request::Leave(Leave::Tour))
            }
            FileCommand::New => self.leave(Leave::New, cx),
            FileCommand::OpenFolder => self.ask_path(Purpose::Folder, cx),
            FileCommand::Tour => self.leave(Leave::Tour, cx),
            FileCommand::Open => self.ask_path(Purpose::Open, cx),
            FileCommand::OpenRecent(index) => {
                if let Some(path) = cx.chrome.preferences.recent.get(index) {
                    self.open_instead(path.clone(), cx);
                }
            }
            FileCommand::OpenLibrary => {
                // Without its folder the library opens empty, and saving it reports the cause.
                _ = std::fs::create_dir_all(data_folder);
                cx.request(Request::Open(library_path(data_folder)));
            }
            FileCommand::Save => self.file_reply(FileReply::Save(None), cx),
            FileCommand::SaveAs => self.file_reply(FileReply::SaveAs(None), cx),
            FileCommand::Import => self.ask_path(Purpose::Import, cx),
            FileCommand::Export => {
                self.ask_path(Purpose::Output(self.exports.suggested_kind(self.contents())), cx)
            }
            FileCommand::SharePlaytest => self.ask_path(Purpose::Output(OutputKind::Playtest), cx),
            FileCommand::Picture => {
                let is_sheet = matches!(self.screen, Screen::Overview(_));
                self.ask_path(
                    Purpose::Output(OutputKind::Picture { subject: Subject::Level, is_sheet }),
                    cx,
                );
            }
            FileCommand::ChooseArt => self.ask_path(Purpose::Art, cx),
            FileCommand::FromSheet => self.ask_path(Purpose::Sheet, cx),
            FileCommand::ChooseDictionary => self.ask_path(Purpose::Dictionary, cx),
            FileCommand::SaveTable => {
                self.ask_path(Purpose::Output(OutputKind::Table(TableFormat::Xlsx)), cx)
            }
            FileCommand::ApplyTable => self.ask_path(Purpose::Table, cx),
            FileCommand::SaveRecord => self.ask_path(Purpose::Output(OutputKind::Record), cx),
            FileCommand::RestoreSave => {
                let backups =
                    self.source().path().map(|path| Backups::of(path, data_folder).list());
                cx.ask(Dialog::backups(backups.unwrap_or_default()));
            }
            FileCommand::Reconcile => {
                if let Some(feedback) = self.workspace.pack.check_file(&cx.chrome.waker) {
                    cx.show(feedback);
                }
                self.perform(Action::Edited, cx);
            }
            FileCommand::Recover => cx.request(Request::OfferRecovery),
            FileCommand::Quit => cx.request(Request::Quit),
        }
    }

    pub(super) fn file_reply(&mut self, reply: FileReply, cx: &mut Context) {
        let workspace = &mut self.workspace;
        match reply {
            FileReply::Path(purpose, path) => self.path_chosen(purpose, path, cx),
            FileReply::Leave(leave) => cx.request(Request::Leave(leave)),
            FileReply::LeaveUnstored(leave) => saving::leave_document(workspace, leave, cx),
            FileReply::Save(then) => saving::save(workspace, then, cx),
            FileReply::SaveWithout(keys, then) => {
                for key in keys {
                    cx.shared.guarded.remove(&key);
                }
                saving::save(workspace, then, cx)
            }
            FileReply::Write(then, if_no_copy) => saving::write(workspace, then, if_no_copy, cx),
            FileReply::SaveAs(then) => saving::ask_where(workspace, then, cx),
            FileReply::Replace(path, then, if_no_copy) => {
                saving::save_as(workspace, path, then, if_no_copy, cx)
            }
            FileReply::ReviewBackup(backup, time) => self.review_backup(&backup, time, cx),
            FileReply::Merge(marked, choices)
                if workspace.pack.source.has_conflict_markers()
                    && marked.contents.entries.is_empty() =>
            {
                self.settle_markers(Some((&marked.text, &choices)), cx)
            }
            FileReply::Merge(theirs, choices) => cx.notify(workspace.pack.merge(*theirs, &choices)),
            FileReply::Output(kind, path) => self.write_output(kind, path, cx),
            FileReply::Deliver(output, done) => {
                cx.show(deliver(output, done, cx.chrome.replacer(IfNoCopy::Write)))
            }
            FileReply::ToLibrary(template) => {
                cx.show(write_to_library(template, cx.chrome.replacer(IfNoCopy::Write)))
            }
        }
        // Restoring and merging edit the document, and so does a save that finds the file changed.
        self.perform(Action::Edited, cx);
    }

    fn settle_markers(&mut self, asked: Option<(&str, &[Choice])>, cx: &mut Context) {
        if let Err(reason) = saving::settle_markers(&mut self.workspace, asked, cx) {
            cx.ask(Dialog::message(reason));
        }
        self.perform(Action::Edited, cx);
    }

    pub fn has_work_to_lose(&self) -> bool {
        self.is_dirty()
            || self.jobs.is_exporting()
            || self.screen.kept_candidates() > 0
            || !self.workspace.unstored().is_empty()
    }

    /// Asks about all that would be lost, and then has the shell leave this pack.
    pub fn leave(&self, leave: Leave, cx: &mut Context) {
        if self.jobs.is_exporting() {
            cx.ask(Dialog::export_under_way(leave));
        } else if !self.ask_about_batch(Reply::DropBatchAndLeave(leave.clone()), cx) {
            saving::leave(&self.workspace, leave, cx);
        }
    }

    /// Takes in a change of the file that the watcher reported.
    pub(super) fn check_file_unasked(&mut self, cx: &mut Context) {
        if let Screen::Gallery(gallery) = &mut self.screen {
            gallery.reread_sheet();
            cx.effects.repaints = true;
        }
        let pack = &mut self.workspace.pack;
        match (pack.check_file(&cx.chrome.waker), cx.shared.typing_until()) {
            // The question is asked when the pack comes to the front.
            (Some(Feedback::Dialog(_)), _) if !cx.is_in_front => {}
            // A dialog would take the keyboard while the designer types, so check again later.
            (Some(Feedback::Dialog(_)), Some(later)) => pack.source.check_due = Some(later),
            (Some(feedback), _) => cx.show(feedback),
            (None, _) => {}
        }
        self.document_changed(Cause::Background, cx);
    }

    /// Has the shell open the pack or the folder at `path`, unless that cannot be read at all.
    pub(super) fn open_instead(&self, path: PathBuf, cx: &mut Context) {
        if !path.is_dir()
            && let Err(error) = std::fs::File::open(&path)
        {
            let cause = if path.exists() { file::cause(&error) } else { text!("io-missing") };
            return cx.ask(Dialog::message(text!("cannot-open", path = &*path, cause = cause)));
        }
        cx.request(Request::Open(path));
    }
}
