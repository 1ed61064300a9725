use std::fmt;

use super::level::{Link, Spot, Tile};
use super::rules::{Lanes, Pair, Slide, route};
use super::sight::Sight;
use crate::allowance::Allowance;
use crate::data::Action;
use crate::data::{Grid, Rng};
use crate::record::Recorded;
use crate::session::session_methods;
use crate::{Cell, Size};

/// Tiles that a hint may look at in search of a new way to win.
const HINT_STEPS: u64 = 60_000;

/// A link level in play.
///
/// ```
/// # use gridwright_runtime::{Game, Pack};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["**", "**"], kinds: 1))])"#)?;
/// # let Game::Link(mut game) = pack.levels()[0].start(1)? else { unreachable!() };
/// while let Some(&[a, b]) = game.moves().first() {
///     let made = game.link(a, b)?;
///     println!("draw {:?}, then slide {:?}", made.path, made.slides);
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The level's rules, with the board as it stands.
    now: Link,
    lanes: Lanes,
    played: Vec<Turn>,
    /// Moves that were known to clear the board. A hint tests them before it trusts them.
    plan: Vec<Pair>,
    allowance: Allowance,
    pub(crate) recorded: Recorded,

    seed: u64,
    rng: Rng,
}

#[derive(Clone, Debug)]
enum Turn {
    /// `planned` is the move's place in the plan, if it had one.
    Link { pair: Pair, made: Move, planned: Option<usize> },
    /// The board and the plan from before.
    Shuffle(Grid<Spot>, Vec<Pair>),
}

/// What a move did, for a game to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The kind of the two tiles that vanished.
    pub tile: Tile,
    /// The path's ends and corners. A corner may lie in the ring just outside the board.
    pub path: Vec<Cell>,
    /// The tiles that gravity then moved.
    pub slides: Vec<Slide>,
}

/// Why a move, a hint or a shuffle was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// One of the cells is not on the board.
    OffBoard,
    /// One of the cells holds no tile.
    NoTile,
    /// The two cells are the same.
    SameTile,
    /// The tiles are of different kinds.
    DifferentKinds,
    /// No path with at most two turns joins them.
    NoPath,
    /// The time has run out.
    OutOfTime,
    /// The level is won.
    GameOver,
    /// The hints are used up.
    NoHints,
    /// There is no move to hint at.
    NoMove,
    /// The shuffles are used up.
    NoShuffles,
    /// The shuffle found no arrangement that can be cleared.
    NoArrangement,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the cell is not on the board",
            Self::NoTile => "there is no tile there",
            Self::SameTile => "a tile cannot be linked to itself",
            Self::DifferentKinds => "the tiles are of different kinds",
            Self::NoPath => "no path with at most two turns joins the tiles",
            Self::OutOfTime => "the time has run out",
            Self::GameOver => "the game has ended",
            Self::NoHints => "no hints are left",
            Self::NoMove => "no move is left",
            Self::NoShuffles => "no shuffles are left",
            Self::NoArrangement => "no arrangement of these tiles was found that can be cleared",
        })
    }
}

impl std::error::Error for Refusal {}

impl Game {
    pub(super) fn new(link: &Link, rows: Grid<Spot>, plan: Vec<Pair>, seed: u64) -> Self {
        Self {
            lanes: Lanes::new(&rows, link.gravity),
            now: Link { rows, ..*link },
            played: Vec::new(),
            plan,
            allowance: Allowance::unlimited(),
            recorded: Recorded::default(),

            seed,
            rng: shuffler(seed),
        }
    }

    session_methods!(|game: &mut Self| game.rng = shuffler(game.seed));

    pub(crate) fn board(&self) -> &Grid<Spot> {
        &self.now.rows
    }

    /// The board's size, without the ring that paths may use.
    pub fn size(&self) -> Size {
        self.now.rows.size()
    }

    /// The tile that stands on `cell` now.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.now.rows.get(cell)?.tile()
    }

    /// Whether `cell` is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.now.rows.get(cell) == Some(&Spot::Wall)
    }

    /// The number of tiles on the board.
    pub fn tiles_left(&self) -> usize {
        self.now.tile_count()
    }

    /// Whether the board is clear.
    pub fn is_won(&self) -> bool {
        !self.now.rows.values().iter().any(Spot::holds_tile)
    }

    /// Every pair that can be linked now.
    pub fn moves(&self) -> Vec<[Cell; 2]> {
        self.open_pairs().collect()
    }

    /// Whether tiles are left but no move is.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.open_pairs().next().is_none()
    }

    fn open_pairs(&self) -> impl Iterator<Item = Pair> {
        let sight = Sight::new(&self.now.rows, self.now.border);
        self.now.rows.iter().filter(|(_, spot)| spot.holds_tile()).flat_map(move |(a, spot)| {
            let partners = sight.reach(a).into_iter();
            partners.filter(move |&b| a < b && self.now.rows[b] == *spot).map(move |b| [a, b])
        })
    }

    /// Removes the tiles on `a` and `b`, and lets gravity act. A refusal changes nothing.
    pub fn link(&mut self, a: Cell, b: Cell) -> Result<Move, Refusal> {
        self.require_play()?;
        if !self.size().contains(a) || !self.size().contains(b) {
            return Err(Refusal::OffBoard);
        }
        let (tile, other) = self.tile(a).zip(self.tile(b)).ok_or(Refusal::NoTile)?;
        if a == b {
            return Err(Refusal::SameTile);
        }
        if tile != other {
            return Err(Refusal::DifferentKinds);
        }
        let path = route(&self.now.rows, self.now.border, [a, b]).ok_or(Refusal::NoPath)?;
        (self.now.rows[a], self.now.rows[b]) = (Spot::Empty, Spot::Empty);
        let made = Move { tile, path, slides: self.lanes.settle(&mut self.now.rows) };
        let planned = self.plan.iter().position(|pair| pair.contains(&a) && pair.contains(&b));
        planned.map(|at| self.plan.remove(at));
        self.played.push(Turn::Link { pair: [a, b], made: made.clone(), planned });
        self.recorded.moves.push(Action::Link(a.pair(), b.pair()));
        Ok(made)
    }

    /// A move to suggest, for one hint. It leads to a win if the session knows of one or finds
    /// one in a short search; otherwise it is merely legal.
    pub fn hint(&mut self) -> Result<[Cell; 2], Refusal> {
        self.require_play()?;
        if self.allowance.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let any = self.open_pairs().next().ok_or(Refusal::NoMove)?;
        if !self.now.replays(&self.now.rows, &self.plan) {
            self.plan = self.now.clear_at_random(&mut Rng::new(0), HINT_STEPS).unwrap_or_default();
        }
        self.allowance.spend_hint();
        Ok(self.plan.first().copied().unwrap_or(any))
    }

    /// Rearranges all tiles, pins too, among the occupied cells, so that the board can be
    /// cleared. Returns where each tile went; all go at once. A refusal spends nothing.
    pub fn shuffle(&mut self) -> Result<Vec<Slide>, Refusal> {
        self.require_play()?;
        if self.allowance.shuffles_left() == Some(0) {
            return Err(Refusal::NoShuffles);
        }

        let mut rng = self.rng.clone();
        let (board, plan) = self.now.shuffled(&mut rng).ok_or(Refusal::NoArrangement)?;
        let by_kind = |board: &Grid<Spot>| {
            let mut cells = board.cells_where(Spot::holds_tile);
            cells.sort_by_key(|&cell| board[cell].tile());
            cells
        };
        let slides = by_kind(&self.now.rows).into_iter().zip(by_kind(&board));
        let before = std::mem::replace(&mut self.now.rows, board);
        self.played.push(Turn::Shuffle(before, std::mem::replace(&mut self.plan, plan)));
        self.rng = rng;
        self.allowance.spend_shuffle();
        self.recorded.moves.push(Action::Shuffle);
        Ok(slides.filter(|(from, to)| from != to).map(|(from, to)| Slide { from, to }).collect())
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.played.is_empty()
    }

    fn take_back(&mut self) -> bool {
        let board = &mut self.now.rows;
        match self.played.pop() {
            None => return false,
            Some(Turn::Shuffle(before, plan)) => (*board, self.plan) = (before, plan),
            Some(Turn::Link { pair, made, planned }) => {
                for slide in made.slides.iter().rev() {
                    board[slide.from] = std::mem::replace(&mut board[slide.to], Spot::Empty);
                }
                pair.into_iter().for_each(|cell| board[cell] = Spot::Tile(made.tile));
                if let Some(at) = planned {
                    self.plan.insert(at.min(self.plan.len()), pair);
                }
            }
        }
        true
    }
}

/// A stream of its own, so that shuffles do not echo the deal.
fn shuffler(seed: u64) -> Rng {
    Rng::new(!seed)
}
