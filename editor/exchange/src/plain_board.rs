//! Boards and lines for a terminal.

use std::collections::HashSet;

use gridwright_runtime::{Cell, Size};
use unicode_width::UnicodeWidthStr;

/// Two boards that are wider than this together stand one above the other.
const WIDEST: usize = 120;

/// Replaces control characters, so that a pack's text cannot send commands to the terminal.
pub fn joined(lines: impl IntoIterator<Item = String>) -> String {
    let printable = |line: String| line.replace(char::is_control, " ").trim_end().to_owned() + "\n";
    lines.into_iter().map(printable).collect()
}

/// A board with numbered rows and columns, and brackets around the `marked` cells.
pub fn board(
    size: Size,
    symbol: impl Fn(Cell) -> Option<String>,
    marked: &HashSet<Cell>,
) -> Vec<String> {
    let symbol = |cell| symbol(cell).unwrap_or_default();
    let width = size.cells().map(|cell| symbol(cell).width()).fold(1, usize::max);
    let draw = |cell: Cell| {
        let symbol = symbol(cell);
        let (open, close) = if marked.contains(&cell) { ('[', ']') } else { (' ', ' ') };
        format!("{open}{symbol}{close}{}", " ".repeat(width - symbol.width()))
    };
    let numbers: String =
        (1..=size.cols).map(|col| format!("{col:>2}{}", " ".repeat(width))).collect();
    let row = |row| {
        format!(
            "    {:>2} {}",
            row + 1,
            (0..size.cols).map(|col| draw(Cell::new(row, col))).collect::<String>()
        )
    };
    std::iter::once(format!("       {numbers}")).chain((0..size.rows).map(row)).collect()
}

pub fn side_by_side(left: Vec<String>, right: Vec<String>) -> Vec<String> {
    let [width, other] =
        [&left, &right].map(|lines| lines.iter().map(|line| line.width()).max().unwrap_or(0));
    if width + other > WIDEST {
        return [left, vec![String::new()], right].concat();
    }
    let line = |index: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(width - left.width()))
    };
    (0..left.len().max(right.len())).map(line).collect()
}
