//! Makes sudokus with one solution: their regions and cages where the template asks for that, and
//! their givens.

mod cages;
mod givens;
mod refusals;
mod regions;
mod search;
mod symmetry;
mod tiling;

use std::sync::Arc;

use gridwright_runtime::Grade;
use gridwright_runtime::data::sudoku::{Given, Layout, Sudoku};
use gridwright_runtime::data::{Level, Puzzle, Rng};

pub use givens::dig;
pub use refusals::techniques_for;
pub use symmetry::{orbits, symmetry_of};

use super::digits::{givens, with_givens, without_slots};
use super::explain::explain;
use super::grader;
use super::solver::Solver;
use crate::effort::{Control, Effort, Spent};
use crate::geometry::Symmetry;
use crate::request::{Request, Unfilled};
use crate::text;
use givens::Givens;
use search::{EFFORT, Fit, Search};

/// The most puzzles from which the one nearest to an aim is chosen.
const CANDIDATES: usize = 6;

/// Removes the redundant givens of a puzzle with one solution: first in symmetric groups, then
/// one by one.
pub fn minimise(sudoku: &Sudoku, control: &Control) -> Option<Sudoku> {
    let layout = sudoku.validate().ok()?;
    let mut puzzle = givens(sudoku);
    let mut groups = [symmetry_of(&puzzle), Symmetry::Off]
        .map(|symmetry| orbits(puzzle.size(), symmetry))
        .concat();
    groups.retain(|group| puzzle[group[0]] != 0);
    dig(&Solver::new(&layout), &mut puzzle, &groups, &mut Effort::new(EFFORT, control)).ok()?;
    Some(with_givens(sudoku, &puzzle))
}

pub(super) fn fill(
    sudoku: &Sudoku,
    template: &Level,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Unfilled> {
    let mut filled = generate(sudoku, request, rng, control)?;
    if let Some(aim) = request
        .aim
        .filter(|_| request.technique.is_none() && is_quick_to_make(sudoku, request.grade))
    {
        let error = |made: &Sudoku| score(made, control).map_or(f64::MAX, |own| (own - aim).abs());
        let mut least = error(&filled);
        for _ in 1..CANDIDATES {
            if least < 0.15 {
                break;
            }
            let Ok(next) = generate(sudoku, request, rng, control) else { break };
            let own = error(&next);
            if own < least {
                (filled, least) = (next, own);
            }
        }
    }
    Ok(Level { puzzle: Puzzle::Sudoku(filled), ..template.clone() })
}

/// Whether a puzzle takes a few milliseconds at most, so that several can be made to choose from.
fn is_quick_to_make(template: &Sudoku, grade: Option<Grade>) -> bool {
    grade.is_some_and(|grade| grade <= Grade::Hard)
        && template.rows.size().rows == 9
        && template.rows.values().iter().all(|given| *given == Given::Blank)
        && !template.random_cages
        && !template.random_regions
        && template.validate().is_ok_and(|layout| layout.is_classic)
}

/// For a puzzle with one solution.
fn score(sudoku: &Sudoku, control: &Control) -> Option<f64> {
    let layout = sudoku.validate().ok()?;
    let givens = givens(sudoku);
    let effort = &mut Effort::quiet(EFFORT, control);
    let solution = Solver::new(&layout).sample(&givens, 1, 0, effort).ok()?.pop()?;
    Some(grader::solve(&layout, &givens, &solution, f64::INFINITY, control).score())
}

pub fn generate(
    template: &Sudoku,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Sudoku, Unfilled> {
    let mut template = template.clone();
    let has_random_regions = std::mem::take(&mut template.random_regions);
    if has_random_regions {
        template.regions = Some(regions::plain(&template));
    }
    let mut layout = layout_of(&template)?;
    refusals::refuse(&template, &layout, request)?;
    let fixed = givens(&template);
    let search = &mut Search::new(request, rng, control);
    let gave_up = |search: &Search| Unfilled::NotFound(search.why_none());
    let Ok(mut solutions) = Solver::new(&layout).solve(&fixed, 2, &mut search.effort) else {
        return Err(gave_up(search));
    };
    let Some(solution) = solutions.pop() else {
        return Err(Unfilled::Impossible(text!("givens-have-no-solution")));
    };
    if has_random_regions {
        let regions = regions::generate(search, &without_slots(&template), solution);
        template.regions = Some(regions.map_err(|Spent| gave_up(search))?);
        layout = layout_of(&template)?;
    } else if solutions.is_empty()
        && !template.random_cages
        && let Ok(Fit::TooEasy(_)) = search.fit(&layout, &fixed, &solution)
    {
        return Err(Unfilled::NotFound(text!("already-too-easy")));
    }

    let solver = &Solver::new(&layout);
    let pattern = template.rows.cells_where(|given| *given == Given::Slot);
    let made = if template.random_cages {
        cages::generate(search, &template, solver)
    } else {
        let mut givens = Givens { search, layout: &layout, solver, fixed: &fixed };
        let digits =
            if pattern.is_empty() { givens.by_digging() } else { givens.on_pattern(&pattern) };
        digits.map(|digits| with_givens(&template, &digits))
    };
    made.map_err(|Spent| gave_up(search))
}

fn layout_of(template: &Sudoku) -> Result<Arc<Layout>, Unfilled> {
    let start = without_slots(template);
    start.validate().map_err(|faults| Unfilled::Impossible(explain(&start, &faults[0]).text))
}
