use gridwright_runtime::stones::Refusal::{self, DoubleFour, DoubleThree, Overline};
use gridwright_runtime::stones::{Outcome, Side};
use gridwright_runtime::{Action, Cell, Game, Size, Status};

use crate::cell;
use crate::stones::game;

/// Tries Black's move on `?`, with the board as it is and mirrored in its diagonal.
#[track_caller]
fn expect(name: &str, diagram: &str, refusal: Option<Refusal>) {
    let rows = Vec::from_iter(diagram.split_whitespace().map(str::as_bytes));
    let size = Size::new(rows.len() as i32, rows[0].len() as i32);
    let symbol = |at: Cell| char::from(rows[at.row as usize][at.col as usize]);
    let point = size.cells().find(|&at| symbol(at) == '?').unwrap();
    let column = |col| String::from_iter((0..size.rows).map(|row| symbol(cell(row, col))));
    let mirrored = Vec::from_iter((0..size.cols).map(column)).join(" ");
    for (diagram, point) in [(diagram, point), (&mirrored, cell(point.col, point.row))] {
        let board = diagram.replace('?', ".");
        let mut renju = game(&board, "rules: Renju");
        assert_eq!(renju.forbidden_points().contains(&point), refusal.is_some(), "{name}");
        assert_eq!(renju.place(point).err(), refusal, "{name}");
        assert!(game(&board, "rules: Renju, to_move: White").place(point).is_ok(), "{name}");
        assert!(game(&board, "rules: ExactFive").place(point).is_ok(), "{name}");
    }
}

#[test]
fn black_may_not_make_six_or_two_fours_unless_the_move_makes_five() {
    for (name, diagram, refusal) in [
        ("six", ".XX?XXX.", Some(Overline)),
        ("nine", "XXXX?XXXX", Some(Overline)),
        ("a longer six", "XXXXXX?", Some(Overline)),
        ("an open four is one four", "..XX?X..", None),
        ("two fours in a line, round three", "X.X?X.X", Some(DoubleFour)),
        ("two fours in a line, round two", "XX.X?.XX", Some(DoubleFour)),
        ("two fours in a line, round one", "XXX.?.XXX", Some(DoubleFour)),
        ("one of them would be six", "XX.X?X.X", None),
        ("one of them is blocked", "XOX?X.X", None),
        ("two fours that cross", "?XXX. X.... X.... X.... .....", Some(DoubleFour)),
        ("one has no room", "?XXXO X.... X.... X.... .....", None),
        ("five beside a six", "XX?XXX ..X... ..X... ..X... ..X...", None),
        ("five beside two fours", "?XXXX XX... X.X.. X..X. .....", None),
    ] {
        expect(name, diagram, refusal);
    }
}

#[test]
fn a_three_must_have_room_for_an_open_four() {
    let crossed = |row: &str| {
        let at = row.find('?').unwrap();
        let with = |symbol: &str| ".".repeat(at) + symbol + &".".repeat(row.len() - at - 1);
        [".", ".", "X"].map(with).join(" ") + " " + row + " " + &["X", ".", "."].map(with).join(" ")
    };
    for (name, row, refusal) in [
        ("a plain three", "..X?X..", Some(DoubleThree)),
        ("a broken three", ".X?.X.", Some(DoubleThree)),
        ("room at one end", "O.X?X..", Some(DoubleThree)),
        ("no room at either end", "O.X?X.O", None),
        ("the edges leave no room", ".X?X.", None),
        ("a closed three", "OX?X...", None),
        ("either end would make six", "X..X?X..X", None),
        ("only one end would", "X..X?X...", Some(DoubleThree)),
        ("a four and a three", "OXX?X..", None),
    ] {
        expect(name, &crossed(row), refusal);
    }
}

/// The three down the column is real in all of these. The one along the row needs the point to the
/// right of `?`.
#[test]
fn a_three_counts_only_if_black_may_extend_it() {
    expect(
        "the extension would be two fours",
        ".........
         .....X...
         .....X...
         ....XX...
         ...X?.X..
         ....X....
         .........
         .........",
        None,
    );
    expect(
        "the extension would be six",
        ".........
         .....X...
         .....X...
         ....XX...
         ...X?.X..
         ....XX...
         .....X...
         .........",
        None,
    );
    expect(
        "the extension would be five",
        ".....X...
         .....X...
         .....X...
         ....XX...
         ...X?.X..
         ....X....
         .........
         .........",
        None,
    );
    expect(
        "the extension would be two threes",
        ".........
         .....X...
         .....X...
         ....X....
         ...X?.X..
         ....X.X..
         .........
         .........",
        None,
    );
    expect(
        "one of those threes could only be extended to two fours, so the first extension is allowed",
        ".........
         .....X...
         .....X...
         ....X..XX
         ...X?.X..
         ....X.X..
         .........
         .........",
        Some(DoubleThree),
    );
}

#[test]
fn six_in_a_row_wins_only_where_the_rules_count_it() {
    for (row, rules, winner) in [
        ("XXX.XX.", "rules: Gomoku", Some(Side::Black)),
        ("XXX.XX.", "rules: ExactFive", None),
        ("OOO.OO.", "rules: ExactFive, to_move: White", None),
        ("OOO.OO.", "rules: Renju, to_move: White", Some(Side::White)),
        ("XXX.X..", "rules: Renju", Some(Side::Black)),
        ("XXX.O.XXXXXX", "rules: Renju", None),
    ] {
        let mut game = game(row, rules);
        game.place(cell(0, 3)).unwrap();
        assert_eq!(game.winner(), winner, "{row} {rules}");
    }
}

#[test]
fn a_line_that_could_only_become_six_is_no_four() {
    assert_eq!(
        game("OXXX..X", "rules: ExactFive, win_in: 2").place(cell(0, 5)),
        Err(Refusal::NoFour)
    );
    assert_eq!(Game::Stones(game("OXXX..X", "rules: ExactFive, win_in: 2")).status(), Status::Lost);
}

#[test]
fn black_answers_elsewhere_or_passes_if_it_may_not_block() {
    let trap = |last_row| {
        let rows = format!("XX.XXX XO.OXO OXOXOX XOOOXO {last_row}");
        game(&rows, "rules: Renju, to_move: White, win_in: 2")
    };
    for (last_row, reply) in [("OXOXO.", Some(cell(4, 5))), ("OXOXOX", None)] {
        let mut game = trap(last_row);
        assert_eq!(game.hint(), Ok(cell(1, 2)));
        assert_eq!(game.place(cell(1, 2)).unwrap().reply, reply);
        game.place(cell(0, 2)).unwrap();
        assert!(game.is_won());
    }
}

#[test]
fn in_free_play_black_passes_only_if_every_point_is_forbidden() {
    assert_eq!(game("XX.XXX.O.", "rules: Renju").pass(), Err(Refusal::CannotPass));
    let mut game = Game::Stones(game("XX.XXX", "rules: Renju"));
    let snapshot = game.snapshot();
    assert!(snapshot.can_pass && snapshot.cells[2].is_forbidden);
    game.apply(&Action::Pass).unwrap();
    game.apply(&Action::Stone(cell(0, 2))).unwrap();
    assert_eq!(game.snapshot().outcome, Some(Outcome::Draw));
}
