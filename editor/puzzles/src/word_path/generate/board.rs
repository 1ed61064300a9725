//! Queries and edits of a board that all the ways of laying words share.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Direction, Letter, WordPath};
use gridwright_runtime::data::{Grid, Rng};

use crate::word_path::letters::write_out;
use crate::word_path::shape::square_crossed;

/// From 0 up to 1.
pub fn chance(rng: &mut Rng) -> f64 {
    (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
}

/// The squares of four cells that an answer crosses diagonally, so that no other step should.
pub struct Diagonals(Grid<bool>);

impl Diagonals {
    pub fn of(words: &WordPath) -> Self {
        let mut taken = words.rows.map(|_| false);
        if words.straight || words.shared {
            return Self(taken);
        }
        for answer in &words.answers {
            for &[a, b] in answer.path.array_windows() {
                if let Some(square) = square_crossed(a, b).and_then(|corner| taken.get_mut(corner))
                {
                    *square = true;
                }
            }
        }
        Self(taken)
    }

    pub fn allow(&self, from: Cell, to: Cell) -> bool {
        square_crossed(from, to).is_none_or(|corner| self.0.get(corner) != Some(&true))
    }
}

/// The connected components of `cells`, which are sorted, under the steps that a path may take.
pub fn islands(words: &WordPath, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let diagonals = Diagonals::of(words);
    let mut left = words.rows.map(|_| false);
    for &cell in cells.iter() {
        left[cell] = true;
    }
    let mut islands = Vec::new();
    let mut claim = |cell: &Cell| left.get_mut(*cell).is_some_and(std::mem::take);
    for start in cells {
        let mut island = Vec::from_iter(claim(start).then_some(*start));
        let mut next = 0;
        while let Some(&cell) = island.get(next) {
            let around = words.steps.around(cell).filter(|&to| diagonals.allow(cell, to));
            island.extend(around.filter(&mut claim));
            next += 1;
        }
        island.sort_unstable();
        if !island.is_empty() {
            islands.push(island);
        }
    }
    islands
}

/// The steps along which straight words may be laid.
pub fn directions(words: &WordPath) -> Vec<(i32, i32)> {
    let is_allowed =
        |way: &Direction| words.directions.is_empty() || words.directions.contains(way);
    let is_step = |&(rows, cols): &_| words.steps.join(Cell::default(), Cell::new(rows, cols));
    Direction::ALL.into_iter().filter(is_allowed).map(Direction::offset).filter(is_step).collect()
}

/// The most letters that a line has room for. It sets no limit where words may turn.
pub fn longest_line(words: &WordPath) -> usize {
    if !words.straight {
        return usize::MAX;
    }
    let is_cell = |cell: &Cell| words.rows.get(*cell).is_some_and(|own| *own != Letter::Hole);
    let mut longest = 0;
    for (rows, cols) in directions(words) {
        for start in words.rows.size().cells().filter(|cell| !is_cell(&cell.offset(-rows, -cols))) {
            let line = std::iter::successors(Some(start), |cell| Some(cell.offset(rows, cols)));
            longest = longest.max(line.take_while(is_cell).count());
        }
    }
    longest
}

pub fn write(words: &mut WordPath, index: usize, path: Vec<Cell>) {
    words.answers[index].path = path;
    write_out(words, index);
}

/// Takes an answer off the board, with the letters that no other one needs.
pub fn lift(words: &mut WordPath, index: usize) {
    for cell in std::mem::take(&mut words.answers[index].path) {
        let is_needed =
            words.shared && words.answers.iter().any(|other| other.path.contains(&cell));
        if !is_needed && words.rows.get(cell).is_some_and(|letter| *letter != Letter::Hole) {
            words.rows[cell] = Letter::Slot;
        }
    }
}
