//! `gridwright check`.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_exchange::art::{Art, Source};
use gridwright_exchange::audit::{Audit, Checked, html, json, junit, pack_findings, plain};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::{Code, Finding};
use gridwright_puzzles::text;
use gridwright_workshop::compare::{Comparison, Earlier, RUN_UP};
use gridwright_workshop::contents::{Contents, Entry, PackLexicon};
use gridwright_workshop::file::find::is_export;
use gridwright_workshop::file::{extension, real_path};
use gridwright_workshop::project::load_in_project;
use rayon::prelude::*;

use super::flags::{Search, Selection};
use super::output;
use super::packs::{PackCache, check_all, find, follow, mention_encoding, unreadable};
use super::terminal::{Ending, Exit};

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
    /// Print only the findings, one to a line
    #[arg(short, long)]
    quiet: bool,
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
    output::check_report_path(args.output.as_deref(), args.paths.iter())?;
    let mut memory = PackCache::default();
    let mut once = || check(args, &mut memory);
    if args.watch { follow(&args.paths, once) } else { once() }
}

fn check(args: &Args, memory: &mut PackCache) -> Ending {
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
        Format::Text if args.quiet => audit.packs.iter().map(plain::findings_alone).collect(),
        Format::Text => {
            let shown = audit
                .packs
                .iter()
                .zip(changed)
                .filter(|(_, is_changed)| *is_changed || args.output.is_some());
            String::from_iter(shown.map(|(pack, _)| plain::pack(pack))) + &audit.headline() + "\n"
        }
    };
    output::deliver_report(
        report,
        args.output.as_deref(),
        (!args.quiet).then(|| audit.headline()),
    )?;
    Ok(if is_unreadable {
        Exit::Misuse
    } else if audit.has_failure() {
        Exit::Unmet
    } else {
        Exit::Fine
    })
}

/// Also says of each pack whether it has changed since the last look.
fn audit(args: &Args, memory: &mut PackCache) -> (Audit, Vec<bool>) {
    let read = |path: Result<PathBuf, _>| {
        path.and_then(|path| load_in_project(&path).map(|loaded| (path, loaded)))
    };
    let mut packs = Vec::new();
    let mut wholes = Vec::new();
    let mut changed = Vec::new();
    let mut origins = Vec::new();
    // Packs often share their art and their dictionary, which stays read only while it is held.
    let mut pictures = HashMap::new();
    let mut lexicons = Vec::new();
    for loaded in find(&args.paths).into_par_iter().map(read).collect::<Vec<_>>() {
        origins.push(loaded.as_ref().ok().map(|(path, loaded)| Origin {
            file: real_path(path),
            id: loaded.contents.header.id.clone(),
            is_export: is_export(&loaded.text),
        }));
        let (pack, whole, is_changed) = match loaded {
            Ok((path, mut loaded)) => {
                mention_encoding(&path, &loaded);
                let is_changed = memory.update(&path, &mut loaded);
                let header = &loaded.contents.header;
                let source = Source::of(header, path.parent().unwrap_or(&path));
                let known =
                    pictures.entry(source).or_insert_with_key(|source| Arc::new(source.load()));
                let art = Art { pictures: known.clone(), styles: header.all_marks().into_owned() };
                lexicons.push(PackLexicon::of(header));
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
    compare(&mut packs, &wholes, &origins, args.quick);
    (Audit { packs, denies_warnings: args.deny_warnings }, changed)
}

struct Origin {
    file: PathBuf,
    id: String,
    is_export: bool,
}

impl Origin {
    /// Whether the two are one file, or a pack and its own export.
    fn is_same_pack(&self, other: &Self) -> bool {
        self.file == other.file || self.id == other.id && (self.is_export || other.is_export)
    }
}

/// Compares each pack's levels with each other, and with those of the packs before it.
fn compare(packs: &mut [Checked], wholes: &[Contents], origins: &[Option<Origin>], is_quick: bool) {
    let names = Vec::from_iter(packs.iter().map(|pack| text::shown(&pack.path)));
    let mut earlier = Earlier::default();
    let mut first_with_id = HashMap::new();
    for (index, (pack, Contents { header, entries })) in packs.iter_mut().zip(wholes).enumerate() {
        let Some(origin) = &origins[index] else { continue };
        let name_of_other = |other: usize| {
            origins[other]
                .as_ref()
                .filter(|own| !own.is_same_pack(origin))
                .map(|_| names[other].clone())
        };
        if !origin.is_export
            && let Some(other) = name_of_other(*first_with_id.entry(&origin.id).or_insert(index))
        {
            let text = text!("repeated-pack-id", id = &origin.id, path = other);
            pack.findings.push(Finding::note(Code::RepeatedPackId, text));
        }
        if is_quick {
            pack.comparison = Comparison::quick(entries, header, pack.art.pictured());
        } else {
            // An export lacks the curve that excuses its peaks, so its pack answers for spikes.
            let has_its_pack = origin.is_export
                && origins
                    .iter()
                    .flatten()
                    .any(|other| !other.is_export && other.is_same_pack(origin));
            let pictured = pack.art.pictured();
            pack.comparison = Comparison::after(
                &earlier,
                name_of_other,
                entries,
                header,
                pictured,
                !has_its_pack,
            );
            earlier.add(index, entries);
        }
    }
}

/// Grades the levels just before each chosen one, which the check for difficulty spikes needs.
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
