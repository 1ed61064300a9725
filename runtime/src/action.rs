use crate::Cell;

/// Something that a player does, for [`Game::apply`](crate::Game::apply).
///
/// A *move* is any action but `Shuffle`, `Hint`, `Teach`, `Undo` and `Restart`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Link: removes the tiles on two cells.
    Link(Cell, Cell),
    /// Link: rearranges the tiles so that the board can be cleared.
    Shuffle,
    /// Sudoku: writes a digit.
    Digit(Cell, u8),
    /// Sudoku: adds a note to a blank cell, or removes that note.
    Note(Cell, u8),
    /// Sudoku: removes a cell's digit or notes.
    Erase(Cell),
    /// Sudoku: notes the candidates of every blank cell.
    FillNotes,
    /// Word path: submits a finished trace.
    Trace(Vec<Cell>),
    /// Stones: places a stone of the side to move.
    Stone(Cell),
    /// Go, and renju if Black has no point left: gives up the turn.
    Pass,
    /// Spends a hint. Link and stones suggest a move, a sudoku writes a digit, and a word path
    /// reveals something about an answer.
    Hint,
    /// Sudoku: tells a little more of the way to the next digit, as
    /// [`sudoku::Game::teach`](crate::sudoku::Game::teach) does.
    Teach,
    /// Takes back the last move or shuffle, without a refund.
    Undo,
    /// Returns to the opening position, with the level's own allowance. It is never refused.
    Restart,
}
