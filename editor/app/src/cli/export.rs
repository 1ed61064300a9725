//! `gridwright export`.

use std::path::{Path, PathBuf};

use gridwright_exchange::audit::plain;
use gridwright_exchange::export::project::{Planned, make_folder_for, plan};
use gridwright_exchange::export::{Format, format_for};
use gridwright_exchange::legacy::Dialect;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_workshop::file::{Output, real_path};
use strum::VariantArray;

use super::flags::{GameFlags, Search, Selection, one_of};
use super::output;
use super::packs::{PackCache, check_all, enclosing_project, follow, open};
use super::terminal::{Ending, Exit, misuse, report, tell, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The designer's pack, or a project's folder
    #[arg(default_value = ".")]
    pack: PathBuf,
    /// The file to write [default: those that the project's gridwright.toml names]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The first three are Gridwright's own, html is a playtest for any browser, and the rest are other tools' and games' [default: by the extension]
    #[arg(long, requires = "output", ignore_case = true, value_parser = one_of(Format::VARIANTS, Format::name))]
    format: Option<Format>,
    /// Write the file even if levels have errors
    #[arg(long)]
    unchecked: bool,
    /// Proven deals to include for each link level with slots
    #[arg(long, requires = "output", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    deals: u16,
    /// Include the steps of each sudoku's solve, from which a game can teach
    #[arg(long, requires = "output")]
    explain: bool,
    /// Drop the indentation, which is half of a RON file
    #[arg(long, requires = "output")]
    compact: bool,
    /// Refuse to write a pack format newer than this, which an older game could not read
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_format: Option<u32>,
    /// Keep running, and export again whenever the pack changes; a faulty pack leaves the file alone
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: &Args) -> Ending {
    args.search.jobs.apply();
    let dialect = args.game.recipe()?.dialect;
    let mut memory = PackCache::default();
    let mut once = || {
        let planned = match &args.output {
            Some(path) => vec![plan_one(args, path, &dialect, &mut memory)?],
            None if args.selection.is_narrow() || dialect != Dialect::default() => {
                return Err(misuse(text!("flags-need-output")));
            }
            None => plan_project(args, &mut memory)?,
        };
        export(args, &planned)
    };
    if args.watch {
        if let Some(path) = &args.output {
            format_of(args, path, &dialect)?;
        }
        follow(std::slice::from_ref(&args.pack), once)
    } else {
        once()
    }
}

fn format_of(args: &Args, path: &Path, dialect: &Dialect) -> Result<Format, Exit> {
    let format = format_for(path, Some(&args.pack), args.format).map_err(misuse)?;
    if !format.is_legacy()
        && *dialect != (Dialect { flips_rows: dialect.flips_rows, ..Dialect::default() })
    {
        return Err(misuse(text!("flags-need-legacy", format = format.name())));
    }
    format.require_fit(dialect, args.explain, args.compact).map_err(misuse)?;
    Ok(format)
}

fn plan_one(
    args: &Args,
    path: &Path,
    dialect: &Dialect,
    memory: &mut PackCache,
) -> Result<Planned, Exit> {
    let format = format_of(args, path, dialect)?;
    let mut loaded = open(&args.pack)?;
    memory.update(&args.pack, &mut loaded);
    let mut entries = args.selection.choose(&loaded.contents)?;
    entries.retain(|entry| !entry.level.draft);
    if entries.is_empty() && args.selection.is_narrow() {
        return Err(unmet(text!("only-drafts")));
    }
    Ok(Planned {
        pack: args.pack.clone(),
        header: loaded.contents.header,
        entries,
        path: path.into(),
        format,
        dialect: dialect.clone(),
        deals: args.deals.into(),
        explains: args.explain,
        is_compact: args.compact,
        max_format: None,
    })
}

/// The exports of the pack, or of all the project's packs in the folder.
fn plan_project(args: &Args, memory: &mut PackCache) -> Result<Vec<Planned>, Exit> {
    let project = enclosing_project(&args.pack)?.filter(|project| !project.exports.is_empty());
    let project = project.ok_or_else(|| misuse(text!("export-needs-output")))?;
    let asked = real_path(&args.pack);
    let paths = match args.pack.is_dir() {
        true => project.pack_paths().into_iter().filter(|path| path.starts_with(&asked)).collect(),
        false => vec![asked],
    };
    let mut packs = Vec::new();
    for path in paths {
        let mut loaded = open(&path)?;
        memory.update(&path, &mut loaded);
        packs.push((path, loaded.contents));
    }
    let (planned, left_out) = plan(&project, &packs).map_err(misuse)?;
    for pack in left_out {
        report(Severity::Note, &text!("pack-not-exported", path = &*pack));
    }
    if planned.is_empty() { Err(unmet(text!("nothing-to-export"))) } else { Ok(planned) }
}

/// Writes all the files, or none if any pack is refused.
fn export(args: &Args, planned: &[Planned]) -> Ending {
    let outputs = Vec::from_iter(planned.iter().map(|one| prepare(args, one)));
    let outputs = outputs.into_iter().collect::<Result<Vec<_>, _>>()?;
    for (Planned { entries, path, .. }, (file, newer_format)) in planned.iter().zip(outputs) {
        if args.output.is_none() {
            make_folder_for(path).map_err(unmet)?;
        }
        output::write(file).map_err(unmet)?;
        tell(text!(
            "exported",
            levels = text!("level-count", count = entries.len()),
            path = &**path
        ));
        if let Some(format) = newer_format {
            report(Severity::Note, &text!("exported-newer", format = format));
        }
    }
    Ok(Exit::Fine)
}

/// The file, and the pack format that a game must read if that is not the first.
fn prepare(args: &Args, planned: &Planned) -> Result<(Output, Option<u32>), Exit> {
    let export = planned.export();
    if let Some(limit) = args.max_format.or(planned.max_format)
        && let too_new @ [_, ..] = &export.beyond(limit)[..]
    {
        for level in too_new {
            tell(level);
        }
        let levels = text!("level-count", count = too_new.len());
        return Err(unmet(text!("export-too-new", format = limit, levels = levels)));
    }
    check_all(&planned.entries, args.search.effort, false);
    if !args.unchecked && export.broken().next().is_some() {
        let broken = export.broken().filter_map(|entry| Some((&**entry, entry.report()?)));
        tell(plain::levels(&planned.pack, broken).trim_end());
        return Err(unmet(text!("export-refused", count = export.broken().count())));
    }
    Ok((export.output(&planned.path).map_err(unmet)?, export.newer_format()))
}
