//! Makes sudokus with one solution: freely, or exactly on a painted pattern.

use gridwright_runtime::data::sudoku::{Given, Layout, Sudoku};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Grade, Size};

use super::check::explain;
use super::digits::{Digits, givens};
use super::grader;
use super::solver::Solver;
use crate::effort::{Control, Effort, Spent};
use crate::geometry::Area;
use crate::geometry::Symmetry;
use crate::rating::{band, distance, grade_name};
use crate::request::{Request, Unfilled};
use crate::text::Text;
use crate::{phrase, text};

/// Search steps for one puzzle, some ten seconds' worth.
const EFFORT: u64 = 40_000_000;
/// What grading a candidate counts as, for each of its cells.
const GRADING_STEPS: u64 = 40;
/// A given stays if showing that it could go takes longer. Only large boards get there.
const STEPS_PER_REMOVAL: u64 = 20_000;
/// The most puzzles from which the one nearest to an aim is chosen.
const CANDIDATES: usize = 6;

/// The cells in groups that the symmetry maps onto themselves.
pub fn orbits(size: Size, symmetry: Symmetry) -> Vec<Vec<Cell>> {
    let orbit = |cell| {
        let mut cells = [vec![cell], symmetry.images(cell, Area::whole(size))].concat();
        cells.sort_unstable();
        cells.dedup();
        (cells[0] == cell).then_some(cells)
    };
    size.cells().filter_map(orbit).collect()
}

/// The strongest symmetry that the givens have. An empty board is taken to have none.
pub fn symmetry_of(givens: &Digits) -> Symmetry {
    let is_whole = |group: &Vec<Cell>| {
        group.iter().all(|&cell| (givens[cell] == 0) == (givens[group[0]] == 0))
    };
    let fits = |&symmetry: &Symmetry| {
        givens.values().iter().any(|&digit| digit != 0)
            && orbits(givens.size(), symmetry).iter().all(is_whole)
    };
    let strongest_first = [
        Symmetry::QuarterTurn,
        Symmetry::Both,
        Symmetry::HalfTurn,
        Symmetry::LeftRight,
        Symmetry::TopBottom,
    ];
    strongest_first.into_iter().find(fits).unwrap_or(Symmetry::Off)
}

/// Removes each group of givens in turn, if the puzzle then still has one solution.
pub fn dig(
    solver: &Solver,
    puzzle: &mut Digits,
    groups: &[Vec<Cell>],
    effort: &mut Effort,
) -> Result<(), Spent> {
    for group in groups {
        let digits: Vec<u8> = group.iter().map(|&cell| std::mem::take(&mut puzzle[cell])).collect();
        if effort.share(STEPS_PER_REMOVAL, |effort| solver.count(puzzle, 2, effort))? != Some(1) {
            for (&cell, digit) in group.iter().zip(digits) {
                puzzle[cell] = digit;
            }
        }
    }
    Ok(())
}

fn with_givens(sudoku: &Sudoku, digits: &Digits) -> Sudoku {
    Sudoku {
        rows: digits.map(|&digit| if digit == 0 { Given::Blank } else { Given::Digit(digit) }),
        ..sudoku.clone()
    }
}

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
    if let Some(aim) = request.aim.filter(|_| is_quick_to_make(sudoku, request.grade)) {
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
        && template.validate().is_ok_and(|layout| layout.is_classic)
}

/// For a puzzle with one solution.
fn score(sudoku: &Sudoku, control: &Control) -> Option<f64> {
    let (layout, givens) = (sudoku.validate().ok()?, givens(sudoku));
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
    let fixed = givens(template);
    let pattern = template.rows.cells_where(|given| *given == Given::Slot);
    let start = with_givens(template, &fixed);
    let layout = start
        .validate()
        .map_err(|faults| Unfilled::Impossible(explain(&start, &faults[0]).text))?;
    refuse_impossible_pattern(template, &layout).map_err(Unfilled::Impossible)?;
    if let Some(grade) = request
        .grade
        .filter(|&grade| layout.is_classic && fixed.size().rows == 4 && grade > Grade::Easy)
    {
        return Err(Unfilled::NotFound(text!("too-small-for-grade", grade = grade_name(grade))));
    }
    let effort = Effort::new(EFFORT, control);
    let mut generator = Generator {
        layout: &layout,
        solver: Solver::new(&layout),
        fixed,
        grade: request.grade,
        rng,
        effort,
        control,
        tried: 0,
        fewest: usize::MAX,
    };
    if generator.solver.count(&generator.fixed, 1, &mut generator.effort) == Ok(0) {
        return Err(Unfilled::Impossible(text!("givens-have-no-solution")));
    }
    let made = if pattern.is_empty() {
        generator.by_digging(request.symmetry)
    } else {
        generator.on_pattern(&pattern)
    };
    made.map(|digits| with_givens(template, &digits)).map_err(|Spent| {
        Unfilled::NotFound(match request.grade {
            Some(grade) if generator.fewest == 1 => {
                text!("no-sudoku-of-grade", grade = grade_name(grade), tried = generator.tried)
            }
            _ => text!("no-unique-sudoku", tried = generator.tried),
        })
    })
}

/// Refuses a pattern that is known to have no unique puzzle under classic rules.
fn refuse_impossible_pattern(template: &Sudoku, layout: &Layout) -> Result<(), Text> {
    let rows = &template.rows;
    let side = template.rows.size().rows;
    let filled = rows.cells_where(|given| *given != Given::Blank);
    let has_pattern = rows.values().contains(&Given::Slot);
    if !layout.is_classic {
        return Ok(());
    }

    // The proven minima. Above 9×9 none is known, but all digits save one must appear.
    let least = [(4, 4), (6, 8), (8, 14), (9, 17)]
        .into_iter()
        .find(|(known, _)| *known == side)
        .map_or(side - 1, |(_, least)| least);
    if has_pattern && filled.len() < least as usize {
        return Err(text!("too-few-givens", count = filled.len(), least = least));
    }
    for (phrase, at) in [
        (phrase!("empty-rows"), (|line, along| Cell::new(line, along)) as fn(i32, i32) -> Cell),
        (phrase!("empty-columns"), |line, along| Cell::new(along, line)),
    ] {
        let empty: Vec<i32> = (0..side)
            .filter(|&line| {
                has_pattern && (0..side).all(|along| rows[at(line, along)] == Given::Blank)
            })
            .collect();
        if let Some(pair) = empty
            .windows(2)
            .find(|pair| layout.regions[at(pair[0], 0)] == layout.regions[at(pair[1], 0)])
        {
            return Err(text!(phrase, first = pair[0] + 1, second = pair[1] + 1));
        }
    }
    Ok(())
}

struct Generator<'a> {
    layout: &'a Layout,
    solver: Solver<'a>,
    /// The givens that the template has already.
    fixed: Digits,
    grade: Option<Grade>,
    rng: &'a mut Rng,
    effort: Effort<'a>,
    control: &'a Control,
    tried: usize,
    /// The fewest solutions that any candidate had.
    fewest: usize,
}

impl Generator<'_> {
    fn random_solution(&mut self, givens: &Digits) -> Result<Digits, Spent> {
        self.effort.spend(givens.values().len() as u64 / 8)?;
        self.solver.sample(givens, 1, self.rng.next_u64(), &mut self.effort)?.pop().ok_or(Spent)
    }

    /// How far a puzzle with one solution is from the grade: below 0 too easy, above too hard.
    fn distance_to_grade(&mut self, puzzle: &Digits, solution: &Digits) -> Result<f64, Spent> {
        self.fewest = 1;
        let Some(grade) = self.grade else { return Ok(0.0) };
        self.effort.spend(GRADING_STEPS * puzzle.values().len() as u64)?;
        // Whatever the expert techniques cannot finish is extreme, so the search can stop there.
        let solve = grader::solve(
            self.layout,
            puzzle,
            solution,
            band(grade.min(Grade::Expert)).1,
            self.control,
        );
        Ok(match grade {
            _ if solve.is_complete => -distance(solve.score(), grade),
            Grade::Extreme => 0.0,
            _ => 1.0,
        })
    }

    /// Digs a random grid down to a minimal puzzle, and gives digits back while it is too hard.
    fn by_digging(&mut self, symmetry: Symmetry) -> Result<Digits, Spent> {
        let mut groups = orbits(self.fixed.size(), symmetry);
        groups.retain(|group| group.iter().all(|&cell| self.fixed[cell] == 0));
        loop {
            self.tried += 1;
            let solution = self.random_solution(&self.fixed.clone())?;
            let mut puzzle = solution.clone();
            self.rng.shuffle(&mut groups);
            dig(&self.solver, &mut puzzle, &groups, &mut self.effort)?;
            let mut distance_to_grade = self.distance_to_grade(&puzzle, &solution)?;
            for group in &groups {
                if distance_to_grade > 0.0 && puzzle[group[0]] == 0 {
                    for &cell in group.iter() {
                        puzzle[cell] = solution[cell];
                    }
                    distance_to_grade = self.distance_to_grade(&puzzle, &solution)?;
                }
            }
            if distance_to_grade == 0.0 {
                return Ok(puzzle);
            }
        }
    }

    /// A local search. Each move gives a few of the pattern's cells other digits that still leave
    /// a solution, and is kept if it leaves no more solutions than before, or only a few more.
    fn on_pattern(&mut self, pattern: &[Cell]) -> Result<Digits, Spent> {
        let cap = if self.layout.is_classic && self.fixed.size().rows == 9 { 4000 } else { 400 };
        let mut puzzle = self.fixed.clone();
        let mut count = cap;
        let mut nearest = f64::INFINITY;
        loop {
            self.tried += 1;
            let mut changed: Grid<u8> = puzzle.clone();
            let loosened = if count == 1 {
                2 + self.rng.below(1 + pattern.len() / 4)
            } else {
                1 + self.rng.below(3)
            };
            for _ in 0..if count == cap { pattern.len() / 2 + 1 } else { loosened } {
                if let Some(cell) = self.rng.pick(pattern) {
                    changed[cell] = 0;
                }
            }
            let solution = self.random_solution(&changed)?;
            for &cell in pattern.iter() {
                changed[cell] = solution[cell];
            }
            let slack = if self.rng.below(24) == 0 { count + 2 } else { 0 };
            let most = (count + slack).min(cap);
            let found = self.solver.count(&changed, (most + 1).min(cap), &mut self.effort)?;
            self.fewest = self.fewest.min(found);
            if found > most || changed == puzzle {
                continue;
            }
            let distance_to_grade = if found == 1 {
                self.distance_to_grade(&changed, &solution)?.abs()
            } else {
                f64::INFINITY
            };
            if distance_to_grade == 0.0 {
                return Ok(changed);
            }
            if count > 1 || distance_to_grade <= nearest || slack > 0 {
                (puzzle, count, nearest) = (changed, found, distance_to_grade);
            }
        }
    }
}
