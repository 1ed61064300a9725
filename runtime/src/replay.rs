//! Runs a record's actions against a level.

use crate::record::action_name;
use crate::{Action, Allowance, Counts, Game, Level, Record, Refusal, StartError};

/// What came of running a record against a level, whether or not it is the same puzzle.
#[derive(Debug)]
pub struct Replay {
    /// As it stands after the last action that held.
    pub game: Game,
    pub is_same_puzzle: bool,
    /// The number of actions in the record.
    pub moves: usize,
    /// The first action that did not hold.
    pub refused: Option<Refused>,
    pub was_won: bool,
}

#[derive(Debug)]
pub struct Refused {
    /// The action's place in the record, from 0.
    pub index: usize,
    pub action: Action,
    pub refusal: Refusal,
}

impl Refused {
    /// The action's name and cells as people count them, such as `Link r1c1 r1c3`.
    pub fn action_text(&self) -> String {
        let cells = match &self.action {
            Action::Link(a, b) => vec![*a, *b],
            Action::Digit(cell, _)
            | Action::Note(cell, _)
            | Action::Erase(cell)
            | Action::Stone(cell) => vec![*cell],
            Action::Trace(path) => path.clone(),
            Action::Shuffle
            | Action::FillNotes
            | Action::Pass
            | Action::Hint
            | Action::Undo
            | Action::Restart => Vec::new(),
        };
        let mut text = action_name(&self.action).to_owned();
        for cell in cells {
            text += &format!(" {cell}");
        }
        text
    }
}

pub fn replay(level: &Level, record: &Record) -> Result<Replay, StartError> {
    let origin = &record.origin;
    let missing_disguises = origin.disguises.strip_prefix(&level.disguises[..]).unwrap_or_default();
    let level = missing_disguises.iter().fold(level.clone(), |level, &seed| level.disguised(seed));
    let mut game = level.start(origin.seed)?;
    let is_same_puzzle = game.state_mut().origin.fingerprint == origin.fingerprint;

    // A record does not list top-ups, so nothing may run out while its actions are applied.
    let allowance = std::mem::replace(game.allowance_mut(), Allowance::unlimited());
    let refused = apply_all(&mut game, &record.actions).err();
    let state = game.state_mut();
    state.allowance = allowance.resumed(&record.allowance);
    state.counts = Counts::default();

    Ok(Replay {
        game,
        is_same_puzzle,
        moves: record.actions.len(),
        refused,
        was_won: record.is_won,
    })
}

fn apply_all(game: &mut Game, actions: &[Action]) -> Result<(), Refused> {
    for (index, action) in actions.iter().enumerate() {
        let applied = match action {
            // What such a hint gives may differ between releases, so it cannot be replayed.
            Action::Hint if !game.records_hints() => Err(Refusal::NoSuchAction),
            _ => game.apply(action),
        };
        applied.map_err(|refusal| Refused { index, action: action.clone(), refusal })?;
    }
    Ok(())
}
