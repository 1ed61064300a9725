//! An ordinary player's time: the fewer cells can be filled, the longer it takes to find one.

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::sudoku::Layout;

use super::digits::Digits;
use super::grader::{PencilMarks, Step};

// These six are fitted to the mean times in Sheng-Wei Wang's Cloud Sudoku records (CC0).
/// Seconds to enter a digit.
const ENTRY: f64 = 2.8;
/// Seconds to look at an open cell of a 9×9.
const LOOK: f64 = 0.97;
/// How readily a single is seen, where a hidden single in a box counts 1.
const IN_LINE: f64 = 0.7;
const NAKED: f64 = 0.07;
/// The same for all harder techniques together. It keeps the time finite when there is no single.
const OTHERWISE: f64 = 0.42;
/// Seconds for a step beyond singles, for each point of its score.
const TECHNIQUE: f64 = 5.3;

/// Clues show where to look next. They count as `CLUES / score²` singles in view, where the score
/// is that of the hardest step before the next digit. This is a design choice, not fitted to
/// players' times.
const CLUES: f64 = 18.0;

/// Solves that are averaged, since the order of the singles matters.
const SOLVES: usize = 8;

/// `steps` is the grader's complete solve, which the player falls back on where no single is left.
pub fn seconds(layout: &Layout, givens: &Digits, solution: &Digits, steps: &[Step]) -> f64 {
    let start = PencilMarks::new(layout, givens);
    let rng = &mut Rng::new(0);
    let solve = |_| solve(start.clone(), layout.is_jigsaw, solution.values(), steps, rng);
    (0..SOLVES).map(solve).sum::<f64>() / SOLVES as f64
}

fn solve(
    mut marks: PencilMarks,
    is_jigsaw: bool,
    solution: &[u8],
    steps: &[Step],
    rng: &mut Rng,
) -> f64 {
    let look = LOOK * marks.side as f64 / 9.0;
    let mut steps = steps.iter();
    let mut singles = Vec::new();
    let mut seconds = 0.0;
    for open in (1..=marks.open().len()).rev() {
        find_singles(&marks, is_jigsaw, &mut singles);
        let in_view: f64 = singles.iter().map(|(_, ease)| ease).sum();
        let has_clues = !(marks.geometry.clued & marks.open()).is_empty();
        let by_clues =
            if has_clues { CLUES / next_score(steps.as_slice(), &marks).powi(2) } else { 0.0 };
        seconds += ENTRY + look * open as f64 / (in_view + by_clues + OTHERWISE);
        let mut cell = pick(&singles, rng);
        while cell.is_none()
            && let Some(step) = steps.find(|step| makes_progress(step, &marks))
        {
            seconds += TECHNIQUE * f64::from(step.score) / 10.0;
            for &mark in &step.removed {
                marks.remove(mark);
            }
            find_singles(&marks, is_jigsaw, &mut singles);
            cell = step.placed.map(|(cell, _)| cell).or_else(|| pick(&singles, rng));
        }
        let Some(cell) = cell else { break };
        marks.place((cell, usize::from(solution[cell].saturating_sub(1))));
    }
    seconds
}

/// The highest score among the steps up to the next digit.
fn next_score(steps: &[Step], marks: &PencilMarks) -> f64 {
    let mut hardest = 10;
    for step in steps.iter().filter(|step| makes_progress(step, marks)) {
        hardest = hardest.max(step.score);
        if step.placed.is_some() {
            break;
        }
    }
    f64::from(hardest) / 10.0
}

/// Whether the step does anything that the player has not done yet.
fn makes_progress(step: &Step, marks: &PencilMarks) -> bool {
    match step.placed {
        Some((cell, _)) => marks.at(cell) != 0,
        None => step.removed.iter().any(|&(cell, digit)| marks.at(cell) >> digit & 1 == 1),
    }
}

/// Lists each way to see a single: its cell, and how readily it is seen.
fn find_singles(marks: &PencilMarks, is_jigsaw: bool, singles: &mut Vec<(usize, f64)>) {
    singles.clear();
    for house in marks.houses() {
        let mut once = 0;
        let mut twice = 0;
        for &cell in &house.list {
            twice |= once & marks.at(cell);
            once |= marks.at(cell);
        }
        if once != twice {
            // A jigsaw's regions cannot be crosshatched as boxes can.
            let ease = if house.is_region() && !is_jigsaw { 1.0 } else { IN_LINE };
            let cells = house.list.iter().filter(|&&cell| marks.at(cell) & !twice != 0);
            singles.extend(cells.map(|&cell| (cell, ease)));
        }
    }
    let naked = marks.open().filter(|&cell| marks.at(cell).is_power_of_two());
    singles.extend(naked.map(|cell| (cell, NAKED)));
}

/// The cell of a random single, with a chance in proportion to its ease.
fn pick(singles: &[(usize, f64)], rng: &mut Rng) -> Option<usize> {
    const FINENESS: usize = 1 << 16;
    let total: f64 = singles.iter().map(|(_, ease)| ease).sum();
    let mut left = total * rng.below(FINENESS) as f64 / FINENESS as f64;
    let reached = singles.iter().find(|(_, ease)| {
        left -= ease;
        left < 0.0
    });
    reached.map(|&(cell, _)| cell)
}
