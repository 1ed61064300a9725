//! A wooden board and its stones as shapes.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::stones::{Point, Side, Stones, forbidden_points};
use gridwright_runtime::stones::Game;
use gridwright_runtime::{Cell, Size};

use crate::geometry::Area;
use crate::report::Solution;
use crate::scene::{Colour, Label, Line, Palette, Plate, Scene, centre};

const WOOD: Colour = Colour::hex(0xe3c283);
const LINE: Colour = Colour::hex(0x6e5528);
const FORBIDDEN: Colour = Colour::hex(0xc2251a);
const THIN: f32 = 0.03;

fn wood(palette: &Palette) -> Colour {
    WOOD.mixed(palette.paper, if palette.is_dark { 0.3 } else { 0.0 })
}

fn colour(side: Side) -> Colour {
    Colour::hex(if side == Side::Black { 0x1d2026 } else { 0xfaf8f2 })
}

/// The board of a game in play.
pub fn position(game: &Game) -> Grid<Point> {
    Grid::from_fn(game.size(), |cell| game.stone(cell).map_or(Point::Empty, Point::Stone))
}

pub fn stone(cell: Cell, side: Side, opacity: f32) -> Plate {
    Plate::on(cell, 0.05, colour(side).faded(opacity))
        .rounded(0.45)
        .edged(0.03, colour(side).mixed(LINE, 0.45).faded(opacity))
}

/// The corners, the middle and, on a go board of 19 lines or more, the sides.
fn star_points(size: Size) -> Vec<Cell> {
    let lines = |length: i32| {
        let inset = if length >= 13 { 3 } else { 2 };
        [(inset, false), (length / 2, true), (length - 1 - inset, false)]
            .into_iter()
            .filter(move |(_, is_middle)| length >= 7 && (!is_middle || length % 2 == 1))
    };
    let crossings = lines(size.rows).flat_map(|row| lines(size.cols).map(move |col| (row, col)));
    crossings
        .filter(|(row, col)| row.1 == col.1 || size.rows.min(size.cols) >= 19)
        .map(|(row, col)| Cell::new(row.0, col.0))
        .collect()
}

fn cross(cell: Cell) -> [Line; 2] {
    let (x, y) = centre(cell);
    [-0.19, 0.19].map(|slant| Line {
        points: vec![(x - 0.19, y - slant), (x + 0.19, y + slant)],
        width: 0.1,
        colour: FORBIDDEN,
    })
}

/// The board with a cross on each `forbidden` point.
pub fn board(rows: &Grid<Point>, forbidden: &[Cell], palette: &Palette) -> Scene {
    let size = rows.size();
    let inset = 0.5 - THIN / 2.0;
    let line = |from, to| Plate::over(Area::between(from, to), inset, LINE).rounded(0.0);
    let mut plates = vec![Plate::over(Area::whole(size), -0.1, wood(palette)).rounded(0.2)];
    plates.extend((0..size.rows).map(|row| line(Cell::new(row, 0), Cell::new(row, size.cols - 1))));
    plates.extend((0..size.cols).map(|col| line(Cell::new(0, col), Cell::new(size.rows - 1, col))));
    plates
        .extend(star_points(size).into_iter().map(|cell| Plate::on(cell, 0.4, LINE).rounded(0.1)));
    plates.extend(rows.iter().filter_map(|(cell, point)| match point {
        Point::Empty => None,
        Point::Slot => Some(Plate::on(cell, 0.2, palette.slot).rounded(0.3)),
        Point::Stone(side) => Some(stone(cell, *side, 1.0)),
    }));
    let lines = forbidden.iter().copied().flat_map(cross).collect();
    Scene { plates, lines, ..Scene::default() }
}

/// The first `shown` moves of a line that ends with a five of `first`, each with its side.
fn sides_of(line: &[Cell], shown: usize, first: Side) -> impl Iterator<Item = (Cell, Side)> {
    let side = move |at| if at % 2 == 0 || at + 1 == line.len() { first } else { first.other() };
    line.iter().take(shown).enumerate().map(move |(at, &cell)| (cell, side(at)))
}

fn number(cell: Cell, side: Side, number: usize) -> Label {
    Label { is_bold: true, ..Label::on(cell, number, 0.42, colour(side.other())) }
}

/// A line as small numbered stones with a `rim`, so that they are not taken for the level's own.
pub fn supposed(line: &[Cell], first: Side, rim: Colour) -> Scene {
    let mut scene = Scene::default();
    for ((cell, side), count) in sides_of(line, line.len(), first).zip(1..) {
        scene.plates.push(Plate::on(cell, 0.15, colour(side)).rounded(0.35).edged(0.07, rim));
        scene.labels.push(Label { size: 0.36, ..number(cell, side, count) });
    }
    scene
}

/// The level with the first `shown` moves of its winning line.
pub fn line(stones: &Stones, line: &[Cell], shown: usize, palette: &Palette) -> Scene {
    let mut rows = stones.rows.clone();
    for (cell, side) in sides_of(line, shown, stones.to_move) {
        rows[cell] = Point::Stone(side);
    }
    let is_over = !line.is_empty() && shown == line.len();
    let forbidden = if is_over { Vec::new() } else { forbidden_points(&rows, stones.rules) };
    let mut scene = board(&rows, &forbidden, palette);
    for ((cell, side), count) in sides_of(line, shown, stones.to_move).zip(1..) {
        if count == shown {
            scene.plates.push(stone(cell, side, 1.0).edged(0.09, palette.accent));
        }
        scene.labels.push(number(cell, side, count));
    }
    scene
}

pub(super) fn level(stones: &Stones, palette: &Palette) -> Scene {
    board(&stones.rows, &forbidden_points(&stones.rows, stones.rules), palette)
}

pub(super) fn solution(stones: &Stones, solution: &Solution, palette: &Palette) -> Option<Scene> {
    let Solution::Stones(moves) = solution else { return None };
    Some(line(stones, moves, moves.len(), palette))
}

pub(super) fn thumbnail(stones: &Stones, palette: &Palette) -> Grid<Colour> {
    stones.rows.map(|point| match point {
        Point::Empty => wood(palette),
        Point::Slot => palette.slot,
        Point::Stone(side) => colour(*side),
    })
}
