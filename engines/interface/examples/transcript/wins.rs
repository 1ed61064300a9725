//! Plays a level to its end, with a save and a restore on the way.

use serde_json::Value;

use crate::Result;
use crate::recorder::{Recorder, cells, items, text};

/// The largest, which a binding loses if it takes seeds for floats.
const SEED: u64 = u64::MAX;
const MOST_TURNS: usize = 5000;
/// Free play of go is never won. Both sides pass after so many turns.
const TURNS_OF_GO: usize = 6;

pub fn win(host: &mut Recorder, pack: &Value, level: usize) -> Result {
    let mut game = host.ok(&format!("start {pack} {level} {SEED} {level}"))?;
    let is_go = game["rules"]["rules"] == "Go";
    for turn in 0..MOST_TURNS {
        let handle = &game["handle"].clone();
        host.ok(&format!("tick {handle} 16"))?;
        let made = take_turn(host, &game, turn)?;
        if turn == 0 {
            host.ok(&format!("snapshot {handle}"))?;
            game = save_and_restore(host, pack, handle)?;
        }
        if made["status"] == "won" || is_go && made["status"] == "lost" {
            let restored = save_and_restore(host, pack, &game["handle"])?["handle"].clone();
            if host.ok(&format!("snapshot {restored}"))?["status"] != made["status"] {
                return Err("the restored game has another status".into());
            }
            host.ok(&format!("apply {restored} undo"))?;
            host.ok(&format!("apply {restored} restart"))?;
            return host.ok(&format!("free {restored}")).map(drop);
        }
    }
    Err("it was not won".into())
}

/// Returns the effect of the last action.
fn take_turn(host: &mut Recorder, game: &Value, turn: usize) -> Result<Value> {
    let handle = &game["handle"];
    let rules = &game["rules"];
    let action = match text(&game["kind"]) {
        "sudoku" => {
            host.ok(&format!("add {handle} hints 1"))?;
            if turn < 6 { "teach" } else { "hint" }.to_owned()
        }
        "word-path" => {
            hint(host, handle)?;
            let snapshot = host.ok(&format!("snapshot {handle}"))?;
            let path = cells(&snapshot["words"][turn]["path"]);
            host.ok(&format!("can-extend {handle} {path}"))?;
            format!("trace {path}")
        }
        "stones" if rules["rules"] == "Go" && turn >= TURNS_OF_GO => "pass".to_owned(),
        "stones" if rules["rules"] == "Go" => {
            let snapshot = host.ok(&format!("snapshot {handle}"))?;
            let cols = snapshot["cols"].as_u64().unwrap_or(1) as usize;
            let free = items(&snapshot["cells"]).iter().position(|cell| cell["piece"].is_null());
            free.map_or("pass".to_owned(), |at| format!("stone {} {}", at / cols, at % cols))
        }
        "stones" if rules["win_in"].is_null() => {
            let strength = ["strong", "weak"][turn % 2];
            text(&host.ok(&format!("opponent {handle} {strength} 7"))?["text"]).to_owned()
        }
        _ => {
            let suggested = &hint(host, handle)?["events"][0];
            if suggested["is_proven"] != true {
                return Err("a hint on the way of the solution is not proven".into());
            }
            text(&suggested["action"]["text"]).to_owned()
        }
    };
    host.ok(&format!("apply {handle} {action}"))
}

fn hint(host: &mut Recorder, game: &Value) -> Result<Value> {
    host.ok(&format!("add {game} hints 1"))?;
    host.ok(&format!("apply {game} hint"))
}

/// Frees the game, and returns the one that is made from its record.
fn save_and_restore(host: &mut Recorder, pack: &Value, game: &Value) -> Result<Value> {
    let saved = host.ok(&format!("record {game}"))?;
    let full = host.ok(&format!("full-record {game}"))?;
    host.ok(&format!("read-record {}", text(&full)))?;
    host.ok(&format!("free {game}"))?;
    let restored = host.ok(&format!("restore {pack} - {}", text(&saved)))?;
    if host.ok(&format!("record {}", restored["handle"]))? != saved {
        return Err("the restored game has another record".into());
    }
    Ok(restored)
}
