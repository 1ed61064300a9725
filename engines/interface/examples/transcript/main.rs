//! Wins, saves and restores every level of some exports, and prints each request and its reply, with
//! the character U+001E after both. Every engine's package must give the same replies.
//!
//! `transcript [--budget STEPS] [--strays N] EXPORT…`. A *stray* is a game of random moves and hints,
//! in which the searches are at their longest.

mod rare;
mod recorder;
mod strays;
mod wins;

use std::error::Error;

use recorder::Recorder;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let mut host = Recorder::default();
    let mut strays = 1;
    let mut arguments = std::env::args().skip(1);
    host.ok("version")?;
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a number"));
        match argument.as_str() {
            "--budget" => drop(host.ok(&format!("budget {}", value()?))?),
            "--strays" => strays = value()?.parse()?,
            path => play_pack(&mut host, path, strays).map_err(|why| format!("{path}: {why}"))?,
        }
    }
    rare::play(&mut host)?;
    print!("{}", host.transcript);
    Ok(())
}

fn play_pack(host: &mut Recorder, path: &str, strays: u64) -> Result {
    let pack = host.ok(&format!("load {}", std::fs::read_to_string(path)?))?;
    let handle = &pack["handle"];
    for (index, level) in recorder::items(&pack["levels"]).iter().enumerate() {
        let about = |why| format!("{}: {why}", level["id"]);
        wins::win(host, handle, index).map_err(about)?;
        for seed in 0..strays {
            strays::stray(host, handle, index, seed).map_err(about)?;
        }
    }
    host.ok(&format!("free {handle}")).map(drop)
}
