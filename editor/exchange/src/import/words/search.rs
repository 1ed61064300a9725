//! Finds paths for the words that a file lists without any.

use std::collections::HashSet;

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::{Control, DEFAULT_EFFORT, Effort};
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::word_list::{Word, WordList};
use gridwright_puzzles::word_path::settings::{SHARED, STEPS, STRAIGHT};
use gridwright_puzzles::word_path::{can_trace, generate, in_capitals};
use gridwright_runtime::data::word_path::{Answer, Steps, WordPath};
use gridwright_runtime::data::{Level, Puzzle};

use crate::legacy::Recipe;

/// Gives a path to each answer that lacks one. A board without answers takes the words of `lists`,
/// which is one list in plain and in Turkish capitals.
///
/// Case is ignored. Diagonal steps and Turkish capitals are taken only if that finds more words. A word
/// that is not on the board stays without a path.
pub fn find_missing_paths(puzzle: &mut WordPath, lists: &[WordList; 2], recipe: &Recipe) {
    if !puzzle.answers.is_empty() && puzzle.answers.iter().all(|answer| !answer.path.is_empty()) {
        return;
    }
    let is_asked = |setting: &Setting| recipe.settings.iter().any(|given| given.setting == setting);
    let mut asked = Level::new("", Puzzle::WordPath(puzzle.clone()));
    for setting in &recipe.settings {
        setting.apply(&mut asked);
    }
    let Puzzle::WordPath(asked) = asked.puzzle else { return };

    let mut best = None::<WordPath>;
    let mut in_plain_capitals = None;
    for (list, casing) in lists.iter().zip([Casing::default(), Casing::TURKISH]) {
        let mut board = asked.clone();
        if board.answers.is_empty() {
            let mut seen = HashSet::new();
            let words = list.words.iter().filter(|word| seen.insert(&word.text));
            board.answers.extend(words.map(Word::answer));
        }
        best.get_or_insert_with(|| board.clone());
        let on_board = traceable(&WordPath { steps: Steps::Diagonal, ..board.clone() }, &casing);
        if in_plain_capitals.replace(on_board).is_some_and(|plain| on_board <= plain) {
            break;
        }
        let more_steps =
            (!is_asked(&STEPS) && asked.steps == Steps::Orthogonal).then_some(Steps::Diagonal);
        for steps in [asked.steps].into_iter().chain(more_steps) {
            let board = WordPath { steps, ..board.clone() };
            let mut found = search(&board, &casing);
            if !is_asked(&STRAIGHT) && !is_asked(&SHARED) && found.as_ref().is_none_or(is_ambiguous)
            {
                found = as_word_search(&board, &casing).or(found);
            }
            if let Some(found) = found
                && best.as_ref().is_none_or(|best| laid(&found) > laid(best))
            {
                best = Some(found);
            }
        }
    }
    *puzzle = best.unwrap_or(asked);
}

fn laid(board: &WordPath) -> usize {
    board.answers.iter().filter(|answer| !answer.path.is_empty()).count()
}

fn traceable(board: &WordPath, casing: &Casing) -> usize {
    can_trace(&in_capitals(board, casing), &mut Effort::quiet(DEFAULT_EFFORT, &Control::default()))
        .len()
}

fn is_ambiguous(board: &WordPath) -> bool {
    let mut board = WordPath { filler: true, ..board.clone() };
    board.answers.retain(|answer| !answer.path.is_empty());
    check_plainly(&Level::new("", Puzzle::WordPath(board))).verdict == Verdict::Ambiguous
}

/// The board as a word search, if it has filler and nearly all the words that can be traced run straight.
/// A misspelt word may have a winding trace by chance.
fn as_word_search(board: &WordPath, casing: &Casing) -> Option<WordPath> {
    let rules = WordPath { straight: true, shared: true, filler: true, ..board.clone() };
    let found = search(&rules, casing)?;
    let is_spare = |cell| {
        found.rows[cell].text().is_some()
            && found.answers.iter().all(|one| !one.path.contains(&cell))
    };
    let is_whole = laid(&found) > 1 && 5 * laid(&found) >= 4 * traceable(board, casing);
    (is_whole && found.rows.size().cells().any(is_spare)).then_some(found)
}

/// The board with a path for each answer that can be traced. `None` if they do not fit together.
fn search(board: &WordPath, casing: &Casing) -> Option<WordPath> {
    let control = Control::default();
    let effort = || Effort::quiet(DEFAULT_EFFORT, &control);
    let mut trial = in_capitals(board, casing);
    let mut traceable = can_trace(&trial, &mut effort());
    if trial.answers.iter().any(|answer| answer.word.contains('ẞ')) {
        // Most German boards spell ß as SS.
        for (_, answer) in
            trial.answers.iter_mut().enumerate().filter(|(at, _)| !traceable.contains(at))
        {
            answer.word = answer.word.replace('ẞ', "SS");
        }
        traceable = can_trace(&trial, &mut effort());
    }
    trial.answers = traceable.iter().map(|&index| trial.answers[index].clone()).collect();
    let laid = generate::find_paths(&trial, casing, &mut effort()).ok()?;
    let mut found = board.clone();
    for (index, Answer { path, .. }) in traceable.into_iter().zip(laid.answers) {
        if found.answers[index].path.is_empty() {
            found.answers[index].word = board.spell(&path).unwrap_or_default();
            found.answers[index].path = path;
        }
    }
    Some(found)
}
