//! Givens to add or remove. Each change is proved before it is offered.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::sudoku::{Given, Sudoku};

use super::digits::Digits;
use super::digits::givens;
use super::generate::{dig, orbits, symmetry_of};
use super::layers::ROWS;
use super::solver::Solver;
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Finding, Verdict};
use crate::mend::Mend;
use crate::text;

const MOST_OFFERED: usize = 6;
/// Solutions that are tried as the one to keep.
const TRIES: usize = 40;

pub fn suggest(sudoku: &Sudoku, finding: &Finding, _: Context, effort: &mut Effort) -> Vec<Mend> {
    match finding.verdict {
        Verdict::Ambiguous => Vec::from_iter(make_unique(sudoku, effort)),
        Verdict::Unsolvable => removals(sudoku, finding, effort),
        _ => Vec::new(),
    }
}

/// The fewest givens, placed with the board's own symmetry, that any try comes up with.
fn make_unique(sudoku: &Sudoku, effort: &mut Effort) -> Option<Mend> {
    let layout = sudoku.validate().ok()?;
    let solver = Solver::new(&layout);
    let givens = givens(sudoku);
    let mut rng = Rng::new(0);
    let mut groups = orbits(givens.size(), symmetry_of(&givens));
    groups.retain(|group| givens[group[0]] == 0);
    let added = |puzzle: &Digits| -> Vec<Cell> {
        givens.size().cells().filter(|&cell| puzzle[cell] != givens[cell]).collect()
    };
    let tries = (0..TRIES)
        .map_while(|_| force_one_solution(&solver, &givens, &groups, &mut rng, effort).ok());
    let best = tries.min_by_key(|puzzle| added(puzzle).len())?;
    let cells = added(&best);
    Some(Mend::put(
        text!("mend-add-givens", count = cells.len()),
        &ROWS,
        cells.into_iter().map(|cell| (cell, Given::Digit(best[cell]))),
    ))
}

/// Adds whichever group rules out the most other solutions until none is left, then drops what it can.
fn force_one_solution(
    solver: &Solver,
    givens: &Digits,
    groups: &[Vec<Cell>],
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Digits, Spent> {
    let kept = solver.sample(givens, 1, rng.next_u64(), effort)?.pop().ok_or(Spent)?;
    let mut puzzle = givens.clone();
    let mut added = Vec::new();
    while let others @ [_, _, ..] = &solver.sample(&puzzle, 24, rng.next_u64(), effort)?[..] {
        let ruled_out = |group: &&Vec<Cell>| {
            others
                .iter()
                .filter(|other| group.iter().any(|&cell| other[cell] != kept[cell]))
                .count()
                * 4
                / group.len()
        };
        let group = groups.iter().max_by_key(ruled_out).ok_or(Spent)?;
        for &cell in group.iter() {
            puzzle[cell] = kept[cell];
        }
        added.push(group.clone());
    }
    dig(solver, &mut puzzle, &added, effort)?;
    Ok(puzzle)
}

/// The finding's givens without which there is a solution, first those that leave exactly one.
fn removals(sudoku: &Sudoku, finding: &Finding, effort: &mut Effort) -> Vec<Mend> {
    let each = effort.limit() / 32;
    let mut solutions_without = |cell: Cell| {
        let mut without = sudoku.clone();
        without.rows[cell] = Given::Blank;
        let layout = without.validate().ok()?;
        let count = effort
            .share(each, |effort| Solver::new(&layout).count(&givens(&without), 2, effort))
            .ok()??;
        (count > 0).then_some((count, cell))
    };
    let mut mending: Vec<_> =
        finding.cells.iter().filter_map(|&cell| solutions_without(cell)).collect();
    mending.sort_unstable();
    let remove =
        |(_, cell): (usize, Cell)| Mend::clear(text!("mend-remove", cells = cell), &ROWS, &[cell]);
    mending.into_iter().take(MOST_OFFERED).map(remove).collect()
}
