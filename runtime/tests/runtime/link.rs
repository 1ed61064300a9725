use gridwright_runtime::Game;
use gridwright_runtime::link::{self, Refusal};

use crate::{cell, start};

fn game_with(fields: &str, seed: u64) -> link::Game {
    let Game::Link(game) = start(fields, seed).unwrap() else { panic!("not a link game") };
    game
}

fn game(rows: &[&str], rules: &str) -> link::Game {
    game_with(&format!("puzzle: Link(rows: {rows:?}, {rules})"), 1)
}

fn rows(game: &link::Game) -> Vec<String> {
    let symbol = |at| {
        game.tile(at)
            .map_or(if game.is_wall(at) { "#" } else { "." }.into(), |tile| tile.to_string())
    };
    (0..game.size().rows)
        .map(|row| (0..game.size().cols).map(|col| symbol(cell(row, col))).collect())
        .collect()
}

fn follow_hints(game: &mut link::Game) {
    while let Ok([a, b]) = game.hint() {
        game.link(a, b).unwrap();
    }
}

#[test]
fn a_path_has_at_most_two_turns_and_may_use_the_border() {
    let (a, b) = (cell(0, 0), cell(0, 2));
    assert_eq!(game(&["A.A"], "").link(a, b).unwrap().path, [a, b]);
    assert_eq!(game(&["A#A"], "").link(a, b).unwrap().path, [a, cell(-1, 0), cell(-1, 2), b]);
    assert_eq!(game(&["A#A"], "border: false").link(a, b), Err(Refusal::NoPath));
    assert_eq!(
        game(&["A.#", "#..", "##A"], "border: false").link(a, cell(2, 2)),
        Err(Refusal::NoPath)
    );
}

#[test]
fn illegal_moves_are_refused_with_their_reason() {
    let mut game = game(&["AB.", "BA#"], "");
    assert_eq!(game.link(cell(0, 0), cell(0, 1)), Err(Refusal::DifferentKinds));
    assert_eq!(game.link(cell(0, 0), cell(0, 0)), Err(Refusal::SameTile));
    for nothing in [cell(0, 2), cell(1, 2)] {
        assert_eq!(game.link(cell(0, 0), nothing), Err(Refusal::NoTile));
    }
    assert_eq!(game.link(cell(0, 0), cell(i32::MIN, i32::MAX)), Err(Refusal::OffBoard));
    assert!(game.is_stuck() && game.moves().is_empty());
}

#[test]
fn each_gravity_acts_after_a_removal_and_undoes() {
    for (gravity, after) in [
        ("Off", ".B..C"),
        ("Left", "BC..."),
        ("Right", "...BC"),
        ("ApartHorizontal", "B...C"),
        ("TogetherHorizontal", ".BC.."),
    ] {
        let upright = gravity
            .replace("Left", "Up")
            .replace("Right", "Down")
            .replace("Horizontal", "Vertical");
        let (across, down) = ([".BAAC", "#####", "B#C##"], [".#B", "B##", "A#C", "A##", "C##"]);
        let mut level = game(&across, &format!("gravity: {gravity}"));
        level.link(cell(0, 2), cell(0, 3)).unwrap();
        assert_eq!(rows(&level)[0], after, "{gravity}");
        assert!(level.undo() && rows(&level) == across && !level.undo());
        let mut level = game(&down, &format!("gravity: {upright}"));
        level.link(cell(2, 0), cell(3, 0)).unwrap();
        assert_eq!(
            rows(&level).iter().map(|row| &row[..1]).collect::<String>(),
            after,
            "{upright}"
        );
    }
}

#[test]
fn a_move_reports_each_slide() {
    let made = game(&["B.", "AA", "#B"], "gravity: Down").link(cell(1, 0), cell(1, 1)).unwrap();
    assert_eq!(
        made.slides.iter().map(|slide| (slide.from, slide.to)).collect::<Vec<_>>(),
        [(cell(0, 0), cell(1, 0))]
    );
}

#[test]
fn every_deal_can_be_cleared_and_keeps_its_pins() {
    for gravity in ["Off", "Down", "Left", "ApartVertical", "TogetherHorizontal"] {
        for seed in 0..20 {
            let level = format!(
                r#"puzzle: Link(rows: ["A*****", "**#***", "*****#", "Z****A"], kinds: 5, border: false, gravity: {gravity})"#
            );
            let mut game = game_with(&level, seed);
            let dealt = rows(&game).concat();
            assert!(
                dealt.starts_with('A') && dealt.ends_with('A') && dealt.matches('Z').count() == 2,
                "{dealt}"
            );
            assert!("ABCDE".chars().all(|kind| dealt.matches(kind).count() == 4), "{dealt}");
            follow_hints(&mut game);
            assert!(game.is_won(), "{gravity} {seed}");
        }
    }
}

/// Games rely on these. If this test fails, mend the code and not the test.
#[test]
fn a_seed_gives_the_same_deal_and_shuffle_in_every_release() {
    let mut game = game_with(
        r#"puzzle: Link(rows: ["******", "*#***A", "*****."], kinds: 4, gravity: Down)"#,
        2026,
    );
    assert_eq!(rows(&game), ["BCDCBD", "C#DBBA", "ADACA."]);
    game.shuffle().unwrap();
    assert_eq!(rows(&game), ["CDBCBD", "B#DACB", "CADAA."]);
}

#[test]
fn a_level_that_cannot_be_dealt_gives_every_reason() {
    let codes =
        |link: &str| start(&format!("puzzle: Link({link})"), 0).unwrap_err().codes().to_vec();
    assert_eq!(
        codes(r#"rows: ["AB*"], kinds: 0"#),
        ["kinds-out-of-range", "odd-tile-count", "no-partner"]
    );
    assert_eq!(codes(r##"rows: ["*#", "#*"]"##), ["no-deal"]);
}

#[test]
fn a_stale_fallback_is_never_dealt() {
    let level = r##"puzzle: Link(rows: ["*#", "#*"]), fallback: [Deal(rows: ["A#", "#A"], proof: "0011")]"##;
    assert_eq!(start(level, 0).unwrap_err().codes(), ["no-deal"]);
}

#[test]
fn a_shuffle_frees_a_stuck_board_and_says_where_each_tile_went() {
    let mut game = game(&["AB", "BA"], "border: false, shuffles: 1");
    let before = game.clone();
    for slide in game.shuffle().unwrap() {
        assert_eq!(before.tile(slide.from), game.tile(slide.to));
    }
    assert_eq!(game.shuffle(), Err(Refusal::NoShuffles));
    game.allowance_mut().add_shuffles(1);
    game.shuffle().unwrap();
    follow_hints(&mut game);
    assert!(game.is_won());
    game.restart();
    assert_eq!((rows(&game), game.allowance().shuffles_left()), (rows(&before), Some(1)));
}

#[test]
fn a_shuffle_that_finds_nothing_spends_nothing() {
    let mut game = game(&["A#", "#A"], "shuffles: 1");
    assert_eq!(
        (game.shuffle(), game.allowance().shuffles_left()),
        (Err(Refusal::NoArrangement), Some(1))
    );
}

#[test]
fn time_and_hints_run_out_and_can_be_topped_up() {
    let mut game = game_with(r#"time_limit: 2, hints: 1, puzzle: Link(rows: ["AA"])"#, 0);
    let [a, b] = game.hint().unwrap();
    assert_eq!(game.hint(), Err(Refusal::NoHints));
    game.allowance_mut().add_hints(1);
    game.tick(5000);
    assert_eq!((game.link(a, b), game.hint()), (Err(Refusal::OutOfTime), Err(Refusal::OutOfTime)));
    game.allowance_mut().add_time(1000);
    assert_eq!(game.hint(), Ok([a, b]));
    game.link(a, b).unwrap();
    game.tick(5000);
    assert_eq!((game.allowance().elapsed(), game.allowance().time_left()), (2000, Some(1000)));
}
