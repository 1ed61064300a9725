//! The quick way to lay words on blank cells: find a Hamiltonian path through each island, and
//! cut it into words.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Steps, WordPath, turns};
use gridwright_runtime::data::{Grid, Rng};

use super::board::{Diagonals, chance, islands, write};
use super::impossible::sums;
use crate::effort::{Effort, Spent};
use crate::word_path::answers::{free_cells, waiting};
use crate::word_path::letters::letters_of;
use crate::word_path::shape::backward_count;

/// Says whether it laid every waiting word. If not, it may have laid some.
pub fn lay(
    words: &mut WordPath,
    twist: f64,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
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
        let Some(snake) = hamiltonian_path(words, &island, twist, rng, effort)? else {
            return Ok(false);
        };
        let mut rest = &snake[..];
        for (index, length) in share {
            let (path, after) = rest.split_at(length);
            if let Some(index) = index {
                let word = &words.answers[index].word;
                let mut ways = [path.to_vec(), path.iter().rev().copied().collect()];
                rng.shuffle(&mut ways);
                ways.sort_by_key(|way| backward_count(way, word));
                let [forwards, backwards] = ways;
                write(
                    words,
                    index,
                    if chance(rng) < 1.4 * twist - 0.2 { backwards } else { forwards },
                );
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
    twist: f64,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Option<Vec<Cell>>, Spent> {
    let mut snake = Snake {
        path: Vec::new(),
        places: words.rows.map(|_| Place::Outside),
        steps: words.steps,
        diagonals: Diagonals::of(words),
    };
    for &cell in island.iter() {
        snake.places[cell] = Place::Open;
    }
    if let Some(start) = rng.pick(island) {
        snake.grow(start);
    }
    // The backbite moves allowed while the path is incomplete, and those that randomise it afterwards.
    let mut bites_left = 60 * island.len();
    let mut stirs_left = 1 + (island.len() as f64 * (2.0 * twist - 0.5).clamp(0.0, 0.5)) as usize;
    while bites_left > 0 && stirs_left > 0 && island.len() > 1 {
        let options: Vec<Cell> = snake.next_cells().collect();
        let open = options.iter().copied().filter(|&cell| snake.places[cell] == Place::Open);
        // Hugging the edge leaves no pockets behind.
        let rank = |&cell: &Cell| {
            let bend = 20.0 * (0.5 - twist) * snake.bend_to(cell);
            (4 * snake.open_sides(cell) + rng.below(6)) as i32 + bend as i32
        };
        if let Some(cell) = open.min_by_key(rank) {
            snake.grow(cell);
            continue;
        }
        effort.spend(1 + snake.path.len() as u64 / 64)?;
        if snake.path.len() == island.len() {
            stirs_left -= 1;
        } else {
            bites_left -= 1;
        }
        if stirs_left == 0 {
            break;
        }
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
    diagonals: Diagonals,
}

impl Snake {
    fn place(&self, cell: Cell) -> Place {
        self.places.get(cell).copied().unwrap_or(Place::Outside)
    }

    fn grow(&mut self, cell: Cell) {
        self.places[cell] = Place::On(self.path.len());
        self.path.push(cell);
    }

    /// 1 if the step to `cell` turns, and a half more if it is diagonal.
    fn bend_to(&self, cell: Cell) -> f64 {
        let is_turn = matches!(self.path[..], [.., before, last] if turns([before, last, cell]));
        let is_diagonal = self.path.last().is_some_and(|&last| !Steps::Orthogonal.join(last, cell));
        f64::from(is_turn) + 0.5 * f64::from(is_diagonal)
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
        self.steps.around(end).filter(move |&cell| {
            self.place(cell) != Place::Outside && !crosses(cell) && self.diagonals.allow(end, cell)
        })
    }

    fn reverse_from(&mut self, first: usize) {
        self.path[first..].reverse();
        for at in first..self.path.len() {
            self.places[self.path[at]] = Place::On(at);
        }
    }
}
