use std::fmt;

use crate::{link, stones, sudoku, word_path};

/// Why [`Game::apply`](crate::Game::apply) refused an action. It prints as an English sentence,
/// whose wording may change between releases.
///
/// ```
/// # use gridwright_runtime::{Action, Cell, Pack, Refusal, link};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["AABB"]))])"#)?;
/// # let mut game = pack.levels()[0].start(0)?;
/// let refusal = game.apply(&Action::Link(Cell::new(0, 1), Cell::new(0, 2))).unwrap_err();
/// assert_eq!(refusal, Refusal::Link(link::Refusal::DifferentKinds));
/// assert_eq!(refusal.code(), "different-kinds");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The action belongs to another kind of level.
    NoSuchAction,
    /// There is no move or shuffle to take back.
    NothingToUndo,
    /// The rules of link refuse it.
    Link(link::Refusal),
    /// The rules of sudoku refuse it.
    Sudoku(sudoku::Refusal),
    /// The rules of word paths refuse it.
    WordPath(word_path::Refusal),
    /// The rules of gomoku or go refuse it.
    Stones(stones::Refusal),
}

impl Refusal {
    /// The reason's name in kebab case, such as `no-path`, which never changes. A reason that
    /// several kinds share, such as `out-of-time`, has one code. Later releases may add codes.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchAction => "no-such-action",
            Self::NothingToUndo => "nothing-to-undo",
            Self::Link(refusal) => refusal.code(),
            Self::Sudoku(refusal) => refusal.code(),
            Self::WordPath(refusal) => refusal.code(),
            Self::Stones(refusal) => refusal.code(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchAction => f.write_str("this kind of level has no such move"),
            Self::NothingToUndo => f.write_str("there is nothing to undo"),
            Self::Link(refusal) => refusal.fmt(f),
            Self::Sudoku(refusal) => refusal.fmt(f),
            Self::WordPath(refusal) => refusal.fmt(f),
            Self::Stones(refusal) => refusal.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}
