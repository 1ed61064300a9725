//! Cages, thermometers, dots, and odd and even cells, as players know them.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::{Cell, Size};

use crate::scene::{Colour, Label, Line, Palette, Plate, Point, Scene, centre};
use crate::sudoku::clues::{is_extra_region, pieces};

/// From a cell's edge to its cage's outline, and on to that of each cage that overlaps it.
const INSET: f32 = 0.1;
const FURTHER_INSET: f32 = 0.055;
const SUM_SIZE: f32 = 0.235;
/// The width of one digit of a sum.
const SUM_DIGIT: f32 = 0.15;
const DOT: f32 = 0.25;

/// What lies off the board is left out.
pub fn draw(scene: &mut Scene, sudoku: &Sudoku, palette: &Palette) {
    let size = sudoku.rows.size();
    let on_board =
        |cells: &[Cell]| Vec::from_iter(cells.iter().copied().filter(|&cell| size.contains(cell)));
    let grey = palette.paper.mixed(palette.faint, if palette.is_dark { 0.42 } else { 0.38 });
    for path in sudoku.thermos.iter().map(|path| on_board(path)) {
        scene.lines.push(Line::through(&path, 0.28, grey));
        scene.lines.extend(path.first().map(|&bulb| Line::dot(centre(bulb), 0.78, grey)));
    }
    // Over any thermometer, and with a rim, so that an odd cell is not taken for a bulb.
    let (pale, rim) = (grey.mixed(palette.paper, 0.35), palette.faint.mixed(palette.paper, 0.2));
    for middle in on_board(&sudoku.odd).into_iter().map(centre) {
        scene.lines.extend([Line::dot(middle, 0.7, rim), Line::dot(middle, 0.65, pale)]);
    }
    for cell in on_board(&sudoku.even) {
        scene.plates.push(Plate::on(cell, 0.17, pale).rounded(0.0));
        let edge = |ends: [Point; 2]| Line { points: ends.into(), width: 0.025, colour: rim };
        scene.lines.extend(outline(&[cell], 0.17).into_iter().map(edge));
    }

    // For each cell, the insets that cages have taken there, and the width of the sums in it.
    let mut taken = Grid::filled(size, (0_u8, 0.0));
    let mut letters = ('a'..='z').cycle();
    for cage in sudoku.cages.iter().filter(|cage| !is_extra_region(cage, sudoku)) {
        // The pieces of a cage that is not joined share a letter.
        let pieces = pieces(&on_board(&cage.cells));
        let letter = if pieces.len() > 1 { letters.next() } else { None };
        let label =
            String::from_iter(cage.sum.iter().map(u32::to_string).chain(letter.map(String::from)));
        for piece in pieces {
            draw_cage(scene, &piece, &label, palette.ink, &mut taken);
        }
    }

    let (black, white) = (Colour::hex(0x000000), Colour::hex(0xffffff));
    let places = |dots: &[Vec<Cell>]| {
        Vec::from_iter(dots.iter().filter_map(|dot| dot_place(&on_board(dot))))
    };
    let [whites, blacks] = [places(&sudoku.white_dots), places(&sudoku.black_dots)];
    // A bright rim would make a black dot look like a hollow white one.
    let black_rim = if palette.is_dark { palette.faint.mixed(palette.paper, 0.25) } else { black };
    for (own, others, fill, rim, shift) in
        [(&whites, &blacks, white, black, -0.16), (&blacks, &whites, black, black_rim, 0.16)]
    {
        for place @ &((x, y), (along_x, along_y)) in own {
            // Two dots on one edge stand side by side.
            let shift = if others.contains(place) { shift } else { 0.0 };
            let middle = (x + along_x * shift, y + along_y * shift);
            scene
                .cover()
                .lines
                .extend([Line::dot(middle, DOT, rim), Line::dot(middle, DOT - 0.055, fill)]);
        }
    }
}

/// The middle of the edge between two cells, and its direction.
fn dot_place(cells: &[Cell]) -> Option<(Point, Point)> {
    let (a, b) = (centre(*cells.first()?), centre(*cells.last()?));
    let along = if a.1 == b.1 { (0.0, 1.0) } else { (1.0, 0.0) };
    Some((((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0), along))
}

/// Stands for the cages that the generator is yet to draw.
pub fn draw_cages_to_come(scene: &mut Scene, size: Size, palette: &Palette) {
    let mut taken = Grid::filled(size, (0, 0.0));
    // Dominoes in a herringbone.
    for cell in size.cells() {
        let other = match (cell.col - cell.row).rem_euclid(4) {
            0 => cell.offset(0, 1),
            3 => cell.offset(1, 0),
            _ => continue,
        };
        if size.contains(other) {
            draw_cage(scene, &[cell, other], "*", palette.slot, &mut taken);
        }
    }
}

fn draw_cage(
    scene: &mut Scene,
    cells: &[Cell],
    label: &str,
    ink: Colour,
    taken: &mut Grid<(u8, f32)>,
) {
    let Some(&first) = cells.iter().min() else { return };
    let depth = cells.iter().fold(0, |all, &cell| all | taken[cell].0).trailing_ones().min(3);
    for &cell in cells {
        taken[cell].0 |= 1 << depth;
    }
    let inset = INSET + FURTHER_INSET * depth as f32;
    let (left, top) = (first.col as f32, first.row as f32);
    let mut lines = outline(cells, inset);
    if !label.is_empty() {
        let start = left + 0.08 + taken[first].1;
        let width = SUM_DIGIT * label.len() as f32;
        taken[first].1 += width + 0.08;
        let centre = (start + width / 2.0, top + 0.185);
        scene.labels.push(Label { centre, ..Label::on(first, label, SUM_SIZE, ink) });
        // The outline leaves the corner to the sum.
        for [from, to] in lines
            .iter_mut()
            .filter(|[from, _]| (from.0 - left - inset).hypot(from.1 - top - inset) < 0.01)
        {
            *from = if from.1 == to.1 {
                ((start + width + 0.04).min(to.0), from.1)
            } else {
                (from.0, top + 0.36)
            };
        }
    }
    let colour = ink.faded(0.7);
    scene.dashed.extend(lines.into_iter().map(|ends| Line {
        points: ends.into(),
        width: 0.02,
        colour,
    }));
}

/// The straight stretches of the cells' border, moved inwards. Each runs down or to the right.
pub fn outline(cells: &[Cell], inset: f32) -> Vec<[Point; 2]> {
    let has = |cell| cells.contains(&cell);
    let mut lines = Vec::new();
    for (out_row, out_col) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (down, right) = (out_col * out_col, out_row * out_row);
        let is_on_border = |cell: Cell| has(cell) && !has(cell.offset(out_row, out_col));
        // A stretch stops short at an outer corner, and goes on past an inner one.
        let end = |cell: Cell, way: i32| {
            let reach = way as f32
                * if has(cell.offset(way * down, way * right)) { 0.5 + inset } else { 0.5 - inset };
            let (x, y) = centre(cell);
            let out = 0.5 - inset;
            (
                x + out_col as f32 * out + right as f32 * reach,
                y + out_row as f32 * out + down as f32 * reach,
            )
        };
        for &first in cells
            .iter()
            .filter(|&&cell| is_on_border(cell) && !is_on_border(cell.offset(-down, -right)))
        {
            let mut last = first;
            while is_on_border(last.offset(down, right)) {
                last = last.offset(down, right);
            }
            lines.push([end(first, -1), end(last, 1)]);
        }
    }
    lines
}
