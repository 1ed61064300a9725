//! The way to lay words among filler: the longest first, each on the best of a few random paths.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::WordPath;

use super::board::chance;
use super::cover::Paths;
use super::room::{Anchor, Room};
use crate::effort::{Effort, Spent};
use crate::word_path::shape::strain_of;

/// The paths that are compared, of those that cross other words and again of any.
const CANDIDATES: usize = 16;
const STEPS_PER_ANCHOR: u64 = 300;
/// How strongly a path is preferred for crossing another word, and for suiting the twist.
const CROSSING: f64 = 2.2;
const SUITING: f64 = 5.0;
/// And how strongly it is avoided if all the other words run its way.
const SAMENESS: f64 = 6.0;

/// `None` if a word found no room.
pub fn scatter(
    words: &WordPath,
    mut room: Room,
    waiting: &[usize],
    twist: f64,
    effort: &mut Effort,
) -> Result<Option<Paths>, Spent> {
    let mut waiting = waiting.to_vec();
    room.rng.shuffle(&mut waiting);
    waiting.sort_by_key(|&at| {
        std::cmp::Reverse((words.answers[at].spanning, room.spellings[at].len()))
    });
    let mut laid = Paths::new();
    for answer in waiting {
        let mut best = within_another(words, &room, &laid, answer).map(|path| (f64::MAX, path));
        for path in candidates(&mut room, answer, effort)? {
            let crosses = path.iter().any(|&cell| room.is_used(cell));
            let alike =
                laid.iter().filter(|(_, other)| first_step(other) == first_step(&path)).count();
            // Gumbel noise, so that the best is a weighted draw.
            let merit = CROSSING * f64::from(crosses)
                + SUITING * (twist - 0.5) * strain_of(&path, &words.answers[answer].word)
                - SAMENESS * alike as f64 / (laid.len() + 2) as f64
                - (-chance(room.rng).ln()).ln();
            if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                best = Some((merit, path));
            }
        }
        let Some((_, path)) = best else { return Ok(None) };
        room.put(answer, &path);
        laid.push((answer, path));
    }
    Ok(Some(laid))
}

fn first_step(path: &[Cell]) -> Option<(i32, i32)> {
    path.first_chunk().map(|[from, to]: &[Cell; 2]| (to.row - from.row, to.col - from.col))
}

/// A word that is part of a longer one can only lie on that one's cells.
fn within_another(words: &WordPath, room: &Room, laid: &Paths, answer: usize) -> Option<Vec<Cell>> {
    let letters = &room.spellings[answer];
    let paths =
        words.answers.iter().map(|other| &other.path).chain(laid.iter().map(|(_, path)| path));
    let mut parts = paths.filter(|_| words.shared).flat_map(|path| path.windows(letters.len()));
    parts.find_map(|part| {
        let spelt = part.iter().map(|&cell| room.letter(cell));
        let backwards =
            || spelt.clone().rev().eq(letters).then(|| part.iter().rev().copied().collect());
        spelt.clone().eq(letters).then(|| part.to_vec()).or_else(backwards)
    })
}

fn candidates(
    room: &mut Room,
    answer: usize,
    effort: &mut Effort,
) -> Result<Vec<Vec<Cell>>, Spent> {
    effort.spend(room.cells.len() as u64 / 4)?;
    room.rng.shuffle(&mut room.cells);
    let mut crossing = Vec::new();
    for &cell in room.cells.iter().filter(|&&cell| room.is_used(cell) && room.can_enter(cell)) {
        let letters = room.spellings[answer].iter().enumerate();
        let alike = letters.filter(|(_, own)| *own == room.letter(cell));
        crossing.extend(alike.map(|(letter, _)| Anchor { answer, letter, cell }));
    }
    let anywhere = room.cells.iter().map(|&cell| Anchor { answer, letter: 0, cell }).collect();
    let mut found = Vec::new();
    for anchors in [crossing, anywhere] {
        let enough = found.len() + CANDIDATES;
        for anchor in anchors {
            let paths = effort.share(STEPS_PER_ANCHOR, |effort| room.paths(anchor, 1, effort))?;
            found.extend(paths.unwrap_or_default());
            if found.len() >= enough {
                break;
            }
        }
    }
    Ok(found)
}
