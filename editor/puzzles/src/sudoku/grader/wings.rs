//! Wings: a few cells among which some digit must stand.

use super::marks::PencilMarks;
use super::step::Step;
use crate::sudoku::bit_sets::{Cells, bits, choose};
use crate::technique::Technique;

/// The XY-wing and the XYZ-wing: a pivot of `size` candidates, and two pairs that see it.
pub fn small(marks: &PencilMarks, size: u32) -> Option<Step> {
    let pairs = marks.with_count(2);
    let (score, technique) =
        if size == 2 { (42, Technique::XyWing) } else { (44, Technique::XyzWing) };
    marks.with_count(size).find_map(|pivot| {
        let near = pairs & marks.peers(pivot);
        near.flat_map(|a| near.filter(move |&b| a < b).map(move |b| (a, b))).find_map(|(a, b)| {
            let shared = marks.at(a) & marks.at(b);
            let own = marks.at(a) ^ marks.at(b);
            let expected = if size == 2 { own } else { own | shared };
            if !shared.is_power_of_two() || marks.at(pivot) != expected {
                return None;
            }
            let digits = [marks.at(a) ^ shared, marks.at(b) ^ shared, shared];
            wing(marks, (score, technique), vec![pivot, a, b], &digits, shared)
        })
    })
}

/// Removes the `locked` digits wherever they see all their places in the wing. The step lists the
/// wing's `digits` set by set.
fn wing(
    marks: &PencilMarks,
    (score, technique): (u8, Technique),
    cells: Vec<usize>,
    digits: &[u16],
    locked: u16,
) -> Option<Step> {
    let all = Cells::from_iter(cells.iter().copied());
    let eliminations =
        |digit| marks.seeing(all & marks.places(digit), digit).map(move |cell| (cell, digit));
    let step = Step::removing(score, technique, bits(locked).flat_map(eliminations).collect())?;
    Some(Step { cells, digits: digits.iter().copied().flat_map(bits).collect(), ..step })
}

/// An almost locked set of `size` cells in a house, and a cell outside it with two of its digits.
/// If that cell takes the digit whose places in the set it all sees, the set is locked and holds
/// the other digit.
pub fn large(marks: &PencilMarks, size: u32) -> Option<Step> {
    let (score, technique) =
        [(55, Technique::WxyzWing), (63, Technique::VwxyzWing), (66, Technique::UvwxyzWing)]
            [size as usize - 3];
    let pairs = marks.with_count(2);
    marks.houses().iter().find_map(|house| {
        let candidates: Vec<u16> = house.list.iter().map(|&cell| marks.at(cell)).collect();
        choose(&candidates, size, size + 1, &mut |positions, digits| {
            let set: Cells = bits(positions).map(|at| house.list[at]).collect();
            (pairs - set).filter(|&pair| marks.at(pair) & !digits == 0).find_map(|pair| {
                let is_taken =
                    |&digit: &usize| (set & marks.places(digit)).is_within(marks.peers(pair));
                let taken = 1 << bits(marks.at(pair)).find(is_taken)?;
                let other = marks.at(pair) ^ taken;
                let locked = if bits(other).all(|digit| is_taken(&digit)) { digits } else { other };
                let cells = [pair].into_iter().chain(set).collect();
                let digits = [taken, other, digits & !marks.at(pair)];
                Some(wing(marks, (score, technique), cells, &digits, locked)?.within([house.unit]))
            })
        })
    })
}
