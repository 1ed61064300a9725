//! Lays the words of all the chosen boards anew.

use std::collections::HashMap;

use gridwright_puzzles::generate::{count_uses, generate};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::text;
use gridwright_puzzles::word_list::WordList;
use gridwright_puzzles::word_path::generate::cleared;
use gridwright_puzzles::word_path::open_paths::is_open;
use gridwright_runtime::Grade;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::word_path::Letter;

use super::remake;
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;
use crate::window::game::random_seed;

/// With a `list`, its words take the place of those that are not locked.
pub fn start(workspace: &Workspace, grade: Option<Grade>, list: Option<WordList>) -> Action {
    let mut uses = HashMap::new();
    for entry in workspace.contents().levels() {
        count_uses(&entry.level, &mut uses);
    }
    remake::chosen(workspace, Kind::WordPath, text!("step-lay"), move |entry, share, control| {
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
            share,
            lexicon: entry.results.lexicon.get(),
            ..Request::default()
        };
        Ok(generate(&level, request, random_seed(), control)?.into())
    })
}
