//! The layers of a sudoku, and how they are painted.

use gridwright_runtime::data::sudoku::{Given, Region, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use crate::layer::{BaseGrid, EMPTY, Ink, Layer, Mode, Overlay, Paint, Swatches, place};
use crate::scene::{Colour, Label, Palette, Plate, Scene};
use crate::spelling::narrow;
use crate::text::{Phrase, Text};
use crate::{phrase, text};

pub static ALL: &[&Layer] = &[&ROWS, &REGIONS];

pub static ROWS: Layer = Layer {
    content: &BaseGrid {
        place: place!(Sudoku.rows),
        fresh: Given::Blank,
        format_of: |symbol| match symbol {
            Given::Blank | Given::Slot | Given::Digit(_) => 1,
        },
    },
    format: 1,
    description: "The board: top row first, or last if it was exported with `--flip-rows`.",
};

pub static REGIONS: Layer = Layer {
    content: &REGION_GRID,
    format: 1,
    description: "A letter for each cell's region, or null for the standard boxes.",
};

static REGION_GRID: Overlay<Region> =
    Overlay { implied: boxes, is_frame: true, ..Overlay::plain(place!(Sudoku.regions)) };

pub static INKS: &[&Ink] = &[&PATTERN, &JIGSAW];

pub static MODES: &[(Phrase, Mode)] = &[
    (phrase!("mode-givens"), Mode::Type),
    (phrase!("mode-pattern"), Mode::Paint(&PATTERN)),
    (phrase!("mode-regions"), Mode::Paint(&JIGSAW)),
];

pub static PATTERN: Ink = Ink::slots(&ROWS);

pub static JIGSAW: Ink = Ink::new(
    phrase!("paint-regions"),
    "J",
    &REGIONS,
    Paint::Swatches(Swatches {
        count: |size| size.rows as usize,
        symbol: |index| region(index).to_string(),
        draw: region_swatch,
    }),
);

fn region(index: usize) -> Region {
    Region(b'a' + index as u8)
}

fn region_swatch(index: usize, palette: &Palette) -> Scene {
    let cell = Cell::default();
    let plate = Plate::on(cell, 0.04, region_colour(region(index), palette));
    Scene {
        plates: vec![plate.edged(0.03, palette.rule)],
        labels: vec![Label::on(cell, region(index), 0.45, palette.ink)],
        ..Scene::default()
    }
}

pub fn region_colour(region: Region, palette: &Palette) -> Colour {
    match region.0.to_ascii_lowercase().checked_sub(b'a').map(usize::from) {
        Some(index) => palette.tint(index, if index < Palette::HUES { 0.16 } else { 0.32 }),
        None => palette.paper,
    }
}

/// The regions as the designer sees them: those painted, or else the boxes.
pub fn regions(sudoku: &Sudoku) -> Grid<Region> {
    REGION_GRID.shown(sudoku.regions.as_ref(), sudoku.rows.size())
}

pub(super) fn blank() -> Puzzle {
    Puzzle::Sudoku(Sudoku::new(Grid::filled(Size::new(9, 9), Given::Blank)))
}

pub(super) fn summary(sudoku: &Sudoku) -> Text {
    let cells = sudoku.rows.values();
    let givens = cells.iter().filter_map(Given::digit).count();
    text!("sudoku-summary", givens = givens, blanks = cells.len() - givens)
}

/// 0 is a blank, and a digit past the board's side is refused.
pub(super) fn typed(sudoku: &Sudoku, text: &str) -> Option<String> {
    let symbol = match narrow(text) {
        zero if zero == "0" => EMPTY.into(),
        other => other.to_uppercase(),
    };
    let digit = Given::parse(&symbol)?.digit();
    (digit <= Some(sudoku.rows.size().rows as u8)).then_some(symbol)
}

pub(super) fn mask(sudoku: &Sudoku) -> Puzzle {
    let rows = sudoku.rows.map(|&given| given.digit().map_or(given, |_| Given::Slot));
    Puzzle::Sudoku(Sudoku { rows, ..sudoku.clone() })
}
