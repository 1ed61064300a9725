//! Steps by innies and outies.

use std::ops::RangeInclusive;

use super::clues::Options;
use super::marks::PencilMarks;
use super::step::Step;
use crate::sudoku::bit_sets::{Cells, bits};
use crate::sudoku::innies::{Area, Balance, Sum, balances};
use crate::sudoku::narrowing::linear_sum;
use crate::technique::Technique;

/// By the number of cells, from one. People do not work with more.
const BY_CELLS: [u8; 5] = [15, 28, 35, 46, 54];
/// Where innies are set against outies, from two cells.
const BY_CELLS_ON_BOTH_SIDES: [u8; 4] = [45, 49, 55, 60];

fn score(area: &Area, balance: &Balance) -> Option<u8> {
    let cells = balance.cells().len().checked_sub(1)?;
    let own = match balance.innies.is_empty() || balance.outies.is_empty() {
        true => BY_CELLS.get(cells)?,
        false => BY_CELLS_ON_BOTH_SIDES.get(cells - 1)?,
    };
    // There is more to add up in each further house.
    let more = if cells == 0 { [0, 7, 10, 12] } else { [0, 2, 3, 4] };
    Some(own + more[area.units.len().min(4) - 1])
}

/// The easiest step whose score is among `scores`.
pub fn easiest(marks: &PencilMarks, scores: RangeInclusive<u8>) -> Option<Step> {
    let open_part = |cells: Cells, total: i32| {
        let (cells, placed) = marks.split(cells);
        Sum { cells, total: total - placed }
    };
    let mut cages =
        Vec::from_iter(marks.geometry.cages().map(|(cage, sum)| open_part(cage.cells, sum)));
    cages.retain(|cage| !cage.cells.is_empty());
    if cages.is_empty() {
        return None;
    }
    let is_in_reach = |area: &&Area| area.units.len() == 1 || *scores.end() > BY_CELLS[0];
    let mut best: Option<Step> = None;
    for area in marks.geometry.areas().iter().take_while(is_in_reach) {
        let total = area.total(marks.side);
        let open = open_part(area.cells, total);
        // Without a cage in it, a house's own sum says nothing new.
        for balance in balances(open, &cages).iter().filter(|balance| balance.innies != open.cells)
        {
            let is_wanted = |score: &u8| {
                scores.contains(score) && best.as_ref().is_none_or(|best| *score < best.score)
            };
            if let Some(score) = score(area, balance).filter(is_wanted)
                && let Some(step) = step(marks, balance, score)
            {
                let sums = vec![total, total - balance.total];
                best = Some(Step { sums, ..step.within(&area.units[..]) });
            }
        }
    }
    best
}

fn step(marks: &PencilMarks, balance: &Balance, score: u8) -> Option<Step> {
    if let Some(cell) = balance.cells().only() {
        let technique = if balance.outies.is_empty() { Technique::Innie } else { Technique::Outie };
        let digit = bits(marks.at(cell)).find(|&digit| digit as i32 + 1 == balance.total.abs())?;
        return Some(Step::placing(score, technique, (cell, digit)).based_on(Cells::NONE, 0));
    }
    let technique = match (balance.innies.is_empty(), balance.outies.is_empty()) {
        (false, true) => Technique::Innies,
        (true, false) => Technique::Outies,
        _ => Technique::InniesAndOuties,
    };
    let (cells, terms) = balance.terms(&marks.geometry.peers);
    let mut options = Options::of(&cells, |cell| marks.at(cell));
    linear_sum(marks.geometry.combinations(), options.as_mut(), &terms, balance.total).ok()?;
    let step = Step::removing(score, technique, options.ruling_out(&cells, marks))?;
    let cells = balance.innies.chain(balance.outies).collect();
    Some(Step { cells, ..step.based_on(balance.cells(), u16::MAX) })
}
