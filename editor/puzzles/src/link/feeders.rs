//! Under gravities that take turns: from which cells a tile can ever come beside some ice.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Pull, neighbours};
use gridwright_runtime::{Cell, Size};

/// More feeders than these are seldom all vacant, and would make huge boards slow.
const MOST_FEEDERS: usize = 128;

/// For each of the `frozen` cells: its neighbours, and the cells from which slides under any of the
/// gravities lead to one, nearest first. `None` for other cells, and where there are too many.
pub fn feeders(
    pull: &Pull,
    size: Size,
    frozen: impl Iterator<Item = Cell>,
) -> Grid<Option<Vec<Cell>>> {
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
