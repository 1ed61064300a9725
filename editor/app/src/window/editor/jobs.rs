//! The one long task that a pack may have under way, and what is done with its result.

use gridwright_puzzles::check::try_harder;
use gridwright_puzzles::effort::effort_for;
use gridwright_puzzles::text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Key;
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
    /// The level that was last tried harder in vain, and with how many steps.
    tried: Option<(Key, u64)>,
}

impl Jobs {
    /// Each try on the same level gets ten times the steps of the one before.
    pub fn try_harder(&mut self, workspace: &Workspace) {
        let Some(entry) = workspace.entry().cloned() else { return };
        let tried =
            self.tried.take().filter(|(key, _)| *key == entry.key).map_or(0, |(_, steps)| steps);
        let steps = effort_for(&entry.level, None)
            .max(effort_for(&Level { effort: None, ..entry.level.clone() }, None) / 10);
        let steps = steps.max(tried).saturating_mul(10);
        self.running = Some(Job::start(text!("trying-harder"), &workspace.waker, move |control| {
            let decided = try_harder(&entry.level, steps, control);
            Finished::TriedHarder(entry, steps, decided.map(Box::new))
        }));
    }

    pub fn grade_and_fill(&mut self, fill: Box<Fill>, workspace: &Workspace) -> Action {
        if self.running.is_some() {
            return Action::show_message(text!("job-under-way"));
        }
        self.running =
            Some(Job::on_all_cores(text!("grading"), &workspace.waker, move |control| {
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
                let index = document.contents().position(entry.key)?;
                document.edit(index, text!("step-try-harder"), |level| {
                    if level.puzzle == decided.puzzle {
                        level.effort = decided.effort;
                        level.proof = decided.proof;
                    }
                });
                Action::EditedInBackground
            }
            Ok(Finished::Remade(entry, step, Ok(made))) => {
                let contents = document.contents();
                let is_unchanged =
                    |&index: &usize| contents.entries[index].level.puzzle == entry.level.puzzle;
                let Some(index) = contents.position(entry.key).filter(is_unchanged) else {
                    return Some(Action::Notify(text!("level-changed-meanwhile")));
                };
                let Remade { level: made, notice } = *made;
                document.edit(index, step, |level| {
                    level.puzzle = made.puzzle;
                    level.proof = made.proof;
                });
                Action::EditedInBackground.and(notice.map_or(Action::None, Action::Notify))
            }
            Ok(Finished::Made(Ok((output, done)))) => deliver(output.into(), done, replacer).into(),
            Ok(Finished::MadeAll(Ok((outputs, notes)))) => {
                deliver_all(outputs, notes, replacer).into()
            }
            Ok(Finished::ReadyToFill(fill)) => edits::report(edits::fill(&fill, workspace)),
            Ok(Finished::ExportRefused(count)) => {
                let show =
                    (text!("next-problem"), Reply::Run(Command::Level(LevelCommand::NextProblem)));
                Action::ask(Dialog::question(text!("export-refused", count = count), [show]))
            }
            Ok(
                Finished::Made(Err(reason))
                | Finished::MadeAll(Err(reason))
                | Finished::Remade(.., Err(reason)),
            )
            | Err(reason) => Action::show_message(reason),
        })
    }
}
