//! A link board as shapes.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Board, Link, Pair, Pull, Spot, route, tiles};
use gridwright_runtime::{Cell, Size};

use super::{arrows, shape};
use crate::report::Solution;
use crate::scene::{
    Colour, Emblem, Label, Line, Palette, Picture, Plate, Point, Scene, Sprite, centre,
};

const GAP: f32 = 0.045;
const ICE: Colour = Colour::hex(0xbfe9fb);
const ICE_EDGE: Colour = Colour::hex(0x3f9fcb);
const WOOD: Colour = Colour::hex(0xe3b778);
const WOOD_EDGE: Colour = Colour::hex(0x9c6a2b);
const ROCK: Colour = Colour::hex(0x9a8876);

/// Whom a board is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    /// Sees every cell, and each pin's symbol, by which findings and the file name it.
    Designer,
    /// Sees nothing outside the shape.
    Player,
}

pub(super) fn level(link: &Link, palette: &Palette) -> Scene {
    dealt(link, &link.rows, palette)
}

pub(super) fn unsolved(link: &Link, palette: &Palette) -> Scene {
    position(link, &Board::new(link, link.rows.clone()), Viewer::Player, palette)
}

/// The opening position of a deal, for the designer.
pub fn dealt(link: &Link, deal: &Grid<Spot>, palette: &Palette) -> Scene {
    position(link, &Board::new(link, deal.clone()), Viewer::Designer, palette)
}

pub(super) fn solution(link: &Link, solution: &Solution, palette: &Palette) -> Option<Scene> {
    let Solution::Link { deal, moves } = solution else { return None };
    Some(order(link, deal, moves, palette))
}

pub(super) fn swatch(index: usize, palette: &Palette) -> Scene {
    let mut scene = Scene::default();
    if let Some(tile) = tiles().nth(index) {
        piece(&mut scene, Spot::Tile(tile), centre(Cell::default()), palette);
    }
    scene
}

pub(super) fn ice_swatch(index: usize, _: &Palette) -> Scene {
    let cell = Cell::default();
    Scene {
        plates: vec![Plate::on(cell, 0.04, ICE).edged(0.05, ICE_EDGE)],
        labels: vec![Label::on(cell, index + 1, 0.5, Palette::LIGHT.ink)],
        ..Scene::default()
    }
}

pub fn position(link: &Link, board: &Board, viewer: Viewer, palette: &Palette) -> Scene {
    let size = board.spots.size();
    let has_ground = palette.has(Picture::GROUND);
    let outside = (viewer == Viewer::Player || has_ground).then(|| shape::outside(link));
    let is_inside = |cell| {
        board.spots[cell] != Spot::Void && !outside.as_ref().is_some_and(|outside| outside[cell])
    };
    let is_shown = |cell| viewer == Viewer::Designer || is_inside(cell);
    let shows_symbols = viewer == Viewer::Designer && size.rows.max(size.cols) <= 18;
    let mut scene = Scene::default();
    for (cell, &spot) in board.spots.iter() {
        if has_ground && is_inside(cell) {
            scene.ground.push(sprite(Picture::GROUND, centre(cell), 1.0));
        } else if spot == Spot::Empty && is_shown(cell) {
            scene.plates.push(Plate::on(cell, GAP, palette.cell));
        } else if spot == Spot::Void && is_shown(cell) {
            scene.plates.push(Plate::around(centre(cell), 0.12, palette.rule).rounded(0.06));
        }
        piece(&mut scene, spot, centre(cell), palette);
        if let Some(tile) = spot.tile().filter(|_| shows_symbols) {
            let (x, y) = centre(cell);
            let label = Label::on(cell, tile, 0.17, palette.ink.faded(0.7));
            scene.labels.push(Label { centre: (x + 0.32, y + 0.31), ..label });
        }
        if board.ice[cell] > 0 {
            ice(scene.cover(), link, board, cell, palette);
        }
    }
    arrows::add(&mut scene, link, board, is_shown, palette);
    scene
}

fn sprite(picture: Picture, centre: Point, side: f32) -> Sprite {
    Sprite { picture, centre, side, opacity: 1.0 }
}

/// Adds what stands on a cell, or is on its way between two.
pub fn piece(scene: &mut Scene, spot: Spot, centre: Point, palette: &Palette) {
    let (picture, side) = match spot {
        Spot::Tile(tile) => (Some(Picture::tile(tile)), 1.0 - GAP),
        Spot::Rock => (Some(Picture::ROCK), 1.0 - GAP),
        Spot::Wall => (Some(Picture::WALL), 1.0),
        Spot::Empty | Spot::Void | Spot::Slot => (None, 0.0),
    };
    if let Some(picture) = picture.filter(|&picture| palette.has(picture)) {
        scene.sprites.push(sprite(picture, centre, side));
        return;
    }
    let plate = |fill| Plate::around(centre, 1.0 - 2.0 * GAP, fill);
    match spot {
        Spot::Empty | Spot::Void => {}
        Spot::Wall => scene.plates.push(Plate::around(centre, 0.98, palette.wall).rounded(0.05)),
        Spot::Slot => scene
            .plates
            .push(plate(palette.slot).edged(0.03, palette.slot.mixed(palette.accent, 0.5))),
        Spot::Rock => {
            let shade = ROCK.mixed(Colour::hex(0), 0.3);
            let spot = |(x, y): Point, side, colour| {
                Plate::around((centre.0 + x, centre.1 + y), side, colour).rounded(side / 2.0)
            };
            scene.plates.extend([
                plate(ROCK).rounded(0.36).edged(0.05, shade),
                spot((-0.14, -0.15), 0.24, ROCK.mixed(Colour::hex(0xffffff), 0.35)),
                spot((0.16, 0.14), 0.13, shade),
            ]);
        }
        Spot::Tile(tile) => {
            let index = tile.index();
            scene
                .plates
                .push(plate(palette.tint(index, 0.16)).edged(0.03, palette.tint(index, 0.5)));
            scene.emblems.push(Emblem {
                figure: index,
                centre,
                radius: 0.28,
                colour: palette.hue(index),
            });
        }
    }
}

fn is_crate(link: &Link, cell: Cell) -> bool {
    link.ice_at(cell) > 0 && !link.rows[cell].can_slide()
}

/// Ice shows what is under it. Over an empty cell it is a wooden crate. Once hit, either has a crack.
fn ice(cover: &mut Scene, link: &Link, board: &Board, cell: Cell, palette: &Palette) {
    let hits = board.ice[cell];
    let is_crate = is_crate(link, cell);
    let edge = if is_crate { WOOD_EDGE } else { ICE_EDGE };
    let (x, y) = centre(cell);
    if palette.has(Picture::ICE) {
        let opacity = if is_crate { 1.0 } else { 0.7 };
        cover.sprites.push(Sprite { opacity, ..sprite(Picture::ICE, (x, y), 1.0) });
    } else if is_crate {
        cover.plates.push(Plate::on(cell, GAP, WOOD).rounded(0.06).edged(0.06, edge));
        for way in [-0.36, 0.36] {
            let points = vec![(x - way, y - 0.36), (x + way, y + 0.36)];
            cover.lines.push(Line { points, width: 0.07, colour: WOOD.mixed(edge, 0.55) });
        }
    } else {
        cover.plates.push(Plate::on(cell, 0.02, ICE.faded(0.42)).rounded(0.08).edged(0.05, edge));
        let glint = vec![(x - 0.33, y - 0.14), (x - 0.14, y - 0.33)];
        cover.lines.push(Line { points: glint, width: 0.06, colour: Colour::hex(0xffffff) });
    }
    if hits < link.ice_at(cell) {
        let crack = [(0.12, -0.45), (-0.02, -0.16), (0.15, 0.02), (0.0, 0.22), (0.1, 0.45)];
        let points = crack.map(|(across, down)| (x + across, y + down)).into();
        cover.cover().lines.push(Line { points, width: 0.035, colour: edge });
    }
    if hits > 1 {
        let (centre, side) = if is_crate { ((x, y), 0.5) } else { ((x - 0.28, y + 0.28), 0.36) };
        let top = cover.cover();
        top.plates.push(Plate::around(centre, side, edge).rounded(side / 2.0));
        let label = Label::on(cell, hits, 0.7 * side, Colour::hex(0xffffff));
        top.labels.push(Label { centre, is_bold: true, ..label });
    }
}

/// Adds the splinters of ice or a crate that was hit. They fly and fade as `progress` goes from 0 to 1.
pub fn splinters(scene: &mut Scene, link: &Link, cell: Cell, progress: f32) {
    let (fill, edge) = if is_crate(link, cell) { (WOOD, WOOD_EDGE) } else { (ICE, ICE_EDGE) };
    let (x, y) = centre(cell);
    let reach = 0.2 + 0.45 * progress;
    for (across, down) in [(-1.0, -0.6), (0.2, -1.0), (1.0, -0.4), (0.7, 0.8), (-0.6, 0.9)] {
        let centre = (x + across * reach, y + down * reach + 0.25 * progress * progress);
        let splinter = Plate::around(centre, 0.2 - 0.1 * progress, fill.faded(1.0 - progress));
        scene.cover().plates.push(splinter.rounded(0.02).edged(0.02, edge.faded(1.0 - progress)));
    }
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
    let Some((&next, played)) = moves.split_last() else { return dealt(link, deal, palette) };
    let mut board = Board::new(link, deal.clone());
    let pull = Pull::of(link);
    for &pair in played {
        board.remove(pair, &pull);
    }
    let mut scene = position(link, &board, Viewer::Player, palette);
    let cover = scene.cover();
    cover
        .plates
        .extend(next.map(|cell| Plate::on(cell, 0.02, Colour::CLEAR).edged(0.07, palette.accent)));
    if let Some(corners) = route(&board, link.border, next) {
        cover.lines.push(path(&corners, deal.size(), palette.accent));
    }
    scene
}

/// A deal in which each tile has the number of the move that takes it.
fn order(link: &Link, deal: &Grid<Spot>, moves: &[Pair], palette: &Palette) -> Scene {
    let mut board = Board::new(link, deal.clone());
    let mut scene = position(link, &board, Viewer::Player, palette);
    let pull = Pull::of(link);
    let mut origins = Grid::from_fn(deal.size(), |cell| cell);
    let mut numbers = Vec::new();
    for (&pair, number) in moves.iter().zip(1..) {
        for cell in pair {
            let label = Label::on(origins[cell], number, 0.3, palette.ink);
            let centre = (label.centre.0 + 0.12, label.centre.1 + 0.22);
            numbers.push(Label { centre, is_bold: true, ..label });
        }
        for slide in board.remove(pair, &pull).1 {
            origins[slide.to] = origins[slide.from];
        }
    }
    for emblem in &mut scene.emblems {
        emblem.centre = (emblem.centre.0 - 0.15, emblem.centre.1 - 0.16);
        emblem.radius = 0.19;
    }
    let is_on_pictures = !scene.sprites.is_empty();
    let cover = scene.cover();
    for number in numbers {
        if is_on_pictures {
            cover.plates.push(Plate::around(number.centre, 0.46, palette.paper.faded(0.85)));
        }
        cover.labels.push(number);
    }
    scene
}

/// The board with each tile reddened by its share of the `worst` value.
pub fn heat(link: &Link, heat: &Grid<f32>, worst: f32, palette: &Palette) -> Scene {
    let mut scene = level(link, palette);
    for cell in link.rows.cells_where(Spot::holds_tile) {
        let red = palette.paper.mixed(palette.wrong, 0.9 * heat[cell] / worst.max(0.05));
        scene.cover().plates.push(Plate::on(cell, GAP, red.faded(0.7)));
    }
    scene
}

pub(super) fn thumbnail(link: &Link, palette: &Palette) -> Grid<Colour> {
    Grid::from_fn(link.rows.size(), |cell| match link.rows[cell] {
        _ if is_crate(link, cell) => WOOD,
        _ if link.ice_at(cell) > 0 => ICE.mixed(Colour::hex(0xffffff), 0.4),
        Spot::Empty | Spot::Void => Colour::CLEAR,
        Spot::Wall => palette.wall,
        Spot::Rock => ROCK,
        Spot::Slot => palette.slot,
        Spot::Tile(tile) => palette.tint(tile.index(), 0.7),
    })
}

/// What lies over a thumbnail of so many `pixels` to a cell: arrows for its gravity, and a frame round
/// each obstacle, whose colour alone could be taken for a kind of tile.
pub fn over_thumbnail(link: &Link, pixels: f32, palette: &Palette) -> Scene {
    const ARROW_PIXELS: f32 = 5.5;
    let size = link.rows.size();
    let arrow = (ARROW_PIXELS / pixels).min(0.1 * size.rows.max(size.cols) as f32);
    let mut scene = arrows::summary(link, arrow, palette);
    if pixels >= 4.0 {
        for cell in size.cells().filter(|&cell| link.ice_at(cell) > 0) {
            let edge = if is_crate(link, cell) { WOOD_EDGE } else { ICE_EDGE };
            scene.plates.push(Plate::on(cell, 0.04, Colour::CLEAR).rounded(0.05).edged(0.14, edge));
        }
    }
    scene
}
