//! The two commands that open a window.

use std::path::PathBuf;

use gridwright_workshop::text;
use gridwright_workshop::text::Language;

use super::args::Play;
use super::{Ending, Exit, open};
use crate::Launch;

pub(super) fn edit(pack: Option<PathBuf>, language: Option<Language>) -> Ending {
    show(Launch { pack, language, ..Launch::default() })
}

pub(super) fn play(Play { pack, level, seed }: Play, language: Option<Language>) -> Ending {
    let contents = open(&pack).map_err(|_| Exit::Misuse)?;
    match &level {
        Some(id) if !contents.levels().any(|entry| entry.level.id == *id) => {
            Err(Exit::Misuse.because(text!("no-such-level", id = id)))
        }
        None if contents.levels().all(|entry| entry.level.draft) => {
            Err(Exit::Unmet.because(text!("nothing-to-play", path = &*pack)))
        }
        _ => show(Launch { pack: Some(pack), language, is_play_only: true, level, seed }),
    }
}

#[cfg(feature = "gui")]
fn show(launch: Launch) -> Ending {
    crate::ui::run(launch).map(|()| Exit::Fine).map_err(|reason| Exit::Unmet.because(reason))
}

#[cfg(not(feature = "gui"))]
fn show(_: Launch) -> Ending {
    Err(Exit::Unmet.because(text!("no-gui")))
}
