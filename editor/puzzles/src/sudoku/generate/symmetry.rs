//! The symmetry of a puzzle's givens.

use gridwright_runtime::{Cell, Size};

use crate::geometry::{Area, Symmetry};
use crate::sudoku::digits::Digits;

/// The cells in groups that the symmetry maps onto themselves.
pub fn orbits(size: Size, symmetry: Symmetry) -> Vec<Vec<Cell>> {
    let orbit = |cell| {
        let mut cells = [vec![cell], symmetry.images(cell, Area::whole(size))].concat();
        cells.sort_unstable();
        cells.dedup();
        (cells[0] == cell).then_some(cells)
    };
    size.cells().filter_map(orbit).collect()
}

/// The strongest symmetry that the givens have. An empty board is taken to have none.
pub fn symmetry_of(givens: &Digits) -> Symmetry {
    let is_whole = |group: &Vec<Cell>| {
        group.iter().all(|&cell| (givens[cell] == 0) == (givens[group[0]] == 0))
    };
    let fits = |&symmetry: &Symmetry| {
        givens.values().iter().any(|&digit| digit != 0)
            && orbits(givens.size(), symmetry).iter().all(is_whole)
    };
    let strongest_first = [
        Symmetry::QuarterTurn,
        Symmetry::Both,
        Symmetry::HalfTurn,
        Symmetry::LeftRight,
        Symmetry::TopBottom,
        Symmetry::Diagonal,
        Symmetry::AntiDiagonal,
    ];
    strongest_first.into_iter().find(fits).unwrap_or(Symmetry::Off)
}
