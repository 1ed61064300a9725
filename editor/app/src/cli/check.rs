//! `gridwright check`.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_exchange::art::{Art, Source};
use gridwright_exchange::audit::{Audit, Checked, html, json, junit, pack_findings, plain};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::text;
use gridwright_workshop::compare::{Comparison, RUN_UP};
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::load;
use gridwright_workshop::file::{Output, extension, real_path};
use rayon::prelude::*;

use super::flags::{Search, Selection};
use super::output;
use super::packs::{Memory, check_all, find, follow, mention_encoding, unreadable};
use super::terminal::{Ending, Exit, misuse, print, tell};

#[derive(clap::Args)]
pub struct Args {
    /// Packs, or folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The form of the report [default: by the extension of --output, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write the report to this file, and only the tally to the terminal
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give verdicts only: no difficulty, and no comparing of levels
    #[arg(long)]
    quick: bool,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Keep running, and check again what changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
    Html,
}

pub fn run(args: &Args) -> Ending {
    args.search.jobs.apply();
    if let Some(path) = args.output.as_deref() {
        if extension(path) == "ron" {
            return Err(misuse(text!("report-onto-pack", path = path)));
        } else if args.paths.iter().any(|input| real_path(input) == real_path(path)) {
            return Err(misuse(text!("output-is-input", path = path)));
        }
    }
    let mut memory = Memory::default();
    let mut once = || check(args, &mut memory);
    if args.watch { follow(&args.paths, once) } else { once() }
}

fn check(args: &Args, memory: &mut Memory) -> Ending {
    let (audit, changed) = audit(args, memory);
    let is_unreadable = audit.packs.iter().any(|pack| pack.error.is_some());
    if !is_unreadable {
        args.selection.confirm(audit.packs.iter().flat_map(|pack| &pack.entries))?;
    }
    let named = match args.output.as_deref().map(extension).as_deref() {
        Some("json") => Format::Json,
        Some("xml") => Format::Junit,
        Some("html" | "htm") => Format::Html,
        _ => Format::Text,
    };
    let report = match args.format.unwrap_or(named) {
        Format::Json => json::write(&audit),
        Format::Junit => junit::write(&audit),
        Format::Html => html::write(&audit),
        Format::Text if audit.packs.iter().all(|pack| pack.error.is_some()) => String::new(),
        Format::Text => {
            let shown = audit
                .packs
                .iter()
                .zip(changed)
                .filter(|(_, is_changed)| *is_changed || args.output.is_some());
            String::from_iter(shown.map(|(pack, _)| plain::pack(pack))) + &audit.headline() + "\n"
        }
    };
    match &args.output {
        Some(path) => {
            let file = Output { path: path.clone(), bytes: report.into(), warnings: Vec::new() };
            output::write(file).map_err(misuse)?;
            tell(audit.headline());
        }
        None => print(&report)?,
    }
    Ok(if is_unreadable {
        Exit::Misuse
    } else if audit.has_failure() {
        Exit::Unmet
    } else {
        Exit::Fine
    })
}

/// Also says of each pack whether it has changed since the last look.
fn audit(args: &Args, memory: &mut Memory) -> (Audit, Vec<bool>) {
    let read =
        |path: Result<PathBuf, _>| path.and_then(|path| load(&path).map(|loaded| (path, loaded)));
    let mut packs = Vec::new();
    let mut wholes = Vec::new();
    let mut changed = Vec::new();
    // Packs often share their art.
    let mut pictures = HashMap::new();
    for loaded in find(&args.paths).into_par_iter().map(read).collect::<Vec<_>>() {
        let (pack, whole, is_changed) = match loaded {
            Ok((path, mut loaded)) => {
                mention_encoding(&path, &loaded);
                let is_changed = memory.update(&path, &mut loaded);
                let header = &loaded.contents.header;
                let source = Source::of(header, path.parent().unwrap_or(&path));
                let known =
                    pictures.entry(source).or_insert_with_key(|source| Arc::new(source.load()));
                let art = Art { pictures: known.clone(), styles: header.marks.clone() };
                let findings = pack_findings(&loaded.contents, &art);
                (
                    Checked { path, findings, art, ..Checked::default() },
                    Contents {
                        entries: loaded.contents.levels().cloned().collect(),
                        ..loaded.contents
                    },
                    is_changed,
                )
            }
            Err(error) => {
                unreadable(&error);
                (
                    Checked { path: error.path.clone(), error: Some(error), ..Checked::default() },
                    Contents::default(),
                    true,
                )
            }
        };

        packs.push(Checked {
            places: Checked::places_in(&whole),
            entries: whole.levels().filter(|entry| args.selection.takes(entry)).cloned().collect(),
            ..pack
        });
        wholes.push(whole);
        changed.push(is_changed);
    }
    let chosen = Vec::from_iter(packs.iter().flat_map(|pack| pack.entries.iter().cloned()));
    check_all(&chosen, args.search.effort, args.quick);
    if !args.quick {
        wholes.par_iter().for_each(|whole| grade_run_ups(&whole.entries, args));
        wholes
            .par_iter()
            .flat_map(|whole| &whole.entries)
            .for_each(|entry| _ = entry.canonical_hash());
    }
    let compare = if args.quick { Comparison::quick } else { Comparison::of };
    for (pack, whole) in packs.iter_mut().zip(&wholes) {
        pack.comparison = compare(&whole.entries, &whole.header, pack.art.pictured());
    }
    (Audit { packs, denies_warnings: args.deny_warnings }, changed)
}

/// A spike in a chosen level shows only against the graded levels before it.
fn grade_run_ups(levels: &[Arc<Entry>], args: &Args) {
    let control = Control::shared();
    let mut wanted = 0;
    for entry in levels.iter().rev() {
        if wanted > 0 && !entry.level.draft {
            entry.rate(args.search.effort, &control);
            wanted -= usize::from(entry.rating().is_some());
        }
        if args.selection.takes(entry) {
            wanted = RUN_UP;
        }
    }
}
