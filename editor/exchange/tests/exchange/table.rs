//! Tables as spreadsheets save them.

use std::sync::Arc;

use gridwright_exchange::table::{Sheet, apply, from_clipboard, output, to_clipboard};
use gridwright_runtime::Prop;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::table::CellValue;
use proptest::prelude::*;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::seeded;

fn pack() -> Contents {
    parse(
        r#"Pack(format: 1, id: "p", levels: [
        Level(id: "007", title: "第一", hints: 1, props: {"code": "0012"}, puzzle: Link(rows: ["AA"])),
        Level(id: "b", puzzle: Sudoku(rows: ["...."])),
    ])"#,
    )
    .unwrap()
}

fn applied(bytes: &[u8], mut pack: Contents) -> Result<Contents, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let sheet = Sheet::read(file.path()).map_err(|fault| fault.in_full())?;
    apply(&sheet, &mut pack).map_err(|faults| faults[0].in_full())?;
    Ok(pack)
}

#[test]
fn a_sheet_reads_alike_however_it_is_saved() {
    for text in [
        "id,title,hints\n007,\"a, b\",3\n",
        "\u{feff}ID;Title;HINTS\r\n\r\n;;\r\n007;a, b;3\r\n\r\n",
        "sep=;\nid;title;hints\n007;a, b;3,0",
        "Levels, by id\nid\n\n\thints\tid\ttitle\t\n\t 3 \t 007 \ta, b\t\n",
        "id|title|hints|seconds\r7|a, b|3|12\r|||12\r",
    ] {
        let level = applied(text.as_bytes(), pack()).unwrap().entries[0].level.clone();
        assert_eq!((&*level.id, &*level.title, level.hints), ("007", "a, b", Some(3)), "{text}");
    }
}

#[test]
fn a_guessed_encoding_is_believed_only_if_it_gives_the_packs_own_text() {
    let in_gbk = |text| encoding_rs::GBK.encode(text).0.into_owned();
    assert!(applied(&in_gbk("id,title\nb,第1关"), pack()).unwrap_err().contains("UTF-8"));
    let confirmed = in_gbk("id,title\n007,第一\nb,这是我们的第二个关卡");
    assert_eq!(applied(&confirmed, pack()).unwrap().entries[1].level.title, "这是我们的第二个关卡");
}

#[test]
fn a_formula_that_was_never_worked_out_is_not_read_as_0() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["id", "hints"]).unwrap().write(1, 0, "b").unwrap();
    sheet.write_formula(1, 1, "=2*2").unwrap();
    assert!(applied(&workbook.save_to_buffer().unwrap(), pack()).unwrap_err().contains("formula"));
}

#[test]
fn what_could_be_misread_is_refused_with_its_place() {
    for (text, fault) in [
        ("name,hints\n007,1", "heading id"),
        ("id,time_limt\n007,1", "Did you mean time_limit?"),
        ("id,hints,Hints\n007,1,2", "twice"),
        ("id,title\n\n007,a, b", "row 3: “ b” stands under no heading"),
        ("id,title\n007,\"open\nb,x\n", "row 2: A quotation mark"),
        ("id,hints\n007,1\n7,2", "row 3: Row 2"),
        ("id,hints\n,1", "no id"),
        ("id,time_limit\n007,03:00:00", "row 2, time_limit"),
        ("id,time_limit\n007,\"1,200\"", "row 2, time_limit"),
        ("id,kinds\nb,4", "no such setting"),
        ("id,time_limit\nb,0", "at least a second"),
        ("id,title\n007,?? boss", "question marks"),
        ("id,props.x\nb,#DIV/0!", "#DIV/0!"),
        ("id,title\nb,#ERROR!", "#ERROR!"),
        ("id,title\nb,#SPILL!", "#SPILL!"),
    ] {
        let refusal = applied(text.as_bytes(), pack()).map(drop).unwrap_err();
        assert!(refusal.contains(fault), "{text}: {refusal}");
    }
}

#[test]
fn what_a_spreadsheet_changes_unasked_is_kept() {
    assert!(applied(b"id,title,props.code\n7,??,12\n", pack()).unwrap().is_like(&pack()));
    let changed = applied(b"id,props.code\n7,012\nb,34\n", pack()).unwrap();
    let codes = Vec::from_iter(changed.levels().map(|entry| entry.level.props.0["code"].clone()));
    assert_eq!(codes, ["012", "34"].map(|code| Prop::Text(code.into())));
}

#[test]
fn a_workbooks_time_of_day_is_not_taken_for_seconds() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 1, ["id", "time_limit"]).unwrap().write(3, 1, "b").unwrap();
    let three = ExcelDateTime::from_hms(3, 0, 0).unwrap();
    sheet.write_with_format(3, 2, &three, &Format::new().set_num_format("h:mm")).unwrap();
    let refusal = applied(&workbook.save_to_buffer().unwrap(), pack()).map(drop).unwrap_err();
    assert!(refusal.starts_with("row 4: time_limit: The spreadsheet has made a date"), "{refusal}");
}

fn awkward_text() -> impl Strategy<Value = String> {
    let parts = [
        "=", "'", "\"", ",", ";", "\t", "\n", " ", "0", "7", "-", "@", "a", "字", "_x0041_", "<&",
        "[", "\u{1}",
    ];
    prop::collection::vec(prop::sample::select(parts.to_vec()), 0..6)
        .prop_map(|parts| parts.concat().trim().into())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_text_goes_out_and_comes_back(text in awkward_text()) {
        let mut edited = pack();
        let level = &mut Arc::make_mut(&mut edited.entries[1]).level;
        level.notes.clone_from(&text);
        level.props.0.extend((!text.is_empty()).then(|| ("code".into(), Prop::Text(text.clone()))));
        for name in ["t.csv", "t.xlsx"] {
            let bytes = output(&edited, |_| true, name.as_ref()).unwrap().bytes;
            prop_assert!(applied(&bytes, edited.clone()).unwrap().is_like(&edited), "{name}");
            prop_assert!(applied(&bytes, pack()).unwrap().is_like(&edited), "{name}");
        }
        let copied = to_clipboard([vec![CellValue::text(&*text)], vec![CellValue::Blank]]);
        prop_assert!(!copied.starts_with(['=', '@', '-']));
        prop_assert_eq!(from_clipboard(&copied, 9), [[text], [String::new()]]);
    }
}
