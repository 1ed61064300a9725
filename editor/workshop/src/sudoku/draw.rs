//! A sudoku as shapes.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Given, Region, Sudoku};
use gridwright_runtime::data::{Grid, Symbol};

use crate::scene::{Colour, Label, Palette, Plate, Scene};

const THIN: f32 = 0.018;
const THICK: f32 = 0.055;

pub fn level(sudoku: &Sudoku, palette: &Palette) -> Scene {
    let mut scene = grid(sudoku, palette, |_| None);
    for (cell, given) in sudoku.rows.iter() {
        match given {
            Given::Blank => {}
            Given::Slot => scene.plates.push(Plate::on(cell, 0.3, palette.slot).rounded(0.2)),
            Given::Digit(_) => {
                scene.labels.push(Label { is_bold: true, ..digit(cell, *given, palette.ink) })
            }
        }
    }
    scene
}

pub fn digit(cell: Cell, digit: Given, colour: Colour) -> Label {
    Label::on(cell, digit, 0.54, colour)
}

pub fn region_colour(region: Region, palette: &Palette) -> Colour {
    match region.0.to_ascii_lowercase().checked_sub(b'a').map(usize::from) {
        Some(index) => palette.tint(index, if index < Palette::HUES { 0.16 } else { 0.32 }),
        None => palette.paper,
    }
}

/// The cells and their lines, without digits. A cell may get a `shade`.
pub fn grid(sudoku: &Sudoku, palette: &Palette, shade: impl Fn(Cell) -> Option<Colour>) -> Scene {
    let (size, regions) = (sudoku.rows.size(), super::regions(sudoku));
    let mut scene = Scene::default();
    for (cell, &region) in regions.iter() {
        let mut fill =
            if sudoku.regions.is_some() { region_colour(region, palette) } else { palette.paper };
        if sudoku.diagonals && (cell.row == cell.col || cell.row + cell.col == size.cols - 1) {
            fill = fill.mixed(palette.faint, 0.18);
        }
        scene.plates.push(Plate::on(cell, 0.0, shade(cell).unwrap_or(fill)).rounded(0.0));
    }
    let rule = |(x, y): (i32, i32), (across, down): (i32, i32), width: f32, fill| Plate {
        corner: (x as f32 - width / 2.0, y as f32 - width / 2.0),
        size: (across as f32 + width, down as f32 + width),
        ..Plate::on(Cell::default(), 0.0, fill).rounded(0.0)
    };
    scene
        .plates
        .extend((1..size.rows).map(|row| rule((0, row), (size.cols, 0), THIN, palette.rule)));
    scene
        .plates
        .extend((1..size.cols).map(|col| rule((col, 0), (0, size.rows), THIN, palette.rule)));
    let strong = palette.ink.mixed(palette.paper, 0.2);
    for row in 0..=size.rows {
        for col in 0..=size.cols {
            let differs = |up, left| {
                regions.get(Cell::new(row, col)) != regions.get(Cell::new(row - up, col - left))
            };
            scene.plates.extend(differs(1, 0).then(|| rule((col, row), (1, 0), THICK, strong)));
            scene.plates.extend(differs(0, 1).then(|| rule((col, row), (0, 1), THICK, strong)));
        }
    }
    scene
}

pub fn thumbnail(sudoku: &Sudoku, palette: &Palette) -> Grid<Colour> {
    let region = |cell| sudoku.regions.as_ref().and_then(|regions| regions.get(cell).copied());
    Grid::from_fn(sudoku.rows.size(), |cell| match sudoku.rows[cell] {
        Given::Blank => region_colour(region(cell).unwrap_or(Region::EMPTY), palette),
        Given::Slot => palette.slot,
        Given::Digit(_) => palette.ink,
    })
}
