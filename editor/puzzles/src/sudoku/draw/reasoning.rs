//! One step of a solve: where to look, what it rests on, and what comes of it.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::Layout;
use gridwright_runtime::sudoku::{Candidate, Link, Step};

use super::pencil::Pencil;
use crate::scene::{Colour, Line, Palette, Point, Scene};

/// The tint of a cell that the step looks at: strong on its own cells, and faint on its units.
pub fn shade(
    step: &Step,
    layout: &Layout,
    cell: Cell,
    shows_cells: bool,
    palette: &Palette,
) -> Option<Colour> {
    let is_in_unit = step.units.iter().any(|&unit| layout.cells_of(unit).contains(&cell));
    if step.cells.contains(&cell) && (shows_cells || step.units.is_empty()) {
        Some(palette.tint(5, 0.3))
    } else if is_in_unit {
        Some(palette.tint(5, 0.14))
    } else {
        // The regions' colours would drown the tint.
        (layout.is_jigsaw && layout.houses.len() == 3 * layout.side() as usize)
            .then_some(palette.paper)
    }
}

/// All the candidates that the step draws, given those that its cells have.
pub fn candidates(step: &Step, open: &[Candidate]) -> Vec<Candidate> {
    let ends = step.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    let mut all = Vec::new();
    for &candidate in open.iter().chain(ends).chain(&step.removed).chain(&step.placed) {
        if !all.contains(&candidate) {
            all.push(candidate);
        }
    }
    all
}

/// Blue spots are the reasoning, red ones are ruled out, and green is placed. A chain's strong
/// links are solid arrows, and its weak ones dashed. `open` has the candidates of the step's cells.
pub fn draw(scene: &mut Scene, step: &Step, open: &[Candidate], pencil: Pencil, palette: &Palette) {
    let is_pattern = |one: &&Candidate| {
        step.links.is_empty()
            && step.cells.contains(&one.cell)
            && (step.digits.is_empty() || step.digits.contains(&one.digit))
    };
    let ends = step.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    let pattern = Vec::from_iter(open.iter().filter(is_pattern).chain(ends).copied());
    for (spotted, colour) in [
        (&pattern[..], palette.tint(2, 0.45)),
        (&step.removed, palette.tint(4, 0.55)),
        (step.placed.as_slice(), palette.tint(0, 0.6)),
    ] {
        scene.lines.extend(
            spotted.iter().map(|&one| Line::dot(pencil.place(one), 1.25 * pencil.size(), colour)),
        );
    }
    for link in &step.links {
        arrow(scene, link, pencil, palette);
    }
}

/// An arc, so that links along one line do not lie on each other or on the marks between.
fn arrow(scene: &mut Scene, link: &Link, pencil: Pencil, palette: &Palette) {
    const PIECES: usize = 24;
    let (Some(&from), Some(&to)) = (link.from.first(), link.to.first()) else { return };
    let (from, to) = (pencil.place(from), pencil.place(to));
    let length = distance(from, to).max(0.01);
    let bulge = (0.1 * length).clamp(0.2, 0.36) / length;
    let point = |piece: usize| {
        let share = piece as f32 / PIECES as f32;
        let aside = 4.0 * share * (1.0 - share) * bulge;
        let (x, y) = (to.0 - from.0, to.1 - from.1);
        (from.0 + x * share + y * aside, from.1 + y * share - x * aside)
    };
    let clear = 0.65 * pencil.size();
    let mut points = Vec::from_iter((0..=PIECES).map(point));
    points.retain(|&point| distance(point, from) > clear && distance(point, to) > clear);
    let Some(&last) = points.last() else { return };

    let (x, y) = ((last.0 - to.0) / distance(last, to), (last.1 - to.1) / distance(last, to));
    let tip = (to.0 + x * clear, to.1 + y * clear);
    points.push(tip);
    let barb = |side: f32| (tip.0 + 0.11 * x + side * 0.06 * y, tip.1 + 0.11 * y - side * 0.06 * x);
    let (width, colour) = (0.03, if link.is_strong { palette.accent } else { palette.hue(1) });
    scene.lines.push(Line { points: vec![barb(1.0), tip, barb(-1.0)], width, colour });
    let lines = if link.is_strong { &mut scene.lines } else { &mut scene.dashed };
    lines.push(Line { points, width, colour });
}

fn distance(a: Point, b: Point) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}
