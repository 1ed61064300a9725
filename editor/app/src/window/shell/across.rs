//! What takes more than one pack: showing all as one, moving levels, saving all, records and results.

use std::path::Path;

use gridwright_exchange::results::Matched;
use gridwright_puzzles::text;
use gridwright_workshop::contents::Key;
use gridwright_workshop::replay::read_record;
use iced::Task;

use super::all_packs::AllPacks;
use super::{App, Message, results, with_files};
use crate::window::command::{Command, ScreenCommand, Transfer};
use crate::window::dialog::FileReply;
use crate::window::editor::{Context, Editor, ResultsSource};

impl App {
    pub(super) fn toggle_all_packs(&mut self) -> Task<Message> {
        if let Some(all) = &self.all {
            let key = all.editor.entry().map(|entry| entry.key);
            let screen = if all.editor.shows_table() {
                ScreenCommand::Table
            } else {
                ScreenCommand::Overview
            };
            return key
                .map_or_else(Task::none, |key| self.run_in_pack_of(key, Command::Screen(screen)));
        }
        let mut cx = Context::new(&self.chrome, &mut self.shared, true);
        let editor = Editor::of_all_packs(&self.packs, &self.packs[self.front], &mut cx);
        let effects = cx.effects;
        self.all = Some(AllPacks::of(editor, &self.packs));
        self.apply(effects)
    }

    pub(super) fn run_in_pack_of(&mut self, key: Key, command: Command) -> Task<Message> {
        let has_it = |pack: &Editor| pack.contents().position(key).is_some();
        let shown = self.bring_to_front(self.packs.iter().position(has_it).unwrap_or(self.front));
        let run = |editor: &mut Editor, cx: &mut Context| {
            editor.open_key(key, cx);
            editor.run(command, cx);
        };
        Task::batch([shown, self.with_front(run)])
    }

    /// Calls the editor of all packs, if it is there, and hands its edits on.
    pub(super) fn with_all(
        &mut self,
        call: impl FnOnce(&mut Editor, &mut Context),
    ) -> Task<Message> {
        // Catch up first, or stale levels would overwrite what a pack has changed since.
        let followed = self.follow_packs();
        let Some(all) = &mut self.all else { return followed };
        let others = with_files(&self.packs).collect();
        let mut cx = Context { others, ..Context::new(&self.chrome, &mut self.shared, true) };
        call(&mut all.editor, &mut cx);
        all.editor.flush(&mut cx);
        let effects = cx.effects;
        all.write_back(&mut self.packs, &mut Context::new(&self.chrome, &mut self.shared, false));
        Task::batch([followed, self.apply(effects)])
    }

    /// Takes in what the packs have done by themselves, such as a reload.
    pub(super) fn follow_packs(&mut self) -> Task<Message> {
        if self.all.is_some()
            && self.packs.iter().all(|pack| pack.contents().levels().next().is_none())
        {
            return self.bring_to_front(self.front);
        }
        let is_behind = |all: &mut AllPacks| all.is_behind(&self.packs);
        let Some(AllPacks { mut editor, .. }) = self.all.take_if(is_behind) else {
            return Task::none();
        };
        let mut cx = Context::new(&self.chrome, &mut self.shared, true);
        editor.rejoin_packs(&self.packs, &mut cx);
        let effects = cx.effects;
        self.all = Some(AllPacks::of(editor, &self.packs));
        self.apply(effects)
    }

    /// Takes the chosen levels of the pack in front to the one at `index`.
    pub(super) fn send(&mut self, how: Transfer, index: usize) -> Task<Message> {
        let from = self.front;
        let parcel = self.packs[from].parcel();
        let mut outcome = Ok(());
        let mut message = None;
        let received = self.with_pack(index, |editor, cx| {
            outcome = editor.receive(&parcel, how, cx);
            // Show the dialog from here, or it would bring the receiving pack to the front.
            message = cx.effects.dialog.take();
        });
        let given_up = match outcome {
            Ok(()) if how == Transfer::Move => {
                self.with_pack(from, |editor, cx| editor.remove_moved(cx))
            }
            Ok(()) => Task::none(),
            Err(reason) => {
                self.chrome.show_message(reason);
                Task::none()
            }
        };
        if let Some(message) = message {
            self.chrome.ask(message, &self.packs[from]);
        }
        Task::batch([received, given_up])
    }

    /// Saves every changed pack, and stops at the first that opens a dialog.
    pub(super) fn save_all(&mut self) -> Task<Message> {
        let mut tasks = Vec::new();
        let mut count = 0;
        for index in 0..self.packs.len() {
            if self.packs[index].is_dirty() {
                tasks.push(
                    self.with_pack(index, |editor, cx| {
                        editor.reply(FileReply::Save(None).into(), cx)
                    }),
                );
                count += 1;
            }
            if self.chrome.has_dialog() {
                return Task::batch(tasks);
            }
        }
        self.chrome.notify(text!("saved-all", count = count));
        Task::batch(tasks)
    }

    /// Opens a record in the pack whose level it fits best.
    pub(super) fn open_record(&mut self, path: &Path) -> Task<Message> {
        let found = read_record(path).map_err(|error| error.text()).and_then(|record| {
            let fit = |index: usize| {
                Some((self.packs[index].fit_of(&record)?, index == self.front, index))
            };
            match (0..self.packs.len()).filter_map(fit).max() {
                Some((.., index)) => Ok((index, record)),
                None => Err(text!("record-lacks-level", id = record.level_id())),
            }
        });
        match found {
            Ok((index, record)) => Task::batch([
                self.bring_to_front(index),
                self.with_front(|editor, cx| editor.watch(path, &record, cx)),
            ]),
            Err(reason) => {
                self.chrome.show_message(reason);
                Task::none()
            }
        }
    }

    pub(super) fn show_results(&mut self, source: Option<ResultsSource>) -> Task<Message> {
        let matched = match &source {
            Some(source) => results::share_out(&self.packs, self.front, source),
            None => Ok((self.packs.iter().map(|_| Matched::default()).collect(), None)),
        };
        let (matched, note) = match matched {
            Ok(matched) => matched,
            Err(reason) => {
                self.chrome.show_message(reason);
                return Task::none();
            }
        };
        let count: usize = matched.iter().map(|own| own.players.len()).sum();
        let show =
            |(index, matched)| self.with_pack(index, |editor, cx| editor.show_results(matched, cx));
        let tasks = Vec::from_iter(matched.into_iter().enumerate().map(show));
        let done = text!("results-shown", levels = text!("level-count", count = count));
        match note {
            Some(note) => self.chrome.show_message(text!("with-detail", done = done, notes = note)),
            None if source.is_some() => self.chrome.notify(done),
            None => {}
        }
        Task::batch(tasks)
    }
}
