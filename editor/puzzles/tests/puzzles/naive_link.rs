//! The link rules again, as plainly as possible and with nothing shared.

use std::collections::HashSet;

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Gravity, Link, Settle, Spot, tiles};
use gridwright_runtime::{Cell, Size};

const WAYS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub spots: Grid<Spot>,
    pub ice: Grid<u8>,
    moves: usize,
}

pub struct Naive<'a> {
    link: &'a Link,
    lost: HashSet<State>,
}

impl<'a> Naive<'a> {
    pub fn new(link: &'a Link) -> Self {
        Self { link, lost: HashSet::new() }
    }

    pub fn opening(&self, deal: &Grid<Spot>) -> State {
        let no_ice = deal.map(|_| 0);
        let ice = self.link.ice.as_ref().map_or(no_ice, |ice| ice.map(|hits| hits.0));
        State { spots: deal.clone(), ice, moves: 0 }
    }

    fn walks(
        &self,
        state: &State,
        from: Cell,
        (down, right): (i32, i32),
        turns: u8,
        goal: Cell,
    ) -> bool {
        let at = from.offset(down, right);
        let size = state.spots.size();
        let in_ring =
            self.link.border && Size::new(size.rows + 2, size.cols + 2).contains(at.offset(1, 1));
        let is_open = |spot: &Spot| matches!(spot, Spot::Empty | Spot::Void) && state.ice[at] == 0;
        let ways = [((down, right), 0), ((right, down), 1), ((-right, -down), 1)];
        at == goal
            || state.spots.get(at).map_or(in_ring, is_open)
                && ways.iter().any(|&(way, turn)| {
                    turns + turn <= 2 && self.walks(state, at, way, turns + turn, goal)
                })
    }

    pub fn moves(&self, state: &State) -> Vec<[Cell; 2]> {
        let mut free = state.spots.cells_where(Spot::holds_tile);
        free.retain(|&cell| state.ice[cell] == 0);
        let pairs = free.iter().flat_map(|&a| free.iter().map(move |&b| [a, b]));
        let is_move = |&[a, b]: &[Cell; 2]| {
            a < b
                && state.spots[a] == state.spots[b]
                && WAYS.iter().any(|&way| self.walks(state, a, way, 0, b))
        };
        pairs.filter(is_move).collect()
    }

    /// The cell to which gravity pulls from this one, whatever is there.
    fn pull(&self, cell: Cell, state: &State) -> Option<Cell> {
        if let Some(slopes) = &self.link.slopes {
            let (down, right) = slopes[cell].0?.step();
            return Some(cell.offset(down, right))
                .filter(|&to| slopes.get(to) == Some(&slopes[cell]));
        }
        let Cell { row, col } = cell;
        let size = state.spots.size();
        let split = |at: i32, length: i32, apart: bool| {
            let step = if (at < length / 2) == apart { -1 } else { 1 };
            ((at + step < length / 2) == (at < length / 2)).then_some(at + step)
        };
        let in_turn = self.link.gravities.iter().cycle().nth(state.moves);
        Some(match in_turn.unwrap_or(&self.link.gravity) {
            Gravity::Off => return None,
            Gravity::Down => Cell::new(row + 1, col),
            Gravity::Up => Cell::new(row - 1, col),
            Gravity::Left => Cell::new(row, col - 1),
            Gravity::Right => Cell::new(row, col + 1),
            Gravity::ApartHorizontal => Cell::new(row, split(col, size.cols, true)?),
            Gravity::TogetherHorizontal => Cell::new(row, split(col, size.cols, false)?),
            Gravity::ApartVertical => Cell::new(split(row, size.rows, true)?, col),
            Gravity::TogetherVertical => Cell::new(split(row, size.rows, false)?, col),
        })
    }

    /// `cell`, and the cells of its lane from there down to the floor.
    fn way_down(&self, cell: Cell, state: &State) -> Vec<Cell> {
        let is_open = |&cell: &Cell| {
            state.spots.get(cell).is_some_and(|spot| !matches!(spot, Spot::Wall | Spot::Void))
                && state.ice[cell] == 0
        };
        let below = |&cell: &Cell| self.pull(cell, state).filter(is_open);
        std::iter::successors(Some(cell).filter(is_open), below).collect()
    }

    /// Works out for each piece by itself how far it falls.
    pub fn after(&self, before: &State, pair: [Cell; 2]) -> State {
        let mut state = before.clone();
        for cell in pair {
            state.spots[cell] = Spot::Empty;
            for (down, right) in WAYS {
                if let Some(hits) = state.ice.get_mut(cell.offset(down, right)) {
                    *hits = hits.saturating_sub(1);
                }
            }
        }
        let cells = || before.spots.size().cells();
        let touched =
            cells().filter(|&cell| pair.contains(&cell) || before.ice[cell] != state.ice[cell]);
        let floors = Vec::from_iter(touched.filter_map(|cell| self.way_down(cell, &state).pop()));
        let is_piece = |spot: Spot| spot.holds_tile() || spot == Spot::Rock;
        let mut spots = state.spots.map(|&spot| if is_piece(spot) { Spot::Empty } else { spot });
        for from in cells().filter(|&cell| is_piece(state.spots[cell])) {
            let way = self.way_down(from, &state);
            let gaps = way.iter().filter(|&&cell| state.spots[cell] == Spot::Empty).count();
            let fall = match self.link.settle {
                Settle::Board => gaps,
                Settle::Line if way.last().is_some_and(|floor| floors.contains(floor)) => gaps,
                Settle::Line => 0,
                Settle::Step => way.iter().filter(|cell| pair.contains(cell)).count(),
            };
            spots[way.get(fall).copied().unwrap_or(from)] = state.spots[from];
        }
        State { spots, moves: state.moves + 1, ..state }
    }

    pub fn clears(&mut self, state: &State) -> bool {
        !state.spots.values().iter().any(Spot::holds_tile)
            || self.lost.insert(state.clone())
                && self.moves(state).into_iter().any(|pair| self.clears(&self.after(state, pair)))
    }

    /// Tries every filling of the slots with four kinds that meets the `counts`, or else in which no
    /// kind got a pair that a scarcer one should have.
    pub fn some_deal_clears(&mut self, board: &Grid<Spot>) -> bool {
        if let Some(&slot) = board.cells_where(|spot| *spot == Spot::Slot).first() {
            return tiles().take(4).any(|tile| {
                let mut filled = board.clone();
                filled[slot] = Spot::Tile(tile);
                self.some_deal_clears(&filled)
            });
        }
        let count =
            |board: &Grid<Spot>, tile| board.cells_where(|spot| *spot == Spot::Tile(tile)).len();
        let least =
            tiles().take(self.link.kinds as usize).map(|tile| count(board, tile)).min().unwrap();
        let is_fair = tiles().take(4).all(|tile| {
            let dealt = count(board, tile);
            let pinned = count(&self.link.rows, tile);
            match self.link.counts.get(tile.index()) {
                Some(&wanted) => dealt == wanted as usize,
                None => {
                    dealt == pinned + pinned % 2
                        || tile.index() < self.link.kinds as usize
                            && dealt % 2 == 0
                            && dealt <= least + 2
                }
            }
        });
        is_fair && self.clears(&self.opening(board))
    }
}
