//! Sudoku: is there exactly one solution?

pub mod classic;
pub mod draw;
mod general;
pub mod generate;
pub mod grader;
pub mod insight;
mod mends;
pub mod solver;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Fault, Given, Layout, Region, Shape, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};

pub use mends::suggest;
use solver::{Digits, Solver};

use crate::board::stroke::flood;
use crate::effort::{Control, Effort, Spent};
use crate::mend::{Edit, Mend};

use crate::rating::{Figure, Rating};
use crate::report::{Finding, Outcome, Solution, Verdict};
use crate::text;

/// Steps for narrowing down which givens are at fault. The verdict does not depend on them.
const STEPS_TO_EXPLAIN: u64 = 200_000;
const MOST_COUNTED: usize = 100;

pub fn check(sudoku: &Sudoku, effort: &mut Effort) -> Outcome {
    let mut outcome = match sudoku.validate() {
        Ok(layout) => solve(sudoku, &layout, effort)
            .unwrap_or_else(|Spent| Outcome::failed([Finding::out_of_effort(effort.limit())])),
        Err(faults) => Outcome::failed(faults.iter().map(|fault| explain(sudoku, fault))),
    };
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
        let mut strays = pieces[1..].concat();
        strays.sort();
        let region = Region(label).to_string();
        let text = text!("split-region", region = region, count = pieces.len(), cells = &strays);
        findings.push(Finding::warning("split-region", text).at(strays));
    }
    findings
}

/// The regions as the designer sees them: those painted, or else the boxes.
pub fn regions(sudoku: &Sudoku) -> Grid<Region> {
    let size = sudoku.rows.size();
    let known = sudoku.regions.clone().or_else(|| boxes(size)).unwrap_or_default();
    Grid::from_fn(size, |cell| known.get(cell).copied().unwrap_or(Region::EMPTY))
}

pub fn givens(sudoku: &Sudoku) -> Digits {
    sudoku.rows.map(|given| given.digit().unwrap_or(0))
}

fn solve(sudoku: &Sudoku, layout: &Layout, effort: &mut Effort) -> Result<Outcome, Spent> {
    let (solver, givens) = (Solver::new(layout), givens(sudoku));
    Ok(match &solver.solve(&givens, 2, effort)?[..] {
        [] => {
            let cells = contradiction(&solver, givens, &mut effort.aside(STEPS_TO_EXPLAIN));
            let text = text!("no-solution", count = cells.len(), cells = &cells);
            Outcome::failed([Finding::error(Verdict::Unsolvable, "no-solution", text).at(cells)])
        }
        [only] => replay(sudoku, only).map(Outcome::solved).unwrap_or_default(),
        two => {
            let more = solver.solve(&givens, MOST_COUNTED, &mut effort.aside(STEPS_TO_EXPLAIN));
            let key = if more.as_ref().is_ok_and(|all| all.len() < MOST_COUNTED) {
                "several-solutions"
            } else {
                "many-solutions"
            };
            let found = more.as_deref().unwrap_or(two);
            let cells: Vec<Cell> = givens
                .size()
                .cells()
                .filter(|&cell| found.iter().any(|other| other[cell] != found[0][cell]))
                .collect();
            let text = text!(key, solutions = found.len(), count = cells.len(), cells = &cells);
            Outcome::failed([
                Finding::error(Verdict::Ambiguous, "several-solutions", text).at(cells)
            ])
        }
    })
}

pub fn rate(sudoku: &Sudoku, solution: &Solution, control: &Control) -> Option<Rating> {
    let Solution::Sudoku(filled) = solution else { return None };
    let solution = filled.map(|given| given.digit().unwrap_or(0));
    let solve =
        grader::solve(&sudoku.validate().ok()?, &givens(sudoku), &solution, f64::INFINITY, control);
    let hardest =
        solve.hardest().map(|step| ("hardest-technique", Figure::Name(text!(step.text.key))));
    let figures =
        hardest.into_iter().chain([("solving-steps", Figure::Number(solve.steps.len() as f64))]);
    solve.is_complete.then(|| Rating::new(solve.score(), figures.collect()))
}

fn unit_name(shape: Shape, is_jigsaw: bool) -> text::Text {
    text!(match shape {
        Shape::Row => "unit-row",
        Shape::Column => "unit-column",
        Shape::Region if is_jigsaw => "unit-region",
        Shape::Region => "unit-box",
        Shape::Diagonal => "unit-diagonal",
    })
}

/// Givens that cannot stand together. Each is needed for that, as far as `effort` can tell.
fn contradiction(solver: &Solver, mut givens: Digits, effort: &mut Effort) -> Vec<Cell> {
    let each = effort.limit() / 40;
    for cell in givens.cells_where(|&digit| digit != 0) {
        let digit = std::mem::take(&mut givens[cell]);
        let solutions = effort.share(each, |effort| solver.count(&givens, 1, effort));
        if solutions != Ok(Some(0)) {
            givens[cell] = digit;
        }
    }
    givens.cells_where(|&digit| digit != 0)
}

fn replay(sudoku: &Sudoku, digits: &Digits) -> Option<Solution> {
    let mut game = sudoku.start(&[]).ok()?;
    for (cell, &digit) in digits.iter() {
        if game.digit(cell) != Some(digit) {
            game.place(cell, digit).ok()?;
        }
    }
    let filled: Grid<Given> = digits.map(|&digit| Given::Digit(digit));
    game.is_won().then_some(Solution::Sudoku(filled))
}

fn explain(sudoku: &Sudoku, fault: &Fault) -> Finding {
    let invalid = |text| Finding::error(Verdict::Invalid, fault.code(), text);
    let size = sudoku.rows.size();
    let clear = |cells: &[Cell]| [Mend::clear(text!("mend-clear", count = cells.len()), cells)];
    match fault {
        Fault::BadSize => invalid(text!("bad-size", rows = size.rows, cols = size.cols)),
        Fault::RegionsMismatch => {
            invalid(text!("regions-mismatch")).mended_by(boxes(size).map(|_| {
                Mend::new(
                    text!("mend-use-boxes"),
                    Edit::Replace(Puzzle::Sudoku(Sudoku { regions: None, ..sudoku.clone() })),
                )
            }))
        }
        Fault::NoRegion(cells) => invalid(text!("no-region", cells = cells)).at(&cells[..]),
        Fault::RegionSize(region, cells) => {
            let (region, count) = (region.to_string(), cells.len());
            invalid(text!("region-size", region = region, count = count, side = size.rows))
                .at(&cells[..])
        }
        Fault::Unfinished(cells) => {
            invalid(text!("unfinished-givens", count = cells.len(), cells = cells))
                .at(&cells[..])
                .mended_by(clear(cells))
        }
        Fault::DigitTooLarge(cells) => {
            invalid(text!("digit-too-large", side = size.rows, cells = cells))
                .at(&cells[..])
                .mended_by(clear(cells))
        }
        Fault::Clash(clash) => {
            let unit = unit_name(clash.shape, sudoku.regions.is_some());
            let digit = Given::Digit(clash.digit).to_string();
            let text = text!("clashing-givens", digit = digit, unit = unit, cells = &clash.cells);
            Finding::error(Verdict::Unsolvable, fault.code(), text).at(&clash.cells[..])
        }
    }
}
