//! Decides what sort of board each grid is, by the recipe, its own values and its neighbours'.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::boxes;

use super::offers;
use crate::import::classify::{BoardClass, classify, unmapped_values};
use crate::import::collector::{Collector, Content};
use crate::import::reason::Reason;
use crate::legacy::{Datum, Dialect, Recipe};

type Votes = BTreeMap<BoardClass, usize>;

fn most_common(votes: &Votes) -> Option<BoardClass> {
    votes.iter().max_by_key(|&(class, count)| (count, Reverse(class))).map(|(class, _)| *class)
}

/// Gives each board its class. A file fails if one of its boards has several readings.
pub fn decide(files: &mut [Result<Collector, Reason>]) {
    let mut all_votes = Votes::new();
    for collector in files.iter_mut().flatten() {
        let dialect = collector.recipe.dialect.clone();
        for board in collector.raw_boards_mut() {
            board.class = classify(&board.cells, &dialect);
            *all_votes.entry(board.class).or_default() += 1;
        }
    }
    let are_mostly_tiles = most_common(&all_votes) == Some(BoardClass::Tiles);
    for file in files {
        if let Ok(collector) = file
            && let Err(reason) = decide_in_file(collector, are_mostly_tiles)
        {
            *file = Err(reason);
        }
    }
}

fn decide_in_file(collector: &mut Collector, are_mostly_tiles: bool) -> Result<(), Reason> {
    let mut votes = HashMap::<usize, Votes>::new();
    for board in collector.raw_boards() {
        *votes.entry(board.family).or_default().entry(board.class).or_default() += 1;
    }
    for index in 0..collector.boards.len() {
        let Some(board) = collector.boards[index].raw() else { continue };
        let recipe = &collector.recipe;
        // Among files of tiles, one with few kinds is no mask, unless it has a mask's 1.
        let has_tile_numbers = || {
            let values =
                Vec::from_iter(unmapped_values(board.cells.values(), &recipe.dialect).into_keys());
            values != [&Datum::Number(1)]
                && values.iter().all(|value| matches!(value, Datum::Number(1..)))
        };
        let usual = match most_common(&votes[&board.family]) {
            Some(BoardClass::Mask | BoardClass::Unknown)
                if are_mostly_tiles && has_tile_numbers() =>
            {
                BoardClass::Tiles
            }
            usual => usual.unwrap_or(board.class),
        };
        let Some(class) = class_of(&board.cells, board.class, usual, recipe) else {
            return Err(
                offers::why_undecided(board, collector).at(collector.boards[index].place.clone())
            );
        };
        if let Content::Cells(board) = &mut collector.boards[index].content {
            board.class = class;
        }
    }
    Ok(())
}

/// The recipe comes first, then the board's `own` class, then the `usual` one in its family.
/// `None` if that leaves several readings.
fn class_of(
    cells: &Grid<Datum>,
    own: BoardClass,
    usual: BoardClass,
    recipe: &Recipe,
) -> Option<BoardClass> {
    use BoardClass::*;
    let dialect = &recipe.dialect;
    let is_link = recipe.kind == Some(Kind::Link)
        || dialect.names_values() && own != Sudoku
        || !dialect.tile.is_empty();
    Some(match (recipe.kind, own) {
        (Some(Kind::Sudoku), _) => Sudoku,
        (Some(Kind::Stones), _) => Stones,
        (Some(Kind::WordPath), _) => Letters,
        (None, Letters | Tiles) if recipe.words.is_some() => Letters,
        _ if is_link && !dialect.values.is_empty() => Tiles,
        (_, Empty | Mask | Unknown)
            if usual == Tiles && dialect.tile.is_empty() && !has_negative(cells, dialect) =>
        {
            Tiles
        }
        (None, Empty | Mask | Unknown) if usual == Sudoku && boxes(cells.size()).is_some() => {
            Sudoku
        }
        (_, Empty | Mask) => Mask,
        _ if is_link && can_only_be_tiles(cells, dialect) => Tiles,
        _ if is_link => return None,
        (_, Letters | Unknown | Punctuation) => return None,
        _ => own,
    })
}

/// Such a value might be empty or a wall.
fn has_negative(cells: &Grid<Datum>, dialect: &Dialect) -> bool {
    unmapped_values(cells.values(), dialect).keys().any(|value| matches!(value, Datum::Number(..0)))
}

/// Whether each unmapped value of a link board must be a kind of tile. Two numbers might instead be
/// tiles and walls.
fn can_only_be_tiles(cells: &Grid<Datum>, dialect: &Dialect) -> bool {
    let unmapped = unmapped_values(cells.values(), dialect);
    let is_plain = unmapped.keys().all(|value| value.text().is_some())
        || unmapped.len() > 2 && !has_negative(cells, dialect);
    dialect.tile.is_empty() && (is_plain || !dialect.empty.is_empty())
}
