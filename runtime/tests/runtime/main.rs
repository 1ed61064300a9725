//! The runtime through its public API alone.
#![cfg(test)]

mod agreement;
mod link;
mod link_obstacles;
mod marks;
mod opponent;
mod reading;
mod record_text;
mod records;
mod renju;
mod stones;
mod sudoku;
mod sudoku_lessons;
mod sudoku_variants;
mod uniform;
mod word_path;
mod word_search;

use gridwright_runtime::{Cell, Game, Pack, StartError};

/// A pack whose one level has these fields, on line 2.
fn pack_with(fields: &str) -> String {
    format!("Pack(format: 1, id: \"p\", levels: [\nLevel(id: \"l\", {fields}),\n])")
}

fn start(fields: &str, seed: u64) -> Result<Game, StartError> {
    Pack::parse(&pack_with(fields)).unwrap().levels()[0].start(seed)
}

fn cell(row: i32, col: i32) -> Cell {
    Cell::new(row, col)
}
