//! The editor of one pack: its document, its list of levels and one screen.
//!
//! Screens and panels change the [`Workspace`] and say what they did in an [`Action`]. What the
//! editor wants of the shell, it leaves in the [`Context`].

mod action;
mod all_packs;
mod availability;
mod changes;
mod clipboard;
mod commands;
mod context;
pub mod curve_form;
mod exports;
mod files;
mod form;
mod incoming;
mod inspector;
mod jobs;
mod keys;
mod level_commands;
mod list_panel;
mod navigation;
mod open_pack;
mod open_packs;
mod palette;
mod paths;
mod project_commands;
mod prop_commands;
mod replies;
mod review_commands;
mod saving;
pub mod screen;
#[cfg(test)]
mod tests;
mod transfer;
mod view;
mod word_files;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridwright_puzzles::text;
use gridwright_puzzles::text::shown;
use gridwright_workshop::contents::{Contents, Entry, fresh_id};
use gridwright_workshop::file::read::parse_levels;
use gridwright_workshop::file::recovery::{Journal, Work};
use gridwright_workshop::file::replace::IfNoCopy;

use crate::window::chrome::Chrome;
use crate::window::command::Command;
use crate::window::dialog::Dialog;
use crate::window::drafts::Drafts;
use crate::window::game::viewer;
use crate::window::pack_source::{Opened, PackSource};
use crate::window::view::panes::reveal_findings;
use crate::window::waker::Wake;
use action::Action;
use changes::{Cause, Shown};
use exports::Exports;
use jobs::Jobs;
use open_pack::OpenPack;
use screen::board::{self, BoardEditor};
use screen::table::{self, Table};
use screen::{Screen, batch, gallery, importer, overview, pack_settings, playtest, review, shaper};
use workspace::Workspace;

pub(super) use context::{Context, Effects, Request, ResultsSource, Shared};
pub(super) use open_packs::Tab;
pub(super) use view::layout;

const DRAG_PACE: Duration = Duration::from_millis(30);

pub(super) struct Editor {
    workspace: Workspace,
    screen: Screen,
    board: BoardEditor,
    table: Table,
    data_folder: PathBuf,
    jobs: Jobs,
    exports: Exports,
    shown: Shown,
    /// Whether its checks wait, as they do in a pack that was opened behind the others.
    is_dormant: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    CloseMenu,
    List(list_panel::Message),
    Inspector(inspector::Message),
    Board(board::Message),
    Playtest(playtest::Message),
    Overview(overview::Message),
    Table(table::Message),
    PackSettings(pack_settings::Message),
    Gallery(gallery::Message),
    Batch(batch::Message),
    Shaper(shaper::Message),
    Importer(importer::Message),
    Review(review::Message),
    Record(viewer::Message),
    Pasted(Option<String>),
    PastedWords(Option<String>),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Editor {
    pub fn empty(cx: &mut Context) -> Self {
        Self::untitled(Contents::new(fresh_id(saving::UNTITLED_ID, &mut Default::default())), cx)
    }

    pub fn untitled(contents: Contents, cx: &mut Context) -> Self {
        let pack = OpenPack::new(contents, PackSource::default(), new_journal(cx.chrome));
        Self::new(Workspace::new(pack, &cx.chrome.waker), cx)
    }

    pub fn open(path: &Path, cx: &mut Context) -> Self {
        let Opened { source, contents, is_loaded, warning } =
            PackSource::open(path, &cx.chrome.waker);
        if is_loaded && cx.is_in_front {
            cx.request(Request::Remember(path.into()));
        }
        if let Some(warning) = warning {
            cx.ask(Dialog::message(warning));
        }
        let pack = OpenPack::new(contents, source, new_journal(cx.chrome));
        Self::new(Workspace::new(pack, &cx.chrome.waker), cx)
    }

    /// Carries on with recovered work, and takes in what has happened to its file since.
    pub fn recovered(journal: Journal, work: Work, cx: &mut Context) -> Self {
        let waker = &cx.chrome.waker;
        let drafts = Drafts::recovered(work.typed, &work.contents);
        // What the work lacks may have been cut, and the clipboard is gone.
        let ids = work.contents.ids();
        let saved = work.file.iter().flat_map(|file| &file.seen.contents.entries);
        cx.shared
            .guarded
            .extend(saved.filter(|entry| !ids.contains(&entry.level.id)).map(|entry| entry.key));
        let mut pack = OpenPack::new(work.contents, PackSource::new(work.file, waker), journal);
        pack.document.mark_unsaved();
        if let Some(feedback) = pack.check_file(waker) {
            cx.show(feedback);
        }
        Self::new(Workspace { drafts, ..Workspace::new(pack, waker) }, cx)
    }

    fn new(workspace: Workspace, cx: &mut Context) -> Self {
        let mut editor = Self {
            workspace,
            screen: Screen::Board,
            board: BoardEditor::default(),
            table: Table::default(),
            data_folder: cx.chrome.data_folder.clone(),
            jobs: Jobs::default(),
            exports: Exports::default(),
            shown: Shown::default(),
            is_dormant: true,
        };
        editor.document_changed(Cause::Background, cx);
        if cx.is_in_front {
            editor.come_to_front(cx);
        }
        editor
    }

    /// A message for a screen that is no longer on show is dropped.
    pub fn update(&mut self, message: Message, cx: &mut Context) {
        let workspace = &mut self.workspace;
        let modifiers = cx.chrome.modifiers;
        let window = cx.chrome.preferences.window;
        let action = match (message, &mut self.screen) {
            (Message::Command(command), _) => {
                cx.request(Request::Menu(None));
                Action::Run(command)
            }
            (Message::CloseMenu, _) => return cx.request(Request::Menu(None)),
            (Message::List(message), _) => list_panel::update(message, workspace, modifiers),
            (Message::Inspector(message), _) => {
                inspector::update(message, workspace, self.board.answer())
            }
            (Message::Board(message), Screen::Board) => self.board.update(message, workspace),
            (Message::Playtest(message), Screen::Playtest(playtest)) => {
                playtest.update(message, workspace)
            }
            (Message::Overview(message), Screen::Overview(overview)) => {
                overview.update(message, workspace, modifiers, window)
            }
            (Message::Table(message), Screen::Table) => {
                self.table.update(message, workspace, modifiers, window)
            }
            (Message::PackSettings(message), Screen::PackSettings) => {
                pack_settings::update(message, workspace)
            }
            (Message::Gallery(message), Screen::Gallery(gallery)) => gallery.update(message),
            (Message::Batch(message), Screen::Batch(batch)) => batch.update(message),
            (Message::Shaper(message), Screen::Shaper(shaper)) => shaper.update(message),
            (Message::Importer(message), Screen::Importer(importer)) => importer.update(message),
            (Message::Review(message), Screen::Review(review)) => review.update(message, workspace),
            (Message::Record(message), Screen::Record(viewer)) => {
                viewer.update(message, &mut workspace.viewport).map_or(Action::Repaint, Action::Run)
            }
            (Message::Pasted(Some(text)), Screen::Table)
                if workspace.contents().spans_packs() || parse_levels(&text).is_none() =>
            {
                self.table.paste(&text, workspace)
            }
            (Message::Pasted(text), screen) => {
                clipboard::paste(&text.unwrap_or_default(), workspace, screen.shows_level(), cx)
            }
            (Message::PastedWords(text), _) => Action::AddWords(text.unwrap_or_default()),
            _ => Action::None,
        };
        self.perform(action, cx);
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::None => {}
            Action::Many(actions) => {
                for action in actions {
                    self.perform(action, cx);
                }
            }
            Action::Run(command) => self.run(command, cx),
            Action::Edited => self.document_changed(Cause::Command, cx),
            Action::Painted => self.document_changed(Cause::Stroke, cx),
            Action::Typed => {
                cx.shared.note_typing();
                self.document_changed(Cause::Typing, cx);
            }
            Action::EditedInBackground => self.document_changed(Cause::Background, cx),
            Action::Selected => self.selection_changed(cx),
            Action::FocusPane(pane) => self.workspace.focused_pane = pane,
            Action::FocusField(target) => cx.focus(target),
            Action::Notify(notice) => cx.notify(notice),
            Action::Ask(dialog) => cx.ask(*dialog),
            Action::AskPath(purpose) => self.ask_path(purpose, cx),
            Action::OpenMenu(menu) => cx.request(Request::Menu(Some(menu))),
            Action::OpenLevel(index) => self.open_level(index, cx),
            Action::AddLevels(step, entries) => self.add_levels(step, entries, cx),
            Action::StartPainting(kind) => {
                self.board.reset(kind);
                if !self.screen.shows_level() {
                    self.show(Screen::Board, cx);
                }
            }
            Action::TracePicture(path) => self.trace_picture(&path, cx),
            Action::ToggleAnswer(index) => self.board.toggle_answer(index, &mut self.workspace),
            Action::AddWords(text) => {
                self.edit_board(cx, |board, workspace| board.add_words(&text, workspace))
            }
            Action::PasteCells(cells) => {
                self.edit_board(cx, |board, workspace| board.paste(cells, workspace))
            }
            Action::Copy(text, cells) => {
                if let Some(cells) = cells {
                    cx.shared.copied = Some((text.clone(), cells));
                }
                cx.effects.tasks.push(iced::clipboard::write(text));
            }
            Action::Clipped(clipped) => {
                let cut = clipped.parcel.entries.iter().filter(|_| clipped.is_cut);
                cx.shared.guarded.extend(cut.map(|entry| entry.key));
                cx.shared.clipped = Some(*clipped);
            }
            Action::Paste => cx.request(Request::Paste),
            Action::PasteWords => cx.request(Request::PasteWords),
            Action::RevealFindings => cx.effects.tasks.push(reveal_findings()),
            Action::RevealStep(step) => cx.effects.tasks.push(board::steps::scroll_to(step)),
            Action::Reveal => {
                self.shown.needs_reveal = true;
                cx.effects.repaints = true;
            }
            Action::ChooseColumn(name, is_shown) => {
                cx.request(Request::ChooseColumn(name, is_shown))
            }
            Action::GradeAndFill(fill) => {
                let started = self.jobs.grade_and_fill(fill, &self.workspace);
                self.perform(started, cx);
            }
            Action::Repaint => cx.effects.repaints = true,
            Action::StartJob(_) | Action::StartExport(_) if self.jobs.running.is_some() => {
                cx.ask(Dialog::message(text!("job-under-way")))
            }
            Action::StartJob(job) => self.jobs.start(job),
            Action::StartExport(job) => self.jobs.start_export(job),
            Action::TryHarder => self.jobs.try_harder(&self.workspace),
        }
    }

    /// Does nothing unless the board is the screen on show.
    fn edit_board(
        &mut self,
        cx: &mut Context,
        edit: impl FnOnce(&mut BoardEditor, &mut Workspace) -> Action,
    ) {
        if matches!(self.screen, Screen::Board) {
            let action = edit(&mut self.board, &mut self.workspace);
            self.perform(action, cx);
        }
    }

    /// The left button came up.
    pub fn release(&mut self, cx: &mut Context) {
        self.table.release();
        cx.effects.repaints |= matches!(self.screen, Screen::Table | Screen::Overview(_));
        let action = list_panel::release(&mut self.workspace, cx.chrome.modifiers);
        self.perform(action, cx);
    }

    pub fn wake(&mut self, wake: Wake, cx: &mut Context) {
        match wake {
            Wake::Results => self.collect_results(cx),
            Wake::Disk => self.workspace.pack.source.check_soon(),
            Wake::Pictures => self.workspace.pictures.reload_soon(),
            Wake::Terminate => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        match &mut self.screen {
            Screen::Playtest(playtest) => playtest.play.tick(),
            Screen::Record(viewer) => {
                cx.effects.repaints |= viewer.pace().is_some();
                viewer.tick();
            }
            Screen::Overview(overview) => {
                let scrolled =
                    overview.tick(&mut self.workspace.list, cx.chrome.preferences.window);
                cx.effects.repaints |= scrolled.is_some();
                cx.effects.tasks.extend(scrolled);
            }
            _ => {}
        }
        self.workspace.pictures.reload_if_due(&self.workspace.waker);
        self.collect_results(cx);
    }

    /// Takes in what other threads have finished. A job's result, a crash or a changed file may change
    /// the document or open a dialog, so they wait until they `may_interrupt`.
    pub fn poll(&mut self, may_interrupt: bool, cx: &mut Context) {
        self.collect_art(cx);
        let action = self.screen.poll();
        self.perform(action, cx);
        if !may_interrupt {
            return;
        }
        if let Some(crash) = self.workspace.checks.take_crash() {
            cx.ask(Dialog::message(crash));
        } else if let Some(action) =
            self.jobs.finish(&mut self.workspace, cx.chrome.replacer(IfNoCopy::Stop))
        {
            self.perform(action, cx);
        } else if self.workspace.pack.source.is_check_due() {
            self.check_file_unasked(cx);
        }
    }

    /// Ends every call from the shell: scrolls if that was asked for, and updates the two caches,
    /// the board's image and the recovery file.
    pub fn flush(&mut self, cx: &mut Context) {
        debug_assert!(self.shown.is_of(&self.workspace.pack), "an edit was not reported");
        self.reveal_open_level(cx);
        let Workspace { pack, list, drafts, pictures, .. } = &mut self.workspace;
        if let Some(entry) = list.open_entry(pack.document.contents())
            && cx.is_in_front
            && self.screen.play().is_none()
        {
            self.board.draw(entry, pictures, &cx.chrome.look().board);
        }
        pack.update_journal(drafts.typed(pack.document.contents(), list.open_key));
    }

    /// Removes the recovery file. Only for a pack that is saved, or whose changes are discarded.
    pub fn close(&mut self) {
        self.workspace.pack.close();
    }

    pub fn contents(&self) -> &Contents {
        self.workspace.contents()
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.workspace.entry()
    }

    pub fn source(&self) -> &PackSource {
        &self.workspace.pack.source
    }

    pub fn is_dirty(&self) -> bool {
        match self.contents().spans_packs() {
            true => self.workspace.packs.tabs.iter().any(|tab| tab.is_dirty),
            false => self.workspace.pack.document.is_dirty(),
        }
    }

    /// The name that the list of open packs shows for this pack.
    pub fn name(&self) -> String {
        let packs = &self.workspace.packs;
        match packs.own.and_then(|own| packs.tabs.get(own)) {
            _ if self.contents().spans_packs() => self.contents().header.title.clone(),
            Some(tab) => tab.name.clone(),
            None => self.source().name(),
        }
    }

    /// This pack's row in the list of open packs, named by its path from the open `folder`.
    pub fn tab(&self, folder: Option<&Path>) -> Tab {
        let source = self.source();
        let list = &self.workspace.list;
        let from_folder =
            source.path().zip(folder).and_then(|(path, folder)| path.strip_prefix(folder).ok());
        Tab {
            name: from_folder.map_or_else(|| source.name(), shown),
            is_dirty: self.is_dirty(),
            levels: list.tally.total() + list.unchecked,
            has_error: source.broken.is_some() || source.trouble.is_some() || list.has_error,
        }
    }

    /// Sets the list of open packs. `own` is this pack's index in it.
    pub fn set_tabs(&mut self, tabs: Arc<[Tab]>, own: Option<usize>) {
        self.workspace.packs.tabs = tabs;
        self.workspace.packs.own = own;
    }

    /// Drops the pack's own file watcher, because the shell watches its whole folder.
    pub fn stop_watching(&mut self) {
        self.workspace.pack.source.is_watched_with_folder = true;
        self.workspace.pack.source.watch(&self.workspace.waker);
    }

    pub fn is_dormant(&self) -> bool {
        self.is_dormant
    }

    /// Whether a stroke or a drag of levels is under way.
    pub fn is_in_gesture(&self) -> bool {
        self.board.is_in_gesture() || self.workspace.list.drag.is_some()
    }

    pub fn has_background_work(&self) -> bool {
        self.workspace.checks.is_busy()
            || self.workspace.pictures.is_loading()
            || self.jobs.running.is_some()
            || self.screen.is_busy()
    }

    /// Whether outdated results or changed pictures wait for a tick.
    pub fn has_timer(&self) -> bool {
        self.workspace.outdated.is_some() || self.workspace.pictures.is_reload_pending()
    }

    /// The interval between ticks that a playtest, a record or a drag of cards needs, if any.
    pub fn pace(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Overview(_) => self.workspace.list.drag.map(|_| DRAG_PACE),
            Screen::Record(viewer) => viewer.pace(),
            screen => screen.play()?.pace(),
        }
    }
}

fn new_journal(chrome: &Chrome) -> Journal {
    Journal::new(&chrome.data_folder, chrome.waker.callback(Wake::Results))
}
