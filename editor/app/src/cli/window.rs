//! The two commands that open a window.

use std::path::PathBuf;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Language;

use super::packs::open;
use super::terminal::{Ending, misuse, unmet};
use crate::Launch;

#[derive(clap::Args)]
pub struct Args {
    /// The pack to play; it is followed as it changes
    pack: PathBuf,
    /// The level to begin with [default: a choice of all]
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Picks the deals of link levels [default: random ones]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

enum Program {
    Editor,
    Player,
}

pub fn edit(pack: Option<PathBuf>, language: Option<Language>) -> Ending {
    show(Program::Editor, Launch { pack, language, ..Launch::default() })
}

pub fn play(Args { pack, level, seed }: Args, language: Option<Language>) -> Ending {
    let contents = open(&pack)?.contents;
    match &level {
        Some(id) if !contents.levels().any(|entry| entry.level.id == *id) => {
            Err(misuse(text!("no-such-level", id = id)))
        }
        None if contents.levels().all(|entry| entry.level.draft) => {
            Err(unmet(text!("nothing-to-play", path = &*pack)))
        }
        _ => show(Program::Player, Launch { pack: Some(pack), language, level, seed }),
    }
}

#[cfg(feature = "gui")]
fn show(program: Program, launch: Launch) -> Ending {
    use crate::window::{player::Player, run, shell::App};
    let closed = match program {
        Program::Editor => run::<App>(launch),
        Program::Player => run::<Player>(launch),
    };
    closed.map(|()| super::Exit::Fine).map_err(unmet)
}

#[cfg(not(feature = "gui"))]
fn show(_: Program, _: Launch) -> Ending {
    Err(unmet(text!("no-gui")))
}
