//! The two commands that open a window.

use std::path::PathBuf;

use gridwright_workshop::text;
use gridwright_workshop::text::Language;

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

pub fn edit(pack: Option<PathBuf>, language: Option<Language>) -> Ending {
    show(Launch { pack, language, ..Launch::default() })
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
        _ => show(Launch { pack: Some(pack), language, is_play_only: true, level, seed }),
    }
}

#[cfg(feature = "gui")]
fn show(launch: Launch) -> Ending {
    crate::ui::run(launch).map(|()| super::Exit::Fine).map_err(unmet)
}

#[cfg(not(feature = "gui"))]
fn show(_: Launch) -> Ending {
    Err(unmet(text!("no-gui")))
}
