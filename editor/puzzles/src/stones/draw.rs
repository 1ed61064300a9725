//! A wooden board and its stones as shapes.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::stones::{Point, Side, Stones};
use gridwright_runtime::stones::Game;
use gridwright_runtime::{Cell, Size};

use crate::geometry::Area;
use crate::report::Solution;
use crate::scene::{Colour, Label, Palette, Plate, Scene};

const WOOD: Colour = Colour::hex(0xe3c283);
const LINE: Colour = Colour::hex(0x6e5528);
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

pub fn board(rows: &Grid<Point>, palette: &Palette) -> Scene {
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
    Scene { plates, ..Scene::default() }
}

/// The level with the first moves of its winning line as numbered stones.
pub fn line(stones: &Stones, moves: &[Cell], palette: &Palette) -> Scene {
    let mut scene = board(&stones.rows, palette);
    for ((&cell, number), side) in
        moves.iter().zip(1..).zip([stones.to_move, stones.to_move.other()].into_iter().cycle())
    {
        let stone = stone(cell, side, 1.0);
        scene.plates.push(if number == moves.len() {
            stone.edged(0.09, palette.accent)
        } else {
            stone
        });
        scene
            .labels
            .push(Label { is_bold: true, ..Label::on(cell, number, 0.42, colour(side.other())) });
    }
    scene
}

pub(super) fn level(stones: &Stones, palette: &Palette) -> Scene {
    board(&stones.rows, palette)
}

pub(super) fn solution(stones: &Stones, solution: &Solution, palette: &Palette) -> Option<Scene> {
    let Solution::Stones(moves) = solution else { return None };
    Some(line(stones, moves, palette))
}

pub(super) fn thumbnail(stones: &Stones, palette: &Palette) -> Grid<Colour> {
    stones.rows.map(|point| match point {
        Point::Empty => wood(palette),
        Point::Slot => palette.slot,
        Point::Stone(side) => colour(*side),
    })
}
