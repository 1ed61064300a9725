//! Lays the words of all the chosen boards anew.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::generate::{count_uses, generate};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::{Request, Share};
use gridwright_puzzles::text;
use gridwright_puzzles::word_list::WordList;
use gridwright_puzzles::word_path::generate::cleared;
use gridwright_puzzles::word_path::open_paths::is_open;
use gridwright_runtime::Grade;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::word_path::Letter;
use gridwright_workshop::contents::Entry;
use rayon::prelude::*;

use crate::window::editor::action::{Action, Finished};
use crate::window::editor::workspace::Workspace;
use crate::window::game::random_seed;
use crate::window::job::Job;

/// With a `list`, its words take the place of those that are not locked.
pub fn start(workspace: &Workspace, grade: Option<Grade>, list: Option<WordList>) -> Action {
    let pack = workspace.contents();
    let is_chosen = |entry: &&Arc<Entry>| {
        workspace.list.chosen.contains(&entry.key)
            && Kind::of(&entry.level.puzzle) == Kind::WordPath
    };
    let entries = Vec::from_iter(pack.entries.iter().filter(is_chosen).cloned());
    let mut uses = HashMap::new();
    for entry in pack.levels() {
        count_uses(&entry.level, &mut uses);
    }
    let count = entries.len();
    let start = if count > 1 { Job::on_all_cores } else { Job::start };
    Action::StartJob(start(text!("generating"), &workspace.waker, move |control: &_| {
        let lay = |(index, entry): (usize, &Arc<Entry>)| {
            let mut level = entry.level.clone();
            if let Puzzle::WordPath(words) = &mut level.puzzle {
                words.answers.retain(|answer| answer.locked || is_open(answer) || list.is_none());
                *words = cleared(words);
                if !words.answers.is_empty() && !words.rows.values().contains(&Letter::Slot) {
                    return Err(text!("all-locked"));
                }
            }
            let request = Request {
                grade,
                words: list.as_ref(),
                uses: Some(&uses),
                share: Share { index, count },
                lexicon: entry.results.lexicon.get(),
                ..Request::default()
            };
            Ok(generate(&level, request, random_seed(), control)?.into())
        };
        let made: Vec<_> = entries.par_iter().enumerate().with_max_len(1).map(lay).collect();
        Finished::Remade(text!("step-lay"), entries.into_iter().zip(made).collect())
    }))
}
