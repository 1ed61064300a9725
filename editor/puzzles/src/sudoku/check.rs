//! A sudoku's findings, and its solution as the runtime has replayed it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::{Given, Layout, Region, Sudoku};

use super::clues::without_clue;
use super::digits::{Digits, givens, with_givens, without_slots};
use super::explain::explain;
use super::solver::Solver;
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding, Verdict};
use crate::geometry::stroke::flood;
use crate::report::{Outcome, Solution};
use crate::{phrase, text};

/// Steps for narrowing down which givens are at fault. The verdict does not depend on them.
const STEPS_TO_EXPLAIN: u64 = 200_000;
const MOST_COUNTED: usize = 100;
const SAMPLES: u64 = 4;

pub fn check(sudoku: &Sudoku, _: Context, effort: &mut Effort) -> Outcome {
    let mut outcome = match sudoku.validate() {
        Ok(layout) => solve(sudoku, &layout, effort)
            .unwrap_or_else(|Spent| Outcome::failed([Finding::out_of_effort(effort.limit())])),
        Err(faults) => Outcome::failed(faults.iter().map(|fault| explain(sudoku, fault))),
    };
    if sudoku.rows.values().contains(&Given::Slot) {
        outcome
            .findings
            .extend(so_far(&without_slots(sudoku), &mut effort.aside(STEPS_TO_EXPLAIN)));
    }
    // Regions that are still being painted have an error already.
    if outcome.findings.iter().all(|finding| finding.verdict != Verdict::Invalid) {
        outcome.findings.extend(sudoku.regions.iter().flat_map(split_regions));
    }
    outcome
}

/// A warning for each region in several pieces, on all its pieces but the largest.
fn split_regions(regions: &Grid<Region>) -> Vec<Finding> {
    let mut pieces = BTreeMap::<u8, Vec<Vec<Cell>>>::new();
    let mut is_seen = regions.map(|_| false);
    for (start, region) in regions.iter() {
        if !is_seen[start] {
            let piece = flood(start, |cell| regions.get(cell) == Some(region));
            for &cell in &piece {
                is_seen[cell] = true;
            }
            pieces.entry(region.0).or_default().push(piece);
        }
    }
    let mut findings = Vec::new();
    for (label, mut pieces) in pieces.into_iter().filter(|(_, pieces)| pieces.len() > 1) {
        pieces.sort_by_key(|piece| Reverse(piece.len()));
        let mut detached = pieces[1..].concat();
        detached.sort();
        let region = Region(label).to_string();
        let text = text!("split-region", region = region, count = pieces.len(), cells = &detached);
        findings.push(Finding::warning(Code::SplitRegion, text).at(detached));
    }
    findings
}

fn solve(sudoku: &Sudoku, layout: &Layout, effort: &mut Effort) -> Result<Outcome, Spent> {
    let solver = Solver::new(layout);
    let givens = givens(sudoku);
    Ok(match &solver.solve(&givens, 2, effort)?[..] {
        [] => Outcome::failed([no_solution(sudoku, effort)]),
        [only] => replay(sudoku, only).map(Outcome::solved).unwrap_or_default(),
        two => {
            let more = solver.sample(&givens, MOST_COUNTED, 0, &mut effort.aside(STEPS_TO_EXPLAIN));
            let phrase = if more.as_ref().is_ok_and(|all| all.len() < MOST_COUNTED) {
                phrase!("several-solutions")
            } else {
                phrase!("many-solutions")
            };
            let found = more.as_deref().unwrap_or(two);
            // One search finds solutions that are much alike, so a few others show how open the board is.
            let for_samples = &mut effort.aside(STEPS_TO_EXPLAIN / 4);
            let seeds = (1..=SAMPLES).filter(|_| found.len() == MOST_COUNTED || more.is_err());
            let samples = Vec::from_iter(
                seeds.flat_map(|seed| solver.sample(&givens, 1, seed, for_samples)).flatten(),
            );
            let cells: Vec<Cell> = givens
                .size()
                .cells()
                .filter(|&cell| {
                    found.iter().chain(&samples).any(|other| other[cell] != found[0][cell])
                })
                .collect();
            let text = text!(phrase, solutions = found.len(), count = cells.len(), cells = &cells);
            Outcome::failed([
                Finding::error(Verdict::Ambiguous, Code::SeveralSolutions, text).at(cells)
            ])
        }
    })
}

/// Counts the solutions of a pattern whose slots are taken as blanks.
fn so_far(sudoku: &Sudoku, effort: &mut Effort) -> Option<Finding> {
    let layout = sudoku.validate().ok()?;
    let text = match Solver::new(&layout).count(&givens(sudoku), MOST_COUNTED, effort).ok()? {
        0 => return Some(no_solution(sudoku, effort)),
        MOST_COUNTED => text!("many-solutions-so-far", solutions = MOST_COUNTED),
        count => text!("solutions-so-far", solutions = count),
    };
    Some(Finding::note(Code::SolutionsSoFar, text))
}

fn no_solution(sudoku: &Sudoku, effort: &Effort) -> Finding {
    let core = contradiction(sudoku, effort);
    let mut cells = core.rows.cells_where(|given| given.digit().is_some());
    let givens = cells.len();
    let clues = core.clues();
    cells.extend(clues.iter().flat_map(|clue| &clue.cells));
    cells.sort_unstable();
    cells.dedup();
    let text = match &clues[..] {
        [] => text!("no-solution", count = givens, cells = &cells),
        _ if let Some((sum, whole)) = wrong_total(sudoku) => {
            text!("sums-miss-total", sum = sum, whole = whole, cells = &cells)
        }
        _ => text!("clues-have-no-solution", clues = clues.len(), givens = givens, cells = &cells),
    };
    Finding::error(Verdict::Unsolvable, Code::NoSolution, text).at(cells)
}

/// The sum of the cages and that of all digits, if the cages tile the board and the two differ.
fn wrong_total(sudoku: &Sudoku) -> Option<(u32, u32)> {
    let size = sudoku.rows.size();
    let summed = || sudoku.cages.iter().filter(|cage| cage.sum.is_some());
    let mut covered = Vec::from_iter(summed().flat_map(|cage| cage.cells.clone()));
    covered.sort_unstable();
    let sum = summed().filter_map(|cage| cage.sum).sum();
    let whole = (size.rows * size.rows * (size.rows + 1) / 2) as u32;
    (size.cells().eq(covered) && sum != whole).then_some((sum, whole))
}

/// An unsatisfiable core of a board that has no solution. Each clue and then each given is dropped
/// if a short search still refutes the rest.
fn contradiction(sudoku: &Sudoku, effort: &Effort) -> Sudoku {
    let each = STEPS_TO_EXPLAIN / 40;
    // In a seeded order, since the part that is named depends on which searches end in time.
    let is_refuted = |solver: &Solver, givens: &Digits, effort: &mut Effort| {
        effort.share(each, |effort| solver.sample(givens, 1, 0, effort)) == Ok(Some(Vec::new()))
    };
    let mut core = sudoku.clone();
    let for_clues = &mut effort.aside(STEPS_TO_EXPLAIN);
    for clue in sudoku.clues() {
        // Setting up a solver is work too.
        if for_clues.spend(core.rows.values().len() as u64).is_err() {
            break;
        }
        let fewer = without_clue(&core, &clue);
        if let Ok(layout) = fewer.validate()
            && is_refuted(&Solver::new(&layout), &givens(&fewer), for_clues)
        {
            core = fewer;
        }
    }
    let Ok(layout) = core.validate() else { return core };
    let solver = Solver::new(&layout);
    let for_givens = &mut effort.aside(STEPS_TO_EXPLAIN);
    let mut givens = givens(&core);
    for cell in givens.cells_where(|&digit| digit != 0) {
        let digit = std::mem::take(&mut givens[cell]);
        if !is_refuted(&solver, &givens, for_givens) {
            givens[cell] = digit;
        }
    }
    with_givens(&core, &givens)
}

fn replay(sudoku: &Sudoku, digits: &Digits) -> Option<Solution> {
    let mut game = sudoku.start(&[], &[]).ok()?;
    for (cell, &digit) in digits.iter() {
        if game.digit(cell) != Some(digit) {
            game.place(cell, digit).ok()?;
        }
    }
    let filled: Grid<Given> = digits.map(|&digit| Given::Digit(digit));
    game.is_won().then_some(Solution::Sudoku(filled))
}
