//! Finds the files in a folder, and tells designers' packs from the rest.

use std::path::{Path, PathBuf};

use super::read::EXPORT_MARK;
use super::{decode, extension, read_bytes};

/// The files in and below a folder, by name. Hidden ones are passed over.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .filter_map(|entry| match entry {
            Ok(entry) => Some(entry.into_path()).filter(|path| !path.is_dir()),
            // A folder that cannot be listed fails like any unreadable file.
            Err(error) => error.path().map(Path::to_owned),
        })
}

/// The designers' packs in and below a folder, but no exports, and none of a game's other RON files.
pub fn packs_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_in(folder).filter(|path| extension(path) == "ron" && is_listed(path))
}

pub fn exports_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_in(folder).filter(|path| {
        extension(path) == "ron" && text_of(path).is_some_and(|text| is_export(&text))
    })
}

/// Whether a RON file counts as a designer's pack. An empty or unreadable one does, so that its
/// fault is reported.
fn is_listed(path: &Path) -> bool {
    let resembles_pack =
        |text: &str| text.contains("Pack(") || text.contains("levels") && text.contains("format");
    text_of(path)
        .is_none_or(|text| text.trim().is_empty() || resembles_pack(&text) && !is_export(&text))
}

/// Whether the file resembles a pack and lacks the mark of an export. It is not parsed, since a pack
/// with a syntax error or a damaged byte counts too.
pub fn is_designers_pack(path: &Path) -> bool {
    let Some(text) = text_of(path) else { return false };
    let is_pack = bare_lines(&text)
        .any(|line| line.starts_with("Pack(") || line.starts_with("#![enable"))
        || extension(path) == "ron" && text.contains("levels");
    is_pack && !is_export(&text)
}

pub fn is_export(text: &str) -> bool {
    text.contains(EXPORT_MARK) && bare_lines(text).any(|line| line == EXPORT_MARK)
}

/// Whether the file is a saved game, judged by its extension or else by its text.
pub fn is_record(path: &Path) -> bool {
    let begins_as_one = |text: String| bare_lines(&text).any(|line| line.starts_with("Record("));
    match &*extension(path) {
        "record" => true,
        "ron" | "txt" | "" => text_of(path).is_some_and(begins_as_one),
        _ => false,
    }
}

fn text_of(path: &Path) -> Option<String> {
    // A pipe must not be read.
    Some(decode(&path.is_file().then(|| read_bytes(path))?.ok()?).text)
}

fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.trim_start_matches(|c: char| !c.is_ascii_graphic()))
}

/// A sort key that ignores letter case and puts `a2` before `a10`.
pub fn natural_order(name: &str) -> Vec<String> {
    let name = Vec::from_iter(name.to_lowercase().chars());
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    runs.map(padded).collect()
}
