//! A link board as shapes.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Lanes, Link, Pair, Spot, Tile, route, tiles};
use gridwright_runtime::{Cell, Size};

use crate::report::Solution;
use crate::scene::{Colour, Emblem, Label, Line, Palette, Plate, Point, Scene, centre};

const GAP: f32 = 0.045;

pub(super) fn level(link: &Link, palette: &Palette) -> Scene {
    labelled(&link.rows, palette)
}

pub(super) fn unsolved(link: &Link, palette: &Palette) -> Scene {
    board(&link.rows, palette)
}

pub(super) fn solution(link: &Link, solution: &Solution, palette: &Palette) -> Option<Scene> {
    let Solution::Link { deal, moves } = solution else { return None };
    Some(order(link, deal, moves, palette))
}

pub(super) fn swatch(index: usize, palette: &Palette) -> Scene {
    let mut scene = Scene::default();
    if let Some(kind) = tiles().nth(index) {
        tile(&mut scene, kind, centre(Cell::default()), palette);
    }
    scene
}

/// The board with each pin's symbol, by which findings and the file name it, where that is legible.
pub fn labelled(rows: &Grid<Spot>, palette: &Palette) -> Scene {
    let mut scene = board(rows, palette);
    let is_small = rows.size().rows.max(rows.size().cols) <= 18;
    for (cell, tile) in
        rows.iter().filter_map(|(cell, spot)| Some((cell, spot.tile().filter(|_| is_small)?)))
    {
        let (x, y) = centre(cell);
        scene.labels.push(Label {
            centre: (x + 0.32, y + 0.31),
            ..Label::on(cell, tile, 0.17, palette.ink.faded(0.7))
        });
    }
    scene
}

pub fn board(board: &Grid<Spot>, palette: &Palette) -> Scene {
    let mut scene = Scene::default();
    for (cell, spot) in board.iter() {
        let plate = |fill| Plate::on(cell, GAP, fill);
        match spot {
            Spot::Empty => scene.plates.push(plate(palette.cell)),
            Spot::Wall => scene.plates.push(Plate::on(cell, 0.01, palette.wall).rounded(0.05)),
            Spot::Slot => {
                scene
                    .plates
                    .push(plate(palette.slot).edged(0.03, palette.slot.mixed(palette.accent, 0.5)));
            }
            Spot::Tile(kind) => tile(&mut scene, *kind, centre(cell), palette),
        }
    }
    scene
}

/// Adds a tile, which may be on its way between two cells.
pub fn tile(scene: &mut Scene, tile: Tile, centre: Point, palette: &Palette) {
    let index = tile.index();
    let plate = Plate::on(Cell::default(), GAP, palette.tint(index, 0.16))
        .edged(0.03, palette.tint(index, 0.5));
    scene.plates.push(Plate { corner: (centre.0 - 0.5 + GAP, centre.1 - 0.5 + GAP), ..plate });
    scene.emblems.push(Emblem { figure: index, centre, radius: 0.28, colour: palette.hue(index) });
}

/// A link's path. Corners outside the board are drawn just past its edge, to need no margin.
pub fn path(corners: &[Cell], size: Size, colour: Colour) -> Line {
    let hug = |at: f32, length: i32| at.clamp(-0.1, length as f32 + 0.1);
    let points = corners
        .iter()
        .map(|&cell| centre(cell))
        .map(|(x, y)| (hug(x, size.cols), hug(y, size.rows)));
    Line { points: points.collect(), width: 0.09, colour }
}

/// A deal after all but the last of `moves`, with the path of that one.
pub fn step(link: &Link, deal: &Grid<Spot>, moves: &[Pair], palette: &Palette) -> Scene {
    let Some((&next, played)) = moves.split_last() else { return board(deal, palette) };
    let mut now = deal.clone();
    let lanes = Lanes::new(deal, link.gravity);
    for pair in played {
        for &cell in pair.iter() {
            now[cell] = Spot::Empty;
        }
        lanes.settle(&mut now);
    }
    let mut scene = board(&now, palette);
    scene
        .plates
        .extend(next.map(|cell| Plate::on(cell, 0.02, Colour::CLEAR).edged(0.07, palette.accent)));
    scene.lines.extend(
        route(&now, link.border, next).map(|corners| path(&corners, now.size(), palette.accent)),
    );
    scene
}

/// A deal in which each tile has the number of the move that takes it.
fn order(link: &Link, deal: &Grid<Spot>, moves: &[Pair], palette: &Palette) -> Scene {
    let mut scene = board(deal, palette);
    let mut now = deal.clone();
    let lanes = Lanes::new(deal, link.gravity);
    let mut origins = Grid::from_fn(deal.size(), |cell| cell);
    for (pair, number) in moves.iter().zip(1..) {
        for &cell in pair {
            let label = Label::on(origins[cell], number, 0.3, palette.ink);
            scene.labels.push(Label {
                centre: (label.centre.0 + 0.12, label.centre.1 + 0.22),
                is_bold: true,
                ..label
            });
            now[cell] = Spot::Empty;
        }
        for slide in lanes.settle(&mut now).iter() {
            origins[slide.to] = origins[slide.from];
        }
    }
    for emblem in &mut scene.emblems {
        emblem.centre = (emblem.centre.0 - 0.15, emblem.centre.1 - 0.16);
        emblem.radius = 0.19;
    }
    scene
}

/// The board with each tile reddened by its share of the `worst` value.
pub fn heat(rows: &Grid<Spot>, heat: &Grid<f32>, worst: f32, palette: &Palette) -> Scene {
    let mut scene = labelled(rows, palette);
    // The scene begins with one plate for each cell.
    for ((plate, spot), heat) in scene.plates.iter_mut().zip(rows.values()).zip(heat.values()) {
        if spot.holds_tile() {
            plate.fill = palette.paper.mixed(palette.wrong, 0.75 * heat / worst.max(0.05));
        }
    }
    scene
}

pub(super) fn thumbnail(link: &Link, palette: &Palette) -> Grid<Colour> {
    link.rows.map(|spot| match spot {
        Spot::Empty => Colour::CLEAR,
        Spot::Wall => palette.wall,
        Spot::Slot => palette.slot,
        Spot::Tile(tile) => palette.tint(tile.index(), 0.7),
    })
}
