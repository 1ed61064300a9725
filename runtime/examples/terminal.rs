//! A whole game in a terminal: `cargo run -p gridwright-runtime --example terminal -- PACK [LEVEL]`.
//!
//! Type cells as a row and a column, counted from 1. A link takes two cells (`1 1 3 2`), a sudoku
//! a cell and a digit (`1 2 5`), a word each of its cells, and a stone its point.
//! `hint`, `shuffle`, `pass`, `undo` and `restart` work too.

use std::error::Error;

use gridwright_runtime::stones::Side;
use gridwright_runtime::{Action, Cell, Event, Game, Kind, Pack, Piece, Snapshot, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let pack = Pack::parse(&std::fs::read_to_string(args.next().ok_or("name a pack")?)?)?;
    let only = args.next();
    let mut lines = std::io::stdin().lines();
    for level in pack.levels() {
        if only.as_ref().is_some_and(|id| id != level.id()) {
            continue;
        }
        println!("== {}", level.title().unwrap_or(level.id()));
        let mut game = level.start(1)?;
        loop {
            match game.status() {
                Status::Won => break,
                Status::Stuck => println!("No move is left: shuffle."),
                Status::Lost => println!("No move is left: undo or restart."),
                _ => {}
            }
            draw(&game.snapshot());
            let Some(line) = lines.next() else { return Ok(()) };
            if let Err(reason) = play(&mut game, line?.trim()) {
                println!("No: {reason}.");
            }
        }
        println!("Solved!");
    }
    Ok(())
}

fn play(game: &mut Game, typed: &str) -> Result<(), Box<dyn Error>> {
    let action = match typed {
        "hint" => Action::Hint,
        "shuffle" => Action::Shuffle,
        "pass" => Action::Pass,
        "undo" => Action::Undo,
        "restart" => Action::Restart,
        _ => read_move(game.kind(), typed)?,
    };
    for event in game.apply(&action)?.events {
        match event {
            Event::Found { word, .. } => println!("Found {}.", game.snapshot().words[word].text),
            Event::Suggested { action: Action::Link(a, b), .. } => println!("Try {a} and {b}."),
            Event::Suggested { action: Action::Stone(cell), .. } => println!("Try {cell}."),
            Event::Revealed { hint, .. } => println!("{hint:?}"),
            _ => {}
        }
    }
    Ok(())
}

fn read_move(kind: Kind, typed: &str) -> Result<Action, Box<dyn Error>> {
    let numbers: Vec<u8> = typed.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let cell = |pair: &[u8]| Cell::new(i32::from(pair[0]) - 1, i32::from(pair[1]) - 1);
    let cells: Vec<Cell> = numbers.chunks_exact(2).map(cell).collect();
    match (kind, &numbers[..]) {
        (Kind::Link, [_, _, _, _]) => Ok(Action::Link(cells[0], cells[1])),
        (Kind::Sudoku, [_, _, digit]) => Ok(Action::Digit(cells[0], *digit)),
        (Kind::WordPath, _) => Ok(Action::Trace(cells)),
        (Kind::Stones, [_, _]) => Ok(Action::Stone(cells[0])),
        _ => Err("that is not a move".into()),
    }
}

fn draw(snapshot: &Snapshot) {
    for row in 0..snapshot.size.rows {
        let symbols: Vec<String> =
            (0..snapshot.size.cols).map(|col| symbol(snapshot, Cell::new(row, col))).collect();
        println!("{:>2}  {}", row + 1, symbols.join(" "));
    }
}

fn symbol(snapshot: &Snapshot, cell: Cell) -> String {
    let is_found = snapshot.found.iter().any(|&word| snapshot.words[word].path.contains(&cell));
    match snapshot.cell(cell).and_then(|state| state.piece.as_ref()) {
        Some(Piece::Wall) => "#".into(),
        Some(Piece::Tile(tile)) => tile.to_string(),
        Some(Piece::Digit(digit)) => digit.to_string(),
        Some(Piece::Letter(letter)) if !is_found => letter.clone(),
        Some(Piece::Stone(Side::Black)) => "X".into(),
        Some(Piece::Stone(Side::White)) => "O".into(),
        _ => ".".into(),
    }
}
