/// What the player has done since the game was started, restored or restarted.
/// Undo lowers no count, and a record keeps none.
///
/// ```
/// # use gridwright_runtime::{Action, Cell, Pack};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["AABB"]))])"#)?;
/// let mut game = pack.levels()[0].start(0)?;
/// assert!(game.apply(&Action::Link(Cell::new(0, 1), Cell::new(0, 2))).is_err());
/// game.apply(&Action::Hint)?;
/// let counts = game.counts();
/// assert_eq!((counts.moves, counts.refused, counts.hints), (0, 1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The [moves](crate::Action) that were made. A digit that a hint writes is not one.
    pub moves: u32,
    /// The moves that the rules refused. A move of another kind of level is not counted, nor one
    /// that is tried after the game has ended or the time has run out.
    pub refused: u32,
    /// The hints that were spent, whether or not they are limited.
    pub hints: u32,
}
