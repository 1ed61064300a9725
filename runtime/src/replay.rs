//! Runs a record's steps against a level.

use crate::prepared::Prepared;
use crate::record::Step;
use crate::search::{Pace, finish};
use crate::{Action, Allowance, Counts, Game, Level, Record, Refusal, RestoreError, StartError};

/// The steps that one recorded move counts as, measured on the slowest kind.
const STEPS_TO_REDO: u64 = 32;
/// The steps that one disguise counts as. A record may list any number of them.
const STEPS_TO_DISGUISE: u64 = 64;

/// A record's game before its first move, started from the level as it is now.
#[derive(Debug)]
pub struct Opening {
    /// Its allowance is unlimited, because a record does not list the top-ups that its moves used.
    pub game: Game,
    /// Whether the level still has the record's fingerprint.
    pub is_same_puzzle: bool,
    /// The allowance that the level starts with.
    allowance: Allowance,
}

pub fn opening(level: &Level, record: &Record) -> Result<Opening, StartError> {
    finish(opening_in_steps(level, record))
}

async fn opening_in_steps(level: &Level, record: &Record) -> Result<Opening, StartError> {
    let origin = &record.origin;
    let missing_disguises = origin.disguises.strip_prefix(&level.disguises[..]).unwrap_or_default();
    let mut level = level.clone();
    let mut pace = Pace::default();
    for &seed in missing_disguises {
        pace.pause_for(STEPS_TO_DISGUISE).await;
        level.disguise(seed);
    }
    let mut game = level.start_in_steps(origin.seed).await?;
    let is_same_puzzle = game.state_mut().origin.fingerprint == origin.fingerprint;
    let allowance = std::mem::replace(game.allowance_mut(), Allowance::unlimited());
    Ok(Opening { game, is_same_puzzle, allowance })
}

pub fn steps(record: &Record) -> &[Step] {
    &record.steps
}

/// Makes a recorded move again.
pub fn redo(game: &mut Game, action: &Action) -> Result<(), Refusal> {
    finish(redo_in_steps(game, action))
}

async fn redo_in_steps(game: &mut Game, action: &Action) -> Result<(), Refusal> {
    match action {
        // What such a hint gives may differ between releases, so it cannot be replayed.
        Action::Hint if !game.records_hints() => Err(Refusal::NoSuchAction),
        _ => Prepared::new(game, action).await.apply(game).map(drop),
    }
}

pub async fn restore(level: &Level, record: &Record) -> Result<Game, RestoreError> {
    let Opening { mut game, is_same_puzzle, allowance } =
        opening_in_steps(level, record).await.map_err(RestoreError::Start)?;
    if !is_same_puzzle {
        return Err(RestoreError::PuzzleChanged);
    }
    let made = record.steps.iter().filter(|step| matches!(step, Step::Made(_)));
    let mut pace = Pace::default();
    for (index, step) in made.enumerate() {
        pace.pause_for(STEPS_TO_REDO).await;
        let redone = redo_in_steps(&mut game, step.action()).await;
        redone.map_err(|_| RestoreError::Refused { index })?;
    }
    let state = game.state_mut();
    state.allowance = allowance.resumed(&record.allowance);
    state.counts = Counts::default();
    state.steps.clone_from(&record.steps);
    Ok(game)
}
