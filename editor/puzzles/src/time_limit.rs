//! What a time limit means for the players of a level whose ordinary time is known.

use crate::finding::{Code, Finding};
use crate::mend::Mend;
use crate::rating::{Figure, Measure, Rating};
use crate::setting::every_level::TIME_LIMIT;
use crate::{phrase, text};

pub const FINISH_CHANCE: Measure =
    Measure { name: "finish_chance", label: phrase!("finish-chance") };

/// Players' times are taken to be log-logistic, with this shape: two in three are within a factor of
/// 1.5 of the ordinary time.
const SHAPE: i32 = 4;
/// A lower chance than this is a warning.
const POOR: f64 = 1.0 / 3.0;

/// The share of players who need no more than `limit`, if half of them need no more than `seconds`.
fn finish_chance(seconds: u32, limit: u32) -> f64 {
    1.0 / (1.0 + (f64::from(seconds) / f64::from(limit)).powi(SHAPE))
}

/// Half as much again as the ordinary time, rounded up to five seconds.
fn fair_limit(seconds: u32) -> u32 {
    seconds.saturating_add(seconds.div_ceil(2)).div_ceil(5).saturating_mul(5)
}

/// Gives the rating the chance of finishing within `limit`, and a warning if that is poor.
pub(crate) fn judge(rating: &mut Rating, limit: Option<u32>) {
    rating.figures.retain(|(measure, _)| measure.name != FINISH_CHANCE.name);
    rating.findings.retain(|finding| finding.code != Code::TimeTooShort);
    let Some(limit) = limit else { return };
    let chance = finish_chance(rating.seconds, limit);
    rating.figures.push((FINISH_CHANCE, Figure::Share(chance)));
    if chance < POOR {
        let fair = fair_limit(rating.seconds);
        let mend = Mend::set(text!("mend-time-limit", seconds = fair), &TIME_LIMIT, Some(fair));
        let text = text!(
            "few-finish-in-time",
            percent = (chance * 100.0).round() as u32,
            limit = limit,
            seconds = rating.seconds
        );
        rating.findings.push(Finding::warning(Code::TimeTooShort, text).mended_by([mend]));
    }
}
