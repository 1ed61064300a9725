//! `gridwright table`.

use std::path::{Path, PathBuf};

use gridwright_exchange::results::Results;
use gridwright_exchange::table::{self, Sheet, TableFormat};
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::file::pack_file::PackFile;
use gridwright_workshop::file::real_path;
use gridwright_workshop::file::replace::Replacer;

use super::flags::{Search, Selection};
use super::output;
use super::packs::{check_all, open};
use super::terminal::{Ending, Exit, misuse, report, tell, unmet};

/// A fault in a whole column would otherwise be told for every level.
const MOST_FAULTS: usize = 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("direction").required(true).args(["output", "apply"]))]
pub struct Args {
    /// The designer's pack
    pack: PathBuf,
    /// The table to write: a .csv or .xlsx file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Change the levels that this table names: all of them, or none
    #[arg(long, value_name = "FILE", conflicts_with_all = ["ids", "tags", "effort"])]
    apply: Option<PathBuf>,
    /// Add players' results from this sheet, with the columns level, attempts, wins and seconds
    #[arg(long, value_name = "FILE", conflicts_with = "apply")]
    results: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    search: Search,
}

pub fn run(args: &Args) -> Ending {
    args.search.jobs.apply();
    match (&args.output, &args.apply) {
        (Some(path), _) => write(args, path),
        (None, Some(path)) => apply(&args.pack, path),
        (None, None) => Err(Exit::Misuse),
    }
}

fn write(args: &Args, path: &Path) -> Ending {
    TableFormat::of(path).map_err(misuse)?;
    if [&args.pack]
        .into_iter()
        .chain(&args.results)
        .any(|input| real_path(input) == real_path(path))
    {
        return Err(misuse(text!("output-is-input", path = path)));
    }
    let mut pack = open(&args.pack)?.contents;
    if let Some(sheet) = args.results.as_deref() {
        let matched = Results::read(sheet).and_then(|results| results.of(&pack, Some(&args.pack)));
        let matched = matched.map_err(|fault| misuse(fault.about(sheet)))?;
        if matched.players.is_empty() {
            let reason = matched.note_on_outdated().unwrap_or(text!("results-of-no-level"));
            return Err(unmet(reason.about(sheet)));
        }
        if let Some(note) = matched.note() {
            report(Severity::Note, &note);
        }
        pack.header.outside.players = matched.players.into();
    }
    let chosen = args.selection.choose(&pack)?;
    check_all(&chosen, args.search.effort, false);
    table::output(&pack, |entry| args.selection.takes(entry), path)
        .and_then(output::write)
        .map_err(unmet)?;
    tell(text!("generated", levels = text!("level-count", count = chosen.len()), path = path));
    Ok(Exit::Fine)
}

fn apply(pack: &Path, path: &Path) -> Ending {
    let mut contents = open(pack)?.contents;
    let sheet = Sheet::read(path).map_err(|fault| misuse(fault.about(path)))?;
    if let Some(encoding) = sheet.guessed_encoding {
        report(Severity::Note, &text!("encoding-guessed", path = path, encoding = encoding));
    }
    // A trial, so that a table that changes nothing leaves even the pack's layout alone.
    let mut applied = table::apply(&sheet, &mut contents).map_err(|faults| refuse(faults, path))?;
    if applied.count > 0 {
        let common = contents.header.outside.project.clone();
        let change = |contents: &mut Contents| {
            contents.join_project(common);
            table::apply(&sheet, contents).map_err(|_| text!("changed-meanwhile"))
        };
        let amend =
            |replacer: Replacer| PackFile::amend(pack, Contents::default(), replacer, change);
        applied = output::replace(pack, amend).map_err(unmet)?;
    }
    for note in &applied.notes {
        report(Severity::Note, note);
    }
    tell(applied.summary());
    Ok(Exit::Fine)
}

fn refuse(faults: Vec<Text>, path: &Path) -> Exit {
    let count = faults.len();
    for fault in faults.into_iter().take(MOST_FAULTS) {
        report(Severity::Error, &fault.about(path));
    }
    unmet(text!("table-refused", count = count))
}
