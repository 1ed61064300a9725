use std::collections::HashSet;

use gridwright_runtime::sudoku::Rule;
use gridwright_runtime::{Cell, Game, Pack};

use crate::sudoku::game;
use crate::{cell, pack_with, start};

const BLANK: &str = r#"rows: ["....", "....", "....", "...."]"#;

#[test]
fn each_constraint_marks_the_digits_that_break_it() {
    let cage = "cages: [(cells: [(0, 1), (1, 2), (2, 3)], sum: 7)]";
    let thermo = "thermos: [[(0, 1), (1, 2), (2, 3)]]";
    for (rules, digits, expected) in [
        (cage, [1, 2, 4], ""),
        (cage, [1, 2, 3], "r1c2 r2c3 r3c4"),
        (cage, [3, 4, 0], "r1c2 r2c3"),
        (cage, [1, 0, 1], "r1c2 r3c4"),
        (thermo, [1, 3, 4], ""),
        (thermo, [3, 0, 2], "r1c2 r3c4"),
        (thermo, [1, 4, 3], "r2c3 r3c4"),
        ("odd: [(0, 1), (1, 2)], even: [(2, 3)]", [1, 2, 3], "r2c3 r3c4"),
    ] {
        let mut game = game(&format!("{BLANK}, {rules}"));
        for (row, digit) in (0..).zip(digits).filter(|(_, digit)| *digit > 0) {
            game.place(cell(row, row + 1), digit).unwrap();
        }
        let found = Vec::from_iter(game.conflicts().iter().map(Cell::to_string)).join(" ");
        assert_eq!(found, expected, "{rules} {digits:?}");
    }
    for (dots, right, wrong) in [("white_dots", [3, 2], [2, 4]), ("black_dots", [4, 2], [2, 3])] {
        let conflicts = [right, wrong].map(|[a, b]| {
            let mut game = game(&format!("{BLANK}, {dots}: [[(0, 0), (0, 1)]]"));
            game.place(cell(0, 0), a).and(game.place(cell(0, 1), b)).unwrap();
            game.conflicts().len()
        });
        assert_eq!(conflicts, [0, 2], "{dots}");
    }
}

#[test]
fn a_full_board_that_breaks_a_constraint_is_not_won() {
    let mut game = game(r#"rows: [".234", "3412", "2143", "4321"], even: [(0, 0)]"#);
    game.place(cell(0, 0), 1).unwrap();
    assert!(!game.is_won() && game.judge().is_err());
}

#[test]
fn a_digit_leaves_the_notes_of_its_cage_and_of_a_knights_move() {
    let mut game = game(&format!("{BLANK}, anti_knight: true, cages: [(cells: [(0, 0), (3, 3)])]"));
    game.fill_notes().and(game.place(cell(0, 0), 1)).unwrap();
    let has_one = |row, col| game.notes(cell(row, col)).any(|note| note == 1);
    assert_eq!([has_one(3, 3), has_one(1, 2), has_one(2, 2)], [false, false, true]);
}

#[test]
fn a_game_reads_the_clues_and_not_the_knights_moves() {
    let rules = "anti_knight: true, odd: [(3, 3)], cages: [(cells: [(0, 0)], sum: 2)]";
    let clues = start(&format!("puzzle: Sudoku({BLANK}, {rules})"), 0).unwrap().snapshot().clues;
    let read = Vec::from_iter(clues.iter().map(|clue| (clue.rule, clue.cells[0])));
    assert_eq!(read, [(Rule::Cage(Some(2)), cell(0, 0)), (Rule::Odd, cell(3, 3))]);
}

#[test]
fn a_save_fits_its_clues_in_any_order_and_keeps_its_fingerprint() {
    let record = |cages: &str| {
        let rules = "thermos: [[(2, 0), (2, 1)]], white_dots: [[(3, 0), (3, 1)]], black_dots: [[(3, 2), (3, 3)]], odd: [(1, 1)], even: [(1, 2)], anti_knight: true";
        game_record(&format!("{BLANK}, {rules}, cages: [{cages}]"))
    };
    let saved = record("(cells: [(0, 0), (0, 1)], sum: 3), (cells: [(0, 3)])");
    assert_eq!(saved, record("(cells: [(0, 3)]), (cells: [(0, 1), (0, 0)], sum: 3)"));
    assert_ne!(saved, record("(cells: [(0, 0), (0, 1)], sum: 4), (cells: [(0, 3)])"));
    assert!(saved.contains("868d681aebe644c7"), "{saved}");
}

fn game_record(sudoku: &str) -> String {
    game(sudoku).record().to_string()
}

#[test]
fn a_disguise_uses_only_the_symmetries_that_keep_the_constraints() {
    let solution = r#"solution: ["1234", "3412", "2143", "4321"]"#;
    let rows = r#"rows: ["12..", "3...", "....", "...."]"#;
    for (rules, disguises) in [
        ("cages: [(cells: [(0, 1), (0, 2)], sum: 5)], thermos: [[(1, 2), (1, 3)]]", 8),
        ("black_dots: [[(2, 0), (2, 1)]], white_dots: [[(3, 0), (3, 1)]]", 8),
        ("odd: [(1, 2)], even: [(1, 3)]", 8 * 4),
        ("cages: [(cells: [(0, 1), (1, 2)])]", 8 * 24),
    ] {
        let pack = Pack::parse(&pack_with(&format!("puzzle: Sudoku({rows}, {rules}), {solution}")))
            .unwrap();
        let mut seen = HashSet::new();
        for seed in 0..2000 {
            let Ok(Game::Sudoku(mut game)) = pack.levels()[0].disguised(seed).start(0) else {
                panic!("{rules}")
            };
            seen.insert(format!("{:?}", Game::Sudoku(game.clone()).snapshot()));
            while game.hint().is_ok() {}
            assert!(game.is_won(), "{rules}");
        }
        assert_eq!(seen.len(), disguises, "{rules}");
    }
}
