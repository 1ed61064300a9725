//! Writes the commands' files, and tells what became of those that they replace.

use std::path::{Path, PathBuf};

use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::replace::{IfNoCopy, Replaced, Replacer, WriteError};
use gridwright_workshop::file::{Output, data_folder, extension, real_path};

use super::terminal::{Exit, misuse, print, report, tell};

/// A script cannot be asked, so a file is written even if no copy of the old one can be kept.
pub fn replace<T>(
    path: &Path,
    write: impl FnOnce(Replacer) -> Result<(T, Replaced), WriteError>,
) -> Result<T, Text> {
    let replacer = Replacer { data_folder: &data_folder(), if_no_copy: IfNoCopy::Write };
    let (result, replaced) = write(replacer).map_err(|error| error.text(path))?;
    if let Some(account) = replaced.text(path) {
        let is_lost = matches!(replaced, Replaced::NotKept(_));
        report(if is_lost { Severity::Warning } else { Severity::Note }, &account);
    }
    Ok(result)
}

/// Fails if a report would replace a pack, or one of the command's `inputs`.
pub fn check_report_path<'a>(
    path: Option<&Path>,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Exit> {
    match path {
        Some(path) if extension(path) == "ron" => {
            Err(misuse(text!("report-onto-pack", path = path)))
        }
        Some(path) if inputs.any(|input| real_path(input) == real_path(path)) => {
            Err(misuse(text!("output-is-input", path = path)))
        }
        _ => Ok(()),
    }
}

/// Prints a report, or else writes it to `path` and tells only its `headline`.
pub fn deliver_report(
    report: String,
    path: Option<&Path>,
    headline: Option<String>,
) -> Result<(), Exit> {
    let Some(path) = path else { return print(&report) };
    write(Output { path: path.into(), bytes: report.into(), warnings: Vec::new() })
        .map_err(misuse)?;
    if let Some(headline) = headline {
        tell(headline);
    }
    Ok(())
}

pub fn write(Output { path, bytes, warnings }: Output) -> Result<(), Text> {
    replace(&path, |replacer| Ok(((), replacer.write(&path, &bytes)?)))?;
    for warning in &warnings {
        report(Severity::Warning, warning);
    }
    Ok(())
}
