//! How far an answer's path strays from a line of print.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::turns;

pub fn turn_count(path: &[Cell]) -> usize {
    path.array_windows().filter(|&&three| turns(three)).count()
}

/// For a diagonal step, the top left of the four cells whose middle it passes.
pub fn square_crossed(a: Cell, b: Cell) -> Option<Cell> {
    (a.row != b.row && a.col != b.col).then(|| Cell::new(a.row.min(b.row), a.col.min(b.col)))
}

pub fn diagonal_count(path: &[Cell]) -> usize {
    path.array_windows().filter(|[a, b]| a.row != b.row && a.col != b.col).count()
}

/// The steps that run against the direction in which the word's script is read, or straight up.
pub fn backward_count(path: &[Cell], word: &str) -> usize {
    // Hebrew, Arabic and their kin.
    let is_right_to_left = word.starts_with(|c| matches!(c, '\u{590}'..='\u{8ff}'));
    let is_backward = |[a, b]: &&[Cell; 2]| match a.col == b.col {
        true => b.row < a.row,
        false => (b.col < a.col) != is_right_to_left,
    };
    path.array_windows().filter(is_backward).count()
}

/// What the shares of turning, backward and diagonal steps add to a score.
pub fn strain(turning: f64, backward: f64, diagonal: f64) -> f64 {
    1.9 * turning + 2.4 * backward + 1.2 * diagonal
}

pub fn strain_of(path: &[Cell], word: &str) -> f64 {
    let share =
        |count: usize, fewer: usize| count as f64 / path.len().saturating_sub(fewer).max(1) as f64;
    strain(
        share(turn_count(path), 2),
        share(backward_count(path, word), 1),
        share(diagonal_count(path), 1),
    )
}
