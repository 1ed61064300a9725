use std::collections::HashSet;

use gridwright_runtime::data::Rng;
use gridwright_runtime::sudoku::{self, Refusal};
use gridwright_runtime::{Game, Pack};

use crate::{cell, pack_with, start};

pub fn game(sudoku: &str) -> sudoku::Game {
    let Game::Sudoku(game) = start(&format!("puzzle: Sudoku({sudoku})"), 0).unwrap() else {
        panic!("not a sudoku")
    };
    game
}

#[test]
fn givens_are_locked_and_digits_must_exist() {
    let mut game = game(r#"rows: ["1...", "....", "....", "...."]"#);
    assert_eq!(game.place(cell(0, 0), 2), Err(Refusal::Given));
    assert_eq!(game.erase(cell(0, 0)), Err(Refusal::Given));
    assert_eq!(game.place(cell(0, 1), 5), Err(Refusal::NoSuchDigit));
    assert_eq!(game.place(cell(4, 0), 1), Err(Refusal::OffBoard));
}

#[test]
fn a_full_board_wins_only_without_conflicts() {
    let mut game = game(r#"rows: ["..34", "3412", "2143", "4321"]"#);
    game.place(cell(0, 0), 2).unwrap();
    game.place(cell(0, 1), 1).unwrap();
    assert_eq!(game.conflicts(), [cell(0, 0), cell(0, 1), cell(2, 0), cell(2, 1)]);
    assert!(!game.is_won() && game.undo() && game.digit(cell(0, 1)).is_none());
    game.restart();
    game.place(cell(0, 0), 1).unwrap();
    game.place(cell(0, 1), 2).unwrap();
    assert!(game.is_won());
}

#[test]
fn regions_replace_the_boxes_and_diagonals_add_to_them() {
    let rows = r#"rows: ["1...", "....", "....", "...."]"#;
    let conflicts = |rules: &str, at| {
        let mut game = game(&format!("{rows}, {rules}"));
        game.place(at, 1).unwrap();
        !game.conflicts().is_empty()
    };
    assert!(
        conflicts("", cell(1, 1))
            && !conflicts(r#"regions: ["aaaa", "bbbb", "cccc", "dddd"]"#, cell(1, 1))
    );
    assert!(!conflicts("", cell(3, 3)) && conflicts("diagonals: true", cell(3, 3)));
}

#[test]
fn a_broken_level_gives_every_reason() {
    let error = start(r#"puzzle: Sudoku(rows: ["11.*", "...9", "....", "...."])"#, 0).unwrap_err();
    assert_eq!(
        error.codes(),
        ["unfinished", "digit-too-large", "clashing-givens", "clashing-givens"]
    );
}

#[test]
fn a_placed_digit_clears_its_notes_in_sight_and_undo_brings_them_back() {
    let mut game = game(r#"rows: ["1...", "....", "....", "...."]"#);
    let notes = |game: &sudoku::Game, row, col| game.notes(cell(row, col)).collect::<Vec<_>>();
    game.fill_notes().unwrap();
    game.toggle_note(cell(3, 3), 4).unwrap();
    game.place(cell(0, 1), 2).unwrap();
    assert_eq!(
        [notes(&game, 1, 0), notes(&game, 3, 1), notes(&game, 3, 3)],
        [vec![3, 4], vec![1, 3, 4], vec![1, 2, 3]]
    );
    assert_eq!(game.toggle_note(cell(0, 1), 3), Err(Refusal::Filled));
    assert!(game.undo() && notes(&game, 1, 0) == [2, 3, 4] && notes(&game, 0, 1) == [2, 3, 4]);
}

#[test]
fn a_hint_corrects_a_mistake_first_and_never_trusts_a_stale_solution() {
    let hinting = |solution: &str| {
        let level = format!(
            r#"hints: 1, puzzle: Sudoku(rows: ["..34", "3412", "2143", "432."]), solution: [{solution}]"#
        );
        let Game::Sudoku(game) = start(&level, 0).unwrap() else { panic!("not a sudoku") };
        game
    };
    let mut game = hinting(r#""1234", "3412", "2143", "4321""#);
    game.place(cell(3, 3), 2).unwrap();
    let mistakes = game.judge().unwrap_err();
    assert_eq!((mistakes.blanks.len(), mistakes.conflicts.len()), (2, 3));
    assert_eq!(
        (game.hint(), game.digit(cell(3, 3)), game.hint()),
        (Ok(cell(3, 3)), Some(1), Err(Refusal::NoHints))
    );
    for stale in
        [r#""2134", "3412", "2143", "4321""#, r#""1243", "3412", "2134", "4321""#, r#""12""#, ""]
    {
        assert_eq!(hinting(stale).hint(), Err(Refusal::NoSolution));
    }
}

fn digits(game: &sudoku::Game) -> String {
    game.size()
        .cells()
        .map(|cell| game.digit(cell).map_or('.', |digit| char::from(b'0' + digit)))
        .collect()
}

fn disguised(fields: &str, seed: u64) -> sudoku::Game {
    let level = Pack::parse(&pack_with(fields)).unwrap().levels()[0].disguised(seed);
    let Game::Sudoku(game) = level.start(0).unwrap() else { panic!("not a sudoku") };
    game
}

/// If a disguise turned any unit into something else, the solution would no longer fit.
#[test]
fn a_disguise_keeps_the_rules_and_the_solution() {
    for (solution, rules) in [
        (&["123456", "456123", "231564", "564231", "312645", "645312"][..], ""),
        (&["1234", "3412", "4321", "2143"], "diagonals: true"),
        (&["1234", "4321", "2143", "3412"], r#"regions: ["aaab", "abbb", "cccd", "cddd"]"#),
    ] {
        let rows: Vec<String> = solution.iter().map(|row| row.replace('1', ".")).collect();
        let level = format!("puzzle: Sudoku(rows: {rows:?}, {rules}), solution: {solution:?}");
        let mut seen = HashSet::new();
        for seed in 0..30 {
            let mut game = disguised(&level, seed);
            seen.insert(digits(&game));
            while game.hint().is_ok() {}
            assert!(game.is_won(), "{rules} {seed}");
        }
        assert!(seen.len() > 15);
    }
}

/// Games rely on this. If it fails, mend the code and not the test.
#[test]
fn a_seed_gives_the_same_disguise_in_every_release() {
    assert_eq!(
        digits(&disguised(r#"puzzle: Sudoku(rows: ["12..", "..1.", ".13.", "4.2."])"#, 2026)),
        ".132....1.4.3..1"
    );
}

#[test]
fn wins_notes_and_undo_hold_through_random_play() {
    let cells = || (0..16).map(|at| cell(at / 4, at % 4));
    let squares = |game: &sudoku::Game| {
        Vec::from_iter(cells().map(|at| (game.digit(at), Vec::from_iter(game.notes(at)))))
    };
    let mut rng = Rng::new(1);
    let mut game = game(r#"rows: ["..34", "3412", "2143", "4321"]"#);
    let mut history = vec![squares(&game)];
    for _ in 0..5000 {
        let (col, digit) = (rng.below(2) as i32, 1 + rng.below(2) as u8);
        match rng.below(6) {
            0 => _ = game.erase(cell(0, col)),
            1 => _ = game.toggle_note(cell(0, col), digit),
            2 => _ = game.fill_notes(),
            3 if game.place(cell(0, col), digit).is_ok() => {
                assert!(game.notes(cell(0, 1 - col)).all(|noted| noted != digit));
            }
            _ => {
                assert_eq!(game.undo(), history.len() > 1);
                history.truncate(1.max(history.len() - 1));
                assert_eq!(history.last(), Some(&squares(&game)));
            }
        }
        history.push(squares(&game));
        history.dedup();
        assert_eq!(game.is_won(), game.judge().is_ok());
    }
}
