use super::level::{Link, Spot, Tile};
use super::refusal::Refusal;
use super::rules::{Lanes, Pair, Slide, route};
use super::sight::LineOfSight;
use crate::data::{Grid, Rng};
use crate::session::{SessionState, session_methods};
use crate::{Action, Cell, Size};

/// A hint's budget for finding a new solution, in tiles examined.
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
    pub(super) current: Link,
    lanes: Lanes,
    pub(super) history: Vec<Turn>,
    /// Moves that cleared an earlier position, less those made since. A hint replays them first.
    plan: Vec<Pair>,
    pub(crate) state: SessionState,
    seed: u64,
    shuffle_rng: Rng,
}

#[derive(Clone, Debug)]
pub(super) enum Turn {
    /// `plan_index` is the place in the plan that the move had, if any.
    Link { pair: Pair, made: Move, plan_index: Option<usize> },
    /// The board and the plan from before the shuffle.
    Shuffle { board: Grid<Spot>, plan: Vec<Pair> },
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

impl Game {
    pub(super) fn new(link: &Link, rows: Grid<Spot>, plan: Vec<Pair>, seed: u64) -> Self {
        Self {
            lanes: Lanes::new(&rows, link.gravity),
            current: Link { rows, ..link.clone() },
            history: Vec::new(),
            plan,
            state: SessionState::default(),
            seed,
            shuffle_rng: shuffle_rng(seed),
        }
    }

    session_methods!(|game: &mut Self| game.shuffle_rng = shuffle_rng(game.seed));

    /// The board's size, without the ring that paths may use.
    pub fn size(&self) -> Size {
        self.current.rows.size()
    }

    /// The tile that stands on `cell` now.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.current.rows.get(cell)?.tile()
    }

    /// Whether `cell` is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.current.rows.get(cell) == Some(&Spot::Wall)
    }

    /// The number of tiles on the board.
    pub fn tiles_left(&self) -> usize {
        self.current.tile_count()
    }

    /// Whether the board is clear.
    pub fn is_won(&self) -> bool {
        !self.current.rows.values().iter().any(Spot::holds_tile)
    }

    /// Every pair that can be linked now.
    pub fn moves(&self) -> Vec<[Cell; 2]> {
        self.legal_moves().collect()
    }

    /// Whether tiles are left but no move is.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.legal_moves().next().is_none()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Pair> {
        let sight = LineOfSight::new(&self.current.rows, self.current.border);
        self.current.rows.iter().filter(|(_, spot)| spot.holds_tile()).flat_map(move |(a, spot)| {
            let partners = sight.reachable_from(a).into_iter();
            partners.filter(move |&b| a < b && self.current.rows[b] == *spot).map(move |b| [a, b])
        })
    }

    /// Removes the tiles on `a` and `b`, and lets gravity act. A refusal leaves the board alone.
    pub fn link(&mut self, a: Cell, b: Cell) -> Result<Move, Refusal> {
        let result = self.try_link(a, b);
        self.counted(result)
    }

    fn try_link(&mut self, a: Cell, b: Cell) -> Result<Move, Refusal> {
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
        let path = route(&self.current.rows, self.current.border, [a, b]).ok_or(Refusal::NoPath)?;
        self.current.rows[a] = Spot::Empty;
        self.current.rows[b] = Spot::Empty;
        let made = Move { tile, path, slides: self.lanes.settle(&mut self.current.rows) };
        let plan_index = self.plan.iter().position(|pair| pair.contains(&a) && pair.contains(&b));
        if let Some(index) = plan_index {
            self.plan.remove(index);
        }
        self.history.push(Turn::Link { pair: [a, b], made: made.clone(), plan_index });
        self.state.actions.push(Action::Link(a, b));
        Ok(made)
    }

    /// A move to suggest, for one hint. It leads to a win if the session knows of one or finds
    /// one in a short search; otherwise it is merely legal.
    pub fn hint(&mut self) -> Result<[Cell; 2], Refusal> {
        self.require_play()?;
        if self.state.allowance.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let first_legal = self.legal_moves().next().ok_or(Refusal::NoMove)?;
        if !self.current.is_cleared_by(&self.current.rows, &self.plan) {
            self.plan =
                self.current.clear_at_random(&mut Rng::new(0), HINT_STEPS).unwrap_or_default();
        }
        self.state.spend_hint();
        Ok(self.plan.first().copied().unwrap_or(first_legal))
    }

    /// Rearranges all tiles, pins too, among the occupied cells, so that the board can be
    /// cleared. Returns where each tile went; all go at once. A refusal spends nothing.
    pub fn shuffle(&mut self) -> Result<Vec<Slide>, Refusal> {
        self.require_play()?;
        if self.state.allowance.shuffles_left() == Some(0) {
            return Err(Refusal::NoShuffles);
        }

        let mut rng = self.shuffle_rng.clone();
        let (board, plan) = self.current.shuffled(&mut rng).ok_or(Refusal::NoArrangement)?;
        let slides = shuffle_slides(&self.current.rows, &board);
        self.history.push(Turn::Shuffle {
            board: std::mem::replace(&mut self.current.rows, board),
            plan: std::mem::replace(&mut self.plan, plan),
        });
        self.shuffle_rng = rng;
        self.state.allowance.spend_shuffle();
        self.state.actions.push(Action::Shuffle);
        Ok(slides)
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    fn take_back(&mut self) -> bool {
        match self.history.pop() {
            None => return false,
            Some(Turn::Shuffle { board, plan }) => {
                self.current.rows = board;
                self.plan = plan;
            }
            Some(Turn::Link { pair, made, plan_index }) => {
                let board = &mut self.current.rows;
                for slide in made.slides.iter().rev() {
                    board[slide.from] = std::mem::replace(&mut board[slide.to], Spot::Empty);
                }
                for cell in pair {
                    board[cell] = Spot::Tile(made.tile);
                }
                if let Some(index) = plan_index {
                    self.plan.insert(index.min(self.plan.len()), pair);
                }
            }
        }
        true
    }
}

/// The slides that turn one arrangement of the tiles into another. Tiles of one kind keep their
/// order, so swapping the arguments gives the same slides backwards.
pub(super) fn shuffle_slides(before: &Grid<Spot>, after: &Grid<Spot>) -> Vec<Slide> {
    let by_kind = |board: &Grid<Spot>| {
        let mut cells = board.cells_where(Spot::holds_tile);
        cells.sort_by_key(|&cell| board[cell].tile());
        cells
    };
    let ends = by_kind(before).into_iter().zip(by_kind(after));
    ends.filter(|(from, to)| from != to).map(|(from, to)| Slide { from, to }).collect()
}

/// Shuffles draw from a stream of their own, which is independent of the deal's.
fn shuffle_rng(seed: u64) -> Rng {
    Rng::new(!seed)
}
