//! The text of format-1 records, as the first release printed it. Saved games depend on it: if a
//! test here fails, mend the code and not the test.

use gridwright_runtime::{Action, Pack, Record};

use crate::{cell, pack_with, start};

const FINGERPRINTS: [(&str, &str); 20] = [
    ("c6760c3e7f5e957e", r#"Link(rows: ["AA"], gravity: Off)"#),
    ("c6760d3e7f5e9731", r#"Link(rows: ["AA"], gravity: Down)"#),
    ("c6760a3e7f5e9218", r#"Link(rows: ["AA"], gravity: Up)"#),
    ("c6760b3e7f5e93cb", r#"Link(rows: ["AA"], gravity: Left)"#),
    ("c676103e7f5e9c4a", r#"Link(rows: ["AA"], gravity: Right)"#),
    ("c676113e7f5e9dfd", r#"Link(rows: ["AA"], gravity: ApartHorizontal)"#),
    ("c6760e3e7f5e98e4", r#"Link(rows: ["AA"], gravity: ApartVertical)"#),
    ("c6760f3e7f5e9a97", r#"Link(rows: ["AA"], gravity: TogetherHorizontal)"#),
    ("c676043e7f5e87e6", r#"Link(rows: ["AA"], gravity: TogetherVertical)"#),
    ("09857cf336d21edc", r##"Link(rows: ["A#", "A."], border: false)"##),
    ("35e820fa063da106", r#"Link(rows: ["****", "****"], kinds: 3)"#),
    ("20225d30c3f4621b", r#"Sudoku(rows: ["1...", "....", "....", "...."])"#),
    ("20225c30c3f46068", r#"Sudoku(rows: ["1...", "....", "....", "...."], diagonals: true)"#),
    (
        "579f5b850358e2c3",
        r#"Sudoku(rows: ["1...", "....", "....", "...."], regions: ["aaaa", "bbbb", "cccc", "dddd"])"#,
    ),
    (
        "bd5d5782fdd684dc",
        r#"WordPath(rows: ["GO."], answers: [(word: "GO", path: [(0, 0), (0, 1)])])"#,
    ),
    (
        "bd5d5882fdd6868f",
        r#"WordPath(rows: ["GO."], answers: [(word: "GO", path: [(0, 0), (0, 1)])], steps: Diagonal)"#,
    ),
    ("2423f251833f5859", r#"Stones(rows: ["X.O"])"#),
    ("6d3b23c21807a43c", r#"Stones(rows: ["X.O"], rules: Go)"#),
    ("a7944c4941510a58", r#"Stones(rows: ["X.O"], to_move: White)"#),
    ("a4a43410aa61603b", r#"Stones(rows: ["X.O"], win_in: 2)"#),
];

#[test]
fn every_rule_keeps_its_fingerprint() {
    for (fingerprint, puzzle) in FINGERPRINTS {
        let text = start(&format!("puzzle: {puzzle}"), 1).unwrap().record().to_string();
        assert!(text.contains(&format!("puzzle: \"{fingerprint}\",\n")), "{puzzle}: {text}");
    }
}

#[test]
fn a_played_game_prints_as_it_always_has() {
    let level = r#"time_limit: 9, hints: 2, puzzle: Link(rows: ["AA"], shuffles: 3)"#;
    let mut game = start(level, 7).unwrap();
    game.tick(1500);
    for action in
        [Action::Hint, Action::Shuffle, Action::Undo, Action::Link(cell(0, 1), cell(0, 0))]
    {
        game.apply(&action).unwrap();
    }
    let expected = r#"Record(
    format: 1,
    level: "l",
    puzzle: "c6760c3e7f5e957e",
    seed: 7,
    elapsed: 1500,
    time_left: 7500,
    hints_left: 1,
    shuffles_left: 2,
    won: true,
    moves: [
        Shuffle,
        Undo,
        Link((0, 1), (0, 0)),
    ],
)
"#;
    assert_eq!(game.record().to_string(), expected);
}

#[test]
fn every_action_and_list_prints_as_it_is_read() {
    let text = r#"Record(
    format: 1,
    level: "l",
    puzzle: "0123456789abcdef",
    seed: 18446744073709551615,
    disguises: [1, 20],
    elapsed: 0,
    won: false,
    moves: [
        Undo,
        Link((0, 1), (-2, 30)),
        Shuffle,
        Digit((1, 2), 16),
        Note((3, 4), 5),
        Erase((5, 6)),
        FillNotes,
        Trace([]),
        Trace([(0, 0)]),
        Trace([(0, 0), (0, 1), (1, 1)]),
        Hint,
        Stone((7, 8)),
        Pass,
    ],
)
"#;
    assert_eq!(Record::parse(text).unwrap().to_string(), text);
}

#[test]
fn an_id_is_escaped_as_it_always_has_been() {
    for (id, written) in [
        ("it's \"a\" \\ b", r#""it's \"a\" \\ b""#),
        ("\0\t\n\r\u{1b}\u{7f}\u{85}", r#""\0\t\n\r\u{1b}\u{7f}\u{85}""#),
        ("é关卡🙂", r#""é关卡🙂""#),
        (
            "e\u{301}\u{a0}\u{200b}\u{3000}\u{feff}\u{e000}\u{10ffff}",
            r#""e\u{301}\u{a0}\u{200b}\u{3000}\u{feff}\u{e000}\u{10ffff}""#,
        ),
    ] {
        let pack = pack_with(r#"puzzle: Link(rows: ["AA"])"#).replace("\"l\"", written);
        let text = Pack::parse(&pack).unwrap().levels()[0].start(0).unwrap().record().to_string();
        assert!(text.contains(&format!("\n    level: {written},\n")), "{text}");
        assert_eq!(Record::parse(&text).unwrap().level_id(), id);
    }
}
