//! Decides a link level that has no faults, by the cheapest means that will do.

use gridwright_runtime::data::link::{Link, Pair, Quota, Spot};
use gridwright_runtime::data::{Grid, Rng, finish};

use super::refutations;
use super::search::{self, Searched};
use crate::effort::{Control, Effort, Spent};
use crate::finding::{Code, Finding, Verdict};
use crate::text;

const STEPS_PER_RANDOM_DEAL: u64 = 40_000;

/// A deal, and moves that clear it.
pub type Proven = (Grid<Spot>, Vec<Pair>);

/// Moves that clear some deal of a level without faults, or why there are none.
pub fn solve(link: &Link, effort: &mut Effort) -> Result<Result<Vec<Pair>, Finding>, Spent> {
    if let Some(finding) = refutations::sealed_room(link) {
        return Ok(Err(finding));
    }
    // The dealer's random play clears most masks, and boards too large for a careful search.
    let steps = link.tile_count() as u64 * 32;
    if link.slot_count() > 0 || link.tile_count() > 256 {
        effort.spend(steps / 8)?;
        if let Some(moves) = finish(link.clear_at_random(&mut Rng::new(0), steps)) {
            return Ok(Ok(moves));
        }
    }
    if let Some(finding) = refutations::find(link, effort)? {
        return Ok(Err(finding));
    }
    Ok(match search::search(link, effort)? {
        Searched::Cleared(moves) => Ok(moves),
        Searched::Stuck { moves, tiles } => {
            let text = text!("dead-end", moves = moves, count = tiles.len(), cells = &tiles);
            Err(Finding::error(Verdict::Unsolvable, Code::DeadEnd, text).at(tiles))
        }
    })
}

/// The slots filled at random with the right kinds, as a game with its own dealer would.
pub fn random_deal(link: &Link, rng: &mut Rng) -> Grid<Spot> {
    let mut tiles = Quota::new(link).into_tiles(rng);
    link.rows
        .map(|&spot| if spot == Spot::Slot { tiles.pop().map_or(spot, Spot::Tile) } else { spot })
}

/// A plain random deal with moves that clear it, or `None` if a short search shows that none do.
pub fn prove_random_deal(
    link: &Link,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Proven>, Spent> {
    let dealt = Link { rows: random_deal(link, rng), ..link.clone() };
    let moves = solve(&dealt, &mut Effort::quiet(STEPS_PER_RANDOM_DEAL, control))?;
    Ok(moves.ok().map(|moves| (dealt.rows, moves)))
}
