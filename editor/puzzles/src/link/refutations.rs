//! Proofs that a board cannot be cleared which need no search, and which a designer can see.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{LineOfSight, Link, Pull, Spot, tiles};
use gridwright_runtime::data::{Grid, link::KINDS};

use super::position::{Id, Position, TESTS_PER_STEP};
use super::relaxation::blocked_tiles;
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding, Verdict};
use crate::geometry::stroke::flood;
use crate::text;
use crate::text::Text;

fn proof(code: Code, text: Text, cells: Vec<Cell>) -> Finding {
    Finding::error(Verdict::Unsolvable, code, text).at(cells)
}

fn unreachable(cells: Vec<Cell>) -> Finding {
    proof(
        Code::UnreachableTile,
        text!("unreachable-tile", count = cells.len(), cells = &cells),
        cells,
    )
}

/// A part of the board that walls shut off, and whose tiles cannot pair up among themselves.
pub fn sealed_room(link: &Link) -> Option<Finding> {
    if !link.rows.values().contains(&Spot::Wall) {
        return None;
    }
    let size = link.rows.size();
    let is_open = |cell: Cell| match link.rows.get(cell) {
        Some(spot) => *spot != Spot::Wall,
        None => {
            link.border
                && (-1..=size.rows).contains(&cell.row)
                && (-1..=size.cols).contains(&cell.col)
        }
    };
    let mut seen = link.rows.map(|_| false);
    let mut rooms = Vec::new();
    for start in link.rows.cells_where(Spot::holds_tile) {
        if !seen[start] {
            let mut room = flood(start, is_open);
            room.retain(|&cell| link.rows.get(cell).is_some_and(Spot::holds_tile));
            for &cell in room.iter() {
                seen[cell] = true;
            }
            rooms.push(room);
        }
    }
    let room = rooms.into_iter().filter(|room| !pairs_up(&link.rows, room)).min_by_key(Vec::len)?;
    Some(match room.len() {
        1 => unreachable(room),
        count => proof(Code::SealedRoom, text!("sealed-room", count = count, cells = &room), room),
    })
}

/// Whether the room has an even number of tiles, and a slot for each kind with an odd number of pins.
fn pairs_up(board: &Grid<Spot>, room: &[Cell]) -> bool {
    let mut is_odd = [false; KINDS];
    let mut slots = 0;
    for &cell in room {
        match board[cell] {
            Spot::Tile(tile) => is_odd[tile.index()] ^= true,
            _ => slots += 1,
        }
    }
    room.len().is_multiple_of(2) && tiles().filter(|tile| is_odd[tile.index()]).count() <= slots
}

/// The first refutation that applies, from the most specific to the most general.
pub fn find(link: &Link, effort: &mut Effort) -> Result<Option<Finding>, Spent> {
    let position = Position::new(link);
    let cells = |ids: Vec<Id>| {
        let mut cells: Vec<Cell> = ids.into_iter().map(|id| position.piece(id).origin).collect();
        cells.sort_unstable();
        cells
    };
    let frozen = cells(position.ids().filter(|&id| position.never_thaws(id)).collect());
    if !frozen.is_empty() {
        let text = text!("ice-never-thaws", count = frozen.len(), cells = &frozen);
        return Ok(Some(proof(Code::IceNeverThaws, text, frozen)));
    }
    let walled_in = cut_off(link, &position, &link.rows.map(|spot| *spot == Spot::Wall), effort)?;
    if !walled_in.is_empty() {
        return Ok(Some(unreachable(cells(walled_in))));
    }
    if link.rows.values().contains(&Spot::Rock) {
        let buried = cells(cut_off(link, &position, &fixed_obstacles(link), effort)?);
        if !buried.is_empty() {
            let text = text!("buried-tile", count = buried.len(), cells = &buried);
            return Ok(Some(proof(Code::BuriedTile, text, buried)));
        }
    }
    if position.moves(&mut Vec::new()).next().is_none() {
        return Ok(Some(proof(
            Code::NoOpeningMove,
            text!("no-opening-move"),
            cells(position.ids().collect()),
        )));
    }
    if !position.only_opens_paths() {
        return Ok(None);
    }
    let blocked = cells(blocked_tiles(&position, |_| true, effort)?);
    Ok((!blocked.is_empty()).then(|| {
        proof(
            Code::BlockedPairs,
            text!("blocked-pairs", count = blocked.len(), cells = &blocked),
            blocked,
        )
    }))
}

/// The walls, and the rocks that never move because they rest on nothing that can go.
fn fixed_obstacles(link: &Link) -> Grid<bool> {
    let mut fixed = link.rows.map(|spot| matches!(spot, Spot::Wall | Spot::Rock));
    let pull = Pull::of(link);
    let mut is_changing = true;
    while is_changing {
        is_changing = false;
        for step in pull.lanes.iter().flat_map(|lanes| &lanes.runs).flat_map(|run| run.windows(2)) {
            if fixed[step[1]] && !fixed[step[0]] {
                fixed[step[1]] = false;
                is_changing = true;
            }
        }
    }
    fixed
}

/// The tiles that can be linked to no partner, even if only the `fixed` cells block paths and both
/// tiles may stand anywhere that they can slide to.
fn cut_off(
    link: &Link,
    position: &Position,
    fixed: &Grid<bool>,
    effort: &mut Effort,
) -> Result<Vec<Id>, Spent> {
    let mut found = Vec::new();
    if !fixed.values().contains(&true) || !position.has_steady_gravity() {
        return Ok(found);
    }
    let sight = LineOfSight::new(fixed.size(), link.border, |cell| fixed[cell]);
    let rays = Grid::from_fn(fixed.size(), |cell| sight.rays(cell));
    for a in position.ids() {
        let mut tests = 0;
        // Beginning with the next tile soon finds a partner nearby.
        let others = (a + 1..position.left as Id).chain((0..a).rev());
        let is_joined = others.filter(|&b| position.may_match(a, b)).any(|b| {
            let here = position.reachable_cells(a);
            let there = position.reachable_cells(b);
            here.iter().filter(|&&from| !fixed[from]).any(|&from| {
                tests += there.len() as u64;
                there.iter().any(|&to| !fixed[to] && sight.linked(&rays[from], &rays[to]))
            })
        });
        effort.spend(tests / TESTS_PER_STEP)?;
        if !is_joined {
            found.push(a);
        }
    }
    Ok(found)
}
