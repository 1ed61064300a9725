//! Checks on the file that an export is about to replace.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::read::EXPORT_MARK;
use gridwright_workshop::file::{decode, extension, read_bytes, real_path};
use strum::VariantArray;

use super::format::Format;

/// The format that was asked for, or else the first with the target's extension. Fails if the
/// export would replace its source or another designer's pack.
pub fn format_for(
    target: &Path,
    source: Option<&Path>,
    asked: Option<Format>,
) -> Result<Format, Text> {
    if source.is_some_and(|source| real_path(source) == real_path(target)) {
        return Err(text!("export-onto-source"));
    }
    refuse_designers_pack(target)?;
    let named = Format::VARIANTS.iter().find(|format| format.extension() == extension(target));
    asked.or(named.copied()).ok_or(text!("export-format", path = target))
}

/// Fails if the file resembles a pack and lacks the mark of an export. It is not parsed, since a
/// pack with a syntax error or a damaged byte must be protected too.
pub fn refuse_designers_pack(target: &Path) -> Result<(), Text> {
    // A pipe must not be read. What cannot be read is left to the writer, which backs it up.
    let Some(Ok(bytes)) = target.is_file().then(|| read_bytes(target)) else { return Ok(()) };
    let text = decode(&bytes).text;
    let lines =
        || text.lines().map(|line| line.trim_start_matches(|c: char| !c.is_ascii_graphic()));
    let is_pack = lines().any(|line| line.starts_with("Pack(") || line.starts_with("#![enable"))
        || extension(target) == "ron" && text.contains("levels");
    if is_pack && !lines().any(|line| line == EXPORT_MARK) {
        return Err(text!("export-onto-other-source", path = target));
    }
    Ok(())
}
