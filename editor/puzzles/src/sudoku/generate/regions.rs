//! Makes jigsaw layouts, by letting regions trade cells. A trade of two cells that hold the same digit
//! of a solution keeps that solution. Any other stands only if a new one is found.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Region, Sudoku, boxes};
use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::data::{Grid, Rng};

use super::search::Search;
use crate::canonical_hash::relabeller;
use crate::effort::{Effort, Spent};
use crate::geometry::Area;
use crate::geometry::stroke::flood;
use crate::sudoku::digits::{Digits, givens};
use crate::sudoku::solver::Solver;

/// Each round ends by seeking a new solution, which allows other trades in the next.
const ROUNDS: usize = 40;
/// Where a region is still a rectangle, rounds go on up to so many.
const MOST_ROUNDS: usize = 200;
const STEPS_PER_SOLUTION: u64 = 5_000;

/// The boxes, or the rows where the side has none.
pub fn plain(template: &Sudoku) -> Grid<Region> {
    let size = template.rows.size();
    boxes(size).unwrap_or_else(|| Grid::from_fn(size, |cell| Region(b'a' + cell.row as u8)))
}

/// `sudoku` has the [`plain`] regions, no slots, and this `solution`.
pub fn generate(
    search: &mut Search,
    sudoku: &Sudoku,
    mut solution: Digits,
) -> Result<Grid<Region>, Spent> {
    let mut regions = plain(sudoku);
    for round in 1..=MOST_ROUNDS {
        let mut cells = Vec::from_iter(regions.size().cells());
        search.rng.shuffle(&mut cells);
        for &cell in &cells {
            let other = region_beside(&regions, cell, search.rng);
            let is_twin =
                |&twin: &Cell| Some(regions[twin]) == other && solution[twin] == solution[cell];
            if let Some(twin) = regions.size().cells().find(is_twin) {
                trade(&mut regions, cell, twin);
            }
        }
        if round >= ROUNDS && !regions.values().iter().any(|&region| is_rectangle(&regions, region))
        {
            break;
        }

        let mut tried = regions.clone();
        let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b)));
        let touches = |cell: Cell, other: Cell| {
            Steps::Orthogonal.around(cell).any(|next| regions.get(next) == Some(&regions[other]))
        };
        for (a, b) in pairs {
            let may_trade = regions[a] != regions[b] && touches(a, b) && touches(b, a);
            if may_trade && trade(&mut tried, a, b) {
                break;
            }
        }
        let layout = Sudoku { regions: Some(tried.clone()), ..sudoku.clone() }.validate().ok();
        let seed = search.rng.next_u64();
        let sample = |effort: &mut Effort| {
            layout.map_or(Ok(Vec::new()), |layout| {
                Solver::new(&layout).sample(&givens(sudoku), 1, seed, effort)
            })
        };
        if let Some(fresh) =
            search.effort.share(STEPS_PER_SOLUTION, sample)?.and_then(|mut all| all.pop())
        {
            (regions, solution) = (tried, fresh);
        }
    }
    let mut number = relabeller();
    Ok(regions.map(|region| Region(b'a' + number(region.0) - 1)))
}

/// That of a random neighbour, if it is another.
fn region_beside(regions: &Grid<Region>, cell: Cell, rng: &mut Rng) -> Option<Region> {
    let beside = Vec::from_iter(
        Steps::Orthogonal.around(cell).filter_map(|next| regions.get(next).copied()),
    );
    rng.pick(&beside).filter(|&other| other != regions[cell])
}

/// Swaps the regions of two cells, if both stay in one piece and in shape, and says whether it did.
fn trade(regions: &mut Grid<Region>, cell: Cell, twin: Cell) -> bool {
    let own = regions[cell];
    let other = regions[twin];
    let side = regions.size().rows as usize;
    // Half as much again as a square's, which leaves arms and notches but no long snakes.
    let longest = (6.0 * (side as f32).sqrt()) as usize;
    let allowed = [own, other].map(|region| perimeter(regions, region).max(longest));
    (regions[cell], regions[twin]) = (other, own);
    let is_in_shape = |(start, allowed): (Cell, usize)| {
        perimeter(regions, regions[start]) <= allowed
            && flood(start, |next| regions.get(next) == Some(&regions[start])).len() == side
    };
    let stands = [twin, cell].into_iter().zip(allowed).all(is_in_shape);
    if !stands {
        (regions[cell], regions[twin]) = (own, other);
    }
    stands
}

fn perimeter(regions: &Grid<Region>, region: Region) -> usize {
    let cells = regions.cells_where(|own| *own == region);
    let beside = cells.into_iter().flat_map(|cell| Steps::Orthogonal.around(cell));
    beside.filter(|&next| regions.get(next) != Some(&region)).count()
}

fn is_rectangle(regions: &Grid<Region>, region: Region) -> bool {
    let cells = regions.cells_where(|own| *own == region);
    Area::around(cells.iter().copied()).is_some_and(|area| area.cells().count() == cells.len())
}
