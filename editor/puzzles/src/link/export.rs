//! What games get with a link level: proven deals of a mask, or the winning moves of a pinned board.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{Link, ProvenDeal, read_proof, write_proof};
use gridwright_runtime::data::{Level, Puzzle};

use super::generate::proven_deals;
use super::gravity::oriented;
use crate::geometry::Orientation;
use crate::report::Solution;
use crate::text;
use crate::text::Text;

pub fn add(link: &Link, solution: Option<&Solution>, deals: usize, shipped: &mut Level) {
    let Some(Solution::Link { deal, moves }) = solution else { return };
    if link.slot_count() == 0 {
        // With the winning moves at hand, the runtime's hints lead to a win.
        shipped.proof = Some(write_proof(moves));
        return;
    }
    shipped.fallback = proven_deals(link, (deal.clone(), moves.clone()), deals)
        .into_iter()
        .map(|(deal, moves)| ProvenDeal { rows: deal.row_strings(), proof: write_proof(&moves) })
        .collect();
}

pub fn flip_rows(link: &Link, level: &mut Level) -> Result<(), Text> {
    let rows = link.rows.size().rows;
    let flip = |cell: Cell| Cell::new(rows - 1 - cell.row, cell.col);
    let flip_proof = |proof: &str| {
        let moves = read_proof(proof).unwrap_or_default();
        write_proof(&Vec::from_iter(moves.into_iter().map(|pair| pair.map(flip))))
    };
    level.proof = level.proof.as_deref().map(flip_proof);
    for deal in &mut level.fallback {
        deal.rows.reverse();
        deal.proof = flip_proof(&deal.proof);
    }
    let (gravity, gravities) =
        oriented(link, Orientation::FLIP_ROWS).ok_or(text!("cannot-flip"))?;
    level.puzzle = Puzzle::Link(Link { gravity, gravities, ..link.clone() });
    Ok(())
}
