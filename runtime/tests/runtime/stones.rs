use gridwright_runtime::Game;
use gridwright_runtime::stones::{self, Outcome, Refusal, Side};

use crate::{cell, start};

/// `rows` has spaces between the rows.
pub fn game(rows: &str, rules: &str) -> stones::Game {
    let level =
        format!("puzzle: Stones(rows: {:?}, {rules})", rows.split_whitespace().collect::<Vec<_>>());
    let Game::Stones(game) = start(&level, 0).unwrap() else { panic!("not stones") };
    game
}

fn rows(game: &stones::Game) -> String {
    let symbol =
        |at| game.stone(at).map_or('.', |side| if side == Side::Black { 'X' } else { 'O' });
    let row = |row| (0..game.size().cols).map(|col| symbol(cell(row, col))).collect::<String>();
    (0..game.size().rows).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn go_captures_and_refuses_suicide() {
    for (before, (row, col), after) in [
        ("OX. ... ...", (1, 0), Ok((".X. X.. ...", 1))),
        (".X. XOX ...", (2, 1), Ok((".X. X.X .X.", 1))),
        ("OOX X.. ...", (1, 1), Ok(("..X XX. ...", 2))),
        ("O.O X.X ...", (0, 1), Ok((".X. X.X ...", 2))),
        ("OX. ... ...", (1, 1), Ok(("OX. .X. ...", 0))),
        (".OX OX. X..", (0, 0), Ok(("X.X .X. X..", 2))),
        (".O. O.. ...", (0, 0), Err(Refusal::Suicide)),
        ("X.O OO. ...", (0, 1), Err(Refusal::Suicide)),
        ("O.. ... ...", (0, 0), Err(Refusal::Occupied)),
    ] {
        let mut game = game(before, "rules: Go");
        let result = game.place(cell(row, col)).map(|_| (rows(&game), game.captures(Side::Black)));
        assert_eq!(result, after.map(|(rows, captures)| (rows.into(), captures)), "{before}");
        game.undo();
        assert_eq!((&*rows(&game), game.captures(Side::Black)), (before, 0));
    }
}

#[test]
fn only_a_move_that_brings_back_the_position_is_a_ko() {
    let ko = ".XO.. XO.O. .XO..";
    for (board, moves, last) in [
        (ko, &[(1, 2), (1, 1)][..], Err(Refusal::Ko)),
        (ko, &[(1, 2), (0, 4), (2, 4), (1, 1)], Ok(1)),
        // Two stones are taken, and one is taken back.
        ("OO.O. XXO.. .....", &[(0, 2), (0, 1)], Ok(1)),
    ] {
        let mut game = game(board, "rules: Go");
        let results = moves
            .iter()
            .map(|&(row, col)| game.place(cell(row, col)).map(|made| made.captured.len()));
        assert_eq!(results.collect::<Vec<_>>().pop(), Some(last), "{board} {moves:?}");
    }
}

#[test]
fn two_passes_in_a_row_end_a_game_of_go() {
    let mut go = game("... ...", "rules: Go");
    go.pass().and_then(|()| go.place(cell(0, 0))).and_then(|_| go.pass()).unwrap();
    assert_eq!(go.outcome(), None);
    go.pass().unwrap();
    assert_eq!(
        (go.place(cell(1, 1)), go.outcome()),
        (Err(Refusal::GameOver), Some(&Outcome::BothPassed))
    );
    assert_eq!(game("...", "").pass(), Err(Refusal::CannotPass));
}

#[test]
fn gomoku_ends_with_five_or_more_or_a_full_board() {
    let mut long = game("XXX.XX.", "");
    assert_eq!(long.hint(), Ok(cell(0, 3)));
    long.place(cell(0, 3)).unwrap();
    let six = Vec::from_iter((0..6).map(|col| cell(0, col)));
    assert!(
        matches!(long.outcome(), Some(Outcome::Five { side: Side::Black, cells, .. }) if *cells == six)
    );
    let mut full = game("X..", "");
    full.place(cell(0, 1)).and_then(|_| full.place(cell(0, 2))).unwrap();
    assert_eq!((&*rows(&full), full.outcome()), ("XXO", Some(&Outcome::Draw)));
}

#[test]
fn in_a_puzzle_the_runtime_wins_if_it_can_and_blocks_if_not() {
    let mut puzzle = game("OXXX... .......", "win_in: 1");
    assert_eq!(puzzle.place(cell(1, 0)), Err(Refusal::NoFour));
    assert_eq!(puzzle.place(cell(0, 4)).unwrap().reply, Some(cell(0, 5)));
    assert_eq!(puzzle.outcome(), Some(&Outcome::OutOfMoves));
    puzzle.tick(500);
    assert_eq!((puzzle.allowance().elapsed(), puzzle.hint()), (0, Err(Refusal::GameOver)));
    let mut race = game(".XXX... .OOOOX.", "win_in: 2");
    assert_eq!(race.place(cell(0, 4)).unwrap().reply, Some(cell(1, 0)));
    assert!(
        matches!(race.outcome(), Some(Outcome::Five { side: Side::White, .. })) && !race.is_won()
    );
}
