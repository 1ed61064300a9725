//! A pack's own art: pictures for its tiles, obstacles and marks.

mod folder;
mod sheet;
mod square;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::link::pictured::{Pictured, kinds_in_use};
use gridwright_puzzles::marks::{self, Styles, is_picture};
use gridwright_puzzles::scene::{Colour, Palette, Picture, Scene};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_runtime::data::link::{Link, Tile, tiles};
use gridwright_workshop::contents::Header;
use image::RgbaImage;
use rayon::prelude::*;

use crate::picture_file::read_art;

pub(crate) use folder::EXTRAS;
pub use folder::is_picture_file;
pub use square::SIDE;
use square::square;

/// The files that a pack's art is read from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Source {
    /// A folder or a sprite sheet.
    tiles: Option<PathBuf>,
    sheet: Option<(u32, u32)>,
    /// For each declared mark, its picture if it has one.
    marks: Vec<Option<PathBuf>>,
}

impl Source {
    /// `folder` is the one that holds the pack.
    pub fn of(header: &Header, folder: &Path) -> Self {
        let (tiles, sheet) = header.tile_art();
        let tiles = Some(tiles).filter(|name| !name.is_empty());
        let picture = |style: &String| is_picture(style).then(|| folder.join(style));
        Self {
            tiles: tiles.map(|name| folder.join(name)),
            sheet,
            marks: header.all_marks().values().map(picture).collect(),
        }
    }

    /// The files and folders in which a change may change the art.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths =
            Vec::from_iter(self.tiles.iter().chain(self.marks.iter().flatten()).cloned());
        if let Some(sheet) = self.tiles.as_deref().filter(|path| path.is_file()) {
            paths.extend(folder::extras_beside(sheet).into_iter().map(|(_, file)| file));
        }
        paths
    }

    /// Whatever cannot be read becomes a fault, and is drawn as if there were no art.
    pub fn load(&self) -> Pictures {
        let mut loaded = Pictures::default();
        let marks = self.marks.iter().enumerate();
        let mut files = Vec::from_iter(
            marks.filter_map(|(index, file)| Some((Picture::mark(index), file.clone()?))),
        );
        match &self.tiles {
            None => {}
            Some(path) if path.is_dir() => match folder::assign(path, &files) {
                Ok(assigned) => files.extend(assigned),
                Err(fault) => loaded.faults.push(fault),
            },
            Some(path) if path.exists() => {
                match sheet::cut(path, self.sheet) {
                    Ok(cut) => loaded.squares.extend(tiles().map(Picture::tile).zip(cut)),
                    Err(fault) => loaded.faults.push(fault),
                }
                files.extend(folder::extras_beside(path));
            }
            Some(path) => loaded.faults.push(text!("no-art-at", path = &**path)),
        }
        let read = |(picture, file): (Picture, PathBuf)| {
            read_art(&file).map(|pixels| (picture, square(&pixels)))
        };
        for read in files.into_par_iter().map(read).collect::<Vec<_>>() {
            match read {
                Ok((picture, pixels)) => _ = loaded.squares.insert(picture, pixels),
                Err(fault) => loaded.faults.push(fault),
            }
        }
        loaded.lookalikes = lookalikes(&loaded.squares);
        loaded
    }
}

#[derive(Debug, Default)]
pub struct Pictures {
    /// Each is [`SIDE`] pixels wide and high.
    pub squares: BTreeMap<Picture, RgbaImage>,
    faults: Vec<Text>,
    /// Groups of kinds whose pictures are the same.
    lookalikes: Vec<Vec<Tile>>,
}

#[derive(Clone, Debug, Default)]
pub struct Art {
    pub pictures: Arc<Pictures>,
    pub styles: Styles,
}

impl Art {
    /// `folder` is the one that holds the pack.
    pub fn load(header: &Header, folder: &Path) -> Self {
        Self {
            pictures: Source::of(header, folder).load().into(),
            styles: header.all_marks().into_owned(),
        }
    }

    /// The palette with which scenes use these pictures.
    pub fn palette(&self, plain: &Palette) -> Palette {
        let bits = self.pictures.squares.keys().map(|picture| 1 << picture.index());
        Palette { pictures: bits.sum(), ..*plain }
    }

    pub fn pictured(&self) -> Pictured {
        let has_picture = |&tile: &Tile| self.pictures.squares.contains_key(&Picture::tile(tile));
        Pictured(tiles().filter(has_picture).map(|tile| 1 << tile.index()).sum())
    }

    /// Adds the level's marks to a scene of its opening position.
    pub fn draw_marks(&self, scene: &mut Scene, level: &Level, palette: &Palette) {
        let places = marks::places(&level.marks, level.puzzle.size());
        marks::draw(scene, places, &self.styles, palette);
    }

    /// The files and colours that the pack names, but that cannot be used.
    pub fn faults(&self) -> Vec<Text> {
        let mut faults = self.pictures.faults.clone();
        for (name, style) in &self.styles {
            if !style.is_empty() && !is_picture(style) && Colour::parse(style).is_none() {
                faults.push(text!("not-a-colour", name = name, colour = style));
            }
        }
        faults
    }

    /// A note for each group of the level's kinds that a player could not tell apart.
    pub fn lookalikes(&self, link: &Link) -> Vec<Text> {
        let in_use = Vec::from_iter(kinds_in_use(link));
        let mut notes = Vec::new();
        for group in &self.pictures.lookalikes {
            let used = Vec::from_iter(group.iter().filter(|tile| in_use.contains(tile)));
            if used.len() > 1 {
                notes.push(text!("same-picture", kinds = text::list(&used)));
            }
        }
        notes
    }
}

fn lookalikes(squares: &BTreeMap<Picture, RgbaImage>) -> Vec<Vec<Tile>> {
    let mut groups: Vec<(&RgbaImage, Vec<Tile>)> = Vec::new();
    for tile in tiles() {
        let Some(square) = squares.get(&Picture::tile(tile)) else { continue };
        match groups.iter_mut().find(|(first, _)| looks_same(first, square)) {
            Some((_, group)) => group.push(tile),
            None => groups.push((square, vec![tile])),
        }
    }
    groups.into_iter().map(|(_, group)| group).filter(|group| group.len() > 1).collect()
}

/// Compares pixel by pixel. Transparent pixels, and the small differences that saving a picture
/// again causes, are ignored.
fn looks_same(a: &RgbaImage, b: &RgbaImage) -> bool {
    const TOLERANCE: u8 = 8;
    a.pixels().zip(b.pixels()).all(|(a, b)| {
        a[3].max(b[3]) <= TOLERANCE || a.0.iter().zip(b.0).all(|(a, b)| a.abs_diff(b) <= TOLERANCE)
    })
}
