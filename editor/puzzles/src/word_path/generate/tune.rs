//! Brings a sound board to a grade by hill climbing: a few words at a time are laid again.

use gridwright_runtime::Grade;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::WordPath;

use super::board::chance;
use super::repair::Rework;
use crate::effort::{Control, Effort, Spent};
use crate::rating::{band, distance};
use crate::request::Request;
use crate::word_path::rate::rate_board;

/// Tries in a row without progress after which the board is taken as it is.
const PATIENCE: usize = 150;
const REPAIRS: usize = 4;
/// A score this near to the one that was asked for will do.
const NEAR: f64 = 0.15;

#[derive(Clone, Copy)]
pub struct Target {
    pub grade: Grade,
    aim: Option<f64>,
}

impl Target {
    pub fn of(request: Request) -> Option<Self> {
        Some(Self { grade: request.grade?, aim: request.aim })
    }

    pub fn score(self) -> f64 {
        let (low, high) = band(self.grade);
        self.aim.unwrap_or(low.midpoint(high.min(low + 1.5)))
    }

    /// 0 for a score that will do.
    fn miss(self, score: f64) -> f64 {
        let off_aim = self.aim.map_or(0.0, |aim| ((score - aim).abs() - NEAR).max(0.0));
        distance(score, self.grade) + off_aim
    }

    /// The scores that the board began and ended with.
    pub fn approach(
        self,
        words: &mut WordPath,
        rework: &Rework,
        rng: &mut Rng,
        effort: &mut Effort,
        control: &Control,
    ) -> Result<(f64, f64), Spent> {
        let first = rate_board(words, rework.lexicon, control).score;
        let mut score = first;
        let mut idle = 0;
        while self.miss(score) > 0.0 && idle < PATIENCE {
            idle += 1;
            let Some(answer) = rng.pick(&rework.answers) else { break };
            let twist =
                if score < self.score() { 1.0 - 0.3 * chance(rng) } else { 0.3 * chance(rng) };

            let path = &words.answers[answer].path;
            let Some(mut changed) = rework.relaid(words, path, rng.below(3), twist, rng, effort)?
            else {
                continue;
            };
            if changed == *words {
                continue;
            }
            // Few changes are without a flaw at once, so each gets some short repairs.
            let mut flaws = rework.flaws_after(words, &[], &changed, 2, effort)?;
            for _ in 0..REPAIRS {
                if (1..=2).contains(&flaws.len()) {
                    rework.improve(&mut changed, &mut flaws, twist, rng, effort)?;
                }
            }
            if !flaws.is_empty() {
                continue;
            }
            effort.spend(8 * words.rows.values().len() as u64)?;
            let new = rate_board(&changed, rework.lexicon, control).score;
            if self.miss(new) <= self.miss(score) && rework.flaws(&changed, 0, effort)?.is_empty() {
                if new != score {
                    idle = 0;
                }
                (*words, score) = (changed, new);
            }
        }
        Ok((first, score))
    }
}
