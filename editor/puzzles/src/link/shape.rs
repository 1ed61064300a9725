//! What is inside a board's shape, and what lies round it.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Link, Spot, neighbours};

/// The empty cells and voids to which a way leads from the board's edge through others like them.
pub fn outside(link: &Link) -> Grid<bool> {
    let size = link.rows.size();
    let mut outside = link.rows.map(|_| false);
    let is_on_edge = |&cell: &_| neighbours(cell).into_iter().any(|next| !size.contains(next));
    let mut waiting = Vec::from_iter(size.cells().filter(is_on_edge));
    while let Some(cell) = waiting.pop() {
        let is_open = matches!(link.rows.get(cell), Some(Spot::Empty | Spot::Void));
        if is_open && link.ice_at(cell) == 0 && !std::mem::replace(&mut outside[cell], true) {
            waiting.extend(neighbours(cell));
        }
    }
    outside
}

/// The rows with voids round the shape, so that gravity keeps it. `None` if that changes nothing.
pub fn with_voids(link: &Link) -> Option<Grid<Spot>> {
    let outside = outside(link);
    let spot = |cell| if outside[cell] { Spot::Void } else { link.rows[cell] };
    Some(Grid::from_fn(link.rows.size(), spot))
        .filter(|rows| *rows != link.rows && link.tile_count() > 0)
}
