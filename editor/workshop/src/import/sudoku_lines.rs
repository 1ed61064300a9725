//! Sudokus on one line each, with or without other columns.

use std::cmp::Reverse;

use gridwright_runtime::data::Grid;

use super::cells::{characters, fold, is_sudoku};
use super::table::split_line;
use super::{Doubt, Found, Harvest, on_line};
use crate::kind::Kind;
use crate::legacy::{Datum, Dialect, typed};
use crate::text;

fn is_of_sudoku(symbol: char) -> bool {
    symbol.is_ascii_digit() || "._-*xX?".contains(symbol)
}

/// The grid that a string spells. One of another length than 81 might be a board's row or an id,
/// so it must be a sound sudoku to count.
pub fn puzzle(text: &str) -> Option<Grid<Datum>> {
    let text = text.trim().trim_matches(['"', '\'', '=']);
    let side = [4, 6, 8, 9, 12, 16].into_iter().find(|side| side * side == text.len())?;
    let cells = fold(side, side, characters(text)).ok()?;
    let is_plain = side == 9
        && text.chars().all(is_of_sudoku)
        && text.contains(|c: char| c.is_ascii_digit() || c == '.');
    (is_plain || is_sudoku(&cells, &Dialect::default()) && text.contains(['.', '0']))
        .then_some(cells)
}

fn columns(line: &str) -> Vec<String> {
    let spaced = || Vec::from_iter(line.split_whitespace().map(str::to_owned));
    let has_puzzle = |cells: &[String]| cells.iter().any(|cell| puzzle(cell).is_some());
    match "\t;,|"
        .chars()
        .find(|&separator| line.contains(separator))
        .map(|separator| split_line(line, separator))
    {
        // A remark after the puzzle may have a comma of its own.
        Some(cells) if has_puzzle(&cells) || !has_puzzle(&spaced()) => cells,
        _ => spaced(),
    }
}

/// Takes the lines that hold a sudoku, and returns the text with those left blank.
pub(super) fn take(text: &str, harvest: &mut Harvest) -> Result<String, Doubt> {
    let holds_one = |line: &&str| {
        line.split(|c: char| !c.is_ascii_alphanumeric() && !is_of_sudoku(c))
            .any(|word| puzzle(word).is_some())
    };
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    let is_such = || {
        filled().any(|line| line.len() >= 81 && holds_one(&line))
            || 2 * filled().filter(holds_one).count() >= filled().count()
    };
    if harvest.options.kind.is_some_and(|kind| kind != Kind::Sudoku) || !is_such() {
        return Ok(text.into());
    }
    let (mut rest, mut headings, before) = (String::new(), Vec::new(), harvest.found.len());
    for (line, number) in text.lines().zip(1..) {
        let is_comment = ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
        let cells = if is_comment { Vec::new() } else { columns(line) };
        let boards: Vec<_> =
            cells.iter().enumerate().filter_map(|(at, cell)| Some((at, puzzle(cell)?))).collect();
        let blanks =
            |cells: &Grid<Datum>| cells.values().iter().filter(|value| value.is_nothing()).count();
        let is_near_miss = |cell: &&String| {
            cell.len() > 64 && cell.contains(|c: char| c.is_ascii_digit()) || cell.contains("E+")
        };
        if let Some((_, board)) = boards
            .iter()
            .max_by_key(|(at, board)| (board.values().len(), blanks(board), Reverse(*at)))
        {
            let mut found = Found::cells(on_line(number), board.clone());
            for (at, cell) in cells.iter().enumerate().filter(|(at, cell)| {
                !cell.is_empty() && boards.iter().all(|(place, _)| place != at)
            }) {
                let heading = headings.get(at).filter(|_| headings.len() == cells.len());
                found.fields.insert(
                    heading.cloned().unwrap_or_else(|| format!("column{}", at + 1)),
                    typed(cell),
                );
            }
            harvest.add(found)?;
        } else if let Some(cell) = cells.iter().find(is_near_miss) {
            harvest.pass_over(on_line(number), text!("not-81", count = cell.chars().count()));
        } else if !line.contains(char::is_alphabetic) && !is_comment {
            rest += line;
        } else if harvest.found.len() == before {
            headings = cells;
        }
        rest.push('\n');
    }
    Ok(rest)
}
