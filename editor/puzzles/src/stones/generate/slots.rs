//! Gives each `*` a stone. A game cannot be made to end on just those points, so this is a local
//! search among the colourings that have the right counts.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::stones::{Point, Side, Stones};

use super::wanted::Wanted;
use crate::effort::Spent;
use crate::stones::warnings::black_surplus;

/// Changes without progress after which the search starts afresh.
const PATIENCE: usize = 1500;

pub fn fill(template: &Stones, wanted: &mut Wanted, rng: &mut Rng) -> Result<Stones, Spent> {
    loop {
        let (mut best, cells) = coloured_at_random(template, rng);
        let mut least = wanted.cost(&best)?;
        let mut idle = 0;
        while least > 0.0 && idle < PATIENCE.min(cells.len().pow(2)) {
            let mut next = best.clone();
            for _ in 0..=rng.below(2) {
                let a = cells[rng.below(cells.len())];
                let b = cells[rng.below(cells.len())];
                (next.rows[a], next.rows[b]) = (next.rows[b], next.rows[a]);
            }
            let cost = wanted.cost(&next)?;
            idle = if cost < least { 0 } else { idle + 1 };
            if cost <= least {
                (best, least) = (next, cost);
            }
        }
        if least == 0.0 {
            return Ok(best);
        }
    }
}

/// The template with its slots filled, and the cells that got a stone. If the slots alone cannot
/// balance the two colours, the nearest empty points get the missing stones.
fn coloured_at_random(template: &Stones, rng: &mut Rng) -> (Stones, Vec<Cell>) {
    let mut cells = template.rows.cells_where(|point| *point == Point::Slot);
    let mut surplus = black_surplus(template);
    let owed = surplus.unsigned_abs() as usize;
    let needed = if owed > cells.len() { owed } else { cells.len() + (cells.len() - owed) % 2 };

    let mut empty = template.rows.cells_where(|point| *point == Point::Empty);
    rng.shuffle(&mut empty);
    let gap = |a: &Cell, b: &Cell| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col));
    empty.sort_by_cached_key(|cell| cells.iter().map(|slot| gap(cell, slot)).min());
    empty.truncate(needed - cells.len());
    cells.extend(empty);

    rng.shuffle(&mut cells);
    let mut stones = template.clone();
    for &cell in &cells {
        let side = if surplus > 0 { Side::White } else { Side::Black };
        stones.rows[cell] = Point::Stone(side);
        surplus += if side == Side::Black { 1 } else { -1 };
    }
    (stones, cells)
}
