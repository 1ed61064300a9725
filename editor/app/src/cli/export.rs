//! `gridwright export`.

use gridwright_workshop::export::{Format, export_to, format_for, ship};
use gridwright_workshop::report::Severity;
use gridwright_workshop::text;

use super::args::{Export, ExportFormat};
use super::{Ending, Exit, check_all, open, tell, text_report, with_reports};

pub(super) fn run(args: &Export) -> Ending {
    let asked = args.format.map(|format| match format {
        ExportFormat::Ron => Format::Ron,
        ExportFormat::Json => Format::Json,
    });
    let format = format_for(&args.output, Some(&args.pack), asked)
        .map_err(|reason| Exit::Misuse.because(reason))?;
    let contents = open(&args.pack).map_err(|_| Exit::Misuse)?;
    let mut entries = args.selection.choose(&contents);
    args.selection.confirm(&entries)?;
    entries.retain(|entry| !entry.level.draft);
    check_all(&entries, &args.search, false);
    let checked = || with_reports(&entries);
    let broken = || checked().filter(|(_, report)| report.has(Severity::Error));
    if !args.unchecked && broken().next().is_some() {
        tell(text_report::levels(&args.pack, broken()).trim_end());
        return Err(Exit::Unmet.because(text!("export-refused", count = broken().count())));
    }
    let deals = args.deals.map_or(1, usize::from);
    let levels: Vec<_> = checked()
        .map(|(entry, report)| ship(&entry.level, Some(report), entry.rating(), deals))
        .collect();
    for level in levels.iter().filter(|level| (1..deals).contains(&level.fallback.len())) {
        tell(format_args!(
            "{}: {}",
            text!("note"),
            text!("fewer-deals", id = &level.id, found = level.fallback.len())
        ));
    }
    tell(
        export_to(&args.output, &contents.header, levels, format)
            .map_err(|reason| Exit::Unmet.because(reason))?,
    );
    Ok(Exit::Fine)
}
