//! The thorough way to lay words: one by one, with backtracking. A blank cell takes any letter.
//! Among letters alone it is an exact cover, and tries every way.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath};

use super::room::{Anchor, Room};
use crate::effort::{Effort, Spent};

/// Blank cells allow so many paths that only this many of each word are tried in one place.
const PATHS_ON_BLANKS: usize = 3;

/// Each with the index of its answer.
pub type Paths = Vec<(usize, Vec<Cell>)>;

/// A path for each `waiting` answer, or the one that was left over when the search got furthest.
pub fn cover(
    words: &WordPath,
    room: Room,
    waiting: &[usize],
    effort: &mut Effort,
) -> Result<Result<Paths, usize>, Spent> {
    let has_blanks = room.cells.iter().any(|&cell| words.rows[cell] == Letter::Slot);
    let letters: usize = waiting.iter().map(|&at| room.spellings[at].len()).sum();
    let free = room.cells.iter().filter(|&&cell| !room.is_used(cell)).count();
    let mut search = Search {
        words,
        must_fill: if words.shared { !words.filler && letters >= free } else { letters == free },
        most_paths: if has_blanks { PATHS_ON_BLANKS } else { usize::MAX },
        room,
        laid: Vec::new(),
        furthest: (0, 0),
    };
    let mut waiting = waiting.to_vec();
    search.room.rng.shuffle(&mut waiting);
    waiting.sort_by_key(|&at| std::cmp::Reverse(search.room.spellings[at].len()));
    Ok(if search.lay(&waiting, effort)? { Ok(search.laid) } else { Err(search.furthest.1) })
}

struct Search<'a> {
    words: &'a WordPath,
    room: Room<'a>,
    must_fill: bool,
    most_paths: usize,
    laid: Paths,
    /// The most answers that were ever laid, and one that was still waiting then.
    furthest: (usize, usize),
}

impl Search<'_> {
    fn lay(&mut self, waiting: &[usize], effort: &mut Effort) -> Result<bool, Spent> {
        effort.spend(1 + self.room.cells.len() as u64 / 8)?;
        let room = &self.room;
        let uncovered =
            room.cells.iter().copied().filter(|&cell| self.must_fill && !room.is_used(cell));
        let letters: usize = waiting.iter().map(|&at| room.spellings[at].len()).sum();
        if uncovered.clone().count() > letters {
            return Ok(false);
        }
        let Some(&longest) = waiting.first() else { return Ok(true) };
        if self.laid.len() >= self.furthest.0 {
            self.furthest = (self.laid.len(), longest);
        }
        // Where every cell must be covered, branch on the one with the fewest free neighbours.
        let ways_on = |&cell: &Cell| {
            self.words.steps.around(cell).filter(|&next| room.can_enter(next)).count()
        };
        let anchors: Vec<Anchor> = match uncovered.min_by_key(ways_on) {
            Some(cell) => waiting
                .iter()
                .flat_map(|&answer| {
                    (0..room.spellings[answer].len()).map(move |letter| Anchor {
                        answer,
                        letter,
                        cell,
                    })
                })
                .collect(),
            None => {
                room.cells.iter().map(|&cell| Anchor { answer: longest, letter: 0, cell }).collect()
            }
        };
        for anchor in anchors {
            for path in self.room.paths(anchor, self.most_paths, effort)? {
                let others =
                    Vec::from_iter(waiting.iter().copied().filter(|&at| at != anchor.answer));
                self.room.put(anchor.answer, &path);
                self.laid.push((anchor.answer, path.clone()));
                if self.lay(&others, effort)? {
                    return Ok(true);
                }
                self.laid.pop();
                self.room.take(&path);
            }
        }
        Ok(false)
    }
}
