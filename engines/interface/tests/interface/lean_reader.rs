//! The interface's reader against the `ron` crate, which the editor and Rust games use.

use std::path::Path;

use gridwright_runtime::Record;
use gridwright_runtime::data::tokens::tokens;
use gridwright_runtime::data::{Lean, read, read_as};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{EXAMPLE, pack_of, seeded};

const PACK: &str = r#"#![enable(implicit_some, unwrap_variant_newtypes)]
Pack(format: 2, id: "p", tile_sheet: (2, 3), curve: [1.5, None, 2], props: {"n": (type: Int, min: -1)}, levels: [
    Level(id: "a\n\u{e9}", hints: Some(3), draft: false, props: {"x": [1, -2.5e3, {"y": None}]}, marks: {"m": [(0, 1)]},
        puzzle: Link(rows: ["A*"], gravities: [Down, Left], border: true), difficulty: (score: 1.2, grade: "easy")),
    (id: "b", puzzle: Sudoku(rows: [], cages: [(cells: [(0, 0)], sum: 7)], thermos: [[(0, 0), (1, 1)]])), /* c */
])"#;
const RECORD: &str = r#"Record(format: 2, level: "l", puzzle: "f", seed: 18446744073709551615, elapsed: 0, hints_left: 2,
    won: false, moves: [Link((0, 0), (0, 1)), Erase((1, 1)), Undo, Refused(Trace([(0, 0)]), "x"), Hinted(Digit((1, 2), 3))])"#;
const PARTS: &[&str] = &[
    "",
    "",
    "",
    ",",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ":",
    "-",
    ".",
    "+",
    "0",
    "00",
    "1_0",
    "0x10",
    "1e2",
    "7u8",
    "300",
    "99999999999999999999",
    "inf",
    "NaN",
    "None",
    "null",
    "Some",
    "Some(",
    "true",
    "Level",
    "Down",
    "\"s\"",
    "r\"s\"",
    "\"\\x41\"",
    "\"\\u{d800}\"",
    "\"\\'\\0\"",
    "'c'",
    "()",
    "(1, 2)",
    "//",
    "/*",
    "*/",
    "#",
    "é",
    "\u{a0}",
];

/// `text` with some of its tokens replaced, or with something put before them.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(
        any::<(Index, bool)>().prop_flat_map(|place| (Just(place), select(PARTS))),
        1..3,
    )
    .prop_map(|edits| {
        let mut text = text.to_owned();
        for ((place, replaces), part) in edits {
            let span = place.get(&Vec::from_iter(tokens(&text))).span();
            text.replace_range(span.start..if replaces { span.end } else { span.start }, part);
        }
        text
    })
}

#[test]
fn all_that_is_shipped_or_was_released_reads_alike() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = ["levels", "tests/frozen"].map(|folder| root.join(folder).read_dir().unwrap());
    let paths = files.into_iter().flatten().map(|file| file.unwrap().path());
    let packs = paths.filter(|path| path.extension().is_some_and(|end| end == "ron"));
    let mut texts = Vec::from_iter(packs.map(|path| std::fs::read_to_string(path).unwrap()));
    assert!(texts.len() > 10);
    texts.extend([PACK.into(), format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"))]);
    for text in texts {
        assert_eq!(read_as::<Lean>(&text).unwrap(), read(&text).unwrap());
    }
    assert_eq!(Record::parse_as::<Lean>(RECORD).unwrap(), Record::parse(RECORD).unwrap());
}

#[test]
fn a_later_releases_fields_in_a_step_are_passed_over() {
    let step =
        r#"(new: [(1, ")"), Odd(a: {"b": 2})], technique: "t", units: [Row(3)], last: -1.5)"#;
    let text = pack_of(&format!("puzzle: Sudoku(rows: []), explanation: [{step}, (more: (1, 2))]"));
    assert_eq!(read_as::<Lean>(&text).unwrap(), read(&text).unwrap());
}

#[test]
fn an_error_names_its_place_and_cause() {
    for (level, column, cause) in [
        (r#"puzzle: Link(rows: ["*?"])"#, 21, "\"?\" at r1c2"),
        (r#"puzzle: Link(rows: [], gravty: Down)"#, 24, "gravty"),
        (r#"puzzle: Link(rows: []，kinds: 2)"#, 22, "plain `,`"),
        (r#"puzzle: Link(rows: [], kinds: 0x10)"#, 31, "a decimal number"),
        (r#"title: r"raw""#, 8, "plain quotes"),
        (&format!("props: {{\"deep\": {}", "[".repeat(10_000)), 41, "deeper"),
    ] {
        let error = read_as::<Lean>(&pack_of(&format!("\n{level}"))).unwrap_err();
        assert!(
            (error.line(), error.column()) == (2, column) && error.cause().contains(cause),
            "{error}"
        );
    }
    let nested = RECORD.replace("Undo", &"Hinted(".repeat(100_000));
    assert!(Record::parse_as::<Lean>(&nested).unwrap_err().cause().contains("deeper"));
}

#[test]
fn another_sort_of_text_is_named_as_such() {
    let cause = |text| read_as::<Lean>(text).unwrap_err().cause().to_owned();
    assert!(
        cause(r#"{"id": "p"}"#).contains(r#"RON of a `Pack`, but the text begins with `{"id""#)
    );
    assert!(cause("game.ron").contains("begins with `game.ron`"));
    assert!(cause(RECORD).contains("begins with `Record("));
    assert!(Record::parse_as::<Lean>(PACK).unwrap_err().cause().contains("this is a pack"));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn whatever_pack_it_accepts_is_read_as_ron_reads_it(text in mangled(PACK)) {
        if let Ok(pack) = read_as::<Lean>(&text) {
            prop_assert_eq!(Ok(pack), read(&text));
        }
    }

    #[test]
    fn whatever_record_it_accepts_is_read_as_ron_reads_it(text in mangled(RECORD)) {
        if let Ok(record) = Record::parse_as::<Lean>(&text) {
            prop_assert_eq!(Ok(record), Record::parse(&text));
        }
    }

    #[test]
    fn any_text_that_is_written_comes_back(title in any::<String>()) {
        let pack = read_as::<Lean>(&pack_of(&format!("title: {title:?}, puzzle: Link(rows: [])")));
        prop_assert_eq!(pack.map(|pack| pack.levels[0].title.clone()), Ok(title));
    }
}
