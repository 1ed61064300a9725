//! The quick way to lay words on blank cells: find a Hamiltonian path through each island, and
//! cut it into words.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Steps, WordPath};
use gridwright_runtime::data::{Grid, Rng};

use super::impossible::sums;
use super::{cover, islands, letters_of, write};
use crate::effort::{Effort, Spent};
use crate::word_path::answers::{free_cells, waiting};

/// Says whether it laid every waiting word. If not, it may have laid some.
pub fn lay(words: &mut WordPath, rng: &mut Rng, effort: &mut Effort) -> Result<bool, Spent> {
    // A spanning word needs a run of its own. It cuts the board in two for the others.
    for index in
        waiting(words).into_iter().filter(|&at| words.answers[at].spanning).collect::<Vec<_>>()
    {
        let Some(path) = cover::any_path(words, index, rng, effort)? else { return Ok(false) };
        write(words, index, path);
    }
    let cells = free_cells(words);
    // A spare cell is a piece of length 1 without a word.
    let mut pieces: Vec<(Option<usize>, usize)> = waiting(words)
        .into_iter()
        .map(|at| (Some(at), letters_of(&words.answers[at].word).len()))
        .collect();
    pieces.extend(std::iter::repeat_n(
        (None, 1),
        cells.len().saturating_sub(pieces.iter().map(|(_, length)| length).sum()),
    ));
    rng.shuffle(&mut pieces);
    let mut islands = islands(words, &cells);
    islands.sort_by_key(Vec::len);
    for island in islands {
        let Some(share) = take_share(&mut pieces, island.len()) else { return Ok(false) };
        let Some(snake) = hamiltonian_path(words, &island, rng, effort)? else { return Ok(false) };
        let mut rest = &snake[..];
        for (index, length) in share {
            let (path, after) = rest.split_at(length);
            let path = if rng.below(2) == 0 {
                path.to_vec()
            } else {
                path.iter().rev().copied().collect()
            };
            if let Some(index) = index {
                write(words, index, path.clone());
            }
            rest = after;
        }
    }
    Ok(pieces.is_empty())
}

/// Removes pieces whose lengths add up to `total`, the earliest that can.
fn take_share<T>(pieces: &mut Vec<(T, usize)>, mut total: usize) -> Option<Vec<(T, usize)>> {
    if pieces.iter().map(|(_, length)| length).sum::<usize>() == total {
        return Some(std::mem::take(pieces));
    }
    let mut share = Vec::new();
    let mut at = 0;
    while total > 0 {
        let left = total.checked_sub(pieces.get(at)?.1);
        match left
            .filter(|&left| sums(pieces[at + 1..].iter().map(|(_, length)| *length), left)[left])
        {
            Some(left) => {
                share.push(pieces.remove(at));
                total = left;
            }
            None => at += 1,
        }
    }
    Some(share)
}

/// A random path through all of `island`, whose diagonal steps never cross.
///
/// The method is backbite: the path grows while it can. When its end is shut in, that joins a
/// neighbour on the path, and the loop that this makes is opened there, which gives a new end.
fn hamiltonian_path(
    words: &WordPath,
    island: &[Cell],
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Option<Vec<Cell>>, Spent> {
    let mut snake =
        Snake { path: Vec::new(), places: words.rows.map(|_| Place::Outside), steps: words.steps };
    for &cell in island.iter() {
        snake.places[cell] = Place::Open;
    }
    if let Some(start) = rng.pick(island) {
        snake.grow(start);
    }
    let mut bites_left = 60 * island.len();
    let mut stirs_left = 1 + island.len() / 2;
    while bites_left > 0 && stirs_left > 0 && island.len() > 1 {
        let options: Vec<Cell> = snake.next_cells().collect();
        let open = options.iter().copied().filter(|&cell| snake.places[cell] == Place::Open);
        // Hugging the edge leaves no pockets behind.
        if let Some(cell) = open.min_by_key(|&cell| 4 * snake.open_sides(cell) + rng.below(6)) {
            snake.grow(cell);
            continue;
        }
        effort.spend(1 + snake.path.len() as u64 / 64)?;
        *(if snake.path.len() == island.len() { &mut stirs_left } else { &mut bites_left }) -= 1;
        match rng.pick(&options).map(|cell| snake.places[cell]) {
            Some(Place::On(at)) if rng.below(8) > 0 => snake.reverse_from(at + 1),
            _ => snake.reverse_from(0),
        }
    }
    Ok((snake.path.len() == island.len()).then_some(snake.path))
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    Open,
    On(usize),
}

struct Snake {
    path: Vec<Cell>,
    places: Grid<Place>,
    steps: Steps,
}

impl Snake {
    fn place(&self, cell: Cell) -> Place {
        self.places.get(cell).copied().unwrap_or(Place::Outside)
    }

    fn grow(&mut self, cell: Cell) {
        self.places[cell] = Place::On(self.path.len());
        self.path.push(cell);
    }

    fn open_sides(&self, cell: Cell) -> usize {
        Steps::Orthogonal.around(cell).filter(|&side| self.place(side) == Place::Open).count()
    }

    fn next_cells(&self) -> impl Iterator<Item = Cell> {
        let end = self.path[self.path.len() - 1];
        let crosses = move |to: Cell| {
            let corners =
                (self.place(Cell::new(end.row, to.col)), self.place(Cell::new(to.row, end.col)));
            to.row != end.row
                && to.col != end.col
                && matches!(corners, (Place::On(a), Place::On(b)) if a.abs_diff(b) == 1)
        };
        self.steps
            .around(end)
            .filter(move |&cell| self.place(cell) != Place::Outside && !crosses(cell))
    }

    fn reverse_from(&mut self, first: usize) {
        self.path[first..].reverse();
        for at in first..self.path.len() {
            self.places[self.path[at]] = Place::On(at);
        }
    }
}
