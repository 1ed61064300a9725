//! Patterns of a single digit.

use gridwright_runtime::data::sudoku::Shape;

use super::marks::{Cells, Marks, Step, bits, choose};

/// In `size` rows a digit keeps to as many columns, or the other way round.
pub fn basic(marks: &Marks, size: u32) -> Option<Step> {
    let (score, key) = [(32, "x-wing"), (38, "swordfish"), (52, "jellyfish")][size as usize - 2];
    let (rows, columns) = marks.units()[..2 * marks.side].split_at(marks.side);
    [(rows, columns), (columns, rows)].into_iter().find_map(|(base, cover)| {
        let positions: Vec<[u16; 16]> = base.iter().map(|unit| marks.positions(unit)).collect();
        (0..marks.side).find_map(|digit| {
            let lines: Vec<u16> = positions.iter().map(|positions| positions[digit]).collect();
            choose(&lines, size, size, &mut |chosen, crossed| {
                let places = |units: &[super::marks::Unit], which| {
                    bits(which).fold(Cells::NONE, |all, at| all | units[at].cells)
                        & marks.places(digit)
                };
                let fish = places(base, chosen);
                marks.step(
                    score,
                    key,
                    (fish, 1 << digit),
                    marks.among(places(cover, crossed) - fish, 1 << digit),
                )
            })
        })
    })
}

/// A unit in which a digit is either in one end or in the other.
#[derive(Clone, Copy)]
struct Link {
    shape: Shape,
    ends: [Cells; 2],
    /// The digit's places that see all of each end.
    seeing: [Cells; 2],
}

/// Every link, in both directions. An end of several cells lies within another unit.
fn links(marks: &Marks, digit: usize) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    for unit in marks.units() {
        let places = marks.places(digit) & unit.cells;
        let groups = || unit.crossing.iter().map(|&other| marks.units()[other].cells & places);
        let is_end = |end: Cells| {
            end.len() == 1 || !end.is_empty() && groups().any(|group| end.is_within(group))
        };
        for near in places
            .map(Cells::one)
            .chain(groups())
            .filter(|&near| is_end(near) && is_end(places - near))
        {
            for ends in [[near, places - near], [places - near, near]] {
                if !links.iter().any(|link| link.ends == ends && link.shape == unit.shape) {
                    links.push(Link {
                        shape: unit.shape,
                        ends,
                        seeing: ends.map(|end| marks.seeing(end, digit)),
                    });
                }
            }
        }
    }
    links
}

fn rate(chain: &[Link]) -> (u8, &'static str) {
    let is_grouped = chain.iter().flat_map(|link| link.ends).any(|end| end.len() > 1);
    let is_parallel = chain.iter().all(|link| link.shape == chain[0].shape);
    let has_region = chain.iter().any(|link| link.shape == Shape::Region);
    match (chain.len(), is_grouped) {
        (2, true) => (43, "grouped-links"),
        (2, _) if has_region => (42, "turbot-fish"),
        (2, _) if is_parallel => (40, "skyscraper"),
        (2, _) => (41, "kite"),
        (_, true) => (57, "three-links"),
        _ => (54 + u8::from(!is_parallel), "three-links"),
    }
}

/// `count` links in a row, each seeing the next: the digit is in one of the two outer ends.
pub fn strong_links(marks: &Marks, count: usize) -> Option<Step> {
    let mut best = None;
    for digit in 0..marks.side {
        let links = links(marks, digit);
        links
            .iter()
            .for_each(|&first| extend(marks, digit, &links, &mut vec![first], count, &mut best));
    }
    best
}

fn extend(
    marks: &Marks,
    digit: usize,
    links: &[Link],
    chain: &mut Vec<Link>,
    count: usize,
    best: &mut Option<Step>,
) {
    let (first, last) = (chain[0], chain[chain.len() - 1]);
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
    let (victims, (score, key)) = ((first.seeing[0] & last.seeing[1]) - used, rate(chain));
    if !victims.is_empty() && best.as_ref().is_none_or(|best| score < best.score) {
        let stops: Vec<_> = chain
            .iter()
            .flat_map(|link| link.ends)
            .filter_map(|mut end| Some((end.next()?, digit)))
            .collect();
        let links = stops.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        *best = marks
            .step(score, key, (used, 1 << digit), marks.among(victims, 1 << digit))
            .map(|step| Step { links, ..step });
    }
}
