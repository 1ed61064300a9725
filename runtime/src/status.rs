/// How a game stands. It follows from the position and the allowance, so an undo, a restart or a
/// top-up can change any status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// A move can be made. It need not lead to a win: a full sudoku with conflicts is in play.
    Playing,
    /// [`Game::is_won`](crate::Game::is_won) holds. In free gomoku either side's five wins, and
    /// the [`outcome`](crate::Snapshot::outcome) tells whose.
    Won,
    /// The level is not won, and neither a move nor a shuffle can be made:
    ///
    /// - in any kind, the time has run out;
    /// - in link, no pair can be linked, and no shuffle is left or one has found no arrangement;
    /// - in a gomoku puzzle, the opponent has five, the moves have run out, or no move makes a
    ///   four;
    /// - in free stones, the game has ended without a winner, as its
    ///   [`outcome`](crate::Snapshot::outcome) tells.
    Lost,
    /// In link, no pair can be linked, but time and a shuffle are left. If the shuffle finds no
    /// arrangement that can be cleared, it is refused and the game is lost.
    Stuck,
}
