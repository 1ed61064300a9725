//! Decides which file of a folder is which picture.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use gridwright_puzzles::scene::Picture;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::link::{Tile, tiles};
use gridwright_workshop::file::find::natural_order;
use gridwright_workshop::file::{cause, extension, real_path};

/// The pictures that are no tiles, by the names of their files.
pub const EXTRAS: [(&str, Picture); 4] = [
    ("wall", Picture::WALL),
    ("rock", Picture::ROCK),
    ("ice", Picture::ICE),
    ("ground", Picture::GROUND),
];

/// Judges by the extension alone.
pub fn is_picture_file(path: &Path) -> bool {
    ["png", "jpg", "jpeg"].contains(&&*extension(path))
}

/// The folder's tiles and extras. The pictures of `marks` are no tiles.
pub fn assign(
    folder: &Path,
    marks: &[(Picture, PathBuf)],
) -> Result<Vec<(Picture, PathBuf)>, Text> {
    let mut files = pictures_in(folder)
        .map_err(|error| text!("cannot-open", path = folder, cause = cause(&error)))?;
    let mut assigned = extras(&files);
    let marks = Vec::from_iter(marks.iter().map(|(_, file)| real_path(file)));
    files.retain(|file| extra(file).is_none() && !marks.contains(&real_path(file)));
    if files.is_empty() && assigned.is_empty() {
        return Err(text!("no-pictures-in", path = folder));
    }
    assigned
        .extend(kinds(&files).into_iter().map(|(tile, file)| (Picture::tile(tile), file.clone())));
    Ok(assigned)
}

/// They are optional, so a folder that cannot be listed simply has none.
pub fn extras_beside(sheet: &Path) -> Vec<(Picture, PathBuf)> {
    let files = real_path(sheet).parent().and_then(|folder| pictures_in(folder).ok());
    extras(&files.unwrap_or_default())
}

/// In the order in which a file manager shows them. Hidden files, such as the `._1.png` that macOS
/// leaves on other disks, are left out.
fn pictures_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let file = entry?.path();
        if is_picture_file(&file) && !stem(&file).starts_with('.') && file.is_file() {
            files.push(file);
        }
    }
    files.sort_by_cached_key(|file| (natural_order(&stem(file)), file.clone()));
    Ok(files)
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn extra(file: &Path) -> Option<Picture> {
    let stem = stem(file);
    EXTRAS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&stem)).map(|&(_, picture)| picture)
}

fn extras(files: &[PathBuf]) -> Vec<(Picture, PathBuf)> {
    files.iter().filter_map(|file| Some((extra(file)?, file.clone()))).collect()
}

/// Assigns files to kinds of tile. If at least half of the files are named after a kind, by its
/// number or letter, those get that kind. The other files take the free kinds in order.
fn kinds(files: &[PathBuf]) -> BTreeMap<Tile, &PathBuf> {
    let first = usize::from(files.iter().all(|file| number(file) != Some(0)));
    let mut kinds = BTreeMap::new();
    for file in files {
        let named = match number(file) {
            Some(number) => tiles().nth(number - first),
            None => tiles().find(|tile| tile.to_string() == stem(file)),
        };
        if let Some(tile) = named {
            kinds.entry(tile).or_insert(file);
        }
    }
    if 2 * kinds.len() < files.len().min(tiles().count()) {
        kinds.clear();
    }
    let free = Vec::from_iter(tiles().filter(|tile| !kinds.contains_key(tile)));
    let others =
        Vec::from_iter(files.iter().filter(|file| !kinds.values().any(|taken| taken == file)));
    kinds.extend(free.into_iter().zip(others));
    kinds
}

/// The number that ends a file's name, as in `tile_07.png`.
fn number(file: &Path) -> Option<usize> {
    let stem = stem(file);
    stem[stem.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse().ok()
}
