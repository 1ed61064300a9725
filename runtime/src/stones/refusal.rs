use std::fmt;

use super::renju::Foul;

/// Why a move, a hint or the opponent's move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The time has run out.
    OutOfTime,
    /// The game has ended.
    GameOver,
    /// The point is not on the board.
    OffBoard,
    /// The point has a stone.
    Occupied,
    /// In go, the stone would have no liberty.
    Suicide,
    /// In go, the move would bring back the position before the last one.
    Ko,
    /// Only go has passes, and renju if Black has no point left.
    CannotPass,
    /// In a puzzle, the move makes neither five nor a four.
    NoFour,
    /// The hints are used up.
    NoHints,
    /// The session knows of no move worth suggesting.
    NoSuggestion,
    /// In renju, Black would have six or more in a row.
    Overline,
    /// In renju, Black would make two fours.
    DoubleFour,
    /// In renju, Black would make two threes.
    DoubleThree,
    /// The opponent plays neither puzzles nor go.
    NoOpponent,
}

impl Refusal {
    pub(super) fn of_foul(foul: Foul) -> Self {
        match foul {
            Foul::Overline => Self::Overline,
            Foul::DoubleFour => Self::DoubleFour,
            Foul::DoubleThree => Self::DoubleThree,
        }
    }

    /// The code that [`crate::Refusal::code`] gives. Games hold it, so it can never change.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::OutOfTime => "out-of-time",
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::Occupied => "occupied",
            Self::Suicide => "suicide",
            Self::Ko => "ko",
            Self::CannotPass => "cannot-pass",
            Self::NoFour => "no-four",
            Self::NoHints => "no-hints",
            Self::NoSuggestion => "no-suggestion",
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
            Self::NoOpponent => "no-opponent",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTime => "the time has run out",
            Self::GameOver => "the game has ended",
            Self::OffBoard => "the point is not on the board",
            Self::Occupied => "the point has a stone",
            Self::Suicide => "the stone would have no liberty",
            Self::Ko => "the ko cannot be retaken at once",
            Self::CannotPass => "gomoku has no passes",
            Self::NoFour => "the move makes no four",
            Self::NoHints => "no hints are left",
            Self::NoSuggestion => "there is no move to suggest",
            Self::Overline => "Black may not make six or more in a row",
            Self::DoubleFour => "Black may not make two fours at once",
            Self::DoubleThree => "Black may not make two threes at once",
            Self::NoOpponent => "the opponent plays only free gomoku and renju",
        })
    }
}

impl std::error::Error for Refusal {}
