//! The commands that change the pack, and the long work that they start.

use crate::ui::app::{App, Message};
use crate::ui::command::{Command, LevelCommand as L};
use crate::ui::dialog::{Body, Dialog, Reply};

use crate::ui::job::{Finished, Job};
use crate::ui::pen::Pen;
use crate::ui::screen::Screen;
use crate::ui::widget::keys::FocusTarget;
use gridwright_runtime::data::Level;
use gridwright_workshop::board::{Board, SLOT};
use gridwright_workshop::check::{effort_for, try_harder};
use gridwright_workshop::contents::{Entry, fresh_id, slug};
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::report::Finding;
use gridwright_workshop::templates::shape_of;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::Task;
use std::collections::HashSet;

impl App {
    pub(super) fn level_command(&mut self, command: L) -> Task<Message> {
        self.end_typing();
        let (index, entries) =
            (self.list.open.unwrap_or(0), &self.pack.document.contents().entries);
        let chosen = || {
            entries.iter().enumerate().filter(|(_, entry)| self.list.chosen.contains(&entry.key))
        };
        let (first, last) =
            (chosen().next().map_or(0, |(at, _)| at), chosen().next_back().map_or(0, |(at, _)| at));
        match command {
            L::New(kind) => self.insert(
                index + 1,
                text!("step-add-level"),
                vec![Entry::new(Level::new(
                    fresh_id(kind.word().key, &mut HashSet::new()),
                    kind.blank(),
                ))],
            ),
            L::Cut | L::Copy => return self.copy_levels(command == L::Cut),
            L::Paste => return iced::clipboard::read().map(Message::Pasted),
            L::Duplicate => {
                let copies = chosen()
                    .map(|(_, entry)| {
                        Entry::new(entry.level.clone()).marked_as_template(entry.is_template)
                    })
                    .collect();
                self.insert(last + 1, text!("step-duplicate"), copies);
            }
            L::Delete => {
                self.say(text!(
                    "deleted",
                    levels = text!("level-count", count = self.list.chosen.len())
                ));
                self.pack.document.delete(&self.list.chosen, text!("step-delete"));
            }
            L::Tag => {
                let title = text!(
                    "ask-tags",
                    levels = text!("level-count", count = self.list.chosen.len())
                );
                let buttons = [
                    (text!("add-tags"), Reply::Tag { adds: true }),
                    (text!("remove-tags"), Reply::Tag { adds: false }),
                ];
                return self.prompt(
                    Dialog::question(title, buttons).with(Body::Plain, Some(String::new())),
                );
            }
            L::Move(by) => self.pack.document.reorder(
                &self.list.chosen,
                if by < 0 { first.saturating_sub(1) } else { last + 2 },
            ),
            L::Step(by) | L::Extend(by) => {
                let key = self.list.neighbour(by).map(|at| entries[at].key);
                self.list.chosen.retain(|_| command == L::Extend(by));
                self.list.chosen.extend(key);
                self.list.open_key = key;
                self.list.has_focus |= command == L::Extend(by);
            }
            L::ChooseAll => {
                let shown = self.list.shown.iter().map(|&at| &entries[at]);
                let levels =
                    Vec::from_iter(shown.filter(|entry| !entry.is_template).map(|entry| entry.key));
                self.list.open_key = self
                    .list
                    .open_key
                    .filter(|key| levels.contains(key))
                    .or(levels.first().copied());
                (self.list.chosen, self.list.has_focus) = (levels.into_iter().collect(), true);
            }
            L::NextProblem => match self.list.next_problem(self.contents(), &self.comparison) {
                Some(key) => self.list.open_only(key),
                None => self.say(text!("no-problems")),
            },
            L::NextFinding => {
                self.finding =
                    Some(self.finding + 1).filter(|&next| self.finding(next).is_some()).unwrap_or(0)
            }
            L::Toggle(switch) => {
                let (is_on, answer) =
                    (self.is_ticked(Command::Level(command)) == Some(false), self.pen.answer);
                let keys = &self.list.chosen;
                let name = text!("step-change", setting = switch.name());
                self.pack.document.edit_each(keys, name, |level, is_template| {
                    switch.write(is_on, level, is_template, answer)
                });
            }
            L::Mend(finding, mend) => {
                let mend = self.mends(finding).nth(mend).cloned();
                self.pack.document.edit(index, text!("step-mend"), |level| {
                    mend.iter().for_each(|mend| mend.apply(level))
                });
            }
            L::Allow(finding) => {
                let Some(&Finding { code, is_allowed, .. }) = self.finding(finding) else {
                    return Task::none();
                };
                self.pack.document.edit(index, text!("step-allow"), |level| {
                    level.allow.retain(|allowed| allowed != code);
                    level.allow.extend((!is_allowed).then(|| code.to_owned()));
                });
            }
            L::TryHarder => self.try_harder(),
            L::Set(setting) => self.pack.document.edit_each(
                &self.list.chosen,
                text!("step-change", setting = setting.name()),
                |level, _| setting.apply(level),
            ),
            L::Sort => {
                let shown = || self.list.shown.iter().map(|&at| entries[at].key).collect();
                let keys =
                    if self.list.chosen.len() > 1 { self.list.chosen.clone() } else { shown() };
                self.pack.document.sort_by_difficulty(&keys);
            }
            L::SaveAsTemplate => {
                let buttons = [
                    (text!("template-to-pack"), Reply::Template { in_library: false }),
                    (text!("template-to-library"), Reply::Template { in_library: true }),
                ];
                let has_slots =
                    entries[index].level.puzzle.row_strings().iter().any(|row| row.contains(SLOT));
                let body = Body::Template { keeps_only_shape: !has_slots };
                return self.prompt(
                    Dialog::question(text!("ask-template"), buttons)
                        .with(body, Some(entries[index].name().into())),
                );
            }
        }
        if matches!(command, L::Step(_) | L::Extend(_) | L::NextProblem | L::Duplicate) {
            self.request_focus(FocusTarget::SameField);
        }
        if let L::New(kind) = command {
            (self.pen, self.viewing.lens, self.screen) = (Pen::new(kind), None, Screen::Level);
        }
        if command == L::NextFinding { crate::ui::view::reveal_findings() } else { Task::none() }
    }

    pub(in crate::ui) fn save_template(
        &mut self,
        title: &str,
        keeps_only_shape: bool,
        in_library: bool,
    ) {
        let Some(level) = self.entry().map(|entry| entry.level.clone()) else { return };
        let puzzle = if keeps_only_shape { shape_of(&level.puzzle) } else { level.puzzle.clone() };
        let template = Level {
            id: slug(title),
            title: title.trim().into(),
            draft: false,
            proof: None,
            puzzle,
            ..level
        };
        if !in_library {
            return self.insert(
                usize::MAX,
                text!("step-add-template"),
                vec![Entry::new(template).marked_as_template(true)],
            );
        }
        self.write_to_library(template.into(), IfNoCopy::Stop);
    }

    pub(in crate::ui) fn insert(&mut self, index: usize, name: Text, levels: Vec<Entry>) {
        match self.pack.document.insert(index, name, levels) {
            Ok(keys) => {
                (self.list.open_key, self.list.chosen) =
                    (keys.first().copied(), keys.into_iter().collect());
                (self.list.filter, self.list.grade) = (String::new(), None);
            }
            Err(reason) => self.say(reason),
        }
    }

    /// Each try on the same level gets ten times the steps of the one before.
    fn try_harder(&mut self) {
        let Some(entry) = self.entry().cloned() else { return };
        let tried =
            self.tried.take().filter(|(key, _)| *key == entry.key).map_or(0, |(_, steps)| steps);
        let steps = effort_for(&entry.level, None)
            .max(effort_for(&Level { effort: None, ..entry.level.clone() }, None) / 10);
        let steps = steps.max(tried).saturating_mul(10);
        self.job = Some(Job::start(text!("trying-harder"), &self.waker, move |control| {
            let decided = try_harder(&entry.level, steps, control);
            Finished::TriedHarder(entry, steps, decided.map(Box::new))
        }));
    }

    pub(in crate::ui) fn finish_job(&mut self, finished: Finished) {
        self.job = None;
        match finished {
            Finished::TriedHarder(entry, steps, None) => {
                self.tried = Some((entry.key, steps));
                self.say(text!("still-undecided", steps = steps));
            }
            Finished::TriedHarder(entry, _, Some(decided)) => {
                let Some(index) = self.contents().position(entry.key) else { return };
                self.pack.document.edit(index, text!("step-try-harder"), |level| {
                    if level.puzzle == decided.puzzle {
                        (level.effort, level.proof) = (decided.effort, decided.proof);
                    }
                });
            }
            Finished::Remade(entry, name, Ok(made)) => {
                let is_unchanged = |&index: &usize| {
                    self.contents().entries[index].level.puzzle == entry.level.puzzle
                };
                let Some(index) = self.contents().position(entry.key).filter(is_unchanged) else {
                    return self.say(text!("level-changed-meanwhile"));
                };
                self.pack.document.edit(index, name, |level| {
                    (level.puzzle, level.proof) = (made.puzzle, made.proof)
                });
            }
            Finished::Made(Ok((output, done))) => self.deliver(output.into(), done, IfNoCopy::Stop),
            Finished::Made(Err(reason)) | Finished::Remade(.., Err(reason)) => {
                self.complain(reason)
            }
            Finished::ExportRefused(count) => {
                let show = (text!("next-problem"), Reply::Run(Command::Level(L::NextProblem)));
                self.dialog =
                    Some(Dialog::question(text!("export-refused", count = count), [show]));
            }
        }
    }
}
