//! The trace that a pointer or a cursor draws.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{MAX_ANSWER_CELLS, Steps};

use crate::scene::{Point, centre};

/// Follows a pointer or cursor to `cell`: one step on, or one step back.
pub fn follow(trace: &mut Vec<Cell>, cell: Cell, may_extend: impl FnOnce(&[Cell]) -> bool) {
    if trace.iter().rev().nth(1) == Some(&cell) {
        trace.pop();
    } else if trace.len() < MAX_ANSWER_CELLS && !trace.contains(&cell) && may_extend(trace) {
        trace.push(cell);
    }
}

/// The straight trace from `start` that comes nearest to a pointer, as far as it `may_extend`.
pub fn line_towards(
    start: Cell,
    (x, y): Point,
    steps: Steps,
    may_extend: impl Fn(&[Cell], Cell) -> bool,
) -> Vec<Cell> {
    let (from_x, from_y) = centre(start);
    // How far the pointer is along a step's direction, and that step's own length.
    let reach = |next: &Cell| {
        let (rows, cols) = ((next.row - start.row) as f32, (next.col - start.col) as f32);
        let length = rows.hypot(cols);
        (((x - from_x) * cols + (y - from_y) * rows) / length, length)
    };
    let mut line = vec![start];
    if let Some(next) = steps.around(start).max_by(|a, b| reach(a).0.total_cmp(&reach(b).0)) {
        let (along, length) = reach(&next);
        let count = ((along / length).round() as i32).min(MAX_ANSWER_CELLS as i32 - 1);
        for step in 1..=count {
            let cell = start.offset((next.row - start.row) * step, (next.col - start.col) * step);
            if !may_extend(&line, cell) {
                break;
            }
            line.push(cell);
        }
    }
    line
}
