//! What takes more than one pack: moving levels, saving all, and finding the pack of a record or a result.

use std::collections::HashSet;
use std::path::Path;

use gridwright_exchange::results::{Matched, Results};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::replay::read_record;
use iced::Task;

use super::{App, Message};
use crate::window::command::Transfer;
use crate::window::dialog::FileReply;
use crate::window::editor::ResultsSource;

impl App {
    /// Takes the chosen levels of the pack in front to the one at `index`.
    pub(super) fn send(&mut self, how: Transfer, index: usize) -> Task<Message> {
        let from = self.front;
        let parcel = self.packs[from].parcel();
        let mut outcome = Ok(());
        let mut message = None;
        let received = self.with_pack(index, |editor, cx| {
            outcome = editor.receive(&parcel, how, cx);
            // It is told here, so that the other pack stays behind.
            message = cx.effects.dialog.take();
        });
        let given_up = match outcome {
            Ok(()) if how == Transfer::Move => {
                self.with_pack(from, |editor, cx| editor.give_up_chosen(cx))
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

    /// It stops at a pack that has a question.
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

    /// In the pack whose level it fits best.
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
            Some(source) => self.match_results(source),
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
            Some(note) => {
                self.chrome.show_message(text!("wrote-with-notes", done = done, notes = note))
            }
            None if source.is_some() => self.chrome.notify(done),
            None => {}
        }
        Task::batch(tasks)
    }

    /// The results of each pack, and a note of the rows that are about none.
    fn match_results(&self, source: &ResultsSource) -> Result<(Vec<Matched>, Option<Text>), Text> {
        let path = if let ResultsSource::File(path) = source { Some(&**path) } else { None };
        let in_file = |fault: Text| path.map_or(fault.clone(), |path| fault.about(path));
        let sheet = path.map(Results::read).transpose().map_err(in_file)?;
        let matched = self.packs.iter().map(|pack| pack.match_results(sheet.as_ref()));
        let mut matched = matched.collect::<Result<Vec<_>, _>>().map_err(in_file)?;
        // Bare numbers, and ids that several packs have, are taken to mean the pack in front.
        let ids = self.packs[self.front].contents().ids();
        let has_ids = matched.iter().any(|own| !own.is_by_number);
        for (index, (own, pack)) in matched.iter_mut().zip(&self.packs).enumerate() {
            if own.names_pack || sheet.is_none() {
                continue;
            }
            if own.is_by_number && (has_ids || index != self.front) {
                own.players.clear();
            } else if index != self.front {
                for entry in pack.contents().levels().filter(|entry| ids.contains(&entry.level.id))
                {
                    own.players.remove(&entry.key);
                }
            }
        }
        if matched.iter().all(|own| own.players.is_empty()) {
            return Err(
                path.map_or(text!("no-playtests"), |path| text!("results-of-no-level").about(path))
            );
        }
        let known: HashSet<String> =
            self.packs.iter().flat_map(|pack| pack.contents().ids()).collect();
        let mut unknown = std::mem::take(&mut matched[self.front].unknown);
        unknown.retain(|level| !known.contains(level));
        Ok((matched, Matched { unknown, ..Matched::default() }.note()))
    }
}
