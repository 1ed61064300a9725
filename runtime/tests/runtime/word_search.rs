use gridwright_runtime::word_path::Refusal;
use gridwright_runtime::{Action, Event, Game, Level, Pack, Record};

use crate::{cell, pack_with, start};

/// ```text
/// C A T S
/// O R E A
/// W E N T
/// ```
fn level(more: &str) -> Level {
    let fields = format!(
        r#"{more} puzzle: WordPath(rows: ["CATS", "OREA", "WENT"], theme: "Farm", steps: Diagonal,
            filler: true, straight: true, shared: true, answers: [
            (word: "CAT", path: [(0, 0), (0, 1), (0, 2)]),
            (word: "COW", path: [(0, 0), (1, 0), (2, 0)]),
            (word: "TEN", path: [(0, 2), (1, 2), (2, 2)]),
        ])"#
    );
    Pack::parse(&pack_with(&fields)).unwrap().levels()[0].clone()
}

fn trace(game: &mut Game, cells: &[(i32, i32)]) -> Result<Event, &'static str> {
    let action = Action::Trace(cells.iter().map(|&(row, col)| cell(row, col)).collect());
    game.apply(&action).map(|mut effect| effect.events.remove(0)).map_err(|refusal| refusal.code())
}

const CAT: [(i32, i32); 3] = [(0, 0), (0, 1), (0, 2)];
const CATS: [(i32, i32); 4] = [(0, 0), (0, 1), (0, 2), (0, 3)];
const WENT: [(i32, i32); 4] = [(2, 0), (2, 1), (2, 2), (2, 3)];
const ORE: [(i32, i32); 3] = [(1, 0), (1, 1), (1, 2)];
const BONUS: &str = r#"hints: 0, bonus: ["CATS", "ORE", "WENT"],"#;

#[test]
fn crossing_words_are_found_through_each_other() {
    let game = &mut level("").start(0).unwrap();
    assert_eq!(game.snapshot().theme.as_deref(), Some("Farm"));
    assert!(matches!(trace(game, &CAT), Ok(Event::Found { word: 0, .. })));
    assert_eq!(trace(game, &CAT), Err("already-found"));
    assert_eq!(trace(game, &[(0, 0), (1, 0)]), Err("too-short"));
    assert_eq!(trace(game, &[(2, 0), (1, 0), (0, 0)]), Err("reversed"));
    assert_eq!(trace(game, &[(0, 2), (1, 2), (2, 1)]), Err("not-straight"));
    assert!(trace(game, &[(0, 0), (1, 0), (2, 0)]).is_ok());
    assert!(trace(game, &[(0, 2), (1, 2), (2, 2)]).is_ok() && game.is_won());
}

#[test]
fn a_thousand_answers_on_the_same_cells_are_found_and_undone_one_by_one() {
    let answers = r#"(word: "GO", path: [(0, 0), (0, 1)]),"#.repeat(1000);
    let puzzle = format!(r#"puzzle: WordPath(rows: ["GO"], shared: true, answers: [{answers}])"#);
    let game = &mut start(&puzzle, 0).unwrap();
    let go = [(0, 0), (0, 1)];
    for index in 0..1000 {
        assert!(matches!(trace(game, &go), Ok(Event::Found { word, .. }) if word == index));
    }
    assert!(game.is_won() && game.undo());
    assert!(matches!(trace(game, &go), Ok(Event::Found { word: 999, .. })));
}

#[test]
fn a_bent_answer_cannot_start_where_words_are_straight() {
    let bent = r#"puzzle: WordPath(rows: ["GO", ".T"], straight: true,
        answers: [(word: "GOT", path: [(0, 0), (0, 1), (1, 1)])])"#;
    assert_eq!(start(bent, 0).unwrap_err().codes(), ["path-bends"]);
}

#[test]
fn each_bonus_word_counts_once_and_the_third_earns_a_hint() {
    let game = &mut level(BONUS).start(0).unwrap();
    let earns = |event| matches!(event, Ok(Event::Bonus { earns_hint: true, .. }));
    assert!(!earns(trace(game, &CATS)) && !earns(trace(game, &ORE)));
    assert_eq!(trace(game, &CATS), Err("repeated-bonus"));
    assert_eq!(trace(game, &WENT[..3]), Err("no-answer"));
    assert_eq!(game.apply(&Action::Hint).unwrap_err().code(), "no-hints");
    assert!(earns(trace(game, &WENT)) && !game.can_undo());
    assert!(game.apply(&Action::Hint).is_ok());
    assert_eq!(game.snapshot().bonus_found, ["CATS", "ORE", "WENT"]);
    assert_eq!((game.counts().moves, game.counts().refused), (0, 2));
    game.restart();
    assert!(game.snapshot().bonus_found.is_empty());
}

#[test]
fn a_game_that_knows_no_bonus_words_is_refused_them_as_before() {
    let Ok(Game::WordPath(mut game)) = level(BONUS).start(0) else { panic!("not a word path") };
    let cats = CATS.map(|(row, col)| cell(row, col));
    assert_eq!(game.trace(&cats).unwrap_err(), Refusal::TooLong);
    assert_eq!(game.bonus_found().count(), 0);
}

#[test]
fn a_save_keeps_its_bonus_words_even_if_the_dictionary_has_lost_them() {
    let game = &mut level(BONUS).start(0).unwrap();
    trace(game, &CAT).unwrap();
    assert!(game.record().to_string().contains("format: 1"));
    trace(game, &ORE).unwrap();
    let record = Record::parse(&game.record().to_string()).unwrap();
    for now in [BONUS, ""] {
        let snapshot = level(now).restore(&record).unwrap().snapshot();
        assert_eq!((snapshot.found, snapshot.bonus_found), (vec![0], vec!["ORE".to_owned()]));
    }
}
