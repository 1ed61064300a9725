//! Deadly patterns: those that would allow a second solution, and so cannot arise. A constraint on
//! any of their cells might forbid that solution, so only unconstrained cells are used.

use super::geometry::House;
use super::marks::PencilMarks;
use super::step::{PencilMark, Step};
use crate::sudoku::bit_sets::{Cells, bits, choose};
use crate::technique::Technique;

const LONGEST_LOOP: usize = 12;

/// Unique rectangles and loops: cells that could swap two digits among themselves.
pub fn loops(marks: &PencilMarks) -> Option<Step> {
    let mut best = None;
    for start in marks.with_count(2) - marks.geometry.constrained {
        Walk { marks, digits: marks.at(start), best: &mut best, steps_left: 2000 }
            .extend(&mut vec![start], Cells::NONE);
    }
    best
}

struct Walk<'a> {
    marks: &'a PencilMarks,
    digits: u16,
    best: &'a mut Option<Step>,
    steps_left: u32,
}

impl Walk<'_> {
    /// `roof` is the cells of the path that have more than the two digits.
    fn extend(&mut self, path: &mut Vec<usize>, roof: Cells) {
        let marks = self.marks;
        let digits = self.digits;
        // The cells that would hold the same digit as the first, and as the second.
        let side = |parity| path.iter().copied().skip(parity).step_by(2).collect::<Cells>();
        let even = side(0);
        let odd = side(1);
        let is_balanced =
            |house: &House| (house.cells & even).is_empty() == (house.cells & odd).is_empty();
        if path.len() >= 4 && marks.houses().iter().all(is_balanced) {
            let step = self.elimination(even | odd, roof);
            *self.best = self.best.take().into_iter().chain(step).min_by_key(|step| step.score);
            return;
        }
        let alike = if path.len().is_multiple_of(2) { even } else { odd };
        let fitting = bits(digits)
            .fold(marks.peers(path[path.len() - 1]), |all, digit| all & marks.places(digit));
        for next in (fitting - even - odd - marks.geometry.constrained)
            .filter(|&next| (marks.peers(next) & alike).is_empty())
        {
            let roof = if marks.at(next) == digits { roof } else { roof | Cells::one(next) };
            if path.len() < LONGEST_LOOP
                && self.steps_left > 0
                && (roof.len() <= 2 || self.extras(roof).is_power_of_two())
            {
                self.steps_left -= 1;
                path.push(next);
                self.extend(path, roof);
                path.pop();
            }
        }
    }

    fn extras(&self, roof: Cells) -> u16 {
        roof.fold(0, |all, cell| all | self.marks.at(cell)) & !self.digits
    }

    /// What follows from some roof cell having to take one of its extra digits.
    fn elimination(&self, cells: Cells, roof: Cells) -> Option<Step> {
        let marks = self.marks;
        let digits = self.digits;
        let extras = self.extras(roof);
        let score = [45, 46, 47, 50][(cells.len() / 2 - 2).min(3)];
        let technique =
            if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let step = |more: u32, removed| {
            marks.step(score + more as u8, technique, (cells, digits), removed)
        };
        if roof.len() == 1 {
            return step(0, marks.among(roof, digits));
        }
        if extras.is_power_of_two() {
            return step(
                0,
                marks.among(marks.seeing(roof, extras.trailing_zeros() as usize), extras),
            );
        }
        // One of the two digits must be in the roof, so the other cannot be.
        let is_confined = |&digit: &usize| {
            marks.houses().iter().any(|house| marks.places(digit) & house.cells == roof)
        };
        let confined = bits(digits)
            .find(is_confined)
            .and_then(|digit| step(0, marks.among(roof, digits ^ 1 << digit)));
        confined.or_else(|| as_one_cell(marks, roof, extras, step))
    }
}

/// Some cell of `roof` holds one of `extras`, so together they act as one cell of a naked subset.
/// `step` gets the number of its other cells, and the marks to remove.
fn as_one_cell(
    marks: &PencilMarks,
    roof: Cells,
    extras: u16,
    step: impl Fn(u32, Vec<PencilMark>) -> Option<Step>,
) -> Option<Step> {
    let shared =
        || marks.houses().iter().filter(|house| !roof.is_empty() && roof.is_within(house.cells));
    (1..=4).flat_map(|size| shared().map(move |house| (size, house))).find_map(|(size, house)| {
        let joined = |&cell: &usize| {
            if roof.has(cell) || marks.at(cell) == 0 { 0 } else { marks.at(cell) | extras }
        };
        choose(
            &house.list.iter().map(joined).collect::<Vec<_>>(),
            size,
            size + 1,
            &mut |positions, subset| {
                let partners: Cells = bits(positions).map(|at| house.list[at]).collect();
                step(size, marks.among(house.cells - roof - partners, subset))
            },
        )
    })
}

/// The bivalue universal grave (BUG): without a few extra marks, every cell would have two candidates
/// and every digit two places in each house. So one of the extras is true.
pub fn bug(marks: &PencilMarks) -> Option<Step> {
    if !(marks.open() & marks.geometry.constrained).is_empty() {
        return None;
    }
    let houses_of =
        |cell: usize| marks.geometry.houses_of[cell].iter().map(|&house| &marks.houses()[house]);
    let is_extra = |&(cell, digit): &PencilMark| {
        houses_of(cell).all(|house| (marks.places(digit) & house.cells).len() > 2)
    };
    let crowded: Cells = marks.open().filter(|&cell| marks.at(cell).count_ones() > 2).collect();
    let extras: Vec<PencilMark> =
        marks.among(crowded, u16::MAX).into_iter().filter(is_extra).collect();
    let mut rest = marks.clone();
    for &extra in &extras {
        rest.remove(extra);
    }
    let is_paired = |house| {
        rest.positions(house).iter().all(|positions| matches!(positions.count_ones(), 0 | 2))
    };
    if !marks.open().all(|cell| rest.at(cell).count_ones() == 2)
        || !marks.houses().iter().all(is_paired)
    {
        return None;
    }
    if let [extra] = extras[..] {
        return Some(Step::placing(56, Technique::BugPlusOne, extra));
    }
    let conflicts = |(cell, digit): PencilMark, &(other, extra): &PencilMark| {
        if cell == other { digit != extra } else { digit == extra && marks.peers(cell).has(other) }
    };
    let mut eliminations = marks.among(marks.open(), u16::MAX);
    eliminations
        .retain(|&mark| !extras.is_empty() && extras.iter().all(|extra| conflicts(mark, extra)));
    let digits = extras.iter().fold(0, |all, (_, digit)| all | 1 << digit);
    let step = |more: u32, removed| {
        marks.step(57 + more as u8, Technique::Bug, (crowded, digits), removed)
    };
    step(0, eliminations).or_else(|| as_one_cell(marks, crowded, digits, step))
}
