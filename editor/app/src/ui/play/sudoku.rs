//! Playing a sudoku.

use gridwright_runtime::data::sudoku::Given;
use gridwright_runtime::data::{Puzzle, Symbol};
use gridwright_runtime::sudoku::{Game, Refusal};
use gridwright_workshop::board::Board;
use gridwright_workshop::scene::{Label, Palette, Scene};
use gridwright_workshop::sudoku::draw;
use gridwright_workshop::text;

use super::{Figure, Hand};

/// The digit that `text` stands for, or `Some(None)` if it means a blank.
pub fn typed(puzzle: &Puzzle, text: &str) -> Option<Option<u8>> {
    Some(Given::parse(&puzzle.typed(text)?)?.digit())
}

pub fn write(game: &mut Game, hand: &mut Hand, digit: Option<u8>) {
    let written = match digit {
        Some(digit) => game.place(hand.cursor, digit),
        None => game.erase(hand.cursor),
    };
    match written {
        Ok(()) => hand.refusal = None,
        Err(Refusal::OutOfTime) => hand.refuse(text!("time-is-up")),
        Err(_) => hand.refuse(text!("refused-given")),
    }
}

pub fn scene(game: &Game, hand: &Hand, puzzle: &Puzzle, palette: &Palette) -> Scene {
    let Puzzle::Sudoku(sudoku) = puzzle else { return Scene::default() };
    let (conflicts, bad) = (game.conflicts(), palette.wrong);
    let chosen = game.digit(hand.cursor).filter(|_| !game.is_won());
    let mut scene = draw::grid(sudoku, palette, |cell| match () {
        _ if cell == hand.cursor && !game.is_won() => {
            Some(palette.paper.mixed(palette.accent, 0.3))
        }
        _ if conflicts.contains(&cell) => Some(palette.paper.mixed(bad, 0.18)),
        _ if chosen.is_some() && game.digit(cell) == chosen => {
            Some(palette.paper.mixed(palette.accent, 0.14))
        }
        _ => None,
    });
    for (cell, digit) in game.size().cells().filter_map(|cell| Some((cell, game.digit(cell)?))) {
        let is_bold = game.is_given(cell);
        let placed = if conflicts.contains(&cell) { bad } else { palette.accent };
        scene.labels.push(Label {
            is_bold,
            ..draw::digit(cell, Given::Digit(digit), if is_bold { palette.ink } else { placed })
        });
    }
    scene
}

pub fn figures(game: &Game) -> Vec<Figure> {
    vec![(
        text!("cells-left"),
        game.size().cells().filter(|&cell| game.digit(cell).is_none()).count().to_string(),
    )]
}
