//! A studio's own pictures for the link tiles, from the folder that the pack names.

use std::path::{Path, PathBuf};
use std::time::Instant;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::link::{KINDS, Link, Tile, pin_counts, tiles};
use gridwright_workshop::contents::Header;
use gridwright_workshop::file::watch::Watch;
use iced::advanced::image::Handle;
use image::RgbaImage;

use super::pack_source::PackSource;
use super::waker::{SETTLE, Wake, Waker};

/// Pictures are scaled down to this many pixels a side.
const SIDE: u32 = 192;
const LARGEST_FILE_SIDE: u32 = 4096;

#[derive(Default)]
pub struct TilePictures {
    folder: Option<PathBuf>,
    /// By kind. Empty without a folder.
    pub handles: Vec<Option<Handle>>,
    /// Groups of kinds whose pictures are the same.
    lookalikes: Vec<Vec<Tile>>,
    /// When to read the folder again.
    reload_due: Option<Instant>,
    _watch: Option<Watch>,
}

impl TilePictures {
    /// Loads the folder that `header` names beside the pack, unless it is loaded already.
    pub fn follow(&mut self, header: &Header, source: &PackSource, waker: &Waker) {
        let name = &header.tile_pictures;
        let folder = (!name.is_empty()).then(|| source.folder().join(name));
        if folder != self.folder {
            *self = Self::load(folder, waker);
        }
    }

    pub fn reload_soon(&mut self) {
        self.reload_due = Some(Instant::now() + SETTLE);
    }

    pub fn is_reload_pending(&self) -> bool {
        self.reload_due.is_some()
    }

    pub fn reload_if_due(&mut self, waker: &Waker) {
        if self.reload_due.is_some_and(|due| due <= Instant::now()) {
            *self = Self::load(self.folder.take(), waker);
        }
    }

    fn load(folder: Option<PathBuf>, waker: &Waker) -> Self {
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
        let pictures: Vec<Option<RgbaImage>> = tiles().map(picture).collect();
        let handle = |picture: RgbaImage| Handle::from_rgba(SIDE, SIDE, picture.into_raw());
        Self {
            lookalikes: lookalikes(&pictures),
            handles: pictures.into_iter().map(|picture| picture.map(handle)).collect(),
            folder,
            reload_due: None,
            _watch: watch,
        }
    }

    /// Which of this level's kinds have no picture, and which a player could not tell apart.
    pub fn notes(&self, link: &Link) -> Vec<Text> {
        let Some(folder) = self.folder.as_deref() else { return Vec::new() };
        if !folder.is_dir() {
            return vec![text!("no-picture-folder", path = folder)];
        }
        let pins = pin_counts(&link.rows);
        let dealt = if link.slot_count() > 0 { (link.kinds as usize).min(KINDS) } else { 0 };
        let is_used = |tile: &Tile| tile.index() < dealt || pins[tile.index()] > 0;
        let mut notes = Vec::new();
        for group in &self.lookalikes {
            let used = Vec::from_iter(group.iter().copied().filter(is_used));
            if used.len() > 1 {
                notes.push(text!("same-picture", kinds = text::list(&used)));
            }
        }
        let missing = Vec::from_iter(
            tiles().filter(is_used).filter(|tile| self.handles[tile.index()].is_none()),
        );
        if !missing.is_empty() {
            notes.push(text!("no-pictures-for", kinds = text::list(&missing)));
        }
        notes
    }
}

fn lookalikes(pictures: &[Option<RgbaImage>]) -> Vec<Vec<Tile>> {
    let mut groups: Vec<(&RgbaImage, Vec<Tile>)> = Vec::new();
    for (tile, picture) in tiles().zip(pictures) {
        let Some(picture) = picture else { continue };
        match groups.iter_mut().find(|(first, _)| looks_same(first, picture)) {
            Some((_, group)) => group.push(tile),
            None => groups.push((picture, vec![tile])),
        }
    }
    groups.into_iter().map(|(_, group)| group).filter(|group| group.len() > 1).collect()
}

/// Pixel for pixel, but for what is transparent and what saving a picture again may blur.
fn looks_same(a: &RgbaImage, b: &RgbaImage) -> bool {
    const UNSEEN: u8 = 8;
    a.pixels().zip(b.pixels()).all(|(a, b)| {
        a[3].max(b[3]) <= UNSEEN || a.0.iter().zip(b.0).all(|(a, b)| a.abs_diff(b) <= UNSEEN)
    })
}

/// The number that ends a file's name, as in `tile_07.png`.
fn number(file: &Path) -> Option<usize> {
    let stem = file.file_stem()?.to_str()?;
    stem[stem.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse().ok()
}

/// The picture in the middle of a clear square.
fn read(file: &Path) -> Option<RgbaImage> {
    let mut reader = image::ImageReader::open(file).ok()?.with_guessed_format().ok()?;
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) =
        (Some(LARGEST_FILE_SIDE), Some(LARGEST_FILE_SIDE));
    reader.limits(limits);
    let picture = reader.decode().ok()?.thumbnail(SIDE, SIDE).into_rgba8();
    let mut square = RgbaImage::new(SIDE, SIDE);
    let margin = |side: u32| i64::from((SIDE - side) / 2);
    image::imageops::replace(
        &mut square,
        &picture,
        margin(picture.width()),
        margin(picture.height()),
    );
    Some(square)
}
