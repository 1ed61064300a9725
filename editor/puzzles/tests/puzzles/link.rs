use gridwright_puzzles::check::{check_plainly, rate, try_harder};
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::link::search::{Searched, search};
use gridwright_puzzles::rating::Figure;
use gridwright_runtime::Size;
use gridwright_runtime::data::link::{Gravity, Link, Spot, tiles};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use proptest::prelude::*;

use crate::naive_link::Naive;
use crate::{expect, expect_mends, level, seeded};

fn board(rows: &[&str], rules: &str) -> Level {
    level(&format!("Link(rows: {rows:?}, {rules})"))
}

#[test]
fn each_obstacle_is_named_with_its_cells() {
    expect(&board(&[".."], ""), Invalid, "no-tiles", "");
    expect(&board(&["*..*", "****", ".*.."], "kinds: 1"), Unsolvable, "odd-tile-count", "r3c2");
    expect(&board(&["AABC"], ""), Unsolvable, "no-partner", "r1c3 r1c4");
    expect(&board(&["A#", "#A"], ""), Unsolvable, "unreachable-tile", "r1c1 r2c2");
    expect(&board(&["AB#ABCC"], "border: false"), Unsolvable, "sealed-room", "r1c1 r1c2");
    expect(&board(&["AB", "BA"], ""), Unsolvable, "no-opening-move", "r1c1 r1c2 r2c1 r2c2");
    expect(&board(&["ABC", "BAC"], ""), Unsolvable, "blocked-pairs", "r1c1 r1c2 r2c1 r2c2");
    expect(&board(&["ABC", "BAC"], "gravity: Down"), Unsolvable, "dead-end", "r1c1 r1c2 r2c1 r2c2");
}

#[test]
fn under_gravity_the_last_pair_of_a_kind_may_have_to_wait() {
    expect(&board(&["A.", "B.", "AC", "CB"], "gravity: Down"), Solvable, "", "");
}

#[test]
fn a_mask_is_dealt_within_its_quota() {
    expect(&board(&["A*#*A"], "kinds: 1, border: false"), Solvable, "", "");
    assert_eq!(check_plainly(&board(&["A*#*A"], "kinds: 2, border: false")).verdict, Unsolvable);
}

#[test]
fn mends_clear_the_board_and_restore_its_symmetry() {
    assert_eq!(
        expect_mends(&board(&["*..*", "****", ".*.."], "kinds: 1")),
        ["Remove r3c2", "Add a tile at r3c3"]
    );
    assert!(expect_mends(&board(&["AB", "BA"], ""))[0].starts_with("Swap"));
    assert_eq!(expect_mends(&board(&["A#A"], "border: false")), ["Open the wall at r1c2"]);
    expect_mends(&board(&["AABC"], ""));
}

#[test]
fn more_kinds_than_pairs_is_a_warning_that_can_be_allowed() {
    let mut level = board(&["****"], "");
    expect(&level, Solvable, "too-many-kinds", "");
    level.allow.push("too-many-kinds".into());
    assert!(check_plainly(&level).findings[0].is_allowed);
}

#[test]
fn trying_harder_stores_what_lets_a_later_check_agree() {
    for (rows, verdict) in
        [(["A.", "B.", "AC", "CB"], Solvable), (["DD", "CC", "AB", "BA"], Unsolvable)]
    {
        let level = Level { effort: Some(1), ..board(&rows, "gravity: Down") };
        expect(&level, Undecided, "out-of-effort", "");
        assert_eq!(
            check_plainly(&try_harder(&level, 10_000, &Control::default()).unwrap()).verdict,
            verdict
        );
    }
}

#[test]
fn a_proof_that_does_not_replay_is_ignored() {
    for proof in ["00110110", "0", "zzzz"] {
        assert_eq!(
            check_plainly(&Level { proof: Some(proof.into()), ..board(&["AB", "BA"], "") }).verdict,
            Unsolvable
        );
    }
}

fn random_link(seed: u64, gravity: Gravity) -> Link {
    let mut rng = Rng::new(seed);
    let size = Size::new(2 + rng.below(3) as i32, 3 + rng.below(3) as i32);
    let (cells, kinds): (usize, Vec<_>) =
        (size.cells().count(), tiles().take(4).map(Spot::Tile).collect());
    let mut spots: Vec<Spot> =
        (0..(cells / 2 - rng.below(2)).min(7)).flat_map(|_| [kinds[rng.below(4)]; 2]).collect();
    rng.shuffle(&mut spots);
    for spot in spots.iter_mut().take(rng.below(8).saturating_sub(2)) {
        *spot = Spot::Slot;
    }
    spots.resize_with(cells, || [Spot::Empty, Spot::Wall][rng.below(2)]);
    rng.shuffle(&mut spots);
    let rows = Grid::from_fn(size, |_| spots.pop().unwrap());
    Link { kinds: 1 + rng.below(4) as u32, border: rng.below(2) == 0, gravity, ..Link::new(rows) }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_solver_agrees_with_a_naive_one_under_every_gravity(seed: u64) {
        for gravity in Gravity::ALL {
            let link = random_link(seed, gravity);
            let clears = Naive::new(&link).some_deal_clears(&link.rows);
            let verdict = check_plainly(&Level::new("l", Puzzle::Link(link.clone()))).verdict;
            prop_assert_eq!(verdict, if clears { Solvable } else { Unsolvable }, "{:?} {:?}", link.rows.row_strings(), link);
            // The dealer hides the exact search on most masks, so that is tested by itself too.
            let control = Control::default();
            let searched = search(&link, &mut Effort::new(1 << 20, &control));
            prop_assert_eq!(matches!(searched, Ok(Searched::Cleared(_))), clears);
        }
    }
}

#[test]
fn a_time_limit_that_no_one_can_meet_is_a_warning() {
    let level = Level { time_limit: Some(1), ..board(&["AABB"], "") };
    expect(&level, Solvable, "time-too-short", "");
    assert_eq!(expect_mends(&level), ["Give 8 seconds"]);
}

#[test]
fn a_board_with_a_trap_is_rated_harder_and_shows_where() {
    let rating = |rows: &[&str]| {
        let level = board(rows, "gravity: Down, shuffles: 0");
        rate(&level, &check_plainly(&level), Default::default(), &Control::default()).unwrap()
    };
    let plain = rating(&["AA", "BB"]);
    let trap = rating(&["A.", "B.", "AC", "CB"]);
    let figures = Vec::from_iter(
        plain.figures.iter().map(|(measure, figure)| (measure.name, figure.clone())),
    );
    assert_eq!(
        (plain.score, &figures[..3]),
        (
            1.0,
            &[
                ("careless_clears", Figure::Share(1.0)),
                ("games_lost", Figure::Share(0.0)),
                ("opening_moves", Figure::Number(2.0))
            ][..]
        )
    );
    // One of the two opening moves loses, and leaves every B and C.
    assert!(matches!(trap.figures[0].1, Figure::Share(0.4..0.6)) && trap.score > 2.8);
    assert_eq!(trap.stuck.unwrap().cells_where(|&share| share > 0.0).len(), 4);
}
