//! What is wrong with a link level, in a designer's words.

use gridwright_runtime::Size;
use gridwright_runtime::data::link::{CountsFault, Fault, Gravity, KINDS, Link, Spot, pin_counts};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};

use super::layers::{ICE, Obstacle};
use super::solve::solve;
use super::{mends, settings};
use crate::effort::Effort;
use crate::finding::{Code, Finding, Verdict};
use crate::mend::{Edit, Mend};
use crate::text;
use crate::text::{Text, list};

/// For finding out whether a board could be cleared without its ice or its rocks.
const STEPS_TO_BLAME: u64 = 2_000;

pub fn fault(link: &Link, fault: &Fault) -> Finding {
    let invalid = |code, text| Finding::error(Verdict::Invalid, code, text);
    let unsolvable = |code, text| Finding::error(Verdict::Unsolvable, code, text);
    match fault {
        Fault::NoTiles => invalid(Code::NoTiles, text!("no-tiles")),
        Fault::KindsOutOfRange => {
            invalid(Code::KindsOutOfRange, text!("kinds-out-of-range", kinds = link.kinds))
                .mended_by([use_kinds(link.kinds.clamp(1, KINDS as u32))])
        }
        Fault::OddTileCount => {
            let odd_tiles = mends::odd_tiles(link);
            unsolvable(Code::OddTileCount, text!("odd-tile-count", count = link.tile_count()))
                .at(odd_tiles)
        }
        Fault::NoPartner(kinds) => {
            let is_unpaired =
                |spot: &Spot| matches!(spot, Spot::Tile(tile) if kinds.contains(tile));
            let count = kinds.len();
            let slots = link.slot_count();
            unsolvable(
                Code::NoPartner,
                text!("no-partner", kinds = list(kinds), count = count, slots = slots),
            )
            .at(link.rows.cells_where(is_unpaired))
        }
        Fault::LayerSize(name) => {
            let size = link.rows.size();
            let text = text!("layer-size", name = *name, rows = size.rows, cols = size.cols);
            let fitted = Link {
                ice: fitted(&link.ice, size),
                slopes: fitted(&link.slopes, size),
                ..link.clone()
            };
            invalid(Code::LayerSize, text).mended_by([replace(text!("mend-fit-layers"), fitted)])
        }
        Fault::MisplacedIce(cells) => {
            invalid(Code::MisplacedIce, text!("misplaced-ice", cells = cells))
                .at(cells.clone())
                .mended_by([Mend::clear(text!("mend-remove-ice", cells = cells), &ICE, cells)])
        }
        Fault::TwoGravities => {
            invalid(Code::TwoGravities, text!("two-gravities")).mended_by(single_gravities(link))
        }
        Fault::Counts(fault) => {
            let text = match *fault {
                CountsFault::TooMany => text!("counts-too-many", limit = KINDS),
                CountsFault::Odd(tile) => text!("count-is-odd", tile = tile.to_string()),
                CountsFault::Total(total) => {
                    text!("counts-total", total = total, tiles = link.tile_count())
                }
                CountsFault::BelowPins(tile) => text!("count-below-pins", tile = tile.to_string()),
            };
            let fit = fitted_counts(link).map(|counts| {
                let label = text!("mend-counts", counts = list(&counts));
                Mend::set(label, &settings::COUNTS, counts)
            });
            let remove = Mend::set(text!("mend-no-counts"), &settings::COUNTS, Vec::<u32>::new());
            invalid(Code::BadCounts, text).mended_by(fit.into_iter().chain([remove]))
        }
    }
}

pub fn use_kinds(kinds: u32) -> Mend {
    Mend::set(text!("mend-kinds", kinds = kinds), &settings::KINDS, kinds)
}

fn replace(label: Text, link: Link) -> Mend {
    Mend::new(label, Edit::Replace(Puzzle::Link(link)))
}

fn fitted<T: Symbol>(layer: &Option<Grid<T>>, size: Size) -> Option<Grid<T>> {
    let layer = layer.as_ref()?;
    Some(Grid::from_fn(size, |cell| layer.get(cell).cloned().unwrap_or(T::EMPTY)))
}

/// One mend for each way in which the level states gravity. It removes the other ways.
fn single_gravities(link: &Link) -> Vec<Mend> {
    let none = Link { gravity: Gravity::Off, gravities: Vec::new(), slopes: None, ..link.clone() };
    let ways = [
        (text!("mode-slopes"), Link { slopes: link.slopes.clone(), ..none.clone() }),
        (text!("gravities"), Link { gravities: link.gravities.clone(), ..none.clone() }),
        (text!("gravity"), Link { gravity: link.gravity, ..none.clone() }),
    ];
    let stated = ways.into_iter().filter(|(_, only)| *only != none);
    stated.map(|(way, only)| replace(text!("mend-keep-only", way = way), only)).collect()
}

/// Counts near the stated ones that fit the board, if any can.
pub fn fitted_counts(link: &Link) -> Option<Vec<u32>> {
    let tiles = link.tile_count() as u32;
    let least = pin_counts(&link.rows).map(|pins| u32::from(pins).next_multiple_of(2));
    if tiles == 0 || tiles % 2 == 1 || least.iter().sum::<u32>() > tiles {
        return None;
    }
    let pinned_kinds = least.iter().rposition(|&pins| pins > 0).map_or(1, |last| last + 1);
    let mut counts = link.counts.clone();
    counts.resize(counts.len().clamp(pinned_kinds, KINDS), 0);
    for (count, least) in counts.iter_mut().zip(least) {
        *count = (*count / 2 * 2).clamp(least, tiles);
    }
    let mut total: u32 = counts.iter().sum();
    while total > tiles {
        let most_spare = (0..counts.len()).max_by_key(|&kind| counts[kind] - least[kind])?;
        counts[most_spare] -= 2;
        total -= 2;
    }
    while total < tiles {
        *counts.iter_mut().min()? += 2;
        total += 2;
    }
    Some(counts)
}

/// Where a board gets stuck only because of its rocks or its ice, says so instead.
pub fn blame(link: &Link, finding: Finding, effort: &Effort) -> Finding {
    if ![Code::DeadEnd, Code::BlockedPairs, Code::NoOpeningMove].contains(&finding.code) {
        return finding;
    }
    let cells = &finding.cells;
    let (code, text) = match culprit(link, effort) {
        Some(Obstacle::Ice) => {
            (Code::IceNeverThaws, text!("ice-in-the-way", count = cells.len(), cells = cells))
        }
        Some(Obstacle::Rock) => {
            (Code::BuriedTile, text!("rocks-in-the-way", count = cells.len(), cells = cells))
        }
        None => return finding,
    };
    Finding { code, text, ..finding }
}

/// For a search that gave up. It points at the ice or the rocks if the board is easy without them.
pub fn undecided(link: &Link, effort: &Effort) -> Finding {
    let steps = effort.limit();
    let finding = Finding::out_of_effort(steps);
    let iced = link.rows.size().cells().filter(|&cell| link.ice_at(cell) > 0);
    let (text, cells) = match culprit(link, effort) {
        Some(Obstacle::Ice) => (text!("gave-up-on-ice", steps = steps), iced.collect()),
        Some(Obstacle::Rock) => (
            text!("gave-up-on-rocks", steps = steps),
            link.rows.cells_where(|spot| *spot == Spot::Rock),
        ),
        None => return finding,
    };
    Finding { text, cells, ..finding }
}

/// The obstacle without which a short search clears the board.
fn culprit(link: &Link, effort: &Effort) -> Option<Obstacle> {
    let steps = STEPS_TO_BLAME + 4 * link.tile_count() as u64;
    let clears = |changed: &Link| {
        changed != link && matches!(solve(changed, &mut effort.aside(steps)), Ok(Ok(_)))
    };
    let rows = link.rows.map(|&spot| if spot == Spot::Rock { Spot::Empty } else { spot });
    if clears(&Link { ice: None, ..link.clone() }) {
        Some(Obstacle::Ice)
    } else {
        clears(&Link { rows, ..link.clone() }).then_some(Obstacle::Rock)
    }
}
