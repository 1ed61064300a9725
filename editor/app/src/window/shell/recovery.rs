//! Offers the work that an editor left behind.

use gridwright_workshop::file::recovery::Orphan;
use iced::Task;

use super::{App, Message};
use crate::window::dialog::{Dialog, Leave, OrphanReply};
use crate::window::editor::Editor;
use crate::window::waker::Wake;

impl App {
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
}
