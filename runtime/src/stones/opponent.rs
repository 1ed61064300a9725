//! The computer's moves in free play.

use super::board::Board;
use super::game::Game;
use super::level::{Point, Side};
use super::refusal::Refusal;
use super::score::ranked;
use super::threats::{STEPS_TO_RANK, ThreatSearch};
use crate::data::Rng;
use crate::search::{Spent, finish};
use crate::{Action, Cell};

/// Enough for [`Strength::Strong`] to see every short win on a crowded 15×15 board.
const DEFAULT_STEPS: u64 = 200_000;
/// The longest win by fours, in moves, that [`Strength::Strong`] looks for first.
const SHORT_WIN: u32 = 5;
/// The longest win by fours that its deep search looks for afterwards.
const LONG_WIN: u32 = 12;
/// The same for a win by threes.
const WIN_BY_THREES: u32 = 6;
/// The deep search's budget for attack, and again for defence.
const DEEP_STEPS: u64 = 8_000;
/// How many defences against the short wins the deep search tests against the long ones.
const DEEP_DEFENCES: usize = 12;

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
        let mut search = MoveSearch {
            rng: Rng::new(self.seed ^ board.hash() as u64),
            search: ThreatSearch::new(board, self.steps),
            side: game.to_move(),
            strength: self.strength,
            best: None,
        };
        Ok(async move {
            // If the steps run out, the best move so far is played.
            let (Ok(()) | Err(Spent)) = search.run().await;
            search.best.map_or(Action::Pass, Action::Stone)
        })
    }
}

/// What trying a list of moves against the other side's wins by fours has shown.
#[derive(Clone, Copy)]
enum Defence {
    /// The index of the first move that leaves no such win.
    Holds(usize),
    /// Every move loses. This one, if any, loses last.
    Loses(Option<Cell>),
}

/// The search for one move.
struct MoveSearch {
    search: ThreatSearch,
    side: Side,
    strength: Strength,
    rng: Rng,
    /// The move to play if the steps run out now.
    best: Option<Cell>,
}

impl MoveSearch {
    async fn run(&mut self) -> Result<(), Spent> {
        let side = self.side;
        let moves = self.moves().await;
        self.best = moves.first().copied();
        let board = self.search.board();
        let mut forced = board.five_points(side).into_iter().chain(board.five_points(side.other()));
        if let Some(cell) = forced.find(|&cell| board.allows(cell, side)) {
            self.best = Some(cell);
            return Ok(());
        }
        let depth = match self.strength {
            Strength::Weak => 2,
            Strength::Medium => 3,
            Strength::Strong => SHORT_WIN,
        };
        if self.wins_by_fours(depth).await? {
            return Ok(());
        }
        if self.strength == Strength::Weak {
            // Going down the best moves, it overlooks each with a chance of one half.
            let noticed = moves.into_iter().take(8).find(|_| self.rng.below(2) == 0);
            self.best = noticed.or(self.best);
            return Ok(());
        }
        let fours = self.search.board().four_points(side);
        let quiet = Vec::from_iter(moves.into_iter().filter(|cell| !fours.contains(cell)));
        let defence = self.first_defence(&quiet, depth).await?;
        match defence {
            Defence::Holds(index) => self.best = Some(quiet[index]),
            Defence::Loses(longest) => {
                self.best = longest.or(self.best);
                self.defend_by_a_four(&fours, &quiet, depth).await?;
            }
        }
        if self.strength == Strength::Strong {
            let left = self.search.steps.left;
            self.search.steps.left = left.min(DEEP_STEPS);
            if self.wins_by_deep_search().await != Ok(true)
                && let Defence::Holds(index) = defence
            {
                self.search.steps.left = left.saturating_sub(DEEP_STEPS).min(DEEP_STEPS);
                self.defend_by_deep_search(&quiet[index..]).await?;
            }
        }
        Ok(())
    }

    /// Every allowed move, the most promising first.
    async fn moves(&mut self) -> Vec<Cell> {
        let max_noise = match self.strength {
            Strength::Weak => 100,
            Strength::Medium => 35,
            Strength::Strong => 10,
        };
        let board = &*self.search.board();
        let mut free = board.points().cells_where(|point| *point == Point::Empty);
        free.retain(|&cell| board.allows(cell, self.side));
        let moves = ranked(board, self.side, free, || self.rng.below(max_noise) as u32);
        self.search.steps.pace.pause_for(4 * STEPS_TO_RANK).await;
        moves
    }

    /// Whether there is a win by fours within `moves`. If so, it chooses the first move of it.
    async fn wins_by_fours(&mut self, moves: u32) -> Result<bool, Spent> {
        let fours = self.search.by_fours(self.side, moves).await?;
        let first = fours.and_then(|fours| fours.first().copied());
        self.best = first.or(self.best);
        Ok(first.is_some())
    }

    /// The same for a long win by fours, or a win by threes.
    async fn wins_by_deep_search(&mut self) -> Result<bool, Spent> {
        if self.wins_by_fours(LONG_WIN).await? {
            return Ok(true);
        }
        let line = self.search.by_threes(self.side, WIN_BY_THREES).await?;
        let first = line.and_then(|line| line.first().copied());
        self.best = first.or(self.best);
        Ok(first.is_some())
    }

    /// Tries `moves` in order against the other side's wins by fours within `depth`.
    async fn first_defence(&mut self, moves: &[Cell], depth: u32) -> Result<Defence, Spent> {
        let mut slowest_loss = None;
        let mut most_fours = 0;
        for (index, &cell) in moves.iter().enumerate() {
            if !self.search.board().allows(cell, self.side) {
                continue;
            }
            self.search.board().toggle(cell, self.side);
            let loss = self.search.by_fours(self.side.other(), depth).await;
            self.search.board().toggle(cell, self.side);
            let Some(fours) = loss? else { return Ok(Defence::Holds(index)) };
            if fours.len() > most_fours {
                most_fours = fours.len();
                slowest_loss = Some(cell);
            }
        }
        Ok(Defence::Loses(slowest_loss))
    }

    /// For when no quiet move holds. Chooses a four after whose block a quiet move does, or else
    /// a four that at least delays the loss.
    async fn defend_by_a_four(
        &mut self,
        fours: &[Cell],
        quiet: &[Cell],
        depth: u32,
    ) -> Result<(), Spent> {
        let side = self.side;
        let other = side.other();
        if let Defence::Holds(index) = self.first_defence(fours, depth).await? {
            self.best = Some(fours[index]);
        }
        for &four in fours {
            self.search.board().toggle(four, side);
            let block = self.search.board().five_points_with(four, side).pop();
            let mut has_defence = Ok(false);
            if let Some(block) = block {
                self.search.board().toggle(block, other);
                has_defence = self
                    .first_defence(quiet, depth)
                    .await
                    .map(|found| matches!(found, Defence::Holds(_)));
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

    /// Chooses the first of `moves` that loses neither to a long win by fours nor to a win by
    /// threes. If all that it tests lose, the choice stays as it was.
    async fn defend_by_deep_search(&mut self, mut moves: &[Cell]) -> Result<(), Spent> {
        let side = self.side;
        let other = side.other();
        let first = self.best;
        for _ in 0..DEEP_DEFENCES {
            let Defence::Holds(index) = self.first_defence(moves, LONG_WIN).await? else { break };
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
