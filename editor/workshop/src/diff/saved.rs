//! What of a level a player's save depends on.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::{Role, Setting};
use gridwright_puzzles::sudoku::clues::in_order;
use gridwright_runtime::data::sudoku::Constraint;
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Level, Puzzle};

use crate::file::write::level_text;

pub fn ends_saves(setting: &Setting, puzzle: &Puzzle) -> bool {
    match setting.role {
        Role::Rule => true,
        Role::Dealing => puzzle.is_affected_by(setting),
        Role::Check | Role::Generating | Role::Wording | Role::Allowance => false,
    }
}

/// A text that is equal for two puzzles only if a saved game of one fits the other.
pub fn identity(puzzle: &Puzzle) -> String {
    let mut bare = Level::new("", puzzle.clone());
    for setting in Kind::of(puzzle).declaration().settings {
        if !ends_saves(setting, puzzle) {
            setting.with(setting.default()).apply(&mut bare);
        }
    }
    for answer in bare.puzzle.answers_mut().into_iter().flatten() {
        let path = std::mem::take(&mut answer.path);
        *answer = Answer { word: answer.word.to_uppercase(), path, ..Answer::default() };
    }
    if let Puzzle::Sudoku(sudoku) = &mut bare.puzzle {
        let clues = in_order(&sudoku.clues(), |cell| cell).into_iter();
        *sudoku = sudoku.with_clues(clues.map(|(rule, cells)| Constraint::new(rule, cells)));
    }
    level_text(&bare)
}
