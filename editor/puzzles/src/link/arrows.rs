//! Gravity as arrows.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Board, Direction, Link, Pull, Slope};

use crate::scene::{Colour, Line, Palette, Plate, Point, Scene, centre};

/// The turns of `gravities` that a card has room for.
const MOST_TURNS: usize = 4;

fn ahead((x, y): Point, direction: Direction, distance: f32) -> Point {
    let (down, across) = direction.step();
    (x + across as f32 * distance, y + down as f32 * distance)
}

/// An open arrowhead, `size` from its middle to either wing.
fn chevron(middle: Point, direction: Direction, size: f32, colour: Colour) -> Line {
    let (down, across) = direction.step();
    let (x, y) = ahead(middle, direction, -size / 2.0);
    let wing = |side: f32| (x + down as f32 * size * side, y + across as f32 * size * side);
    let tip = ahead(middle, direction, size / 2.0);
    Line { points: vec![wing(1.0), tip, wing(-1.0)], width: 0.42 * size, colour }
}

/// The same with a rim, so that it shows on any tile.
fn add_rimmed(
    scene: &mut Scene,
    middle: Point,
    direction: Direction,
    size: f32,
    palette: &Palette,
) {
    let line = chevron(middle, direction, size, palette.ink.faded(0.85));
    let rim = Line { width: 2.0 * line.width, colour: palette.paper.faded(0.85), ..line.clone() };
    scene.lines.extend([rim, line]);
}

/// The gravity of the next move: an arrow at the floor of each lane that has anything in it, and on
/// each painted slope that `is_shown`.
pub(super) fn add(
    scene: &mut Scene,
    link: &Link,
    board: &Board,
    is_shown: impl Fn(Cell) -> bool,
    palette: &Palette,
) {
    if link.ways_of_gravity() == 0 {
        return;
    }
    let pull = Pull::of(link);
    let lanes = &pull.lanes[pull.turn(board.moves)];
    let mut add = |cell: Cell, distance, size| {
        if let Slope(Some(direction)) = lanes.slopes[cell] {
            let middle = ahead(centre(cell), direction, distance);
            add_rimmed(scene.cover(), middle, direction, size, palette);
        }
    };
    if link.slopes.is_some() {
        for cell in board.spots.size().cells().filter(|&cell| is_shown(cell)) {
            add(cell, 0.39, 0.1);
        }
        return;
    }
    for run in &lanes.runs {
        if run.iter().any(|&cell| board.spots[cell].can_slide()) {
            add(run[0], 0.53, 0.14);
        }
    }
}

/// For a board too small to show its lanes: one `arrow`, of this size in cells, in the middle of the
/// cells that pull each way. Gravities that take turns stand side by side.
pub(super) fn summary(link: &Link, arrow: f32, palette: &Palette) -> Scene {
    if link.ways_of_gravity() == 0 {
        return Scene::default();
    }
    let pull = Pull::of(link);
    let turns = &pull.turns[..pull.turns.len().min(MOST_TURNS)];
    let arrow = if turns.len() > 2 { 0.7 * arrow } else { arrow };
    let mut scene = Scene::default();
    for (&turn, place) in turns.iter().zip(0_u8..) {
        let shift = (f32::from(place) - (turns.len() - 1) as f32 / 2.0) * 3.2 * arrow;
        for direction in Direction::ALL {
            if let Some((x, y)) = middle_of(&pull.lanes[turn].slopes, direction) {
                add_rimmed(&mut scene, (x + shift, y), direction, arrow, palette);
            }
        }
    }
    scene
}

/// Of the cells that pull one way.
fn middle_of(slopes: &Grid<Slope>, direction: Direction) -> Option<Point> {
    let cells = slopes.cells_where(|slope| slope.0 == Some(direction));
    let (x, y) = cells.iter().map(|&cell| centre(cell)).reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
    Some((x / cells.len() as f32, y / cells.len() as f32))
}

pub(super) fn swatch(index: usize, palette: &Palette) -> Scene {
    let cell = Cell::default();
    let arrow = |&direction| chevron(centre(cell), direction, 0.25, palette.ink);
    Scene {
        plates: vec![Plate::on(cell, 0.04, palette.cell).edged(0.03, palette.rule)],
        lines: Vec::from_iter(Direction::ALL.get(index).map(arrow)),
        ..Scene::default()
    }
}
