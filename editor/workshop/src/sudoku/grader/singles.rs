//! A digit with one place, and a place with one digit.

use gridwright_runtime::data::sudoku::Shape;

use super::marks::{Cells, Marks, Step, Unit, name};
use crate::text;

pub fn hidden(marks: &Marks) -> Option<Step> {
    let single = |unit: &Unit| {
        let (mut once, mut twice, mut open) = (0, 0, 0);
        for candidates in unit.list.iter().map(|&cell| marks.at(cell)) {
            (once, twice, open) =
                (once | candidates, twice | once & candidates, open + u8::from(candidates != 0));
        }
        let score = match unit.shape {
            _ if open == 1 => 10,
            Shape::Region => 12,
            _ => 15,
        };
        (once != twice).then_some((score, (once & !twice).trailing_zeros() as usize))
    };
    let (unit, (score, digit)) = marks
        .units()
        .iter()
        .filter_map(|unit| Some((unit, single(unit)?)))
        .min_by_key(|(_, (score, _))| *score)?;
    let cell = (marks.places(digit) & unit.cells).next()?;
    let key = if score == 10 { "last-cell" } else { "hidden-single" };
    let text = text!(key, cell = marks.cell(cell), digit = name(digit), unit = unit.name.clone());
    Some(Step::placing(score, text, (cell, digit)).because(Vec::new(), unit.cells))
}

pub fn naked(marks: &Marks) -> Option<Step> {
    let cell = marks.open().find(|&cell| marks.at(cell).is_power_of_two())?;
    let digit = marks.at(cell).trailing_zeros() as usize;
    let text = text!("naked-single", cell = marks.cell(cell), digit = name(digit));
    Some(Step::placing(23, text, (cell, digit)).because(Vec::new(), Cells::one(cell)))
}
