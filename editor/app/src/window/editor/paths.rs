//! Asks for a path, and reads or writes the file that it names.

use std::path::{Path, PathBuf};

use gridwright_exchange::legacy::Flag;
use gridwright_puzzles::text;
use gridwright_workshop::contents::slug;
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::{self, named_from};

use super::action::Action;
use super::context::{Context, Request, ResultsSource};
use super::screen::Screen;
use super::screen::importer;
use super::{Editor, exports};
use crate::window::delivery::write_record;
use crate::window::dialog::{Dialog, FileReply, Purpose};
use crate::window::output_kind::OutputKind;

impl Editor {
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

    pub(super) fn path_chosen(&mut self, purpose: Purpose, path: PathBuf, cx: &mut Context) {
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

    pub(super) fn write_output(&mut self, kind: OutputKind, path: PathBuf, cx: &mut Context) {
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
}
