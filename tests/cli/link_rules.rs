//! What format 2 adds to link levels, through every command that writes them out.

use serde_json::{Value, json};

use crate::player::win_every_level;
use crate::{Folder, TOUR};

const RULES: &str = include_str!("../../levels/link-rules.ron");
const PICTURE: &[u8] = include_bytes!("../../editor/app/assets/icon.png");

#[test]
fn every_rule_is_won_with_the_runtime_alone_and_upside_down_too() {
    let folder = Folder::with(RULES);
    assert_eq!(folder.run("check pack.ron --deny-warnings").code, 0);
    for flags in ["", "--flip-rows"] {
        assert_eq!(folder.run(&format!("export pack.ron -o out.ron {flags}")).code, 0);
        assert_eq!(win_every_level(&folder.read("out.ron").unwrap()), 12);
    }
}

#[test]
fn export_says_when_it_writes_format_2_and_can_refuse_to() {
    let folder = Folder::with(RULES);
    let refused = folder.run("export pack.ron -o out.ron --max-format 1");
    assert!(refused.code == 1 && folder.read("out.ron").is_none());
    for named in ["crates: Format 1 has no `ice`", "voids: Format 1 has no `_`", "12 levels"] {
        assert!(refused.err.contains(named), "{}", refused.err);
    }
    assert!(folder.run("export pack.ron -o out.ron").err.contains("in format 2"));

    // Nothing of the header is exported, so it cannot raise the format.
    folder.write("old.ron", &TOUR.replacen("levels: [", r#"marks: {"m": ""}, levels: ["#, 1));
    let old = folder.run("export old.ron -o out.ron --max-format 1");
    assert!(old.code == 0 && !old.err.contains("format 2"));
    assert!(folder.read("out.ron").unwrap().contains("format: 1,"));
}

#[test]
fn json_and_lua_come_back_with_every_rule_and_mark() {
    let folder = Folder::with(RULES);
    let levels = |name: &str| {
        let mut levels =
            gridwright_runtime::data::read(&folder.read(name).unwrap()).unwrap().levels;
        levels.drain(..).map(|level| (level.puzzle, level.marks)).collect::<Vec<_>>()
    };
    for format in ["json", "lua"] {
        folder.run(&format!("export pack.ron -o out.{format}"));
        assert_eq!(folder.run(&format!("import out.{format} -o {format}.ron")).code, 0);
        assert_eq!(levels(&format!("{format}.ron")), levels("pack.ron"));
    }
}

#[test]
fn a_legacy_shape_holds_a_new_rule_or_refuses_by_name() {
    let folder = Folder::with(RULES);
    let export = |flags: &str| folder.run(&format!("export pack.ron -o out.txt {flags}"));
    for (id, name) in [
        ("ice", "`ice`"),
        ("rocks", "rocks (`%`)"),
        ("voids", "voids (`_`)"),
        ("turns", "`gravities`"),
        ("slopes", "`slopes`"),
        ("line", "`settle`"),
        ("counts", "`counts`"),
        ("marks", "`marks`"),
    ] {
        for format in ["arrays-json", "arrays-lua", "csv", "level-map"] {
            let ran = export(&format!("--level {id} --format {format}"));
            assert!(ran.code == 1 && ran.err.contains(name), "{format}: {}", ran.err);
        }
    }

    let first = |flags: &str| {
        assert_eq!(export(&format!("--format arrays-json {flags}")).code, 0);
        serde_json::from_str::<Value>(&folder.read("out.txt").unwrap()).unwrap()[0].clone()
    };
    assert_eq!(first("--level turns --map dirs=gravities:1=Left,2=Down")["dirs"], json!([2, 1]));
    assert_eq!(first("--level marks --flip-rows --map m=marks")["m"]["bomb"], json!([[2, 0]]));
}

#[test]
fn the_flags_that_write_lists_and_marks_into_a_legacy_shape_read_them_back() {
    let folder = Folder::with(RULES);
    for (id, flags, read_back) in [
        ("turns", "--map dirs=gravities:1=Left,2=Down", "gravities: [Down, Left]"),
        ("counts", "--map n=counts", "counts: [12, 10, 4, 2, 2]"),
        ("marks", "--map m=marks --flip-rows", r#""bomb": [(0, 0)]"#),
    ] {
        for (format, file) in [("arrays-json", "old.json"), ("arrays-lua", "old.lua")] {
            folder
                .run(&format!("export pack.ron --level {id} --format {format} -o {file} {flags}"));
            let ran = folder.run(&format!("import {file} -o back.ron --force --strict {flags}"));
            assert_eq!(ran.code, 0, "{}", ran.err);
            let pack = folder.read("back.ron").unwrap();
            assert!(pack.contains(read_back) && !pack.contains("props"), "{pack}");
        }
    }
}

#[test]
fn art_is_checked_and_drawn_in_pictures_and_reports() {
    let folder = Folder::with(
        r#"Pack(format: 1, id: "p", tile_pictures: "art", levels: [
            Level(id: "few", puzzle: Link(rows: ["AA"])),
            Level(id: "many", puzzle: Link(rows: ["****"], kinds: 2))])"#,
    );
    assert!(folder.run("check pack.ron").out.contains("art-unreadable"));
    folder.write("art/pear.png", "");
    std::fs::write(folder.0.path().join("art/pear.png"), PICTURE).unwrap();
    for flags in ["", "--quick"] {
        let check =
            |id| folder.run(&format!("check pack.ron --deny-warnings --level {id} {flags}"));
        assert_eq!(check("few").code, 0);
        assert!(check("many").code == 1 && check("many").out.contains("too-few-pictures"));
    }
    for (command, file) in [("render", "sheet.svg"), ("check", "report.html")] {
        folder.run(&format!("{command} pack.ron -o {file}"));
        let written = folder.read(file).unwrap();
        assert_eq!(
            [written.matches("data:image/png").count(), written.matches("#picture0").count()],
            [1, 2]
        );
    }
}
