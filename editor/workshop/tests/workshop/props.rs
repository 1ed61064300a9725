//! Typed props: reading, checking, declaring and saving them.

use gridwright_runtime::data::{PropDeclaration, PropType};
use gridwright_workshop::contents::Contents;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::{self, write};
use gridwright_workshop::merge::merge;
use gridwright_workshop::props;

fn pack(declarations: &str, values: &[&str]) -> Contents {
    let level =
        |(at, value)| format!(r#"(id: "l{at}", props: {{"p": {value}}}, puzzle: Link(rows: [])),"#);
    let levels = String::from_iter(values.iter().enumerate().map(level));
    parse(&format!(r#"Pack(format: 2, id: "p", props: {{{declarations}}}, levels: [{levels}])"#))
        .unwrap()
}

fn declaration(text: &str) -> PropDeclaration {
    pack(&format!(r#""p": ({text})"#), &[]).header.props["p"].clone()
}

#[test]
fn typed_text_becomes_a_value_of_the_declared_type_or_is_refused() {
    for (declared, typed, value) in [
        ("type: Int", "１２", Some("12")),
        ("type: Int", "40.0", Some("40")),
        ("type: Int", "1.5", None),
        ("type: Int", "1,000", None),
        ("type: Int, min: 1", "0", None),
        ("type: Float", "2,5", Some("2.5")),
        ("type: Float", "inf", None),
        ("type: Text", "007", Some(r#""007""#)),
        ("type: Text, max: 2", "第二关", None),
        ("type: Bool", "YES", Some("true")),
        (r#"type: Choice, choices: ["calm"]"#, "Calm", Some(r#""calm""#)),
        (r#"type: Choice, choices: ["calm"]"#, "loud", None),
        ("type: Int, list: true", "[1, 2; 3]", Some("[1, 2, 3]")),
        ("type: Int, list: true", "[]", Some("[]")),
        ("type: Int, list: true, min_items: 3", "1 2", None),
        ("type: Text, list: true", "big cat，dog", Some(r#"["big cat", "dog"]"#)),
        ("type: Text, list: true", r#"["a, b"]"#, Some(r#"["a, b"]"#)),
    ] {
        let declaration = declaration(declared);
        let parsed = props::parse(&declaration, typed).ok().flatten();
        assert_eq!(parsed.as_ref().map(write::prop).as_deref(), value, "{declared}: {typed}");
        let again = parsed
            .as_ref()
            .and_then(|value| props::parse(&declaration, &props::show(value)).unwrap());
        assert_eq!(again, parsed);
    }
}

#[test]
fn an_undeclared_prop_is_a_number_only_if_it_is_written_as_one() {
    let read = |typed| write::prop(&props::parse_untyped(None, typed).unwrap().unwrap());
    assert_eq!(
        ["40", "-2.5", "TRUE", "007", "1e5", "[1]"].map(read),
        ["40", "-2.5", "true", r#""007""#, r#""1e5""#, "[1]"]
    );
    assert_eq!(["10.0", "1,5", "４０", "1.5E+00"].map(read), ["10.0", "1.5", "40", "1.5"]);
    assert!(props::parse_untyped(None, "1,500").is_err());
}

#[test]
fn a_comma_in_a_list_of_numbers_is_never_guessed_at() {
    let read = |item, typed| {
        let declaration = PropDeclaration { item, list: true, ..PropDeclaration::default() };
        props::parse(&declaration, typed).map(|value| write::prop(&value.unwrap())).ok()
    };
    assert_eq!(read(PropType::Float, "0,8; 1,2").unwrap(), "[0.8, 1.2]");
    assert_eq!(read(PropType::Float, "1, 5").unwrap(), "[1.0, 5.0]");
    assert_eq!(read(PropType::Int, "10,20,30").unwrap(), "[10, 20, 30]");
    assert_eq!(read(PropType::Float, "1,5"), None);
    assert_eq!([read(PropType::Int, "1,000"), read(PropType::Int, "1,000, 2,000")], [None, None]);
}

#[test]
fn a_declaration_is_inferred_from_all_of_a_props_values() {
    let inferred = |values: &[&str]| {
        props::undeclared(&pack("", values))["p"].as_ref().map(write::declaration)
    };
    assert_eq!(inferred(&["1", "2.5"]).unwrap(), "(type: Float)");
    assert_eq!(inferred(&["[]", r#"["a"]"#]).unwrap(), "(type: Text, list: true)");
    assert_eq!([inferred(&["1", r#""a""#]), inferred(&[r#"{"a": 1}"#])], [None, None]);
}

#[test]
fn a_new_type_converts_the_values_that_it_can_and_keeps_the_rest() {
    let mut pack = pack("", &[r#""12""#, r#""soon""#]);
    let values = |pack: &Contents| {
        Vec::from_iter(pack.levels().map(|entry| write::prop(&entry.level.props.0["p"])))
    };
    props::declare(&mut pack, "p", PropDeclaration::default());
    assert_eq!(values(&pack), ["12", r#""soon""#]);
    props::declare(
        &mut pack,
        "p",
        PropDeclaration { item: PropType::Choice, ..Default::default() },
    );
    assert_eq!(pack.header.props["p"].choices, ["12", "soon"]);
}

#[test]
fn declarations_are_saved_whole_with_their_comments_and_merged_by_name() {
    let full = r#""p": (type: Float, list: true, choices: ["a"], default: [1.5], min: -1, max: 100.5, min_items: 1, max_items: 3, required: true),"#;
    let text = write(&pack(&format!("// why\n{full}"), &[]));
    assert!(text.contains(full) && text.contains("// why") && text.contains("format: 2"), "{text}");
    let [base, mine, theirs] =
        ["", r#""a": (type: Int)"#, r#""b": (type: Bool)"#].map(|own| pack(own, &[]));
    assert_eq!(
        merge(&base, &mine, &theirs, |_| panic!("no conflict")).contents.header.props.len(),
        2
    );
}

#[test]
fn a_declaration_that_would_lose_something_is_a_file_error() {
    for faulty in [
        r#""p": (type: Text, default: calm)"#,
        r#""p": (type: Int), "p": (type: Int)"#,
        r#""p": (type: Int, min: NaN)"#,
    ] {
        assert!(
            parse(&format!(r#"Pack(format: 2, id: "p", props: {{{faulty}}}, levels: [])"#))
                .is_err(),
            "{faulty}"
        );
    }
}

#[test]
fn a_comment_stays_with_its_declaration() {
    let text = r#"Pack(format: 2, id: "p", props: {
        // times
        "speed": (type: Float),
        "boss": (type: Bool), // every tenth
    }, levels: [])"#;
    let written = write::write(&gridwright_workshop::file::read::parse(text).unwrap());
    let lines = Vec::from_iter(written.lines().map(str::trim)).join("\n");
    assert!(
        lines.contains("// every tenth\n\"boss\": (type: Bool),\n// times\n\"speed\""),
        "{written}"
    );
}

#[test]
fn a_slip_in_the_name_of_a_declared_prop_is_a_warning() {
    let codes = |props: &str| {
        let text = format!(
            r#"Pack(format: 2, id: "p", props: {{"boss": (type: Bool), "bonus1": (type: Int)}},
                levels: [Level(id: "a", props: {{{props}}}, puzzle: Link(rows: ["AA"]))])"#
        );
        let pack = gridwright_workshop::file::read::parse(&text).unwrap();
        let findings =
            gridwright_workshop::props::findings(&pack.header.props, &pack.entries[0].level);
        Vec::from_iter(findings.iter().map(|finding| finding.code.name()))
    };
    for slip in [r#""bos": true"#, r#""Boss": true"#] {
        assert_eq!(codes(slip), ["misspelt-prop"]);
    }
    for meant in [r#""bonus2": 1"#, r#""boss": true, "moss": 1"#, r#""music": 1"#] {
        assert!(codes(meant).is_empty(), "{meant}");
    }
}
