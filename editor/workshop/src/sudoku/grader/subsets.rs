//! Digits that are confined to a few cells of a unit.
//!
//! A "direct" technique is one whose removals at once leave a hidden single. It needs no pencil
//! marks, so it scores less, and only that single is kept.

use gridwright_runtime::data::sudoku::Shape;

use super::marks::{Cells, Mark, Marks, Step, Unit, bits, choose, name};
use crate::text;

fn made_direct(
    marks: &Marks,
    step: Step,
    (score, key): (u8, &'static str),
    (cell, digit): Mark,
) -> Step {
    let mut text = text!(key, cell = marks.cell(cell), digit = name(digit));
    text.args.extend(step.text.args);
    Step::placing(score, text, (cell, digit)).because(step.pattern, step.area)
}

/// Pointing and claiming: within one unit, a digit lies wholly in another.
pub fn locked(marks: &Marks, is_direct: bool) -> Option<Step> {
    let (regions, lines): (Vec<&Unit>, Vec<_>) =
        marks.units().iter().partition(|unit| unit.shape == Shape::Region);
    let mut pairs = regions
        .into_iter()
        .chain(lines)
        .flat_map(|unit| unit.crossing.iter().map(move |&other| (unit, &marks.units()[other])));
    pairs.find_map(|(unit, other)| {
        (0..marks.side).find_map(|digit| {
            let (inside, outside) = (
                marks.places(digit) & unit.cells,
                marks.places(digit) & (other.cells - unit.cells),
            );
            if inside.is_empty() || outside.is_empty() || !inside.is_within(other.cells) {
                return None;
            }
            let [plain, direct] = match unit.shape {
                Shape::Region => [(26, "pointing"), (17, "direct-pointing")],
                _ => [(28, "claiming"), (19, "direct-claiming")],
            };
            let step = || {
                marks.step(plain.0, plain.1, (inside, 1 << digit), marks.among(outside, 1 << digit))
            };
            if !is_direct {
                return step();
            }
            let mut parallel = other
                .crossing
                .iter()
                .map(|&third| &marks.units()[third])
                .filter(|third| third.shape == unit.shape);
            let single = parallel
                .find_map(|third| ((marks.places(digit) & third.cells) - outside).only())?;
            Some(made_direct(marks, step()?, direct, (single, digit)))
        })
    })
}

fn cells_at(unit: &Unit, positions: u16) -> Cells {
    bits(positions).map(|at| unit.list[at]).collect()
}

pub fn naked(marks: &Marks, size: u32) -> Option<Step> {
    let (score, key) =
        [(30, "naked-pair"), (36, "naked-triple"), (50, "naked-quad")][size as usize - 2];
    marks.units().iter().find_map(|unit| {
        let candidates: Vec<u16> = unit.list.iter().map(|&cell| marks.at(cell)).collect();
        choose(&candidates, size, size, &mut |positions, digits| {
            let cells = cells_at(unit, positions);
            marks.step(score, key, (cells, digits), marks.among(unit.cells - cells, digits))
        })
    })
}

pub fn hidden(marks: &Marks, size: u32, is_direct: bool) -> Option<Step> {
    let (score, key) =
        [(34, "hidden-pair"), (40, "hidden-triple"), (54, "hidden-quad")][size as usize - 2];
    marks.units().iter().find_map(|unit| {
        let positions = marks.positions(unit);
        choose(&positions, size, size, &mut |digits, taken| {
            let cells = cells_at(unit, taken);
            let step = || marks.step(score, key, (cells, digits), marks.among(cells, !digits));
            if !is_direct {
                return step();
            }
            let digit =
                (0..marks.side).find(|&digit| (positions[digit] & !taken).is_power_of_two())?;
            let single = cells_at(unit, positions[digit] & !taken).only()?;
            let direct =
                if size == 2 { (20, "direct-hidden-pair") } else { (25, "direct-hidden-triple") };
            Some(made_direct(marks, step()?, direct, (single, digit)))
        })
    })
}
