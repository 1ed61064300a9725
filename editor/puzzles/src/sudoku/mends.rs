//! Givens to add or remove, and clues to correct. Each change is proved before it is offered.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Constraint, Given, Rule, Sudoku};
use gridwright_runtime::data::{Puzzle, Rng};

use super::clues::{with_clue_changed, without_clue};
use super::digits::{Digits, givens, sum};
use super::generate::{dig, orbits, symmetry_of};
use super::layers::ROWS;
use super::naming::clue_name;
use super::solver::Solver;
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Finding, Verdict};
use crate::mend::{Edit, Mend};
use crate::text;

const MOST_OFFERED: usize = 6;
/// Solutions that are tried as the one to keep.
const TRIES: usize = 40;

pub fn suggest(sudoku: &Sudoku, finding: &Finding, _: Context, effort: &mut Effort) -> Vec<Mend> {
    match finding.verdict {
        Verdict::Ambiguous => Vec::from_iter(make_unique(sudoku, effort)),
        Verdict::Unsolvable => corrections(sudoku, finding, effort),
        _ => Vec::new(),
    }
}

/// Adds givens, in the board's own symmetry, until there is one solution. Of several random tries,
/// it keeps the one that adds the fewest.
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

/// The changes to one of the finding's givens or clues after which there is a solution, first those
/// that leave exactly one.
fn corrections(sudoku: &Sudoku, finding: &Finding, effort: &mut Effort) -> Vec<Mend> {
    let each = effort.limit() / 32;
    let mut solutions = |changed: &Sudoku, cap| {
        let layout = changed.validate().ok()?;
        effort.spend(changed.rows.values().len() as u64).ok()?;
        let found =
            effort.share(each, |effort| Solver::new(&layout).solve(&givens(changed), cap, effort));
        found.ok()?.filter(|found| !found.is_empty())
    };
    let mut mends = Vec::new();
    for &cell in finding.cells.iter().filter(|&&cell| sudoku.rows[cell].digit().is_some()) {
        let mut without = sudoku.clone();
        without.rows[cell] = Given::Blank;
        let mend = Mend::clear(text!("mend-remove", cells = cell), &ROWS, &[cell]);
        mends.extend(solutions(&without, 2).map(|found| (found.len(), mend)));
    }
    for clue in sudoku.clues() {
        if !clue.cells.iter().all(|cell| finding.cells.contains(cell)) {
            continue;
        }
        let name = clue_name(clue.rule, &clue.cells);
        let with_sum = |sum| {
            with_clue_changed(sudoku, &clue, Constraint::new(Rule::Cage(sum), &clue.cells[..]))
        };
        let has_sum = matches!(clue.rule, Rule::Cage(Some(_)));
        let (label, changed) = match has_sum.then(|| solutions(&with_sum(None), TRIES)).flatten() {
            Some(found) => {
                let sum = |solution: &Digits| sum(&clue.cells, solution);
                match sum(&found[0]) {
                    only if found.iter().all(|other| sum(other) == only) => {
                        (text!("mend-set-sum", clue = name, sum = only), with_sum(Some(only)))
                    }
                    _ => (text!("mend-clear-sum", clue = name), with_sum(None)),
                }
            }
            None => (text!("mend-remove-clue", clue = name), without_clue(sudoku, &clue)),
        };
        if let Some(found) = solutions(&changed, 2) {
            mends.push((found.len(), Mend::new(label, Edit::Replace(Puzzle::Sudoku(changed)))));
        }
    }
    mends.sort_by_key(|(count, _)| *count);
    mends.into_iter().take(MOST_OFFERED).map(|(_, mend)| mend).collect()
}
