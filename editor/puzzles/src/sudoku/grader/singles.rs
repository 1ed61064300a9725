//! A digit with one place, and a place with one digit.

use gridwright_runtime::data::sudoku::UnitKind;

use super::marks::{Cells, PencilMarks, Step, Unit, name};
use super::technique::Technique;
use crate::text;

pub fn hidden(marks: &PencilMarks) -> Option<Step> {
    let single = |unit: &Unit| {
        let mut once = 0;
        let mut twice = 0;
        let mut open = 0;
        for candidates in unit.list.iter().map(|&cell| marks.at(cell)) {
            twice |= once & candidates;
            once |= candidates;
            open += u8::from(candidates != 0);
        }
        let score = match unit.kind {
            _ if open == 1 => 10,
            UnitKind::Region => 12,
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
    let technique = if score == 10 { Technique::LastCell } else { Technique::HiddenSingle };
    let text = text!(
        technique.phrase(),
        cell = marks.cell(cell),
        digit = name(digit),
        unit = unit.name.clone()
    );
    Some(Step::placing(score, technique, text, (cell, digit)).because(Vec::new(), unit.cells))
}

pub fn naked(marks: &PencilMarks) -> Option<Step> {
    let cell = marks.open().find(|&cell| marks.at(cell).is_power_of_two())?;
    let digit = marks.at(cell).trailing_zeros() as usize;
    let text = text!(Technique::NakedSingle.phrase(), cell = marks.cell(cell), digit = name(digit));
    Some(
        Step::placing(23, Technique::NakedSingle, text, (cell, digit))
            .because(Vec::new(), Cells::one(cell)),
    )
}
