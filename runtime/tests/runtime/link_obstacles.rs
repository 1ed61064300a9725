//! Ice, rocks, voids and the ways of gravity, by example.

use gridwright_runtime::link::{Direction, Game, Refusal};
use gridwright_runtime::{Pack, RestoreError};

use crate::{cell, pack_with, start};

fn game(rows: &str, rules: &str) -> Game {
    let rows = Vec::from_iter(rows.split(' '));
    match start(&format!("puzzle: Link(rows: {rows:?}, {rules})"), 0).unwrap() {
        gridwright_runtime::Game::Link(game) => game,
        _ => unreachable!(),
    }
}

fn rows(game: &Game) -> String {
    let symbol = |at| match game.tile(at) {
        Some(tile) => tile.to_string(),
        None if game.is_rock(at) => "%".into(),
        None if game.is_void(at) => "_".into(),
        None => ".".into(),
    };
    let row = |row| String::from_iter((0..game.size().cols).map(|col| symbol(cell(row, col))));
    Vec::from_iter((0..game.size().rows).map(row)).join(" ")
}

#[test]
fn a_move_reports_the_ice_that_it_hit_and_a_cell_beside_both_tiles_loses_two() {
    let mut game = game("ABA .B.", r#"ice: [".3.", "..1"]"#);
    assert_eq!(game.link(cell(0, 1), cell(1, 1)), Err(Refusal::Frozen));
    let made = game.link(cell(0, 0), cell(0, 2)).unwrap();
    let cracks = Vec::from_iter(made.cracks.iter().map(|one| (one.cell, one.before, one.after)));
    assert_eq!(cracks, [(cell(0, 1), 3, 1), (cell(1, 2), 1, 0)]);
    game.undo();
    assert_eq!([game.ice(cell(0, 1)), game.ice(cell(1, 2))], [3, 1]);
}

#[test]
fn paths_cross_voids_but_neither_rocks_nor_crates() {
    let joins = |rows, rules| game(rows, &format!("border: false, {rules}")).moves().len();
    assert_eq!([joins("A_A", ""), joins("A%A", ""), joins("A.A", r#"ice: [".1."]"#)], [1, 0, 0]);
}

#[test]
fn rocks_fall_rest_on_voids_and_need_not_be_cleared() {
    let mut game = game("%% AA _. ..", "gravity: Down");
    game.link(cell(1, 0), cell(1, 1)).unwrap();
    assert_eq!(rows(&game), ".. %. _. .%");
    assert!(game.is_won());
}

#[test]
fn the_three_ways_to_settle_differ() {
    for (settle, after) in
        [("Board", "BC... CB..."), ("Line", "BC... .C.B."), ("Step", "B.C.. .C.B.")]
    {
        let mut game = game("AAB.C .C.B.", &format!("gravity: Left, settle: {settle}"));
        game.link(cell(0, 0), cell(0, 1)).unwrap();
        assert_eq!(rows(&game), after, "{settle}");
    }
}

#[test]
fn gravities_take_turns_by_moves_alone() {
    let mut game = game("AA BB CC", "gravities: [Up, Down]");
    game.link(cell(0, 0), cell(0, 1)).unwrap();
    assert_eq!(rows(&game), "BB CC ..");
    game.shuffle().unwrap();
    assert_eq!(game.gravity(cell(0, 0)), Some(Direction::Down));
    game.undo();
    game.undo();
    assert_eq!(game.gravity(cell(0, 0)), Some(Direction::Up));
}

#[test]
fn counts_are_dealt_exactly_with_their_pins() {
    let dealt = rows(&game("C*** **** ****", "counts: [6, 4, 2], kinds: 1"));
    assert_eq!(['A', 'B', 'C'].map(|kind| dealt.matches(kind).count()), [6, 4, 2]);
}

#[test]
fn a_saved_game_keeps_its_ice_and_fits_no_other() {
    let pack = |ice| {
        Pack::parse(&pack_with(&format!(r#"puzzle: Link(rows: ["AABB"], ice: ["{ice}"])"#)))
            .unwrap()
    };
    let mut game = pack("..2.").levels()[0].start(0).unwrap();
    game.apply(&gridwright_runtime::Action::Link(cell(0, 0), cell(0, 1))).unwrap();
    let restore = |ice| pack(ice).levels()[0].restore(&game.record()).map(|game| game.snapshot());
    assert_eq!(restore("..2."), Ok(game.snapshot()));
    assert_eq!(restore("..1."), Err(RestoreError::PuzzleChanged));
}
