//! Compares the pack with another version, a record, or players' results.

use std::path::Path;

use gridwright_exchange::results::{Matched, Results, log};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Record;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::load;
use gridwright_workshop::replay::Playback;

use super::action::Action;
use super::context::{Context, Request, ResultsSource};
use super::screen::Screen;
use super::screen::review::Review;
use super::{Editor, saving};
use crate::window::command::ReviewCommand;
use crate::window::dialog::{Dialog, Purpose};
use crate::window::game::viewer::Viewer;

impl Editor {
    pub(super) fn review_command(&mut self, command: ReviewCommand, cx: &mut Context) {
        let pack = &mut self.workspace.pack;
        match command {
            ReviewCommand::Unsaved => {
                let saved = pack.source.file.as_ref().map(|file| file.seen.contents.clone());
                self.review(text!("review-unsaved"), saved.unwrap_or_default(), false, cx);
            }
            ReviewCommand::Reloaded => {
                pack.is_reload_unreviewed = false;
                let before = pack.before_reload.clone().unwrap_or_default();
                self.review(text!("changes-since-reload"), before, false, cx);
            }
            ReviewCommand::OtherFile => self.ask_path(Purpose::Compare, cx),
            ReviewCommand::Record => self.ask_path(Purpose::Record, cx),
            ReviewCommand::Results => self.ask_path(Purpose::Results, cx),
            ReviewCommand::Playtests => {
                cx.request(Request::ShowResults(Some(ResultsSource::Playtests)))
            }
            ReviewCommand::HideResults => cx.request(Request::ShowResults(None)),
        }
    }

    fn review(&mut self, title: Text, old: Contents, is_backup: bool, cx: &mut Context) {
        self.show(Screen::Review(Review::new(title, old, is_backup, &self.workspace).into()), cx);
    }

    pub(super) fn review_file(&mut self, path: &Path, cx: &mut Context) {
        match load(path) {
            Ok(other) => {
                let own = self.source().path().and_then(Path::file_name);
                let name =
                    path.file_name().filter(|&name| Some(name) != own).map_or(path, Path::new);
                self.review(text!("changes-from-file", name = name), other.contents, false, cx)
            }
            Err(error) => cx.ask(Dialog::message(error.text())),
        }
    }

    pub(super) fn review_backup(&mut self, backup: &Path, time: String, cx: &mut Context) {
        match load(backup) {
            // There is nothing to compare it with.
            Ok(earlier) if self.source().broken.is_some() => {
                saving::restore(&mut self.workspace, &earlier.contents, cx)
            }
            Ok(earlier) => {
                self.review(text!("changes-since-save", time = time), earlier.contents, true, cx)
            }
            Err(error) => cx.ask(Dialog::message(error.text())),
        }
    }

    fn level_of(&self, record: &Record) -> Option<&std::sync::Arc<Entry>> {
        self.contents().levels().find(|entry| entry.level.id == record.level_id())
    }

    /// Whether the record is of the same puzzle, and whether its moves replay. `None` if the pack
    /// lacks its level.
    pub fn fit_of(&self, record: &Record) -> Option<(bool, bool)> {
        Some(
            Playback::new(self.level_of(record)?, record)
                .map(|playback| playback.fit())
                .unwrap_or_default(),
        )
    }

    pub fn watch(&mut self, path: &Path, record: &Record, cx: &mut Context) {
        if self.screen.kept_candidates() > 0 {
            return cx.notify(text!("batch-waits"));
        }
        let Some(entry) = self.level_of(record).cloned() else { return };
        self.workspace.list.open_only(entry.key);
        self.perform(Action::Selected, cx);
        match Viewer::new(
            path.file_name().unwrap_or_default().to_string_lossy().into(),
            entry,
            record,
        ) {
            Ok(viewer) => self.show(Screen::Record(viewer.into()), cx),
            Err(reason) => cx.ask(Dialog::message(reason.about(path))),
        }
    }

    /// Matches the `sheet` of results to this pack's levels. Without one, it reads the playtest
    /// log.
    pub fn match_results(&self, sheet: Option<&Results>) -> Result<Matched, Text> {
        let log = self
            .source()
            .path()
            .map(|pack| log::path(pack, &self.data_folder))
            .filter(|log| log.exists());
        match (sheet, log) {
            (Some(sheet), _) => sheet.of(self.contents(), self.source().path()),
            (None, Some(log)) => Results::read(&log)
                .and_then(|own| own.of(self.contents(), None))
                .map_err(|fault| fault.about(&*log)),
            (None, None) => Ok(Matched::default()),
        }
    }

    pub fn show_results(&mut self, matched: Matched, cx: &mut Context) {
        let has_any = !matched.players.is_empty();
        self.workspace
            .pack
            .document
            .set_outside(|outside| outside.players = matched.players.into());
        self.perform(Action::EditedInBackground, cx);
        if has_any && cx.is_in_front && self.screen.shows_level() {
            self.show(Screen::Overview(Box::default()), cx);
        }
    }
}
