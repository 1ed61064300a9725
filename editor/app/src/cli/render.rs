//! `gridwright render`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_workshop::contents::{Entry, free_id, slug};
use gridwright_workshop::effort::Control;
use gridwright_workshop::file::{cause, extension, unwritable};
use gridwright_workshop::render::{self, DEFAULT_CELL, Subject};
use gridwright_workshop::scene::Palette;
use gridwright_workshop::text;
use rayon::prelude::*;

use super::flags::{Selection, one_of};
use super::output;
use super::packs::open;
use super::terminal::{Ending, Exit, misuse, progress_bar, tell, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The pack to draw
    pack: PathBuf,
    /// A .png or .svg file, for one level or a contact sheet of several; with --each, a folder
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The level as players see it, its solution, or its letters alone on a transparent ground
    #[arg(long, ignore_case = true, default_value = "level", value_parser = one_of(&Subject::ALL, Subject::flag))]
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
    let (path, control) = (&*args.output, &Control::shared());
    if args.each.is_none() && !["png", "svg"].contains(&&*extension(path)) {
        return Err(misuse(text!("picture-format", path = path)));
    }
    let entries = args.selection.choose(&open(&args.pack)?.contents)?;
    let palette = if args.dark { &Palette::DARK } else { &Palette::LIGHT };
    match (args.each, &entries[..]) {
        (_, []) => Err(text!("nothing-to-draw")),
        (None, [only]) => render::level(only, args.show, palette, control)
            .and_then(|drawing| output::write(drawing.output(path, args.cell)?)),
        (None, _) => render::sheet(&entries, args.show, palette, control)
            .and_then(|drawing| output::write(drawing.output(path, args.cell)?)),
        (Some(format), _) => {
            std::fs::create_dir_all(path)
                .map_err(|error| unmet(unwritable(path, cause(&error))))?;
            let bar = progress_bar(entries.len());
            let files =
                file_stems(&entries).into_iter().map(|stem| path.join(format!("{stem}.{format}")));
            let files = Vec::from_iter(files);
            let results: Vec<_> = entries
                .par_iter()
                .zip(files)
                .map(|(entry, file)| {
                    bar.inc(1);
                    let drawing = render::level(entry, args.show, palette, control)?;
                    output::write(drawing.output(&file, args.cell)?)
                })
                .collect();
            drop(bar);
            if let Some(exit) = results.into_iter().filter_map(Result::err).map(unmet).max() {
                return Err(exit);
            }
            Ok(())
        }
    }
    .map_err(unmet)?;
    tell(text!("drew", levels = text!("level-count", count = entries.len()), path = path));
    Ok(Exit::Fine)
}

/// An id that is a safe name as it stands keeps it, whatever other ids come to.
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
