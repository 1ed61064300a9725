//! Writes the pack and every other file, and asks or tells about the files that they replace.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Header;
use gridwright_workshop::file::backups::Backups;
use gridwright_workshop::file::pack_file::{OnDisk, PackFile, SaveError};
use gridwright_workshop::file::replace::{IfNoCopy, Replaced, Replacer, WriteError};
use gridwright_workshop::file::{Output, cause, folder_of, read_text, rebased};
use gridwright_workshop::templates::{add_to_library, library_path};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::Task;
use serde::de::DeserializeOwned;

use super::app::{App, Message};
use super::dialog::{Dialog, Purpose, Reply};
use super::files::{FileReply, Leave};
use super::open_pack::OpenPack;

/// Of an output's warnings.
const MOST_SHOWN: usize = 4;

impl App {
    pub(super) fn save(&mut self, then: Option<Leave>) -> Task<Message> {
        self.look_at_disk();
        let Some(file) = &self.pack.file else { return self.ask_path(Purpose::SaveAs(then)) };
        let lost = file.comments_lost(self.contents());
        if self.dialog.is_some() {
            // Conflicts come first. The designer saves again once they are settled.
        } else if lost.is_empty() {
            return self.write(then, self.pack.if_no_copy);
        } else {
            let comments = lost[..lost.len().min(5)].join("\n");
            let question = text!("ask-comments", count = lost.len(), comments = comments);
            self.ask(
                question,
                [(text!("save-anyway"), FileReply::Write(then, self.pack.if_no_copy))],
            );
        }
        Task::none()
    }

    pub(super) fn write(&mut self, then: Option<Leave>, if_no_copy: IfNoCopy) -> Task<Message> {
        let OpenPack { file: Some(file), document, .. } = &mut self.pack else {
            return Task::none();
        };
        let path = file.path.clone();
        match file
            .save(document.contents(), Replacer { data_folder: &self.data_folder, if_no_copy })
        {
            Ok(replaced) => {
                self.pack.if_no_copy = if_no_copy;
                let is_kept = matches!(replaced, Replaced::KeptAt(_));
                self.saved(if is_kept {
                    text!("saved-and-kept")
                } else {
                    text!("saved", path = &*path)
                });
                return self.go(then);
            }
            Err(SaveError::Write(error)) => self.save_failed(
                &path,
                error,
                FileReply::Write(then.clone(), IfNoCopy::Write),
                then,
            ),
            Err(SaveError::Unseen(on_disk)) => {
                let OnDisk::Unreadable(error) = *on_disk else { return self.save(then) };
                let question = text!("ask-overwrite", path = &*path, cause = error.cause());
                let elsewhere = (text!("save-as"), FileReply::SaveAs(then.clone()));
                self.ask(
                    question,
                    [elsewhere, (text!("replace"), FileReply::Replace(path, then, IfNoCopy::Stop))],
                );
            }
        }
        Task::none()
    }

    pub(super) fn save_as(
        &mut self,
        path: PathBuf,
        then: Option<Leave>,
        if_no_copy: IfNoCopy,
    ) -> Task<Message> {
        let (from, to) = (self.pack.folder(), folder_of(&path).unwrap_or_default());
        let follow_art =
            |header: &mut Header| header.tile_pictures = rebased(&header.tile_pictures, &from, &to);
        let mut contents = self.contents().clone();
        follow_art(&mut contents.header);
        let replacer = Replacer { data_folder: &self.data_folder, if_no_copy };
        let (file, replaced) = match PackFile::save_as(&path, &contents, replacer) {
            Ok(saved) => saved,
            Err(error) => {
                let regardless = FileReply::Replace(path.clone(), then.clone(), IfNoCopy::Write);
                self.save_failed(&path, error, regardless, then);
                return Task::none();
            }
        };
        self.pack.document.rewrite_headers(follow_art);
        (self.pack.file, self.pack.if_no_copy) = (Some(file), if_no_copy);
        let done = text!("saved", path = &*path);
        self.saved(done.clone());
        let Some(kept) = where_kept(&replaced, &path) else { return self.go(then) };
        let close = then.map_or(Reply::Close, |leave| Reply::File(FileReply::Leave(leave)));
        let told = Dialog::question(text!("wrote-with-notes", done = done, notes = kept), []);
        self.dialog = Some(Dialog { buttons: vec![(text!("close"), close)], ..told });
        Task::none()
    }

    fn saved(&mut self, notice: Text) {
        self.pack.document.mark_saved();
        self.pack.trouble = None;
        self.pack.watch(&self.waker);
        if let Some(path) = self.pack.path().map(Path::to_owned) {
            self.remember(&path);
        }
        self.say(
            self.describe_unstored().map_or(notice, |fields| text!("saved-except", field = fields)),
        );
    }

    /// `regardless` saves without a copy.
    fn save_failed(
        &mut self,
        path: &Path,
        error: WriteError,
        regardless: FileReply,
        then: Option<Leave>,
    ) {
        self.notice = None;
        let elsewhere = (text!("save-as"), FileReply::SaveAs(then));
        match error {
            WriteError::Failed(cause) => {
                self.ask(text!("save-failed", path = path, cause = cause), [elsewhere])
            }
            WriteError::NoCopy(cause) => {
                let question = text!("ask-no-copy", path = path, cause = cause);
                self.ask(question, [elsewhere, (text!("replace-anyway"), regardless)])
            }
        }
    }

    /// Writes an export, a picture or a record, and then says `done`.
    pub(super) fn deliver(&mut self, output: Arc<Output>, done: Text, if_no_copy: IfNoCopy) {
        let Output { path, bytes, warnings } = &*output;
        match (Replacer { data_folder: &self.data_folder, if_no_copy }).write(path, bytes) {
            Ok(replaced) => self.tell_written(done, where_kept(&replaced, path), warnings),
            Err(error) => self.write_failed(path, error, FileReply::Deliver(output.clone(), done)),
        }
    }

    pub(super) fn write_to_library(&mut self, template: Box<Level>, if_no_copy: IfNoCopy) {
        let path = library_path(&self.data_folder);
        match add_to_library(
            (*template).clone(),
            Replacer { data_folder: &self.data_folder, if_no_copy },
        ) {
            Ok(replaced) => {
                self.tell_written(text!("saved-to-library"), where_kept(&replaced, &path), &[])
            }
            Err(error) => self.write_failed(&path, error, FileReply::ToLibrary(template)),
        }
    }

    fn tell_written(&mut self, done: Text, kept: Option<String>, warnings: &[Text]) {
        let mut notes = Vec::from_iter(kept);
        if !warnings.is_empty() {
            notes.push(text!("warning-count", count = warnings.len()).to_string());
            notes.extend(warnings.iter().take(MOST_SHOWN).map(Text::in_full));
        }
        if notes.is_empty() {
            self.say(done);
        } else {
            self.complain(text!("wrote-with-notes", done = done, notes = notes.join("\n\n")));
        }
    }

    fn write_failed(&mut self, path: &Path, error: WriteError, regardless: FileReply) {
        let WriteError::NoCopy(cause) = error else { return self.complain(error.text(path)) };
        let question = text!("ask-no-copy", path = path, cause = cause);
        let dialog =
            Dialog::question(question, [(text!("replace-anyway"), Reply::File(regardless))]);
        // Enter must not be what destroys a file.
        self.dialog = Some(Dialog { focus: 1, ..dialog });
    }

    /// Settings or progress that do not parse are about to be replaced by fresh ones.
    pub(super) fn keep_if_damaged<T: DeserializeOwned>(&mut self, path: &Path) {
        let is_sound =
            read_text(path).is_ok_and(|file| serde_json::from_str::<T>(&file.text).is_ok());
        if path.is_file() && !is_sound {
            let replaced = match Backups::of(path, &self.data_folder).keep_current() {
                Ok(copy) => Replaced::KeptAt(copy),
                Err(error) => Replaced::NotKept(cause(&error)),
            };
            let notes = replaced.text(path).map(|text| text.to_string()).unwrap_or_default();
            self.complain(text!("wrote-with-notes", done = text!("state-damaged"), notes = notes));
        }
    }
}

/// The designer has agreed to any replacing without a copy, and need not hear of it again.
fn where_kept(replaced: &Replaced, path: &Path) -> Option<String> {
    replaced
        .text(path)
        .filter(|_| matches!(replaced, Replaced::KeptAt(_)))
        .map(|text| text.to_string())
}
