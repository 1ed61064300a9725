//! Makes killers: cages are laid over a solved grid, and laid again round the places where the
//! solve gets stuck.

use gridwright_runtime::data::sudoku::{Cage, Given, Layout, Sudoku};
use gridwright_runtime::{Cell, Grade};

use super::givens::count;
use super::search::{Fit, Search};
use super::symmetry::orbits;
use super::tiling::Tiler;
use crate::effort::Spent;
use crate::rating::{band, grade_of};
use crate::sudoku::bit_sets::cell_at;
use crate::sudoku::digits::{Digits, givens, sum, with_givens};
use crate::sudoku::solver::Solver;

/// Changes in a row that bring a stuck solve no further, after which it gets a given.
const PATIENCE: usize = 40;
/// The same without any progress, after which the search begins again on another grid.
const GIVING_UP: usize = 400;
const STEPS_FOR_UNIQUENESS: u64 = 100_000;

/// Cages and givens for a template with `random_cages`.
pub fn generate(search: &mut Search, template: &Sudoku, solver: &Solver) -> Result<Sudoku, Spent> {
    search.follows_aim = true;
    loop {
        let solution = search.random_solution(solver, &givens(template))?;
        if let Some(killer) = Killer::new(search, template, solution).improve()? {
            return Ok(killer);
        }
    }
}

/// How far a layout of cages is from the request, the nearest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Distance {
    TooEasy(f64),
    /// With the number of candidates left.
    Stuck(u32),
    Ambiguous,
}

struct Trial {
    distance: Distance,
    /// The cells where a change is most likely to help.
    weak: Vec<Cell>,
}

struct Killer<'a, 'b> {
    search: &'a mut Search<'b>,
    /// With sums for its own cages, and the givens so far.
    painted: Sudoku,
    solution: Digits,
    /// The groups of cells that may still become givens.
    spare: Vec<Vec<Cell>>,
    most_givens: usize,
    grade: Grade,
}

impl<'a, 'b> Killer<'a, 'b> {
    fn new(search: &'a mut Search<'b>, template: &Sudoku, solution: Digits) -> Self {
        let size = solution.size();
        let mut painted = Sudoku { random_cages: false, ..template.clone() };
        for cage in painted.cages.iter_mut().filter(|cage| cage.cells.len() < size.rows as usize) {
            cage.sum = Some(sum(&cage.cells, &solution));
        }
        let pattern = template.rows.cells_where(|given| *given == Given::Slot);
        let mut spare =
            if pattern.is_empty() { orbits(size, search.request.symmetry) } else { Vec::new() };
        spare.retain(|group| group.iter().all(|&cell| template.rows[cell] == Given::Blank));
        search.rng.shuffle(&mut spare);
        let few = count(&givens(template)) + size.rows as usize / 2;
        let range = search.request.givens;
        let grade = search.band().map_or(Grade::Medium, |(_, highest)| grade_of(highest.min(10.0)));
        let most_givens = range.map_or(few, |range| range.1);
        let mut killer = Self { search, painted, solution, spare, most_givens, grade };
        killer.give(&pattern);
        while range.is_some_and(|range| count(&givens(&killer.painted)) < range.0)
            && killer.add_given(|_| true)
        {}
        killer
    }

    fn give(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.painted.rows[cell] = Given::Digit(self.solution[cell]);
        }
    }

    /// Says whether there was room for a group with such a cell.
    fn add_given(&mut self, is_wanted: impl Fn(&Cell) -> bool) -> bool {
        let room = self.most_givens.saturating_sub(count(&givens(&self.painted)));
        let fits = |group: &Vec<Cell>| group.len() <= room && group.iter().any(&is_wanted);
        let Some(at) = self.spare.iter().position(fits) else { return false };
        let group = self.spare.swap_remove(at);
        self.give(&group);
        true
    }

    /// Hill climbing. `None` if this grid leads nowhere.
    fn improve(mut self) -> Result<Option<Sudoku>, Spent> {
        let side = self.solution.size().rows as usize;
        let is_caged = |cell| {
            self.painted
                .cages
                .iter()
                .any(|cage| cage.cells.len() < side && cage.cells.contains(&cell))
        };
        let free = Vec::from_iter(self.solution.size().cells().filter(|&cell| !is_caged(cell)));
        let mut cages = self.tiler().tile(&free);
        let mut best = self.try_out(&cages)?;
        let mut idle = 0;
        while let Some(Trial { distance, weak }) = &best {
            idle += 1;
            if idle > GIVING_UP || cages.is_empty() && idle > PATIENCE {
                return Ok(None);
            }
            if idle % PATIENCE == 0
                && *distance >= Distance::Stuck(0)
                && self.add_given(|cell| weak.contains(cell))
            {
                (best, idle) = (self.try_out(&cages)?, 0);
                continue;
            }
            let around = self.search.rng.pick(weak);
            let Some(changed) = self.tiler().tile_again(&cages, around) else { continue };
            let trial = self.try_out(&changed)?;
            match &trial {
                Some(own) if own.distance > *distance => continue,
                Some(own) if own.distance < *distance => idle = 0,
                _ => {}
            }
            (cages, best) = (changed, trial);
        }
        cages.sort();
        let killer = self.with_cages(&cages);
        let is_in_range =
            self.search.request.givens.is_none_or(|range| range.contains(count(&givens(&killer))));
        Ok(is_in_range.then_some(killer))
    }

    fn with_cages(&self, cages: &[Vec<Cell>]) -> Sudoku {
        let mut killer = with_givens(&self.painted, &givens(&self.painted));
        let with_sum = |cells: &Vec<Cell>| Cage {
            cells: cells.clone(),
            sum: Some(sum(cells, &self.solution)),
        };
        killer.cages.extend(cages.iter().map(with_sum));
        killer
    }

    /// `None` if these cages make the puzzle that is wanted.
    fn try_out(&mut self, cages: &[Vec<Cell>]) -> Result<Option<Trial>, Spent> {
        self.search.tried += 1;
        let killer = self.with_cages(cages);
        let layout = killer.validate().map_err(|_| Spent)?;
        let puzzle = givens(&killer);
        // Up to hard, no technique guesses or assumes one solution, so a complete solve proves it.
        if self.search.band().is_some_and(|(_, highest)| highest > band(Grade::Hard).1)
            && let weak @ [_, ..] = &self.unproven_cells(&layout, &puzzle)?[..]
        {
            return Ok(Some(Trial { distance: Distance::Ambiguous, weak: weak.into() }));
        }
        let solve = self.search.solve(&layout, &puzzle, &self.solution)?;
        self.search.has_met_unique |= solve.is_complete();
        let marks = &solve.marks;
        let distance = match self.search.fit_of(&solve) {
            Fit::Right if self.search.confirms(&layout, &puzzle, &self.solution)? => {
                return Ok(None);
            }
            Fit::Right if self.grade == Grade::Extreme => Distance::Stuck(0),
            Fit::Right => Distance::TooEasy(0.05),
            Fit::TooEasy(shortfall) => Distance::TooEasy(shortfall),
            Fit::TooHard => {
                Distance::Stuck(marks.open().map(|cell| marks.at(cell).count_ones()).sum())
            }
        };
        Ok(Some(Trial {
            distance,
            weak: marks.open().map(|cell| cell_at(cell, marks.side)).collect(),
        }))
    }

    /// The cells in which two solutions differ, or all if the search takes too long.
    fn unproven_cells(&mut self, layout: &Layout, puzzle: &Digits) -> Result<Vec<Cell>, Spent> {
        self.search.effort.spend(8 * puzzle.values().len() as u64)?;
        let solutions = self
            .search
            .effort
            .share(STEPS_FOR_UNIQUENESS, |effort| Solver::new(layout).solve(puzzle, 2, effort))?;
        let is_unproven = |&cell: &Cell| {
            solutions
                .as_ref()
                .is_none_or(|all| all.iter().any(|one| one[cell] != self.solution[cell]))
        };
        Ok(puzzle.size().cells().filter(is_unproven).collect())
    }

    fn tiler(&mut self) -> Tiler<'_> {
        Tiler { solution: &self.solution, grade: self.grade, rng: self.search.rng }
    }
}
