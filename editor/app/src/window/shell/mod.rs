//! The editor as a program: the chrome, the open packs, and which of them is in front.
//!
//! Input and dialogs always concern the pack in front. Every pack is checked, watched, journalled
//! and asked about on quitting, and one that has a question comes to the front.

mod across;
mod all_packs;
mod folder;
mod opening;
mod results;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::recovery::Orphan;
use iced::{Element, Subscription, Task};

use super::Application;
use super::chrome::{self, Chrome};
use super::command::ViewCommand;
use super::dialog::{Leave, Reply};
use super::editor::{self, Context, Editor, Effects, Request, Shared};
use super::view::panes::reveal_findings;
use super::waker::Wake;
use crate::Launch;
use all_packs::AllPacks;
use folder::Folder;

pub struct App {
    chrome: Chrome,
    /// Never empty.
    packs: Vec<Editor>,
    front: usize,
    /// The "All packs" view. While it is open, it gets the input in place of `packs[front]`.
    all: Option<AllPacks>,
    folder: Option<Folder>,
    shared: Shared,
    /// The recovery files on offer. Holding one keeps other editors from offering it.
    orphans: VecDeque<Orphan>,
    has_recovered: bool,
    /// While all are being left, the indices of the packs that have still to be asked.
    unasked: VecDeque<usize>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Chrome(chrome::Message),
    /// For the pack in front.
    Editor(editor::Message),
    /// Opens a pack in addition to the others, in front.
    OpenBeside(PathBuf),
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
            all: None,
            folder: None,
            has_recovered: false,
            shared: Shared::default(),
            orphans: VecDeque::new(),
            unasked: VecDeque::new(),
        };
        let opened = match &launch.pack {
            Some(path) if path.is_dir() => app.open_folder(path),
            Some(path) => app.open_at(0, |cx| Editor::open(path, cx)),
            None => app.open_at(0, Editor::empty),
        };
        app.offer_recovery();
        app.update_tabs();
        (app, Task::batch([task.map(Message::Chrome), opened]))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let task = match message {
            Message::Chrome(message) => {
                let action =
                    self.chrome.update(message, front_of(&self.all, &self.packs, self.front));
                self.perform(action)
            }
            Message::Editor(message) => self.with_front(|editor, cx| editor.update(message, cx)),
            _ if self.chrome.has_dialog() => Task::none(),
            Message::OpenBeside(path) => self.open_beside(&path),
        };
        let tasks = [task, self.poll()];
        self.update_tabs();
        Task::batch(tasks)
    }

    fn view(&self) -> Element<'_, Message> {
        let ui = self.chrome.view_context(self.front());
        let layout = editor::layout(self.front(), ui, self.chrome.has_dialog());
        self.chrome.view(ui, layout.map(Message::Editor))
    }

    fn subscription(&self) -> Subscription<Message> {
        let is_working = self.is_busy() || self.editors().any(Editor::has_timer);
        self.chrome.subscription(is_working, self.front().pace()).map(Message::Chrome)
    }

    fn title(&self) -> String {
        let mark = if self.front().is_dirty() { "*" } else { "" };
        format!("{mark}{} – Gridwright", self.front().name())
    }

    fn chrome(&self) -> &Chrome {
        &self.chrome
    }

    fn is_busy(&self) -> bool {
        let can_check_files = !self.chrome.has_dialog();
        self.folder.as_ref().is_some_and(Folder::is_scan_pending) && can_check_files
            || self.editors().any(|pack| {
                pack.has_background_work()
                    || pack.is_dormant()
                    || can_check_files && pack.source().check_due.is_some()
            })
    }

    fn contents(&self) -> &Contents {
        self.front().contents()
    }

    fn entry(&self) -> Option<&Arc<Entry>> {
        self.front().entry()
    }
}

/// The editor in front. It is no method of `App`, so that `chrome` can be borrowed mutably too.
fn front_of<'a>(all: &'a Option<AllPacks>, packs: &'a [Editor], front: usize) -> &'a Editor {
    all.as_ref().map_or(&packs[front], |all| &all.editor)
}

/// The path and contents of each of these packs that has a readable file.
fn with_files(packs: &[Editor]) -> impl Iterator<Item = (&Path, &Contents)> {
    let loaded = packs.iter().filter(|pack| pack.source().is_readable());
    loaded.filter_map(|pack| Some((pack.source().path()?, pack.contents())))
}

impl App {
    fn front(&self) -> &Editor {
        front_of(&self.all, &self.packs, self.front)
    }

    fn editors(&self) -> impl Iterator<Item = &Editor> {
        self.packs.iter().chain(self.all.as_ref().map(|all| &all.editor))
    }

    fn index_of(&self, path: &Path) -> Option<usize> {
        self.packs.iter().position(|pack| pack.source().is_at(path))
    }

    fn update_tabs(&mut self) {
        let tabs: Arc<[_]> =
            self.packs.iter().map(|pack| pack.tab(self.shared.folder.as_deref())).collect();
        for (index, pack) in self.packs.iter_mut().enumerate() {
            pack.set_tabs(tabs.clone(), Some(index));
        }
        if let Some(all) = &mut self.all {
            all.editor.set_tabs(tabs, None);
        }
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
            Action::Wake(wake) => {
                if let (Wake::Disk, Some(folder)) = (wake, &mut self.folder) {
                    folder.scan_soon();
                }
                self.with_each(|editor, cx| editor.wake(wake, cx))
            }
            Action::Tick => self.with_each(Editor::tick),
        }
    }

    /// Lets every pack take in its finished background work.
    fn poll(&mut self) -> Task<Message> {
        self.scan_folder();
        let mut tasks = Vec::new();
        // The packs behind are checked one at a time, and never beside the one in front.
        if !self.editors().any(Editor::has_background_work)
            && let Some(next) = self.packs.iter_mut().find(|pack| pack.is_dormant())
        {
            next.wake_checks();
        }
        let may_interrupt = !self.chrome.has_dialog();
        tasks.push(self.with_all(|editor, cx| editor.poll(may_interrupt, cx)));
        for index in 0..self.packs.len() {
            let is_occupied = self.chrome.has_dialog() || self.front().is_in_gesture();
            let would_take_keys = index != self.front && self.shared.typing_until().is_some();
            let may_interrupt = !is_occupied && !would_take_keys;
            tasks.push(self.with_pack(index, |editor, cx| editor.poll(may_interrupt, cx)));
        }
        tasks.push(self.follow_packs());
        Task::batch(tasks)
    }

    fn with_front(&mut self, call: impl FnOnce(&mut Editor, &mut Context)) -> Task<Message> {
        if self.all.is_some() { self.with_all(call) } else { self.with_pack(self.front, call) }
    }

    fn with_each(&mut self, call: impl Fn(&mut Editor, &mut Context)) -> Task<Message> {
        let tasks = Vec::from_iter((0..self.packs.len()).map(|index| self.with_pack(index, &call)));
        Task::batch(tasks.into_iter().chain([self.with_all(call)]))
    }

    /// Calls a pack's editor, and does what it asks for.
    fn with_pack(
        &mut self,
        index: usize,
        call: impl FnOnce(&mut Editor, &mut Context),
    ) -> Task<Message> {
        let Some((before, [editor, after @ ..])) = self.packs.split_at_mut_checked(index) else {
            return Task::none();
        };
        let is_in_front = index == self.front && self.all.is_none();
        let mut cx = Context {
            chrome: &self.chrome,
            shared: &mut self.shared,
            is_in_front,
            others: if is_in_front {
                with_files(before).chain(with_files(after)).collect()
            } else {
                Vec::new()
            },
            effects: Effects::default(),
        };
        call(editor, &mut cx);
        if !is_in_front && cx.effects.dialog.is_some() {
            self.front = index;
            if let Some(mut all) = self.all.take() {
                editor.take_export(&mut all.editor);
            }
            cx.is_in_front = true;
            editor.come_to_front(&mut cx);
        }
        editor.flush(&mut cx);
        let Context { effects, is_in_front, .. } = cx;
        if is_in_front {
            return self.apply(effects);
        }
        // The focus and the scrolling belong to the pack in front.
        self.apply(Effects {
            notice: effects.notice,
            requests: effects.requests,
            ..Effects::default()
        })
    }

    fn apply(&mut self, effects: Effects) -> Task<Message> {
        let mut tasks = Vec::new();
        if let Some(target) = effects.focus_target() {
            self.chrome.request_focus(target);
        }
        if effects.reveals_findings() {
            tasks.push(reveal_findings());
        }
        if effects.has_switched_screen {
            self.chrome.next_stage();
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
            self.chrome.ask(dialog, front_of(&self.all, &self.packs, self.front));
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
                self.chrome.run(command, front_of(&self.all, &self.packs, self.front));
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
            Request::Open(path) if path.is_dir() => return self.leave_all(Leave::OpenFolder(path)),
            Request::Open(path) if self.packs.len() == 1 => {
                return self.with_front(|editor, cx| editor.leave(Leave::Open(path), cx));
            }
            Request::Open(path) | Request::OpenBeside(path) => return self.open_beside(&path),
            Request::OpenRecord(path) => return self.open_record(&path),
            Request::ShowResults(source) => return self.show_results(source),
            // A dialog's answer goes to the pack in front, which must stay the one that asked.
            Request::GoTo(_) if self.chrome.has_dialog() => {}
            Request::GoTo(index) => return self.bring_to_front(index),
            Request::Send(how, index) => return self.send(how, index),
            Request::ToggleAllPacks => return self.toggle_all_packs(),
            Request::InPackOf(key, command) => return self.run_in_pack_of(key, command),
            Request::SaveAll => return self.save_all(),
            Request::Quit => return self.leave_all(Leave::Quit),
            Request::Leave(leave) => return self.leave(leave),
        }
        Task::none()
    }

    fn close_all_packs(&mut self) {
        if let Some(mut all) = self.all.take() {
            self.packs[self.front].take_export(&mut all.editor);
        }
    }

    fn bring_to_front(&mut self, index: usize) -> Task<Message> {
        if index >= self.packs.len() || self.all.is_none() && index == self.front {
            return Task::none();
        }
        self.front = index;
        self.close_all_packs();
        self.with_front(Editor::come_to_front)
    }
}
