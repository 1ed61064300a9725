//! `gridwright render`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_exchange::art::Art;
use gridwright_exchange::render::{self, DEFAULT_CELL, Subject};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::text;
use gridwright_workshop::contents::{Entry, free_id, slug};
use gridwright_workshop::file::{cause, extension, unwritable};
use rayon::prelude::*;
use strum::VariantArray;

use super::flags::{Selection, one_of};
use super::output;
use super::packs::open;
use super::terminal::{Ending, Exit, misuse, progress_bar, report, tell, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The pack to draw
    pack: PathBuf,
    /// A .png or .svg file, for one level or a contact sheet of several; with --each, a folder
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The level as players see it, its solution, or its letters alone on a transparent ground
    #[arg(long, ignore_case = true, default_value = "level", value_parser = one_of(Subject::VARIANTS, Subject::name))]
    show: Subject,
    /// Write a file of this format for each level, named after its id
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(&["png", "svg"], |name| name))]
    each: Option<&'static str>,
    /// The side of a cell in pixels; a contact sheet's boards are four times this
    #[arg(long, value_name = "PIXELS", default_value_t = DEFAULT_CELL, value_parser = clap::value_parser!(u32).range(4..=1024))]
    cell: u32,
    /// Use the colours of the dark theme
    #[arg(long)]
    dark: bool,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(args: &Args) -> Ending {
    let path = &*args.output;
    if args.each.is_none() && !["png", "svg"].contains(&&*extension(path)) {
        return Err(misuse(text!("picture-format", path = path)));
    }
    let contents = open(&args.pack)?.contents;
    let entries = args.selection.choose(&contents)?;
    let palette = if args.dark { &Palette::DARK } else { &Palette::LIGHT };
    if entries.is_empty() {
        return Err(unmet(text!("nothing-to-draw")));
    }
    let art = &Art::load(&contents.header, args.pack.parent().unwrap_or(&args.pack));
    for fault in art.faults() {
        report(Severity::Warning, &fault);
    }
    let control = &Control::shared();
    if let Some(format) = args.each {
        write_each(args, format, &entries, art, palette, control)?;
    } else {
        let drawing = match &entries[..] {
            [only] => render::level(only, args.show, art, palette, control),
            _ => render::sheet(&entries, args.show, art, palette, control),
        };
        drawing
            .and_then(|drawing| output::write(drawing.output(art, path, args.cell)?))
            .map_err(unmet)?;
    }
    tell(text!("drew", levels = text!("level-count", count = entries.len()), path = path));
    Ok(Exit::Fine)
}

/// Writes a file for each level that can be drawn, and reports every one that cannot.
fn write_each(
    args: &Args,
    format: &str,
    entries: &[Arc<Entry>],
    art: &Art,
    palette: &Palette,
    control: &Control,
) -> Result<(), Exit> {
    let folder = &args.output;
    std::fs::create_dir_all(folder).map_err(|error| unmet(unwritable(folder, cause(&error))))?;
    let bar = progress_bar(entries.len());
    let write = |(entry, stem): (&Arc<Entry>, String)| {
        bar.inc(1);
        let drawing = render::level(entry, args.show, art, palette, control)?;
        output::write(drawing.output(art, &folder.join(format!("{stem}.{format}")), args.cell)?)
    };
    let results: Vec<_> = entries.par_iter().zip(file_stems(entries)).map(write).collect();
    drop(bar);
    let mut outcome = Ok(());
    for reason in results.into_iter().filter_map(Result::err) {
        outcome = Err(unmet(reason));
    }
    outcome
}

/// A distinct name for each level. An id that is already a safe name is never changed.
fn file_stems(entries: &[Arc<Entry>]) -> Vec<String> {
    let ids = entries.iter().map(|entry| &entry.level.id);
    let mut taken = HashSet::from_iter(ids.clone().filter(|id| file_stem(id) == **id).cloned());
    let stem = |id: &String| match file_stem(id) {
        stem if stem == *id => stem,
        stem => free_id(&stem, &mut taken),
    };
    ids.map(stem).collect()
}

/// A name that is safe on every system, whatever the id holds.
fn file_stem(id: &str) -> String {
    let stem = slug(id);
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_device { stem + "-level" } else { stem }
}
