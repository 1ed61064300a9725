use std::fmt;

use super::level::{Fault, Point, Rules, Side, Stones, read_line};
use super::rules::{five_through, group, rows_through, winning_point};
use crate::allowance::Allowance;
use crate::data::Action;
use crate::data::Grid;
use crate::data::word_path::Steps;
use crate::record::Recorded;
use crate::session::session_methods;
use crate::{Cell, Size, StartError};

/// A board of stones in play.
///
/// ```
/// # use gridwright_runtime::{Cell, Game, Pack};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Stones(rows: [".XXX.."], win_in: 2))])"#)?;
/// # let Game::Stones(mut game) = pack.levels()[0].start(0)? else { unreachable!() };
/// assert_eq!(game.place(Cell::new(0, 4))?.reply, Some(Cell::new(0, 0)));
/// game.place(Cell::new(0, 5))?;
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    win_in: Option<u32>,
    now: Position,
    /// The position before each turn. In a puzzle, a turn is a move and its reply.
    earlier: Vec<Position>,
    /// A puzzle's own moves that are known to win, or none.
    line: Vec<Cell>,
    allowance: Allowance,
    pub(crate) recorded: Recorded,
}

#[derive(Clone, Debug)]
struct Position {
    board: Grid<Point>,
    to_move: Side,
    /// By black, and by white.
    captures: [u32; 2],
    last_move: Option<Cell>,
    has_passed: bool,
    outcome: Option<Outcome>,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// In go, the stones that it took.
    pub captured: Vec<Cell>,
    /// In a puzzle, where the runtime answered.
    pub reply: Option<Cell>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A side has five or more stones in a row.
    #[non_exhaustive]
    Five {
        /// The winner.
        side: Side,
        /// The stones, from end to end.
        cells: Vec<Cell>,
    },
    /// The gomoku board is full.
    Draw,
    /// Both go players have passed. The runtime does not score.
    BothPassed,
    /// The puzzle's moves have run out.
    OutOfMoves,
}

/// Why a move or a hint was refused.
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
    /// Only go has passes.
    CannotPass,
    /// In a puzzle, the move makes neither five nor a four.
    NoFour,
    /// The hints are used up.
    NoHints,
    /// The session knows of no move worth suggesting.
    NoSuggestion,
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
        })
    }
}

impl std::error::Error for Refusal {}

impl Stones {
    /// A session, or every reason why there can be none. `solution` has both sides' cells, as
    /// they print; one that does not win is ignored.
    pub fn start(&self, solution: &[String]) -> Result<Game, StartError> {
        StartError::unless_empty(self.faults().iter().map(Fault::code))?;
        let now = Position {
            board: self.rows.clone(),
            to_move: self.to_move,
            captures: [0; 2],
            last_move: None,
            has_passed: false,
            outcome: None,
        };
        let game = Game {
            rules: self.rules,
            win_in: self.win_in,
            now,
            earlier: Vec::new(),
            line: Vec::new(),
            allowance: Allowance::unlimited(),
            recorded: Recorded::default(),
        };
        Ok(Game { line: read_line(solution).into_iter().step_by(2).collect(), ..game })
    }
}

impl Game {
    session_methods!();

    /// The number of lines each way. Stones stand where they cross.
    pub fn size(&self) -> Size {
        self.now.board.size()
    }

    /// Whether the rules are go's, and not gomoku's.
    pub fn is_go(&self) -> bool {
        self.rules == Rules::Go
    }

    /// The stone on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Side> {
        self.now.board.get(cell)?.side()
    }

    /// Whose turn it is. In a puzzle it is always the player's.
    pub fn to_move(&self) -> Side {
        self.now.to_move
    }

    /// The stone that was placed last, unless a pass came after it.
    pub fn last_move(&self) -> Option<Cell> {
        self.now.last_move
    }

    /// How many stones `side` has captured.
    pub fn captures(&self, side: Side) -> u32 {
        self.now.captures[side as usize]
    }

    /// In a puzzle, the moves that the player has left.
    pub fn moves_left(&self) -> Option<u32> {
        self.win_in.map(|moves| moves - self.earlier.len() as u32)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.now.outcome.as_ref()
    }

    /// Whether a five has been made: in a puzzle, by the player.
    pub fn is_won(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Five { side, .. }) if self.win_in.is_none() || *side == self.to_move())
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Places a stone of the side to move. In a puzzle the runtime answers at once, with its own
    /// five if it has one and otherwise with a block. A refusal changes nothing.
    pub fn place(&mut self, cell: Cell) -> Result<Move, Refusal> {
        self.require_play()?;
        let (next, made) = self.after(cell)?;
        self.earlier.push(std::mem::replace(&mut self.now, next));
        self.recorded.moves.push(Action::Stone(cell.pair()));
        Ok(made)
    }

    fn after(&self, cell: Cell) -> Result<(Position, Move), Refusal> {
        if *self.now.board.get(cell).ok_or(Refusal::OffBoard)? != Point::Empty {
            return Err(Refusal::Occupied);
        }
        let (mut next, mut made, side) =
            (self.now.clone(), Move { captured: Vec::new(), reply: None }, self.to_move());
        next.put(cell, side, self.rules);
        if self.is_go() {
            made.captured = next.capture_round(cell, side)?;
            if self.earlier.last().is_some_and(|before| before.board == next.board) {
                return Err(Refusal::Ko);
            }
        }
        match self.moves_left() {
            None => next.to_move = side.other(),
            Some(_) if matches!(next.outcome, Some(Outcome::Five { .. })) => {}
            Some(left) => {
                let block = winning_point(&next.board, side).ok_or(Refusal::NoFour)?;
                let reply =
                    *made.reply.insert(winning_point(&next.board, side.other()).unwrap_or(block));
                next.put(reply, side.other(), self.rules);
                next.outcome = next.outcome.or((left == 1).then_some(Outcome::OutOfMoves));
            }
        }
        Ok((next, made))
    }

    /// In go, gives up the turn. Two passes in a row end the game.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        self.require_play()?;
        if !self.is_go() {
            return Err(Refusal::CannotPass);
        }
        self.earlier.push(self.now.clone());
        self.recorded.moves.push(Action::Pass);
        let now = &mut self.now;
        (now.to_move, now.last_move) = (now.to_move.other(), None);
        now.outcome = std::mem::replace(&mut now.has_passed, true).then_some(Outcome::BothPassed);
        Ok(())
    }

    /// A move to suggest, for one hint. In a puzzle it wins, or there is none. In free play it is
    /// a rule of thumb: the longest row to make or to stop, or in go the largest capture.
    pub fn hint(&mut self) -> Result<Cell, Refusal> {
        self.require_play()?;
        if self.allowance.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let (board, side) = (&self.now.board, self.to_move());
        let free = board.size().cells().filter(|&cell| board[cell] == Point::Empty);
        let longest = |cell, side| rows_through(board, cell, side).map(|row| row.len()).max();
        let from_middle = |Cell { row, col }| {
            (2 * row + 1).abs_diff(self.size().rows) + (2 * col + 1).abs_diff(self.size().cols)
        };
        let captures = |cell| {
            Some((self.after(cell).ok()?.1.captured.len(), cell)).filter(|(count, _)| *count > 0)
        };
        let cell = match self.rules {
            _ if self.win_in.is_some() => {
                winning_point(board, side).or_else(|| self.next_of_line())
            }
            Rules::Go => free.filter_map(captures).max().map(|(_, cell)| cell),
            Rules::Gomoku => free.max_by_key(|&cell| {
                let (own, other) = (longest(cell, side), longest(cell, side.other()));
                (own.max(other).min(Some(5)), own, std::cmp::Reverse(from_middle(cell)))
            }),
        };
        cell.inspect(|_| self.allowance.spend_hint()).ok_or(Refusal::NoSuggestion)
    }

    /// The first move of the known line that is not played yet, if the rest still wins.
    fn next_of_line(&self) -> Option<Cell> {
        let rest: Vec<Cell> = self
            .line
            .iter()
            .copied()
            .filter(|&cell| self.stone(cell) != Some(self.to_move()))
            .collect();
        let mut trial = self.clone();
        (rest.iter().all(|&cell| trial.place(cell).is_ok()) && trial.is_won())
            .then(|| rest.first().copied())?
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn take_back(&mut self) -> bool {
        self.earlier.pop().map(|before| self.now = before).is_some()
    }
}

impl Position {
    fn put(&mut self, cell: Cell, side: Side, rules: Rules) {
        (self.board[cell], self.last_move, self.has_passed) =
            (Point::Stone(side), Some(cell), false);
        if rules == Rules::Gomoku {
            let five =
                five_through(&self.board, cell, side).map(|cells| Outcome::Five { side, cells });
            self.outcome = five.or_else(|| {
                (!self.board.values().contains(&Point::Empty)).then_some(Outcome::Draw)
            });
        }
    }

    /// Takes the groups whose last liberty the stone on `cell` has filled.
    fn capture_round(&mut self, cell: Cell, side: Side) -> Result<Vec<Cell>, Refusal> {
        let mut captured = Vec::new();
        for next in Steps::Orthogonal.around(cell) {
            if self.board.get(next) == Some(&Point::Stone(side.other()))
                && let (stones, false) = group(&self.board, next)
            {
                stones.iter().for_each(|&stone| self.board[stone] = Point::Empty);
                captured.extend(stones);
            }
        }
        self.captures[side as usize] += captured.len() as u32;
        if group(&self.board, cell).1 { Ok(captured) } else { Err(Refusal::Suicide) }
    }
}
