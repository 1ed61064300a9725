//! Rings of cells with two candidates each.

use super::chains::score;
use super::marks::{Cells, Mark, Marks, Step, bits};

const BASE: u8 = 65;
/// A longer ring would score no less than a forcing chain.
const LONGEST: usize = 13;

/// Going round the ring one way or the other, each link's digit is in one of its two cells.
pub fn of_pairs(marks: &Marks) -> Option<Step> {
    let pairs = marks.with_count(2);
    let starts = pairs.filter_map(|cell| Some((cell, bits(marks.at(cell)).next()?)));
    starts.filter_map(|start| shortest_from(marks, pairs, start)).min_by_key(|step| step.score)
}

/// A path holds each cell with the digit that it passes on.
fn shortest_from(marks: &Marks, pairs: Cells, start: Mark) -> Option<Step> {
    let (mut paths, mut reached, mut next) = (vec![vec![start]], vec![start], 0);
    while let Some(path) = paths.get(next).filter(|path| path.len() <= LONGEST).cloned() {
        next += 1;
        let (cell, digit) = path[path.len() - 1];
        for peer in pairs & marks.peers(cell) & marks.places(digit) {
            let passed = (peer, (marks.at(peer) ^ 1 << digit).trailing_zeros() as usize);
            if passed == start
                && let Some(step) = close(marks, &path)
            {
                return Some(step);
            }
            if !reached.contains(&passed) && path.iter().all(|&(earlier, _)| earlier != peer) {
                reached.push(passed);
                paths.push([&path[..], &[passed]].concat());
            }
        }
    }
    None
}

fn close(marks: &Marks, ring: &[Mark]) -> Option<Step> {
    let cells: Cells = ring.iter().map(|&(cell, _)| cell).collect();
    let link = |(&(cell, digit), &(next, _)): (&Mark, &Mark)| [(cell, digit), (next, digit)];
    let links: Vec<[Mark; 2]> = ring.iter().zip(ring.iter().cycle().skip(1)).map(link).collect();
    let victims = |&[(a, digit), (b, _)]: &[Mark; 2]| {
        marks.among(marks.seeing(Cells::one(a) | Cells::one(b), digit) - cells, 1 << digit)
    };
    let mut removed: Vec<Mark> = links.iter().flat_map(victims).collect();
    removed.sort_unstable();
    removed.dedup();
    let digits = ring.iter().fold(0, |all, (_, digit)| all | 1 << digit);
    Some(Step {
        links,
        ..marks.step(score(BASE, 2 * ring.len()), "pair-cycle", (cells, digits), removed)?
    })
}
