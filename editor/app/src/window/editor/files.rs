//! The File menu, its dialogs, and files that are dropped on the window.

use std::path::{Path, PathBuf};

use gridwright_exchange::art::is_picture_file;
use gridwright_exchange::import;
use gridwright_exchange::legacy::{Flag, Recipe};
use gridwright_exchange::render::Subject;
use gridwright_exchange::results::Results;
use gridwright_exchange::table::{Sheet, TableFormat};
use gridwright_exchange::word_sheet::WordSheet;
use gridwright_puzzles::text;
use gridwright_workshop::contents::slug;
use gridwright_workshop::file::backups::Backups;
use gridwright_workshop::file::find::is_record;
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::{self, extension, named_from};
use gridwright_workshop::merge::Choice;
use gridwright_workshop::templates::library_path;

use super::action::Action;
use super::changes::Cause;
use super::context::{Context, Request, ResultsSource};
use super::screen::Screen;
use super::screen::importer::{self, Importer};
use super::screen::shaper::Shaper;
use super::screen::table;
use super::{Editor, exports, saving};
use crate::window::command::{FileCommand, ProjectCommand};
use crate::window::delivery::{Feedback, deliver, write_record, write_to_library};
use crate::window::dialog::{Dialog, FileReply, Leave, Purpose, Reply};
use crate::window::fields::Field;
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
            let give_up = (text!("give-up-export"), Reply::CancelJobAndLeave(leave));
            cx.ask(Dialog::question(text!("export-under-way"), [give_up]).cancelling_by_default());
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

    pub(super) fn ask_path(&self, purpose: Purpose, cx: &mut Context) {
        let folder = self.source().folder();
        let pack = self.source().stem();
        let level = self.entry().map(|entry| slug(&entry.level.id)).unwrap_or_default();
        let named = |stem: &str| Some(folder.join(format!("{stem}.{}", purpose.writes()?)));
        let suggested = match &purpose {
            Purpose::Words | Purpose::BatchWords | Purpose::ImportAid(Flag::Words) => {
                cx.shared.last_word_list.clone().or(self.source().common().words.clone())
            }
            Purpose::Split => named(&format!("{pack}-2")),
            Purpose::Output(OutputKind::Export(_)) => match &self.exports.last {
                Some((path, _)) => Some(path.clone()),
                None => named(&format!("{pack}.export")),
            },
            Purpose::Output(
                OutputKind::Picture { is_sheet: true, .. }
                | OutputKind::Table(_)
                | OutputKind::Playtest,
            ) => named(&pack),
            Purpose::Output(OutputKind::Recipe) => named(&format!("{pack}.recipe")),
            Purpose::Output(_) => named(&level),
            _ => None,
        };
        cx.ask(Dialog::path(purpose, folder, suggested));
    }

    fn path_chosen(&mut self, purpose: Purpose, path: PathBuf, cx: &mut Context) {
        let is_own = self.source().is_at(&path);
        match purpose {
            Purpose::Open | Purpose::Folder => self.open_instead(path, cx),
            Purpose::Compare => self.review_file(&path, cx),
            Purpose::Record => cx.request(Request::OpenRecord(path)),
            Purpose::Results => cx.request(Request::ShowResults(Some(ResultsSource::File(path)))),
            Purpose::Split => self.split(path, cx),
            Purpose::SaveAs(_)
                if cx
                    .others
                    .iter()
                    .any(|(other, _)| file::real_path(other) == file::real_path(&path)) =>
            {
                cx.ask(Dialog::message(text!("open-already", path = &*path)))
            }
            Purpose::Shape => self.trace_picture(&path, cx),
            Purpose::Art => self.use_art(&path, cx),
            Purpose::Sheet => self.use_sheet(path, cx),
            Purpose::Dictionary => self.use_dictionary(&path, cx),
            Purpose::MarkPicture(name) => {
                let picture = named_from(&path, &self.source().folder());
                self.edit_board(cx, |board, workspace| {
                    board.declare_mark(name, picture, workspace)
                });
            }
            Purpose::Import => self.import(path, cx),
            Purpose::Table => self.apply_table(&path, cx),
            Purpose::ImportAid(flag) => {
                let chosen = importer::Message::Type(flag, path.display().to_string());
                self.update(super::Message::Importer(chosen), cx);
            }
            Purpose::Recipe => self.use_recipe(&path, cx),
            Purpose::Words | Purpose::BatchWords => self.use_word_list(path, cx),
            Purpose::SaveAs(then) if is_own => self.file_reply(FileReply::Save(then), cx),
            Purpose::SaveAs(then) => self.confirm_write(
                &path.clone(),
                FileReply::Replace(path, then, IfNoCopy::Stop),
                cx,
            ),
            Purpose::Output(_) if is_own => cx.ask(Dialog::message(text!("export-onto-source"))),
            Purpose::Output(kind) if self.exports.is_last(&path, kind) => {
                self.write_output(kind, path, cx)
            }
            Purpose::Output(kind) => {
                self.confirm_write(&path.clone(), FileReply::Output(kind, path), cx)
            }
        }
    }

    /// Goes on to `write`, after asking if there is a file at `path`.
    fn confirm_write(&mut self, path: &Path, write: FileReply, cx: &mut Context) {
        if path.exists() {
            cx.ask(Dialog::confirm_replace(path, write));
        } else {
            self.file_reply(write, cx);
        }
    }

    fn write_output(&mut self, kind: OutputKind, path: PathBuf, cx: &mut Context) {
        let action = match kind {
            OutputKind::Export(options) => self.exports.start(&self.workspace, path, options),
            OutputKind::Playtest => exports::share_playtest(&self.workspace, path),
            OutputKind::Picture { subject, is_sheet } => {
                exports::draw(&self.workspace, path, subject, is_sheet, cx.chrome.look().board)
            }
            OutputKind::Table(_) => exports::write_table(&self.workspace, path),
            OutputKind::Recipe => match &self.screen {
                Screen::Importer(importer) => importer.save_recipe(path),
                _ => Action::None,
            },
            OutputKind::Record => match self.screen.play().and_then(|play| play.game.as_ref()) {
                Some(game) => write_record(game, path, cx.chrome.replacer(IfNoCopy::Stop)).into(),
                None => Action::None,
            },
        };
        self.perform(action, cx);
    }

    /// Has the shell open the pack or the folder at `path`, unless that cannot be read at all.
    fn open_instead(&self, path: PathBuf, cx: &mut Context) {
        if !path.is_dir()
            && let Err(error) = std::fs::File::open(&path)
        {
            let cause = if path.exists() { file::cause(&error) } else { text!("io-missing") };
            return cx.ask(Dialog::message(text!("cannot-open", path = &*path, cause = cause)));
        }
        cx.request(Request::Open(path));
    }

    fn apply_table(&mut self, path: &Path, cx: &mut Context) {
        match Sheet::read(path) {
            Ok(sheet) => {
                let applied = table::edits::apply_sheet(&sheet, &mut self.workspace);
                self.perform(applied, cx);
                if let Some(encoding) =
                    sheet.guessed_encoding.filter(|_| cx.effects.dialog.is_none())
                {
                    cx.ask(Dialog::message(text!(
                        "encoding-guessed",
                        path = path,
                        encoding = encoding
                    )));
                }
            }
            Err(fault) => cx.ask(Dialog::message(fault.about(path))),
        }
    }

    fn use_art(&mut self, path: &Path, cx: &mut Context) {
        let named = named_from(path, &self.source().folder());
        let step = text!("step-change", setting = Field::TilePictures.name());
        self.workspace.pack.document.edit_pack(step, None, |pack| {
            pack.header.tile_pictures = named;
            pack.header.tile_sheet.take_if(|_| path.is_dir());
        });
        self.perform(Action::Edited, cx);
    }

    fn import(&mut self, path: PathBuf, cx: &mut Context) {
        match &mut self.screen {
            // Several files that are dropped together arrive one by one.
            Screen::Importer(importer) => importer.add_file(path),
            _ => {
                self.show(Screen::Importer(Importer::new(path, cx.chrome.waker.clone()).into()), cx)
            }
        }
    }

    fn use_recipe(&mut self, path: &Path, cx: &mut Context) {
        match Recipe::load(path) {
            Ok(recipe) => {
                self.update(super::Message::Importer(importer::Message::Use(recipe.into())), cx)
            }
            Err(error) => cx.ask(Dialog::message(error.text())),
        }
    }

    pub(super) fn trace_picture(&mut self, path: &Path, cx: &mut Context) {
        match Shaper::of_picture(path) {
            Ok(shaper) => self.show(Screen::Shaper(shaper.into()), cx),
            Err(reason) => cx.ask(Dialog::message(reason)),
        }
    }

    /// A pack, a folder or a record opens, a picture that is no grid of cells is traced, players'
    /// results are shown, a sheet is applied to the table or gives word boards, and all else is imported.
    pub fn drop_file(&mut self, path: PathBuf, cx: &mut Context) {
        if self.screen.kept_candidates() > 0 {
            return cx.notify(text!("batch-waits"));
        }
        if is_record(&path) {
            return cx.request(Request::OpenRecord(path));
        }
        if extension(&path) == "ron" || path.is_dir() {
            return self.open_instead(path, cx);
        }
        if self.source().broken.is_some() {
            return;
        }
        if Purpose::Results.lists(&path)
            && Results::read(&path).is_ok_and(|results| results.has_attempts())
        {
            return cx.request(Request::ShowResults(Some(ResultsSource::File(path))));
        }
        if self.contents().spans_packs() {
            return cx.notify(text!("only-in-one-pack"));
        }
        if matches!(self.screen, Screen::Table) && Purpose::Table.lists(&path) {
            return self.apply_table(&path, cx);
        }
        if matches!(self.screen, Screen::Importer(_)) && Purpose::Recipe.lists(&path) {
            return self.use_recipe(&path, cx);
        }
        if Purpose::Sheet.lists(&path)
            && let Ok(sheet) = WordSheet::read(&path, &self.contents().header.casing())
            && sheet.rows.iter().all(|row| row.answers.len() != 1)
        {
            return self.show_sheet(path, sheet, cx);
        }
        let is_picture = is_picture_file(&path);
        let is_shaping = matches!(self.screen, Screen::Shaper(_));
        let has_cells = || {
            import::read(std::slice::from_ref(&path), &Recipe::default())
                .files
                .iter()
                .all(Result::is_ok)
        };
        if is_picture && (is_shaping || !has_cells()) {
            self.trace_picture(&path, cx);
        } else {
            self.import(path, cx);
        }
    }
}
