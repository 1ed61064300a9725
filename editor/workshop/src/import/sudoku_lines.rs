//! Sudokus on one line each, with or without other columns.

use std::collections::BTreeMap;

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
    // A spreadsheet that took the puzzles for numbers may have spoilt them all.
    let is_spoilt =
        |cell: &String| (70..=90).contains(&cell.matches(|c: char| c.is_ascii_digit()).count());
    let is_such = || {
        filled().take(5).any(|line| line.len() < 400 && columns(line).iter().any(is_spoilt))
            || filled().any(|line| line.len() >= 81 && holds_one(&line))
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
        let has_blanks = |cells: &Grid<Datum>| {
            cells.values().iter().any(|value| {
                !matches!(value, Datum::Number(1..))
                    && !value
                        .text()
                        .is_some_and(|text| ("A"..="G").contains(&&*text.to_uppercase()))
            })
        };
        let is_near_miss = |cell: &&String| {
            cell.len() > 64 && cell.contains(|c: char| c.is_ascii_digit()) || cell.contains("E+")
        };
        let largest = boards.iter().map(|(_, board)| board.values().len()).max();
        let sudokus = boards
            .iter()
            .map(|(_, board)| board)
            .filter(|board| Some(board.values().len()) == largest);
        // Beside a puzzle, a full grid is its solution.
        let has_puzzle = sudokus.clone().any(has_blanks);
        if largest.is_some() {
            let is_field = |(at, cell): &(usize, &String)| {
                !cell.is_empty() && boards.iter().all(|(place, _)| place != at)
            };
            let field = |(at, cell): (usize, &String)| {
                let heading = headings.get(at).filter(|_| headings.len() == cells.len());
                (heading.cloned().unwrap_or_else(|| format!("column{}", at + 1)), typed(cell))
            };
            let fields = BTreeMap::from_iter(cells.iter().enumerate().filter(is_field).map(field));
            for board in sudokus.filter(|board| has_blanks(board) == has_puzzle) {
                harvest.add(Found {
                    fields: fields.clone(),
                    ..Found::cells(on_line(number), board.clone())
                })?;
            }
        } else if let Some(cell) = cells.iter().find(is_near_miss) {
            let why = match (
                cell.chars().count(),
                cell.chars().zip(1_usize..).find(|(c, _)| !is_of_sudoku(*c)),
            ) {
                (81, Some((stranger, place))) => {
                    text!("not-a-given", value = stranger.to_string(), place = place)
                }
                (count, _) => text!("not-81", count = count),
            };
            harvest.pass_over(on_line(number), why);
        } else if headings.len() > 1
            && cells.len() == headings.len()
            && !line.contains(char::is_alphabetic)
            && cells.len() < 4
        {
            harvest.pass_over(on_line(number), text!("not-a-board"));
        } else if !line.contains(char::is_alphabetic) && !is_comment {
            rest += line;
        } else if harvest.found.len() == before {
            headings = cells;
        }
        rest.push('\n');
    }
    Ok(rest)
}
