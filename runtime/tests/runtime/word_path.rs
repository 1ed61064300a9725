use gridwright_runtime::word_path::{self, Hint, Refusal};
use gridwright_runtime::{Cell, Game};

use crate::{cell, start};

/// ```text
/// N O T
/// O N E
/// ```
fn game() -> word_path::Game {
    let level = r#"puzzle: WordPath(rows: ["NOT", "ONE"], answers: [
        (word: "NONO", path: [(0, 0), (0, 1), (1, 1), (1, 0)]),
        (word: "TE", path: [(0, 2), (1, 2)]),
    ])"#;
    let Game::WordPath(game) = start(level, 0).unwrap() else { panic!("not a word path") };
    game
}

fn trace(game: &mut word_path::Game, cells: &[(i32, i32)]) -> Result<usize, Refusal> {
    let cells: Vec<Cell> = cells.iter().map(|&(row, col)| cell(row, col)).collect();
    game.trace(&cells).map(|word| word.index())
}

#[test]
fn a_wrong_trace_is_told_how_it_is_wrong() {
    for (cells, refusal) in [
        (&[][..], Refusal::NotAPath),
        (&[(0, 0), (1, 1)], Refusal::NotAPath),
        (&[(0, 0), (0, 1), (0, 0)], Refusal::NotAPath),
        (&[(0, 0), (0, 1)], Refusal::TooShort),
        (&[(0, 2), (1, 2), (1, 1)], Refusal::TooLong),
        (&[(1, 2), (0, 2)], Refusal::Reversed),
        (&[(0, 1), (0, 2)], Refusal::NoAnswer),
    ] {
        assert_eq!(trace(&mut game(), cells), Err(refusal), "{cells:?}");
    }
}

#[test]
fn any_route_over_the_same_cells_finds_the_answer_and_locks_them() {
    let mut game = game();
    assert_eq!(trace(&mut game, &[(1, 1), (0, 1), (0, 0), (1, 0)]), Ok(0));
    assert_eq!(trace(&mut game, &[(0, 2), (0, 1)]), Err(Refusal::AlreadyFound));
    assert_eq!(trace(&mut game, &[(0, 2), (1, 2)]), Ok(1));
    assert!(game.is_won() && game.undo() && !game.is_won());
    game.restart();
    assert_eq!(game.found().len(), 0);
}

#[test]
fn bars_cut_a_row_where_clusters_would_merge() {
    let level =
        r#"puzzle: WordPath(rows: ["🇰|🇷|"], answers: [(word: "🇰🇷", path: [(0, 0), (0, 1)])])"#;
    assert_eq!(start(level, 0).unwrap().size().cols, 2);
}

#[test]
fn hints_give_the_clue_then_the_first_cell_then_the_cells() {
    let level = r#"hints: 3, puzzle: WordPath(rows: ["OG", "UP"], answers: [(word: "GO", path: [(0, 1), (0, 0)], clue: "leave"), (word: "UP", path: [(1, 0), (1, 1)])])"#;
    let Game::WordPath(mut game) = start(level, 0).unwrap() else { panic!("not a word path") };
    assert!(matches!(game.hint(), Ok(Hint::Clue { word: 0, clue, .. }) if clue == "leave"));
    assert!(matches!(game.hint(), Ok(Hint::FirstCell { cell: first, .. }) if first == cell(0, 1)));
    for _ in 0..2 {
        assert!(
            matches!(game.hint(), Ok(Hint::Cells { cells, .. }) if cells == [cell(0, 0), cell(0, 1)])
        );
    }
    assert_eq!(game.hints_given().count(), 3);
    trace(&mut game, &[(0, 1), (0, 0)]).unwrap();
    assert_eq!(game.hint(), Err(Refusal::NoHints));
    game.allowance_mut().add_hints(1);
    let hint = game.hint().unwrap();
    assert!(matches!(hint, Hint::FirstCell { word: 1, cell: first, .. } if first == cell(1, 0)));
    assert_eq!(Vec::from_iter(game.hints_given()), [hint]);
}
