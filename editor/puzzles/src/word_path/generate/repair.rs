//! A local search that lays the words round a flaw again, until no word can be traced elsewhere, no
//! steps cross and no blocked word can be traced.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_runtime::data::{Grid, Rng};

use super::board::lift;
use super::filler;
use super::lay::lay_waiting;
use super::strays::Strays;
use crate::effort::{Effort, Spent};
use crate::lexicon::Lexicon;
use crate::word_path::answers::{free_cells, owners};
use crate::word_path::letters::normalised;
use crate::word_path::tracer::Tracer;
use crate::word_path::warnings::{blocked_words, crossings};

/// Tries in a row without progress after which a fresh start is the better bet.
const PATIENCE: usize = 40;
/// A fresh start costs more on a board with more words, so it gets this many tries for each answer.
const PATIENCE_PER_ANSWER: usize = 20;
const STEPS_PER_ANSWER: u64 = 50_000;

/// What may be changed on a board, and how.
pub struct Rework<'a> {
    pub answers: Vec<usize>,
    pub cells: Grid<bool>,
    pub twist: f64,
    pub lexicon: &'a Lexicon,
    pub strays: Strays,
}

impl<'a> Rework<'a> {
    fn of_all_unlocked(words: &WordPath, lexicon: &'a Lexicon) -> Self {
        Self {
            answers: (0..words.answers.len()).filter(|&at| !words.answers[at].locked).collect(),
            cells: words.rows.map(|_| true),
            twist: 0.5,
            lexicon,
            strays: Strays::new(words, lexicon),
        }
    }

    /// The cells of everything that is wrong. It may stop once it has found more than `most`.
    pub fn flaws(
        &self,
        words: &WordPath,
        most: usize,
        effort: &mut Effort,
    ) -> Result<Vec<Vec<Cell>>, Spent> {
        let tracer = Tracer::new(words);
        let mut flaws = self.avoidable_crossings(words);
        effort.spend(words.rows.values().len() as u64)?;
        for answer in words.answers.iter().filter(|answer| !answer.path.is_empty()) {
            if flaws.len() > most {
                return Ok(flaws);
            }
            // A word too tangled to clear counts as a flaw.
            let route =
                effort.share(STEPS_PER_ANSWER, |effort| tracer.elsewhere(answer, effort))?;
            flaws.extend(route.unwrap_or_else(|| Some(answer.path.clone())));
        }
        if flaws.len() <= most {
            effort.spend(4 * words.rows.values().len() as u64)?;
            let blocked = blocked_words(words, self.lexicon, effort).into_iter();
            let avoidable = blocked.filter(|one| one.within.is_none() && self.touches(&one.route));
            flaws.extend(avoidable.map(|one| one.route));
        }
        Ok(flaws)
    }

    fn avoidable_crossings(&self, words: &WordPath) -> Vec<Vec<Cell>> {
        crossings(words).into_iter().filter(|flaw| self.touches(flaw)).collect()
    }

    /// A blemish that was painted is the designer's to judge, and no reason to give up.
    fn touches(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self.cells.get(cell) == Some(&true))
    }

    /// The board with some of the answers and filler on `flaw` laid again, and up to `more` of their
    /// neighbours with them.
    pub fn relaid(
        &self,
        words: &WordPath,
        flaw: &[Cell],
        more: usize,
        twist: f64,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Result<Option<WordPath>, Spent> {
        let owners = owners(words);
        let mut changed = words.clone();
        let is_movable = |&cell: &Cell| {
            let is_loose = |index: usize| {
                self.answers.contains(&index)
                    && (words.shared
                        || words.answers[index].path.iter().all(|&cell| self.cells[cell]))
            };
            self.cells.get(cell) == Some(&true)
                && words.rows[cell].text().is_some()
                && owners[cell].is_none_or(is_loose)
        };
        let mut reach: Vec<Cell> = flaw.iter().copied().filter(is_movable).collect();
        for _ in 0..=more {
            let Some(cell) = rng.pick(&reach) else { break };
            let taken =
                owners[cell].map_or_else(|| vec![cell], |index| words.answers[index].path.clone());
            match owners[cell] {
                Some(index) => lift(&mut changed, index),
                None => changed.rows[cell] = Letter::Slot,
            }
            for &cell in taken.iter().filter(|&&cell| !self.cells[cell]) {
                changed.rows[cell] = words.rows[cell].clone();
            }
            reach
                .extend(taken.iter().flat_map(|&cell| words.steps.around(cell)).filter(is_movable));
            reach.retain(|&cell| changed.rows[cell] != Letter::Slot && !taken.contains(&cell));
        }
        // Winding words keep out of the filler's way. A straight one has no room but over it.
        let mut kept = free_cells(words);
        kept.retain(|&cell| changed.rows[cell].text().is_some());
        for &cell in &kept {
            changed.rows[cell] =
                if words.straight && self.cells[cell] { Letter::Slot } else { Letter::Hole };
        }
        if !lay_waiting(&mut changed, twist, rng, effort)? {
            return Ok(None);
        }
        for cell in kept {
            if changed.rows[cell].text().is_none() {
                changed.rows[cell] = words.rows[cell].clone();
            }
        }
        if !words.rows.values().contains(&Letter::Slot) {
            filler::fill(&mut changed, &self.strays, rng, effort)?;
        }
        Ok(Some(changed))
    }

    /// The flaws of `changed`, given the `known` ones of the board that it was made from. It may stop once
    /// it has more than `most`.
    pub fn flaws_after(
        &self,
        words: &WordPath,
        known: &[Vec<Cell>],
        changed: &WordPath,
        most: usize,
        effort: &mut Effort,
    ) -> Result<Vec<Vec<Cell>>, Spent> {
        let mut cells = Vec::from_iter(
            words.rows.size().cells().filter(|&cell| words.rows[cell] != changed.rows[cell]),
        );
        for (old, new) in
            words.answers.iter().zip(&changed.answers).filter(|(old, new)| old.path != new.path)
        {
            cells.extend(old.path.iter().chain(&new.path));
        }
        cells.sort_unstable();
        cells.dedup();
        let is_changed =
            |flaw: &Vec<Cell>| flaw.iter().any(|cell| cells.binary_search(cell).is_ok());
        let mut flaws = Vec::from_iter(known.iter().filter(|flaw| !is_changed(flaw)).cloned());
        flaws.extend(crossings(changed).into_iter().filter(is_changed));
        let room = most.saturating_sub(flaws.len());
        flaws.extend(self.strays.through(changed, &cells, room, effort)?);
        Ok(flaws)
    }

    /// Lays the words round one of the `known` flaws again, and keeps the result unless it has more
    /// flaws. One time in six it accepts one more, to escape local minima.
    pub fn improve(
        &self,
        words: &mut WordPath,
        known: &mut Vec<Vec<Cell>>,
        twist: f64,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        let most = known.len() + usize::from(rng.below(6) == 0);
        // Small changes are the likelier to help.
        let more = rng.below(5) / 2;
        if let Some(changed) =
            self.relaid(words, &known[rng.below(known.len())], more, twist, rng, effort)?
        {
            let left = self.flaws_after(words, known, &changed, most, effort)?;
            if left.len() <= most {
                (*words, *known) = (changed, left);
            }
        }
        Ok(())
    }

    /// Says whether the board ended without a flaw.
    pub fn repair(
        &self,
        words: &mut WordPath,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Result<bool, Spent> {
        let mut known = self.avoidable_crossings(words);
        known.extend(self.strays.through(
            words,
            &self.cells.cells_where(|&is_open| is_open),
            usize::MAX,
            effort,
        )?);
        let mut fewest = known.len();
        let mut idle = 0;
        while idle < PATIENCE.max(PATIENCE_PER_ANSWER * self.answers.len()) {
            if known.is_empty() {
                known = self.flaws(words, usize::MAX, effort)?;
                if known.is_empty() {
                    return Ok(true);
                }
            }
            idle += 1;
            // Where the twist leaves no other way, a flaw would come back every time.
            let twist = if idle < PATIENCE / 2 { self.twist } else { self.twist.midpoint(0.5) };
            self.improve(words, &mut known, twist, rng, effort)?;
            if known.len() < fewest {
                fewest = known.len();
                idle = 0;
            }
        }
        Ok(false)
    }
}

/// The board without the flaw on `cells` and with no new one, changing as little as it can.
/// Locked answers stay.
pub fn relay_corner(
    words: &WordPath,
    cells: &[Cell],
    lexicon: &Lexicon,
    effort: &mut Effort,
) -> Option<WordPath> {
    let words = &normalised(words);
    let mut rng = Rng::new(0);
    let rework = Rework::of_all_unlocked(words, lexicon);
    let mut others = rework.flaws(words, usize::MAX, effort).ok()?;
    others.retain(|flaw| flaw != cells);
    for tried in 0..400 {
        if effort.used() > effort.limit() / 2 {
            break;
        }
        if let Some(changed) =
            rework.relaid(words, cells, tried / 80, 0.5, &mut rng, effort).ok()?
            && changed != *words
            && rework
                .flaws(&changed, others.len(), effort)
                .ok()?
                .iter()
                .all(|flaw| others.contains(flaw))
        {
            return Some(changed);
        }
    }
    // Among many flaws, one corner cannot be mended alone.
    let mut mended = words.clone();
    (rework.repair(&mut mended, &mut rng, effort).ok()? && mended != *words).then_some(mended)
}

/// The finished board with its waiting words laid over the letters that are in no answer, as after
/// swapping one word for another. Other answers move only if every try at that has a new flaw.
pub fn lay_in_gaps(words: &WordPath, lexicon: &Lexicon, effort: &mut Effort) -> Option<WordPath> {
    if words.rows.values().contains(&Letter::Slot) {
        return None;
    }
    let words = &normalised(words);
    let mut rng = Rng::new(0);
    let rework = Rework::of_all_unlocked(words, lexicon);
    let known = rework.flaws(words, usize::MAX, effort).ok()?;
    let gaps = free_cells(words);
    let mut flawed = None;
    for _ in 0..PATIENCE {
        let mut laid = words.clone();
        for &cell in &gaps {
            laid.rows[cell] = Letter::Slot;
        }
        if !lay_waiting(&mut laid, rework.twist, &mut rng, effort).ok()? {
            continue;
        }
        for &cell in &gaps {
            if laid.rows[cell] == Letter::Slot {
                laid.rows[cell] = words.rows[cell].clone();
            }
        }
        let flaws = rework.flaws(&laid, known.len(), effort).ok()?;
        if flaws.iter().all(|flaw| known.contains(flaw)) {
            return Some(laid);
        }
        flawed = Some(laid);
    }
    let mut laid = flawed?;
    let rework = Rework::of_all_unlocked(&laid, lexicon);
    rework.repair(&mut laid, &mut rng, effort).ok()?.then_some(laid)
}
