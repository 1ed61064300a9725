use std::fmt;

/// Why a change or a hint was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The time has run out.
    OutOfTime,
    /// The level is won.
    GameOver,
    /// The cell is not on the board.
    OffBoard,
    /// The cell holds a given.
    Given,
    /// The digit is 0, or larger than the board's side.
    NoSuchDigit,
    /// A note needs a blank cell.
    Filled,
    /// The hints are used up.
    NoHints,
    /// The level carries no valid solution to hint from.
    NoSolution,
    /// The level carries no valid steps to teach from.
    NoSteps,
}

impl Refusal {
    /// The code that [`crate::Refusal::code`] gives. Games hold it, so it can never change.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::OutOfTime => "out-of-time",
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::Given => "given",
            Self::NoSuchDigit => "no-such-digit",
            Self::Filled => "filled",
            Self::NoHints => "no-hints",
            Self::NoSolution => "no-solution",
            Self::NoSteps => "no-steps",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTime => "the time has run out",
            Self::GameOver => "the game has ended",
            Self::OffBoard => "the cell is not on the board",
            Self::Given => "a given cannot be changed",
            Self::NoSuchDigit => "this board has no such digit",
            Self::Filled => "the cell is filled already",
            Self::NoHints => "no hints are left",
            Self::NoSolution => "the level carries no solution",
            Self::NoSteps => "the level carries no steps to teach from",
        })
    }
}

impl std::error::Error for Refusal {}
