//! Lays well-shaped cages over the cells of a solved grid.

use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::data::{Grid, Rng};
use gridwright_runtime::{Cell, Grade};

use crate::geometry::Area;
use crate::sudoku::combinations::Combinations;
use crate::sudoku::digits::{Digits, sum};

/// For each grade, the sizes from which a cage's is drawn.
const SIZES: [&[usize]; 5] =
    [&[2, 2, 2, 3], &[2, 2, 3, 3, 4], &[2, 3, 3, 4], &[2, 3, 3, 4, 4, 5], &[2, 3, 3, 4, 4, 5]];

pub struct Tiler<'a> {
    pub solution: &'a Digits,
    pub grade: Grade,
    pub rng: &'a mut Rng,
}

impl Tiler<'_> {
    /// Covers `cells` with cages, from the most hemmed-in cell on, so that few are left alone.
    pub fn tile(&mut self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut is_free = Grid::filled(self.solution.size(), false);
        for &cell in cells {
            is_free[cell] = true;
        }
        let mut free = cells.to_vec();
        self.rng.shuffle(&mut free);
        let mut cages: Vec<Vec<Cell>> = Vec::new();
        while let Some(&start) =
            free.iter().min_by_key(|&&cell| free_beside(cell, &is_free).count())
        {
            let cage = self.grow(start, &mut is_free);
            free.retain(|&cell| is_free[cell]);
            let takes_it = |other: &&mut Vec<Cell>| {
                cage.len() == 1 && touches(other, &cage) && self.can_join(other, start)
            };
            match cages.iter_mut().filter(takes_it).min_by_key(|other| other.len()) {
                Some(other) => other.push(start),
                None => cages.push(cage),
            }
        }
        for cage in &mut cages {
            cage.sort_unstable();
        }
        cages
    }

    /// Tiles again the cage on `around`, or else a random one, with up to three of its neighbours.
    /// `None` if that changes nothing, or makes more cages of one cell.
    pub fn tile_again(
        &mut self,
        cages: &[Vec<Cell>],
        around: Option<Cell>,
    ) -> Option<Vec<Vec<Cell>>> {
        let mut kept = cages.to_vec();
        let own = around.and_then(|cell| kept.iter().position(|cage| cage.contains(&cell)));
        let first = own.or((!kept.is_empty()).then(|| self.rng.below(kept.len())))?;
        let mut lifted = vec![kept.swap_remove(first)];
        for _ in 0..1 + self.rng.below(3) {
            let cells = lifted.concat();
            let beside = Vec::from_iter((0..kept.len()).filter(|&at| touches(&kept[at], &cells)));
            lifted.extend(self.rng.pick(&beside).map(|at| kept.swap_remove(at)));
        }
        let laid = self.tile(&lifted.concat());
        let alone = |cages: &[Vec<Cell>]| cages.iter().filter(|cage| cage.len() == 1).count();
        let is_new = laid.iter().any(|cage| !lifted.contains(cage));
        (is_new && alone(&laid) <= alone(&lifted)).then(|| [kept, laid].concat())
    }

    fn grow(&mut self, start: Cell, is_free: &mut Grid<bool>) -> Vec<Cell> {
        let wanted = self.rng.pick(SIZES[self.grade as usize]).unwrap_or(2);
        let mut cage = vec![start];
        is_free[start] = false;
        while cage.len() < wanted {
            let beside = cage.iter().flat_map(|&cell| free_beside(cell, is_free));
            let options = Vec::from_iter(beside.filter(|&next| self.can_join(&cage, next)));
            let Some(next) = self.choose(&options, &cage) else { break };
            cage.push(next);
            is_free[next] = false;
        }
        cage
    }

    /// The next cell of a cage. In an easy puzzle it is more often one that leaves few combinations.
    fn choose(&mut self, options: &[Cell], cage: &[Cell]) -> Option<Cell> {
        let solution = self.solution;
        let table = Combinations::up_to(solution.size().rows as usize);
        let ways = |&next: &Cell| {
            let total = sum(cage, solution) as i32 + i32::from(solution[next]);
            table.of(cage.len() + 1, total..=total).len()
        };
        let draws = if self.grade == Grade::Easy { 3 } else { 1 };
        (0..draws).filter_map(|_| self.rng.pick(options)).min_by_key(ways)
    }

    /// A cage repeats no digit, is smaller than a row, and lies within 3×3 or 2×4.
    fn can_join(&self, cage: &[Cell], next: Cell) -> bool {
        let solution = self.solution;
        let largest = if self.grade <= Grade::Hard { 4 } else { 5 };
        let is_compact = Area::around(cage.iter().copied().chain([next])).is_some_and(
            |Area { size, .. }| size.rows.max(size.cols) <= 4 && size.rows * size.cols <= 9,
        );
        is_compact
            && cage.len() < largest.min(solution.size().rows as usize - 1)
            && cage.iter().all(|&cell| solution[cell] != solution[next])
    }
}

fn free_beside(cell: Cell, is_free: &Grid<bool>) -> impl Iterator<Item = Cell> {
    Steps::Orthogonal.around(cell).filter(|&next| is_free.get(next) == Some(&true))
}

fn touches(cells: &[Cell], others: &[Cell]) -> bool {
    cells.iter().any(|&cell| others.iter().any(|&other| Steps::Orthogonal.join(cell, other)))
}
