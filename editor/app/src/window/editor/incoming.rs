//! What becomes of a file that the designer has chosen or dropped on the window.

use std::path::{Path, PathBuf};

use gridwright_exchange::art::is_picture_file;
use gridwright_exchange::import;
use gridwright_exchange::legacy::Recipe;
use gridwright_exchange::results::Results;
use gridwright_exchange::table::Sheet;
use gridwright_exchange::word_sheet::WordSheet;
use gridwright_puzzles::text;
use gridwright_workshop::file::find::is_record;
use gridwright_workshop::file::{extension, named_from};

use super::Editor;
use super::action::Action;
use super::context::{Context, Request, ResultsSource};
use super::screen::Screen;
use super::screen::importer::{self, Importer};
use super::screen::shaper::Shaper;
use super::screen::table;
use crate::window::dialog::{Dialog, Purpose};
use crate::window::fields::Field;

impl Editor {
    pub(super) fn apply_table(&mut self, path: &Path, cx: &mut Context) {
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

    pub(super) fn use_art(&mut self, path: &Path, cx: &mut Context) {
        let named = named_from(path, &self.source().folder());
        let step = text!("step-change", setting = Field::TilePictures.name());
        self.workspace.pack.document.edit_pack(step, None, |pack| {
            pack.header.tile_pictures = named;
            pack.header.tile_sheet.take_if(|_| path.is_dir());
        });
        self.perform(Action::Edited, cx);
    }

    pub(super) fn import(&mut self, path: PathBuf, cx: &mut Context) {
        match &mut self.screen {
            // Several files that are dropped together arrive one by one.
            Screen::Importer(importer) => importer.add_file(path),
            _ => {
                self.show(Screen::Importer(Importer::new(path, cx.chrome.waker.clone()).into()), cx)
            }
        }
    }

    pub(super) fn use_recipe(&mut self, path: &Path, cx: &mut Context) {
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
