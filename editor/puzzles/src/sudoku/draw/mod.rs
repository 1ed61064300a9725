//! A sudoku as shapes.

pub mod clues;
mod pencil;
pub mod reasoning;

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Given, Region, Sudoku};
use gridwright_runtime::data::{Grid, Symbol};
use gridwright_runtime::sudoku::Candidate;

pub use pencil::Pencil;

use super::bit_sets::{all_digits, bits, cell_at, index_of};
use super::clues::{cage_at, is_extra_region};
use super::digits::givens;
use super::grader::{PencilMarks, Step};
use super::layers::{region_colour, regions};
use crate::report::Solution;
use crate::scene::{Colour, Label, Line, Palette, Plate, Point, Scene};

const THIN: f32 = 0.018;
const THICK: f32 = 0.055;

pub fn level(sudoku: &Sudoku, palette: &Palette) -> Scene {
    let mut scene = grid(sudoku, palette, |_| None);
    if sudoku.random_cages && sudoku.cages.is_empty() {
        clues::draw_cages_to_come(&mut scene, sudoku.rows.size(), palette);
    }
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

/// The cells, their lines and the clues, without digits. A cell may get a `shade`.
pub fn grid(sudoku: &Sudoku, palette: &Palette, shade: impl Fn(Cell) -> Option<Colour>) -> Scene {
    let size = sudoku.rows.size();
    let regions = regions(sudoku);
    let extra_regions =
        Vec::from_iter(sudoku.cages.iter().filter(|cage| is_extra_region(cage, sudoku)));
    let mut scene = Scene::default();
    for (cell, &region) in regions.iter() {
        let mut fill =
            if sudoku.regions.is_some() { region_colour(region, palette) } else { palette.paper };
        if sudoku.diagonals && (cell.row == cell.col || cell.row + cell.col == size.cols - 1) {
            fill = fill.mixed(palette.faint, 0.18);
        }
        for _ in extra_regions.iter().filter(|cage| cage.cells.contains(&cell)) {
            fill = fill.mixed(palette.hue(6), 0.17);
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
            if differs(1, 0) {
                scene.plates.push(rule((col, row), (1, 0), THICK, strong));
            }
            if differs(0, 1) {
                scene.plates.push(rule((col, row), (0, 1), THICK, strong));
            }
        }
    }
    // Shading alone would not tell extra regions apart where they touch or overlap.
    for cage in
        extra_regions.iter().filter(|cage| cage.cells.iter().all(|&cell| size.contains(cell)))
    {
        let line = |ends: [Point; 2]| Line {
            points: ends.into(),
            width: 0.025,
            colour: palette.tint(6, 0.6),
        };
        scene.lines.extend(clues::outline(&cage.cells, 0.05).into_iter().map(line));
    }
    clues::draw(&mut scene, sudoku, palette);
    scene
}

pub fn thumbnail(sudoku: &Sudoku, palette: &Palette) -> Grid<Colour> {
    let region = |cell| sudoku.regions.as_ref().and_then(|regions| regions.get(cell).copied());
    Grid::from_fn(sudoku.rows.size(), |cell| match sudoku.rows[cell] {
        Given::Blank if let Some(cage) = cage_at(sudoku, cell) => palette.tint(cage, 0.35),
        Given::Blank if sudoku.thermos.iter().any(|path| path.contains(&cell)) => palette.faint,
        Given::Blank => region_colour(region(cell).unwrap_or(Region::EMPTY), palette),
        Given::Slot => palette.slot,
        Given::Digit(_) => palette.ink,
    })
}

/// The level with the digits that each blank or slot may hold: large where there is only one.
pub fn with_candidates(sudoku: &Sudoku, candidates: &Grid<u16>, palette: &Palette) -> Scene {
    let is_slot = |cell| sudoku.rows[cell] == Given::Slot;
    let mut scene =
        grid(sudoku, palette, |cell| is_slot(cell).then(|| palette.paper.mixed(palette.slot, 0.3)));
    let pencil = Pencil::of(sudoku);
    for (cell, &digits) in candidates.iter() {
        let given = sudoku.rows[cell];
        scene.labels.extend(bits(digits).map(|at| at as u8 + 1).map(|own| match given {
            Given::Digit(_) => Label { is_bold: true, ..digit(cell, given, palette.ink) },
            _ if digits.is_power_of_two() => digit(cell, Given::Digit(own), palette.accent),
            _ => pencil.mark(Candidate { cell, digit: own }, palette.accent),
        }));
    }
    scene
}

pub(super) fn solution(sudoku: &Sudoku, solution: &Solution, palette: &Palette) -> Option<Scene> {
    let Solution::Sudoku(filled) = solution else { return None };
    Some(solved(sudoku, filled, palette))
}

pub fn solved(sudoku: &Sudoku, filled: &Grid<Given>, palette: &Palette) -> Scene {
    with_candidates(
        sudoku,
        &filled.map(|given| given.digit().map_or(0, |digit| 1 << (digit - 1))),
        palette,
    )
}

/// The board after all but the last of `steps`, with the reasoning of that one.
pub fn step(sudoku: &Sudoku, steps: &[Step], palette: &Palette) -> Option<Scene> {
    let (step, earlier) = steps.split_last()?;
    let layout = sudoku.validate().ok()?;
    let mut marks = PencilMarks::new(&layout, &givens(sudoku));
    for step in earlier {
        marks.apply(step);
    }
    let step = step.shipped(marks.side);
    let mut scene =
        grid(sudoku, palette, |cell| reasoning::shade(&step, &layout, cell, true, palette));
    for ((cell, given), &placed) in
        sudoku.rows.iter().zip(&marks.digits).filter(|(_, placed)| **placed != 0)
    {
        let is_bold = *given != Given::Blank;
        scene.labels.push(Label {
            is_bold,
            ..digit(cell, Given::Digit(placed), if is_bold { palette.ink } else { palette.accent })
        });
    }
    let candidate =
        |(cell, digit)| Candidate { cell: cell_at(cell, marks.side), digit: digit as u8 + 1 };
    let open = Vec::from_iter(marks.among(marks.open(), u16::MAX).into_iter().map(candidate));
    let pencil = Pencil::of(sudoku);
    reasoning::draw(&mut scene, &step, &open, pencil, palette);
    // The step's own marks stand out, and a cell that has lost none shows none.
    let own = reasoning::candidates(&step, &[]);
    for one in open {
        let is_own =
            step.cells.contains(&one.cell) || own.iter().any(|other| other.cell == one.cell);
        if is_own || marks.at(index_of(one.cell, marks.side)) != all_digits(marks.side) {
            scene.labels.push(pencil.mark(one, palette.ink.faded(if is_own { 1.0 } else { 0.55 })));
        }
    }
    Some(scene)
}
