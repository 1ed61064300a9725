//! Keeps all that is derived from the document up to date.

use super::{App, Drawn, GRACE, Message, Shown};
use crate::ui::command::StudyCommand;
use crate::ui::job::Job;
use crate::ui::lens::{Sight, Viewing};
use crate::ui::pen::Pen;
use crate::ui::play::Play;
use crate::ui::screen::Screen;
use crate::ui::tile_pictures::TilePictures;
use crate::ui::widget::board::Camera;
use gridwright_runtime::Game;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::kind::Kind;
use iced::Task;
use std::sync::Arc;
use std::time::Instant;

impl App {
    /// Results that change the document wait until no dialog or drag depends on it.
    pub(super) fn take_in_background_work(&mut self) {
        let now = Instant::now();
        self.screen.take_in_background_work();
        self.notice.take_if(|(_, until)| *until <= now);
        if self.dialog.is_none() && !self.pen.is_busy() && self.list.drag.is_none() {
            if let Some(finished) = self.job.as_ref().and_then(Job::finished) {
                self.finish_job(finished);
            } else if self.look_due.is_some_and(|due| due <= now) {
                self.look_at_disk();
                // A question about conflicts would take the keys in mid-word.
                if now < self.typing_until && self.dialog.take().is_some() {
                    self.look_due = Some(self.typing_until);
                }
            }
        }
    }

    /// Brings all that is derived from the document up to date.
    pub(super) fn catch_up(&mut self) -> Task<Message> {
        // Only the overview has buttons for the grades, and only a player keeps one beyond it.
        self.list.grade.take_if(|_| !self.is_play_only && !matches!(self.screen, Screen::Overview));
        self.list.refresh(self.pack.document.contents());
        self.comparison = self.checker.comparison();
        self.welcome();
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
            self.follow_play(entry);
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
        if !self.is_play_only {
            self.pack.keep_journal(self.typed());
        }
        self.outdated.take_if(|(_, since)| since.elapsed() > GRACE);
        let screen = std::mem::discriminant(&self.screen);
        self.shown = Some(Shown { revision, entry, row, screen, drawn });
        match before.is_none_or(|before| {
            before.screen != screen || before.row != row && self.screen.shows_pack()
        }) {
            true => crate::ui::view::reveal_level(self, row),
            false => Task::none(),
        }
    }

    /// The gallery stands in for a pack that has nothing to show.
    fn welcome(&mut self) {
        let is_empty = self.contents().entries.is_empty();
        match &self.screen {
            Screen::Gallery(gallery) if gallery.is_welcome && !is_empty => {
                self.screen = Screen::Level
            }
            _ if self.pack.broken.is_some() => self.screen = Screen::Level,
            _ if !is_empty || !self.screen.shows_pack() => {}
            _ if self.is_play_only => self.screen = Screen::Overview,
            _ => self.screen = Screen::Gallery(self.gallery().into()),
        }
    }

    /// Keeps the game that of the open level as it now is. A player's is saved when they leave or win it.
    fn follow_play(&mut self, entry: &Arc<Entry>) {
        let is_wanted =
            matches!(self.screen, Screen::Level) && (self.is_play_only || self.play.is_some());
        let is_current = is_wanted && self.play.as_ref().is_some_and(|play| play.is_of(entry));
        if !is_current || self.play.iter().flat_map(|play| &play.game).any(Game::is_won) {
            self.keep_progress();
        }
        if !is_current {
            self.play = is_wanted.then(|| Play::new(entry.clone(), self.seed));
        }
        let Some(play) = &mut self.play else { return };
        // A deal that needs the level's check can be resumed only once that is in.
        let was_waiting = play.game.is_none();
        play.take_results(entry);
        if (!is_current || was_waiting && play.game.is_some())
            && let Some(record) = self.progress.record(&entry.level.id)
        {
            play.resume(&record);
        }
    }

    pub(in crate::ui) fn keep_progress(&mut self) {
        self.play
            .iter()
            .flat_map(|play| &play.game)
            .filter(|_| self.is_play_only)
            .for_each(|game| self.progress.keep(game));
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
                self.swap_drafts(before.map(|before| before.key), entry.key);
            }
        }
    }
}
