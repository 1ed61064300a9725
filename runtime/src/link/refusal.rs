use std::fmt;

/// Why a move, a hint or a shuffle was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// One of the cells is not on the board.
    OffBoard,
    /// One of the cells holds no tile.
    NoTile,
    /// The two cells are the same.
    SameTile,
    /// The tiles are of different kinds.
    DifferentKinds,
    /// No path with at most two turns joins them.
    NoPath,
    /// The time has run out.
    OutOfTime,
    /// The level is won.
    GameOver,
    /// The hints are used up.
    NoHints,
    /// There is no move to hint at.
    NoMove,
    /// The shuffles are used up.
    NoShuffles,
    /// The shuffle found no arrangement that can be cleared.
    NoArrangement,
    /// One of the tiles is under ice.
    Frozen,
}

impl Refusal {
    /// The code that [`crate::Refusal::code`] gives. Games hold it, so it can never change.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::OffBoard => "off-board",
            Self::NoTile => "no-tile",
            Self::SameTile => "same-tile",
            Self::DifferentKinds => "different-kinds",
            Self::NoPath => "no-path",
            Self::OutOfTime => "out-of-time",
            Self::GameOver => "game-over",
            Self::NoHints => "no-hints",
            Self::NoMove => "no-move",
            Self::NoShuffles => "no-shuffles",
            Self::NoArrangement => "no-arrangement",
            Self::Frozen => "frozen",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the cell is not on the board",
            Self::NoTile => "there is no tile there",
            Self::SameTile => "a tile cannot be linked to itself",
            Self::DifferentKinds => "the tiles are of different kinds",
            Self::NoPath => "no path with at most two turns joins the tiles",
            Self::OutOfTime => "the time has run out",
            Self::GameOver => "the game has ended",
            Self::NoHints => "no hints are left",
            Self::NoMove => "no move is left",
            Self::NoShuffles => "no shuffles are left",
            Self::NoArrangement => "no arrangement of these tiles was found that can be cleared",
            Self::Frozen => "the tile is under ice",
        })
    }
}

impl std::error::Error for Refusal {}
