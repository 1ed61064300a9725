use std::fmt;

/// Why a trace found nothing, or a hint was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The time has run out.
    OutOfTime,
    /// The level is won.
    GameOver,
    /// One of the cells is not on the board.
    OffBoard,
    /// The trace is empty, enters a hole, jumps, or uses a cell twice.
    NotAPath,
    /// It enters a word that has been found or, where words share cells, is that word again.
    AlreadyFound,
    /// It is only the beginning of an answer.
    TooShort,
    /// It runs on past the end of an answer.
    TooLong,
    /// It is an answer from back to front.
    Reversed,
    /// It is none of these, and no answer.
    NoAnswer,
    /// The hints are used up.
    NoHints,
    /// It turns, on a board whose words are straight.
    NotStraight,
    /// It is a bonus word that has been counted already.
    RepeatedBonus,
}

impl Refusal {
    /// The code that [`crate::Refusal::code`] gives. Games hold it, so it can never change.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::OutOfTime => "out-of-time",
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::NotAPath => "not-a-path",
            Self::AlreadyFound => "already-found",
            Self::TooShort => "too-short",
            Self::TooLong => "too-long",
            Self::Reversed => "reversed",
            Self::NoAnswer => "no-answer",
            Self::NoHints => "no-hints",
            Self::NotStraight => "not-straight",
            Self::RepeatedBonus => "repeated-bonus",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTime => "the time has run out",
            Self::GameOver => "the game has ended",
            Self::OffBoard => "the cell is not on the board",
            Self::NotAPath => "the cells do not form a path",
            Self::AlreadyFound => "the trace enters a word that has been found",
            Self::TooShort => "the word is longer than that",
            Self::TooLong => "the word is shorter than that",
            Self::Reversed => "the word runs the other way",
            Self::NoAnswer => "that is not one of the words",
            Self::NoHints => "no hints are left",
            Self::NotStraight => "the words run in straight lines",
            Self::RepeatedBonus => "that bonus word has been found already",
        })
    }
}

impl std::error::Error for Refusal {}
