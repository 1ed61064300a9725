//! Decides what sort of board each grid of raw values is, and converts it.

mod symbols;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::sudoku::{Given, boxes};
use gridwright_runtime::data::{Grid, Puzzle};

use super::ambiguity::{Ambiguity, Meaning};
use super::classify::{
    BoardClass, classify, given, has_empty_cells, is_sudoku, point, unmapped_values,
};
use super::collector::{Collector, Content};
use super::options::Options;
use super::reason::Reason;
use crate::legacy::{Datum, Dialect};

/// Replaces each `Content::Cells` with a puzzle, or with the letters of a word board.
pub fn interpret(collector: &mut Collector) -> Result<(), Reason> {
    let options = collector.options;
    let mut boards = std::mem::take(&mut collector.boards);
    let mut classes = vec![BoardClass::Unknown; boards.len()];
    let mut votes = HashMap::<usize, BTreeMap<BoardClass, usize>>::new();
    for (board, class) in boards.iter_mut().zip(&mut classes) {
        let Content::Cells { cells, family } = &mut board.content else { continue };
        if !options.dialect.names_values() {
            unify_case(cells, &options.dialect);
        }
        *class = classify(cells, &options.dialect);
        *votes.entry(*family).or_default().entry(*class).or_default() += 1;
    }

    collector.unread_in_pass = 0;
    for (mut board, own) in boards.into_iter().zip(classes) {
        board.unread_before += collector.unread_in_pass;
        if let Content::Cells { cells, family } = &board.content {
            let most_common = votes[family]
                .iter()
                .max_by_key(|&(class, count)| (count, Reverse(class)))
                .map_or(own, |(class, _)| *class);
            let Some(class) = decide(cells, own, most_common, options) else {
                return Err(why_undecided(cells, own, options).at(board.place));
            };
            board.content = match symbols::convert(cells, class, collector) {
                Ok(content) => content,
                // A flag can give a link board's value a meaning, so the user is asked for one.
                Err(reason) if matches!(class, BoardClass::Mask | BoardClass::Tiles) => {
                    return Err(reason.at(board.place));
                }
                Err(reason) => {
                    collector.pass_over(board.place, reason);
                    continue;
                }
            };
        }
        match collector.boards.last() {
            Some(previous) if is_solution_of(&board.content, &previous.content) => {
                collector.pass_over(board.place, Reason::SudokuSolution);
            }
            _ => collector.boards.push(board),
        }
    }
    Ok(())
}

/// If a grid's only values are one letter in both cases, as in `x` and `X`, makes them the same.
fn unify_case(cells: &mut Grid<Datum>, dialect: &Dialect) {
    let unmapped = Vec::from_iter(unmapped_values(cells, dialect).into_keys().cloned());
    if let [upper @ Datum::Text(a), lower @ Datum::Text(b)] = &unmapped[..]
        && a.eq_ignore_ascii_case(b)
    {
        *cells = cells.map(|value| if value == lower { upper } else { value }.clone());
    }
}

/// The user's flags come first, then the board's `own` class, then the most common in its family.
/// `None` if that leaves several readings.
fn decide(
    cells: &Grid<Datum>,
    own: BoardClass,
    most_common: BoardClass,
    options: &Options,
) -> Option<BoardClass> {
    use BoardClass::*;
    let dialect = &options.dialect;
    let is_link = options.kind == Some(Kind::Link)
        || dialect.names_values() && own != Sudoku
        || !dialect.tile.is_empty();
    Some(match (options.kind, own) {
        (Some(Kind::Sudoku), _) => Sudoku,
        (Some(Kind::Stones), _) => Stones,
        (Some(Kind::WordPath), _) => Letters,
        (None, Letters | Tiles) if options.words.is_some() => Letters,
        (_, Empty | Mask | Unknown) if most_common == Tiles && dialect.tile.is_empty() => Tiles,
        (None, Empty | Mask | Unknown)
            if most_common == Sudoku && boxes(cells.size()).is_some() =>
        {
            Sudoku
        }
        (_, Empty | Mask) => Mask,
        _ if is_link && can_only_be_tiles(cells, dialect) => Tiles,
        _ if is_link => return None,
        (_, Letters | Unknown) => return None,
        _ => own,
    })
}

/// Whether each unmapped value of a link board must be a kind of tile. Two numbers might instead be
/// tiles and walls, and a negative one might be empty or a wall.
fn can_only_be_tiles(cells: &Grid<Datum>, dialect: &Dialect) -> bool {
    let unmapped = unmapped_values(cells, dialect);
    let is_plain = unmapped.keys().all(|value| value.text().is_some())
        || unmapped.len() > 2 && unmapped.keys().all(|value| **value >= Datum::Number(0));
    dialect.tile.is_empty() && (is_plain || !dialect.empty.is_empty())
}

/// An ambiguity with the plausible meanings of the values, unless one is a spreadsheet's error.
fn why_undecided(cells: &Grid<Datum>, class: BoardClass, options: &Options) -> Reason {
    // Such as `#N/A`, `#REF!` and `#NAME?`.
    let is_error =
        |value: &str| value.len() > 3 && value.starts_with('#') && value.ends_with(['A', '!', '?']);
    if let Some((cell, value)) = cells.iter().find(|(_, value)| value.text().is_some_and(is_error))
    {
        return Reason::FormulaError { value: value.clone(), cell };
    }
    let dialect = &options.dialect;
    let values = Vec::from_iter(unmapped_values(cells, dialect).into_keys().cloned());
    let mut meanings = Vec::new();
    if let [a, b] = &values[..] {
        for (tile, other) in [(a.clone(), b.clone()), (b.clone(), a.clone())] {
            meanings.push(if has_empty_cells(cells, dialect) {
                Meaning::TileAndWall { tile, wall: other }
            } else {
                Meaning::TileAndEmpty { tile, empty: other }
            });
        }
    }
    if class == BoardClass::Letters {
        meanings.push(Meaning::LettersWithWords);
        meanings.extend([Kind::WordPath, Kind::Link].map(Meaning::Kind));
    } else if dialect.tile.is_empty() {
        let negative = values.first().filter(|least| **least < Datum::Number(0));
        let empty = negative.cloned().unwrap_or(Datum::Number(0));
        let with_empty = Dialect { empty: vec![empty.clone()], ..dialect.clone() };
        meanings.push(if options.kind.is_none() && is_sudoku(cells, &with_empty) {
            Meaning::Givens { empty }
        } else {
            Meaning::Tiles { empty }
        });
    }
    if options.kind.is_none() {
        if values.iter().all(|value| point(&value.to_string()).is_some()) {
            meanings.push(Meaning::Kind(Kind::Stones));
        }
        let are_givens = values.iter().all(|value| given(value, dialect).is_some());
        if are_givens && boxes(cells.size()).is_some() {
            meanings.push(Meaning::Kind(Kind::Sudoku));
        }
    }
    Ambiguity::Values { values, meanings }.into()
}

/// Whether both are sudokus, and the first is the second with every blank filled in.
fn is_solution_of(filled: &Content, puzzle: &Content) -> bool {
    let Content::Puzzle(Puzzle::Sudoku(filled), _) = filled else { return false };
    let Content::Puzzle(Puzzle::Sudoku(puzzle), _) = puzzle else { return false };
    let digits = filled.rows.values();
    let givens = puzzle.rows.values();
    digits != givens
        && digits.len() == givens.len()
        && digits
            .iter()
            .zip(givens)
            .all(|(digit, given)| *digit != Given::Blank && [*digit, Given::Blank].contains(given))
}
