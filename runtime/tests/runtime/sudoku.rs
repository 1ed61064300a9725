use gridwright_runtime::Game;
use gridwright_runtime::sudoku::{self, Refusal};

use crate::{cell, start};

fn game(sudoku: &str) -> sudoku::Game {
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
