//! Upper bounds on the hits that ice can still get. A position is lost once a tile needs more.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Pull, neighbours};
use gridwright_runtime::{Cell, Size};

use super::{Id, Piece, Position, ROCK, VACANT};

/// Ice with more feeders than this gets the trivial bound: so many are seldom all vacant, and counting
/// them would make huge boards slow.
const MOST_FEEDERS: usize = 128;

impl Position {
    /// Whether too few tiles can still come beside this one to thaw it.
    pub fn never_thaws(&self, id: Id) -> bool {
        let &Piece { at, is_frozen, .. } = self.piece(id);
        let wanted = usize::from(self.ice[at]);
        is_frozen && self.possible_hits(at, wanted) < wanted
    }

    /// Whether some tile can never thaw, so that the position is lost.
    pub fn has_stranded_ice(&self) -> bool {
        self.iced_tiles.iter().any(|&id| self.never_thaws(id))
    }

    /// An upper bound on the hits that the ice on `frozen` can still get, capped at `enough`.
    pub fn possible_hits(&self, frozen: Cell, enough: usize) -> usize {
        if self.has_steady_gravity() {
            return self.tiles_in_runs_beside(frozen, enough);
        }
        let is_tile = |cell: &&Cell| self.occupant[**cell] < self.starts[ROCK];
        match self.feeders_of(frozen) {
            Some(cells) => cells.iter().filter(is_tile).take(enough).count(),
            None => (self.left - 1).min(enough),
        }
    }

    /// Under steady gravity, the tiles that stand on a neighbour of `frozen` or can slide onto one.
    fn tiles_in_runs_beside(&self, frozen: Cell, enough: usize) -> usize {
        let mut found = 0;
        for beside in neighbours(frozen).iter().filter(|&&cell| self.ice.size().contains(cell)) {
            let (run, height) = self.run_through(beside);
            // Nothing passes the frozen tile, and each rock takes up a cell for good.
            let floor =
                run[..height].iter().rposition(|&cell| cell == frozen).map_or(0, |own| own + 1);
            let mut lowest = floor;
            for (&cell, index) in
                run[floor..].iter().take_while(|&&cell| cell != frozen).zip(floor..)
            {
                match self.occupant[cell] {
                    VACANT => {}
                    rock if rock >= self.starts[ROCK] => lowest += 1,
                    _ => found += usize::from(index >= height && lowest <= height),
                }
                if found == enough {
                    return found;
                }
            }
        }
        found
    }

    fn feeders_of(&self, frozen: Cell) -> Option<&[Cell]> {
        let origins = || self.iced_tiles.iter().map(|&id| self.piece(id).origin);
        self.feeders.get_or_init(|| feeders(&self.pull, self.ice.size(), origins()))[frozen]
            .as_deref()
    }
}

/// The *feeders* of each `frozen` cell, nearest first: its neighbours, and every cell from which a tile
/// can slide to one under any of the gravities. `None` for other cells, and where there are too many.
fn feeders(pull: &Pull, size: Size, frozen: impl Iterator<Item = Cell>) -> Grid<Option<Vec<Cell>>> {
    let mut slides_from = Grid::filled(size, Vec::new());
    for step in pull.lanes.iter().flat_map(|lanes| &lanes.runs).flat_map(|run| run.windows(2)) {
        slides_from[step[0]].push(step[1]);
    }
    let mut found_for = Grid::filled(size, None);
    // Breadth first, against the slides. Nothing passes through the ice itself.
    let mut flood = |ice: Cell| {
        let mut cells =
            Vec::from_iter(neighbours(ice).into_iter().filter(|&cell| size.contains(cell)));
        for &cell in cells.iter().chain([&ice]) {
            found_for[cell] = Some(ice);
        }
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            if cells.len() > MOST_FEEDERS {
                return None;
            }
            let is_new = |from: &&Cell| found_for[**from].replace(ice) != Some(ice);
            cells.extend(slides_from[cell].iter().filter(is_new));
            done += 1;
        }
        Some(cells)
    };
    let mut feeders = Grid::filled(size, None);
    for ice in frozen {
        feeders[ice] = flood(ice);
    }
    feeders
}
