//! A level as games get it.

use gridwright_runtime::data::{Difficulty, Level};

use crate::board::arrange::{Transform, transform};
use crate::format;
use crate::kind::dispatch;
use crate::rating::Rating;
use crate::report::Report;
use crate::text::Text;

/// The level without its notes, and with what the check and the rating have found. A link mask gets
/// up to `deals` proven deals.
pub fn ship(
    level: &Level,
    report: Option<&Report>,
    rating: Option<&Rating>,
    deals: usize,
) -> Level {
    let difficulty = rating.map(|rating| Difficulty {
        score: rating.score,
        grade: rating.grade().name().into(),
        seconds: Some(rating.seconds),
    });
    let mut shipped = Level { notes: String::new(), draft: false, difficulty, ..level.clone() };
    let solution = report.and_then(|report| report.solution.as_ref());
    dispatch!(&level.puzzle, |kind, own| (kind.export)(own, solution, deals, &mut shipped));
    shipped
}

/// Takes the times out of shipped levels that are otherwise format 1, since a game that reads only that
/// format refuses a field that it does not know.
pub fn fit_to_format(levels: &mut [Level]) {
    if format::lowest_in_ron(&*levels) == 1 {
        for difficulty in levels.iter_mut().filter_map(|level| level.difficulty.as_mut()) {
            difficulty.seconds = None;
        }
    }
}

/// A shipped level with its last row first, for engines that count rows from the bottom. Its
/// gravity, marks, solution and deals turn with it.
pub fn flipped(level: &Level) -> Result<Level, Text> {
    let mut flipped = level.clone();
    transform(&mut flipped, Transform::FlipVertical);
    let puzzle = flipped.puzzle.clone();
    dispatch!(&puzzle, |kind, own| (kind.flip_rows)(own, &mut flipped))?;
    Ok(flipped)
}
