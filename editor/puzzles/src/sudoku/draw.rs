//! A sudoku as shapes.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Given, Region, Sudoku};
use gridwright_runtime::data::{Grid, Symbol};

use super::digits::givens;
use super::grader::{PencilMark, PencilMarks, Step};
use super::layers::{region_colour, regions};
use crate::report::Solution;
use crate::scene::{Colour, Label, Line, Palette, Plate, Point, Scene};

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

/// The cells and their lines, without digits. A cell may get a `shade`.
pub fn grid(sudoku: &Sudoku, palette: &Palette, shade: impl Fn(Cell) -> Option<Colour>) -> Scene {
    let size = sudoku.rows.size();
    let regions = regions(sudoku);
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
            if differs(1, 0) {
                scene.plates.push(rule((col, row), (1, 0), THICK, strong));
            }
            if differs(0, 1) {
                scene.plates.push(rule((col, row), (0, 1), THICK, strong));
            }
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

/// Where a digit's pencil mark stands in its cell, and how large it is.
fn mark_place(cell: Cell, digit: usize, side: i32) -> (Point, f32) {
    let across = (side as f32).sqrt().ceil();
    let down = (side as f32 / across).ceil();
    let (x, y) = (digit as f32 % across, (digit as f32 / across).floor());
    let within = |at: f32, count: f32| 0.06 + 0.88 * (at + 0.5) / count;
    (
        (cell.col as f32 + within(x, across), cell.row as f32 + within(y, down)),
        (0.68 / across).min(0.26),
    )
}

/// A pencil mark. Digits count from 0 here.
pub fn mark(cell: Cell, digit: usize, side: i32, colour: Colour) -> Label {
    let (centre, size) = mark_place(cell, digit, side);
    Label { centre, ..Label::on(cell, Given::Digit(digit as u8 + 1), size, colour) }
}

/// The level with the digits that each blank may hold: large where there is only one.
pub fn with_candidates(sudoku: &Sudoku, candidates: &Grid<u16>, palette: &Palette) -> Scene {
    let mut scene = level(sudoku, palette);
    let side = sudoku.rows.size().rows;
    for (cell, &bits) in candidates.iter().filter(|(cell, _)| sudoku.rows[*cell] == Given::Blank) {
        scene.labels.extend((0..side as usize).filter(|at| bits >> at & 1 == 1).map(|at| {
            match bits.is_power_of_two() {
                true => digit(cell, Given::Digit(at as u8 + 1), palette.accent),
                false => mark(cell, at, side, palette.accent),
            }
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
    let side = sudoku.rows.size().rows;
    let mut marks = PencilMarks::new(&sudoku.validate().ok()?, &givens(sudoku));
    for step in earlier.iter() {
        marks.apply(step);
    }
    let is_shaded = |cell: Cell| step.area.has((cell.row * side + cell.col) as usize);
    let mut scene = grid(sudoku, palette, |cell| is_shaded(cell).then(|| palette.tint(5, 0.2)));
    for ((cell, given), &placed) in
        sudoku.rows.iter().zip(&marks.digits).filter(|(_, placed)| **placed != 0)
    {
        let is_bold = *given != Given::Blank;
        scene.labels.push(Label {
            is_bold,
            ..digit(cell, Given::Digit(placed), if is_bold { palette.ink } else { palette.accent })
        });
    }
    let place = |(cell, digit): PencilMark| mark_place(marks.cell(cell), digit, side);
    let link = |ends: &[PencilMark; 2]| Line {
        points: ends.map(|end| place(end).0).into(),
        width: 0.025,
        colour: palette.accent.faded(0.6),
    };
    scene.lines.extend(step.links.iter().map(link));
    let spots = [
        (&step.pattern[..], palette.tint(2, 0.45)),
        (&step.removed, palette.tint(4, 0.55)),
        (step.placed.as_slice(), palette.tint(0, 0.6)),
    ];
    for (spotted, colour) in spots {
        scene.lines.extend(spotted.iter().map(|&mark| Line {
            points: vec![place(mark).0],
            width: 1.3 * place(mark).1,
            colour,
        }));
    }
    let pencil =
        |(cell, digit): PencilMark| mark(marks.cell(cell), digit, side, palette.ink.faded(0.8));
    scene.labels.extend(marks.among(marks.open().collect(), u16::MAX).into_iter().map(pencil));
    Some(scene)
}
