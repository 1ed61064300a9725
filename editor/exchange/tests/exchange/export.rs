use gridwright_exchange::export::{Export, Format, format_for};
use gridwright_exchange::legacy::{DataPath, Dialect};
use gridwright_workshop::file::read::parse;

#[test]
fn a_designers_pack_is_not_replaced_whatever_its_encoding() {
    let pack = "// 关卡设计的笔记\nPack(format: 1, id: \"p\", levels: [";
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("pack.json");
    for bytes in [
        pack.into(),
        format!("\u{feff}{pack}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        pack.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::GBK.encode(pack).0.into_owned(),
        [pack.as_bytes(), b"\xff"].concat(),
    ] {
        std::fs::write(&target, bytes).unwrap();
        let refusal = format_for(&target, None, None).unwrap_err();
        assert!(refusal.to_string().contains("a designer's pack"));
    }
}

#[test]
fn a_page_may_end_in_htm() {
    assert_eq!(format_for("play.HTM".as_ref(), None, None), Ok(Format::Html));
}

#[test]
fn an_id_is_written_whole_as_a_key_unless_it_begins_with_its_group() {
    for (path, id, expected) in [
        ("levels.*", "-1", r#"{"levels":{"-1":[[1,1]]}}"#),
        ("*.*", "easy-1", r#"{"easy":{"1":[[1,1]]}}"#),
    ] {
        let props = if path == "*.*" { r#"{"key": "easy"}"# } else { "{}" };
        let level = format!(r#"Level(id: "{id}", props: {props}, puzzle: Link(rows: ["AA"]))"#);
        let pack = parse(&format!(r#"Pack(format: 1, id: "p", levels: [{level}])"#)).unwrap();
        let export = Export {
            header: &pack.header,
            entries: &pack.entries,
            format: Format::ArraysJson,
            dialect: &Dialect { boards: vec![DataPath::parse(path)], ..Dialect::default() },
            deals: 1,
            explains: false,
            is_compact: false,
        };
        let bytes = export.output("levels.json".as_ref()).unwrap().bytes;
        assert_eq!(String::from_utf8(bytes).unwrap().trim(), expected);
    }
}
