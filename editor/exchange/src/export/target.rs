//! Checks on the file that an export is about to replace.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::find::is_designers_pack;
use gridwright_workshop::file::{extension, real_path};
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
    let extension = extension(target);
    let extension = if extension == "htm" { "html" } else { &extension };
    let named = Format::VARIANTS.iter().find(|format| format.extension() == extension);
    asked.or(named.copied()).ok_or(text!("export-format", path = target))
}

pub fn refuse_designers_pack(target: &Path) -> Result<(), Text> {
    if is_designers_pack(target) {
        return Err(text!("export-onto-other-source", path = target));
    }
    Ok(())
}
