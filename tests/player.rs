//! A program that knows the runtime's public API and nothing else, and wins every level.

use gridwright_runtime::{Cell, Game, Pack, sudoku};

/// Returns the number of levels played.
pub fn win_every_level(exported: &str) -> usize {
    let pack = Pack::parse(exported).unwrap();
    for level in pack.levels() {
        let mut game = level.start(7).unwrap();
        assert!(!game.is_won());
        match &mut game {
            Game::Link(game) => {
                while let Ok([a, b]) = game.hint() {
                    game.link(a, b).unwrap();
                    game.allowance_mut().add_hints(1);
                }
            }
            Game::Sudoku(game) => _ = fill(game),
            Game::WordPath(game) => {
                let paths: Vec<Vec<Cell>> = game.words().map(|word| word.path().into()).collect();
                for path in paths.iter() {
                    game.trace(path).unwrap();
                }
            }
            Game::Stones(game) => {
                while let Ok(cell) = game.hint() {
                    game.place(cell).unwrap();
                }
            }
            _ => {}
        }
        assert!(game.is_won(), "{}", level.id());
    }
    pack.levels().len()
}

/// Tries each digit in the first blank, and goes on from there.
fn fill(game: &mut sudoku::Game) -> bool {
    let Some(cell) = game.size().cells().find(|&cell| game.digit(cell).is_none()) else {
        return true;
    };
    (1..=game.size().rows as u8).any(|digit| {
        game.place(cell, digit).unwrap();
        game.conflicts().is_empty() && fill(game) || !game.undo()
    })
}
