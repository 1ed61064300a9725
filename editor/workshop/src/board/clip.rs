//! Cut, copy and paste. A clip is a small puzzle of its own.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::{Cell, Size};

use super::arrange::{Anchor, crop, keep_inside, resize};
use super::{Area, Board, Layer};

/// The cells of `area`, with their regions and the answers that lie wholly on them.
pub fn copy(puzzle: &Puzzle, area: Area) -> Puzzle {
    let mut clip = puzzle.clone();
    crop(&mut clip, area);
    clip.answers_mut()
        .into_iter()
        .for_each(|answers| answers.retain(|answer| !answer.path.is_empty()));
    clip
}

/// Clears `area`, and removes the answers that lie wholly on it.
pub fn clear(puzzle: &mut Puzzle, area: Area) {
    let fresh = puzzle.fresh_symbol();
    area.cells().for_each(|cell| puzzle.put(Layer::Cells, cell, fresh));
    let is_inside =
        |answer: &Answer| !answer.path.is_empty() && answer.path.iter().all(|&c| area.contains(c));
    puzzle
        .answers_mut()
        .into_iter()
        .for_each(|answers| answers.retain(|answer| !is_inside(answer)));
}

/// Puts `clip` as near to `corner` as it fits, and returns where. The board grows if it must.
pub fn stamp(puzzle: &mut Puzzle, clip: &Puzzle, corner: Cell) -> Area {
    let (board, size) = (puzzle.size(), clip.size());
    if size.rows > board.rows || size.cols > board.cols {
        let grown = Size::new(board.rows.max(size.rows), board.cols.max(size.cols));
        resize(puzzle, grown, Anchor::default());
    }
    let area = Area { corner: keep_inside(corner, size, puzzle.size()), size };
    let layers = [Some(Layer::Cells), clip.regions().map(|_| Layer::Regions)];
    for layer in layers.into_iter().flatten() {
        for (cell, symbol) in
            size.cells().filter_map(|cell| Some((cell, clip.symbol(layer, cell)?)))
        {
            puzzle.put(layer, area.global(cell), &symbol);
        }
    }
    if let Some(answers) = puzzle.answers_mut() {
        for answer in clip.answers() {
            let path: Vec<Cell> = answer.path.iter().map(|&cell| area.global(cell)).collect();
            answers.retain(|old| !old.path.iter().any(|cell| path.contains(cell)));
            answers.push(Answer { path, ..answer.clone() });
        }
    }
    area
}
