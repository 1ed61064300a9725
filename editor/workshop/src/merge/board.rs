//! Merges a level's board. Each layer is taken whole from one side, since a mix of two sides' cells
//! is a board that no one designed.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Level, Puzzle};

use super::versions::{Ask, Versions};
use super::{Choice, Clash};

/// The merged puzzle, or theirs and mine if both are kept. The settings are left to the caller.
pub fn merge(levels: Versions<&Level>, ask: &mut Ask) -> Vec<Puzzle> {
    let puzzles = levels.map(|level| &level.puzzle);
    let kinds = puzzles.map(Kind::of);
    let is_one_kind =
        kinds.mine == kinds.theirs && kinds.base.is_none_or(|base| base == kinds.mine);
    let boards = if is_one_kind { levels.map(bare) } else { puzzles.map(Puzzle::clone) };
    let answers = puzzles.map(Board::answers);

    let agreed = match boards.changed_side() {
        _ if drops_changed_answer(answers) => None,
        Some(side) => Some(boards.as_ref().take(side).clone()),
        None => layer_by_layer(boards.as_ref()).filter(|_| is_one_kind),
    };
    let mut merged = match agreed {
        Some(board) => vec![board],
        None => {
            let mine = puzzles.mine.clone().into();
            let theirs = puzzles.theirs.clone().into();
            match ask(Clash::Board { mine, theirs }) {
                Choice::Both => vec![boards.theirs, boards.mine],
                side => vec![boards.take(side)],
            }
        }
    };
    let described = descriptions(answers, ask);
    for answer in merged.iter_mut().filter_map(Board::answers_mut).flatten() {
        if let Some(Answer { clue, spanning, locked, .. }) = counterpart(answer, &described) {
            answer.clue.clone_from(clue);
            answer.spanning = *spanning;
            answer.locked = *locked;
        }
    }
    merged
}

/// The puzzle without its settings, and without what its answers say beyond word and path.
fn bare(level: &Level) -> Puzzle {
    let mut bare = Level::new("", level.puzzle.clone());
    for setting in Kind::of(&level.puzzle).declaration().settings {
        setting.with(setting.default()).apply(&mut bare);
    }
    for answer in bare.puzzle.answers_mut().into_iter().flatten() {
        *answer =
            Answer { word: answer.word.clone(), path: answer.path.clone(), ..Answer::default() };
    }
    bare.puzzle
}

/// Takes each layer from the side that changed it. `None` if both changed one, or the size changed.
fn layer_by_layer(boards: Versions<&Puzzle>) -> Option<Puzzle> {
    let size = boards.base?.size();
    if boards.mine.size() != size || boards.theirs.size() != size {
        return None;
    }
    let mut merged = boards.mine.clone();
    for layer in merged.layers() {
        let side = boards.map(|board| layer.content.value(board)).changed_side()?;
        layer.content.copy(&mut merged, boards.take(side));
    }
    Some(merged)
}

/// The answer with this word in another version. A repeated word is told by its path.
fn counterpart<'a>(answer: &Answer, others: &'a [Answer]) -> Option<&'a Answer> {
    let mut same_word = others.iter().filter(|other| other.word == answer.word);
    same_word.clone().find(|other| other.path == answer.path).or_else(|| same_word.next())
}

/// Whether one side removed an answer whose clue or marks the other changed.
fn drops_changed_answer(answers: Versions<&[Answer]>) -> bool {
    answers.base.unwrap_or_default().iter().any(|old| {
        match (counterpart(old, answers.mine), counterpart(old, answers.theirs)) {
            (Some(kept), None) | (None, Some(kept)) => {
                (&kept.clue, kept.spanning, kept.locked) != (&old.clue, old.spanning, old.locked)
            }
            _ => false,
        }
    })
}

/// The answers of both sides. Those that both have get their merged clue and marks.
fn descriptions(answers: Versions<&[Answer]>, ask: &mut Ask) -> Vec<Answer> {
    let mut theirs_left = answers.theirs.to_vec();
    let mut all = Vec::new();
    for mine in answers.mine {
        let Some(theirs) = counterpart(mine, &theirs_left).cloned() else {
            all.push(mine.clone());
            continue;
        };
        theirs_left.retain(|other| *other != theirs);
        let base = answers.base.and_then(|base| counterpart(mine, base));
        let versions = Versions { base, mine, theirs: &theirs };
        let of_word = |field: Text| text!("field-of-word", field = field, word = &mine.word);
        let merged = Answer {
            word: mine.word.clone(),
            path: mine.path.clone(),
            clue: versions.map(|answer| &answer.clue).text(of_word(text!("field-clue")), ask),
            spanning: versions
                .map(|answer| answer.spanning)
                .switch(of_word(text!("switch-spanning")), ask),
            locked: versions
                .map(|answer| answer.locked)
                .switch(of_word(text!("switch-locked")), ask),
        };
        all.push(Answer { path: theirs.path, ..merged.clone() });
        all.push(merged);
    }
    all.extend(theirs_left);
    all
}
