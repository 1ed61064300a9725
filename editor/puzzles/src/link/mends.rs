//! Small changes after which a link board can be cleared. Each is proved before it is offered.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use gridwright_runtime::data::link::{Ice, Link, Spot, neighbours};

use super::layers::{ICE, ROWS};
use super::solve::solve;
use crate::definition::Context;
use crate::effort::Effort;
use crate::finding::{Finding, Verdict};
use crate::geometry::{Area, Symmetry};
use crate::mend::Mend;
use crate::text;

/// Steps for one candidate: a mend that is slow to prove makes a poor level anyway.
const STEPS_EACH: u64 = 20_000;
/// The cells of ice, nearest to the finding, on which thinner ice is tried.
const MOST_OBSTACLES: usize = 24;

type Change = Vec<(Cell, Spot)>;

pub fn suggest(link: &Link, finding: &Finding, _: Context, effort: &mut Effort) -> Vec<Mend> {
    let points_at_obstacles = finding.verdict == Verdict::Undecided && !finding.cells.is_empty();
    if finding.verdict != Verdict::Unsolvable && !points_at_obstacles {
        return Vec::new();
    }
    let mut obstacle_mends = Vec::new();
    if link.tile_count().is_multiple_of(2) {
        obstacle_mends.extend(thinner_ice(link, finding, effort));
        obstacle_mends.extend(fewer_rocks(link, finding, effort));
    }
    if points_at_obstacles {
        return obstacle_mends;
    }
    let mut offer = |candidates: Vec<Change>, label: &dyn Fn(&[Cell], Spot) -> text::Text| {
        let change = first_that_clears(link, candidates, set_spot, effort)?;
        let cells: Vec<Cell> = change.iter().map(|(cell, _)| *cell).collect();
        Some(Mend::put(label(&cells, change[0].1), &ROWS, change))
    };
    let remove = |cells: &[Cell], _| text!("mend-remove", cells = cells);
    let set = |cells: Vec<Cell>, spot| cells.into_iter().map(|cell| vec![(cell, spot)]).collect();
    let mends = if link.tile_count() % 2 == 1 {
        let unpaired = unpaired_pins(link);
        let added = unpaired.first().filter(|_| unpaired.len() > link.slot_count());
        vec![
            offer(set(by_symmetry(link, Spot::holds_tile), Spot::Empty), &remove),
            offer(
                set(by_symmetry(link, |spot| *spot == Spot::Empty), *added.unwrap_or(&Spot::Slot)),
                &|cells, _| text!("mend-add-tile", cells = cells),
            ),
        ]
    } else if let [first, second] = unpaired_pins(link)[..]
        && link.slot_count() == 0
    {
        let repaint = |from, to| set(link.rows.cells_where(|spot| *spot == from), to);
        let label = |cells: &[Cell], spot: Spot| {
            text!("mend-repaint", cells = cells, tile = spot.to_string())
        };
        vec![offer(repaint(first, second), &label), offer(repaint(second, first), &label)]
    } else {
        let walls =
            nearest_first(link.rows.cells_where(|spot| *spot == Spot::Wall), &finding.cells);
        let swap = |cells: &[Cell], _| text!("mend-swap", first = cells[0], second = cells[1]);
        vec![
            offer(swaps(link, &finding.cells), &swap),
            offer(set(walls, Spot::Empty), &|cells, _| text!("mend-remove-wall", cells = cells)),
        ]
    };
    obstacle_mends.into_iter().chain(mends.into_iter().flatten()).collect()
}

/// The smallest thinning of ice that lets the board be cleared. It tries single cells first, and
/// then the finding's cells together, or all the ice.
fn thinner_ice(link: &Link, finding: &Finding, effort: &mut Effort) -> Option<Mend> {
    let ice = link.ice.as_ref()?;
    let iced = nearest_first(ice.cells_where(|ice| ice.0 > 0), &finding.cells);
    // The changes that leave at most so many hits on each of the cells, the smallest change first.
    let thinned = |cells: &[Cell]| {
        let thickest = cells.iter().map(|&cell| ice[cell].0).max().unwrap_or(0);
        let to = |hits| {
            let thicker = cells.iter().filter(|&&cell| ice[cell].0 > hits);
            Vec::from_iter(thicker.map(|&cell| (cell, Ice(hits))))
        };
        Vec::from_iter((0..thickest).rev().map(to))
    };
    let apply = |link: &mut Link, cell, hits| {
        if let Some(ice) = &mut link.ice {
            ice[cell] = hits;
        }
    };
    let singly = iced.chunks(1).take(MOST_OBSTACLES).flat_map(thinned).collect();
    let change = first_that_clears(link, singly, apply, effort).or_else(|| {
        let mut together = [thinned(&finding.cells), thinned(&iced)].concat();
        together.sort_by_key(|change| {
            change.iter().map(|&(cell, left)| usize::from(ice[cell].0 - left.0)).sum::<usize>()
        });
        first_that_clears(link, together, apply, effort)
    })?;
    let mut cells = Vec::from_iter(change.iter().map(|(cell, _)| *cell));
    cells.sort_unstable();
    let label = match change.first()?.1 {
        Ice(0) => text!("mend-remove-ice", cells = &cells),
        Ice(hits) => text!("mend-thin-ice", cells = &cells, hits = u32::from(hits)),
    };
    Some(Mend::put(label, &ICE, change))
}

fn fewer_rocks(link: &Link, finding: &Finding, effort: &mut Effort) -> Option<Mend> {
    let rocks = nearest_first(link.rows.cells_where(|spot| *spot == Spot::Rock), &finding.cells);
    let candidates = rocks.into_iter().map(|cell| vec![(cell, Spot::Empty)]).collect();
    let change = first_that_clears(link, candidates, set_spot, effort)?;
    Some(Mend::put(text!("mend-remove-rock", cell = change[0].0), &ROWS, change))
}

fn set_spot(link: &mut Link, cell: Cell, spot: Spot) {
    link.rows[cell] = spot;
}

/// Each call gets a share of the effort, so that one sort of mend cannot starve the others.
fn first_that_clears<T: Copy>(
    link: &Link,
    candidates: Vec<Vec<(Cell, T)>>,
    apply: fn(&mut Link, Cell, T),
    effort: &mut Effort,
) -> Option<Vec<(Cell, T)>> {
    let size = link.rows.values().len() as u64;
    let try_each = |effort: &mut Effort| {
        for change in candidates {
            effort.spend(1 + size / 16)?;
            let mut changed = link.clone();
            for &(cell, symbol) in &change {
                apply(&mut changed, cell, symbol);
            }
            if changed.faults().is_empty()
                && let Some(Ok(_)) = effort.share(STEPS_EACH + size * 4, |e| solve(&changed, e))?
            {
                return Ok(Some(change));
            }
        }
        Ok(None)
    };
    effort.share(effort.limit() / 3, try_each).ok()??
}

fn unpaired_pins(link: &Link) -> Vec<Spot> {
    link.unpaired_kinds().into_iter().map(Spot::Tile).collect()
}

/// Where an odd count most likely comes from: an unpaired pin, or the tile that spoils the symmetry.
pub fn odd_tiles(link: &Link) -> Vec<Cell> {
    let unpaired = unpaired_pins(link);
    match link.rows.cells_where(|spot| unpaired.contains(spot)) {
        pins if unpaired.len() > link.slot_count() => pins,
        _ => by_symmetry(link, Spot::holds_tile).into_iter().take(1).collect(),
    }
}

/// The `wanted` cells, ordered by how symmetric the shape becomes when a tile is added or removed
/// there.
fn by_symmetry(link: &Link, wanted: impl Fn(&Spot) -> bool) -> Vec<Cell> {
    let Some(area) = Area::around(link.rows.cells_where(Spot::holds_tile)) else {
        return Vec::new();
    };
    let is_tile = |cell| link.rows.get(cell).is_some_and(Spot::holds_tile);
    let mirrors = [Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::HalfTurn];
    // A stray tile may stretch the shape's bounds, so the board's own axes count as well.
    let frames = [area, Area::whole(link.rows.size())];
    let axes = frames.into_iter().flat_map(|frame| mirrors.map(|mirror| (frame, mirror)));
    let twin =
        |(frame, mirror): (_, Symmetry), cell| mirror.images(cell, frame).pop().unwrap_or(cell);
    let flaws = |axis| {
        link.rows.size().cells().filter(|&cell| is_tile(cell) && !is_tile(twin(axis, cell))).count()
    };
    let axes: Vec<_> = axes.map(|axis| (axis, flaws(axis))).collect();
    let mut cells = link.rows.cells_where(wanted);
    cells.sort_by_cached_key(|&cell| {
        let flaws_after = |&(axis, flaws): &(_, usize)| match twin(axis, cell) {
            twin if twin == cell => flaws,
            twin if is_tile(twin) == is_tile(cell) => flaws + 1,
            _ => flaws.saturating_sub(1),
        };
        let mut after: Vec<usize> = axes.iter().map(flaws_after).collect();
        after.sort_unstable();
        let touching = neighbours(cell).into_iter().filter(|&next| is_tile(next)).count();
        (after, if is_tile(cell) { touching } else { 4 - touching })
    });
    cells
}

fn nearest_first(mut cells: Vec<Cell>, targets: &[Cell]) -> Vec<Cell> {
    let distance = |a: Cell, b: &Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    cells.sort_by_cached_key(|&cell| targets.iter().take(64).map(|to| distance(cell, to)).min());
    cells
}

/// Swaps of two different tiles, the first of them among `suspects`.
fn swaps(link: &Link, suspects: &[Cell]) -> Vec<Change> {
    let mut rng = Rng::new(0);
    let others = link.rows.cells_where(Spot::holds_tile);
    let mut firsts = suspects.to_vec();
    rng.shuffle(&mut firsts);
    let mut pairs: Vec<_> =
        firsts.iter().take(32).flat_map(|&a| others.iter().map(move |&b| (a, b))).collect();
    pairs.retain(|&(a, b)| link.rows[a] != link.rows[b]);
    rng.shuffle(&mut pairs);
    let swap = |(a, b): (Cell, Cell)| vec![(a, link.rows[b]), (b, link.rows[a])];
    pairs.into_iter().take(4000).map(swap).collect()
}
