//! Link levels: can the board, or some deal of it, be cleared?

pub mod draw;
pub mod emblems;
pub mod generate;
pub(crate) mod gravity;
mod mends;
mod obstacles;
mod position;
mod rate;
pub mod search;

use gridwright_runtime::data::link::{Fault, KINDS, Link, Pair, Spot, read_proof};
use gridwright_runtime::data::{Grid, Level, Rng};

pub use mends::suggest;
pub use rate::{random_deal, rate};
use search::Searched;

use crate::effort::{Effort, Spent};
use crate::mend::{Edit, Mend};
use crate::report::{Finding, Outcome, Solution, Verdict};
use crate::setting::Setting;
use crate::text;
use crate::text::list;

/// A deal, and moves that clear it.
pub type Proven = (Grid<Spot>, Vec<Pair>);

pub fn check(link: &Link, level: &Level, effort: &mut Effort) -> Outcome {
    let faults = link.faults();
    if !faults.is_empty() {
        return Outcome::failed(faults.iter().map(|fault| explain(link, fault)));
    }
    let proven = level.proof.as_deref().and_then(read_proof).and_then(|moves| replay(link, moves));
    let mut outcome = match proven {
        Some(solution) => Outcome::solved(solution),
        None => match solve(link, effort) {
            Ok(Ok(moves)) => replay(link, moves).map(Outcome::solved).unwrap_or_default(),
            Ok(Err(finding)) => Outcome::failed([finding]),
            Err(Spent) => Outcome::failed([Finding::out_of_effort(effort.limit())]),
        },
    };
    outcome.findings.extend(too_many_kinds(link).into_iter().chain(too_little_time(link, level)));
    outcome
}

/// Moves that clear some deal of a level without faults, or why there are none.
fn solve(link: &Link, effort: &mut Effort) -> Result<Result<Vec<Pair>, Finding>, Spent> {
    if let Some(finding) = obstacles::sealed_room(link) {
        return Ok(Err(finding));
    }
    // The dealer's random play clears most masks, and boards too large for a careful search.
    let steps = link.tile_count() as u64 * 32;
    if link.slot_count() > 0 || link.tile_count() > 256 {
        effort.spend(steps / 8)?;
        if let Some(moves) = link.clear_at_random(&mut Rng::new(0), steps) {
            return Ok(Ok(moves));
        }
    }
    if let Some(finding) = obstacles::find(link, effort)? {
        return Ok(Err(finding));
    }
    Ok(match search::search(link, effort)? {
        Searched::Cleared(moves) => Ok(moves),
        Searched::Stuck { moves, tiles } => {
            let text = text!("dead-end", moves = moves, count = tiles.len(), cells = &tiles);
            Err(Finding::error(Verdict::Unsolvable, "dead-end", text).at(tiles))
        }
    })
}

fn replay(link: &Link, moves: Vec<Pair>) -> Option<Solution> {
    let deal = link.deal_for(&moves, &mut Rng::new(0))?;
    link.replays(&deal, &moves).then_some(Solution::Link { deal, moves })
}

fn explain(link: &Link, fault: &Fault) -> Finding {
    let invalid = |text| Finding::error(Verdict::Invalid, fault.code(), text);
    let unsolvable = |text| Finding::error(Verdict::Unsolvable, fault.code(), text);
    match fault {
        Fault::NoTiles => invalid(text!("no-tiles")),
        Fault::KindsOutOfRange => invalid(text!("kinds-out-of-range", kinds = link.kinds))
            .mended_by([use_kinds(link.kinds.clamp(1, KINDS as u32))]),
        Fault::OddTileCount => {
            let strays = mends::strays(link);
            unsolvable(text!("odd-tile-count", count = link.tile_count())).at(strays)
        }
        Fault::NoPartner(kinds) => {
            let is_lonely = |spot: &Spot| matches!(spot, Spot::Tile(tile) if kinds.contains(tile));
            let (count, slots) = (kinds.len(), link.slot_count());
            unsolvable(text!("no-partner", kinds = list(kinds), count = count, slots = slots))
                .at(link.rows.cells_where(is_lonely))
        }
    }
}

fn use_kinds(kinds: u32) -> Mend {
    Mend::new(text!("mend-kinds", kinds = kinds), Edit::Set(Setting::Kinds(kinds)))
}

fn too_many_kinds(link: &Link) -> Option<Finding> {
    let pairs = link.tile_count() as u32 / 2;
    (link.slot_count() > 0 && link.kinds > pairs).then(|| {
        let text = text!("too-many-kinds", kinds = link.kinds, pairs = pairs);
        Finding::warning("too-many-kinds", text).mended_by([use_kinds(pairs)])
    })
}

/// A second a pair is about the limit for a quick player; the mend gives a comfortable four.
fn too_little_time(link: &Link, level: &Level) -> Option<Finding> {
    let pairs = link.tile_count() as u32 / 2;
    let seconds = level.time_limit.filter(|seconds| (1..pairs).contains(seconds))?;
    let mend = Mend::new(
        text!("mend-time-limit", seconds = 4 * pairs),
        Edit::Set(Setting::TimeLimit(Some(4 * pairs))),
    );
    Some(
        Finding::warning(
            "time-too-short",
            text!("time-too-short", seconds = seconds, pairs = pairs),
        )
        .mended_by([mend]),
    )
}
