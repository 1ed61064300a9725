//! Chooses the givens for fixed rules: freely, or exactly on a painted pattern.

use gridwright_runtime::data::sudoku::Layout;
use gridwright_runtime::{Cell, Grade};

use super::search::{Fit, Search};
use super::symmetry::orbits;
use crate::effort::{Effort, Spent};
use crate::request::GivensRange;
use crate::sudoku::digits::Digits;
use crate::sudoku::solver::Solver;

/// A given stays if showing that it could go takes longer. Only large boards get there.
const STEPS_PER_REMOVAL: u64 = 20_000;
/// The share of the cells that are givens in a beginner's puzzle: 36 to 40 of 81.
const BEGINNERS_SHARE: (f64, f64) = (0.44, 0.5);
/// The puzzles among which the one with the fewest givens is chosen, where there are constraints.
const TRIES_FOR_FEWEST: usize = 4;

/// Removes each group of givens in turn, if the puzzle then still has one solution.
pub fn dig(
    solver: &Solver,
    puzzle: &mut Digits,
    groups: &[Vec<Cell>],
    effort: &mut Effort,
) -> Result<(), Spent> {
    for group in groups {
        let digits: Vec<u8> = group.iter().map(|&cell| std::mem::take(&mut puzzle[cell])).collect();
        if !is_unique(solver, puzzle, effort)? {
            for (&cell, digit) in group.iter().zip(digits) {
                puzzle[cell] = digit;
            }
        }
    }
    Ok(())
}

fn is_unique(solver: &Solver, puzzle: &Digits, effort: &mut Effort) -> Result<bool, Spent> {
    Ok(effort.share(STEPS_PER_REMOVAL, |effort| solver.count(puzzle, 2, effort))? == Some(1))
}

pub fn count(puzzle: &Digits) -> usize {
    puzzle.values().iter().filter(|&&digit| digit != 0).count()
}

/// The puzzle with a group's digits from the solution, or with that group blank.
fn with(puzzle: &Digits, group: &[Cell], solution: Option<&Digits>) -> Digits {
    let mut changed = puzzle.clone();
    for &cell in group {
        changed[cell] = solution.map_or(0, |solution| solution[cell]);
    }
    changed
}

pub struct Givens<'a, 'b> {
    pub search: &'a mut Search<'b>,
    pub layout: &'a Layout,
    pub solver: &'a Solver<'a>,
    /// Those that the template has already.
    pub fixed: &'a Digits,
}

impl Givens<'_, '_> {
    pub fn by_digging(&mut self) -> Result<Digits, Spent> {
        let request = self.search.request;
        let mut groups = orbits(self.fixed.size(), request.symmetry);
        groups.retain(|group| group.iter().all(|&cell| self.fixed[cell] == 0));
        let wants_fewest = !self.layout.constraints.is_empty() && request.givens.is_none();
        let mut best = self.first_that_fits(&mut groups)?;
        let tries = if wants_fewest { TRIES_FOR_FEWEST } else { 1 };
        for _ in 1..tries {
            match self.try_once(&mut groups) {
                Ok(Some(next)) if count(&next) < count(&best) => best = next,
                Ok(_) => {}
                Err(Spent) => break,
            }
        }
        Ok(best)
    }

    fn first_that_fits(&mut self, groups: &mut [Vec<Cell>]) -> Result<Digits, Spent> {
        loop {
            if let Some(puzzle) = self.try_once(groups)? {
                return Ok(puzzle);
            }
        }
    }

    /// Digs a random grid down to a minimal puzzle, and gives digits back while it is too hard or
    /// has too few.
    fn try_once(&mut self, groups: &mut [Vec<Cell>]) -> Result<Option<Digits>, Spent> {
        self.search.tried += 1;
        let solution = self.search.random_solution(self.solver, self.fixed)?;
        self.search.rng.shuffle(groups);
        let mut puzzle = solution.clone();
        dig(self.solver, &mut puzzle, groups, &mut self.search.effort)?;
        let minimal = count(&puzzle);
        let mut fit = self.search.fit(self.layout, &puzzle, &solution)?;
        for group in groups.iter() {
            if fit == Fit::TooHard && puzzle[group[0]] == 0 {
                puzzle = with(&puzzle, group, Some(&solution));
                fit = self.search.fit(self.layout, &puzzle, &solution)?;
            }
        }
        let range = self.search.request.givens;
        let has_too_many = range.is_some_and(|range| count(&puzzle) > range.1);
        if count(&puzzle) > minimal && (has_too_many || !self.layout.constraints.is_empty()) {
            fit = self.thin(&mut puzzle, &solution, groups, fit)?;
        }
        if fit != Fit::Right {
            return Ok(None);
        }
        if let Some(range) = range.or(self.beginners_range()) {
            self.pad(&mut puzzle, &solution, groups, range)?;
        }
        let is_in_range = range.is_none_or(|range| range.contains(count(&puzzle)));
        Ok((is_in_range && self.search.confirms(self.layout, &puzzle, &solution)?)
            .then_some(puzzle))
    }

    fn beginners_range(&self) -> Option<GivensRange> {
        let cells = self.fixed.values().len() as f64;
        let (low, high) = BEGINNERS_SHARE;
        (self.search.request.grade == Some(Grade::Easy) && self.layout.constraints.is_empty())
            .then(|| GivensRange((low * cells).round() as usize, (high * cells) as usize))
    }

    /// Removes every group without which the puzzle is still not too hard.
    fn thin(
        &mut self,
        puzzle: &mut Digits,
        solution: &Digits,
        groups: &[Vec<Cell>],
        mut fit: Fit,
    ) -> Result<Fit, Spent> {
        for group in groups {
            let fewer = with(puzzle, group, None);
            if fewer != *puzzle && is_unique(self.solver, &fewer, &mut self.search.effort)? {
                match self.search.fit(self.layout, &fewer, solution)? {
                    Fit::TooHard => {}
                    Fit::TooEasy(_) if fit == Fit::Right => {}
                    own => (*puzzle, fit) = (fewer, own),
                }
            }
        }
        Ok(fit)
    }

    /// Adds groups up to a random count within `range`, but none that makes the puzzle too easy or
    /// takes it from the score that is aimed at.
    fn pad(
        &mut self,
        puzzle: &mut Digits,
        solution: &Digits,
        groups: &mut [Vec<Cell>],
        range: GivensRange,
    ) -> Result<(), Spent> {
        let most = range.1.min(puzzle.values().len() - 1);
        let wanted = range.0 + self.search.rng.below(most.saturating_sub(range.0) + 1);
        let request = self.search.request;
        let least_score = match request.aim {
            Some(aim) => self.search.solve(self.layout, puzzle, solution)?.score().min(aim - 0.15),
            None => 1.0,
        };
        let takes_any = request.grade.is_none_or(|grade| grade == Grade::Easy)
            && request.technique.is_none()
            && least_score <= 1.2;
        self.search.rng.shuffle(groups);
        for group in groups.iter() {
            let given = count(puzzle);
            if given >= wanted {
                break;
            } else if puzzle[group[0]] != 0 || given + group.len() > most {
                continue;
            }
            let more = with(puzzle, group, Some(solution));
            let solve = (!takes_any)
                .then(|| self.search.solve(self.layout, &more, solution))
                .transpose()?;
            if solve.is_none_or(|solve| {
                self.search.fit_of(&solve) == Fit::Right && solve.score() >= least_score
            }) {
                *puzzle = more;
            }
        }
        Ok(())
    }

    /// A local search. Each move gives a few of the pattern's cells other digits that still leave
    /// a solution, and is kept if it leaves no more solutions than before, or only a few more.
    pub fn on_pattern(&mut self, pattern: &[Cell]) -> Result<Digits, Spent> {
        let cap = if self.layout.is_classic && self.fixed.size().rows == 9 { 4000 } else { 400 };
        let mut puzzle = self.fixed.clone();
        let mut count = cap;
        let mut nearest = f64::INFINITY;
        loop {
            self.search.tried += 1;
            let mut changed = puzzle.clone();
            let loosened = if count == 1 {
                2 + self.search.rng.below(1 + pattern.len() / 4)
            } else {
                1 + self.search.rng.below(3)
            };
            let cleared = if count == cap { pattern.len() / 2 + 1 } else { loosened };
            for _ in 0..cleared {
                if let Some(cell) = self.search.rng.pick(pattern) {
                    changed[cell] = 0;
                }
            }
            let solution = self.search.random_solution(self.solver, &changed)?;
            for &cell in pattern.iter() {
                changed[cell] = solution[cell];
            }
            let slack = if self.search.rng.below(24) == 0 { count + 2 } else { 0 };
            let most = (count + slack).min(cap);
            let found =
                self.solver.count(&changed, (most + 1).min(cap), &mut self.search.effort)?;
            if found > most || changed == puzzle {
                continue;
            }
            let fit = (found == 1)
                .then(|| self.search.fit(self.layout, &changed, &solution))
                .transpose()?;
            let distance_to_grade = match fit {
                Some(Fit::Right) if self.search.confirms(self.layout, &changed, &solution)? => {
                    return Ok(changed);
                }
                Some(Fit::TooEasy(shortfall)) => shortfall,
                Some(_) => 1.0,
                None => f64::INFINITY,
            };
            if count > 1 || distance_to_grade <= nearest || slack > 0 {
                (puzzle, count, nearest) = (changed, found, distance_to_grade);
            }
        }
    }
}
