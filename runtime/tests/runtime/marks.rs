//! The game's own data on cells.

use gridwright_runtime::{Action, Game, Pack, Piece};

use crate::{cell, pack_with, start};

fn piece_under_mark(game: &Game) -> Option<Piece> {
    let snapshot = game.snapshot();
    snapshot.cells.into_iter().find(|state| state.marks == ["m"])?.piece
}

#[test]
fn a_mark_travels_with_its_tile_and_goes_with_it_but_one_on_an_empty_cell_stays() {
    let marks = r#"marks: {"bomb": [(0, 0)], "bonus": [(0, 2)], "lost": [(9, 9)]}"#;
    let puzzle = r#"puzzle: Link(rows: ["AA.", "BB."], gravity: Down)"#;
    let mut game = start(&format!("{marks}, {puzzle}"), 0).unwrap();
    let bottom = Action::Link(cell(1, 0), cell(1, 1));
    game.apply(&bottom).unwrap();
    assert_eq!(game.marks(), [("bomb", cell(1, 0)), ("bonus", cell(0, 2))]);
    game.apply(&bottom).unwrap();
    assert_eq!(game.marks(), [("bonus", cell(0, 2))]);
    game.apply(&Action::Restart).unwrap();
    assert_eq!(game.marks(), [("bomb", cell(0, 0)), ("bonus", cell(0, 2))]);
}

#[test]
fn a_mark_stays_on_its_tile_through_a_shuffle() {
    for seed in 0..20 {
        let level =
            r#"marks: {"m": [(1, 1)]}, puzzle: Link(rows: ["****", "****", "****"], kinds: 6)"#;
        let mut game = start(level, seed).unwrap();
        let before = piece_under_mark(&game).unwrap();
        game.apply(&Action::Shuffle).unwrap();
        assert_eq!(piece_under_mark(&game), Some(before));
    }
}

#[test]
fn a_mark_stays_on_its_given_in_a_disguise() {
    let level = r#"marks: {"m": [(0, 1)]}, puzzle: Sudoku(rows: [".1..", "....", "....", "...."])"#;
    let pack = Pack::parse(&pack_with(level)).unwrap();
    for seed in 0..20 {
        assert!(piece_under_mark(&pack.levels()[0].disguised(seed).start(0).unwrap()).is_some());
    }
}

#[test]
fn a_repeated_name_is_refused() {
    let level = r#"marks: {"m": [], "m": []}, puzzle: Link(rows: ["AA"])"#;
    assert!(Pack::parse(&pack_with(level)).unwrap_err().to_string().contains("twice"));
}

#[test]
fn events_name_the_marks_that_leave_and_come_back_with_a_tile() {
    use gridwright_runtime::{Action, Event};
    // The bomb's tile slides onto the goal's empty cell, whose mark stays there.
    let mut game = crate::start(
        r#"marks: {"bomb": [(0, 3)], "goal": [(0, 0)]}, puzzle: Link(rows: [".AABB"], gravity: Left)"#,
        0,
    )
    .unwrap();
    let mut marks_in = |action| {
        let marks = |event| match event {
            Event::Removed { marks, .. } | Event::Placed { marks, .. } => Some(marks.join("+")),
            _ => None,
        };
        Vec::from_iter(game.apply(&action).unwrap().events.into_iter().filter_map(marks))
    };
    assert_eq!(marks_in(Action::Link(crate::cell(0, 1), crate::cell(0, 2))), ["", ""]);
    assert_eq!(marks_in(Action::Link(crate::cell(0, 0), crate::cell(0, 1))), ["bomb", ""]);
    assert_eq!(marks_in(Action::Restart), ["bomb", "", "", ""]);
}
