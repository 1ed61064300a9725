//! The layers of a sudoku, and how they are painted.

use gridwright_runtime::data::sudoku::{Cage, Given, Region, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use crate::layer::{
    BaseGrid, CellList, CellLists, ClueTool, EMPTY, Ink, Layer, Mode, Overlay, Paint, Swatches,
    place,
};
use crate::scene::{Colour, Label, Palette, Plate, Scene};
use crate::spelling::narrow;
use crate::text::{Phrase, Text};
use crate::value::{Record, Value};
use crate::{phrase, text};

pub static ALL: &[&Layer] =
    &[&ROWS, &REGIONS, &CAGES, &THERMOS, &WHITE_DOTS, &BLACK_DOTS, &ODD, &EVEN];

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

pub static CAGES: Layer = Layer {
    content: &CellLists { place: place!(Sudoku.cages), is_rigid: true },
    format: 2,
    description: "Cells whose digits differ, and add up to `sum` unless that is null.",
};

pub static THERMOS: Layer = Layer {
    content: &CellLists { place: place!(Sudoku.thermos), is_rigid: true },
    format: 2,
    description: "Paths along which the digits rise, each from its bulb.",
};

pub static WHITE_DOTS: Layer = Layer {
    content: &CellLists { place: place!(Sudoku.white_dots), is_rigid: true },
    format: 2,
    description: "Pairs of cells whose digits differ by one.",
};

pub static BLACK_DOTS: Layer = Layer {
    content: &CellLists { place: place!(Sudoku.black_dots), is_rigid: true },
    format: 2,
    description: "Pairs of cells of which one digit is twice the other.",
};

pub static ODD: Layer = Layer {
    content: &CellLists { place: place!(Sudoku.odd), is_rigid: true },
    format: 2,
    description: "Cells whose digit is odd.",
};

pub static EVEN: Layer = Layer {
    content: &CellLists { place: place!(Sudoku.even), is_rigid: true },
    format: 2,
    description: "Cells whose digit is even.",
};

impl CellList for Cage {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    fn value(&self) -> Value {
        // No `..`, so that a new field cannot go unwritten.
        let Self { cells, sum } = self.clone();
        let fields = vec![("cells", Value::Cells(cells)), ("sum", Value::Limit(sum))];
        Value::Record(Record { name: "Cage", fields, editor_fields: Vec::new() })
    }

    fn sort(&mut self) {
        self.cells.sort_unstable();
    }
}

pub static INKS: &[&Ink] = &[&PATTERN, &JIGSAW];

pub static MODES: &[(Phrase, Mode)] = &[
    (phrase!("mode-givens"), Mode::Type),
    (phrase!("mode-pattern"), Mode::Paint(&PATTERN)),
    (phrase!("mode-regions"), Mode::Paint(&JIGSAW)),
    (phrase!("mode-cages"), Mode::Clue(ClueTool::Cage)),
    (phrase!("mode-thermometers"), Mode::Clue(ClueTool::Thermometer)),
    (phrase!("mode-dots"), Mode::Clue(ClueTool::Dot)),
    (phrase!("mode-parity"), Mode::Clue(ClueTool::Parity)),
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
    if sudoku.cages.iter().all(|cage| cage.sum.is_none()) {
        return text!("sudoku-summary", givens = givens, blanks = cells.len() - givens);
    }
    // The sums of cages that tile the board must come to those of all its rows.
    let sum: u64 = sudoku.cages.iter().filter_map(|cage| cage.sum).map(u64::from).sum();
    let whole = cells.len() * (sudoku.rows.size().rows as usize + 1) / 2;
    text!("killer-summary", givens = givens, sum = sum, whole = whole)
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
    let mut mask = Sudoku { rows, ..sudoku.clone() };
    // A killer's sums are its content, as givens are, so its template keeps only the cages' shapes.
    let is_summed =
        |cell| sudoku.cages.iter().any(|cage| cage.sum.is_some() && cage.cells.contains(&cell));
    if sudoku.rows.size().cells().all(is_summed) {
        mask.random_cages = true;
        for cage in &mut mask.cages {
            cage.sum = None;
        }
    }
    Puzzle::Sudoku(mask)
}
