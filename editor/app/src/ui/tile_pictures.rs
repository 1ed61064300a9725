//! A studio's own pictures for the link tiles, from the folder that the pack names.

use std::path::{Path, PathBuf};

use gridwright_runtime::data::link::{KINDS, Link, Tile, pin_counts, tiles};
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::advanced::image::Handle;

use super::waker::{Wake, Waker};

/// Pictures are scaled down to this many pixels a side.
const SIDE: u32 = 192;
const LARGEST_FILE_SIDE: u32 = 4096;

#[derive(Default)]
pub struct TilePictures {
    pub folder: Option<PathBuf>,
    /// By kind. Empty without a folder.
    pub handles: Vec<Option<Handle>>,
    _watch: Option<Watch>,
}

impl TilePictures {
    pub fn load(folder: Option<PathBuf>, waker: &Waker) -> Self {
        let Some(path) = &folder else { return Self::default() };
        let watch = Watch::new(path, waker.callback(Wake::Pictures));
        let is_picture = |path: &PathBuf| {
            image::ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
        };
        let mut files: Vec<PathBuf> = std::fs::read_dir(path)
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path())
            .filter(is_picture)
            .collect();
        files.sort();
        let first = if files.iter().any(|file| number(file) == Some(0)) { 0 } else { 1 };
        let picture = |tile: Tile| {
            let is_named = |file: &&PathBuf| match number(file) {
                Some(number) => number == tile.index() + first,
                None => file.file_stem().is_some_and(|stem| *stem == *tile.to_string()),
            };
            files.iter().filter(is_named).find_map(|file| read(file))
        };
        Self { handles: tiles().map(picture).collect(), folder, _watch: watch }
    }

    /// Which of this level's kinds are drawn with the built-in figures after all.
    pub fn note(&self, link: &Link) -> Option<Text> {
        let folder = self.folder.as_deref()?;
        if !folder.is_dir() {
            return Some(text!("no-picture-folder", path = folder));
        }
        let (pins, dealt) = (
            pin_counts(&link.rows),
            if link.slot_count() > 0 { (link.kinds as usize).min(KINDS) } else { 0 },
        );
        let is_missing = |tile: &Tile| {
            (tile.index() < dealt || pins[tile.index()] > 0) && self.handles[tile.index()].is_none()
        };
        let missing: Vec<Tile> = tiles().filter(is_missing).collect();
        (!missing.is_empty()).then(|| text!("no-pictures-for", kinds = text::list(&missing)))
    }
}

/// The number that ends a file's name, as in `tile_07.png`.
fn number(file: &Path) -> Option<usize> {
    let stem = file.file_stem()?.to_str()?;
    stem[stem.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse().ok()
}

/// The picture in the middle of a clear square.
fn read(file: &Path) -> Option<Handle> {
    let mut reader = image::ImageReader::open(file).ok()?.with_guessed_format().ok()?;
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) =
        (Some(LARGEST_FILE_SIDE), Some(LARGEST_FILE_SIDE));
    reader.limits(limits);
    let picture = reader.decode().ok()?.thumbnail(SIDE, SIDE).into_rgba8();
    let (mut square, margin) =
        (image::RgbaImage::new(SIDE, SIDE), |side: u32| i64::from((SIDE - side) / 2));
    image::imageops::replace(
        &mut square,
        &picture,
        margin(picture.width()),
        margin(picture.height()),
    );
    Some(Handle::from_rgba(SIDE, SIDE, square.into_raw()))
}
