//! Text to [`Record`]. The types here mirror the text, and keep serde out of the public API.

use serde::Deserialize;

use super::{Origin, Record, Step};
use crate::allowance::SavedAllowance;
use crate::data::{Syntax, read_versioned};
use crate::{Action, Cell, ParseError};

/// The newest format of records that this release reads.
const NEWEST_FORMAT: u32 = 2;

#[derive(Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct WrittenRecord {
    /// Listed so that it must be present. `read_versioned` checks its value.
    #[serde(rename = "format")]
    _format: u32,
    level: String,
    puzzle: String,
    seed: u64,
    #[serde(default)]
    disguises: Vec<u64>,
    elapsed: u64,
    time_left: Option<u64>,
    hints_left: Option<u32>,
    shuffles_left: Option<u32>,
    won: bool,
    moves: Vec<WrittenAction>,
}

/// A row and a column.
type WrittenCell = (i32, i32);

/// There is no `Restart`, which empties the record instead.
#[derive(Deserialize)]
#[serde(rename = "Action")]
enum WrittenAction {
    Undo,
    Link(WrittenCell, WrittenCell),
    Shuffle,
    Digit(WrittenCell, u8),
    Note(WrittenCell, u8),
    Erase(WrittenCell),
    FillNotes,
    Trace(Vec<WrittenCell>),
    Hint,
    Stone(WrittenCell),
    Pass,
    Refused(Box<WrittenAction>, String),
    Hinted(Box<WrittenAction>),
    Bonus(Box<WrittenAction>),
}

pub(super) fn read<S: Syntax>(text: &str) -> Result<Record, ParseError> {
    let written: WrittenRecord = read_versioned::<S, _>(text, "record", NEWEST_FORMAT, false)?;
    Ok(Record {
        origin: Origin {
            level_id: written.level,
            fingerprint: written.puzzle,
            seed: written.seed,
            disguises: written.disguises,
        },
        allowance: SavedAllowance {
            elapsed: written.elapsed,
            time_left: written.time_left,
            hints_left: written.hints_left,
            shuffles_left: written.shuffles_left,
        },
        is_won: written.won,
        steps: written.moves.into_iter().map(step).collect(),
    })
}

fn step(written: WrittenAction) -> Step {
    match written {
        WrittenAction::Refused(refused, code) => Step::Refused(action(*refused), code),
        WrittenAction::Hinted(hinted) => Step::Hinted(action(*hinted)),
        WrittenAction::Bonus(traced) => Step::Bonus(action(*traced)),
        made => Step::Made(action(made)),
    }
}

fn action(written: WrittenAction) -> Action {
    let cell = |(row, col)| Cell::new(row, col);
    match written {
        WrittenAction::Undo => Action::Undo,
        WrittenAction::Link(a, b) => Action::Link(cell(a), cell(b)),
        WrittenAction::Shuffle => Action::Shuffle,
        WrittenAction::Digit(at, digit) => Action::Digit(cell(at), digit),
        WrittenAction::Note(at, digit) => Action::Note(cell(at), digit),
        WrittenAction::Erase(at) => Action::Erase(cell(at)),
        WrittenAction::FillNotes => Action::FillNotes,
        WrittenAction::Trace(path) => Action::Trace(path.into_iter().map(cell).collect()),
        WrittenAction::Hint => Action::Hint,
        WrittenAction::Stone(at) => Action::Stone(cell(at)),
        WrittenAction::Pass => Action::Pass,
        WrittenAction::Refused(inner, _)
        | WrittenAction::Hinted(inner)
        | WrittenAction::Bonus(inner) => action(*inner),
    }
}
