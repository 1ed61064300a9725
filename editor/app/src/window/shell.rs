//! The editor as a program: the chrome, the open packs, and which of them is in front.
//!
//! Input and dialogs always concern the pack in front. Every pack is checked, watched, journalled
//! and asked about on quitting, and one that has a question comes to the front.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::recovery::Orphan;
use gridwright_workshop::templates::TOUR;
use iced::{Element, Subscription, Task};

use super::Application;
use super::chrome::{self, Chrome};
use super::command::ViewCommand;
use super::dialog::{Dialog, Leave, OrphanReply, Reply};
use super::editor::{self, Context, Editor, Effects, Request, Shared};
use super::view::panes::reveal_findings;
use super::waker::Wake;
use crate::Launch;

pub struct App {
    chrome: Chrome,
    /// Never empty.
    packs: Vec<Editor>,
    front: usize,
    shared: Shared,
    /// The recovery files on offer. Holding one keeps other editors from offering it.
    orphans: VecDeque<Orphan>,
    /// While quitting, the indices of the packs that have still to be asked.
    unasked: VecDeque<usize>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Chrome(chrome::Message),
    /// For the pack in front.
    Editor(editor::Message),
    /// Opens a pack in addition to the others, in front.
    OpenBeside(PathBuf),
    /// With an index into the open packs.
    BringToFront(usize),
    /// Closes the pack in front, after asking about unsaved work.
    ClosePack,
}

impl From<chrome::Message> for Message {
    fn from(message: chrome::Message) -> Self {
        Self::Chrome(message)
    }
}

impl Application for App {
    type Message = Message;

    fn boot(launch: &Launch, data_folder: PathBuf) -> (Self, Task<Message>) {
        let (chrome, task) = Chrome::boot(data_folder, launch.language);
        let mut app = Self {
            chrome,
            packs: Vec::new(),
            front: 0,
            shared: Shared::default(),
            orphans: VecDeque::new(),
            unasked: VecDeque::new(),
        };
        let opened = app.open_at(0, |cx| match &launch.pack {
            Some(path) => Editor::open(path, cx),
            None => Editor::empty(cx),
        });
        app.offer_recovery();
        (app, Task::batch([task.map(Message::Chrome), opened]))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let task = match message {
            Message::Chrome(message) => {
                let action = self.chrome.update(message, &self.packs[self.front]);
                self.perform(action)
            }
            Message::Editor(message) => self.with_front(|editor, cx| editor.update(message, cx)),
            // A dialog's answer goes to the pack in front, which must stay the one that asked.
            _ if self.chrome.has_dialog() => Task::none(),
            Message::OpenBeside(path) => {
                match self.packs.iter().position(|pack| pack.source().is_at(&path)) {
                    Some(index) => self.bring_to_front(index),
                    None => self.open_at(self.packs.len(), |cx| Editor::open(&path, cx)),
                }
            }
            Message::BringToFront(index) => self.bring_to_front(index),
            Message::ClosePack => self.with_front(|editor, cx| editor.leave(Leave::Close, cx)),
        };
        Task::batch([task, self.poll()])
    }

    fn view(&self) -> Element<'_, Message> {
        let ui = self.chrome.view_context(self.front());
        let layout = editor::layout(self.front(), ui, self.chrome.has_dialog());
        self.chrome.view(ui, layout.map(Message::Editor))
    }

    fn subscription(&self) -> Subscription<Message> {
        let is_working = self.is_busy() || self.packs.iter().any(Editor::has_timer);
        self.chrome.subscription(is_working, self.front().pace()).map(Message::Chrome)
    }

    fn title(&self) -> String {
        let mark = if self.front().is_dirty() { "*" } else { "" };
        format!("{mark}{} – Gridwright", self.front().source().name())
    }

    fn chrome(&self) -> &Chrome {
        &self.chrome
    }

    fn is_busy(&self) -> bool {
        let can_check_files = !self.chrome.has_dialog();
        self.packs.iter().any(|pack| {
            pack.has_background_work() || can_check_files && pack.source().check_due.is_some()
        })
    }

    fn contents(&self) -> &Contents {
        self.front().contents()
    }

    fn entry(&self) -> Option<&Arc<Entry>> {
        self.front().entry()
    }
}

impl App {
    fn front(&self) -> &Editor {
        &self.packs[self.front]
    }

    fn perform(&mut self, action: chrome::Action) -> Task<Message> {
        use chrome::Action;
        match action {
            Action::None => Task::none(),
            Action::Task(task) => task.map(Message::Chrome),
            Action::Run(command) => self.with_front(|editor, cx| editor.run(command, cx)),
            Action::Reply(Reply::Orphan(reply)) => self.answer_orphan(reply),
            Action::Reply(reply) => self.with_front(|editor, cx| editor.reply(reply, cx)),
            Action::Key(press) => self.with_front(|editor, cx| editor.key(&press, cx)),
            Action::Text(text) => self.with_front(|editor, cx| editor.type_text(&text, cx)),
            Action::Released => self.with_front(Editor::release),
            Action::Dropped(path) => self.with_front(|editor, cx| editor.drop_file(path, cx)),
            // No one can be asked now. Unsaved work stays in the recovery files.
            Action::Wake(Wake::Terminate) => self.chrome.exit(),
            Action::Wake(wake) => self.with_each(|editor, cx| editor.wake(wake, cx)),
            Action::Tick => self.with_each(Editor::tick),
        }
    }

    /// Lets every pack take in its finished background work.
    fn poll(&mut self) -> Task<Message> {
        let mut tasks = Vec::new();
        for index in 0..self.packs.len() {
            let is_occupied = self.chrome.has_dialog() || self.front().is_in_gesture();
            let would_take_keys = index != self.front && self.shared.typing_until().is_some();
            let may_interrupt = !is_occupied && !would_take_keys;
            tasks.push(self.with_pack(index, |editor, cx| editor.poll(may_interrupt, cx)));
        }
        Task::batch(tasks)
    }

    fn with_front(&mut self, call: impl FnOnce(&mut Editor, &mut Context)) -> Task<Message> {
        self.with_pack(self.front, call)
    }

    fn with_each(&mut self, call: impl Fn(&mut Editor, &mut Context)) -> Task<Message> {
        Task::batch(Vec::from_iter((0..self.packs.len()).map(|index| self.with_pack(index, &call))))
    }

    /// Calls a pack's editor, and does what it asks for.
    fn with_pack(
        &mut self,
        index: usize,
        call: impl FnOnce(&mut Editor, &mut Context),
    ) -> Task<Message> {
        let Some(editor) = self.packs.get_mut(index) else { return Task::none() };
        let is_in_front = index == self.front;
        let mut cx = Context {
            chrome: &self.chrome,
            shared: &mut self.shared,
            is_in_front,
            effects: Effects::default(),
        };
        call(editor, &mut cx);
        if !is_in_front && cx.effects.dialog.is_some() {
            self.front = index;
            cx.is_in_front = true;
            editor.come_to_front(&mut cx);
        }
        editor.flush(&mut cx);
        let effects = cx.effects;
        if index == self.front {
            return self.apply(effects);
        }
        // The focus and the scrolling belong to the pack in front.
        self.apply(Effects {
            notice: effects.notice,
            requests: effects.requests,
            ..Effects::default()
        })
    }

    /// Puts a new editor in front, in place of the one at `index` or after the last.
    fn open_at(
        &mut self,
        index: usize,
        open: impl FnOnce(&mut Context) -> Editor,
    ) -> Task<Message> {
        let mut cx = Context {
            chrome: &self.chrome,
            shared: &mut self.shared,
            is_in_front: true,
            effects: Effects::default(),
        };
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
        self.apply(effects)
    }

    fn apply(&mut self, effects: Effects) -> Task<Message> {
        let mut tasks = Vec::new();
        if let Some(target) = effects.focus_target() {
            self.chrome.request_focus(target);
        }
        if effects.reveals_findings() {
            tasks.push(reveal_findings());
        }
        if effects.repaints {
            self.chrome.repaint();
        }
        let is_left = effects.requests.iter().any(|request| matches!(request, Request::Leave(_)));
        if effects.clears_notice || is_left {
            self.chrome.clear_notice();
        }
        if let Some(notice) = effects.notice {
            self.chrome.notify(notice);
        }
        if let Some(dialog) = effects.dialog {
            self.chrome.ask(dialog, &self.packs[self.front]);
        }
        tasks.extend(effects.tasks.into_iter().map(Task::discard));
        for request in effects.requests {
            tasks.push(self.serve(request));
        }
        Task::batch(tasks)
    }

    fn serve(&mut self, request: Request) -> Task<Message> {
        match request {
            Request::View(command) => {
                self.chrome.run(command, &self.packs[self.front]);
                if let ViewCommand::Language(_) = command {
                    // A filter matches the names of kinds and verdicts in the present language.
                    return self.with_each(Editor::selection_changed);
                }
            }
            Request::Menu(menu) => {
                self.chrome.menu = menu;
                self.chrome.repaint();
            }
            Request::Paste => {
                return iced::clipboard::read().map(editor::Message::Pasted).map(Message::Editor);
            }
            Request::PasteWords => {
                return iced::clipboard::read()
                    .map(editor::Message::PastedWords)
                    .map(Message::Editor);
            }
            Request::Remember(path) => self.chrome.remember(&path),
            Request::ChooseColumn(name, is_shown) => {
                self.chrome.choose_column(name, is_shown);
                return self.with_each(Editor::selection_changed);
            }
            Request::OfferRecovery => {
                self.offer_recovery();
                if !self.chrome.has_dialog() {
                    self.chrome.notify(text!("nothing-to-recover"));
                }
            }
            Request::Quit => {
                self.unasked = (self.front..self.packs.len()).chain(0..self.front).collect();
                return self.continue_quitting();
            }
            Request::Leave(leave) => return self.leave(leave),
        }
        Task::none()
    }

    fn bring_to_front(&mut self, index: usize) -> Task<Message> {
        if index == self.front || index >= self.packs.len() {
            return Task::none();
        }
        self.front = index;
        self.with_front(Editor::come_to_front)
    }

    /// The pack in front is saved, or the designer has agreed to lose its changes.
    fn leave(&mut self, leave: Leave) -> Task<Message> {
        let front = self.front;
        match leave {
            Leave::New => self.open_at(front, Editor::empty),
            Leave::Open(path) => self.open_at(front, |cx| Editor::open(&path, cx)),
            Leave::Tour => {
                self.open_at(front, |cx| Editor::untitled(parse(TOUR).unwrap_or_default(), cx))
            }
            Leave::Recover => self.recover(),
            Leave::Close if self.packs.len() == 1 => self.open_at(front, Editor::empty),
            Leave::Close => {
                self.packs.remove(front).close();
                self.front = front.min(self.packs.len() - 1);
                self.with_front(Editor::come_to_front)
            }
            Leave::Quit => self.continue_quitting(),
        }
    }

    /// Asks the next pack. No recovery file is removed until all have agreed, so that cancelling
    /// at any of them loses nothing.
    fn continue_quitting(&mut self) -> Task<Message> {
        if let Some(index) = self.unasked.pop_front() {
            let shown = self.bring_to_front(index);
            return Task::batch([
                shown,
                self.with_front(|editor, cx| editor.leave(Leave::Quit, cx)),
            ]);
        }
        for pack in &mut self.packs {
            pack.close();
        }
        self.chrome.exit()
    }

    fn offer_recovery(&mut self) {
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

    fn answer_orphan(&mut self, reply: OrphanReply) -> Task<Message> {
        let outcome = match reply {
            OrphanReply::Recover => {
                return self.with_front(|editor, cx| editor.leave(Leave::Recover, cx));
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

    /// Puts the work on offer in the place of the pack in front.
    fn recover(&mut self) -> Task<Message> {
        let Some(orphan) = self.orphans.pop_front() else { return Task::none() };
        self.orphans.clear();
        match orphan.resume(&self.chrome.data_folder, self.chrome.waker.callback(Wake::Results)) {
            Ok((journal, work)) => {
                self.open_at(self.front, |cx| Editor::recovered(journal, work, cx))
            }
            Err(reason) => {
                self.chrome.show_message(reason);
                Task::none()
            }
        }
    }
}
