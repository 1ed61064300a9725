//! Adds ice or rocks at random, symmetrically, for as long as the level stays solvable.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{Ice, Link, Pair, Spot, write_proof};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};

use super::explain::fitted_counts;
use super::layers::Obstacle;
use super::solve::solve;
use crate::effort::{Control, Effort};
use crate::geometry::{Area, Symmetry};
use crate::text;
use crate::text::Text;

/// To prove the level after each addition.
const STEPS_EACH: u64 = 20_000;
/// Additions in a row that fail, after which the board counts as full.
const MOST_MISSES: usize = 40;
/// Seeds on which the runtime's dealer must still succeed on a mask.
const SEEDS: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scatter {
    /// Ice of one hit goes over a tile, and a rock takes a tile's place.
    pub obstacle: Obstacle,
    /// The cells wanted.
    pub amount: usize,
    /// About the middle of the board's tiles.
    pub symmetry: Symmetry,
}

impl Scatter {
    /// The level with up to `amount` more obstacles, and how many that is.
    pub fn apply(
        self,
        level: &Level,
        link: &Link,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<(Level, usize), Text> {
        let mut best = None;
        let mut now = link.clone();
        let mut added = 0;
        let mut misses = 0;
        for group in self.groups(link, rng) {
            if added + group.len() > self.amount {
                continue;
            }
            if misses == MOST_MISSES || control.is_cancelled() {
                break;
            }
            control.set_progress(added as u64, self.amount as u64);
            let next = match self.obstacle {
                Obstacle::Ice => with_ice(&now, &group),
                Obstacle::Rock => with_rocks(&now, &group, rng),
            };
            misses += 1;
            if let Some(moves) = prove(&next, control) {
                best = Some(moves);
                now = next;
                added += group.len();
                misses = 0;
            }
        }
        let moves = best.ok_or(text!("nothing-scattered"))?;
        let proof = (now.slot_count() == 0).then(|| write_proof(&moves));
        Ok((Level { puzzle: Puzzle::Link(now), proof, ..level.clone() }, added))
    }

    /// The sets of cells that are each other's images, in random order.
    fn groups(self, link: &Link, rng: &mut Rng) -> Vec<Vec<Cell>> {
        let all_tiles = link.rows.cells_where(Spot::holds_tile);
        let frame =
            Area::around(all_tiles.iter().copied()).unwrap_or(Area::whole(link.rows.size()));
        // Among slots, a pin was put there on purpose.
        let spares_pins = self.obstacle == Obstacle::Rock && link.slot_count() > 0;
        let is_free = |&cell: &Cell| {
            let fits =
                |spot: &Spot| if spares_pins { *spot == Spot::Slot } else { spot.holds_tile() };
            link.rows.get(cell).is_some_and(fits) && link.ice_at(cell) == 0
        };
        let mut groups = Vec::new();
        for cell in all_tiles {
            let mut group = self.symmetry.images(cell, frame);
            group.push(cell);
            group.sort_unstable();
            group.dedup();
            if group[0] == cell && group.iter().all(is_free) {
                groups.push(group);
            }
        }
        rng.shuffle(&mut groups);
        if self.obstacle == Obstacle::Rock {
            // Tiles must stay even, so cells that are their own images go two at a time.
            let (odd, even): (Vec<_>, _) =
                groups.into_iter().partition(|group| group.len() % 2 == 1);
            groups = even;
            groups.extend(odd.chunks_exact(2).map(<[_]>::concat));
            rng.shuffle(&mut groups);
        }
        groups
    }
}

fn with_ice(link: &Link, cells: &[Cell]) -> Link {
    let hits = |cell| Ice(if cells.contains(&cell) { 1 } else { link.ice_at(cell) });
    Link { ice: Some(Grid::from_fn(link.rows.size(), hits)), ..link.clone() }
}

/// On a pinned board, tiles that lose their partners become each other's.
fn with_rocks(link: &Link, cells: &[Cell], rng: &mut Rng) -> Link {
    let mut changed = link.clone();
    for &cell in cells {
        changed.rows[cell] = Spot::Rock;
    }
    if link.slot_count() == 0 {
        for kinds in changed.unpaired_kinds().chunks_exact(2) {
            let of_first = changed.rows.cells_where(|spot| *spot == Spot::Tile(kinds[0]));
            if let Some(cell) = rng.pick(&of_first) {
                changed.rows[cell] = Spot::Tile(kinds[1]);
            }
        }
    }
    if !link.counts.is_empty() {
        changed.counts = fitted_counts(&changed).unwrap_or(changed.counts);
    }
    changed
}

fn prove(link: &Link, control: &Control) -> Option<Vec<Pair>> {
    if !link.faults().is_empty() {
        return None;
    }
    let moves = solve(link, &mut Effort::quiet(STEPS_EACH, control)).ok()?.ok()?;
    let is_dealt = |seed| link.deal(&mut Rng::new(seed)).is_some();
    (link.slot_count() == 0 || (0..SEEDS).all(is_dealt)).then_some(moves)
}
