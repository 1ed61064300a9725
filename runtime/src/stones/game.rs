use super::board::Board;
use super::level::{Fault, Point, Rules, Side, Stones, read_line};
use super::refusal::Refusal;
use super::rules::{
    answer_to_four, five_through, forbidden_points, foul_under, group, winning_points,
};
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
    pub(super) solution: Vec<Cell>,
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
    /// In a puzzle, where the runtime answered. `None` after the player's five, or if renju leaves
    /// Black no point.
    pub reply: Option<Cell>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A side has five stones in a row, or more where the rules count that.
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
    /// A session, or every reason why there can be none. `solution` has both sides' moves, such
    /// as `r8c8`. It is ignored if it does not win.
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

    /// The side that has made five. In free play, this tells whose win [`Self::is_won`] is.
    pub fn winner(&self) -> Option<Side> {
        if let Some(Outcome::Five { side, .. }) = self.outcome() { Some(*side) } else { None }
    }

    /// In renju, the points on which Black may not play, whoever is to move, until the game ends.
    pub fn forbidden_points(&self) -> Vec<Cell> {
        if self.is_over() {
            return Vec::new();
        }
        forbidden_points(&self.position.board, self.level.rules)
    }

    /// Whether the side to move may pass: in go, and in free renju if Black has no point left.
    pub fn can_pass(&self) -> bool {
        let rules = self.level.rules;
        let is_barred = |(cell, point): (Cell, &Point)| {
            point.side().is_some()
                || foul_under(rules, &self.position.board, cell, self.to_move()).is_some()
        };
        !self.is_over()
            && !self.is_puzzle()
            && (rules.has_free_passes() || self.position.board.iter().all(is_barred))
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
        if !self.is_puzzle() {
            return true;
        }
        let board = Board::new(&self.position.board, self.level.rules);
        !board.five_points(self.to_move()).is_empty()
            || !board.four_points(self.to_move()).is_empty()
    }

    /// Places a stone of the side to move. In a puzzle the runtime answers at once, with its own
    /// five if it has one and otherwise with a block, or elsewhere if renju forbids the block. A
    /// refusal leaves the board alone.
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
    pub(super) fn after(&self, cell: Cell) -> Result<(Position, Move), Refusal> {
        if *self.position.board.get(cell).ok_or(Refusal::OffBoard)? != Point::Empty {
            return Err(Refusal::Occupied);
        }
        let side = self.to_move();
        let rules = self.level.rules;
        if let Some(foul) = foul_under(rules, &self.position.board, cell, side) {
            return Err(Refusal::of_foul(foul));
        }
        let mut next = self.position.clone();
        let mut made = Move { captured: Vec::new(), reply: None };
        next.put(cell, side, rules);
        if rules.has_captures() {
            made.captured = next.capture_around(cell, side)?;
            if self.history.last().is_some_and(|before| before.board == next.board) {
                return Err(Refusal::Ko);
            }
        }
        match self.moves_left() {
            None => next.to_move = side.other(),
            Some(_) if matches!(next.outcome, Some(Outcome::Five { .. })) => {}
            Some(left) => {
                let fives = winning_points(&next.board, side, rules);
                if fives.is_empty() {
                    return Err(Refusal::NoFour);
                }
                let own_five = winning_points(&next.board, side.other(), rules).first().copied();
                made.reply =
                    own_five.or_else(|| answer_to_four(&next.board, &fives, side.other(), rules));
                match made.reply {
                    Some(reply) => next.put(reply, side.other(), rules),
                    None => next.last_move = None,
                }
                if next.outcome.is_none() && left == 1 {
                    next.outcome = Some(Outcome::OutOfMoves);
                }
            }
        }
        Ok((next, made))
    }

    /// Gives up the turn, if it [can](Self::can_pass). Two passes in a row end a game of go.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        let result = self.try_pass();
        self.counted(result, || Action::Pass)
    }

    fn try_pass(&mut self) -> Result<(), Refusal> {
        self.require_play()?;
        if !self.can_pass() {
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
    /// Adds a stone and sees whether a five or a full board ends the game.
    fn put(&mut self, cell: Cell, side: Side, rules: Rules) {
        self.board[cell] = Point::Stone(side);
        self.last_move = Some(cell);
        self.has_passed = false;
        if rules.is_won_by_five() {
            self.outcome = match five_through(&self.board, cell, side, rules) {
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
