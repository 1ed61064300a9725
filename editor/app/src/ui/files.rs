//! Leaving, opening, restoring and recovering a pack, and what to do when its file changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, fresh_id};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::backups::Backups;
use gridwright_workshop::file::pack_file::{OnDisk, PackFile};
use gridwright_workshop::file::read::{Loaded, load, parse};
use gridwright_workshop::file::recovery::{Journal, Orphan};
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::{self, LoadFault, real_path, temporaries};
use gridwright_workshop::merge::{Choice, merge, succeed};
use gridwright_workshop::render::Subject;
use gridwright_workshop::templates::{TOUR, library_path};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::Task;

use super::app::{App, Message};
use super::command::FileCommand;
use super::dialog::{Dialog, Purpose, Reply};
use super::drafts::Unstored;
use super::open_pack::{OpenPack, Trouble};
use super::outputs::Output;
use super::screen::importer::Change;
use super::screen::{Screen, ScreenMessage};
use super::waker::{Wake, Waker};

/// What to do once the open document is saved or let go.
#[derive(Clone, Debug, PartialEq)]
pub enum Leave {
    New,
    Tour,
    Open(PathBuf),
    Recover,
    Quit,
}

/// The steps of the file commands that wait for an answer from the designer.
#[derive(Clone, Debug, PartialEq)]
pub enum FileReply {
    Leave(Leave),
    Save(Option<Leave>),
    /// Saves without asking about comments again.
    Write(Option<Leave>, IfNoCopy),
    SaveAs(Option<Leave>),
    Replace(PathBuf, Option<Leave>, IfNoCopy),
    Output(Output, PathBuf),
    /// Writes a file that is made, although no copy of the old one can be kept.
    Deliver(Arc<file::Output>, Text),
    /// The same for a template and the library.
    ToLibrary(Box<Level>),
    ShowUnstored(Unstored),
    LeaveUnstored(Leave),
    Restore(PathBuf),
    Recover,
    DiscardOrphan,
    SkipOrphan,
}

pub fn empty_pack(data_folder: &Path, waker: &Waker) -> OpenPack {
    let contents = Contents::new(fresh_id("pack", &mut Default::default()));
    OpenPack::new(contents, None, Journal::new(data_folder, waker.callback(Wake::Results)))
}

impl App {
    pub(super) fn file_command(&mut self, command: FileCommand) -> Task<Message> {
        match command {
            FileCommand::New => return self.leave(Leave::New),
            FileCommand::Open => return self.ask_path(Purpose::Open),
            FileCommand::OpenRecent(index) => {
                return self
                    .preferences
                    .recent
                    .get(index)
                    .cloned()
                    .map_or_else(Task::none, |path| self.open_chosen(path));
            }
            FileCommand::Save => return self.save(None),
            FileCommand::SaveAs => return self.ask_path(Purpose::SaveAs(None)),
            FileCommand::Tour => return self.leave(Leave::Tour),
            FileCommand::OpenLibrary => {
                _ = std::fs::create_dir_all(&self.data_folder);
                return self.leave(Leave::Open(library_path(&self.data_folder)));
            }
            FileCommand::Import => return self.ask_path(Purpose::Import),
            FileCommand::Export => {
                let first = Output::Export { format: None, flips_rows: self.dialect.flips_rows };
                return self.ask_path(Purpose::Output(
                    self.last_export.as_ref().map_or(first, |(_, last)| *last),
                ));
            }
            FileCommand::Picture => {
                return self.ask_path(Purpose::Output(Output::Picture {
                    subject: Subject::Level,
                    is_sheet: matches!(self.screen, Screen::Overview),
                }));
            }
            FileCommand::SaveRecord => return self.ask_path(Purpose::Output(Output::Record)),
            FileCommand::RestoreSave => {
                let backups =
                    self.pack.path().map(|path| Backups::of(path, &self.data_folder).list());
                self.dialog = Some(Dialog::backups(backups.unwrap_or_default()));
            }
            FileCommand::Recover => {
                self.offer_recovery();
                if self.dialog.is_none() {
                    self.say(text!("nothing-to-recover"));
                }
            }
            FileCommand::Reconcile => self.look_at_disk(),
            FileCommand::Quit => return self.leave(Leave::Quit),
        }
        Task::none()
    }

    pub(super) fn file_reply(&mut self, reply: FileReply) -> Task<Message> {
        match reply {
            FileReply::Leave(leave) => return self.go(Some(leave)),
            FileReply::Save(then) => return self.save(then),
            FileReply::Write(then, if_no_copy) => return self.write(then, if_no_copy),
            FileReply::SaveAs(then) => return self.ask_path(Purpose::SaveAs(then)),
            FileReply::Replace(path, then, if_no_copy) => {
                return self.save_as(path, then, if_no_copy);
            }
            FileReply::Deliver(output, done) => self.deliver(output, done, IfNoCopy::Write),
            FileReply::ToLibrary(template) => self.write_to_library(template, IfNoCopy::Write),
            FileReply::ShowUnstored(unstored) => self.show_unstored(unstored),
            FileReply::LeaveUnstored(leave) => return self.leave_document(leave),
            FileReply::Output(output, path) => self.write_output(output, path),
            FileReply::Restore(path) => match load(&path) {
                Ok(earlier) => {
                    let restore = |now: &mut Contents| *now = succeed(now, &earlier.contents);
                    self.pack.document.edit_pack(text!("step-restore"), None, restore);
                    self.pack.broken = None;
                    self.say(text!("restored"));
                }
                Err(error) => self.cannot_open(&path, error.cause()),
            },
            FileReply::Recover => return self.leave(Leave::Recover),
            FileReply::DiscardOrphan | FileReply::SkipOrphan => {
                let discarded =
                    self.orphans.pop_front().filter(|_| reply == FileReply::DiscardOrphan);
                match discarded.map(Orphan::discard) {
                    Some(Err(reason)) => self.complain(reason),
                    _ => self.dialog = self.orphans.front().map(Dialog::recovery),
                }
            }
        }
        Task::none()
    }

    pub(super) fn path_chosen(&mut self, purpose: Purpose, mut path: PathBuf) -> Task<Message> {
        if let Some(extension) = purpose.writes().filter(|_| path.extension().is_none()) {
            path.set_extension(extension);
        }
        let is_own = self.pack.path().is_some_and(|own| real_path(own) == real_path(&path));
        let reply = match purpose {
            Purpose::Open => return self.open_chosen(path),
            Purpose::ImportAid(flag) => {
                return self.screen_message(ScreenMessage::Import(Change::Flags(vec![(
                    flag,
                    path.display().to_string(),
                )])));
            }
            Purpose::Words | Purpose::BatchWords | Purpose::Shape | Purpose::Import => {
                match purpose {
                    Purpose::Shape => self.trace_picture(path),
                    Purpose::Import => self.import(path),
                    _ => self.fill_from_list(&path),
                }
                return Task::none();
            }
            Purpose::Output(_) if is_own => {
                self.complain(text!("export-onto-source"));
                return Task::none();
            }
            Purpose::SaveAs(then) if is_own => return self.save(then),
            Purpose::SaveAs(then) => FileReply::Replace(path.clone(), then, IfNoCopy::Stop),
            Purpose::Output(output) => FileReply::Output(output, path.clone()),
        };
        let is_last_export = self
            .last_export
            .clone()
            .is_some_and(|(last, output)| reply == FileReply::Output(output, last));
        if !path.exists() || is_last_export {
            return self.file_reply(reply);
        }
        self.ask(text!("ask-replace", path = &*path), [(text!("replace"), reply)]);
        Task::none()
    }

    pub(super) fn ask(
        &mut self,
        question: Text,
        choices: impl IntoIterator<Item = (Text, FileReply)>,
    ) {
        self.dialog = Some(Dialog::question(
            question,
            choices.into_iter().map(|(label, reply)| (label, Reply::File(reply))),
        ));
    }

    fn cannot_open(&mut self, path: &Path, cause: Text) {
        self.ask(text!("cannot-open", path = path, cause = cause), []);
    }

    /// A file that is not there at all leaves the open document alone.
    pub(super) fn open_chosen(&mut self, path: PathBuf) -> Task<Message> {
        if let Err(error) = std::fs::File::open(&path) {
            let cause = if path.exists() { file::cause(&error) } else { text!("io-missing") };
            self.cannot_open(&path, cause);
            return Task::none();
        }
        self.leave(Leave::Open(path))
    }

    pub(super) fn leave(&mut self, leave: Leave) -> Task<Message> {
        let (Some(&first), Some(fields)) = (self.unstored().first(), self.describe_unstored())
        else {
            return self.leave_document(leave);
        };
        let choices = [
            (text!("show-text"), FileReply::ShowUnstored(first)),
            (text!("discard-text"), FileReply::LeaveUnstored(leave)),
        ];
        self.ask(text!("ask-unstored", fields = fields), choices);
        Task::none()
    }

    fn leave_document(&mut self, leave: Leave) -> Task<Message> {
        if !self.pack.document.is_dirty() || self.is_play_only {
            return self.go(Some(leave));
        }
        let choices = [
            (text!("save"), FileReply::Save(Some(leave.clone()))),
            (text!("discard"), FileReply::Leave(leave)),
        ];
        self.ask(text!("ask-unsaved", name = self.pack_name()), choices);
        Task::none()
    }

    pub(super) fn go(&mut self, leave: Option<Leave>) -> Task<Message> {
        let Some(leave) = leave else { return Task::none() };
        self.keep_progress();
        self.pack.close();
        match leave {
            Leave::New => self.show_pack(empty_pack(&self.data_folder, &self.waker)),
            Leave::Open(path) => self.open(&path),
            Leave::Tour => {
                let mut pack = empty_pack(&self.data_folder, &self.waker);
                pack.document = Document::new(parse(TOUR).unwrap_or_default());
                self.show_pack(pack);
            }
            Leave::Recover => self.recover(),
            Leave::Quit => return self.quit(),
        }
        Task::none()
    }

    pub(super) fn quit(&mut self) -> Task<Message> {
        self.preferences.save(&self.data_folder);
        iced::exit()
    }

    /// A missing file is a new pack, and a faulty one is shown with its fault until it is mended.
    pub(super) fn open(&mut self, path: &Path) {
        let mut pack = empty_pack(&self.data_folder, &self.waker);
        let seen = load(path).inspect(|_| self.remember(path)).unwrap_or_else(|error| {
            pack.broken = Some(error).filter(|error| error.fault != LoadFault::Missing);
            Loaded::nothing(path.file_stem().unwrap_or_default().to_string_lossy())
        });
        temporaries::sweep(real_path(path).parent().unwrap_or(path));
        let guessed = seen.guessed_encoding;
        pack.document = Document::new(seen.contents.clone());
        pack.file = Some(PackFile { path: path.into(), seen });
        self.show_pack(pack);
        if let Some(encoding) = guessed {
            self.ask(text!("encoding-guessed", path = path, encoding = encoding), []);
        }
    }

    pub(super) fn remember(&mut self, path: &Path) {
        // Another editor may have opened other packs since this one started.
        self.preferences.recent = super::preferences::Preferences::load(&self.data_folder).recent;
        self.preferences.remember(path);
        self.preferences.save(&self.data_folder);
    }

    pub(super) fn offer_recovery(&mut self) {
        // Lets go of their locks, so that they can be found again.
        self.orphans.clear();
        match Orphan::find(&self.data_folder) {
            Ok(orphans) => self.orphans = orphans.into(),
            Err(reason) => self.complain(reason),
        }
        self.dialog = self.orphans.front().map(Dialog::recovery).or(self.dialog.take());
    }

    fn recover(&mut self) {
        let Some(orphan) = self.orphans.pop_front() else { return };
        self.orphans.clear();
        match orphan.resume(&self.data_folder, self.waker.callback(Wake::Results)) {
            Ok((journal, work)) => {
                self.show_pack(OpenPack::new(work.contents, work.file, journal));
                self.restore_typed(work.typed);
            }
            Err(reason) => return self.complain(reason),
        }
        self.pack.document.mark_unsaved();
        self.look_at_disk();
    }

    pub(super) fn look_at_disk(&mut self) {
        self.look_due = None;
        self.pack.watch(&self.waker);
        let Some(file) = &self.pack.file else { return };
        match file.look() {
            OnDisk::Unreadable(error) if self.pack.broken.is_some() => {
                self.pack.broken = Some(error)
            }
            OnDisk::Unreadable(error) => self.pack.trouble = Some(Trouble::Unreadable(error)),
            OnDisk::Same if self.pack.trouble.is_some() => self.pack.agree_with_file(),
            OnDisk::Same => {}
            OnDisk::Gone if file.seen.text.is_empty() => {}
            OnDisk::Gone => {
                self.pack.trouble = Some(Trouble::Gone);
                self.pack.document.mark_unsaved();
            }
            OnDisk::Changed(theirs) => {
                let mut conflicts = Vec::new();
                merge(&file.seen.contents, self.contents(), &theirs.contents, |conflict| {
                    conflicts.push(conflict);
                    Choice::Mine
                });
                if conflicts.is_empty() {
                    self.absorb(theirs, &[]);
                } else {
                    self.pack.trouble = Some(Trouble::Conflicts);
                    self.dialog = Some(Dialog::conflict(theirs, conflicts, Vec::new()));
                }
            }
        }
    }

    pub(super) fn absorb(&mut self, theirs: Loaded, choices: &[Choice]) {
        let was_broken = self.pack.broken.is_some();
        self.pack.absorb(theirs, choices);
        if was_broken {
            self.shown = None;
        }
        self.say(if self.pack.document.is_dirty() { text!("merged") } else { text!("reloaded") });
    }
}
