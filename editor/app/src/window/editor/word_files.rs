//! The files that word boards are made from: word lists, sheets and dictionaries.

use std::path::{Path, PathBuf};

use gridwright_exchange::word_sheet::WordSheet;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::{named_from, word_list};

use super::Editor;
use super::action::Action;
use super::context::Context;
use super::screen::Screen;
use super::screen::board::lay;
use crate::window::dialog::Dialog;
use crate::window::fields::Field;

impl Editor {
    /// Gives the list to the gallery for a batch, or else fills the chosen boards from it.
    pub(super) fn use_word_list(&mut self, path: PathBuf, cx: &mut Context) {
        let (words, remarks) = match word_list::load(&path, &self.contents().header.casing()) {
            Ok(loaded) => loaded,
            Err(reason) => return cx.ask(Dialog::message(reason)),
        };
        cx.shared.last_word_list = Some(path.clone());
        if let Screen::Gallery(gallery) = &mut self.screen {
            gallery.use_words(path.clone(), words);
        } else {
            self.perform(lay::start(&self.workspace, None, Some(words)), cx);
        }
        if !remarks.is_empty() {
            let notes = Vec::from_iter(remarks.iter().map(Text::in_full)).join("\n");
            let done = text!("list-read", path = &*path);
            cx.ask(Dialog::message(text!("with-detail", done = done, notes = notes)));
        }
    }

    pub(super) fn use_sheet(&mut self, path: PathBuf, cx: &mut Context) {
        match WordSheet::read(&path, &self.contents().header.casing()) {
            Ok(sheet) => self.show_sheet(path, sheet, cx),
            Err(reason) => cx.ask(Dialog::message(reason)),
        }
    }

    /// Shows the gallery, with a board to make for each of the sheet's rows.
    pub(super) fn show_sheet(&mut self, path: PathBuf, sheet: WordSheet, cx: &mut Context) {
        let mut gallery = self.present_or_new_gallery(cx);
        gallery.use_sheet(path, sheet);
        self.show(Screen::Gallery(gallery), cx);
        self.perform(Action::Reveal.and(Action::Repaint), cx);
    }

    pub(super) fn use_dictionary(&mut self, path: &Path, cx: &mut Context) {
        let named = named_from(path, &self.source().folder());
        let step = text!("step-change", setting = Field::Dictionary.name());
        self.workspace.pack.document.edit_pack(step, None, |pack| pack.header.dictionary = named);
        self.perform(Action::Edited, cx);
    }
}
