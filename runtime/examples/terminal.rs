//! A whole game in a terminal: `cargo run -p gridwright-runtime --example terminal -- PACK [LEVEL]`.
//!
//! Type cells as a row and a column, counted from 1. A link takes two cells (`1 1 3 2`), a sudoku
//! a cell and a digit (`1 2 5`), a word each of its cells, and a stone its point.
//! `undo` and `restart` work too.

use std::error::Error;

use gridwright_runtime::stones::Side;
use gridwright_runtime::{Cell, Game, Pack};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let pack = Pack::parse(&std::fs::read_to_string(args.next().ok_or("name a pack")?)?)?;
    let only = args.next();
    let mut lines = std::io::stdin().lines();
    for level in
        pack.levels().iter().filter(|level| only.as_ref().is_none_or(|id| id == level.id()))
    {
        println!("== {}", level.title().unwrap_or(level.id()));
        let mut game = level.start(1)?;
        while !game.is_won() {
            draw(&game);
            let Some(line) = lines.next() else { return Ok(()) };
            match line?.trim() {
                "undo" => _ = game.undo(),
                "restart" => game.restart(),
                typed => {
                    play(&mut game, typed).unwrap_or_else(|refusal| println!("No: {refusal}."))
                }
            }
        }
        println!("Solved!");
    }
    Ok(())
}

fn play(game: &mut Game, typed: &str) -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u8> = typed.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let cell = |pair: &[u8]| Cell::new(i32::from(pair[0]) - 1, i32::from(pair[1]) - 1);
    let cells: Vec<Cell> = numbers.chunks_exact(2).map(cell).collect();
    match (game, &numbers[..]) {
        (Game::Link(game), [_, _, _, _]) => _ = game.link(cells[0], cells[1])?,
        (Game::Sudoku(game), [_, _, digit]) => game.place(cells[0], *digit)?,
        (Game::WordPath(game), _) => println!("Found {}.", game.trace(&cells)?.text()),
        (Game::Stones(game), [_, _]) => _ = game.place(cells[0])?,
        _ => return Err("that is not a move".into()),
    }
    Ok(())
}

fn draw(game: &Game) {
    let symbol = |cell| match game {
        Game::Link(game) if game.is_wall(cell) => Some("#".into()),
        Game::Link(game) => game.tile(cell).map(|tile| tile.to_string()),
        Game::Sudoku(game) => game.digit(cell).map(|digit| digit.to_string()),
        Game::WordPath(game) if game.can_extend(&[], cell) => game.letter(cell).map(Into::into),
        Game::Stones(game) => {
            game.stone(cell).map(|side| if side == Side::Black { "X" } else { "O" }.into())
        }
        _ => None,
    };
    for row in 0..game.size().rows {
        let cells =
            (0..game.size().cols).map(|col| symbol(Cell::new(row, col)).unwrap_or(".".into()));
        println!("{:>2}  {}", row + 1, cells.collect::<Vec<_>>().join(" "));
    }
}
