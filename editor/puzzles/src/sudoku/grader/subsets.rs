//! Digits that are confined to a few cells of a unit.
//!
//! A "direct" technique is one whose removals at once leave a hidden single. It needs no pencil
//! marks, so it scores less, and only that single is kept.

use gridwright_runtime::data::sudoku::UnitKind;

use super::marks::{Cells, PencilMark, PencilMarks, Step, Unit, bits, choose, name};
use super::technique::Technique;
use crate::text;

fn made_direct(
    marks: &PencilMarks,
    step: Step,
    (score, technique): (u8, Technique),
    (cell, digit): PencilMark,
) -> Step {
    let text = text!(technique.phrase(), cell = marks.cell(cell), digit = name(digit));
    let text = text.with_args_of(step.text);
    Step::placing(score, technique, text, (cell, digit)).because(step.pattern, step.area)
}

/// Pointing and claiming: within one unit, a digit lies wholly in another.
pub fn locked(marks: &PencilMarks, is_direct: bool) -> Option<Step> {
    let (regions, lines): (Vec<&Unit>, Vec<_>) =
        marks.units().iter().partition(|unit| unit.kind == UnitKind::Region);
    let mut pairs = regions
        .into_iter()
        .chain(lines)
        .flat_map(|unit| unit.crossing.iter().map(move |&other| (unit, &marks.units()[other])));
    pairs.find_map(|(unit, other)| {
        (0..marks.side).find_map(|digit| {
            let inside = marks.places(digit) & unit.cells;
            let outside = marks.places(digit) & (other.cells - unit.cells);
            if inside.is_empty() || outside.is_empty() || !inside.is_within(other.cells) {
                return None;
            }
            let [plain, direct] = match unit.kind {
                UnitKind::Region => [(26, Technique::Pointing), (17, Technique::DirectPointing)],
                _ => [(28, Technique::Claiming), (19, Technique::DirectClaiming)],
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
                .filter(|third| third.kind == unit.kind);
            let single = parallel
                .find_map(|third| ((marks.places(digit) & third.cells) - outside).only())?;
            Some(made_direct(marks, step()?, direct, (single, digit)))
        })
    })
}

fn cells_at(unit: &Unit, positions: u16) -> Cells {
    bits(positions).map(|at| unit.list[at]).collect()
}

pub fn naked(marks: &PencilMarks, size: u32) -> Option<Step> {
    let (score, technique) =
        [(30, Technique::NakedPair), (36, Technique::NakedTriple), (50, Technique::NakedQuad)]
            [size as usize - 2];
    marks.units().iter().find_map(|unit| {
        let candidates: Vec<u16> = unit.list.iter().map(|&cell| marks.at(cell)).collect();
        choose(&candidates, size, size, &mut |positions, digits| {
            let cells = cells_at(unit, positions);
            marks.step(score, technique, (cells, digits), marks.among(unit.cells - cells, digits))
        })
    })
}

pub fn hidden(marks: &PencilMarks, size: u32, is_direct: bool) -> Option<Step> {
    let (score, technique) =
        [(34, Technique::HiddenPair), (40, Technique::HiddenTriple), (54, Technique::HiddenQuad)]
            [size as usize - 2];
    marks.units().iter().find_map(|unit| {
        let positions = marks.positions(unit);
        choose(&positions, size, size, &mut |digits, taken| {
            let cells = cells_at(unit, taken);
            let step =
                || marks.step(score, technique, (cells, digits), marks.among(cells, !digits));
            if !is_direct {
                return step();
            }
            let digit =
                (0..marks.side).find(|&digit| (positions[digit] & !taken).is_power_of_two())?;
            let single = cells_at(unit, positions[digit] & !taken).only()?;
            let direct = if size == 2 {
                (20, Technique::DirectHiddenPair)
            } else {
                (25, Technique::DirectHiddenTriple)
            };
            Some(made_direct(marks, step()?, direct, (single, digit)))
        })
    })
}
