//! A game's position as text.

use gridwright_runtime::data::link::Spot;
use gridwright_runtime::data::stones::Point;
use gridwright_runtime::data::sudoku::Given;
use gridwright_runtime::{Cell, Game, Piece};

use crate::plain_board::{board, joined};

/// In the symbols of a pack, with brackets round the `marked` cells. Found words are in lower case.
pub fn draw(game: &Game, marked: &[Cell]) -> String {
    let snapshot = game.snapshot();
    let is_found =
        |cell| snapshot.found.iter().any(|&word| snapshot.words[word].path.contains(&cell));
    let symbol = |cell| {
        Some(match &snapshot.cell(cell)?.piece {
            Some(Piece::Wall) => Spot::Wall.to_string(),
            Some(Piece::Void) => Spot::Void.to_string(),
            Some(Piece::Rock) => Spot::Rock.to_string(),
            Some(Piece::Tile(tile)) => Spot::Tile(*tile).to_string(),
            Some(Piece::Digit(digit)) => Given::Digit(*digit).to_string(),
            Some(Piece::Letter(letter)) if is_found(cell) => letter.to_lowercase(),
            Some(Piece::Letter(letter)) => letter.clone(),
            Some(Piece::Stone(side)) => Point::Stone(*side).to_string(),
            _ => ".".into(),
        })
    };
    joined(board(snapshot.size, symbol, &marked.iter().copied().collect()))
}
