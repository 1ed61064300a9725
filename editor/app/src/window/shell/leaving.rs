//! Closes or replaces packs, once the designer has settled their unsaved work.

use gridwright_workshop::file::read::parse;
use gridwright_workshop::templates::TOUR;
use iced::Task;

use super::{App, Message};
use crate::window::dialog::Leave;
use crate::window::editor::Editor;

impl App {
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
