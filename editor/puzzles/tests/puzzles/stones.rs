use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::report::Solution;
use gridwright_puzzles::request::Request;
use gridwright_runtime::Size;
use gridwright_runtime::data::stones::{Point, Side, Stones};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::stones::Game;
use proptest::prelude::*;

use crate::{expect, expect_mends, level, seeded};

fn board(rows: &[&str], rules: &str) -> Level {
    level(&format!("Stones(rows: {rows:?}, {rules})"))
}

#[test]
fn each_fault_is_named_with_its_cells() {
    expect(&board(&["XXXXX."], ""), Invalid, "already-won", "r1c1 r1c2 r1c3 r1c4 r1c5");
    expect(&board(&["XO", "O."], "rules: Go"), Invalid, "no-liberties", "r1c1");
    expect(&board(&["XO"], ""), Invalid, "no-free-point", "");
    expect(&board(&["*."], ""), Invalid, "unfinished", "r1c1");
    expect(&board(&[".."], "rules: Go, win_in: 2"), Invalid, "bad-win-in", "");
    expect(&board(&["OXXX..O"], "win_in: 9"), Unsolvable, "no-win", "r1c5 r1c6");
    expect(&board(&["..XXX.."], "win_in: 2"), Solvable, "several-first-moves", "r1c2 r1c6");
}

#[test]
fn the_right_number_of_moves_is_offered() {
    for (moves, verdict, code) in [(1, Unsolvable, "only-longer-win"), (3, Solvable, "shorter-win")]
    {
        let level = board(&["O.XXX..O"], &format!("win_in: {moves}"));
        expect(&level, verdict, code, "r1c6");
        assert_eq!(expect_mends(&level), ["Make it a win in 2"]);
    }
}

#[test]
fn a_generated_puzzle_has_exactly_its_length_and_one_first_move() {
    for moves in 1..=5 {
        let template = board(&["..........."; 11], &format!("to_move: White, win_in: {moves}"));
        let report = check_plainly(
            &generate(&template, Request::default(), 1, &Control::default()).unwrap(),
        );
        assert!(
            report.findings.is_empty()
                && matches!(report.solution, Some(Solution::Stones(line)) if line.len() == 2 * moves - 1)
        );
    }
}

/// The fewest moves to a win, by trying every point through the runtime.
fn naive_shortest(game: &mut Game) -> Option<usize> {
    let after = |cell| {
        game.place(cell).ok()?;
        let rest = if game.is_won() { Some(0) } else { naive_shortest(game) };
        game.undo();
        rest.map(|moves| moves + 1)
    };
    Size::new(6, 7).cells().filter_map(after).min()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_search_agrees_with_a_naive_one(seed: u64, moves in 1..5_u32) {
        let mut rng = Rng::new(seed);
        let stone = |_| [Point::Stone(Side::Black), Point::Stone(Side::White)].get(rng.below(9) / 2).copied().unwrap_or(Point::Empty);
        let stones = Stones { win_in: Some(moves), ..Stones::new(Grid::from_fn(Size::new(6, 7), stone)) };
        let Ok(mut game) = stones.start(&[]) else { return Ok(()) };
        let report = check_plainly(&Level::new("l", Puzzle::Stones(stones)));
        let shortest = if let Some(Solution::Stones(line)) = &report.solution { Some(line.len().div_ceil(2)) } else { None };
        prop_assert_eq!((report.verdict, shortest), naive_shortest(&mut game).map_or((Unsolvable, None), |moves| (Solvable, Some(moves))));
    }
}
