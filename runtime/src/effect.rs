use crate::link::Slide;
use crate::sudoku::Lesson;
use crate::word_path::Hint;
use crate::{Action, Cell, Piece};

/// What an action did, for a game to animate.
///
/// ```
/// # use gridwright_runtime::{Action, Cell, Event, Pack};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["AABB"], gravity: Left))])"#)?;
/// # let mut game = pack.levels()[0].start(0)?;
/// game.apply(&Action::Link(Cell::new(0, 0), Cell::new(0, 1)))?;
/// for event in game.apply(&Action::Undo)?.events {
///     match event {
///         Event::Moved { slides, .. } => println!("slide {} tiles back", slides.len()),
///         Event::Placed { cell, piece, .. } => println!("fade {piece:?} in on {cell}"),
///         _ => {}
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Applied in this order, they turn the pieces, ice, notes and found words of the earlier
    /// [`Snapshot`](crate::Snapshot) into those of the later one. Read all else from the later one.
    /// A pass has no events, and a restart has those of undoing everything.
    pub events: Vec<Event>,
}

/// One step of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A path joined two tiles, which are removed next.
    #[non_exhaustive]
    Linked {
        /// Its ends and corners. A corner may lie in the ring just outside the board.
        path: Vec<Cell>,
    },
    /// A piece left the board.
    #[non_exhaustive]
    Removed {
        /// Where it stood.
        cell: Cell,
        /// What it was.
        piece: Piece,
        /// The names of the marks that went with it. Only a link game's tiles take any along.
        marks: Vec<String>,
    },
    /// A piece appeared on an empty cell.
    #[non_exhaustive]
    Placed {
        /// Where it stands.
        cell: Cell,
        /// What it is.
        piece: Piece,
        /// The names of the marks that an undo brought back with a link game's tile.
        marks: Vec<String>,
    },
    /// Pieces changed cells, by gravity, a shuffle or the undo of either.
    #[non_exhaustive]
    Moved {
        /// They happen at once: lift every piece before putting any down.
        slides: Vec<Slide>,
    },
    /// The ice on a link board's cell was hit, or came back by an undo.
    #[non_exhaustive]
    Ice {
        /// The cell.
        cell: Cell,
        /// The hits that it takes now. At 0 it is gone.
        hits: u8,
    },
    /// A sudoku cell's notes changed.
    #[non_exhaustive]
    Noted {
        /// The cell.
        cell: Cell,
        /// All that it holds now, in order.
        notes: Vec<u8>,
    },
    /// An answer was found.
    #[non_exhaustive]
    Found {
        /// Its index in [`Snapshot::words`](crate::Snapshot::words).
        word: usize,
    },
    /// A trace spelt a bonus word. No undo takes that back, and a restart forgets it without an
    /// event.
    #[non_exhaustive]
    Bonus {
        /// The word.
        text: String,
        /// Whether it has added a hint to the allowance, as every third does where hints are
        /// limited.
        earns_hint: bool,
    },
    /// The finding of an answer was undone.
    #[non_exhaustive]
    Unfound {
        /// Its index in [`Snapshot::words`](crate::Snapshot::words).
        word: usize,
    },
    /// A hint suggested a move, without making it.
    #[non_exhaustive]
    Suggested {
        /// The move, ready to be applied.
        action: Action,
        /// Whether the level is known to be winnable after it. If not, the move is only legal, or
        /// in free stones the best that was seen.
        is_proven: bool,
    },
    /// A hint told something about an answer.
    #[non_exhaustive]
    Revealed {
        /// What it told.
        hint: Hint,
    },
    /// A sudoku's step was taught, or more of it. What that changed on the board follows.
    #[non_exhaustive]
    Taught {
        /// The step, and how much of it to show.
        lesson: Lesson,
    },
}

impl Event {
    /// The removal of a piece that carries no marks.
    pub(crate) fn removed(cell: Cell, piece: Piece) -> Self {
        Self::Removed { cell, piece, marks: Vec::new() }
    }

    /// The placing of a piece that carries no marks.
    pub(crate) fn placed(cell: Cell, piece: Piece) -> Self {
        Self::Placed { cell, piece, marks: Vec::new() }
    }
}
