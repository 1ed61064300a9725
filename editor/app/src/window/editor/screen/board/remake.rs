//! Replaces boards with what a search makes of them in the background.

use std::sync::Arc;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::Share;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Entry;
use rayon::prelude::*;

use crate::window::editor::action::{Action, Finished, Remade};
use crate::window::editor::workspace::Workspace;
use crate::window::job::Job;

/// The open level, as an edit called `step`.
pub fn open<T: Into<Remade>>(
    workspace: &Workspace,
    step: Text,
    work: impl FnOnce(Level, &Control) -> Result<T, Text> + Send + 'static,
) -> Action {
    let Some(entry) = workspace.entry().cloned() else { return Action::None };
    Action::StartJob(Job::start(text!("generating"), &workspace.waker, move |control| {
        let made = work(entry.level.clone(), control).map(Into::into);
        Finished::Remade(step, vec![(entry, made)])
    }))
}

/// All the chosen levels of one kind, side by side. The `Share` gives each its place among them.
pub fn chosen(
    workspace: &Workspace,
    kind: Kind,
    step: Text,
    work: impl Fn(&Entry, Share, &Control) -> Result<Remade, Text> + Send + Sync + 'static,
) -> Action {
    let is_chosen = |entry: &&Arc<Entry>| {
        workspace.list.chosen.contains(&entry.key) && Kind::of(&entry.level.puzzle) == kind
    };
    let entries = Vec::from_iter(workspace.contents().entries.iter().filter(is_chosen).cloned());
    let count = entries.len();
    let start = if count > 1 { Job::on_all_cores } else { Job::start };
    Action::StartJob(start(text!("generating"), &workspace.waker, move |control: &_| {
        let one =
            |(index, entry): (usize, &Arc<Entry>)| work(entry, Share { index, count }, control);
        let made: Vec<_> = entries.par_iter().enumerate().with_max_len(1).map(one).collect();
        Finished::Remade(step, entries.into_iter().zip(made).collect())
    }))
}
