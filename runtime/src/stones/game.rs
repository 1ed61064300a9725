use super::level::{Fault, Point, Rules, Side, Stones, read_line};
use super::refusal::Refusal;
use super::rules::{five_through, four_candidates, group, runs_through, winning_point};
use crate::data::Grid;
use crate::data::word_path::Steps;
use crate::session::{SessionState, session_methods};
use crate::{Action, Cell, Size, StartError};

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
    pub(super) level: Stones,
    pub(super) position: Position,
    /// The position before each turn. In a puzzle, a turn is a move and its reply.
    pub(super) history: Vec<Position>,
    /// The player's moves in a puzzle's exported solution. A hint replays them first.
    solution: Vec<Cell>,
    pub(crate) state: SessionState,
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) board: Grid<Point>,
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

impl Stones {
    /// A session, or every reason why there can be none. `solution` has both sides' cells, as
    /// they print; one that does not win is ignored.
    pub fn start(&self, solution: &[String]) -> Result<Game, StartError> {
        StartError::unless_empty(self.faults().iter().map(Fault::code))?;
        let position = Position {
            board: self.rows.clone(),
            to_move: self.to_move,
            captures: [0; 2],
            last_move: None,
            has_passed: false,
            outcome: None,
        };
        Ok(Game {
            level: self.clone(),
            position,
            history: Vec::new(),
            solution: read_line(solution).into_iter().step_by(2).collect(),
            state: SessionState::default(),
        })
    }
}

impl Game {
    session_methods!();

    /// The number of lines each way. Stones stand where they cross.
    pub fn size(&self) -> Size {
        self.position.board.size()
    }

    /// Whether the rules are go's, and not gomoku's.
    pub fn is_go(&self) -> bool {
        self.level.rules == Rules::Go
    }

    /// The stone on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Side> {
        self.position.board.get(cell)?.side()
    }

    /// Whose turn it is. In a puzzle it is always the player's.
    pub fn to_move(&self) -> Side {
        self.position.to_move
    }

    /// The stone that was placed last, unless a pass came after it.
    pub fn last_move(&self) -> Option<Cell> {
        self.position.last_move
    }

    /// How many stones `side` has captured.
    pub fn captures(&self, side: Side) -> u32 {
        self.position.captures[side as usize]
    }

    /// In a puzzle, the moves that the player has left.
    pub fn moves_left(&self) -> Option<u32> {
        self.level.win_in.map(|moves| moves - self.history.len() as u32)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.position.outcome.as_ref()
    }

    /// Whether a five has been made: in a puzzle, by the player.
    pub fn is_won(&self) -> bool {
        match self.outcome() {
            Some(Outcome::Five { side, .. }) => !self.is_puzzle() || *side == self.to_move(),
            _ => false,
        }
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn is_puzzle(&self) -> bool {
        self.level.win_in.is_some()
    }

    /// Whether the rules allow any move or pass. Free play always has one until it ends.
    pub(super) fn has_move(&self) -> bool {
        if self.is_over() {
            return false;
        }
        !self.is_puzzle()
            || four_candidates(&self.position.board, self.to_move())
                .any(|cell| self.after(cell).is_ok())
    }

    /// Places a stone of the side to move. In a puzzle the runtime answers at once, with its own
    /// five if it has one and otherwise with a block. A refusal leaves the board alone.
    pub fn place(&mut self, cell: Cell) -> Result<Move, Refusal> {
        let result = self.try_place(cell);
        self.counted(result, || Action::Stone(cell))
    }

    fn try_place(&mut self, cell: Cell) -> Result<Move, Refusal> {
        self.require_play()?;
        let (next, made) = self.after(cell)?;
        self.history.push(std::mem::replace(&mut self.position, next));
        self.state.made(Action::Stone(cell));
        Ok(made)
    }

    /// The position that a stone on `cell` leads to, with the reply in a puzzle.
    fn after(&self, cell: Cell) -> Result<(Position, Move), Refusal> {
        if *self.position.board.get(cell).ok_or(Refusal::OffBoard)? != Point::Empty {
            return Err(Refusal::Occupied);
        }
        let side = self.to_move();
        let mut next = self.position.clone();
        let mut made = Move { captured: Vec::new(), reply: None };
        next.put(cell, side, self.level.rules);
        if self.is_go() {
            made.captured = next.capture_around(cell, side)?;
            if self.history.last().is_some_and(|before| before.board == next.board) {
                return Err(Refusal::Ko);
            }
        }
        match self.moves_left() {
            None => next.to_move = side.other(),
            Some(_) if matches!(next.outcome, Some(Outcome::Five { .. })) => {}
            Some(left) => {
                let block = winning_point(&next.board, side).ok_or(Refusal::NoFour)?;
                let reply = winning_point(&next.board, side.other()).unwrap_or(block);
                next.put(reply, side.other(), self.level.rules);
                made.reply = Some(reply);
                if next.outcome.is_none() && left == 1 {
                    next.outcome = Some(Outcome::OutOfMoves);
                }
            }
        }
        Ok((next, made))
    }

    /// In go, gives up the turn. Two passes in a row end the game.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        let result = self.try_pass();
        self.counted(result, || Action::Pass)
    }

    fn try_pass(&mut self) -> Result<(), Refusal> {
        self.require_play()?;
        if !self.is_go() {
            return Err(Refusal::CannotPass);
        }
        self.history.push(self.position.clone());
        self.state.made(Action::Pass);
        let position = &mut self.position;
        if position.has_passed {
            position.outcome = Some(Outcome::BothPassed);
        }
        position.has_passed = true;
        position.to_move = position.to_move.other();
        position.last_move = None;
        Ok(())
    }

    /// A move to suggest, for one hint. In a puzzle it wins, or there is none. In free play it is
    /// a rule of thumb: the longest row to make or to stop, or in go the largest capture.
    pub fn hint(&mut self) -> Result<Cell, Refusal> {
        self.require_play()?;
        if self.state.allowance.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let suggestion = match self.level.rules {
            _ if self.is_puzzle() => winning_point(&self.position.board, self.to_move())
                .or_else(|| self.next_of_solution()),
            Rules::Go => self.largest_capture(),
            Rules::Gomoku => self.longest_run_point(),
        };
        let cell = suggestion.ok_or(Refusal::NoSuggestion)?;
        self.state.hinted(Action::Stone(cell));
        Ok(cell)
    }

    fn empty_points(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.position.board[cell] == Point::Empty)
    }

    /// The legal move that captures the most stones, if any captures.
    fn largest_capture(&self) -> Option<Cell> {
        let captures = |cell| {
            let (_, made) = self.after(cell).ok()?;
            Some((made.captured.len(), cell))
        };
        let (count, cell) = self.empty_points().filter_map(captures).max()?;
        (count > 0).then_some(cell)
    }

    /// The point that makes or blocks the longest run. Ties go to making, then to the middle.
    fn longest_run_point(&self) -> Option<Cell> {
        let longest =
            |cell, side| runs_through(&self.position.board, cell, side).map(|run| run.len()).max();
        let from_middle = |Cell { row, col }| {
            (2 * row + 1).abs_diff(self.size().rows) + (2 * col + 1).abs_diff(self.size().cols)
        };
        self.empty_points().max_by_key(|&cell| {
            let own = longest(cell, self.to_move());
            let other = longest(cell, self.to_move().other());
            (own.max(other).min(Some(5)), own, std::cmp::Reverse(from_middle(cell)))
        })
    }

    /// The first move of the solution that is not played yet, if the rest still wins.
    fn next_of_solution(&self) -> Option<Cell> {
        let mut rest = self.solution.clone();
        rest.retain(|&cell| self.stone(cell) != Some(self.to_move()));
        let mut trial = self.clone();
        for &cell in &rest {
            trial.place(cell).ok()?;
        }
        if trial.is_won() { rest.first().copied() } else { None }
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    fn take_back(&mut self) -> bool {
        let Some(before) = self.history.pop() else { return false };
        self.position = before;
        true
    }
}

impl Position {
    /// Adds a stone and, in gomoku, sees whether it ends the game.
    fn put(&mut self, cell: Cell, side: Side, rules: Rules) {
        self.board[cell] = Point::Stone(side);
        self.last_move = Some(cell);
        self.has_passed = false;
        if rules == Rules::Gomoku {
            self.outcome = match five_through(&self.board, cell, side) {
                Some(cells) => Some(Outcome::Five { side, cells }),
                None if self.board.values().contains(&Point::Empty) => None,
                None => Some(Outcome::Draw),
            };
        }
    }

    /// Takes the groups whose last liberty the stone on `cell` has filled.
    fn capture_around(&mut self, cell: Cell, side: Side) -> Result<Vec<Cell>, Refusal> {
        let mut captured = Vec::new();
        for neighbour in Steps::Orthogonal.around(cell) {
            if self.board.get(neighbour) != Some(&Point::Stone(side.other())) {
                continue;
            }
            let (stones, has_liberty) = group(&self.board, neighbour);
            if !has_liberty {
                for &stone in &stones {
                    self.board[stone] = Point::Empty;
                }
                captured.extend(stones);
            }
        }
        self.captures[side as usize] += captured.len() as u32;
        let (_, has_liberty) = group(&self.board, cell);
        if has_liberty { Ok(captured) } else { Err(Refusal::Suicide) }
    }
}
