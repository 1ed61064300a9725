//! Saved games, which also serve as bug reports.

mod read;
mod write;

use crate::allowance::SavedAllowance;
use crate::data::{Full, Syntax};
use crate::{Action, ParseError};

/// A game as its level, its seed and its moves. It prints as text that every later release reads.
///
/// ```
/// # use gridwright_runtime::{Cell, Game, Pack, Record};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["AABB"]))])"#)?;
/// # let Game::Link(mut game) = pack.levels()[0].start(7)? else { unreachable!() };
/// game.link(Cell::new(0, 0), Cell::new(0, 1))?;
/// let saved = game.record().to_string();
///
/// let record = Record::parse(&saved)?;
/// let level = pack.level(record.level_id()).ok_or("the level is gone")?;
/// let Game::Link(restored) = level.restore(&record)? else { unreachable!() };
/// assert_eq!(restored.tiles_left(), 2);
/// assert!(!record.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) origin: Origin,
    pub(crate) allowance: SavedAllowance,
    pub(crate) is_won: bool,
    /// Since the last restart.
    pub(crate) steps: Vec<Step>,
}

/// One line of a record. Format 1 has only `Made`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// An action that was carried out. A restore replays these and no others.
    Made(Action),
    /// A move that was refused, with the refusal's code.
    Refused(Action, String),
    /// The move that a hint suggested. In a sudoku it comes after the `Made` of the same digit.
    Hinted(Action),
    /// A trace of a bonus word. It is not replayed, so a save outlives a change of the dictionary.
    Bonus(Action),
}

impl Step {
    /// What was made, refused or suggested.
    pub fn action(&self) -> &Action {
        let (Self::Made(action)
        | Self::Refused(action, _)
        | Self::Hinted(action)
        | Self::Bonus(action)) = self;
        action
    }
}

/// What a game was started from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) level_id: String,
    pub(crate) fingerprint: String,
    pub(crate) seed: u64,
    /// The seeds of the level's disguises, in order.
    pub(crate) disguises: Vec<u64>,
}

impl Record {
    /// Reads the text that a record printed as.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::parse_as::<Full>(text)
    }

    /// For the engines' interface, which has a smaller reader.
    #[doc(hidden)]
    pub fn parse_as<S: Syntax>(text: &str) -> Result<Self, ParseError> {
        read::read::<S>(text)
    }

    /// The id of the level that was played.
    pub fn level_id(&self) -> &str {
        &self.origin.level_id
    }

    /// The seed that the game was started with.
    pub fn seed(&self) -> u64 {
        self.origin.seed
    }

    /// Whether the record says that the game was won. Only a restore tests its moves.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// The milliseconds that had been played.
    pub fn elapsed(&self) -> u64 {
        self.allowance.elapsed
    }
}
