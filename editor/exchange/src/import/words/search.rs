//! Finds paths for the words that a file lists without any.

use std::cmp::Reverse;

use gridwright_puzzles::effort::{Control, DEFAULT_EFFORT, Effort};
use gridwright_puzzles::spelling::even_case;
use gridwright_puzzles::word_path::settings::STEPS;
use gridwright_puzzles::word_path::{can_trace, generate};
use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, Steps, WordPath};

use crate::import::options::Options;

/// Ignores case, and allows diagonal steps only if that finds more words. A word that is not on the
/// board stays without a path.
pub fn find_missing_paths(puzzle: &mut WordPath, options: &Options) {
    if puzzle.answers.iter().all(|answer| !answer.path.is_empty()) {
        return;
    }
    let asked = options.settings.iter().find(|given| *given.setting == STEPS);
    let allowed = Steps::ALL.into_iter().filter(|&steps| match asked {
        Some(asked) => *asked == STEPS.set_to(steps),
        None => steps == puzzle.steps || steps == Steps::Diagonal,
    });
    let capitals = in_capitals(puzzle);
    let attempts = allowed.filter_map(|steps| Some((steps, search(&capitals, steps)?)));
    let Some((steps, paths)) = attempts.min_by_key(|(_, paths)| Reverse(paths.len())) else {
        return;
    };
    puzzle.steps = steps;
    for (index, path) in paths {
        if puzzle.answers[index].path.is_empty() {
            puzzle.answers[index].word = puzzle.spell(&path).unwrap_or_default();
            puzzle.answers[index].path = path;
        }
    }
}

fn in_capitals(puzzle: &WordPath) -> WordPath {
    let mut capitals = puzzle.clone();
    capitals.rows = puzzle.rows.map(|letter| {
        letter.text().map_or(letter.clone(), |text| Letter::Text(even_case(text).into()))
    });
    for answer in &mut capitals.answers {
        answer.word = even_case(&answer.word);
    }
    capitals
}

/// A path for each answer that can be traced, with its index. `None` if they do not fit together.
fn search(puzzle: &WordPath, steps: Steps) -> Option<Vec<(usize, Vec<Cell>)>> {
    let control = Control::default();
    let effort = || Effort::quiet(DEFAULT_EFFORT, &control);
    let mut trial = WordPath { steps, ..puzzle.clone() };
    let traceable = can_trace(&trial, &mut effort());
    trial.answers = traceable.iter().map(|&index| puzzle.answers[index].clone()).collect();
    // Paths that cover the whole board are the likelier reading, so filler is tried second.
    let laid = [false, true].into_iter().find_map(|filler| {
        generate::find_paths(&WordPath { filler, ..trial.clone() }, &mut effort()).ok()
    })?;
    Some(traceable.into_iter().zip(laid.answers.into_iter().map(|answer| answer.path)).collect())
}
