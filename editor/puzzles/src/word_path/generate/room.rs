//! The cells on which words may still be laid, and the paths that a word can take there.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath, turns};
use gridwright_runtime::data::{Grid, Rng};

use super::board::{chance, directions};
use crate::effort::{Effort, Spent};
use crate::geometry::Area;
use crate::word_path::letters::letters_of;

pub struct Room<'a> {
    words: &'a WordPath,
    /// All that a word may enter while none is on them.
    pub cells: Vec<Cell>,
    is_inside: Grid<bool>,
    /// The board's letters, with those of the words that were put here.
    letters: Grid<Letter>,
    /// How many words lie on each cell.
    uses: Grid<u32>,
    /// The letters of each answer.
    pub spellings: Vec<Vec<Letter>>,
    directions: Vec<(i32, i32)>,
    twist: f64,
    pub rng: &'a mut Rng,
}

/// Where one letter of an answer is to stand.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub answer: usize,
    pub letter: usize,
    pub cell: Cell,
}

impl<'a> Room<'a> {
    /// The `free` cells and, where cells are shared, those of the answers.
    pub fn new(words: &'a WordPath, free: &[Cell], twist: f64, rng: &'a mut Rng) -> Self {
        let mut is_inside = words.rows.map(|_| false);
        let mut uses = words.rows.map(|_| 0);
        for &cell in free {
            is_inside[cell] = true;
        }
        let laid = words.answers.iter().filter(|_| words.shared).flat_map(|answer| &answer.path);
        for &cell in laid.filter(|&&cell| words.rows.get(cell).and_then(Letter::text).is_some()) {
            is_inside[cell] = true;
            uses[cell] += 1;
        }
        let mut cells = is_inside.cells_where(|&is_inside| is_inside);
        rng.shuffle(&mut cells);
        let spellings = words.answers.iter().map(|answer| letters_of(&answer.word)).collect();
        let letters = words.rows.clone();
        Self {
            words,
            cells,
            is_inside,
            letters,
            uses,
            spellings,
            directions: directions(words),
            twist,
            rng,
        }
    }

    pub fn is_used(&self, cell: Cell) -> bool {
        self.uses[cell] > 0
    }

    pub fn can_enter(&self, cell: Cell) -> bool {
        self.is_inside.get(cell) == Some(&true) && (self.words.shared || !self.is_used(cell))
    }

    pub fn letter(&self, cell: Cell) -> &Letter {
        &self.letters[cell]
    }

    fn takes(&self, cell: Cell, letter: &Letter) -> bool {
        self.can_enter(cell)
            && (self.letters[cell] == Letter::Slot || self.letters[cell] == *letter)
    }

    pub fn put(&mut self, answer: usize, path: &[Cell]) {
        for (&cell, letter) in path.iter().zip(&self.spellings[answer]) {
            self.letters[cell] = letter.clone();
            self.uses[cell] += 1;
        }
    }

    pub fn take(&mut self, path: &[Cell]) {
        for &cell in path {
            self.uses[cell] -= 1;
            if self.uses[cell] == 0 {
                self.letters[cell] = self.words.rows[cell].clone();
            }
        }
    }

    /// Every straight path through the anchor, or up to `most` winding ones.
    pub fn paths(
        &mut self,
        anchor: Anchor,
        most: usize,
        effort: &mut Effort,
    ) -> Result<Vec<Vec<Cell>>, Spent> {
        let mut found = Vec::new();
        if !self.takes(anchor.cell, &self.spellings[anchor.answer][anchor.letter]) {
            return Ok(found);
        } else if !self.words.straight {
            self.extend(anchor, &mut vec![anchor.cell], most, &mut found, effort)?;
            return Ok(found);
        }
        effort.spend(self.directions.len() as u64)?;
        let letters = &self.spellings[anchor.answer];
        for &(rows, cols) in &self.directions {
            let reach = (0..letters.len() as i32).map(|at| at - anchor.letter as i32);
            let line = reach.map(|steps| anchor.cell.offset(rows * steps, cols * steps));
            if line.clone().zip(letters).all(|(cell, letter)| self.takes(cell, letter)) {
                found.push(line.collect());
            }
        }
        found.retain(|path| self.steps_to_span(anchor, path) == 0);
        self.rng.shuffle(&mut found);
        Ok(found)
    }

    /// `path` runs from the anchor back to the first letter, and then on from the anchor to the last.
    fn extend(
        &mut self,
        anchor: Anchor,
        path: &mut Vec<Cell>,
        most: usize,
        found: &mut Vec<Vec<Cell>>,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        effort.spend(1)?;
        let letters = &self.spellings[anchor.answer];
        let left = letters.len() - path.len();
        if self.steps_to_span(anchor, path) > left {
            return Ok(());
        } else if left == 0 {
            let (back, on) = path.split_at(anchor.letter + 1);
            found.push(back.iter().rev().chain(on).copied().collect());
            return Ok(());
        }
        let letter = &letters[anchor.letter.checked_sub(path.len()).unwrap_or(path.len())];
        let (before, from) = match path[..] {
            [first, ..] if path.len() == anchor.letter + 1 => (None, first),
            [.., before, last] => (Some(before), last),
            _ => (None, anchor.cell),
        };
        let around = self.words.steps.around(from);
        let open = around.filter(|&cell| self.takes(cell, letter) && !path.contains(&cell));
        let mut next = Vec::from_iter(open.map(|cell| (0.0, cell)));
        for (rank, cell) in &mut next {
            let is_turn = before.is_some_and(|before| turns([before, from, *cell]));
            *rank = chance(self.rng) + (1.0 - 2.0 * self.twist) * f64::from(is_turn);
        }
        next.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, cell) in next {
            if found.len() < most {
                path.push(cell);
                self.extend(anchor, path, most, found, effort)?;
                path.pop();
            }
        }
        Ok(())
    }

    /// The fewest steps that the path still needs to join two sides, if its answer must.
    fn steps_to_span(&self, anchor: Anchor, path: &[Cell]) -> usize {
        let area =
            self.words.answers[anchor.answer].spanning.then(|| Area::around(path.iter().copied()));
        let (Some(Some(area)), Some(end)) = (area, path.last()) else { return 0 };
        let size = self.words.rows.size();
        let along =
            |side: i32, low: i32, extent: i32, end: i32| match (low == 0, low + extent == side) {
                // It may still grow at both ends.
                _ if anchor.letter > 0 => side - extent,
                (true, true) => 0,
                (true, false) => side - 1 - end,
                (false, true) => end,
                (false, false) => side - 1 + end.min(side - 1 - end),
            };
        let down = along(size.rows, area.corner.row, area.size.rows, end.row);
        down.min(along(size.cols, area.corner.col, area.size.cols, end.col)) as usize
    }
}
