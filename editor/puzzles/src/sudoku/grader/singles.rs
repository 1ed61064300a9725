//! A digit with one place, and a place with one digit.

use super::geometry::House;
use super::marks::PencilMarks;
use super::step::Step;
use crate::sudoku::bit_sets::Cells;
use crate::technique::Technique;

pub fn hidden(marks: &PencilMarks) -> Option<Step> {
    let single = |house: &House| {
        let mut once = 0;
        let mut twice = 0;
        let mut open = 0;
        for candidates in house.list.iter().map(|&cell| marks.at(cell)) {
            twice |= once & candidates;
            once |= candidates;
            open += u8::from(candidates != 0);
        }
        let score = match house.is_region() {
            _ if open == 1 => 10,
            true => 12,
            false => 15,
        };
        (once != twice).then_some((score, (once & !twice).trailing_zeros() as usize))
    };
    let (house, (score, digit)) = marks
        .houses()
        .iter()
        .filter_map(|house| Some((house, single(house)?)))
        .min_by_key(|(_, (score, _))| *score)?;
    let cell = (marks.places(digit) & house.cells).next()?;
    let technique = if score == 10 { Technique::LastCell } else { Technique::HiddenSingle };
    let basis = if score == 10 { Cells::NONE } else { house.cells };
    Some(
        Step::placing(score, technique, (cell, digit))
            .within([house.unit])
            .based_on(basis, 1 << digit),
    )
}

/// A clue draws the eye to its cells, and has left them few digits to count through.
pub fn naked(marks: &PencilMarks, is_on_clue: bool) -> Option<Step> {
    let (score, technique, cells) = match is_on_clue {
        true => (15, Technique::ClueSingle, marks.geometry.clued),
        false => (23, Technique::NakedSingle, Cells::ALL),
    };
    let cell = (marks.open() & cells).find(|&cell| marks.at(cell).is_power_of_two())?;
    let digit = marks.at(cell).trailing_zeros() as usize;
    Some(Step::placing(score, technique, (cell, digit)).based_on(Cells::one(cell), u16::MAX))
}
