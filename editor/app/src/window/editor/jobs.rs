//! The one long task that a pack may have under way, and what is done with its result.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::check::try_harder;
use gridwright_puzzles::effort::effort_for;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Entry, Key};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::replace::Replacer;

use super::action::{Action, Fill, Finished, Remade};
use super::exports::rate_all;
use super::screen::table::edits;
use super::workspace::Workspace;
use crate::window::command::{Command, LevelCommand};
use crate::window::delivery::{deliver, deliver_all};
use crate::window::dialog::{Dialog, Reply};
use crate::window::job::Job;

#[derive(Default)]
pub struct Jobs {
    pub running: Option<Job<Finished>>,
    is_export: bool,
    /// The level that "Try harder" last left undecided, and the step budget that it had.
    tried: Option<(Key, u64)>,
}

impl Jobs {
    pub fn start(&mut self, job: Job<Finished>) {
        self.running = Some(job);
        self.is_export = false;
    }

    pub fn start_export(&mut self, job: Job<Finished>) {
        self.running = Some(job);
        self.is_export = true;
    }

    pub fn is_exporting(&self) -> bool {
        self.running.is_some() && self.is_export
    }

    /// Each try on the same level gets ten times the steps of the one before.
    pub fn try_harder(&mut self, workspace: &Workspace) {
        let Some(entry) = workspace.entry().cloned() else { return };
        let tried =
            self.tried.take().filter(|(key, _)| *key == entry.key).map_or(0, |(_, steps)| steps);
        let steps = effort_for(&entry.level, None)
            .max(effort_for(&Level { effort: None, ..entry.level.clone() }, None) / 10);
        let steps = steps.max(tried).saturating_mul(10);
        self.start(Job::start(text!("trying-harder"), &workspace.waker, move |control| {
            let decided = try_harder(&entry.level, steps, control);
            Finished::TriedHarder(entry, steps, decided.map(Box::new))
        }));
    }

    pub fn grade_and_fill(&mut self, fill: Box<Fill>, workspace: &Workspace) -> Action {
        if self.running.is_some() {
            return Action::show_message(text!("job-under-way"));
        }
        self.start(Job::on_all_cores(text!("grading"), &workspace.waker, move |control| {
            rate_all(&fill.entries, control);
            Finished::ReadyToFill(fill)
        }));
        Action::None
    }

    /// Applies the job's result, if it is in. `None` until then.
    pub fn finish(&mut self, workspace: &mut Workspace, replacer: Replacer) -> Option<Action> {
        let finished = self.running.as_ref()?.finished()?;
        self.running = None;
        let document = &mut workspace.pack.document;
        Some(match finished {
            Ok(Finished::TriedHarder(entry, steps, None)) => {
                self.tried = Some((entry.key, steps));
                Action::Notify(text!("still-undecided", steps = steps))
            }
            Ok(Finished::TriedHarder(entry, _, Some(decided))) => {
                let Some(index) = document.contents().position(entry.key) else {
                    return Some(Action::None);
                };
                document.edit(index, text!("step-try-harder"), |level| {
                    if level.puzzle == decided.puzzle {
                        level.effort = decided.effort;
                        level.proof = decided.proof;
                    }
                });
                Action::EditedInBackground
            }
            Ok(Finished::Remade(step, results)) => take_boards(document, step, results),
            Ok(Finished::Made(Ok((output, done)))) => deliver(output.into(), done, replacer).into(),
            Ok(Finished::MadeAll(Ok((outputs, notes)))) => {
                deliver_all(outputs, notes, replacer).into()
            }
            Ok(Finished::ReadyToFill(fill)) => edits::report(edits::fill(&fill, workspace)),
            Ok(Finished::ExportRefused(reason, first)) => {
                let index = first.and_then(|key| document.contents().position(key));
                let open = index.map(|index| Reply::Run(Command::Level(LevelCommand::Open(index))));
                Action::ask(Dialog::question(reason, open.map(|open| (text!("open-level"), open))))
            }
            Ok(Finished::Made(Err(reason)) | Finished::MadeAll(Err(reason))) | Err(reason) => {
                Action::show_message(reason)
            }
        })
    }
}

/// Gives the levels their new boards as one step, and tells of those that got none.
fn take_boards(
    document: &mut Document,
    step: Text,
    results: Vec<(Arc<Entry>, Result<Remade, Text>)>,
) -> Action {
    const MOST_REASONS: usize = 8;
    let count = results.len();
    let now = HashMap::<_, _>::from_iter(
        document
            .contents()
            .entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (entry.key, (index, entry))),
    );
    let mut boards = Vec::new();
    let mut reasons = Vec::new();
    let mut notice = None;
    for (entry, result) in results {
        let unchanged =
            now.get(&entry.key).filter(|(_, now)| now.level.puzzle == entry.level.puzzle);
        match (result, unchanged) {
            (Err(reason), _) if count == 1 => return Action::show_message(reason),
            (Err(reason), _) => reasons.push(reason.about(entry.name()).to_string()),
            (Ok(_), None) => notice = Some(text!("level-changed-meanwhile")),
            (Ok(made), Some(&(index, now))) => {
                notice = made.notice.or(notice);
                boards.push((
                    index,
                    Level {
                        puzzle: made.level.puzzle,
                        proof: made.level.proof,
                        ..now.level.clone()
                    },
                ));
            }
        }
    }
    let done = text!("boards-changed", changed = boards.len(), count = count);
    if let [(index, made)] = &boards[..] {
        document.edit(*index, step, |level| level.clone_from(made));
    } else if let Some(&(first, _)) = boards.first() {
        document.edit_pack(step, Some(document.contents().entries[first].key), |pack| {
            for (index, made) in boards {
                pack.entries[index] = pack.entries[index].with_level(made).into();
            }
        });
    }
    reasons.truncate(MOST_REASONS);
    Action::EditedInBackground.and(if reasons.is_empty() {
        notice.or((count > 1).then_some(done)).map_or(Action::None, Action::Notify)
    } else {
        Action::show_message(text!("with-detail", done = done, notes = reasons.join("\n")))
    })
}
