use crate::link::{Direction, Tile};
use crate::stones::{Outcome, Side};
use crate::sudoku::{Constraint, Lesson};
use crate::word_path::Hint;
use crate::{Cell, Size};

/// A position of any kind, as plain data. What a kind lacks is empty, zero, `false` or `None`.
///
/// ```
/// # use gridwright_runtime::{Cell, Pack, Piece};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["A#A"]))])"#)?;
/// let snapshot = pack.levels()[0].start(0)?.snapshot();
/// for (cell, state) in snapshot.size.cells().zip(&snapshot.cells) {
///     println!("draw {:?} on {cell}", state.piece);
/// }
/// assert_eq!(snapshot.cell(Cell::new(0, 1)).unwrap().piece, Some(Piece::Wall));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The board's size.
    pub size: Size,
    /// Every cell, row by row.
    pub cells: Vec<CellState>,
    /// Sudoku: the cages, thermometers, dots, and odd and even cells.
    pub clues: Vec<Constraint>,
    /// Sudoku: the last lesson, for as long as it fits the board.
    pub lesson: Option<Lesson>,
    /// Word path: every answer, found or not, in the level's order.
    pub words: Vec<WordState>,
    /// Word path: the indices in `words` of those that are found, in the order of finding.
    pub found: Vec<usize>,
    /// Word path: what the answers have in common.
    pub theme: Option<String>,
    /// Word path: the bonus words that are found, in the order of finding.
    pub bonus_found: Vec<String>,
    /// Word path: how many bonus words there are in all.
    pub bonus_count: usize,
    /// Word path: what hints have told about the answers that are not found.
    pub hints: Vec<Hint>,
    /// Stones: whose turn it is. In a puzzle it is always the player's.
    pub to_move: Option<Side>,
    /// Stones: the stone that was placed last, unless a pass came after it.
    pub last_move: Option<Cell>,
    /// Go: how many stones Black has captured, then how many White has.
    pub captures: [u32; 2],
    /// Stones: whether [`Pass`](crate::Action::Pass) is allowed now.
    pub can_pass: bool,
    /// Gomoku puzzle: the moves that the player has left.
    pub moves_left: Option<u32>,
    /// Stones: how the game ended, with the winner if there is one.
    pub outcome: Option<Outcome>,
}

impl Snapshot {
    /// A snapshot that has only cells.
    pub(crate) fn of_board(size: Size, state: impl FnMut(Cell) -> CellState) -> Self {
        Self {
            size,
            cells: size.cells().map(state).collect(),
            clues: Vec::new(),
            lesson: None,
            words: Vec::new(),
            found: Vec::new(),
            theme: None,
            bonus_found: Vec::new(),
            bonus_count: 0,
            hints: Vec::new(),
            to_move: None,
            last_move: None,
            captures: [0; 2],
            can_pass: false,
            moves_left: None,
            outcome: None,
        }
    }

    /// The state of `cell`, or `None` off the board.
    pub fn cell(&self, cell: Cell) -> Option<&CellState> {
        if !self.size.contains(cell) {
            return None;
        }
        self.cells.get(cell.row as usize * self.size.cols as usize + cell.col as usize)
    }
}

/// One cell of a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellState {
    /// What stands on it. A word board's hole has nothing.
    pub piece: Option<Piece>,
    /// The names of the game's own marks that are on it now.
    pub marks: Vec<String>,
    /// Link: the hits that its ice still takes.
    pub ice: u8,
    /// Link: where gravity will pull on it after the next move.
    pub gravity: Option<Direction>,
    /// Sudoku: whether its digit is a given.
    pub is_given: bool,
    /// Sudoku: whether its digit breaks a rule.
    pub has_conflict: bool,
    /// Sudoku: the digits noted in it, in order.
    pub notes: Vec<u8>,
    /// Sudoku: its box or jigsaw region, numbered from 0 in the order of their first cells.
    pub region: Option<usize>,
    /// Renju: whether Black may not play on it.
    pub is_forbidden: bool,
}

impl CellState {
    pub(crate) fn holding(piece: Option<Piece>) -> Self {
        Self {
            piece,
            marks: Vec::new(),
            ice: 0,
            gravity: None,
            is_given: false,
            has_conflict: false,
            notes: Vec::new(),
            region: None,
            is_forbidden: false,
        }
    }
}

/// What can stand on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// A link board's wall.
    Wall,
    /// A link board's void, which paths cross and tiles rest on.
    Void,
    /// A link board's rock, which slides but is never matched.
    Rock,
    /// A link tile.
    Tile(Tile),
    /// A sudoku's digit, from 1.
    Digit(u8),
    /// A word board's letter, which may be several characters.
    Letter(String),
    /// A stone.
    Stone(Side),
}

/// One answer of a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordState {
    /// The word itself.
    pub text: String,
    /// Its cells, from the first letter to the last.
    pub path: Vec<Cell>,
    /// The designer's clue, if it has one.
    pub clue: Option<String>,
    /// Whether it is marked as joining two opposite sides of the board.
    pub is_spanning: bool,
}
