//! Makes puzzles whose shortest win takes exactly `win_in` moves and has one first move.

use gridwright_runtime::data::stones::{Fault, Point, Side, Stones};
use gridwright_runtime::data::{Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Grade};

use super::check::{decide, explain};
use super::rate::rate;
use super::search::Search;
use crate::effort::{Control, Effort, Spent};
use crate::rating::distance;
use crate::request::{Request, Unfilled};
use crate::text;

/// Search steps for one puzzle, some ten seconds' worth, and for one candidate.
const EFFORT: u64 = 20_000_000;
const STEPS_PER_CANDIDATE: u64 = 5_000;
const NO_WIN: f64 = 1000.0;
/// Changes without progress after which the search starts afresh.
const PATIENCE: usize = 1500;

pub(super) fn fill(
    stones: &Stones,
    template: &Level,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Unfilled> {
    let filled = generate(stones, request, rng, control)?;
    Ok(Level { puzzle: Puzzle::Stones(filled), ..template.clone() })
}

/// A local search. The template's stones stay; every `*` gets a stone or, if there is none, stones
/// come and go in the middle of the board.
pub fn generate(
    template: &Stones,
    Request { grade, .. }: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Stones, Unfilled> {
    if let Some(fault) =
        template.faults().iter().find(|fault| !matches!(fault, Fault::Unfinished(_)))
    {
        return Err(Unfilled::Impossible(explain(fault).text));
    }
    let Some(moves) = template.win_in else {
        let has_no_grade = Err(Unfilled::NotFound(text!("needs-win-in")));
        return if grade.is_some() { has_no_grade } else { free_play(template, rng) };
    };
    let size = template.rows.size();
    let reach = 3 + moves.min(16) as i32 / 3;
    let is_central = |cell: &Cell| {
        (cell.row - size.rows / 2).abs().max((cell.col - size.cols / 2).abs()) <= reach
    };
    let stones = [Side::Black, Side::White].map(Point::Stone);
    let (cells, values) = match template.rows.cells_where(|point| *point == Point::Slot) {
        slots if !slots.is_empty() => (slots, stones.to_vec()),
        _ => (
            template
                .rows
                .cells_where(|point| *point == Point::Empty)
                .into_iter()
                .filter(is_central)
                .collect(),
            [&stones[..], &[Point::Empty; 4]].concat(),
        ),
    };
    let effort = &mut Effort::new(EFFORT, control);
    let mut tried = 0_usize;
    let mut best = template.clone();
    let mut least = f64::INFINITY;
    let mut idle = PATIENCE;
    loop {
        let mut next = best.clone();
        let starts_afresh = idle >= PATIENCE;
        let changed = if starts_afresh {
            cells.clone()
        } else {
            (0..=rng.below(3)).filter_map(|_| rng.pick(&cells)).collect()
        };
        for cell in changed {
            next.rows[cell] = values[rng.below(values.len())];
        }
        tried += 1;
        idle += 1;
        let cost = cost(&next, moves, grade, effort, control).map_err(|Spent| {
            Unfilled::NotFound(text!("no-puzzle", moves = moves, tried = tried))
        })?;
        if cost == 0.0 {
            return Ok(next);
        }
        if cost < least || starts_afresh {
            idle = 0;
        }
        if cost <= least || starts_afresh {
            (best, least) = (next, cost);
        }
    }
}

/// A legal position with a stone on each `*`.
fn free_play(template: &Stones, rng: &mut Rng) -> Result<Stones, Unfilled> {
    let mut stone = || Point::Stone([Side::Black, Side::White][rng.below(2)]);
    let filled = |_| Stones {
        rows: template.rows.map(|&point| if point == Point::Slot { stone() } else { point }),
        ..template.clone()
    };
    let legal = (0..PATIENCE).map(filled).find(|stones| stones.faults().is_empty());
    legal.ok_or(Unfilled::NotFound(text!("no-legal-position", tried = PATIENCE)))
}

/// How far a position is from the puzzle that is wanted.
fn cost(
    stones: &Stones,
    moves: u32,
    grade: Option<Grade>,
    effort: &mut Effort,
    control: &Control,
) -> Result<f64, Spent> {
    effort.spend(stones.rows.values().len() as u64)?;
    let faults = stones.faults().len();
    if faults > 0 {
        return Ok(NO_WIN + faults as f64);
    }
    let mut search = Search::new(stones);
    let found = effort.share(STEPS_PER_CANDIDATE, |effort| {
        let Some(fours) = search.shortest(moves, effort)? else { return Ok(None) };
        let length = fours.len() as u32 + 1;
        Ok(Some((moves - length, search.winning_moves(length, effort)?.len())))
    })?;
    // A position looks played when the sides have about as many stones.
    let imbalance = stones.count(Side::Black).abs_diff(stones.count(Side::White)).saturating_sub(1)
        as f64
        / 100.0;
    Ok(match (found.flatten(), grade) {
        (None, _) => NO_WIN,
        (Some((0, 1)), None) => 0.0,
        (Some((0, 1)), Some(grade)) => {
            let rating = decide(stones, &mut effort.aside(EFFORT))
                .solution
                .and_then(|solution| rate(stones, &solution, control));
            rating.map_or(NO_WIN, |rating| distance(rating.score, grade) / 100.0)
        }
        (Some((short_by, winners)), _) => {
            f64::from(4 * short_by) + (winners - 1) as f64 + imbalance
        }
    })
}
