use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::finding::{Code, Order};
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::report::Solution;
use gridwright_puzzles::request::Request;
use gridwright_runtime::data::stones::{
    Board, FourSearch, Point, Rules, Side, Stones, ThreatSearch, forbidden_points,
};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng, finish};
use gridwright_runtime::stones::{Game, Opponent, Strength};
use gridwright_runtime::{Action, Cell, Grade, Size};
use proptest::prelude::*;

use crate::{expect, expect_mends, level, seeded};

fn board(rows: &[&str], rules: &str) -> Level {
    level(&format!("Stones(rows: {rows:?}, {rules})"))
}

#[test]
fn a_grade_that_is_too_easy_for_the_length_is_refused_with_that_reason() {
    let template = board(&["........."; 9], "win_in: 4");
    let request = Request { grade: Some(Grade::Easy), ..Request::default() };
    let refusal = generate(&template, request, 1, &Control::default()).unwrap_err();
    assert!(refusal.reason().to_string().contains("is at least medium"));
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
        let level = board(&["O.XXX..O", "O......."], &format!("win_in: {moves}"));
        expect(&level, verdict, code, "r1c6");
        assert_eq!(expect_mends(&level), ["Make it a win in 2"]);
    }
}

#[test]
fn counts_that_no_game_has_are_warned_of_in_a_puzzle() {
    let is_uneven = |rows: &[&str], rules| {
        check_plainly(&board(rows, rules)).findings.iter().any(|it| it.code == Code::UnevenStones)
    };
    assert!(!is_uneven(&["O.XXX..O", "O......."], "win_in: 2"));
    assert!(!is_uneven(&["X.OOO..X", "X......X"], "to_move: White, win_in: 2"));
    assert!(!is_uneven(&["O.XXX..O"], ""));
    assert!(is_uneven(&["O.XXX..O"], "win_in: 2"));
    assert!(is_uneven(&["X.OOO..X", "X......."], "to_move: White, win_in: 2"));
    let swappable = board(&["X.OOO..X", "X......."], "to_move: White, win_in: 2");
    assert_eq!(expect_mends(&swappable), ["Swap the colours"]);
}

#[test]
fn a_double_three_that_wins_as_fast_as_the_fours_is_shown() {
    let rows = [
        "...........",
        "OXXX.......",
        "...........",
        "....X......",
        "....X....X.",
        ".........X.",
        ".......XX..",
        "...........",
        "...........",
        "O..O..O..O.",
        "...........",
        ".O..O..O..O",
    ];
    let report = check_plainly(&board(&rows, "win_in: 3"));
    let [finding] = &report.findings[..] else { panic!("{:?}", report.findings) };
    assert_eq!((finding.code, finding.order), (Code::WinByThrees, Order::Moves));
    assert_eq!(finding.cells.len(), 5);
}

fn generated(template: &Level, seed: u64) -> Stones {
    let level = generate(template, Request::default(), seed, &Control::default()).unwrap();
    assert_eq!(check_plainly(&level).findings, []);
    let Puzzle::Stones(stones) = level.puzzle else { panic!("not stones") };
    stones
}

#[test]
fn a_generated_puzzle_has_no_warning() {
    for (moves, rules) in (1..=5).zip(["Gomoku", "Renju", "ExactFive"].iter().cycle()) {
        for side in ["Black", "White"] {
            let settings = format!("rules: {rules}, to_move: {side}, win_in: {moves}");
            generated(&board(&["..........."; 11], &settings), 1);
        }
    }
}

#[test]
fn the_longest_win_that_can_be_asked_for_is_sought_and_not_found() {
    let rows = ["..XXX....", ".........", "O.O.O..**"];
    let template = board(&rows, &format!("win_in: {}", u32::MAX));
    let control = Control::default();
    std::thread::scope(|scope| {
        let search = scope.spawn(|| generate(&template, Request::default(), 1, &control));
        // By then it has judged many positions.
        while !search.is_finished() && control.progress() < 0.001 {
            std::thread::yield_now();
        }
        control.cancel();
        assert!(search.join().unwrap().is_err());
    });
}

#[test]
fn a_templates_stones_stay_and_its_slots_are_filled() {
    let blank = ".........";
    let slots =
        [blank, blank, "..*.**...", "..***.*..", "..*.X**..", "..**.**..", "...*.*...", blank];
    let one_more = slots.map(|row| row.replace("...*.*...", "...***..."));
    let three = [blank, blank, blank, "...XXX...", blank, blank, blank, blank];
    for (rows, added) in
        [(slots, Some(1)), (one_more.each_ref().map(|row| &**row), Some(0)), (three, None)]
    {
        let template = board(&rows, "win_in: 3");
        let Puzzle::Stones(given) = &template.puzzle else { panic!("not stones") };
        let stones = generated(&template, 1);
        let mut on_empty = 0;
        for (cell, point) in given.rows.iter() {
            on_empty += usize::from(*point == Point::Empty && stones.rows[cell] != Point::Empty);
            assert!(*point != Point::Slot || stones.rows[cell].side().is_some());
            assert!(point.side().is_none() || stones.rows[cell] == *point);
        }
        assert!(added.is_none_or(|added| added == on_empty), "{on_empty}");
    }
}

const SIDES: [Side; 2] = [Side::Black, Side::White];

/// `percent` of its points have a black stone, and nearly as many a white one.
fn random_position(seed: u64, size: Size, percent: usize) -> Stones {
    let mut rng = Rng::new(seed);
    let rules = [Rules::Gomoku, Rules::ExactFive, Rules::Renju, Rules::Renju][rng.below(4)];
    let to_move = SIDES[rng.below(2)];
    let stone = |_| match rng.below(100) {
        roll if roll < percent => Point::Stone(Side::Black),
        roll if roll < percent * 7 / 4 => Point::Stone(Side::White),
        _ => Point::Empty,
    };
    Stones { rules, to_move, ..Stones::new(Grid::from_fn(size, stone)) }
}

/// The fewest moves to a win, by trying every point through the runtime.
fn naive_shortest(game: &mut Game) -> Option<usize> {
    let cells = game.size().cells();
    let after = |cell| {
        game.place(cell).ok()?;
        let rest = if game.is_won() { Some(0) } else { naive_shortest(game) };
        game.undo();
        rest.map(|moves| moves + 1)
    };
    cells.filter_map(after).min()
}

/// Whether the side to move in free play wins within `moves`, by trying every move and answer.
fn naive_wins(game: &mut Game, moves: u32) -> bool {
    game.size().cells().any(|cell| naive_wins_by(game, cell, moves))
}

fn naive_wins_by(game: &mut Game, cell: Cell, moves: u32) -> bool {
    if game.place(cell).is_err() {
        return false;
    }
    let wins = game.is_won()
        || moves > 1
            && game.outcome().is_none()
            && game.size().cells().all(|reply| {
                if game.place(reply).is_err() {
                    return true;
                }
                let loses = game.outcome().is_none() && naive_wins(game, moves - 1);
                game.undo();
                loses
            });
    game.undo();
    wins
}

fn win_by_fours(board: &Board, side: Side, moves: u32) -> Option<usize> {
    let fours = FourSearch::new(board.clone()).shortest(side, moves, &mut { u64::MAX }).unwrap();
    fours.map(|fours| fours.len() + 1)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_search_agrees_with_a_naive_one(seed: u64, moves in 1..5_u32) {
        let stones = Stones { win_in: Some(moves), ..random_position(seed, Size::new(7, 8), 26) };
        let Ok(mut game) = stones.start(&[]) else { return Ok(()) };
        let report = check_plainly(&Level::new("l", Puzzle::Stones(stones)));
        let shortest = if let Some(Solution::Stones(line)) = &report.solution { Some(line.len() / 2 + 1) } else { None };
        prop_assert_eq!((report.verdict, shortest), naive_shortest(&mut game).map_or((Unsolvable, None), |moves| (Solvable, Some(moves))));
    }

    #[test]
    fn the_fast_board_forbids_what_the_rules_do(seed: u64) {
        let rows = random_position(seed, Size::new(11, 11), 15 + seed as usize % 20).rows;
        let board = Board::new(&rows, Rules::Renju);
        let barred = |&cell: &Cell| board.is_free(cell) && !board.allows(cell, Side::Black);
        prop_assert_eq!(Vec::from_iter(rows.size().cells().filter(barred)), forbidden_points(&rows, Rules::Renju));
    }

    #[test]
    fn the_strongest_opponent_misses_no_short_win_for_either_side(seed: u64) {
        let stones = random_position(seed, Size::new(11, 11), 12 + seed as usize % 8);
        let Ok(game) = stones.start(&[]) else { return Ok(()) };
        let (side, other) = (stones.to_move, stones.to_move.other());
        let Ok(Action::Stone(chosen)) = Opponent::new(Strength::Strong, seed).choose(&game) else { panic!("no move") };
        let board = Board::new(&stones.rows, stones.rules);
        if let Some(moves) = win_by_fours(&board, side, 5) {
            let winners = FourSearch::new(board).winning_moves(side, moves as u32, &mut { u64::MAX }).unwrap();
            prop_assert!(winners.contains(&chosen));
        } else {
            let defends = |cell| {
                let mut after = board.clone();
                after.toggle(cell, side);
                win_by_fours(&after, other, 5).is_none()
            };
            let mut allowed = stones.rows.size().cells().filter(|&cell| board.allows(cell, side));
            prop_assert!(defends(chosen) || !allowed.any(defends));
        }
    }
}

#[test]
fn a_win_by_threes_in_three_moves_is_found_exactly_where_there_is_one() {
    let mut found = 0;
    for seed in 0..900 {
        let stones = random_position(seed, Size::new(7, 7), 13);
        let board = Board::new(&stones.rows, stones.rules);
        let Ok(mut game) = stones.start(&[]) else { continue };
        if win_by_fours(&board, stones.to_move, 3).is_some() {
            continue;
        }
        let line = finish(ThreatSearch::new(board, u64::MAX).by_threes(stones.to_move, 3)).unwrap();
        match line {
            Some(line) => {
                found += 1;
                assert!(naive_wins_by(&mut game, line[0], 3), "{seed}");
            }
            None => assert!(seed > 60 || !naive_wins(&mut game, 3), "{seed}"),
        }
    }
    assert!(found >= 10, "{found}");
}
