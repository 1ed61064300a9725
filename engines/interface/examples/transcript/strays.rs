//! Plays at random, as a player does who has left the solution behind.

use gridwright_runtime::data::Rng;
use serde_json::Value;

use crate::Result;
use crate::recorder::{Recorder, cells, items, text};

const TURNS: usize = 24;

pub fn stray(host: &mut Recorder, pack: &Value, level: usize, seed: u64) -> Result {
    let rng = &mut Rng::new(seed);
    let started = host.ok(&format!("start {pack} {level} {seed}"))?;
    let game = host.ok(&format!("copy {}", started["handle"]))?["handle"].clone();
    let snapshot = host.ok(&format!("snapshot {game}"))?;
    let [rows, cols] = ["rows", "cols"].map(|side| snapshot[side].as_u64().unwrap_or(1) as usize);
    for turn in 0..TURNS {
        let (row, col) = (rng.below(rows), rng.below(cols));
        let digit = 1 + rng.below(rows);
        let action = match (text(&started["kind"]), turn % 4) {
            ("link", _) => {
                let moves = host.ok(&format!("moves {game}"))?;
                let chosen = items(&moves).get(rng.below(items(&moves).len()));
                chosen.map_or("shuffle".to_owned(), |pair| format!("link {}", cells(pair)))
            }
            ("sudoku", 0) => format!("note {row} {col} {digit}"),
            ("sudoku", 1) => format!("erase {row} {col}"),
            ("sudoku", _) => format!("digit {row} {col} {digit}"),
            ("word-path", _) => format!("trace {row} {col} {row} {}", col + 1),
            _ => format!("stone {row} {col}"),
        };
        host.call(&format!("apply {game} {action}"))?;
        if turn % 8 == 7 {
            host.ok(&format!("add {game} hints 1"))?;
            host.call(&format!("apply {game} hint"))?;
        }
    }
    host.ok(&format!("add {game} shuffles 1"))?;
    host.ok(&format!("add {game} time 1000"))?;
    for action in ["shuffle", "fill-notes", "pass"] {
        host.call(&format!("apply {game} {action}"))?;
    }
    for question in ["judge", "status", "snapshot", "free"] {
        host.ok(&format!("{question} {game}"))?;
    }
    host.ok(&format!("free {}", started["handle"])).map(drop)
}
