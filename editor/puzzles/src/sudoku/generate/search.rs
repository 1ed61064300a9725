//! What all of the generator's searches share: the budget, the random generator, and the test of
//! whether a puzzle meets the request.

use gridwright_runtime::Grade;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::sudoku::Layout;

use crate::effort::{Control, Effort, Spent};
use crate::rating::{band, grade_name};
use crate::request::Request;
use crate::sudoku::digits::Digits;
use crate::sudoku::grader::{self, Solve};
use crate::sudoku::solver::Solver;
use crate::technique::Technique;
use crate::text;
use crate::text::Text;

/// Search steps for one puzzle, some ten seconds' worth.
pub const EFFORT: u64 = 40_000_000;
/// What grading a candidate counts as, for each of its cells.
const GRADING_STEPS: u64 = 40;
const BELOW_TRIAL: f64 = 9.4;
const TRIES_FOR_AIM: usize = 300;
const NEAR_AIM: f64 = 0.35;

/// How a puzzle stands to the request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// With the shortfall in score. A puzzle that only lacks the technique has a small one.
    TooEasy(f64),
    Right,
    TooHard,
}

pub struct Search<'a> {
    pub request: Request<'a>,
    pub rng: &'a mut Rng,
    pub effort: Effort<'a>,
    pub control: &'a Control,
    pub tried: usize,
    /// Whether the first `TRIES_FOR_AIM` candidates must also score near the request's aim.
    pub follows_aim: bool,
    /// Whether any candidate had a single solution.
    pub has_met_unique: bool,
}

impl<'a> Search<'a> {
    pub fn new(request: Request<'a>, rng: &'a mut Rng, control: &'a Control) -> Self {
        let effort = Effort::new(EFFORT, control);
        Self { request, rng, effort, control, tried: 0, follows_aim: false, has_met_unique: false }
    }

    pub fn random_solution(&mut self, solver: &Solver, givens: &Digits) -> Result<Digits, Spent> {
        self.effort.spend(givens.values().len() as u64 / 8)?;
        solver.sample(givens, 1, self.rng.next_u64(), &mut self.effort)?.pop().ok_or(Spent)
    }

    /// The lowest and the highest score that will do, unless any will.
    pub fn band(&self) -> Option<(f64, f64)> {
        let of_technique = |technique: Technique| {
            let own = f64::from(*technique.scores().end()) / 10.0;
            (1.0, own.clamp(band(Grade::Easy).1, band(technique.grade()).1))
        };
        self.request.grade.map(band).or(self.request.technique.map(of_technique))
    }

    /// Whatever the expert techniques cannot finish is extreme, so grading can stop there.
    fn stops_short(&self) -> bool {
        self.request.grade == Some(Grade::Extreme) && self.request.technique.is_none()
    }

    /// Grades a puzzle as far as the request needs.
    pub fn solve(
        &mut self,
        layout: &Layout,
        puzzle: &Digits,
        solution: &Digits,
    ) -> Result<Solve, Spent> {
        let ceiling = match self.band() {
            _ if self.stops_short() => band(Grade::Expert).1,
            Some((_, highest)) => highest,
            None => band(Grade::Hard).1,
        };
        let cells = puzzle.values().len() as u64;
        let for_clues = if layout.constraints.is_empty() { 1 } else { cells.div_ceil(81) };
        let for_chains = if ceiling > band(Grade::Expert).1 { 6 } else { 1 };
        self.effort.spend(GRADING_STEPS * cells * for_clues * for_chains)?;
        Ok(grader::solve(layout, puzzle, solution, ceiling, self.control))
    }

    /// For the solve of a puzzle with one solution.
    pub fn fit_of(&self, solve: &Solve) -> Fit {
        let lowest = self.band().map_or(1.0, |(lowest, _)| lowest);
        let aim = self.request.aim.filter(|_| self.follows_aim && self.tried < TRIES_FOR_AIM);
        let lowest = aim.map_or(lowest, |aim| lowest.max(aim - NEAR_AIM));
        let is_used = |technique| solve.steps.iter().any(|step| step.technique == technique);
        let for_technique = if self.request.technique.is_none_or(is_used) { 0.0 } else { 0.05 };
        match (lowest - solve.score()).max(0.0) + for_technique {
            _ if !solve.is_complete() && self.stops_short() => Fit::Right,
            _ if !solve.is_complete() => Fit::TooHard,
            0.0 => Fit::Right,
            shortfall => Fit::TooEasy(shortfall),
        }
    }

    /// For a puzzle with one solution.
    pub fn fit(
        &mut self,
        layout: &Layout,
        puzzle: &Digits,
        solution: &Digits,
    ) -> Result<Fit, Spent> {
        self.has_met_unique = true;
        if self.band().is_none() {
            return Ok(Fit::Right);
        }
        let solve = self.solve(layout, puzzle, solution)?;
        Ok(self.fit_of(&solve))
    }

    /// Whether a puzzle that fits by `grader::solve` also fits by `grader::explain`, from which it
    /// is rated. The two can differ, since `explain` drops the removals that no digit needs.
    pub fn confirms(
        &mut self,
        layout: &Layout,
        puzzle: &Digits,
        solution: &Digits,
    ) -> Result<bool, Spent> {
        let Some((_, highest)) = self.band() else { return Ok(true) };
        // The chains of a large board take too long to be tried here.
        if layout.constraints.is_empty() || self.stops_short() && layout.side() > 9 {
            return Ok(true);
        }
        // Clues can hide a puzzle's logic so well that only guessing is left, and that is no fun.
        if self.stops_short() {
            self.effort.spend(EFFORT / 50)?;
            return Ok(
                grader::solve(layout, puzzle, solution, BELOW_TRIAL, self.control).is_complete()
            );
        }
        let solve = grader::explain(layout, puzzle, solution, self.control);
        Ok(self.fit_of(&solve) == Fit::Right && solve.score() <= highest)
    }

    pub fn why_none(&self) -> Text {
        let tried = self.tried;
        match self.request {
            _ if !self.has_met_unique => text!("no-unique-sudoku", tried = tried),
            Request { technique: Some(technique), .. } => {
                text!(
                    "no-sudoku-with-technique",
                    technique = text!(technique.phrase()),
                    tried = tried
                )
            }
            Request { givens: Some(range), .. } => {
                text!("no-sudoku-in-range", range = range.to_string(), tried = tried)
            }
            Request { grade: Some(grade), .. } => {
                text!("no-sudoku-of-grade", grade = grade_name(grade), tried = tried)
            }
            _ => text!("no-unique-sudoku", tried = tried),
        }
    }
}
