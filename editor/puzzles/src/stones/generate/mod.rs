//! Makes puzzles that a game could reach, whose shortest win takes exactly `win_in` moves and has
//! one first move, and in which no three is known to win as fast.

mod self_play;
mod slots;
mod wanted;

use gridwright_runtime::data::stones::{Fault, Point, Side, Stones};
use gridwright_runtime::data::{Level, Puzzle, Rng};

use super::check::explain;
use super::rate::score;
use crate::effort::{Control, Effort, Spent};
use crate::rating::{grade_name, grade_of};
use crate::request::{Request, Unfilled};
use crate::text;
use wanted::Wanted;

/// Search steps for one puzzle, some ten seconds' worth.
const EFFORT: u64 = 30_000_000;
const FREE_PLAY_TRIES: usize = 1500;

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

/// The template's stones stay. Every `*` gets a stone or, if there is none, a game is played on.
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
    let easiest = grade_of(score(moves.into(), 0));
    if grade.is_some_and(|grade| grade < easiest) {
        let reason = text!("win-is-too-long", moves = moves, grade = grade_name(easiest));
        return Err(Unfilled::NotFound(reason));
    }
    let mut wanted =
        Wanted { moves, grade, control, effort: Effort::new(EFFORT, control), tried: 0 };
    let found = if template.rows.values().contains(&Point::Slot) {
        slots::fill(template, &mut wanted, rng)
    } else {
        self_play::find(template, &mut wanted, rng)
    };
    found.map_err(|Spent| {
        let tried = wanted.tried;
        Unfilled::NotFound(match grade.map(grade_name) {
            Some(grade) => text!("no-puzzle-of-grade", moves = moves, tried = tried, grade = grade),
            None => text!("no-puzzle", moves = moves, tried = tried),
        })
    })
}

/// A legal position with a stone on each `*`.
fn free_play(template: &Stones, rng: &mut Rng) -> Result<Stones, Unfilled> {
    let mut stone = || Point::Stone([Side::Black, Side::White][rng.below(2)]);
    let filled = |_| Stones {
        rows: template.rows.map(|&point| if point == Point::Slot { stone() } else { point }),
        ..template.clone()
    };
    let legal = (0..FREE_PLAY_TRIES).map(filled).find(|stones| stones.faults().is_empty());
    legal.ok_or(Unfilled::NotFound(text!("no-legal-position", tried = FREE_PLAY_TRIES)))
}
