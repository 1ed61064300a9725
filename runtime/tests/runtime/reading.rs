use gridwright_runtime::{Pack, Prop, Size};

use crate::pack_with;

#[track_caller]
fn refused(text: &str, line: usize, cause: &str) {
    let error = Pack::parse(text).unwrap_err();
    assert!(error.line() == line && error.cause().contains(cause), "{error}");
}

#[test]
fn a_faulty_row_is_reported_on_its_own_line() {
    let rows = |second: &str| {
        pack_with(&format!("puzzle: Link(rows: [\n\"**\",\n{second:?},\n\"**\",\n])"))
    };
    refused(&rows("*"), 4, "row 2 has length 1");
    refused(&rows("*?"), 4, "\"?\" at r2c2");
    refused(&rows(&"*".repeat(65)), 4, "limit of 64×64");
}

#[test]
fn other_faults_name_their_place_and_cause() {
    refused(&pack_with(r#"puzzle: Link(rows: ["**"], gravty: Down)"#), 2, "gravty");
    refused(&pack_with(r#"puzzle: Link(rows: ["**"]，kinds: 2)"#), 2, "plain `,`");
    refused(&pack_with(r#"puzzle: Sudoku(rows: ["0"])"#), 2, "`.` (blank)");
    refused(
        &pack_with("puzzle: Link(rows: [])),\nLevel(id: \"l\", puzzle: Link(rows: [])"),
        3,
        "on line 2",
    );
    refused(&pack_with("\n<<<<<<< HEAD\n"), 3, "merge conflict");
    refused("Pack(format: 1, id: \"p\", levels: [", 1, "ends before");
    refused("// nothing\n", 1, "no pack");
}

#[test]
fn a_newer_pack_says_so_even_if_its_new_fields_come_first() {
    refused("Pack(sparkle: true,\nformat: 99)", 2, "newer");
}

#[test]
fn limits_hold_exactly() {
    let board = |kind: &str, side| {
        pack_with(&format!("puzzle: {kind}(rows: {:?})", vec![".".repeat(side); side]))
    };
    for (kind, limit) in [("Link", 64), ("WordPath", 64), ("Sudoku", 16)] {
        Pack::parse(&board(kind, limit)).unwrap();
        refused(&board(kind, limit + 1), 2, "limit");
    }
    let answer = |cells| {
        pack_with(&format!(
            "puzzle: WordPath(rows: [], answers: [(path: {:?})])",
            vec![(0, 0); cells]
        ))
    };
    Pack::parse(&answer(64)).unwrap();
    refused(&answer(65), 2, "64 cells");
    refused(&pack_with(&format!("props: {{\"deep\": {}", "[".repeat(10_000))), 2, "deeper");
}

#[test]
fn line_ends_a_byte_order_mark_and_the_enable_line_make_no_difference() {
    let plain = pack_with("title: \"two\nlines\", hints: 2, puzzle: Link(rows: [\"**\"])");
    let enabled = format!("#![enable(implicit_some, unwrap_variant_newtypes)]\n{plain}");
    for text in [
        format!("\u{feff}{plain}"),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        enabled,
    ] {
        let pack = Pack::parse(&text).unwrap();
        assert_eq!(
            (pack.levels()[0].title(), pack.levels()[0].hints()),
            (Some("two\nlines"), Some(2))
        );
    }
}

#[test]
fn props_keep_their_values_or_are_refused() {
    let props =
        |props: &str| pack_with(&format!("props: {props}, puzzle: Link(rows: [], gravity: Down)"));
    let pack = Pack::parse(&props(r#"{"a": [1, -0.1, 1e3, true, null, "x"]}"#)).unwrap();
    let values = [
        Prop::Int(1),
        Prop::Float(-0.1),
        Prop::Float(1e3),
        Prop::Bool(true),
        Prop::Null,
        Prop::Text("x".into()),
    ];
    assert_eq!(pack.levels()[0].prop("a"), Some(&Prop::List(values.into())));
    refused(&props(r#"{"music": Rain}"#), 2, "needs quotes");
    refused(&props(r#"{"a": 1, "a": 2}"#), 2, "twice");
}

#[test]
fn a_game_never_sees_drafts() {
    assert!(
        Pack::parse(&pack_with("draft: true, puzzle: Link(rows: [])")).unwrap().levels().is_empty()
    );
}

#[test]
fn a_newer_pack_is_told_from_a_damaged_one() {
    let is_newer = |text: &str| Pack::parse(text).unwrap_err().is_newer();
    assert!(is_newer("Pack(sparkle: true, format: 99)"));
    for damaged in ["", "Pack(format: 0)", "Pack(format: x)", "Pack(format: 1, sparkle: true)"] {
        assert!(!is_newer(damaged), "{damaged}");
    }
}

#[test]
fn a_level_tells_its_size_and_props_even_if_it_cannot_start() {
    let level = r#"props: {"b": 2, "a": true}, puzzle: Link(rows: ["A..", "..."])"#;
    let pack = Pack::parse(&pack_with(level)).unwrap();
    let level = &pack.levels()[0];
    assert_eq!(level.size(), Size::new(2, 3));
    assert_eq!(Vec::from_iter(level.props()), [("a", &Prop::Bool(true)), ("b", &Prop::Int(2))]);
}
