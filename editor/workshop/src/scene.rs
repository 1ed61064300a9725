//! A board as plain shapes, measured in cells, for any painter.

use gridwright_runtime::Cell;
use gridwright_runtime::data::{Grid, Puzzle};

use crate::board::Area;
use crate::{link, stones, sudoku, word_path};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// This colour with a `share` of `other` in it.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Self(std::array::from_fn(|at| mix(at).round() as u8))
    }
}

/// The colours of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub paper: Colour,
    pub cell: Colour,
    pub rule: Colour,
    pub ink: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub slot: Colour,
    pub wall: Colour,
    pub wrong: Colour,
    pub is_dark: bool,
}

const HUES: [u32; 10] = [
    0x2f9e5b, 0xc247b8, 0x2b8fd0, 0x7b55c7, 0xe2553d, 0xd99a06, 0x0f9d9a, 0xdb4878, 0x7d9a1e,
    0x9a6338,
];

impl Palette {
    pub const LIGHT: Self = Self {
        paper: Colour::hex(0xffffff),
        cell: Colour::hex(0xf5f3ec),
        rule: Colour::hex(0xd9d5ca),
        ink: Colour::hex(0x222b38),
        faint: Colour::hex(0x8a919c),
        accent: Colour::hex(0x2f6fde),
        slot: Colour::hex(0x86abec),
        wall: Colour::hex(0x4b5361),
        wrong: Colour::hex(0xcf3b2c),
        is_dark: false,
    };
    pub const DARK: Self = Self {
        paper: Colour::hex(0x23272f),
        cell: Colour::hex(0x2c313b),
        rule: Colour::hex(0x414855),
        ink: Colour::hex(0xe9ecf1),
        faint: Colour::hex(0x8992a1),
        accent: Colour::hex(0x6a9ff8),
        slot: Colour::hex(0x4a74bd),
        wall: Colour::hex(0x8b93a1),
        wrong: Colour::hex(0xf27568),
        is_dark: true,
    };
    pub const HUES: usize = HUES.len();

    /// One of ten strong colours, for figures.
    pub fn hue(&self, index: usize) -> Colour {
        Colour::hex(HUES[index % HUES.len()]).mixed(self.ink, if self.is_dark { 0.3 } else { 0.0 })
    }

    /// The same hue, soft enough to write on.
    pub fn tint(&self, index: usize, strength: f32) -> Colour {
        self.paper.mixed(
            Colour::hex(HUES[index % HUES.len()]),
            strength * if self.is_dark { 1.4 } else { 1.0 },
        )
    }
}

/// Across, then down.
pub type Point = (f32, f32);

pub fn centre(cell: Cell) -> Point {
    (cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

/// Painted in the order of its fields: plates at the back, labels in front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub plates: Vec<Plate>,
    pub lines: Vec<Line>,
    pub emblems: Vec<Emblem>,
    pub labels: Vec<Label>,
}

impl Scene {
    /// Adds another scene, scaled about its origin and then moved to `corner`.
    pub fn add(&mut self, other: Self, corner: Point, scale: f32) {
        let place = |(x, y): Point| (corner.0 + x * scale, corner.1 + y * scale);
        self.plates.extend(other.plates.into_iter().map(|plate| Plate {
            corner: place(plate.corner),
            size: (plate.size.0 * scale, plate.size.1 * scale),
            radius: plate.radius * scale,
            edge: (plate.edge.0 * scale, plate.edge.1),
            ..plate
        }));
        self.lines.extend(other.lines.into_iter().map(|line| Line {
            points: line.points.iter().copied().map(place).collect(),
            width: line.width * scale,
            ..line
        }));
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
    pub fn through(cells: &[Cell], width: f32, colour: Colour) -> Self {
        Self { points: cells.iter().copied().map(centre).collect(), width, colour }
    }
}

/// A figure made of closed outlines within the unit circle. Where two overlap there is a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emblem {
    /// An index into [`link::emblems::outlines`].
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

/// A level as its designer sees it.
pub fn draw(puzzle: &Puzzle, palette: &Palette) -> Scene {
    match puzzle {
        Puzzle::Link(link) => link::draw::level(&link.rows, palette),
        Puzzle::Sudoku(sudoku) => sudoku::draw::level(sudoku, palette),
        Puzzle::WordPath(words) => word_path::draw::level(words, palette),
        Puzzle::Stones(stones) => stones::draw::board(&stones.rows, palette),
    }
}

/// A level with nothing that gives its solution away.
pub fn unsolved(puzzle: &Puzzle, palette: &Palette) -> Scene {
    match puzzle {
        Puzzle::Link(link) => link::draw::board(&link.rows, palette),
        Puzzle::WordPath(words) => word_path::draw::letters(&words.rows, palette),
        Puzzle::Sudoku(_) | Puzzle::Stones(_) => draw(puzzle, palette),
    }
}

/// One colour for each cell.
pub fn thumbnail(puzzle: &Puzzle, palette: &Palette) -> Grid<Colour> {
    match puzzle {
        Puzzle::Link(link) => link::draw::thumbnail(&link.rows, palette),
        Puzzle::Sudoku(sudoku) => sudoku::draw::thumbnail(sudoku, palette),
        Puzzle::WordPath(words) => word_path::draw::thumbnail(words, palette),
        Puzzle::Stones(stones) => stones::draw::thumbnail(&stones.rows, palette),
    }
}
