//! Wings: a few cells among which some digit must stand.

use super::marks::{Cells, PencilMarks, Step, bits, choose};
use super::technique::Technique;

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
            (shared.is_power_of_two() && marks.at(pivot) == expected).then(|| {
                wing(marks, score, technique, [pivot, a, b].into_iter().collect(), shared)
            })?
        })
    })
}

/// Removes `digits` wherever they see all their places in the wing.
fn wing(
    marks: &PencilMarks,
    score: u8,
    technique: Technique,
    cells: Cells,
    digits: u16,
) -> Option<Step> {
    let eliminations =
        |digit| marks.seeing(cells & marks.places(digit), digit).map(move |cell| (cell, digit));
    let step = marks.step(
        score,
        technique,
        (cells, digits),
        bits(digits).flat_map(eliminations).collect(),
    )?;
    Some(Step { pattern: marks.among(cells, u16::MAX), ..step })
}

/// `size` cells of a unit with one digit too many, and a pair of those digits outside them. If
/// the pair takes a digit from all of the cells, they must hold its other one.
pub fn large(marks: &PencilMarks, size: u32) -> Option<Step> {
    let (score, technique) =
        [(55, Technique::WxyzWing), (63, Technique::VwxyzWing), (66, Technique::UvwxyzWing)]
            [size as usize - 3];
    let pairs = marks.with_count(2);
    marks.units().iter().find_map(|unit| {
        let candidates: Vec<u16> = unit.list.iter().map(|&cell| marks.at(cell)).collect();
        choose(&candidates, size, size + 1, &mut |positions, digits| {
            let set: Cells = bits(positions).map(|at| unit.list[at]).collect();
            (pairs - set).filter(|&pair| marks.at(pair) & !digits == 0).find_map(|pair| {
                let is_taken =
                    |&digit: &usize| (set & marks.places(digit)).is_within(marks.peers(pair));
                let locked = match bits(marks.at(pair)).filter(is_taken).collect::<Vec<_>>()[..] {
                    [] => return None,
                    [taken] => marks.at(pair) ^ 1 << taken,
                    _ => digits,
                };
                wing(marks, score, technique, set | Cells::one(pair), locked)
            })
        })
    })
}
