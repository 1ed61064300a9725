use super::board::{Board, Crack, Slide};
use super::gravity::{Direction, Pull};
use super::level::{Ice, Link, Spot, Tile};
use super::refusal::Refusal;
use super::route::{Pair, route};
use super::sight::LineOfSight;
use crate::data::{Grid, Rng};
use crate::session::{SessionState, session_methods};
use crate::{Action, Cell, Size};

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
    /// The level as it was dealt.
    pub(super) level: Link,
    pub(super) board: Board,
    pull: Pull,
    pub(super) history: Vec<Turn>,
    /// A solution of an earlier position, without the moves made since. It may no longer win, so a
    /// hint replays it before it searches for another.
    pub(super) plan: Vec<Pair>,
    /// Whether `plan` is known to win: a hint has replayed it, and the player has followed it
    /// since.
    pub(super) is_plan_proven: bool,
    /// Whether a shuffle of this position has found no arrangement, as every later one would.
    pub(super) has_failed_shuffle: bool,
    pub(crate) state: SessionState,
    seed: u64,
    pub(super) shuffle_rng: Rng,
}

#[derive(Clone, Debug)]
pub(super) enum Turn {
    /// `plan_index` is the place in the plan that the move had, if any.
    Link { pair: Pair, made: Move, plan_index: Option<usize> },
    /// The board and the plan from before the shuffle.
    Shuffle { board: Grid<Spot>, plan: Vec<Pair>, slides: Vec<Slide> },
}

/// What a move did, for a game to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The kind of the two tiles that vanished.
    pub tile: Tile,
    /// The path's ends and corners. A corner may lie in the ring just outside the board.
    pub path: Vec<Cell>,
    /// The ice beside the two tiles, which they hit.
    pub cracks: Vec<Crack>,
    /// The tiles and rocks that gravity then moved.
    pub slides: Vec<Slide>,
}

impl Game {
    pub(super) fn new(link: &Link, rows: Grid<Spot>, plan: Vec<Pair>, seed: u64) -> Self {
        Self {
            pull: Pull::of(link),
            board: Board::new(link, rows.clone()),
            level: Link { rows, ..link.clone() },
            history: Vec::new(),
            plan,
            is_plan_proven: false,
            has_failed_shuffle: false,
            state: SessionState::default(),
            seed,
            shuffle_rng: shuffle_rng(seed),
        }
    }

    session_methods!(|game: &mut Self| game.shuffle_rng = shuffle_rng(game.seed));

    /// The board's size, without the ring that paths may use.
    pub fn size(&self) -> Size {
        self.board.spots.size()
    }

    /// The tile that stands on `cell` now.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.spots.get(cell)?.tile()
    }

    /// Whether `cell` is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.board.spots.get(cell) == Some(&Spot::Wall)
    }

    /// Whether `cell` is a void, which paths cross and tiles rest on.
    pub fn is_void(&self, cell: Cell) -> bool {
        self.board.spots.get(cell) == Some(&Spot::Void)
    }

    /// Whether a rock stands on `cell` now.
    pub fn is_rock(&self, cell: Cell) -> bool {
        self.board.spots.get(cell) == Some(&Spot::Rock)
    }

    /// The hits that the ice on `cell` still takes, or 0 if there is none. Ice on an empty cell is
    /// a crate.
    pub fn ice(&self, cell: Cell) -> u8 {
        self.board.ice.get(cell).copied().unwrap_or(0)
    }

    /// Where gravity will pull on `cell` after the next move, however the level states it.
    pub fn gravity(&self, cell: Cell) -> Option<Direction> {
        self.pull.lanes[self.pull.turn(self.board.moves)].slopes.get(cell)?.0
    }

    /// For the editor, which draws a game as it draws a level.
    #[doc(hidden)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of tiles on the board.
    pub fn tiles_left(&self) -> usize {
        self.board.spots.values().iter().filter(|spot| spot.holds_tile()).count()
    }

    /// Whether the board is clear.
    pub fn is_won(&self) -> bool {
        self.board.is_cleared()
    }

    /// Every pair that can be linked now.
    pub fn moves(&self) -> Vec<[Cell; 2]> {
        self.legal_moves().collect()
    }

    /// Whether tiles are left but no move is.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.legal_moves().next().is_none()
    }

    pub(super) fn legal_moves(&self) -> impl Iterator<Item = Pair> {
        let Board { spots, ice, .. } = &self.board;
        let sight = LineOfSight::of(&self.board, self.level.border);
        self.board.free_tiles().into_iter().flat_map(move |a| {
            let partners = sight.reachable_from(a).into_iter();
            partners
                .filter(move |&b| a < b && spots[b] == spots[a] && ice[b] == 0)
                .map(move |b| [a, b])
        })
    }

    /// The position as a level of its own, for the dealer.
    pub(super) fn position_as_level(&self) -> Link {
        let mut gravities = self.level.gravities.clone();
        gravities.rotate_left(self.board.moves % self.level.gravities.len().max(1));
        Link {
            rows: self.board.spots.clone(),
            ice: self.level.ice.as_ref().map(|_| self.board.ice.map(|&hits| Ice(hits))),
            counts: Vec::new(),
            gravities,
            ..self.level.clone()
        }
    }

    /// Maps each cell of the deal to the cell that its content is on now, or to `None` if its tile
    /// has been removed.
    pub(super) fn current_cells(&self) -> Grid<Option<Cell>> {
        let spots = &self.level.rows;
        let mut origins =
            Grid::from_fn(spots.size(), |cell| spots[cell].can_slide().then_some(cell));
        for turn in &self.history {
            let slides = match turn {
                Turn::Shuffle { slides, .. } => slides,
                Turn::Link { pair, made, .. } => {
                    for &cell in pair {
                        origins[cell] = None;
                    }
                    &made.slides
                }
            };
            let lifted = Vec::from_iter(slides.iter().map(|slide| origins[slide.from].take()));
            for (slide, origin) in slides.iter().zip(lifted) {
                origins[slide.to] = origin;
            }
        }
        let mut places =
            Grid::from_fn(spots.size(), |cell| (!spots[cell].can_slide()).then_some(cell));
        for (cell, origin) in origins.iter() {
            if let Some(origin) = *origin {
                places[origin] = Some(cell);
            }
        }
        places
    }

    /// Removes the tiles on `a` and `b`, hits the ice beside them, and lets gravity act. A refusal
    /// leaves the board alone.
    pub fn link(&mut self, a: Cell, b: Cell) -> Result<Move, Refusal> {
        let result = self.try_link(a, b);
        self.counted(result, || Action::Link(a, b))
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
        if self.ice(a) > 0 || self.ice(b) > 0 {
            return Err(Refusal::Frozen);
        }
        if tile != other {
            return Err(Refusal::DifferentKinds);
        }
        let path = route(&self.board, self.level.border, [a, b]).ok_or(Refusal::NoPath)?;
        let (cracks, slides) = self.board.remove([a, b], &self.pull);
        let made = Move { tile, path, cracks, slides };
        let plan_index = self.plan.iter().position(|pair| pair.contains(&a) && pair.contains(&b));
        self.has_failed_shuffle = false;
        self.is_plan_proven &= plan_index == Some(0);
        if let Some(index) = plan_index {
            self.plan.remove(index);
        }
        self.history.push(Turn::Link { pair: [a, b], made: made.clone(), plan_index });
        self.state.made(Action::Link(a, b));
        Ok(made)
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    fn take_back(&mut self) -> bool {
        self.is_plan_proven = false;
        self.has_failed_shuffle = false;
        match self.history.pop() {
            None => return false,
            Some(Turn::Shuffle { board, plan, .. }) => {
                self.board.spots = board;
                self.plan = plan;
            }
            Some(Turn::Link { pair, made, plan_index }) => {
                self.board.put_back(pair, Spot::Tile(made.tile), &made.cracks, &made.slides);
                if let Some(index) = plan_index {
                    self.plan.insert(index.min(self.plan.len()), pair);
                }
            }
        }
        true
    }
}

/// Shuffles draw from a stream of their own, which is independent of the deal's.
fn shuffle_rng(seed: u64) -> Rng {
    Rng::new(!seed)
}
