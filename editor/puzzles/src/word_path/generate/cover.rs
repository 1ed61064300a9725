//! The thorough way to lay words: one by one, with backtracking. A blank cell takes any letter.
//! Among letters alone it is an exact cover, and tries every way.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_runtime::data::{Grid, Rng};

use super::letters_of;
use crate::effort::{Effort, Spent};
use crate::word_path::answers::free_cells;

/// Blank cells allow so many paths that only this many of each word are tried in one place.
const PATHS_ON_BLANKS: usize = 3;

type Paths = Vec<(usize, Vec<Cell>)>;

/// A path for each `waiting` answer, or the one that was left over when the search got furthest.
pub fn cover(
    words: &WordPath,
    cells: &[Cell],
    waiting: &[usize],
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Result<Paths, usize>, Spent> {
    let mut search = Search::new(words, cells, rng);
    let mut waiting = waiting.to_vec();
    search.rng.shuffle(&mut waiting);
    waiting.sort_by_key(|&at| std::cmp::Reverse(search.letters[at].len()));
    search.must_fill =
        waiting.iter().map(|&at| search.letters[at].len()).sum::<usize>() == cells.len();
    Ok(if search.lay(&waiting, effort)? { Ok(search.laid) } else { Err(search.furthest.1) })
}

/// Some path for one answer on the free cells.
pub fn any_path(
    words: &WordPath,
    index: usize,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Option<Vec<Cell>>, Spent> {
    let cells = free_cells(words);
    let found = effort.share(20_000, |effort| cover(words, &cells, &[index], rng, effort))?;
    Ok(found.and_then(|paths| Some(paths.ok()?.pop()?.1)))
}

struct Search<'a> {
    words: &'a WordPath,
    cells: Vec<Cell>,
    letters: Vec<Vec<Letter>>,
    is_free: Grid<bool>,
    must_fill: bool,
    most_paths: usize,
    laid: Paths,
    /// The most answers that were ever laid, and one that was still waiting then.
    furthest: (usize, usize),
    rng: &'a mut Rng,
}

impl<'a> Search<'a> {
    fn new(words: &'a WordPath, cells: &[Cell], rng: &'a mut Rng) -> Self {
        let mut is_free = words.rows.map(|_| false);
        let mut cells = cells.to_vec();
        for &cell in cells.iter() {
            is_free[cell] = true;
        }
        rng.shuffle(&mut cells);
        let most_paths = if cells.iter().any(|&cell| words.rows[cell] == Letter::Slot) {
            PATHS_ON_BLANKS
        } else {
            usize::MAX
        };
        let letters = words.answers.iter().map(|answer| letters_of(&answer.word)).collect();
        Self {
            words,
            cells,
            letters,
            is_free,
            must_fill: false,
            most_paths,
            laid: Vec::new(),
            furthest: (0, 0),
            rng,
        }
    }

    fn free_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.words.steps.around(cell).filter(|&next| self.is_free.get(next) == Some(&true))
    }

    fn lay(&mut self, waiting: &[usize], effort: &mut Effort) -> Result<bool, Spent> {
        let Some(&longest) = waiting.first() else { return Ok(true) };
        if self.laid.len() >= self.furthest.0 {
            self.furthest = (self.laid.len(), longest);
        }
        effort.spend(1 + self.cells.len() as u64 / 8)?;
        let free = self.cells.iter().copied().filter(|&cell| self.is_free[cell]);
        // Where every cell must be covered, branch on the one with the fewest free neighbours.
        let anchors: Vec<(usize, usize, Cell)> = match free
            .clone()
            .min_by_key(|&cell| self.free_around(cell).count())
        {
            Some(cell) if self.must_fill => waiting
                .iter()
                .flat_map(|&index| (0..self.letters[index].len()).map(move |at| (index, at, cell)))
                .collect(),
            _ => free.map(|cell| (longest, 0, cell)).collect(),
        };
        for (index, at, cell) in anchors {
            let mut paths = Vec::new();
            self.extend(index, &mut Vec::new(), at, cell, &mut paths, effort)?;
            let others: Vec<usize> = waiting
                .iter()
                .copied()
                .filter(|&other| other != index && !paths.is_empty())
                .collect();
            for path in paths {
                for &cell in path.iter() {
                    self.is_free[cell] = false;
                }
                self.laid.push((index, path.clone()));
                if self.lay(&others, effort)? {
                    return Ok(true);
                }
                self.laid.pop();
                for &cell in path.iter() {
                    self.is_free[cell] = true;
                }
            }
        }
        Ok(false)
    }

    /// Adds `cell` to `path`, which runs from the letter `anchor` back to the first, and then on
    /// from the anchor to the last.
    fn extend(
        &mut self,
        index: usize,
        path: &mut Vec<Cell>,
        anchor: usize,
        cell: Cell,
        found: &mut Vec<Vec<Cell>>,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        let letter = &self.letters[index][anchor.checked_sub(path.len()).unwrap_or(path.len())];
        if found.len() >= self.most_paths
            || self.words.rows[cell] != *letter && self.words.rows[cell] != Letter::Slot
        {
            return Ok(());
        }
        effort.spend(1)?;
        path.push(cell);
        self.is_free[cell] = false;
        let left = self.letters[index].len() - path.len();
        if self.words.answers[index].spanning && self.steps_to_span(path) > left {
            // Too few letters are left to reach both sides.
        } else if left == 0 {
            found.push(path[..=anchor].iter().rev().chain(&path[anchor + 1..]).copied().collect());
        } else {
            let mut next: Vec<Cell> =
                self.free_around(if path.len() == anchor + 1 { path[0] } else { cell }).collect();
            self.rng.shuffle(&mut next);
            next.into_iter()
                .try_for_each(|next| self.extend(index, path, anchor, next, found, effort))?;
        }
        self.is_free[cell] = true;
        path.pop();
        Ok(())
    }

    fn steps_to_span(&self, path: &[Cell]) -> usize {
        let size = self.words.rows.size();
        crate::geometry::Area::around(path.iter().copied())
            .map_or(0, |area| (size.rows - area.size.rows).min(size.cols - area.size.cols) as usize)
    }
}
