//! A board as plain shapes, measured in cells, for any painter.

pub mod emblems;
mod palette;
mod picture;

use gridwright_runtime::Cell;

pub use palette::{Colour, Palette};
pub use picture::{Picture, Sprite};

use crate::geometry::Area;

pub const DASH: [f32; 2] = [3.6, 2.8];

/// Across, then down.
pub type Point = (f32, f32);

pub fn centre(cell: Cell) -> Point {
    (cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

/// Painted in the order of its fields: the ground at the back, the cover in front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub ground: Vec<Sprite>,
    pub plates: Vec<Plate>,
    pub lines: Vec<Line>,
    /// Dashes and gaps are [`DASH`] times their width.
    pub dashed: Vec<Line>,
    pub emblems: Vec<Emblem>,
    pub sprites: Vec<Sprite>,
    pub labels: Vec<Label>,
    pub cover: Option<Box<Scene>>,
}

impl Scene {
    /// The scene that lies over this one.
    pub fn cover(&mut self) -> &mut Self {
        self.cover.get_or_insert_default()
    }

    /// Drops the labels that would be too small to read, with so many pixels to a cell.
    pub fn drop_small_labels(&mut self, scale: f32) {
        self.labels.retain(|label| label.size * scale >= 4.0);
        if let Some(cover) = &mut self.cover {
            cover.drop_small_labels(scale);
        }
    }

    /// This scene, its cover, and so on.
    pub fn with_covers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |scene| scene.cover.as_deref())
    }

    /// Adds another scene, scaled about its origin and then moved to `corner`.
    pub fn add(&mut self, other: Self, corner: Point, scale: f32) {
        let place = |(x, y): Point| (corner.0 + x * scale, corner.1 + y * scale);
        let placed = |sprite: Sprite| Sprite {
            centre: place(sprite.centre),
            side: sprite.side * scale,
            ..sprite
        };
        self.ground.extend(other.ground.into_iter().map(placed));
        self.sprites.extend(other.sprites.into_iter().map(placed));
        if let Some(cover) = other.cover {
            self.cover().add(*cover, corner, scale);
        }
        self.plates.extend(other.plates.into_iter().map(|plate| Plate {
            corner: place(plate.corner),
            size: (plate.size.0 * scale, plate.size.1 * scale),
            radius: plate.radius * scale,
            edge: (plate.edge.0 * scale, plate.edge.1),
            ..plate
        }));
        let moved = |line: Line| Line {
            points: line.points.iter().copied().map(place).collect(),
            width: line.width * scale,
            ..line
        };
        self.lines.extend(other.lines.into_iter().map(moved));
        self.dashed.extend(other.dashed.into_iter().map(moved));
        self.emblems.extend(other.emblems.into_iter().map(|emblem| Emblem {
            centre: place(emblem.centre),
            radius: emblem.radius * scale,
            ..emblem
        }));
        self.labels.extend(other.labels.into_iter().map(|label| Label {
            centre: place(label.centre),
            size: label.size * scale,
            ..label
        }));
    }
}

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plate {
    pub corner: Point,
    pub size: Point,
    pub radius: f32,
    pub fill: Colour,
    /// Width and colour.
    pub edge: (f32, Colour),
}

impl Plate {
    pub fn over(area: Area, inset: f32, fill: Colour) -> Self {
        let corner = (area.corner.col as f32 + inset, area.corner.row as f32 + inset);
        let size = (area.size.cols as f32 - 2.0 * inset, area.size.rows as f32 - 2.0 * inset);
        Self { corner, size, radius: 0.13, fill, edge: (0.0, Colour::CLEAR) }
    }

    pub fn on(cell: Cell, inset: f32, fill: Colour) -> Self {
        Self::over(Area::between(cell, cell), inset, fill)
    }

    /// A square.
    pub fn around((x, y): Point, side: f32, fill: Colour) -> Self {
        let corner = (x - side / 2.0, y - side / 2.0);
        Self { corner, size: (side, side), ..Self::on(Cell::default(), 0.0, fill) }
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub fn edged(self, width: f32, colour: Colour) -> Self {
        Self { edge: (width, colour), ..self }
    }
}

/// A line with round ends and bends. With a single point it is a dot.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub points: Vec<Point>,
    pub width: f32,
    pub colour: Colour,
}

impl Line {
    pub fn dot(centre: Point, width: f32, colour: Colour) -> Self {
        Self { points: vec![centre], width, colour }
    }

    pub fn through(cells: &[Cell], width: f32, colour: Colour) -> Self {
        Self { points: cells.iter().copied().map(centre).collect(), width, colour }
    }
}

/// A figure made of closed outlines within the unit circle. Where two overlap there is a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emblem {
    /// An index into [`emblems::outlines`].
    pub figure: usize,
    pub centre: Point,
    pub radius: f32,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub centre: Point,
    pub size: f32,
    pub colour: Colour,
    pub is_bold: bool,
}

impl Label {
    pub fn on(cell: Cell, text: impl ToString, size: f32, colour: Colour) -> Self {
        Self { text: text.to_string(), centre: centre(cell), size, colour, is_bold: false }
    }
}
