//! Patterns of a single digit.

use super::geometry::House;
use super::marks::PencilMarks;
use super::step::{Link, Step};
use crate::sudoku::bit_sets::{Cells, bits, choose};
use crate::technique::Technique;

/// In `size` rows a digit keeps to as many columns, or the other way round.
pub fn basic(marks: &PencilMarks, size: u32) -> Option<Step> {
    let (score, technique) =
        [(32, Technique::XWing), (38, Technique::Swordfish), (52, Technique::Jellyfish)]
            [size as usize - 2];
    let (rows, columns) = marks.houses()[..2 * marks.side].split_at(marks.side);
    [(rows, columns), (columns, rows)].into_iter().find_map(|(base, cover)| {
        let positions: Vec<[u16; 16]> = base.iter().map(|house| marks.positions(house)).collect();
        (0..marks.side).find_map(|digit| {
            let lines: Vec<u16> = positions.iter().map(|positions| positions[digit]).collect();
            choose(&lines, size, size, &mut |chosen, crossed| {
                let places = |houses: &[House], which| {
                    bits(which).fold(Cells::NONE, |all, at| all | houses[at].cells)
                        & marks.places(digit)
                };
                let fish = places(base, chosen);
                let removed = marks.among(places(cover, crossed) - fish, 1 << digit);
                let step = marks.step(score, technique, (fish, 1 << digit), removed)?;
                let lines =
                    bits(chosen).map(|at| &base[at]).chain(bits(crossed).map(|at| &cover[at]));
                Some(step.within(Vec::from_iter(lines.map(|line| line.unit))))
            })
        })
    })
}

/// A house in which a digit is either in one end or in the other.
#[derive(Clone, Copy)]
struct StrongLink<'a> {
    house: &'a House,
    ends: [Cells; 2],
    /// The digit's places that see all of each end.
    seeing: [Cells; 2],
}

/// Every link, in both directions. An end of several cells lies within another house.
fn links(marks: &PencilMarks, digit: usize) -> Vec<StrongLink<'_>> {
    let mut links: Vec<StrongLink> = Vec::new();
    for house in marks.houses() {
        let places = marks.places(digit) & house.cells;
        let groups = || house.crossing.iter().map(|&other| marks.houses()[other].cells & places);
        let is_end = |end: Cells| {
            end.len() == 1 || !end.is_empty() && groups().any(|group| end.is_within(group))
        };
        for near in places
            .map(Cells::one)
            .chain(groups())
            .filter(|&near| is_end(near) && is_end(places - near))
        {
            for ends in [[near, places - near], [places - near, near]] {
                if !links.iter().any(|link| link.ends == ends && link.house.is_like(house)) {
                    links.push(StrongLink {
                        house,
                        ends,
                        seeing: ends.map(|end| marks.seeing(end, digit)),
                    });
                }
            }
        }
    }
    links
}

fn rate(chain: &[StrongLink]) -> (u8, Technique) {
    let is_grouped = chain.iter().flat_map(|link| link.ends).any(|end| end.len() > 1);
    let is_parallel = chain.iter().all(|link| link.house.is_like(chain[0].house));
    let has_region = chain.iter().any(|link| link.house.is_region());
    match (chain.len(), is_grouped) {
        (2, true) => (43, Technique::GroupedLinks),
        (2, _) if has_region => (42, Technique::TurbotFish),
        (2, _) if is_parallel => (40, Technique::Skyscraper),
        (2, _) => (41, Technique::Kite),
        (_, true) => (57, Technique::ThreeLinks),
        _ => (54 + u8::from(!is_parallel), Technique::ThreeLinks),
    }
}

/// `count` links in a row, each seeing the next: the digit is in one of the two outer ends.
pub fn strong_links(marks: &PencilMarks, count: usize) -> Option<Step> {
    let mut best = None;
    for digit in 0..marks.side {
        let links = links(marks, digit);
        for &first in links.iter() {
            extend(marks, digit, &links, &mut vec![first], count, &mut best);
        }
    }
    best
}

fn extend<'a>(
    marks: &PencilMarks,
    digit: usize,
    links: &[StrongLink<'a>],
    chain: &mut Vec<StrongLink<'a>>,
    count: usize,
    best: &mut Option<Step>,
) {
    let first = chain[0];
    let last = chain[chain.len() - 1];
    let used = chain.iter().fold(Cells::NONE, |all, link| all | link.ends[0] | link.ends[1]);
    if chain.len() < count {
        for &next in links.iter().filter(|next| {
            next.ends[0].is_within(last.seeing[1] - used) && (next.ends[1] & used).is_empty()
        }) {
            chain.push(next);
            extend(marks, digit, links, chain, count, best);
            chain.pop();
        }
        return;
    }
    let eliminations = (first.seeing[0] & last.seeing[1]) - used;
    let (score, technique) = rate(chain);
    if !eliminations.is_empty() && best.as_ref().is_none_or(|best| score < best.score) {
        let ends = Vec::from_iter(chain.iter().flat_map(|link| link.ends));
        let link = |at: usize| Link {
            ends: [(ends[at], digit), (ends[at + 1], digit)],
            is_strong: at.is_multiple_of(2),
        };
        let step = Step::removing(score, technique, marks.among(eliminations, 1 << digit));
        *best = step.map(|step| Step {
            units: chain.iter().map(|link| link.house.unit).collect(),
            cells: ends.iter().copied().flatten().collect(),
            digits: vec![digit],
            links: (0..ends.len() - 1).map(link).collect(),
            ..step
        });
    }
}
