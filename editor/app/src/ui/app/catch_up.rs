//! Keeps all that is derived from the document up to date.

use super::{App, Drawn, GRACE, Message, Shown};
use crate::ui::command::StudyCommand;
use crate::ui::job::Job;
use crate::ui::lens::{Sight, Viewing};
use crate::ui::pen::Pen;
use crate::ui::play::Play;
use crate::ui::tile_pictures::TilePictures;
use crate::ui::widget::board::Camera;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::kind::Kind;
use iced::Task;
use std::sync::Arc;
use std::time::Instant;

impl App {
    /// Results that change the document wait until no dialog or drag depends on it.
    pub(super) fn take_in_background_work(&mut self) {
        let now = Instant::now();
        self.notice.take_if(|(_, until)| *until <= now);
        if self.dialog.is_none() && !self.pen.is_busy() && self.list.drag.is_none() {
            if let Some(finished) = self.job.as_ref().and_then(Job::finished) {
                self.finish_job(finished);
            } else if self.look_due.is_some_and(|due| due <= now) {
                self.look_at_disk();
            }
        }
    }

    /// Brings all that is derived from the document up to date.
    pub(super) fn catch_up(&mut self) -> Task<Message> {
        self.list.refresh(self.pack.document.contents());
        if !self.is_play_only {
            self.pack.keep_journal();
        }
        self.follow_pictures();
        let (revision, entry, row) =
            (self.pack.document.revision(), self.entry().cloned(), self.list.open_row());
        let before = self.shown.take();
        let old_entry = before.as_ref().and_then(|before| before.entry.as_ref());
        let is_new_version = old_entry.map(Arc::as_ptr) != entry.as_ref().map(Arc::as_ptr);
        if is_new_version || before.as_ref().is_none_or(|before| before.revision != revision) {
            self.checker.schedule(self.pack.document.contents(), entry.as_ref());
        }
        let mut drawn = None;
        if let Some(entry) = &entry {
            if is_new_version {
                self.turn_to(entry, old_entry);
            }
            self.pen.fit(&entry.level.puzzle);
            self.viewing.lens =
                self.viewing.lens.filter(|&lens| self.can_study(StudyCommand::Lens(lens)));
            drawn = self.redraw(
                entry,
                before.as_ref().and_then(|before| before.drawn).filter(|_| !is_new_version),
            );
            if entry.report().is_some() {
                self.outdated.take_if(|_| entry.results.rating.get().is_some());
                self.finding =
                    Some(self.finding).filter(|&index| self.finding(index).is_some()).unwrap_or(0);
            }
        } else {
            self.play = None;
        }
        self.outdated.take_if(|(_, since)| since.elapsed() > GRACE);
        self.shown = Some(Shown { revision, entry, row, drawn });
        match row.filter(|_| before.is_none_or(|before| before.row != row)) {
            Some(row) => crate::ui::view::scroll_to_row(self, row),
            None => Task::none(),
        }
    }

    /// Draws the level unless it is `drawn` already. A game is drawn anew each time.
    fn redraw(&mut self, entry: &Arc<Entry>, drawn: Option<Drawn>) -> Option<Drawn> {
        let palette = &self.look().board;
        if let Some(play) = &self.play {
            self.sight = Sight { scene: play.scene(palette), ..Sight::default() };
            return None;
        }
        let results = self.viewing.lens.map_or(0, |_| entry.results.count());
        let now = Drawn { viewing: self.viewing, is_dark: palette.is_dark, results };
        if drawn != Some(now) {
            self.sight = Sight::of(entry, self.viewing, palette);
        }
        Some(now)
    }

    fn follow_pictures(&mut self) {
        let named = Some(&self.contents().header.tile_pictures).filter(|name| !name.is_empty());
        let folder = named.map(|name| self.pack.folder().join(name));
        if self.pictures_due.take_if(|due| *due <= Instant::now()).is_some()
            || folder != self.pictures.folder
        {
            self.pictures = TilePictures::load(folder, &self.waker);
        }
    }

    /// The open level is another one, or another version of the same.
    fn turn_to(&mut self, entry: &Arc<Entry>, before: Option<&Arc<Entry>>) {
        let kind = Kind::of(&entry.level.puzzle);
        let is_same_kind = before.is_some_and(|before| Kind::of(&before.level.puzzle) == kind);
        match before.filter(|before| before.key == entry.key && is_same_kind) {
            Some(before) if before.report().is_some() => {
                self.outdated = Some((before.results.clone(), Instant::now()))
            }
            Some(_) => {}
            None => {
                self.pack.document.close_step();
                self.pen = if is_same_kind { self.pen.moved_on() } else { Pen::new(kind) };
                (self.camera, self.finding, self.outdated) = (Camera::FIT, 0, None);
                self.viewing = Viewing {
                    lens: self.viewing.lens.filter(|_| is_same_kind),
                    step: 0,
                    ..self.viewing
                };
                let mut left = std::mem::replace(
                    &mut self.drafts,
                    self.parked_drafts.remove(&entry.key).unwrap_or_default(),
                );
                left.retain(|_, draft| draft.fault.is_some());
                self.parked_drafts
                    .extend(before.filter(|_| !left.is_empty()).map(|before| (before.key, left)));
            }
        }
        if (self.is_play_only || self.play.is_some())
            && !self.play.as_ref().is_some_and(|play| play.is_of(entry))
        {
            self.play = Some(Play::new(entry.clone(), None));
        }
    }
}
