//! Solves as a person would: always by the easiest technique that makes progress.
//! The scores follow Sudoku Explainer's scale, and are kept in tenths.

mod chains;
mod cycles;
mod fish;
mod implications;
mod marks;
mod singles;
mod subsets;
mod technique;
mod uniqueness;
mod wings;

use gridwright_runtime::data::sudoku::Layout;

pub use marks::{PencilMark, PencilMarks, Step};
pub use technique::Technique;

use super::digits::Digits;
use crate::effort::{Control, Effort};
use crate::text;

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
    (23, singles::naked),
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

/// The solve of a puzzle with one solution.
pub struct Solve {
    pub steps: Vec<Step>,
    /// Whether it reached the end without a step above the ceiling.
    pub is_complete: bool,
}

impl Solve {
    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| step.score)
    }

    pub fn score(&self) -> f64 {
        self.hardest().map_or(1.0, |step| f64::from(step.score) / 10.0)
    }
}

/// Stops short at a step that would score above `ceiling`, or when it is cancelled.
pub fn solve(
    layout: &Layout,
    givens: &Digits,
    solution: &Digits,
    ceiling: f64,
    control: &Control,
) -> Solve {
    let mut marks = PencilMarks::new(layout, givens);
    let mut steps = Vec::new();
    let ceiling = (ceiling * 10.0).round() as u8;
    let effort = &mut Effort::quiet(CHAIN_EFFORT, control);
    while !marks.is_solved() && !control.is_cancelled() {
        let mut affordable = PATTERNS.iter().take_while(|(lowest, _)| *lowest <= ceiling);
        let step = affordable.find_map(|(_, find)| find(&marks));
        let step = step
            .or_else(|| chains::easiest(&marks, ceiling, effort).ok()?)
            .or_else(|| trial(&marks, solution));
        let Some(step) = step.filter(|step| step.score <= ceiling) else { break };
        marks.apply(&step);
        steps.push(step);
    }
    Solve { steps, is_complete: marks.is_solved() }
}

/// The last resort. The puzzle has one solution, so any other digit leads to a contradiction.
fn trial(marks: &PencilMarks, solution: &Digits) -> Option<Step> {
    let cell = marks.open().min_by_key(|&cell| marks.at(cell).count_ones())?;
    let digit = usize::from(solution.values()[cell] - 1);
    let text =
        text!(Technique::Trial.phrase(), cell = marks.cell(cell), digit = marks::name(digit));
    Some(Step::placing(TRIAL, Technique::Trial, text, (cell, digit)))
}
