use gridwright_exchange::export::{Format, format_for};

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
