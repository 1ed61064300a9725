//! Makes sudokus with one solution: freely, or exactly on a painted pattern.

use gridwright_runtime::data::sudoku::{Given, Layout, Sudoku};
use gridwright_runtime::data::{Grid, Rng};
use gridwright_runtime::{Cell, Grade, Size};

use super::solver::{Digits, Solver};
use super::{explain, givens, grader};
use crate::board::Area;
use crate::board::symmetry::Symmetry;
use crate::effort::{Control, Effort, Spent};
use crate::generate::{Request, Unfilled};
use crate::rating::{band, distance, grade_name};
use crate::text;
use crate::text::Text;

/// Search steps for one puzzle, some ten seconds' worth.
const EFFORT: u64 = 40_000_000;
/// What grading a candidate counts as, for each of its cells.
const GRADING_STEPS: u64 = 40;
/// A given stays if showing that it could go takes longer. Only large boards get there.
const STEPS_PER_REMOVAL: u64 = 20_000;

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
            group.iter().zip(digits).for_each(|(&cell, digit)| puzzle[cell] = digit);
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

/// A puzzle with one solution, without the givens that it can spare: first in symmetric groups,
/// then one by one.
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

pub fn generate(
    template: &Sudoku,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Sudoku, Unfilled> {
    let (fixed, pattern) =
        (givens(template), template.rows.cells_where(|given| *given == Given::Slot));
    let start = with_givens(template, &fixed);
    let layout = start
        .validate()
        .map_err(|faults| Unfilled::Impossible(explain(&start, &faults[0]).text))?;
    refuse_the_impossible(template, &layout).map_err(Unfilled::Impossible)?;
    if let Some(grade) = request
        .grade
        .filter(|&grade| layout.is_classic && fixed.size().rows == 4 && grade > Grade::Easy)
    {
        return Err(Unfilled::NotFound(text!("too-small-for-grade", grade = grade_name(grade))));
    }
    let effort = Effort::new(EFFORT, control);
    let mut maker = Maker {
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
    if maker.solver.count(&maker.fixed, 1, &mut maker.effort) == Ok(0) {
        return Err(Unfilled::Impossible(text!("givens-have-no-solution")));
    }
    let made = if pattern.is_empty() {
        maker.freely(request.symmetry)
    } else {
        maker.on_pattern(&pattern)
    };
    made.map(|digits| with_givens(template, &digits)).map_err(|Spent| {
        Unfilled::NotFound(match request.grade {
            Some(grade) if maker.fewest == 1 => {
                text!("no-sudoku-of-grade", grade = grade_name(grade), tried = maker.tried)
            }
            _ => text!("no-unique-sudoku", tried = maker.tried),
        })
    })
}

/// What is known never to work under classic rules.
fn refuse_the_impossible(template: &Sudoku, layout: &Layout) -> Result<(), Text> {
    let (rows, side) = (&template.rows, template.rows.size().rows);
    let (filled, has_pattern) =
        (rows.cells_where(|given| *given != Given::Blank), rows.values().contains(&Given::Slot));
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
    for (key, at) in [
        ("empty-rows", (|line, along| Cell::new(line, along)) as fn(i32, i32) -> Cell),
        ("empty-columns", |line, along| Cell::new(along, line)),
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
            return Err(text!(key, first = pair[0] + 1, second = pair[1] + 1));
        }
    }
    Ok(())
}

struct Maker<'a> {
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

impl Maker<'_> {
    fn random_solution(&mut self, givens: &Digits) -> Result<Digits, Spent> {
        self.effort.spend(givens.values().len() as u64 / 8)?;
        self.solver.sample(givens, 1, self.rng.next_u64(), &mut self.effort)?.pop().ok_or(Spent)
    }

    /// How far a puzzle with one solution is from the grade: below 0 too easy, above too hard.
    fn miss(&mut self, puzzle: &Digits, solution: &Digits) -> Result<f64, Spent> {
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
    fn freely(&mut self, symmetry: Symmetry) -> Result<Digits, Spent> {
        let mut groups = orbits(self.fixed.size(), symmetry);
        groups.retain(|group| group.iter().all(|&cell| self.fixed[cell] == 0));
        loop {
            self.tried += 1;
            let solution = self.random_solution(&self.fixed.clone())?;
            let mut puzzle = solution.clone();
            self.rng.shuffle(&mut groups);
            dig(&self.solver, &mut puzzle, &groups, &mut self.effort)?;
            let mut miss = self.miss(&puzzle, &solution)?;
            for group in &groups {
                if miss > 0.0 && puzzle[group[0]] == 0 {
                    group.iter().for_each(|&cell| puzzle[cell] = solution[cell]);
                    miss = self.miss(&puzzle, &solution)?;
                }
            }
            if miss == 0.0 {
                return Ok(puzzle);
            }
        }
    }

    /// A local search. Each move gives a few of the pattern's cells other digits that still leave
    /// a solution, and is kept if it leaves no more solutions than before, or only a few more.
    fn on_pattern(&mut self, pattern: &[Cell]) -> Result<Digits, Spent> {
        let cap = if self.layout.is_classic && self.fixed.size().rows == 9 { 4000 } else { 400 };
        let (mut puzzle, mut count, mut nearest) = (self.fixed.clone(), cap, f64::INFINITY);
        loop {
            self.tried += 1;
            let mut changed: Grid<u8> = puzzle.clone();
            let loosened = if count == 1 {
                2 + self.rng.below(1 + pattern.len() / 4)
            } else {
                1 + self.rng.below(3)
            };
            for _ in 0..if count == cap { pattern.len() / 2 + 1 } else { loosened } {
                self.rng.pick(pattern).into_iter().for_each(|cell| changed[cell] = 0);
            }
            let solution = self.random_solution(&changed)?;
            pattern.iter().for_each(|&cell| changed[cell] = solution[cell]);
            let slack = if self.rng.below(24) == 0 { count + 2 } else { 0 };
            let most = (count + slack).min(cap);
            let found = self.solver.count(&changed, (most + 1).min(cap), &mut self.effort)?;
            self.fewest = self.fewest.min(found);
            if found > most || changed == puzzle {
                continue;
            }
            let miss =
                if found == 1 { self.miss(&changed, &solution)?.abs() } else { f64::INFINITY };
            if miss == 0.0 {
                return Ok(changed);
            }
            if count > 1 || miss <= nearest || slack > 0 {
                (puzzle, count, nearest) = (changed, found, miss);
            }
        }
    }
}
