//! `gridwright check`.

use std::path::{Path, PathBuf};

use gridwright_workshop::export::report_json;
use gridwright_workshop::report::{Severity, Tally};
use gridwright_workshop::text;

use super::args::{Check, ReportFormat};
use super::{Ending, Exit, check_all, open, print, text_report, with_reports};

pub(super) fn run(args: &Check) -> Ending {
    let mut exit = Exit::Fine;
    let (mut json, mut tally, mut chosen) =
        (report_json::Report::default(), Tally::default(), Vec::new());
    let packs = args.paths.iter().map(|path| packs_at(path)).collect::<Result<Vec<_>, _>>()?;
    for path in packs.iter().flatten() {
        let entries = match open(path) {
            Ok(contents) => args.selection.choose(&contents),
            Err(error) => {
                json.add_unreadable(&error);
                exit = Exit::Misuse;
                continue;
            }
        };
        check_all(&entries, &args.search, args.quick);
        let checked = || with_reports(&entries);
        for (entry, report) in checked() {
            tally.add(report.verdict);
            let fails =
                report.has(Severity::Error) || args.deny_warnings && report.has(Severity::Warning);
            if fails && !entry.level.draft {
                exit = exit.max(Exit::Unmet);
            }
        }
        match args.format {
            ReportFormat::Json => json.add(path, checked()),
            ReportFormat::Text => print(&text_report::levels(path, checked()))?,
        }
        chosen.extend(entries);
    }
    if exit != Exit::Misuse {
        args.selection.confirm(&chosen)?;
    }
    match args.format {
        ReportFormat::Json => print(&json.to_text())?,
        ReportFormat::Text if chosen.is_empty() && exit == Exit::Misuse => {}
        ReportFormat::Text => print(&text_report::summary(tally))?,
    }
    Ok(exit)
}

/// The file itself, or the packs in and below a folder, by name. Hidden entries are passed over.
fn packs_at(path: &Path) -> Result<Vec<PathBuf>, Exit> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let is_pack = |path: &Path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
    };
    let entries =
        walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    let packs: Vec<PathBuf> = entries
        .filter_map(|entry| match entry {
            Ok(entry) => Some(entry.into_path()).filter(|path| is_pack(path) && !path.is_dir()),
            // A folder that cannot be listed fails like any unreadable file.
            Err(error) => error.path().map(Path::to_owned),
        })
        .collect();
    if packs.is_empty() {
        Err(Exit::Misuse.because(text!("no-packs-in", path = path)))
    } else {
        Ok(packs)
    }
}
