//! Sudokus on one line each, with or without other columns.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::Grid;

use super::classify::is_sudoku;
use super::collector::{Collector, FoundBoard};
use super::delimited::{records, split_line};
use super::grid::{self, characters};
use super::reason::{Place, Reason};
use crate::legacy::{Datum, Dialect, Recipe, prop_from_text};

fn is_digit_or_blank(symbol: char) -> bool {
    symbol.is_ascii_digit() || "._-*xX?".contains(symbol)
}

/// The sudoku that a string spells. Unless it has 81 characters it might be a board's row or an id,
/// so then its givens must not clash. It may be in letters only if the recipe expects a sudoku.
pub fn puzzle(text: &str, recipe: &Recipe) -> Option<Grid<Datum>> {
    let text = &*without_placed_digits(text.trim().trim_matches(['"', '\'', '=']));
    let side = [4, 6, 8, 9, 12, 16].into_iter().find(|side| side * side == text.len())?;
    let cells = grid::from_flat(side, side, characters(text)).ok()?;
    let is_classic = side == 9
        && text.chars().all(is_digit_or_blank)
        && text.contains(|c: char| c.is_ascii_digit() || c == '.');
    let is_lettered = recipe.kind == Some(Kind::Sudoku)
        && side >= 9
        && text.chars().all(|c| c.is_ascii_alphabetic() || is_digit_or_blank(c));
    (is_classic
        || is_lettered
        || is_sudoku(&cells, &Dialect::default()) && text.contains(['.', '0']))
    .then_some(cells)
}

/// HoDoKu writes `+` before each digit that a player has placed.
fn without_placed_digits(text: &str) -> Cow<'_, str> {
    match text.split_once('+') {
        Some((first, rest)) if text.len() == 81 + text.matches('+').count() => {
            let blanked = rest.split('+').flat_map(|part| [".", part.get(1..).unwrap_or(part)]);
            [first].into_iter().chain(blanked).collect()
        }
        _ => text.into(),
    }
}

fn is_puzzle(text: &str) -> bool {
    puzzle(text, &Recipe::default()).is_some()
}

/// Reads the lines that hold a sudoku, and returns the text with those left blank.
pub fn extract(text: &str, collector: &mut Collector) -> Result<String, Reason> {
    if collector.recipe.kind.is_some_and(|kind| kind != Kind::Sudoku) || !is_collection(text) {
        return Ok(text.into());
    }
    let mut rest = String::new();
    let mut headings = Vec::new();
    let boards_before = collector.boards.len();
    for (line, number) in records(text) {
        let place = Place::Line(number);
        let is_comment = ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
        let has_letters = line.contains(char::is_alphabetic);
        let columns = if is_comment { Vec::new() } else { columns(line) };
        let boards = boards_on_line(&columns, &headings, &place, &collector.recipe);
        let has_puzzle =
            boards.iter().filter_map(FoundBoard::raw).any(|raw| has_blanks(&raw.cells));
        // A mistyped puzzle must not be replaced by the solution beside it.
        let mut others = columns
            .iter()
            .filter(|column| !has_puzzle && puzzle(column, &collector.recipe).is_none());
        if let Some(reason) = others.find_map(|column| fault_in_puzzle(column)) {
            collector.pass_over(place, reason);
        } else if !boards.is_empty() {
            for board in boards {
                collector.add(board)?;
            }
        } else if (2..4).contains(&headings.len())
            && columns.len() == headings.len()
            && !has_letters
        {
            collector.pass_over(place, Reason::NotABoard);
        } else if !has_letters && !is_comment {
            rest += line;
        } else if collector.boards.len() == boards_before {
            headings = columns;
        }
        rest += &"\n".repeat(1 + line.matches('\n').count());
    }
    Ok(rest)
}

/// Whether the text is a list of sudokus, even if a spreadsheet has mangled them as numbers.
pub fn is_collection(text: &str) -> bool {
    let has_puzzle = |line: &&str| {
        line.split(|c: char| !c.is_ascii_alphanumeric() && !is_digit_or_blank(c) && c != '+')
            .any(is_puzzle)
    };
    let has_about_81_digits =
        |column: &String| (70..=90).contains(&column.matches(|c: char| c.is_ascii_digit()).count());
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    lines().take(5).any(|line| line.len() < 400 && columns(line).iter().any(has_about_81_digits))
        || lines().any(|line| line.len() >= 81 && has_puzzle(&line))
        || 2 * lines().filter(has_puzzle).count() >= lines().count()
}

/// Splits a line at the first separator that isolates a sudoku. Other separators may belong to a
/// comment.
fn columns(line: &str) -> Vec<String> {
    let by = |separators: &'static str| {
        separators.chars().filter(|&mark| line.contains(mark)).map(|mark| split_line(line, mark))
    };
    let by_spaces = Vec::from_iter(line.split_whitespace().map(str::to_owned));
    let by_anything = || line.split(|c| "\t;,|: ".contains(c)).map(str::to_owned).collect();
    let has_puzzle = |columns: &Vec<String>| columns.iter().any(|column| is_puzzle(column));
    let mut ways = by("\t;,|").chain([by_spaces.clone()]).chain(std::iter::once_with(by_anything));
    ways.find(has_puzzle).or_else(|| by("\t;,|").next()).unwrap_or(by_spaces)
}

/// The largest sudokus among a line's columns, with the other columns as their fields.
fn boards_on_line(
    columns: &[String],
    headings: &[String],
    place: &Place,
    recipe: &Recipe,
) -> Vec<FoundBoard> {
    let mut sudokus = Vec::new();
    let mut fields = BTreeMap::new();
    for (index, column) in columns.iter().enumerate() {
        if let Some(sudoku) = puzzle(column, recipe) {
            sudokus.push(sudoku);
        } else if !column.is_empty() {
            let heading = headings.get(index).filter(|_| headings.len() == columns.len());
            let name = heading.cloned().unwrap_or_else(|| format!("column{}", index + 1));
            fields.insert(name, prop_from_text(column));
        }
    }
    let largest = sudokus.iter().map(|sudoku| sudoku.values().len()).max();
    sudokus.retain(|sudoku| Some(sudoku.values().len()) == largest);
    // Beside a puzzle, a full grid is its solution.
    if sudokus.iter().any(has_blanks) {
        sudokus.retain(has_blanks);
    }
    let board =
        |cells| FoundBoard { fields: fields.clone(), ..FoundBoard::cells(place.clone(), cells) };
    sudokus.into_iter().map(board).collect()
}

fn has_blanks(cells: &Grid<Datum>) -> bool {
    let is_digit = |value: &Datum| {
        matches!(value, Datum::Number(1..))
            || value.text().is_some_and(|text| ("A"..="G").contains(&&*text.to_uppercase()))
    };
    !cells.values().iter().all(is_digit)
}

/// Why a column that looks like a sudoku cannot be read as one. `None` if it does not look like
/// one.
pub fn fault_in_puzzle(column: &str) -> Option<Reason> {
    let is_long_number = column.len() > 64 && column.contains(|c: char| c.is_ascii_digit());
    if !is_long_number && !column.contains("E+") {
        return None;
    }
    let count = column.chars().count();
    Some(match column.chars().zip(1..).find(|(symbol, _)| !is_digit_or_blank(*symbol)) {
        Some((symbol, position)) if count == 81 => Reason::NotAGiven { symbol, position },
        _ => Reason::WrongSudokuLength { count },
    })
}
