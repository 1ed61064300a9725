//! Opens packs: one, those of a folder, or the work that an editor left behind. Closes those that
//! make way, once their unsaved work is settled.

use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::real_path;
use gridwright_workshop::file::recovery::Orphan;
use gridwright_workshop::templates::TOUR;
use iced::Task;

use super::folder::{Folder, MOST_PACKS};
use super::{App, Message};
use crate::window::dialog::{Dialog, Leave, OrphanReply};
use crate::window::editor::{Context, Editor};
use crate::window::waker::Wake;

/// The pack that an empty folder begins with.
const FIRST_PACK: &str = "levels.ron";

impl App {
    /// Puts a new editor in front, in place of the one at `index` or after the last.
    pub(super) fn open_at(
        &mut self,
        index: usize,
        open: impl FnOnce(&mut Context) -> Editor,
    ) -> Task<Message> {
        let mut cx = Context::new(&self.chrome, &mut self.shared, true);
        if let Some(replaced) = self.packs.get_mut(index) {
            replaced.close();
        }
        let mut editor = open(&mut cx);
        editor.flush(&mut cx);
        match self.packs.get_mut(index) {
            Some(replaced) => *replaced = editor,
            None => self.packs.push(editor),
        }
        self.front = index;
        let effects = cx.effects;
        self.close_all_packs();
        self.leave_watching_to_folder(index);
        self.update_tabs();
        self.apply(effects)
    }

    pub(super) fn open_beside(&mut self, path: &Path) -> Task<Message> {
        match self.index_of(path) {
            Some(index) => self.bring_to_front(index),
            None => self.open_at(self.packs.len(), |cx| Editor::open(path, cx)),
        }
    }

    /// Replaces all open packs with those of a folder. Their unsaved work must be settled already.
    pub(super) fn open_folder(&mut self, path: &Path) -> Task<Message> {
        let path = real_path(path);
        let mut folder = Folder::new(path.clone());
        let packs = folder.scan(&self.chrome.waker);
        self.packs.clear();
        self.shared.folder = Some(path.clone());
        self.folder = Some(folder);
        let first = packs.first().cloned().unwrap_or_else(|| path.join(FIRST_PACK));
        let opened = self.open_at(0, |cx| Editor::open(&first, cx));
        self.open_behind(packs);
        self.chrome.remember(&path);
        opened
    }

    pub(super) fn close_folder(&mut self) {
        self.folder = None;
        self.shared.folder = None;
    }

    pub(super) fn scan_folder(&mut self) {
        let is_due = |folder: &&mut Folder| folder.is_scan_due();
        if let Some(folder) =
            self.folder.as_mut().filter(is_due).filter(|_| !self.chrome.has_dialog())
        {
            let packs = folder.scan(&self.chrome.waker);
            self.open_behind(packs);
        }
    }

    fn open_behind(&mut self, paths: Vec<PathBuf>) {
        for path in paths {
            if self.index_of(&path).is_some() {
                continue;
            }
            if self.packs.len() == MOST_PACKS {
                self.chrome.show_message(text!("too-many-packs", limit = MOST_PACKS));
                break;
            }
            let mut cx = Context::new(&self.chrome, &mut self.shared, false);
            self.packs.push(Editor::open(&path, &mut cx));
            if let Some(guessed_encoding) = cx.effects.dialog {
                self.chrome.ask(guessed_encoding, &self.packs[self.front]);
            }
            self.leave_watching_to_folder(self.packs.len() - 1);
            self.chrome.repaint();
        }
        self.update_tabs();
    }

    fn leave_watching_to_folder(&mut self, index: usize) {
        let pack = &mut self.packs[index];
        if self
            .folder
            .as_ref()
            .zip(pack.source().path())
            .is_some_and(|(folder, path)| folder.watches(path))
        {
            pack.stop_watching();
        }
    }

    pub(super) fn offer_recovery(&mut self) {
        // Lets go of their locks, so that they can be found again.
        self.orphans.clear();
        match Orphan::find(&self.chrome.data_folder) {
            Ok(orphans) => self.orphans = orphans.into(),
            Err(reason) => self.chrome.show_message(reason),
        }
        self.offer_next_orphan();
    }

    fn offer_next_orphan(&mut self) {
        if let Some(orphan) = self.orphans.front() {
            self.chrome.ask(Dialog::recovery(orphan), &self.packs[self.front]);
        }
    }

    pub(super) fn answer_orphan(&mut self, reply: OrphanReply) -> Task<Message> {
        let outcome = match reply {
            OrphanReply::Recover => {
                let work = self.orphans.front().and_then(|orphan| orphan.work.as_ref().ok());
                let open = work.and_then(|work| self.index_of(&work.file.as_ref()?.path));
                // With several packs, or with work recovered already, it opens beside them.
                let is_alone = self.packs.len() == 1 && !self.has_recovered;
                return match open.or(is_alone.then_some(0)) {
                    Some(index) => Task::batch([
                        self.bring_to_front(index),
                        self.with_front(|editor, cx| editor.leave(Leave::Recover, cx)),
                    ]),
                    None => self.recover(self.packs.len()),
                };
            }
            OrphanReply::Discard => self.orphans.pop_front().map_or(Ok(()), Orphan::discard),
            OrphanReply::Skip => {
                self.orphans.pop_front();
                Ok(())
            }
        };
        match outcome {
            Ok(()) => self.offer_next_orphan(),
            Err(reason) => self.chrome.show_message(reason),
        }
        Task::none()
    }

    /// Puts the work on offer at `index` among the open packs, and offers the next.
    pub(super) fn recover(&mut self, index: usize) -> Task<Message> {
        let Some(orphan) = self.orphans.pop_front() else { return Task::none() };
        match orphan.resume(&self.chrome.data_folder, self.chrome.waker.callback(Wake::Results)) {
            Ok((journal, work)) => {
                self.has_recovered = true;
                let opened = self.open_at(index, |cx| Editor::recovered(journal, work, cx));
                if self.chrome.has_dialog() {
                    self.orphans.clear();
                }
                self.offer_next_orphan();
                opened
            }
            Err(reason) => {
                self.orphans.clear();
                self.chrome.show_message(reason);
                Task::none()
            }
        }
    }

    /// The pack in front is saved, or the designer has agreed to lose its changes.
    pub(super) fn leave(&mut self, leave: Leave) -> Task<Message> {
        let front = self.front;
        let place_of_new = if self.packs.len() == 1 { front } else { self.packs.len() };
        if self.packs.len() == 1 && !matches!(leave, Leave::Recover | Leave::Quit) {
            self.close_folder();
        }
        match leave {
            Leave::New => self.open_at(place_of_new, Editor::empty),
            Leave::Open(path) => self.open_at(front, |cx| Editor::open(&path, cx)),
            Leave::Tour => self
                .open_at(place_of_new, |cx| Editor::untitled(parse(TOUR).unwrap_or_default(), cx)),
            Leave::Recover => self.recover(front),
            Leave::Close if self.packs.len() == 1 => self.open_at(front, Editor::empty),
            Leave::Close => {
                self.packs.remove(front).close();
                self.front = front.min(self.packs.len() - 1);
                self.with_front(Editor::come_to_front)
            }
            Leave::OpenFolder(_) | Leave::Quit => self.continue_leaving(leave),
        }
    }

    pub(super) fn leave_all(&mut self, leave: Leave) -> Task<Message> {
        if let Some(all) = &mut self.all {
            self.packs[self.front].take_export(&mut all.editor);
        }
        self.unasked = (self.front..self.packs.len()).chain(0..self.front).collect();
        self.continue_leaving(leave)
    }

    /// Asks the next pack. No recovery file is removed until all have agreed, so that cancelling
    /// at any of them loses nothing.
    fn continue_leaving(&mut self, leave: Leave) -> Task<Message> {
        // One that has nothing to lose need not come to the front.
        self.unasked.retain(|&index| self.packs[index].has_work_to_lose());
        if let Some(index) = self.unasked.pop_front() {
            let shown = self.bring_to_front(index);
            return Task::batch([shown, self.with_front(|editor, cx| editor.leave(leave, cx))]);
        }
        for pack in &mut self.packs {
            pack.close();
        }
        match leave {
            Leave::OpenFolder(folder) => self.open_folder(&folder),
            _ => self.chrome.exit(),
        }
    }
}
