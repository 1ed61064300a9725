//! The surface for all kinds, by example.

use gridwright_runtime::stones::{Outcome, Side};
use gridwright_runtime::{
    Action, Event, Game, Kind, Pack, Piece, Prop, Refusal, Status, link, stones, sudoku, word_path,
};

use crate::{cell, pack_with, start};

const SUDOKU: &str = r#"puzzle: Sudoku(rows: ["..34", "3412", "2143", "4321"]), solution: ["1234", "3412", "2143", "4321"]"#;
const WORDS: &str = r#"puzzle: WordPath(rows: ["GO."], answers: [(word: "GO", path: [(0, 0), (0, 1)], clue: "leave", spanning: true)])"#;

fn game(fields: &str) -> Game {
    start(fields, 0).unwrap()
}

fn events(game: &mut Game, action: Action) -> Vec<Event> {
    game.apply(&action).unwrap().events
}

fn status_after(fields: &str, actions: &[Action]) -> Status {
    let mut game = game(fields);
    for action in actions {
        game.apply(action).unwrap();
    }
    game.status()
}

/// Moves, refused moves and hints.
fn counts(game: &Game) -> [u32; 3] {
    let counts = game.counts();
    [counts.moves, counts.refused, counts.hints]
}

#[test]
fn a_link_reports_its_path_tiles_and_slides_and_its_undo_reverses_them() {
    let mut game = game(r##"puzzle: Link(rows: ["B.", "AA", "#B"], gravity: Down)"##);
    let (a, b) = (cell(1, 0), cell(1, 1));
    let made = events(&mut game, Action::Link(a, b));
    let [
        Event::Linked { path, .. },
        Event::Removed { .. },
        Event::Removed { .. },
        Event::Moved { slides, .. },
    ] = &made[..]
    else {
        panic!("{made:?}")
    };
    assert_eq!(*path, [a, b]);
    assert_eq!((slides[0].from, slides[0].to), (cell(0, 0), a));

    let undone = events(&mut game, Action::Undo);
    let [Event::Moved { slides, .. }, Event::Placed { .. }, Event::Placed { .. }] = &undone[..]
    else {
        panic!("{undone:?}")
    };
    assert_eq!((slides[0].from, slides[0].to), (a, cell(0, 0)));
    assert_eq!(game.apply(&Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_suggested_move_can_be_applied() {
    for fields in [r#"puzzle: Link(rows: ["AA"])"#, r#"puzzle: Stones(rows: ["XXXX."], win_in: 1)"#]
    {
        let mut game = game(fields);
        let hinted = events(&mut game, Action::Hint);
        let [Event::Suggested { action, .. }] = &hinted[..] else { panic!("{hinted:?}") };
        game.apply(action).unwrap();
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_snapshot_numbers_regions_by_their_first_cells() {
    let rows = r#"["1...", "....", "....", "...."]"#;
    let regions = r#"["zzzb", "zbbb", "cccA", "cAAA"]"#;
    let snapshot = game(&format!("puzzle: Sudoku(rows: {rows}, regions: {regions})")).snapshot();
    let numbers = Vec::from_iter(snapshot.cells.iter().filter_map(|state| state.region));
    assert_eq!(numbers, [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3]);
    for outside in [cell(0, 4), cell(4, 0), cell(-1, 0), cell(i32::MAX, i32::MAX)] {
        assert_eq!(snapshot.cell(outside), None);
    }
}

#[test]
fn a_snapshot_has_the_words_and_what_hints_have_told() {
    let mut game = game(WORDS);
    let hinted = events(&mut game, Action::Hint);
    let snapshot = game.snapshot();
    assert!(
        matches!(&hinted[..], [Event::Revealed { hint, .. }] if snapshot.hints == [hint.clone()])
    );
    let word = &snapshot.words[0];
    assert_eq!((&*word.text, word.clue.as_deref(), word.is_spanning), ("GO", Some("leave"), true));
    assert_eq!(word.path, [cell(0, 0), cell(0, 1)]);
    assert_eq!(snapshot.cells[1].piece, Some(Piece::Letter("O".into())));
    assert_eq!(snapshot.cells[2].piece, None);
}

#[test]
fn a_link_without_moves_is_stuck_while_it_has_a_shuffle_and_then_lost() {
    let level = |rules| format!(r#"time_limit: 1, puzzle: Link(rows: ["AB", "BA"], {rules})"#);
    assert_eq!(game(&level("")).status(), Status::Stuck);
    let mut game = game(&level("shuffles: 0"));
    assert_eq!(game.status(), Status::Lost);
    game.allowance_mut().add_shuffles(1);
    assert_eq!(game.status(), Status::Stuck);
    game.tick(1000);
    assert_eq!(game.status(), Status::Lost);
    game.allowance_mut().add_time(1);
    game.apply(&Action::Shuffle).unwrap();
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn every_kind_is_lost_until_time_is_added() {
    for fields in
        [SUDOKU, WORDS, r#"puzzle: Link(rows: ["AA"])"#, r#"puzzle: Stones(rows: [".."])"#]
    {
        let mut game = game(&format!("time_limit: 1, {fields}"));
        game.tick(1000);
        assert_eq!(game.status(), Status::Lost);
        assert_eq!(game.apply(&Action::Hint).unwrap_err().code(), "out-of-time");
        game.allowance_mut().add_time(1);
        assert_eq!(game.status(), Status::Playing);
    }
}

#[test]
fn a_full_sudoku_with_conflicts_is_still_in_play() {
    let digits = |a, b| [Action::Digit(cell(0, 0), a), Action::Digit(cell(0, 1), b)];
    assert_eq!(status_after(SUDOKU, &digits(2, 1)), Status::Playing);
    assert_eq!(status_after(SUDOKU, &digits(1, 2)), Status::Won);
}

#[test]
fn stones_are_won_by_a_five_and_lost_by_any_other_end() {
    let stone = |col| Action::Stone(cell(0, col));
    for (stones, actions, status) in [
        (r#"[".XXX.."], win_in: 2"#, vec![stone(4)], Status::Playing),
        (r#"[".XXX.."], win_in: 2"#, vec![stone(4), stone(5)], Status::Won),
        (r#"[".XXX.."], win_in: 1"#, vec![stone(4)], Status::Lost),
        (r#"["OXXX..."], win_in: 3"#, vec![stone(4)], Status::Lost),
        (r#"[".XXX..", ".OOOOX"], win_in: 2"#, vec![stone(4)], Status::Lost),
        (r#"["X."]"#, vec![stone(1)], Status::Lost),
        (r#"["."], rules: Go"#, vec![Action::Pass], Status::Playing),
        (r#"["."], rules: Go"#, vec![Action::Pass, Action::Pass], Status::Lost),
    ] {
        let fields = format!("puzzle: Stones(rows: {stones})");
        assert_eq!(status_after(&fields, &actions), status, "{stones} {actions:?}");
    }
    let mut free = game(r#"puzzle: Stones(rows: ["OOOO."], to_move: White)"#);
    free.apply(&stone(4)).unwrap();
    assert_eq!(free.status(), Status::Won);
    assert!(matches!(free.snapshot().outcome, Some(Outcome::Five { side: Side::White, .. })));
}

#[test]
fn counts_cover_one_sitting() {
    let pack = Pack::parse(&pack_with(SUDOKU)).unwrap();
    let level = &pack.levels()[0];
    let mut game = level.start(0).unwrap();
    game.apply(&Action::Digit(cell(0, 0), 2)).unwrap();
    game.apply(&Action::Undo).unwrap();
    game.apply(&Action::Erase(cell(1, 0))).unwrap_err();
    assert_eq!(game.apply(&Action::Pass), Err(Refusal::NoSuchAction));
    game.apply(&Action::Hint).unwrap();
    assert_eq!(counts(&game), [1, 1, 1]);
    assert_eq!(counts(&level.restore(&game.record()).unwrap()), [0, 0, 0]);

    game.apply(&Action::Hint).unwrap();
    assert_eq!(game.apply(&Action::FillNotes).unwrap_err().code(), "game-over");
    assert_eq!(counts(&game), [1, 1, 2]);
    game.apply(&Action::Restart).unwrap();
    assert_eq!(counts(&game), [0, 0, 0]);
}

#[test]
fn neither_a_free_hint_nor_the_trials_behind_a_hint_are_counted() {
    for (fields, spent) in [
        (WORDS, 3),
        (r#"puzzle: Link(rows: ["****"], kinds: 2)"#, 5),
        (r#"puzzle: Stones(rows: [".XXX.."], win_in: 2), solution: ["r1c5", "r1c1", "r1c6"]"#, 5),
    ] {
        let mut game = game(fields);
        for _ in 0..5 {
            game.apply(&Action::Hint).unwrap();
        }
        assert_eq!(counts(&game), [0, 0, spent], "{fields}");
    }
}

#[test]
fn a_game_tells_its_kind_and_rules() {
    let text = |text: &str| Prop::Text(text.into());
    for (fields, kind, rules) in [
        (
            r#"puzzle: Link(rows: ["AA"], border: false)"#,
            Kind::Link,
            vec![
                ("border", Prop::Bool(false)),
                ("gravities", Prop::List(Vec::new())),
                ("gravity", text("Off")),
                ("settle", text("Board")),
            ],
        ),
        (
            SUDOKU,
            Kind::Sudoku,
            vec![("anti_knight", Prop::Bool(false)), ("diagonals", Prop::Bool(false))],
        ),
        (
            WORDS,
            Kind::WordPath,
            vec![
                ("filler", Prop::Bool(false)),
                ("shared", Prop::Bool(false)),
                ("steps", text("Orthogonal")),
                ("straight", Prop::Bool(false)),
            ],
        ),
        (
            r#"puzzle: Stones(rows: ["."], win_in: 3)"#,
            Kind::Stones,
            vec![("rules", text("Gomoku")), ("to_move", text("Black")), ("win_in", Prop::Int(3))],
        ),
        (
            r#"puzzle: Stones(rows: ["."], rules: Go)"#,
            Kind::Stones,
            vec![("rules", text("Go")), ("to_move", text("Black")), ("win_in", Prop::Null)],
        ),
    ] {
        let game = game(fields);
        assert_eq!((game.kind(), Vec::from_iter(game.rules())), (kind, rules));
    }
    let gravities =
        "Down Up Left Right ApartHorizontal ApartVertical TogetherHorizontal TogetherVertical";
    for gravity in gravities.split(' ') {
        let game = game(&format!(r#"puzzle: Link(rows: ["AA"], gravity: {gravity})"#));
        assert_eq!(game.rules()["gravity"], text(gravity));
    }
    let diagonal = game(&WORDS.replace("answers", "steps: Diagonal, answers"));
    assert_eq!(diagonal.rules()["steps"], text("Diagonal"));
}

/// Games rely on these. If this test fails, mend the code and not the test.
#[test]
fn refusals_keep_their_codes() {
    for (refusal, code) in [
        (Refusal::NoSuchAction, "no-such-action"),
        (Refusal::NothingToUndo, "nothing-to-undo"),
        (Refusal::Link(link::Refusal::OffBoard), "off-board"),
        (Refusal::Link(link::Refusal::NoTile), "no-tile"),
        (Refusal::Link(link::Refusal::SameTile), "same-tile"),
        (Refusal::Link(link::Refusal::DifferentKinds), "different-kinds"),
        (Refusal::Link(link::Refusal::Frozen), "frozen"),
        (Refusal::Link(link::Refusal::NoPath), "no-path"),
        (Refusal::Link(link::Refusal::OutOfTime), "out-of-time"),
        (Refusal::Link(link::Refusal::GameOver), "game-over"),
        (Refusal::Link(link::Refusal::NoHints), "no-hints"),
        (Refusal::Link(link::Refusal::NoMove), "no-move"),
        (Refusal::Link(link::Refusal::NoShuffles), "no-shuffles"),
        (Refusal::Link(link::Refusal::NoArrangement), "no-arrangement"),
        (Refusal::Sudoku(sudoku::Refusal::OutOfTime), "out-of-time"),
        (Refusal::Sudoku(sudoku::Refusal::GameOver), "game-over"),
        (Refusal::Sudoku(sudoku::Refusal::OffBoard), "off-board"),
        (Refusal::Sudoku(sudoku::Refusal::Given), "given"),
        (Refusal::Sudoku(sudoku::Refusal::NoSuchDigit), "no-such-digit"),
        (Refusal::Sudoku(sudoku::Refusal::Filled), "filled"),
        (Refusal::Sudoku(sudoku::Refusal::NoHints), "no-hints"),
        (Refusal::Sudoku(sudoku::Refusal::NoSolution), "no-solution"),
        (Refusal::WordPath(word_path::Refusal::OutOfTime), "out-of-time"),
        (Refusal::WordPath(word_path::Refusal::GameOver), "game-over"),
        (Refusal::WordPath(word_path::Refusal::OffBoard), "off-board"),
        (Refusal::WordPath(word_path::Refusal::NotAPath), "not-a-path"),
        (Refusal::WordPath(word_path::Refusal::AlreadyFound), "already-found"),
        (Refusal::WordPath(word_path::Refusal::TooShort), "too-short"),
        (Refusal::WordPath(word_path::Refusal::TooLong), "too-long"),
        (Refusal::WordPath(word_path::Refusal::Reversed), "reversed"),
        (Refusal::WordPath(word_path::Refusal::NoAnswer), "no-answer"),
        (Refusal::WordPath(word_path::Refusal::NoHints), "no-hints"),
        (Refusal::Stones(stones::Refusal::OutOfTime), "out-of-time"),
        (Refusal::Stones(stones::Refusal::GameOver), "game-over"),
        (Refusal::Stones(stones::Refusal::OffBoard), "off-board"),
        (Refusal::Stones(stones::Refusal::Occupied), "occupied"),
        (Refusal::Stones(stones::Refusal::Suicide), "suicide"),
        (Refusal::Stones(stones::Refusal::Ko), "ko"),
        (Refusal::Stones(stones::Refusal::CannotPass), "cannot-pass"),
        (Refusal::Stones(stones::Refusal::NoFour), "no-four"),
        (Refusal::Stones(stones::Refusal::NoHints), "no-hints"),
        (Refusal::Stones(stones::Refusal::NoSuggestion), "no-suggestion"),
    ] {
        assert_eq!(refusal.code(), code);
    }
}

#[test]
fn a_stuck_game_is_lost_once_a_shuffle_has_found_nothing() {
    let pack = r#"Pack(format: 2, id: "p", levels: [
        Level(id: "l", puzzle: Link(rows: ["AAA", "..A"], ice: ["...", "..1"]))])"#;
    let mut game = Pack::parse(pack).unwrap().levels()[0].start(0).unwrap();
    let strand_the_ice = Action::Link(cell(0, 0), cell(0, 1));
    game.apply(&strand_the_ice).unwrap();
    assert_eq!(game.status(), Status::Stuck);
    assert_eq!(game.apply(&Action::Shuffle).unwrap_err().code(), "no-arrangement");
    assert_eq!(game.status(), Status::Lost);
    game.apply(&Action::Undo).unwrap();
    game.apply(&strand_the_ice).unwrap();
    assert_eq!(game.status(), Status::Stuck);
}
