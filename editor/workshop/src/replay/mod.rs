//! Runs a recorded game against a level as it is now.

pub mod wording;

use std::path::Path;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::export::ship;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{self, Level, Opening, Step};
use gridwright_runtime::{Game, Pack, Record, Refusal};

use crate::contents::{Entry, Header};
use crate::file::write::export_text;
use crate::file::{LoadError, read_text};

/// How many of a record's last refused moves are tried again and reported.
const MOST_REFUSALS: usize = 50;

/// The level as a game would load it.
pub fn playable(shipped: Level) -> Option<gridwright_runtime::Level> {
    Pack::parse(&export_text(&Header::default(), vec![shipped])).ok()?.levels().first().cloned()
}

pub fn read_record(path: &Path) -> Result<Record, LoadError> {
    let text = read_text(path)?.text;
    Record::parse(&text).map_err(|error| LoadError::in_text(path, &text, error))
}

#[derive(Clone, Debug)]
pub struct Playback {
    opening: Game,
    pub steps: Vec<Step>,
    pub is_same_puzzle: bool,
    /// The index of the first step that no longer holds, and why it does not.
    pub failure: Option<(usize, Refusal)>,
    /// The indices of refused steps, each with whether it would hold now.
    refusals: Vec<(usize, bool)>,
    was_won: bool,
    is_won: bool,
}

impl Playback {
    pub fn new(entry: &Entry, record: &Record) -> Result<Self, Text> {
        // An export's own deals are the ones that its players got.
        let is_exported = !entry.level.fallback.is_empty();
        let report = if is_exported { None } else { entry.check(None, &Control::default()) };
        let level = playable(ship(&entry.level, report, None, 1)).ok_or(text!("replay-failed"))?;
        let Opening { game: opening, is_same_puzzle, .. } = data::opening(&level, record)
            .map_err(|error| text!("replay-cannot-start", codes = error.codes().join(", ")))?;
        let steps = data::steps(record).to_vec();
        let refused =
            (0..steps.len()).rev().filter(|&index| matches!(steps[index], Step::Refused(..)));
        let first_reported = refused.take(MOST_REFUSALS).last().unwrap_or(0);
        let mut game = opening.clone();
        let mut failure = None;
        let mut refusals = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            match step {
                Step::Made(action) if let Err(refusal) = data::redo(&mut game, action) => {
                    failure = Some((index, refusal));
                    break;
                }
                // The clock is not replayed.
                Step::Refused(action, code) if index >= first_reported => {
                    refusals
                        .push((index, code != "out-of-time" && game.clone().apply(action).is_ok()));
                }
                _ => {}
            }
        }
        let (was_won, is_won) = (record.is_won(), game.is_won());
        Ok(Self { opening, steps, is_same_puzzle, failure, refusals, was_won, is_won })
    }

    /// Whether every move holds, and they end as they did.
    pub fn holds(&self) -> bool {
        self.failure.is_none() && self.was_won == self.is_won
    }

    /// Higher for the level that is more likely to be the record's own.
    pub fn fit(&self) -> (bool, bool) {
        (self.is_same_puzzle, self.holds())
    }

    /// How many steps can be watched: up to the one that fails.
    pub fn length(&self) -> usize {
        self.failure.map_or(self.steps.len(), |(index, _)| index + 1)
    }

    /// The game after so many steps.
    pub fn game_at(&self, count: usize) -> Game {
        let mut game = self.opening.clone();
        for step in self.steps.iter().take(count) {
            if matches!(step, Step::Made(action) if data::redo(&mut game, action).is_err()) {
                break;
            }
        }
        game
    }

    /// How many moves the first so many steps have.
    pub fn moves_in(&self, count: usize) -> usize {
        self.steps.iter().take(count).filter(|step| matches!(step, Step::Made(_))).count()
    }

    pub fn action_text(&self, index: usize) -> Text {
        wording::action(self.steps[index].action(), &self.opening)
    }

    /// Why the step was refused then, or is refused now.
    pub fn reason(&self, index: usize) -> Option<Text> {
        match (self.steps.get(index)?, self.failure) {
            (_, Some((failed, refusal))) if failed == index => {
                Some(wording::refusal(refusal.code()))
            }
            (Step::Refused(_, code), _) => Some(wording::refusal(code)),
            _ => None,
        }
    }

    pub fn would_hold_now(&self, index: usize) -> bool {
        self.refusals.contains(&(index, true))
    }

    /// The moves that the player was refused.
    pub fn refusals(&self) -> impl Iterator<Item = Text> {
        self.refusals.iter().filter_map(|&(index, would_hold)| {
            let told = text!(
                "replay-was-refused",
                number = self.moves_in(index) + 1,
                action = self.action_text(index),
                reason = self.reason(index)?
            );
            Some(if would_hold { text!("replay-would-hold", told = told) } else { told })
        })
    }

    /// How the moves end.
    pub fn ending(&self) -> Text {
        let count = self.moves_in(self.steps.len());
        match (self.failure, self.was_won, self.is_won) {
            (Some((index, refusal)), ..) => text!(
                "replay-refused",
                number = self.moves_in(index) + 1,
                count = count,
                action = self.action_text(index),
                reason = wording::refusal(refusal.code())
            ),
            (None, true, true) => text!("replay-won", count = count),
            (None, false, false) => text!("replay-holds", count = count),
            (None, true, false) => text!("replay-no-longer-won", count = count),
            (None, false, true) => text!("replay-now-won", count = count),
        }
    }
}
