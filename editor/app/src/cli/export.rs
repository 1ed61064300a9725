//! `gridwright export`.

use std::path::PathBuf;

use gridwright_exchange::audit::plain;
use gridwright_exchange::export::{Export, Format, format_for};
use gridwright_exchange::legacy::Dialect;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use strum::VariantArray;

use super::flags::{GameFlags, Search, Selection, one_of};
use super::output;
use super::packs::{Memory, check_all, follow, open};
use super::terminal::{Ending, Exit, misuse, report, tell, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The designer's pack
    pack: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The first three are Gridwright's own, and the rest legacy shapes [default: by the extension]
    #[arg(long, ignore_case = true, value_parser = one_of(Format::VARIANTS, Format::name))]
    format: Option<Format>,
    /// Write the file even if levels have errors
    #[arg(long)]
    unchecked: bool,
    /// Proven deals to include for each link level with slots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    deals: u16,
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
    let format = format_for(&args.output, Some(&args.pack), args.format).map_err(misuse)?;
    let dialect = args.game.dialect()?;
    if !format.is_legacy()
        && dialect != (Dialect { flips_rows: dialect.flips_rows, ..Dialect::default() })
    {
        return Err(misuse(text!("flags-need-legacy", format = format.name())));
    }
    let mut memory = Memory::default();
    let mut once = || export(args, format, &dialect, &mut memory);
    if args.watch { follow(std::slice::from_ref(&args.pack), once) } else { once() }
}

fn export(args: &Args, format: Format, dialect: &Dialect, memory: &mut Memory) -> Ending {
    let mut loaded = open(&args.pack)?;
    memory.update(&args.pack, &mut loaded);
    let mut entries = args.selection.choose(&loaded.contents)?;
    entries.retain(|entry| !entry.level.draft);
    if entries.is_empty() && args.selection.is_narrow() {
        return Err(unmet(text!("only-drafts")));
    }
    let export = Export {
        header: &loaded.contents.header,
        entries: &entries,
        format,
        dialect,
        deals: args.deals.into(),
    };
    if let Some(limit) = args.max_format
        && let too_new @ [_, ..] = &export.beyond(limit)[..]
    {
        for level in too_new {
            tell(level);
        }
        let levels = text!("level-count", count = too_new.len());
        return Err(unmet(text!("export-too-new", format = limit, levels = levels)));
    }
    check_all(&entries, args.search.effort, false);
    if !args.unchecked && export.broken().next().is_some() {
        let broken = export.broken().filter_map(|entry| Some((&**entry, entry.report()?)));
        tell(plain::levels(&args.pack, broken).trim_end());
        return Err(unmet(text!("export-refused", count = export.broken().count())));
    }
    export.output(&args.output).and_then(output::write).map_err(unmet)?;
    tell(text!(
        "exported",
        levels = text!("level-count", count = entries.len()),
        path = &*args.output
    ));
    if let Some(format) = export.newer_format() {
        report(Severity::Note, &text!("exported-newer", format = format));
    }
    Ok(Exit::Fine)
}
