//! Going from one screen to another.

use std::mem::discriminant;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::pack_file::SourcePack;

use super::action::{Action, Pane};
use super::context::{Context, Request};
use super::screen::batch::BatchReview;
use super::screen::gallery::{self, Gallery};
use super::screen::overview::Overview;
use super::screen::playtest::Playtest;
use super::screen::{Screen, shaper};
use super::workspace::Workspace;
use super::{Editor, list_panel, saving};
use crate::window::command::{Command, ScreenCommand};
use crate::window::dialog::Dialog;
use crate::window::drafts::Unstored;
use crate::window::fields::Field;
use crate::window::game::Log;
use crate::window::pack_source::Trouble;
use crate::window::view::cards;
use crate::window::widget::keys::FocusTarget;

impl Editor {
    /// The screen to show if `screen` does not suit the pack: the fault of a broken pack, the
    /// gallery for an empty one, and the board once that has a level.
    pub(super) fn replacement_for(&self, screen: &Screen, cx: &Context) -> Option<Screen> {
        let is_empty = self.contents().entries.is_empty();
        if self.contents().spans_packs() {
            None
        } else if self.source().broken.is_some() || screen.is_welcome() && !is_empty {
            Some(Screen::Board)
        } else {
            (is_empty && screen.shows_pack()).then(|| self.gallery(cx))
        }
    }

    fn gallery(&self, cx: &Context) -> Screen {
        Screen::Gallery(Gallery::new(&self.workspace, &cx.chrome.data_folder).into())
    }

    pub(super) fn present_or_new_gallery(&self, cx: &Context) -> Box<Gallery> {
        match &self.screen {
            Screen::Gallery(gallery) => gallery.clone(),
            _ => Gallery::new(&self.workspace, &cx.chrome.data_folder).into(),
        }
    }

    pub(super) fn show(&mut self, screen: Screen, cx: &mut Context) {
        let mut screen = self.replacement_for(&screen, cx).unwrap_or(screen);
        if let Screen::Overview(overview) = &mut screen {
            overview.has_results = !self.contents().header.outside.players.is_empty();
        }
        self.workspace.packs.pointed = None;
        let before = std::mem::replace(&mut self.screen, screen);
        if discriminant(&before) == discriminant(&self.screen) {
            return;
        }
        if let Screen::Playtest(playtest) = &before {
            self.workspace.opponent = playtest.play.saved_opponent();
        }
        // A board that goes out of sight never hears that the pointer has left.
        self.workspace.viewport.hover = None;
        cx.effects.has_switched_screen = true;
        cx.effects.repaints = true;
        self.refresh_table(cx);
        // The list stays where it is between the board and the playtest.
        self.shown.needs_reveal |= !(before.shows_level() && self.screen.shows_level());
        // Only the overview has buttons for the grades.
        if self.workspace.list.grade.take().is_some() {
            self.selection_changed(cx);
        }
    }

    /// Called when this pack comes to the front. It starts the checks and loads the art.
    pub fn come_to_front(&mut self, cx: &mut Context) {
        cx.effects.has_switched_screen = true;
        cx.effects.repaints = true;
        self.shown.needs_reveal = true;
        self.wake_checks();
        let Workspace { pack, pictures, packs, waker, .. } = &mut self.workspace;
        // An edit that came from All packs must not be taken for part of the next one.
        pack.document.close_step();
        packs.pointed = None;
        pictures.follow(&pack.document.contents().header, &pack.source, waker);
        let source = &mut pack.source;
        if source.trouble == Some(Trouble::Conflicts) && cx.effects.dialog.is_none() {
            source.check_soon();
        }
    }

    /// Brings the open level into sight, as a row or as a card, if that is due. Other sheets of
    /// cards go to their top.
    pub(super) fn reveal_open_level(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.shown.needs_reveal) {
            return;
        }
        let window = cx.chrome.preferences.window;
        let list = &mut self.workspace.list;
        cx.effects.tasks.push(match (&mut self.screen, self.shown.row) {
            (Screen::Board | Screen::Playtest(_), Some(row)) => {
                list_panel::scroll_to_row(&mut self.workspace, row, window.1)
            }
            (Screen::Overview(overview), Some(row)) => overview.scroll_to_card(list, row, window),
            (Screen::Gallery(gallery), _) => gallery.reveal(window),
            (Screen::Review(review), _) => review.reveal(window.1),
            (Screen::Table, _) => return self.table.reveal(&self.workspace, window),
            (screen, _) => {
                screen.scroll_to_top();
                cards::scroll_to(&mut list.card_scroll, 0, 0.0)
            }
        });
    }

    /// Gives the focus to the board, or to the list if several levels are chosen.
    fn reset_focused_pane(&mut self) {
        let has_several = self.workspace.list.chosen.len() > 1;
        self.workspace.focused_pane = if has_several { Pane::List } else { Pane::Board };
    }

    pub(super) fn toggle_play(&mut self, cx: &mut Context) {
        self.reset_focused_pane();
        let screen = match self.entry() {
            Some(entry) if self.screen.play().is_none() => {
                let log =
                    self.source().path().map(|pack| Log::of_playtest(pack, &self.data_folder));
                Screen::Playtest(Playtest::new(entry, log, self.workspace.opponent).into())
            }
            _ => Screen::Board,
        };
        self.show(screen, cx);
    }

    pub(super) fn screen_command(&mut self, command: ScreenCommand, cx: &mut Context) {
        if command == ScreenCommand::Confirm
            && self.contents().entries.len() + self.screen.kept_candidates() > MAX_LEVELS
        {
            return cx.ask(Dialog::message(text!("too-many-levels", limit = MAX_LEVELS)));
        }
        self.reset_focused_pane();
        let screen = match (command, &self.screen) {
            (ScreenCommand::Confirm, _) => return self.confirm(cx),
            (ScreenCommand::Level, Screen::Playtest(_)) => return,
            (ScreenCommand::Overview, Screen::Overview(_))
            | (ScreenCommand::Table, Screen::Table)
            | (ScreenCommand::Settings, Screen::PackSettings) => Screen::Board,
            (ScreenCommand::Curve, Screen::Overview(overview)) if overview.curve.is_some() => {
                Screen::Overview(Box::default())
            }
            (ScreenCommand::Curve, _) => {
                Screen::Overview(Overview::with_curve(&self.workspace).into())
            }
            (ScreenCommand::Overview, _) => Screen::Overview(Box::default()),
            (ScreenCommand::Table, _) => Screen::Table,
            (ScreenCommand::Settings, _) => Screen::PackSettings,
            (ScreenCommand::Template(index), _) => {
                let mut gallery = self.present_or_new_gallery(cx);
                gallery.show(index);
                self.shown.needs_reveal = true;
                Screen::Gallery(gallery)
            }
            (ScreenCommand::Gallery, _) => self.gallery(cx),
            (ScreenCommand::Shape, _) => {
                cx.focus(FocusTarget::Field { id: shaper::TEXT, selects: true });
                Screen::Shaper(Box::default())
            }
            (ScreenCommand::Back, Screen::Batch(batch)) => {
                let mut gallery = batch.gallery.clone();
                gallery.reread_sheet();
                Screen::Gallery(gallery)
            }
            (ScreenCommand::Back | ScreenCommand::Level, _) => Screen::Board,
        };
        self.show(screen, cx);
    }

    /// Presses the screen's main button.
    fn confirm(&mut self, cx: &mut Context) {
        if let Screen::Gallery(gallery) = &mut self.screen {
            gallery.reread_sheet();
        }
        match &self.screen {
            Screen::Gallery(gallery) if let Some(mut order) = gallery.order() => {
                match self.levels_beside(cx) {
                    Ok(others) => order.others = others.into(),
                    Err(reason) => return cx.ask(Dialog::message(reason)),
                }
                let batch = BatchReview::start(
                    gallery.clone(),
                    order,
                    self.contents().clone(),
                    &cx.chrome.waker,
                );
                self.show(Screen::Batch(batch.into()), cx);
            }
            Screen::Batch(batch) => match batch.finish(self.contents()) {
                Ok((entries, targets)) => {
                    self.add_batch(entries, &targets, &batch.gallery.clone(), cx)
                }
                Err(fault) => cx.ask(Dialog::message(fault)),
            },
            Screen::Review(review) => {
                saving::restore(&mut self.workspace, &review.old, cx);
                self.perform(Action::EditedInBackground, cx);
                self.show(Screen::Board, cx);
            }
            Screen::Shaper(shaper) => {
                self.add_levels(text!("step-add-level"), vec![Entry::new(shaper.level())], cx)
            }
            Screen::Importer(importer) => {
                let entries = importer.entries().unwrap_or_default().into_iter().cloned().collect();
                self.exports.dialect = importer.dialect();
                let sources = importer.source_packs().to_vec();
                self.add_import(entries, &sources, cx);
            }
            _ => {}
        }
    }

    /// Levels from a Gridwright pack bring what they depend on, such as the types of their props.
    fn add_import(&mut self, entries: Vec<Entry>, sources: &[SourcePack], cx: &mut Context) {
        let folder = self.source().folder();
        let was_empty = self.contents().entries.is_empty();
        let before = self.revision();
        self.add_levels(text!("step-import"), entries, cx);
        if self.revision() != before {
            self.workspace.pack.document.extend_step(|pack| {
                for source in sources {
                    pack.header.take_on(&source.header_in(&folder), was_empty);
                }
            });
            self.perform(Action::Edited, cx);
        }
    }

    fn add_batch(
        &mut self,
        entries: Vec<Entry>,
        targets: &[Option<f64>],
        gallery: &Gallery,
        cx: &mut Context,
    ) {
        let before = self.contents().shipped().count();
        self.add_levels(text!("step-batch"), entries, cx);
        self.workspace.pack.document.extend_step(|pack| {
            pack.header.set_targets(before, targets);
            gallery.follow_sheet_order(pack);
        });
        self.perform(Action::Edited, cx);
    }

    /// Adds levels before the templates as one step. One is shown on the board, several in the overview.
    pub(super) fn add_levels(&mut self, step: Text, entries: Vec<Entry>, cx: &mut Context) {
        let screen =
            if entries.len() > 1 { Screen::Overview(Box::default()) } else { Screen::Board };
        let inserted = self.workspace.insert(self.contents().end_of_levels(), step, entries);
        self.workspace.list.chosen.clear();
        self.perform(inserted.and(Action::Selected).and(Action::FocusPane(Pane::Board)), cx);
        self.show(screen, cx);
    }

    /// Shows the board of the entry at `index`.
    pub(super) fn open_level(&mut self, index: usize, cx: &mut Context) {
        let Workspace { pack, list, .. } = &mut self.workspace;
        if let Some(entry) = pack.document.contents().entries.get(index) {
            list.open_only(entry.key);
        }
        list.drag = None;
        if let Some(key) = list.open_key.filter(|_| pack.document.contents().spans_packs()) {
            return cx.request(Request::InPackOf(key, Command::Screen(ScreenCommand::Level)));
        }
        self.perform(Action::Selected.and(Action::FocusPane(Pane::Board)), cx);
        self.show(Screen::Board, cx);
    }

    pub(super) fn show_unstored(&mut self, Unstored { field, level }: Unstored, cx: &mut Context) {
        if let Some(key) = level {
            self.workspace.list.open_only(key);
            self.selection_changed(cx);
        }
        self.show(if field.is_of_pack() { Screen::PackSettings } else { Screen::Board }, cx);
        cx.focus(FocusTarget::Field { id: field.id(), selects: false });
    }

    pub(super) fn go_to_field(&mut self, field: Field, cx: &mut Context) {
        let id = match &self.screen {
            Screen::Gallery(_) if field == Field::Filter => gallery::SEARCH,
            _ => field.id(),
        };
        if field.is_of_pack() {
            self.show(Screen::PackSettings, cx);
        }
        cx.focus(FocusTarget::Field { id, selects: true });
    }
}
