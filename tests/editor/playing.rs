use crate::desk::Desk;

#[test]
fn a_playtest_is_won_and_leaves_the_level_untouched() {
    let mut desk = Desk::with(&[r#"Link(rows: ["A.", "B.", "AC", "CB"], gravity: Down)"#]);
    desk.keys("Tab");
    // No time passes between these clicks, so each lands during an animation.
    for cell in [(1, 0), (3, 1), (1, 0), (2, 0), (3, 0), (3, 1)] {
        desk.drag(&[cell]);
    }
    assert!(desk.shows("Solved"));
    desk.keys("Tab");
    assert!(desk.rows() == "A. B. AC CB" && !desk.is_dirty());
}

#[test]
fn a_sudoku_is_played_with_keys_and_keypad() {
    let mut desk = Desk::with(&[r#"Sudoku(rows: ["..34", "3412", "2143", "4321"])"#]);
    desk.keys("Tab 1 Down 2");
    assert!(desk.shows("A given cannot be changed."));
    desk.keys("Up Right");
    desk.click("2");
    assert!(desk.shows("Solved"));
}

#[test]
fn words_are_dragged_or_clicked_in_turn() {
    let mut desk = Desk::with(&[
        r#"WordPath(rows: ["GO", "UP"], answers: [(word: "GO", path: [(0, 0), (0, 1)]), (word: "UP", path: [(1, 0), (1, 1)])])"#,
    ]);
    desk.keys("Tab");
    desk.drag(&[(0, 1), (0, 0)]);
    assert!(desk.shows("runs the other way"));
    desk.drag(&[(0, 0), (0, 1)]);
    desk.drag(&[(1, 0)]);
    desk.drag(&[(1, 1)]);
    assert!(desk.shows("Solved"));
}

#[test]
fn a_broken_level_says_why_it_cannot_be_played() {
    let mut desk = Desk::with(&[r#"Link(rows: ["***"])"#]);
    desk.keys("Tab");
    assert!(desk.shows("Cannot be played") && desk.shows("odd number"));
}

#[test]
fn stones_are_painted_in_turn_and_their_puzzle_is_played() {
    let mut desk = Desk::with(&[r#"Stones(rows: [".......", "......."])"#]);
    for cell in [(0, 2), (1, 0), (0, 3), (1, 6), (0, 4)] {
        desk.drag(&[cell]);
    }
    desk.fill("field-win-in", "1");
    desk.click("Make it a win in 2");
    desk.click("Solution steps");
    assert!(desk.rows() == "..XXX.. O.....O" && desk.shows("Move 1 of 3"));
    desk.keys("Tab");
    desk.drag(&[(1, 3)]);
    assert!(desk.shows("makes no four"));
    desk.drag(&[(0, 5)]);
    desk.drag(&[(0, 6)]);
    assert!(desk.shows("Solved"));
}

#[test]
fn the_opponent_answers_and_its_win_is_not_the_players() {
    let mut desk =
        Desk::with(&[r#"Stones(rows: ["..OOO..", ".......", "XX.XXX."], rules: Renju)"#]);
    desk.keys("Tab");
    desk.drag(&[(2, 2)]);
    assert!(desk.shows("may not make six"));
    desk.click("Strong");
    assert!(desk.shows("You play Black"));
    for _ in 0..2 {
        desk.drag(&[(1, 0)]);
        desk.drag(&[(1, 1)]);
        assert!(desk.shows("The opponent wins"));
        desk.click("Undo");
        assert!(desk.shows("Your move"));
        desk.click("Undo");
    }
    desk.click("Another person");
    desk.drag(&[(1, 0)]);
    assert!(desk.shows("White to move"));
}

#[test]
fn a_puzzle_says_when_no_four_is_left_and_when_a_block_is_forbidden() {
    let mut desk = Desk::with(&[r#"Stones(rows: ["OXXX...."], win_in: 3)"#]);
    desk.keys("Tab");
    desk.drag(&[(0, 4)]);
    assert!(desk.shows("No four is left"));

    let rows = r#"["..X...", "..X...", "..X...", "OO.O..", "..X...", "..X..."]"#;
    let mut desk =
        Desk::with(&[&format!("Stones(rows: {rows}, rules: Renju, to_move: White, win_in: 2)")]);
    desk.keys("Tab");
    desk.drag(&[(3, 4)]);
    assert!(desk.shows("Black may not block at r4c3"));
}

#[test]
fn ice_is_broken_and_a_paused_game_takes_no_move() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AABB"], ice: ["..1."])"#, r#"Link(rows: ["CC"])"#]);
    desk.keys("Tab");
    desk.drag(&[(0, 2)]);
    assert!(desk.shows("frozen"));
    let clear = |desk: &mut Desk| {
        for col in 0..4 {
            desk.drag(&[(0, col)]);
        }
    };
    desk.keys("p");
    clear(&mut desk);
    desk.click("Resume");
    assert!(desk.shows("Playing"));
    clear(&mut desk);
    assert!(desk.shows("The level is won, in 0:"));
    desk.click("Next level");
    assert_eq!(desk.rows(), "CC");
}

#[test]
fn once_ice_is_stranded_play_no_longer_advises_a_shuffle() {
    let mut desk = Desk::with(&[
        r#"Link(rows: ["A.", "B.", "CC", "BA"], ice: ["1.", "..", "..", ".."], gravity: Down)"#,
    ]);
    desk.keys("Tab");
    desk.drag(&[(2, 0)]);
    desk.drag(&[(2, 1)]);
    desk.drag(&[(2, 0)]);
    desk.drag(&[(3, 0)]);
    assert!(desk.shows("Shuffle, undo or restart."));
    desk.click("Shuffle");
    assert!(desk.shows("No shuffle can help."));
}
