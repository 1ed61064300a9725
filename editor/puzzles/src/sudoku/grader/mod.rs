//! Solves as a person would: always by the easiest technique that makes progress.
//! The scores follow Sudoku Explainer's scale, and are kept in tenths. Those of the
//! constraints' steps are our own.

mod chains;
mod clues;
mod cycles;
mod fish;
mod geometry;
mod implications;
mod marks;
mod singles;
mod step;
mod subsets;
mod sums;
mod uniqueness;
mod wings;

use gridwright_runtime::data::sudoku::Layout;

pub use marks::PencilMarks;
pub use step::{PencilMark, Step};

use super::digits::Digits;
use crate::effort::{Control, Effort};
use crate::technique::Technique;
use clues::Reading;

/// Steps for all the chains of one puzzle. Only large boards use them up.
const CHAIN_EFFORT: u64 = 1_500_000;
const TRIAL: u8 = 95;

/// Looks for one step.
type Finder = fn(&PencilMarks) -> Option<Step>;

/// Each with the lowest score that it can give, in the order in which they are tried.
const PATTERNS: &[(u8, Finder)] = &[
    (10, singles::hidden),
    (17, |marks| subsets::locked(marks, true)),
    (20, |marks| subsets::hidden(marks, 2, true)),
    (23, |marks| singles::naked(marks, false)),
    (25, |marks| subsets::hidden(marks, 3, true)),
    (26, |marks| subsets::locked(marks, false)),
    (30, |marks| subsets::naked(marks, 2)),
    (32, |marks| fish::basic(marks, 2)),
    (34, |marks| subsets::hidden(marks, 2, false)),
    (36, |marks| subsets::naked(marks, 3)),
    (38, |marks| fish::basic(marks, 3)),
    (40, |marks| subsets::hidden(marks, 3, false)),
    (40, |marks| fish::strong_links(marks, 2)),
    (42, |marks| wings::small(marks, 2)),
    (44, |marks| wings::small(marks, 3)),
    (45, uniqueness::loops),
    (50, |marks| subsets::naked(marks, 4)),
    (52, |marks| fish::basic(marks, 4)),
    (54, |marks| subsets::hidden(marks, 4, false)),
    (54, |marks| fish::strong_links(marks, 3)),
    (55, |marks| wings::large(marks, 3)),
    (56, uniqueness::bug),
    (62, |marks| wings::large(marks, 4)),
    (66, |marks| wings::large(marks, 5)),
    (66, cycles::of_pairs),
];

/// The same, for boards with constraints.
const OF_CONSTRAINTS: &[(u8, Finder)] = &[
    (11, clues::last_in_cage),
    (11, |marks| clues::narrowed(marks, Reading::Digits)),
    (14, |marks| clues::narrowed(marks, Reading::Marks)),
    (15, |marks| singles::naked(marks, true)),
    (15, |marks| sums::easiest(marks, 15..=15)),
    (22, |marks| sums::easiest(marks, 22..=28)),
    (24, clues::cage_pointing),
    (27, |marks| clues::common_peer(marks, true)),
    (29, |marks| clues::common_peer(marks, false)),
    (30, |marks| sums::easiest(marks, 29..=44)),
    (31, clues::cage_claiming),
    (45, |marks| sums::easiest(marks, 45..=69)),
];

/// The solve of a puzzle with one solution.
pub struct Solve {
    pub steps: Vec<Step>,
    /// The board after them.
    pub marks: PencilMarks,
}

impl Solve {
    /// Whether it reached the end without a step above the ceiling.
    pub fn is_complete(&self) -> bool {
        self.marks.is_solved()
    }

    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| step.score)
    }

    pub fn score(&self) -> f64 {
        self.hardest().map_or(1.0, |step| f64::from(step.score) / 10.0)
    }
}

/// The whole solve as it is explained. Clues offer many removals at once, so each of these comes
/// only when a digit needs it.
pub fn explain(layout: &Layout, givens: &Digits, solution: &Digits, control: &Control) -> Solve {
    let mut grader = Grader::new(layout, givens, solution, f64::INFINITY, control);
    let mut steps = Vec::new();
    let mut settled = grader.marks.clone();
    let mut pending = Vec::new();
    while let Some(step) = grader.next() {
        if step.placed.is_none() {
            pending.push(step);
            continue;
        }
        let mut needed = vec![step];
        for earlier in pending.drain(..).rev() {
            if !is_cheap_to_find_again(&earlier)
                || needed.iter().any(|later| later.follows_from(&earlier))
            {
                needed.push(earlier);
            }
        }
        for step in needed.into_iter().rev() {
            settled.apply(&step);
            steps.push(step);
        }
        grader.marks.clone_from(&settled);
    }
    Solve { steps, marks: settled }
}

/// Whether the step is a removal by a single clue, which `explain` may put off.
fn is_cheap_to_find_again(step: &Step) -> bool {
    use Technique::*;
    matches!(
        step.technique,
        CageCombinations | CagePointing | Thermometer | WhiteDot | BlackDot | OddEven
    )
}

/// Takes every step as it comes. Stops short at one that would score above `ceiling`, or when it is
/// cancelled.
pub fn solve(
    layout: &Layout,
    givens: &Digits,
    solution: &Digits,
    ceiling: f64,
    control: &Control,
) -> Solve {
    let mut grader = Grader::new(layout, givens, solution, ceiling, control);
    Solve { steps: grader.by_ref().collect(), marks: grader.marks }
}

struct Grader<'a> {
    marks: PencilMarks,
    solution: &'a Digits,
    ceiling: u8,
    finders: Vec<(u8, Finder)>,
    has_constraints: bool,
    effort: Effort<'a>,
    control: &'a Control,
}

impl<'a> Grader<'a> {
    fn new(
        layout: &Layout,
        givens: &Digits,
        solution: &'a Digits,
        ceiling: f64,
        control: &'a Control,
    ) -> Self {
        let ceiling = (ceiling * 10.0).round() as u8;
        let has_constraints = !layout.constraints.is_empty();
        let mut finders = [PATTERNS, if has_constraints { OF_CONSTRAINTS } else { &[] }].concat();
        finders.retain(|(lowest, _)| *lowest <= ceiling);
        finders.sort_by_key(|(lowest, _)| *lowest);
        let effort = Effort::quiet(CHAIN_EFFORT, control);
        let marks = PencilMarks::new(layout, givens);
        Self { marks, solution, ceiling, finders, has_constraints, effort, control }
    }

    /// Sudoku Explainer takes the first that it finds. The constraints' steps span too many scores
    /// for that, and are weighed against the others.
    fn easiest_pattern(&self) -> Option<Step> {
        let mut best: Option<Step> = None;
        for (lowest, find) in &self.finders {
            if best.as_ref().is_some_and(|best| !self.has_constraints || best.score <= *lowest) {
                break;
            }
            best = best.into_iter().chain(find(&self.marks)).min_by_key(|step| step.score);
        }
        best
    }

    /// The last resort. The puzzle has one solution, so any other digit leads to a contradiction.
    fn trial(&self) -> Option<Step> {
        let cell = self.marks.open().min_by_key(|&cell| self.marks.at(cell).count_ones())?;
        let digit = usize::from(self.solution.values()[cell] - 1);
        Some(Step::placing(TRIAL, Technique::Trial, (cell, digit)))
    }
}

impl Iterator for Grader<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.marks.is_solved() || self.control.is_cancelled() {
            return None;
        }
        let step = self
            .easiest_pattern()
            .or_else(|| chains::easiest(&self.marks, self.ceiling, &mut self.effort).ok()?)
            .or_else(|| self.trial())
            .filter(|step| step.score <= self.ceiling)?;
        self.marks.apply(&step);
        Some(step)
    }
}
