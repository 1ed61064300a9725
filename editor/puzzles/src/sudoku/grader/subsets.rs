//! Digits that are confined to a few cells of a house.
//!
//! A "direct" technique is one whose removals at once leave a hidden single. It needs no pencil
//! marks, so it scores less, and only that single is kept.

use super::geometry::House;
use super::marks::PencilMarks;
use super::step::{PencilMark, Step};
use crate::sudoku::bit_sets::{Cells, bits, choose};
use crate::technique::Technique;

fn made_direct(step: Step, (score, technique): (u8, Technique), single: PencilMark) -> Step {
    Step { score, technique, placed: Some(single), removed: Vec::new(), ..step }
}

/// Pointing and claiming: within one house, a digit lies wholly in another.
pub fn locked(marks: &PencilMarks, is_direct: bool) -> Option<Step> {
    let (regions, lines): (Vec<&House>, Vec<_>) =
        marks.houses().iter().partition(|house| house.is_region());
    let mut pairs = regions
        .into_iter()
        .chain(lines)
        .flat_map(|house| house.crossing.iter().map(move |&other| (house, &marks.houses()[other])));
    pairs.find_map(|(house, other)| {
        (0..marks.side).find_map(|digit| {
            let inside = marks.places(digit) & house.cells;
            let outside = marks.places(digit) & (other.cells - house.cells);
            if inside.is_empty() || outside.is_empty() || !inside.is_within(other.cells) {
                return None;
            }
            let [plain, direct] = match house.is_region() {
                true => [(26, Technique::Pointing), (17, Technique::DirectPointing)],
                false => [(28, Technique::Claiming), (19, Technique::DirectClaiming)],
            };
            let step = || {
                let removed = marks.among(outside, 1 << digit);
                let step = marks.step(plain.0, plain.1, (inside, 1 << digit), removed)?;
                Some(step.within([house.unit, other.unit]).based_on(house.cells, 1 << digit))
            };
            if !is_direct {
                return step();
            }
            let mut parallel = other
                .crossing
                .iter()
                .map(|&third| &marks.houses()[third])
                .filter(|third| third.is_like(house));
            let (single, third) = parallel.find_map(|third| {
                Some((((marks.places(digit) & third.cells) - outside).only()?, third))
            })?;
            let step = step()?.within([house.unit, other.unit, third.unit]);
            Some(made_direct(
                step.based_on(house.cells | third.cells, 1 << digit),
                direct,
                (single, digit),
            ))
        })
    })
}

fn cells_at(house: &House, positions: u16) -> Cells {
    bits(positions).map(|at| house.list[at]).collect()
}

pub fn naked(marks: &PencilMarks, size: u32) -> Option<Step> {
    let (score, technique) =
        [(30, Technique::NakedPair), (36, Technique::NakedTriple), (50, Technique::NakedQuad)]
            [size as usize - 2];
    marks.houses().iter().find_map(|house| {
        let candidates: Vec<u16> = house.list.iter().map(|&cell| marks.at(cell)).collect();
        choose(&candidates, size, size, &mut |positions, digits| {
            let cells = cells_at(house, positions);
            let removed = marks.among(house.cells - cells, digits);
            let step = marks.step(score, technique, (cells, digits), removed)?;
            Some(step.within([house.unit]).based_on(cells, u16::MAX))
        })
    })
}

pub fn hidden(marks: &PencilMarks, size: u32, is_direct: bool) -> Option<Step> {
    let (score, technique) =
        [(34, Technique::HiddenPair), (40, Technique::HiddenTriple), (54, Technique::HiddenQuad)]
            [size as usize - 2];
    marks.houses().iter().find_map(|house| {
        let positions = marks.positions(house);
        choose(&positions, size, size, &mut |digits, taken| {
            let cells = cells_at(house, taken);
            let step = || {
                let step =
                    marks.step(score, technique, (cells, digits), marks.among(cells, !digits))?;
                Some(step.within([house.unit]).based_on(house.cells, u16::MAX))
            };
            if !is_direct {
                return step();
            }
            let digit =
                (0..marks.side).find(|&digit| (positions[digit] & !taken).is_power_of_two())?;
            let single = cells_at(house, positions[digit] & !taken).only()?;
            let direct = if size == 2 {
                (20, Technique::DirectHiddenPair)
            } else {
                (25, Technique::DirectHiddenTriple)
            };
            Some(made_direct(step()?, direct, (single, digit)))
        })
    })
}
