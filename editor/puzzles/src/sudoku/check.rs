//! A sudoku's findings, and its solution as the runtime has replayed it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Fault, Given, Layout, Region, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Puzzle};

use super::digits::{Digits, givens, unit_name};
use super::layers::ROWS;
use super::solver::Solver;
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding, Verdict};
use crate::geometry::stroke::flood;
use crate::mend::{Edit, Mend};
use crate::report::{Outcome, Solution};
use crate::{phrase, text};

/// Steps for narrowing down which givens are at fault. The verdict does not depend on them.
const STEPS_TO_EXPLAIN: u64 = 200_000;
const MOST_COUNTED: usize = 100;

pub fn check(sudoku: &Sudoku, _: Context, effort: &mut Effort) -> Outcome {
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
        [] => {
            let cells = contradiction(&solver, givens, &mut effort.aside(STEPS_TO_EXPLAIN));
            let text = text!("no-solution", count = cells.len(), cells = &cells);
            Outcome::failed([Finding::error(Verdict::Unsolvable, Code::NoSolution, text).at(cells)])
        }
        [only] => replay(sudoku, only).map(Outcome::solved).unwrap_or_default(),
        two => {
            let more = solver.solve(&givens, MOST_COUNTED, &mut effort.aside(STEPS_TO_EXPLAIN));
            let phrase = if more.as_ref().is_ok_and(|all| all.len() < MOST_COUNTED) {
                phrase!("several-solutions")
            } else {
                phrase!("many-solutions")
            };
            let found = more.as_deref().unwrap_or(two);
            let cells: Vec<Cell> = givens
                .size()
                .cells()
                .filter(|&cell| found.iter().any(|other| other[cell] != found[0][cell]))
                .collect();
            let text = text!(phrase, solutions = found.len(), count = cells.len(), cells = &cells);
            Outcome::failed([
                Finding::error(Verdict::Ambiguous, Code::SeveralSolutions, text).at(cells)
            ])
        }
    })
}

/// A minimal set of givens that has no solution, as far as `effort` can narrow it down.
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

pub fn explain(sudoku: &Sudoku, fault: &Fault) -> Finding {
    let invalid = |code, text| Finding::error(Verdict::Invalid, code, text);
    let size = sudoku.rows.size();
    let clear =
        |cells: &[Cell]| [Mend::clear(text!("mend-clear", count = cells.len()), &ROWS, cells)];
    match fault {
        Fault::BadSize => {
            invalid(Code::BadSize, text!("bad-size", rows = size.rows, cols = size.cols))
        }
        Fault::RegionsMismatch => invalid(Code::RegionsMismatch, text!("regions-mismatch"))
            .mended_by(boxes(size).map(|_| {
                Mend::new(
                    text!("mend-use-boxes"),
                    Edit::Replace(Puzzle::Sudoku(Sudoku { regions: None, ..sudoku.clone() })),
                )
            })),
        Fault::NoRegion(cells) => {
            invalid(Code::NoRegion, text!("no-region", cells = cells)).at(&cells[..])
        }
        Fault::RegionSize(region, cells) => {
            let region = region.to_string();
            let count = cells.len();
            invalid(
                Code::RegionSize,
                text!("region-size", region = region, count = count, side = size.rows),
            )
            .at(&cells[..])
        }
        Fault::Unfinished(cells) => invalid(
            Code::Unfinished,
            text!("unfinished-givens", count = cells.len(), cells = cells),
        )
        .at(&cells[..])
        .mended_by(clear(cells)),
        Fault::DigitTooLarge(cells) => {
            invalid(Code::DigitTooLarge, text!("digit-too-large", side = size.rows, cells = cells))
                .at(&cells[..])
                .mended_by(clear(cells))
        }
        Fault::Clash(clash) => {
            let unit = unit_name(clash.kind, sudoku.regions.is_some());
            let digit = Given::Digit(clash.digit).to_string();
            let text = text!("clashing-givens", digit = digit, unit = unit, cells = &clash.cells);
            Finding::error(Verdict::Unsolvable, Code::ClashingGivens, text).at(&clash.cells[..])
        }
    }
}
