//! `gridwright merge`.

use std::path::{Path, PathBuf};

use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::read::{Loaded, load_whole};
use gridwright_workshop::file::write::file_text;
use gridwright_workshop::file::{cause, unwritable, write_atomically};
use gridwright_workshop::merge::{Choice, Clash, Conflict, Merged, markers, merge};

use super::output;
use super::packs::{is_empty, unreadable};
use super::terminal::{Ending, Exit, misuse, report, unmet};

/// How git's own copies of a file's versions are named.
const GITS_COPY: &str = ".merge_file_";
const MOST_CONFLICTS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The version that both began from (git's %O)
    base: PathBuf,
    /// Our version, which the result replaces (%A)
    ours: PathBuf,
    /// Their version (%B)
    theirs: PathBuf,
}

fn read(path: &Path) -> Result<Loaded, Exit> {
    if is_empty(path) {
        return Ok(Loaded::nothing(""));
    }
    let loaded = load_whole(path).map_err(|error| unreadable(&error))?;
    loaded
        .require_known_encoding()
        .map_err(|cause| misuse(text!("cannot-open", path = path, cause = cause)))?;
    Ok(loaded)
}

pub fn run(args: &Args) -> Ending {
    let versions = || Ok((read(&args.base)?, read(&args.ours)?, read(&args.theirs)?));
    let (base, ours, theirs) = versions().map_err(|_: Exit| misuse(text!("merge-not-done")))?;
    let siding_with = |choice| {
        let mut conflicts = Vec::new();
        let merged = merge(&base.contents, &ours.contents, &theirs.contents, |conflict| {
            conflicts.push(conflict);
            choice
        });
        (merged, conflicts)
    };
    let text_of = |contents: &_| {
        file_text(contents, false).map_err(|cause| unmet(unwritable(&args.ours, cause)))
    };
    let (Merged { contents: merged, dropped_moves, .. }, conflicts) = siding_with(Choice::Mine);
    if !dropped_moves.is_empty() {
        report(Severity::Warning, &text!("merge-kept-our-order", ids = text::list(&dropped_moves)));
    }
    if conflicts.is_empty() && merged.is_like(&ours.contents) {
        return Ok(Exit::Fine);
    }
    let mut text = text_of(&merged)?;
    if !conflicts.is_empty() {
        let (other, _) = siding_with(Choice::Theirs);
        text = markers::mark(&text, &text_of(&other.contents)?);
    }
    let text = if ours.has_crlf { text.replace('\n', "\r\n") } else { text };
    write(&args.ours, text.as_bytes()).map_err(misuse)?;
    let given = [ours.contents.ids(), theirs.contents.ids()];
    for entry in
        merged.entries.iter().filter(|entry| !given.iter().any(|ids| ids.contains(&entry.level.id)))
    {
        report(Severity::Note, &text!("merge-new-id", id = &entry.level.id));
    }
    for conflict in conflicts.iter().take(MOST_CONFLICTS) {
        report(Severity::Warning, &describe(conflict));
    }
    match conflicts.len() {
        0 => Ok(Exit::Fine),
        count => Err(unmet(text!("merge-conflicts", count = count))),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Text> {
    // Git keeps every version itself.
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(GITS_COPY)) {
        return write_atomically(path, bytes).map_err(|error| unwritable(path, cause(&error)));
    }
    output::replace(path, |replacer| Ok(((), replacer.update_pack(path, bytes)?)))
}

fn describe(Conflict { level, clash }: &Conflict) -> Text {
    let what = match clash {
        Clash::Field(difference) => text!("clash-field", field = difference.field.clone()),
        Clash::Board { .. } => text!("clash-board"),
        Clash::Level { mine: Some(_), theirs: Some(_), .. } => text!("clash-level"),
        Clash::Level { .. } => text!("clash-deleted"),
    };
    match level {
        Some(name) => what.about(name),
        None => what,
    }
}
