//! Masks from pictures and from typed characters.

use std::path::Path;

use gridwright_puzzles::board::arrange::with_slots;
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::scene::{Colour, Label, Scene};
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};
use image::{GrayImage, Luma, Rgba, RgbaImage, imageops};

use crate::art::Art;
use crate::picture_file::read_picture;
use crate::render::{Drawing, raster};

/// The limit on a stencil's side in pixels: eight for each cell of the largest board.
const MAX_SIDE: u32 = 512;
const MAX_CHARACTERS: usize = 12;

/// How much ink each point of a figure has, without the margins around it.
#[derive(Clone, Debug)]
pub struct Stencil(GrayImage);

/// How a stencil becomes cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub size: Size,
    /// The share of ink from which a cell is part of the figure.
    pub threshold: f32,
    pub is_inverted: bool,
    /// Whether the number of slots must be even, as link tiles need.
    pub is_even: bool,
}

impl Stencil {
    pub fn load(path: &Path) -> Result<Self, Text> {
        Ok(Self::of_picture(&read_picture(path).map_err(|error| error.text())?))
    }

    /// In a picture with transparency, the figure is what is opaque. In any other, it is what
    /// differs from the background, which is the colour that most corners have.
    pub fn of_picture(picture: &RgbaImage) -> Self {
        let (width, height) = picture.dimensions();
        let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
        let corners = corners.map(|(x, y)| *picture.get_pixel(x, y));
        let difference =
            |a: &Rgba<u8>, b: &Rgba<u8>| (0..3).map(|at| a[at].abs_diff(b[at])).max().unwrap_or(0);
        let commonness = |corner: &&Rgba<u8>| {
            (corners.iter().filter(|other| difference(corner, other) < 32).count(), corner[1])
        };
        let background = corners.iter().max_by_key(commonness).unwrap_or(&corners[0]);
        let has_transparency = picture.pixels().filter(|pixel| pixel[3] < 128).count() * 50
            > (width * height) as usize;
        let ink = GrayImage::from_fn(width, height, |x, y| {
            let pixel = picture.get_pixel(x, y);
            Luma([if has_transparency { pixel[3] } else { difference(pixel, background) }])
        });
        Self::trimmed(&ink)
    }

    pub fn of_text(text: &str) -> Self {
        let text: String = text.trim().chars().take(MAX_CHARACTERS).collect();
        let extent = (1.5 * text.chars().count() as f32 + 1.0, 2.0);
        let label = Label {
            centre: (extent.0 / 2.0, 1.0),
            is_bold: true,
            ..Label::on(Cell::default(), text, 1.0, Colour::hex(0))
        };
        let drawing = Drawing { scene: Scene { labels: vec![label], ..Scene::default() }, extent };
        let picture = raster::paint(&drawing, &Art::default(), 160.0)
            .map(|raster| raster.pixels)
            .unwrap_or_default();
        Self::trimmed(&GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
            Luma([picture.get_pixel(x, y)[3]])
        }))
    }

    /// Crops to the figure, scales it down, and normalises its contrast.
    fn trimmed(ink: &GrayImage) -> Self {
        let strongest = u32::from(ink.iter().copied().max().unwrap_or(0));
        let inked =
            ink.enumerate_pixels().filter(|(.., pixel)| u32::from(pixel[0]) * 4 > strongest);
        let Some(area) = Area::around(inked.map(|(x, y, _)| Cell::new(y as i32, x as i32))) else {
            return Self(GrayImage::new(1, 1));
        };
        let [x, y, width, height] =
            [area.corner.col, area.corner.row, area.size.cols, area.size.rows].map(|n| n as u32);
        let scaled = |side: u32| (side * MAX_SIDE / width.max(height).max(MAX_SIDE)).max(1);
        let mut figure = imageops::thumbnail(
            &*imageops::crop_imm(ink, x, y, width, height),
            scaled(width),
            scaled(height),
        );
        for ink in figure.iter_mut() {
            *ink = (u32::from(*ink) * 255 / strongest) as u8;
        }
        Self(figure)
    }

    /// The board of the figure's own proportions whose longer side is `side`.
    pub fn fitting(&self, side: i32) -> Size {
        let (width, height) = self.0.dimensions();
        let scaled = |length: u32| {
            ((side as f32 * length as f32 / width.max(height) as f32).round() as i32).max(1)
        };
        Size::new(scaled(height), scaled(width))
    }

    /// The figure, stretched over a board of this kind.
    pub fn cut(&self, cut: Cut, kind: Kind) -> Puzzle {
        let span = |at: i32, cells: i32, pixels: u32| {
            let edge = |at: i32| at as u32 * pixels / cells as u32;
            edge(at)..edge(at + 1).max(edge(at) + 1)
        };
        // How far each cell's ink is above the threshold.
        let margins = Grid::from_fn(cut.size, |Cell { row, col }| {
            let xs = span(col, cut.size.cols, self.0.width());
            let ys = span(row, cut.size.rows, self.0.height());
            let ink: u32 = ys
                .clone()
                .flat_map(|y| xs.clone().map(move |x| u32::from(self.0.get_pixel(x, y)[0])))
                .sum();
            ink as f32 / (255 * xs.len() * ys.len()) as f32 - cut.threshold
        });
        let mut mask = margins.map(|&margin| (margin >= 0.0) != cut.is_inverted);
        if cut.is_even && mask.values().iter().filter(|&&is_slot| is_slot).count() % 2 == 1 {
            // Flips the cell nearest to the threshold. In a tie, one on the axis keeps the
            // symmetry.
            let certainty = |&(cell, margin): &(Cell, &f32)| {
                ((margin.abs() * 20.0) as u32, (2 * cell.col + 1).abs_diff(cut.size.cols))
            };
            if let Some((cell, _)) = margins.iter().min_by_key(certainty) {
                mask[cell] = !mask[cell];
            }
        }
        let mut puzzle = with_slots(kind, &mask);
        if let Puzzle::Link(link) = &mut puzzle {
            link.kinds = (link.tile_count() as u32 / 5).clamp(1, 36);
        }
        puzzle
    }
}
