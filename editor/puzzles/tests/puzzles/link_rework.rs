//! Changing a link level in place.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::link::layers::Obstacle;
use gridwright_puzzles::link::rework::{Nudge, dealt_again, nudged, unpinned};
use gridwright_puzzles::link::scatter::Scatter;
use gridwright_puzzles::link::shape::with_voids;
use gridwright_puzzles::report::Solution;
use gridwright_puzzles::request::Request;
use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{Link, Spot, pin_counts};
use gridwright_runtime::data::{Level, Puzzle, Rng};

use crate::level;

fn mask(rules: &str) -> Level {
    level(&format!("Link(rows: {:?}, {rules})", ["******"; 8]))
}

fn pinned(rules: &str) -> Level {
    generate(&mask(rules), Request::default(), 1, &Control::default()).unwrap()
}

fn link(level: &Level) -> &Link {
    let Puzzle::Link(link) = &level.puzzle else { panic!("no link level") };
    link
}

fn score(level: &Level) -> f64 {
    rate(level, &check_plainly(level), Default::default(), &Control::default()).unwrap().score
}

#[test]
fn voids_go_round_the_shape_but_not_into_its_holes_or_crates() {
    let ring =
        level(r#"Link(rows: [".***.", ".*.*.", ".***."], ice: [".....", "1....", "....."])"#);
    let rows = with_voids(link(&ring)).unwrap();
    assert_eq!(rows.row_strings(), ["_***_", ".*.*_", "_***_"]);
    assert_eq!(with_voids(&Link { rows, ..link(&ring).clone() }), None);
}

#[test]
fn unpinning_keeps_the_obstacles_and_the_number_of_kinds() {
    let unpinned = unpinned(link(&level(r#"Link(rows: ["AX%XA"], ice: ["1...."])"#)));
    assert_eq!(
        Puzzle::Link(unpinned),
        level(r#"Link(rows: ["**%**"], ice: ["1...."], kinds: 2)"#).puzzle
    );
}

#[test]
fn dealing_again_keeps_the_tiles_and_makes_a_board_solvable() {
    let stuck = level(r#"Link(rows: ["XY", "YX"])"#);
    let dealt = dealt_again(&stuck, link(&stuck), &mut Rng::new(1), &Control::default()).unwrap();
    assert_eq!(pin_counts(&link(&dealt).rows), pin_counts(&link(&stuck).rows));
    assert!(link(&dealt).counts.is_empty());
    assert_eq!(check_plainly(&dealt).verdict, Verdict::Solvable);
}

#[test]
fn a_level_gets_easier_or_harder_in_place() {
    let level = pinned("kinds: 12, gravity: Down");
    let Some(Solution::Link { deal, moves }) = check_plainly(&level).solution else { panic!() };
    let [easier, harder] = [Nudge::Easier, Nudge::Harder].map(|nudge| {
        let proven = (deal.clone(), moves.clone());
        nudged(&level, link(&level), proven, nudge, &mut Rng::new(1), &Control::default()).unwrap()
    });
    assert!(score(&easier) < score(&level) && score(&level) < score(&harder));
    assert_eq!(harder.puzzle.mask(), level.puzzle.mask());
}

#[test]
fn scattering_adds_so_much_symmetrically_and_keeps_the_level_solvable() {
    for level in [mask("gravity: Down"), mask("counts: [24, 12, 12]"), pinned("gravity: Left")] {
        for obstacle in [Obstacle::Ice, Obstacle::Rock] {
            let scatter = Scatter { obstacle, amount: 7, symmetry: Symmetry::LeftRight };
            let (made, added) =
                scatter.apply(&level, link(&level), &mut Rng::new(2), &Control::default()).unwrap();
            let has = |cell| link(&made).ice_at(cell) > 0 || link(&made).rows[cell] == Spot::Rock;
            let cells = Vec::from_iter(made.puzzle.size().cells().filter(|&cell| has(cell)));
            assert_eq!((added, cells.len()), (6, 6));
            assert!(cells.iter().all(|cell| has(Cell::new(cell.row, 5 - cell.col))));
            assert_eq!(check_plainly(&made).verdict, Verdict::Solvable);
        }
    }
}

#[test]
fn scattering_says_so_if_nothing_fits() {
    let pair = level(r#"Link(rows: ["AA"])"#);
    let scatter = Scatter { obstacle: Obstacle::Ice, amount: 2, symmetry: Symmetry::LeftRight };
    assert!(scatter.apply(&pair, link(&pair), &mut Rng::new(1), &Control::default()).is_err());
}
