use gridwright_runtime::data::Rng;
use gridwright_runtime::{Action, Cell, Game, Pack, Record, RestoreError};

use crate::{cell, pack_with, start};

const LEVELS: [&str; 5] = [
    r#"puzzle: Link(rows: ["****", "*#**", "**#*", "****"], kinds: 3, gravity: Down, shuffles: 1)"#,
    r#"puzzle: Sudoku(rows: [".2..", "3..2", "2..3", "..2."]), solution: ["1234", "3412", "2143", "4321"]"#,
    r#"puzzle: WordPath(rows: ["GO", "UP"], answers: [(word: "GO", path: [(0, 0), (0, 1)]), (word: "UP", path: [(1, 0), (1, 1)])])"#,
    r#"puzzle: Stones(rows: ["....", ".XO.", "XO.O", ".XO."], rules: Go)"#,
    r#"puzzle: Stones(rows: [".XXX..", "......"], win_in: 2)"#,
];

/// Tries anything at all, on the board or off it.
fn act_at_random(game: &mut Game, rng: &mut Rng) {
    let size = game.size();
    let mut any = || match rng.below(30) {
        0 => cell(i32::MAX, i32::MIN),
        _ => cell(rng.below(size.rows as usize + 1) as i32, rng.below(size.cols as usize) as i32),
    };
    let (a, b) = (any(), any());
    let digit = rng.below(6) as u8;
    match (game, rng.below(40)) {
        (game, 0) => game.restart(),
        (game, 1..4) => _ = game.undo(),
        (game, 4) => game.tick(700),
        (game, 5) => game.allowance_mut().add_hints(1),
        (game @ Game::Link(_), 6) => game.allowance_mut().add_shuffles(1),
        (Game::Link(game), 7..10) => _ = game.shuffle(),
        (Game::Link(game), _) => _ = game.link(a, b),
        (Game::Sudoku(game), 6) => _ = game.hint(),
        (Game::Sudoku(game), 7) => _ = game.fill_notes(),
        (Game::Sudoku(game), 8..12) => _ = game.erase(a),
        (Game::Sudoku(game), 12..20) => _ = game.toggle_note(a, digit),
        (Game::Sudoku(game), _) => _ = game.place(a, digit),
        (Game::WordPath(game), 6..9) => _ = game.hint(),
        (Game::WordPath(game), _) => _ = game.trace(&[a, b]),
        (Game::Stones(game), 6) => _ = game.pass(),
        (Game::Stones(game), _) => _ = game.place(a),
        _ => {}
    }
}

/// All that a player can see.
fn visible_state(game: &Game) -> String {
    let look = |at: Cell| match game {
        Game::Link(game) => format!("{:?} {:?}", game.tile(at), game.allowance().shuffles_left()),
        Game::Sudoku(game) => format!("{:?} {:?}", game.digit(at), Vec::from_iter(game.notes(at))),
        Game::WordPath(game) => format!(
            "{} {:?}",
            game.can_extend(&[], at),
            (Vec::from_iter(game.hints_given()), game.clone().hint())
        ),
        Game::Stones(game) => {
            format!("{:?} {:?} {:?}", game.stone(at), game.to_move(), game.outcome())
        }
        _ => String::new(),
    };
    game.size().cells().map(look).collect::<String>() + &format!("{:?}", game.allowance())
}

#[test]
fn a_restored_game_looks_and_goes_on_like_the_one_that_was_saved() {
    for (fields, seed) in LEVELS.iter().flat_map(|fields| (0..40).map(move |seed| (fields, seed))) {
        let pack = Pack::parse(&pack_with(&format!("time_limit: 3, hints: 1, {fields}"))).unwrap();
        let level = &pack.levels()[0];
        let mut rng = Rng::new(seed);
        let mut game = level.disguised(seed).start(seed).unwrap();
        for _ in 0..80 {
            act_at_random(&mut game, &mut rng);
        }

        let record = Record::parse(&game.record().to_string()).unwrap();
        let mut restored = level.restore(&record).unwrap();
        for _ in 0..40 {
            assert_eq!(visible_state(&restored), visible_state(&game), "{record}");
            act_at_random(&mut restored, &mut rng.clone());
            act_at_random(&mut game, &mut rng);
        }
    }
}

#[test]
fn a_full_record_restores_alike_and_keeps_its_refusals_through_that() {
    for (fields, seed) in LEVELS.iter().flat_map(|fields| (0..10).map(move |seed| (fields, seed))) {
        let pack = Pack::parse(&pack_with(&format!("hints: 1, {fields}"))).unwrap();
        let level = &pack.levels()[0];
        let mut rng = Rng::new(seed);
        let mut game = level.start(seed).unwrap();
        for _ in 0..80 {
            act_at_random(&mut game, &mut rng);
        }
        let (plain, full) = (game.record().to_string(), game.full_record().to_string());
        assert!(
            plain.contains("format: 1") && !plain.contains("Refused") && !plain.contains("Hinted")
        );
        assert_eq!(full.matches("Refused(").count(), game.counts().refused as usize);
        assert_eq!(full.contains("format: 2"), full != plain);
        let restored = level.restore(&Record::parse(&full).unwrap()).unwrap();
        assert_eq!(visible_state(&restored), visible_state(&game));
        assert_eq!(restored.full_record().to_string(), full);
    }
}

#[test]
fn only_a_change_to_the_puzzle_itself_stops_a_restore() {
    let restore = |at: usize, old: &str, new: &str| {
        let record = start(LEVELS[at], 1).unwrap().record();
        let changed = Pack::parse(&pack_with(&LEVELS[at].replace(old, new))).unwrap();
        changed.levels()[0].restore(&record).err()
    };
    let changed = Some(RestoreError::PuzzleChanged);
    assert_eq!(restore(0, "Down", "Up"), changed);
    assert_eq!(restore(0, "kinds: 3", "kinds: 4"), changed);
    assert_eq!(restore(1, ".2..", "12.."), changed);
    assert_eq!(restore(2, "UP", "US"), changed);
    assert_eq!(restore(4, "win_in: 2", "win_in: 3"), changed);
    assert_eq!(restore(0, "puzzle", "title: \"New\", time_limit: 9, puzzle"), None);
    assert_eq!(restore(0, "shuffles: 1", "shuffles: 5"), None);
    assert_eq!(restore(2, "(word", "(clue: \"a verb\", word"), None);
}

#[test]
fn a_damaged_or_newer_record_is_a_named_error() {
    let pack = Pack::parse(&pack_with(LEVELS[0])).unwrap();
    let text = pack.levels()[0].start(1).unwrap().record().to_string();
    let damaged = Record::parse(&text.replace("moves: [", "moves: [Shuffle, Pass")).unwrap();
    assert!(matches!(
        pack.levels()[0].restore(&damaged),
        Err(RestoreError::Refused { index: 1, .. })
    ));
    let newer = Record::parse(&text.replace("format: 1", "format: 3, novel: 1")).unwrap_err();
    assert!(newer.line() == 2 && newer.cause().contains("newer"));
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    let text = start(LEVELS[0], 1).unwrap().record().to_string();
    let is_newer = |old, new| Record::parse(&text.replace(old, new)).unwrap_err().is_newer();
    assert!(is_newer("format: 1", "novel: 1, format: 99"));
    assert!(!is_newer("format: 1", "format: 0"));
    assert!(!is_newer("format: 1,", ""));
    assert!(!is_newer("moves: [", "moves: [Restart"));
}

#[test]
fn only_a_word_board_replays_a_hint() {
    for fields in LEVELS {
        let pack = Pack::parse(&pack_with(fields)).unwrap();
        let level = &pack.levels()[0];
        let text = level.start(1).unwrap().record().to_string();
        let record = Record::parse(&text.replace("moves: [", "moves: [Hint")).unwrap();
        assert_eq!(level.restore(&record).is_ok(), fields.contains("WordPath"), "{fields}");
    }
}

#[test]
fn a_record_tells_the_result_without_its_level() {
    let mut game = start(r#"puzzle: Link(rows: ["AA"])"#, 0).unwrap();
    game.tick(1200);
    assert!(!game.record().is_won());
    game.apply(&Action::Link(cell(0, 0), cell(0, 1))).unwrap();
    let record = Record::parse(&game.record().to_string()).unwrap();
    assert_eq!((record.is_won(), record.elapsed()), (true, 1200));
}
