//! `gridwright diff`.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_exchange::art::Art;
use gridwright_exchange::changes::{self, PackChanges, html, json, plain};
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::diff::{Diff, FieldChange, LevelDiff};
use gridwright_workshop::file::find::{exports_in, packs_in};
use gridwright_workshop::file::{extension, folder_of, read_text};
use gridwright_workshop::project::{FILE_NAME, enclosing_folder};

use super::flags::Search;
use super::output;
use super::packs::{check_all, open_version, unreadable};
use super::terminal::{Ending, Exit, misuse, report, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The earlier pack, or a folder of packs
    old: PathBuf,
    /// The later one
    new: PathBuf,
    /// The form of the report [default: by the extension of --output, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write the report to this file, and only the tally to the terminal
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Fail if a level is removed or renamed, or its puzzle is changed
    #[arg(long)]
    deny_breaking: bool,
    /// A level whose breaking change is intended, by its old or new id; may be repeated
    #[arg(long, value_name = "ID", requires = "deny_breaking")]
    accept: Vec<String>,
    /// Give verdicts only, and no grades
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

struct Side {
    path: PathBuf,
    /// Its path from the compared folder. Two packs that are named themselves have none.
    name: String,
    contents: Contents,
}

/// A pack's name, with its old and its new version.
type Pair = (String, [Option<Side>; 2]);

pub fn run(args: &Args) -> Ending {
    args.search.jobs.apply();
    output::check_report_path(args.output.as_deref(), [&args.old, &args.new].into_iter())?;
    let format = args.format.unwrap_or(match args.output.as_deref().map(extension).as_deref() {
        Some("json") => Format::Json,
        Some("html" | "htm") => Format::Html,
        _ => Format::Text,
    });
    let pairs = match [&args.old, &args.new].map(|path| path.is_dir()) {
        [true, true] => pair_folders(&args.old, &args.new)?,
        [false, false] => {
            let named = if args.new.is_file() { &args.new } else { &args.old };
            vec![(text::shown(named), [Some(read(&args.old)?), Some(read(&args.new)?)])]
        }
        _ => return Err(misuse(text!("diff-needs-alike"))),
    };
    let packs = Vec::from_iter(pairs.into_iter().map(|pair| compare(pair, format == Format::Html)));
    let listed = Vec::from_iter(packs.iter().flat_map(|pack| pack.diff.entries()).cloned());
    check_all(&listed, args.search.effort, args.quick);
    let written = match format {
        Format::Text => plain::write(&packs),
        Format::Json => json::write(&packs),
        Format::Html => html::write(&packs),
    };
    output::deliver_report(written, args.output.as_deref(), Some(changes::headline(&packs)))?;
    if args.old.is_dir() && project_text(&args.old)? != project_text(&args.new)? {
        report(Severity::Warning, &text!("project-differs", name = FILE_NAME));
    }
    if args.deny_breaking { gate(&packs, &args.accept) } else { Ok(Exit::Fine) }
}

/// Fails if a level breaks saves and is not among the `accepted`.
fn gate(packs: &[PackChanges], accepted: &[String]) -> Ending {
    let levels = packs.iter().flat_map(|pack| &pack.diff.levels);
    let is_named = |level: &LevelDiff, id: &String| {
        level.old.iter().chain(&level.new).any(|version| version.entry.level.id == *id)
    };
    let (passed, denied): (Vec<_>, Vec<_>) = levels
        .filter(|level| level.is_breaking())
        .partition(|level| accepted.iter().any(|id| is_named(level, id)));
    for id in accepted {
        if passed.iter().any(|level| is_named(level, id)) {
            report(Severity::Note, &text!("breaking-accepted", id = id));
        } else {
            report(Severity::Warning, &text!("nothing-to-accept", id = id));
        }
    }
    let denied = Vec::from_iter(denied.iter().map(|level| level.id().to_owned()));
    if denied.is_empty() {
        return Ok(Exit::Fine);
    }
    let levels = text!("level-count", count = denied.len());
    Err(unmet(text!("breaking-denied", levels = levels, ids = text::list(&denied))))
}

/// The text of the project's file that holds for a folder, if there is one.
fn project_text(folder: &Path) -> Result<Option<String>, Exit> {
    let file = enclosing_folder(folder).map(|project| read_text(&project.join(FILE_NAME)));
    let file = file.transpose().map_err(|error| unreadable(&error))?;
    Ok(file.map(|file| file.text.replace('\r', "")))
}

fn read(path: &Path) -> Result<Side, Exit> {
    Ok(Side { path: path.into(), name: String::new(), contents: open_version(path)?.contents })
}

/// Reads the packs, keyed by their paths relative to the folder.
fn read_all(
    folder: &Path,
    paths: impl Iterator<Item = PathBuf>,
) -> Result<BTreeMap<String, Side>, Exit> {
    let named = |path: PathBuf| {
        let name = text::shown(path.strip_prefix(folder).unwrap_or(&path));
        Ok((name.clone(), Side { name, ..read(&path)? }))
    };
    paths.map(named).collect()
}

/// Packs are paired by their paths, and those that are left by their ids.
fn pair_folders(old: &Path, new: &Path) -> Result<Vec<Pair>, Exit> {
    let mut before = read_all(old, packs_in(old))?;
    let mut after = read_all(new, packs_in(new))?;
    // Exports stand in for missing source packs, but a stale export must not hide a deleted pack.
    let ids =
        HashSet::<String>::from_iter(before.values().map(|side| side.contents.header.id.clone()));
    let has_packs = !after.is_empty();
    let mut exports = read_all(old, exports_in(old))?;
    exports.retain(|_, side| !ids.contains(&side.contents.header.id));
    after.extend(
        read_all(new, exports_in(new))?
            .into_iter()
            .filter(|(name, _)| !has_packs || exports.contains_key(name)),
    );
    before.extend(exports);
    // A gate that is pointed at the wrong folder must not pass.
    if before.is_empty() {
        return Err(misuse(text!("no-packs-in").about(old)));
    }
    let by_path = |(name, side): (String, Side)| {
        let old = before.remove(&name);
        (name, [old, Some(side)])
    };
    let mut pairs = Vec::from_iter(after.into_iter().map(by_path));
    for (_, [old, new]) in pairs.iter_mut().filter(|(_, [old, _])| old.is_none()) {
        let id = new.as_ref().map(|side| &side.contents.header.id);
        let renamed = before.iter().find(|(_, side)| Some(&side.contents.header.id) == id);
        *old = renamed.map(|(name, _)| name.clone()).and_then(|name| before.remove(&name));
    }
    pairs.extend(before.into_iter().map(|(name, side)| (name, [Some(side), None])));
    Ok(pairs)
}

fn compare((name, sides): Pair, needs_art: bool) -> PackChanges {
    let art = sides.each_ref().map(|side| match side {
        Some(Side { path, contents, .. }) if needs_art => {
            Art::load(&contents.header, &folder_of(path).unwrap_or_default())
        }
        _ => Art::default(),
    });
    let [old_name, new_name] =
        sides.each_ref().map(|side| side.as_ref().map(|side| side.name.clone()));
    let [mut old, mut new] = sides.map(|side| side.map(|side| side.contents).unwrap_or_default());
    // A pack that comes or goes has no fields to compare.
    if old.is_like(&Contents::default()) {
        old.header = new.header.clone();
    } else if new.is_like(&Contents::default()) {
        new.header = old.header.clone();
    }
    let mut diff = Diff::of(&old, &new);
    if let Some((old, new)) = old_name.zip(new_name).filter(|(old, new)| old != new) {
        diff.fields.push(FieldChange {
            field: text!("pack-file"),
            old: old.into(),
            new: new.into(),
        });
    }
    for level in &mut diff.levels {
        if let (Some(old), Some(new)) = (&level.old, &mut level.new) {
            Arc::make_mut(&mut new.entry).inherit(&old.entry);
        }
    }
    PackChanges { name, diff, art }
}
