//! Writes the commands' files, and tells what became of those that they replace.

use std::path::Path;

use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::replace::{IfNoCopy, Replaced, Replacer, WriteError};
use gridwright_workshop::file::{Output, data_folder};

use super::terminal::report;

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

pub fn write(Output { path, bytes, warnings }: Output) -> Result<(), Text> {
    replace(&path, |replacer| Ok(((), replacer.write(&path, &bytes)?)))?;
    for warning in &warnings {
        report(Severity::Warning, warning);
    }
    Ok(())
}
