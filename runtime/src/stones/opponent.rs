//! The computer's moves in free play.

use super::board::Board;
use super::game::Game;
use super::level::{Point, Side};
use super::refusal::Refusal;
use super::score::ranked;
use super::threats::{RANKING, ThreatSearch};
use crate::data::Rng;
use crate::search::{Spent, finish};
use crate::{Action, Cell};

/// Enough for [`Strength::Strong`] to see every short win on a crowded 15×15 board.
const DEFAULT_STEPS: u64 = 200_000;
/// The longest win by fours, in moves, that the strongest looks for before all else.
const SHORT_WIN: u32 = 5;
/// The longest wins that it goes on to look for: by fours, and with threes too.
const LONG_WIN: u32 = 12;
const WIN_BY_THREES: u32 = 6;
/// The steps that it gives to each of attack and defence beyond the short wins.
const FURTHER_STEPS: u64 = 8_000;
/// How many of the moves that stop the short wins it tests against the longer ones.
const FURTHER_MOVES: usize = 12;

/// How well an [`Opponent`] plays. All of them make a five, and block one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Makes open fours and mostly blocks open threes, but reads nothing ahead.
    Weak,
    /// Sees wins by fours of up to three moves, for both sides.
    Medium,
    /// Sees wins by fours of up to five moves, for both sides, and looks for longer ones and for
    /// wins by threes.
    Strong,
}

/// Chooses moves in free play of gomoku and renju, for whichever side is to move.
///
/// It spends no hints and changes nothing: the game makes the move, and records it as any other.
/// One position, seed and budget give one move, which may improve between releases.
///
/// ```
/// use gridwright_runtime::stones::{Opponent, Side, Strength};
/// # use gridwright_runtime::{Action, Cell, Game, Pack};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Stones(rows: [".OOO..", "......"]))])"#)?;
/// # let Game::Stones(mut game) = pack.levels()[0].start(0)? else { unreachable!() };
/// game.place(Cell::new(1, 0))?;
/// let opponent = Opponent::new(Strength::Strong, 7);
/// if let Action::Stone(cell) = opponent.choose(&game)? {
///     game.place(cell)?;
/// }
/// assert_eq!(game.stone(Cell::new(0, 4)), Some(Side::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    strength: Strength,
    seed: u64,
    steps: u64,
}

impl Opponent {
    /// The `seed` varies its choice among moves that look about as good.
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, seed, steps: DEFAULT_STEPS }
    }

    /// Limits the search for one move, from the default of 200,000 steps. A step is about one
    /// position. When they run out, it plays the best move that it has seen.
    pub fn with_steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// An [`Action::Stone`], or [`Action::Pass`] if renju leaves Black no point.
    pub fn choose(&self, game: &Game) -> Result<Action, Refusal> {
        Ok(finish(self.think(game)?))
    }

    /// [`Self::choose`], for the engines' interface to spread over frames.
    #[doc(hidden)]
    pub fn think(
        &self,
        game: &Game,
    ) -> Result<impl Future<Output = Action> + Send + use<>, Refusal> {
        game.require_play()?;
        if !game.level.takes_opponent() {
            return Err(Refusal::NoOpponent);
        }
        let board = Board::new(&game.position.board, game.level.rules);
        let mut turn = Turn {
            rng: Rng::new(self.seed ^ board.hash() as u64),
            search: ThreatSearch::new(board, self.steps),
            side: game.to_move(),
            strength: self.strength,
            best: None,
        };
        Ok(async move {
            let (Ok(()) | Err(Spent)) = turn.think().await;
            turn.best.map_or(Action::Pass, Action::Stone)
        })
    }
}

/// The thinking about one move.
struct Turn {
    search: ThreatSearch,
    side: Side,
    strength: Strength,
    rng: Rng,
    /// The move to play if the steps run out now.
    best: Option<Cell>,
}

impl Turn {
    async fn think(&mut self) -> Result<(), Spent> {
        let side = self.side;
        let moves = self.moves().await;
        self.best = moves.first().copied();
        let board = self.search.board();
        let mut forced = board.five_points(side).into_iter().chain(board.five_points(side.other()));
        if let Some(cell) = forced.find(|&cell| board.allows(cell, side)) {
            self.best = Some(cell);
            return Ok(());
        }
        let sight = match self.strength {
            Strength::Weak => 2,
            Strength::Medium => 3,
            Strength::Strong => SHORT_WIN,
        };
        if self.wins_by_fours(sight).await? {
            return Ok(());
        }
        if self.strength == Strength::Weak {
            // It overlooks each move in turn, half the time.
            let noticed = moves.into_iter().take(8).find(|_| self.rng.below(2) == 0);
            self.best = noticed.or(self.best);
            return Ok(());
        }
        let fours = self.search.board().four_points(side);
        let quiet = Vec::from_iter(moves.into_iter().filter(|cell| !fours.contains(cell)));
        let defence = self.first_defence(&quiet, sight).await?;
        match defence {
            Ok(index) => self.best = Some(quiet[index]),
            Err(longest) => {
                self.best = longest.or(self.best);
                self.defend_by_a_four(&fours, &quiet, sight).await?;
            }
        }
        if self.strength == Strength::Strong {
            let left = self.search.steps.left;
            self.search.steps.left = left.min(FURTHER_STEPS);
            if self.wins_later().await != Ok(true)
                && let Ok(index) = defence
            {
                self.search.steps.left = left.saturating_sub(FURTHER_STEPS).min(FURTHER_STEPS);
                self.defend_further(&quiet[index..]).await?;
            }
        }
        Ok(())
    }

    /// Every allowed move, the most promising first.
    async fn moves(&mut self) -> Vec<Cell> {
        let most_luck = match self.strength {
            Strength::Weak => 100,
            Strength::Medium => 35,
            Strength::Strong => 10,
        };
        let board = &*self.search.board();
        let mut free = board.points().cells_where(|point| *point == Point::Empty);
        free.retain(|&cell| board.allows(cell, self.side));
        let moves = ranked(board, self.side, free, || self.rng.below(most_luck) as u32);
        self.search.steps.pace.pause_for(4 * RANKING).await;
        moves
    }

    async fn wins_by_fours(&mut self, moves: u32) -> Result<bool, Spent> {
        let fours = self.search.by_fours(self.side, moves).await?;
        let first = fours.and_then(|fours| fours.first().copied());
        self.best = first.or(self.best);
        Ok(first.is_some())
    }

    async fn wins_later(&mut self) -> Result<bool, Spent> {
        if self.wins_by_fours(LONG_WIN).await? {
            return Ok(true);
        }
        let line = self.search.by_threes(self.side, WIN_BY_THREES).await?;
        let first = line.and_then(|line| line.first().copied());
        self.best = first.or(self.best);
        Ok(first.is_some())
    }

    /// The index of the first of the free `moves` that leaves the other side no win by fours within
    /// `sight`, or else the move that puts it off the longest.
    async fn first_defence(
        &mut self,
        moves: &[Cell],
        sight: u32,
    ) -> Result<Result<usize, Option<Cell>>, Spent> {
        let mut longest = (0, None);
        for (index, &cell) in moves.iter().enumerate() {
            if !self.search.board().allows(cell, self.side) {
                continue;
            }
            self.search.board().toggle(cell, self.side);
            let loss = self.search.by_fours(self.side.other(), sight).await;
            self.search.board().toggle(cell, self.side);
            let Some(fours) = loss? else { return Ok(Ok(index)) };
            if fours.len() > longest.0 {
                longest = (fours.len(), Some(cell));
            }
        }
        Ok(Err(longest.1))
    }

    /// Chooses a four after whose block there is a defence or, failing that, one that gains time.
    async fn defend_by_a_four(
        &mut self,
        fours: &[Cell],
        quiet: &[Cell],
        sight: u32,
    ) -> Result<(), Spent> {
        let (side, other) = (self.side, self.side.other());
        if let Ok(index) = self.first_defence(fours, sight).await? {
            self.best = Some(fours[index]);
        }
        for &four in fours {
            self.search.board().toggle(four, side);
            let block = self.search.board().five_points_with(four, side).pop();
            let mut has_defence = Ok(false);
            if let Some(block) = block {
                self.search.board().toggle(block, other);
                has_defence = self.first_defence(quiet, sight).await.map(|found| found.is_ok());
                self.search.board().toggle(block, other);
            }
            self.search.board().toggle(four, side);
            if has_defence? {
                self.best = Some(four);
                break;
            }
        }
        Ok(())
    }

    /// Moves on through `moves` for as long as the best one is shown to lose.
    async fn defend_further(&mut self, mut moves: &[Cell]) -> Result<(), Spent> {
        let (side, other) = (self.side, self.side.other());
        let first = self.best;
        for _ in 0..FURTHER_MOVES {
            let Ok(index) = self.first_defence(moves, LONG_WIN).await? else { break };
            let cell = moves[index];
            self.best = Some(cell);
            self.search.board().toggle(cell, side);
            let loss = self.search.by_threes(other, WIN_BY_THREES - 1).await;
            self.search.board().toggle(cell, side);
            if loss?.is_none() {
                return Ok(());
            }
            moves = &moves[index + 1..];
        }
        self.best = first;
        Ok(())
    }
}
