//! `gridwright replay`.

use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_runtime::{ParseError, Record, data};
use gridwright_workshop::file::{LoadError, read_text};
use gridwright_workshop::replay::replay;

use super::packs::unreadable;
use super::terminal::{Ending, Exit, print, tamed};

#[derive(clap::Args)]
pub struct Args {
    /// The designer's pack, or its RON export
    pack: PathBuf,
    /// Games that the playtest or the runtime has recorded
    #[arg(required = true, value_name = "RECORD")]
    records: Vec<PathBuf>,
}

fn read<T>(path: &Path, parse: fn(&str) -> Result<T, ParseError>) -> Result<T, Exit> {
    let parsed = read_text(path).and_then(|decoded| {
        parse(&decoded.text).map_err(|error| LoadError::in_text(path, &decoded.text, error))
    });
    parsed.map_err(|error| unreadable(&error))
}

pub fn run(args: &Args) -> Ending {
    let pack = read(&args.pack, data::read)?;
    let one = |path: &PathBuf| {
        let record = read(path, Record::parse)?;
        let (account, holds) = match pack.levels.iter().find(|level| level.id == record.level_id())
        {
            Some(level) => replay(level, &record),
            None => (vec![text!("no-such-level", id = record.level_id())], false),
        };
        let lines = account.iter().map(|line| {
            format!("{}: {}: {}\n", text::shown(path), record.level_id(), line.in_full())
        });
        print(&tamed(&String::from_iter(lines)))
            .map(|()| if holds { Exit::Fine } else { Exit::Unmet })
    };
    Ok(args
        .records
        .iter()
        .map(|path| one(path).unwrap_or_else(|exit| exit))
        .max()
        .unwrap_or(Exit::Fine))
}
