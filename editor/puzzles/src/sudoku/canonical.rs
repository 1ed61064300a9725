//! A sudoku whatever its orientation, the names of its digits as far as its constraints allow
//! and, under classic rules, the order of its lines.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::sudoku::{Given, Region, Relabelling, Sudoku, boxes};

use super::classic_canonical;
use super::clues::in_order;
use super::digits::givens;
use crate::canonical_hash::{CanonicalHash, relabeller};
use crate::geometry::Orientation;

pub fn form(sudoku: &Sudoku) -> CanonicalHash {
    let standard = boxes(sudoku.rows.size());
    let regions = sudoku.regions.as_ref().or(standard.as_ref());
    // Any other rule or layer may forbid reordering the lines.
    let has_only_regions =
        *sudoku == Sudoku { regions: sudoku.regions.clone(), ..Sudoku::new(sudoku.rows.clone()) };
    if let Some((regions, standard)) = regions.zip(standard.as_ref())
        && has_only_regions
        && !sudoku.rows.values().contains(&Given::Slot)
    {
        // Oblong boxes may be painted upright, which is the classic board transposed.
        for transposes in [false, true] {
            let orientation = Orientation { transposes, ..Orientation::default() };
            if partition(&orientation.apply(regions)) == partition(standard) {
                return CanonicalHash::of(classic_canonical::form(
                    &orientation.apply(&givens(sudoku)),
                ));
            }
        }
    }
    let clues = sudoku.clues();
    let relabelling = Relabelling::keeping(&clues);
    CanonicalHash::least(|orientation| {
        // A digit is known by its class, and by when it first appears.
        let mut number = relabeller();
        let givens = orientation.apply(&sudoku.rows).map(|given| match *given {
            Given::Digit(digit) => (Given::Digit(number(digit)), relabelling.class_of(digit)),
            other => (other, 0),
        });
        let regions = regions.map(|regions| partition(&orientation.apply(regions)));
        let image = |cell| orientation.image(cell, sudoku.rows.size());
        Some(CanonicalHash::of((givens, regions, in_order(&clues, image))))
    })
}

/// Which cells share a region, whatever the regions are called.
fn partition(regions: &Grid<Region>) -> Grid<u8> {
    let mut number = relabeller();
    regions.map(|region| number(region.0))
}
