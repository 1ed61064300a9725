//! Rings of cells with two candidates each.

use super::chains::score;
use super::marks::PencilMarks;
use super::step::{Link, PencilMark, Step};
use crate::sudoku::bit_sets::{Cells, bits};
use crate::technique::Technique;

const BASE: u8 = 65;
/// A longer ring would score no less than a forcing chain.
const LONGEST: usize = 13;

/// Going round the ring one way or the other, each link's digit is in one of its two cells.
pub fn of_pairs(marks: &PencilMarks) -> Option<Step> {
    let pairs = marks.with_count(2);
    let starts = pairs.filter_map(|cell| Some((cell, bits(marks.at(cell)).next()?)));
    starts.filter_map(|start| shortest_from(marks, pairs, start)).min_by_key(|step| step.score)
}

/// A path holds each cell with the digit that it passes on.
fn shortest_from(marks: &PencilMarks, pairs: Cells, start: PencilMark) -> Option<Step> {
    let mut paths = vec![vec![start]];
    let mut reached = vec![start];
    let mut next = 0;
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

fn close(marks: &PencilMarks, ring: &[PencilMark]) -> Option<Step> {
    let cells: Cells = ring.iter().map(|&(cell, _)| cell).collect();
    let mut links = Vec::new();
    let mut removed = Vec::new();
    for (&(cell, digit), &(next, passed)) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        links.push(Link::between((cell, digit), (next, digit), false));
        links.push(Link::between((next, digit), (next, passed), true));
        let seeing = marks.seeing(Cells::one(cell) | Cells::one(next), digit);
        removed.extend(marks.among(seeing - cells, 1 << digit));
    }
    removed.sort_unstable();
    removed.dedup();
    // Under constraints a ring can be two peers that share no house. It scores as the shortest rings do.
    let score = score(BASE, 2 * ring.len()).max(*Technique::PairCycle.scores().start());
    let step = Step::removing(score, Technique::PairCycle, removed)?;
    let (cells, digits) = ring.iter().copied().unzip();
    Some(Step { links, cells, digits, ..step })
}
