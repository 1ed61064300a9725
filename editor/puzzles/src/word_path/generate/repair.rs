//! A local search that lays the words round a flaw again, until no word can be traced elsewhere, no
//! steps cross and no blocked word can be traced.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_runtime::data::{Grid, Rng};

use super::{lay_waiting, lift};
use crate::effort::{Effort, Spent};
use crate::spelling::even_case;
use crate::word_path::answers::owners;
use crate::word_path::letters::normalised;
use crate::word_path::tracer::Tracer;
use crate::word_path::warnings::{blocked_words, crossings};

/// Tries in a row without progress after which a fresh start is the better bet.
const PATIENCE: usize = 40;
const STEPS_PER_ANSWER: u64 = 50_000;

/// What may be changed.
pub struct Movable {
    pub answers: Vec<usize>,
    pub cells: Grid<bool>,
}

/// The cells of everything that is wrong. It may stop once it has found more than `most`.
fn flaws(
    words: &WordPath,
    most: usize,
    block_list: &[String],
    effort: &mut Effort,
) -> Result<Vec<Vec<Cell>>, Spent> {
    let tracer = Tracer::new(words);
    let mut flaws = crossings(words);
    effort.spend((words.rows.values().len() + block_list.len()) as u64)?;
    for answer in &words.answers {
        if flaws.len() > most {
            return Ok(flaws);
        }
        // A word too tangled to clear counts as a flaw.
        let route = effort.share(STEPS_PER_ANSWER, |effort| tracer.elsewhere(answer, effort))?;
        flaws.extend(route.unwrap_or_else(|| Some(answer.path.clone())));
    }
    let is_avoidable = |(blocked, _): &(String, _)| {
        let backwards: String = blocked.chars().rev().collect();
        words
            .answers
            .iter()
            .map(|answer| even_case(&answer.word))
            .all(|word| !word.contains(blocked) && !word.contains(&backwards))
    };
    flaws.extend(
        blocked_words(words, block_list, effort)
            .into_iter()
            .filter(is_avoidable)
            .map(|(_, route)| route),
    );
    Ok(flaws)
}

/// The board with some of the answers and filler on `flaw` laid again, and up to `more` of their
/// neighbours with them.
fn relaid(
    words: &WordPath,
    flaw: &[Cell],
    more: usize,
    movable: &Movable,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Option<WordPath>, Spent> {
    let owners = owners(words);
    let mut changed = words.clone();
    let is_movable = |&cell: &Cell| {
        let is_loose = |index: usize| {
            movable.answers.contains(&index)
                && words.answers[index].path.iter().all(|&cell| movable.cells[cell])
        };
        movable.cells.get(cell) == Some(&true)
            && words.rows[cell] != Letter::Hole
            && owners[cell].is_none_or(is_loose)
    };
    let mut reach: Vec<Cell> = flaw.iter().copied().filter(is_movable).collect();
    for _ in 0..=more {
        let Some(cell) = rng.pick(&reach) else { break };
        let taken =
            owners[cell].map_or_else(|| vec![cell], |index| words.answers[index].path.clone());
        if let Some(index) = owners[cell] {
            lift(&mut changed, index);
        }
        changed.rows[cell] = Letter::Slot;
        reach.extend(taken.iter().flat_map(|&cell| words.steps.around(cell)).filter(is_movable));
        reach.retain(|&cell| changed.rows[cell] != Letter::Slot);
    }
    // Filler that stays is kept out of the way of the words.
    let kept: Vec<Cell> = words
        .rows
        .size()
        .cells()
        .filter(|&cell| owners[cell].is_none() && changed.rows[cell].text().is_some())
        .collect();
    for &cell in kept.iter() {
        changed.rows[cell] = Letter::Hole;
    }
    let is_laid = lay_waiting(&mut changed, rng, effort)?;
    for &cell in kept.iter() {
        changed.rows[cell] = words.rows[cell].clone();
    }
    Ok(is_laid.then_some(changed))
}

/// Says whether the board ended without a flaw.
pub fn repair(
    words: &mut WordPath,
    movable: &Movable,
    block_list: &[String],
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    let mut known = flaws(words, usize::MAX, block_list, effort)?;
    let mut idle = 0;
    while !known.is_empty() && idle < PATIENCE {
        idle += 1;
        let flaw = &known[rng.below(known.len())];
        let more = rng.below(3);
        if let Some(changed) = relaid(words, flaw, more, movable, rng, effort)? {
            let left = flaws(&changed, known.len(), block_list, effort)?;
            idle *= usize::from(left.len() >= known.len());
            if left.len() <= known.len() {
                (*words, known) = (changed, left);
            }
        }
    }
    Ok(known.is_empty())
}

/// The board without the flaw on `cells` and with no new one, changing as little as it can.
/// Locked answers stay.
pub fn relay_corner(
    words: &WordPath,
    cells: &[Cell],
    block_list: &[String],
    effort: &mut Effort,
) -> Option<WordPath> {
    let words = &normalised(words);
    let mut rng = Rng::new(0);
    let answers = (0..words.answers.len()).filter(|&at| !words.answers[at].locked).collect();
    let movable = Movable { answers, cells: words.rows.map(|_| true) };
    let mut others = flaws(words, usize::MAX, block_list, effort).ok()?;
    others.retain(|flaw| flaw != cells);
    for tried in 0..400 {
        if let Some(changed) = relaid(words, cells, tried / 80, &movable, &mut rng, effort).ok()?
            && changed != *words
            && flaws(&changed, others.len(), block_list, effort)
                .ok()?
                .iter()
                .all(|flaw| others.contains(flaw))
        {
            return Some(changed);
        }
    }
    None
}
