//! Hints that teach: the next step from where the player is, told in three stages.

use super::constraint::Rule;
use super::game::Game;
use super::layout::Unit;
use super::refusal::Refusal;
use super::step::{Candidate, Step};
use crate::data::Grid;
use crate::{Action, Cell, record};

/// How much of a step has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// Name its technique, and show its units and cells.
    Technique,
    /// Give its reason too.
    Reason,
    /// Its digit has been written, or its candidates struck from the notes.
    Result,
}

/// What [`Game::teach`] tells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// How much of the step to show.
    pub stage: Stage,
    /// All of the step.
    pub step: Step,
    /// What its cells may still hold, by the digits on the board and the lessons so far.
    pub candidates: Vec<Candidate>,
}

/// What a session remembers between lessons.
#[derive(Clone, Debug)]
pub(super) struct Teacher {
    /// The level's explanation. It is empty if any step contradicts the solution.
    steps: Vec<Step>,
    /// As bits, the candidates that lessons have ruled out.
    ruled_out: Grid<u16>,
    /// The last lesson, with the digits that stood when it was given.
    last: Option<(Lesson, Grid<Option<u8>>)>,
}

impl Teacher {
    pub(super) fn new(steps: &[Step], solution: Option<&Grid<u8>>) -> Self {
        let digit_at = |cell| solution.and_then(|solution| solution.get(cell).copied());
        let is_true = |one: &Candidate| digit_at(one.cell) == Some(one.digit);
        let is_false = |one: &Candidate| {
            (1..=16).contains(&one.digit) && digit_at(one.cell).is_some_and(|own| own != one.digit)
        };
        let is_on_board = |one: &Candidate| is_true(one) || is_false(one);
        let holds = |step: &Step| {
            let mut ends = step.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
            step.placed.iter().all(is_true)
                && step.removed.iter().all(is_false)
                && step.cells.iter().all(|&cell| digit_at(cell).is_some())
                && ends.all(is_on_board)
        };
        Self {
            steps: if steps.iter().all(holds) { steps.to_vec() } else { Vec::new() },
            ruled_out: solution.map(|solution| solution.map(|_| 0)).unwrap_or_default(),
            last: None,
        }
    }

    pub(super) fn forget(&mut self) {
        self.ruled_out = self.ruled_out.map(|_| 0);
        self.last = None;
    }
}

impl Game {
    /// Tells a little more of the way to the next digit: a step's technique and cells, then its
    /// reason, then its result. A step that only rules candidates out is followed by the next, and
    /// all the calls up to a digit cost one hint. A wrong digit comes first, as a step of the
    /// technique `mistake`.
    ///
    /// It needs the steps that `export --explain` writes into the level.
    pub fn teach(&mut self) -> Result<Lesson, Refusal> {
        self.require_play()?;
        let lesson = match self.lesson().cloned() {
            Some(last) if last.stage == Stage::Technique => Lesson { stage: Stage::Reason, ..last },
            Some(last) if last.stage == Stage::Reason => {
                self.apply_step(&last.step)?;
                Lesson { stage: Stage::Result, ..last }
            }
            _ => {
                let step = self.next_step().ok_or(Refusal::NoSteps)?;
                if !self.is_lesson_paid_for() {
                    if self.state.allowance.is_out_of_hints() {
                        return Err(Refusal::NoHints);
                    }
                    self.state.spend_hint();
                }
                let mut candidates = Vec::new();
                for &cell in &step.cells {
                    let open = self.remaining_candidates(cell);
                    let digits = (1..=16).filter(|digit| open >> (digit - 1) & 1 == 1);
                    candidates.extend(digits.map(|digit| Candidate { cell, digit }));
                }
                Lesson { stage: Stage::Technique, step, candidates }
            }
        };
        self.teacher.last = Some((lesson.clone(), self.squares.grid().map(|square| square.digit)));
        Ok(lesson)
    }

    /// The last lesson, for as long as it fits the board.
    pub fn lesson(&self) -> Option<&Lesson> {
        let (lesson, digits) = self.teacher.last.as_ref()?;
        let is_unchanged = digits.iter().all(|(cell, &digit)| self.digit(cell) == digit);
        is_unchanged.then_some(lesson)
    }

    /// Whether the hint that was spent last still covers the next lesson. It does until a correct
    /// digit is placed, by a lesson or by the player.
    fn is_lesson_paid_for(&self) -> bool {
        let Some((lesson, digits)) = &self.teacher.last else { return false };
        let is_found = |(cell, &before): (Cell, &Option<u8>)| {
            self.digit(cell) != before && self.digit(cell) == self.solved_digit(cell)
        };
        let has_given_digit = lesson.stage == Stage::Result && lesson.step.placed.is_some();
        !has_given_digit && !digits.iter().any(is_found)
    }

    fn solved_digit(&self, cell: Cell) -> Option<u8> {
        self.solution.as_ref().map(|solution| solution[cell])
    }

    /// As bits, the candidates of `cell` that no lesson has ruled out. A filled cell has none.
    fn remaining_candidates(&self, cell: Cell) -> u16 {
        if self.digit(cell).is_some() {
            0
        } else {
            self.candidates(cell) & !self.teacher.ruled_out[cell]
        }
    }

    fn apply_step(&mut self, step: &Step) -> Result<(), Refusal> {
        for &Candidate { cell, digit } in &step.removed {
            self.teacher.ruled_out[cell] |= 1 << (digit - 1);
            if self.notes(cell).any(|note| note == digit) {
                self.try_toggle_note(cell, digit)?;
            }
        }
        if let Some(Candidate { cell, digit }) = step.placed {
            self.try_place(cell, digit)?;
            self.state.steps.push(record::Step::Hinted(Action::Digit(cell, digit)));
        }
        Ok(())
    }

    /// The step to teach next: a mistake, or else a single, or else the first stored step that
    /// still has an effect. The player's own digits may have made singles that the stored steps
    /// lack.
    fn next_step(&self) -> Option<Step> {
        let solution = self.solution.as_ref().filter(|_| !self.teacher.steps.is_empty())?;
        let placing = |technique: &str, cell: Cell, units| Step {
            technique: technique.into(),
            units,
            cells: vec![cell],
            digits: vec![solution[cell]],
            placed: Some(Candidate { cell, digit: solution[cell] }),
            ..Step::default()
        };
        let is_wrong = |&cell: &Cell| self.digit(cell).is_some_and(|digit| digit != solution[cell]);
        if let Some(cell) = self.size().cells().find(is_wrong) {
            return Some(placing("mistake", cell, Vec::new()));
        }

        let open = Grid::from_fn(self.size(), |cell| self.remaining_candidates(cell));
        if let Some((cell, cage, sum)) = self.last_in_cage() {
            let sums = vec![sum as i32, solution[cell].into()];
            return Some(Step { sums, ..placing("cage-last-cell", cell, vec![cage]) });
        }
        if let Some((technique, cell, unit)) = self.hidden_single(&open) {
            return Some(placing(technique, cell, vec![unit]));
        }
        let is_open = |one: &Candidate| open[one.cell] >> (one.digit - 1) & 1 == 1;
        let has_effect = |step: &&Step| step.placed.iter().chain(&step.removed).any(is_open);
        let mut step = self.teacher.steps.iter().find(has_effect)?.clone();
        step.placed = step.placed.filter(is_open);
        step.removed.retain(is_open);
        let naked = open.iter().find(|(_, digits)| digits.is_power_of_two());
        Some(match naked {
            Some((cell, _)) if step.placed.is_none() => placing("naked-single", cell, Vec::new()),
            _ => step,
        })
    }

    /// The only blank of some cage that has a sum, with that cage and its sum.
    fn last_in_cage(&self) -> Option<(Cell, Unit, u32)> {
        self.clues().enumerate().find_map(|(index, clue)| {
            let mut blanks = clue.cells.iter().filter(|&&cell| self.digit(cell).is_none());
            match (clue.rule, blanks.next(), blanks.next()) {
                (Rule::Cage(Some(sum)), Some(&cell), None) => Some((cell, Unit::Cage(index), sum)),
                _ => None,
            }
        })
    }

    /// The easiest hidden single, with its technique: a house's last cell, or else a digit's only
    /// place in a region, or else in a line.
    fn hidden_single(&self, open: &Grid<u16>) -> Option<(&'static str, Cell, Unit)> {
        let mut singles = Vec::new();
        for house in &self.layout.houses {
            let mut once = 0;
            let mut twice = 0;
            for &cell in &house.cells {
                twice |= once & open[cell];
                once |= open[cell];
            }
            if let Some(&cell) = house.cells.iter().find(|&&cell| open[cell] & !twice != 0) {
                singles.push((once.is_power_of_two(), cell, house.unit));
            }
        }
        let (is_last, cell, unit) = singles
            .into_iter()
            .min_by_key(|&(is_last, _, unit)| (!is_last, !matches!(unit, Unit::Region(_))))?;
        Some((if is_last { "last-cell" } else { "hidden-single" }, cell, unit))
    }
}
