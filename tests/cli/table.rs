//! `gridwright table`, and typed props in checks and exports.

use crate::Folder;

const PACK: &str = r#"// kept
Pack(format: 2, id: "p",
    props: {
        "coins": (type: Int, default: 10, min: 0),
        "music": (type: Choice, choices: ["calm", "boss"], required: true),
        "speed": (type: Float, default: 1),
    },
    levels: [
        Level(id: "007", title: "=1+1", props: {"music": "calm", "code": "0012"}, puzzle: Link(rows: ["AA"])),
        Level(id: "1-2", title: "第二", props: {"music": "boss", "coins": 3}, puzzle: Link(rows: ["AABB"])),
    ])"#;

#[test]
fn an_unedited_table_changes_no_byte() {
    let folder = Folder::with(PACK);
    for name in ["t.csv", "t.xlsx"] {
        assert_eq!(folder.run(&format!("table pack.ron -o {name}")).code, 0);
        assert_eq!(folder.run(&format!("table pack.ron --apply {name}")).code, 0);
    }
    assert_eq!(folder.read("pack.ron").unwrap(), PACK);
    let csv = folder.read("t.csv").unwrap();
    assert!(
        csv.contains("\r\n007,'=1+1,") && csv.contains("\r\n'1-2,第二,") && csv.contains(",0012,"),
        "{csv}"
    );
}

#[test]
fn an_edited_table_changes_the_levels_that_it_names() {
    let folder = Folder::with(PACK);
    folder.write("t.csv", "World 1\n\nID;Time Limit;PROPS.Coins;grade;#mine\n1-2;3:00;;hard;x\n");
    let ran = folder.run("table pack.ron --apply t.csv");
    assert_eq!(
        (ran.code, ran.err.lines().last()),
        (0, Some("Changed 1 level: time_limit, props.coins."))
    );
    let pack = folder.read("pack.ron").unwrap();
    assert!(
        pack.contains("// kept")
            && pack.contains("time_limit: 180")
            && pack.contains(r#"props: {"music": "boss"},"#)
    );
}

#[test]
fn a_faulty_table_names_every_fault_and_changes_nothing() {
    let folder = Folder::with(PACK);
    folder.write("t.csv", "id,props.coins,props.music\n007,5,calm\nnobody,1,calm\n1-2,-1,loud\n");
    let ran = folder.run("table pack.ron --apply t.csv");
    for part in
        ["t.csv: row 3: No level has the id nobody", "row 4, props.coins “-1”", "calm, boss"]
    {
        assert!(ran.err.contains(part), "{}", ran.err);
    }
    assert_eq!((ran.code, folder.read("pack.ron").unwrap()), (1, PACK.into()));
    for wrong in ["", "-o t.ron", "-o t.csv --apply t.csv", "--apply gone.csv"] {
        assert_eq!(folder.run(&format!("table pack.ron {wrong}")).code, 2, "{wrong}");
    }
}

#[test]
fn an_export_has_the_defaults_and_stays_format_1() {
    let folder = Folder::with(PACK);
    assert_eq!(folder.run("export pack.ron -o game.ron --max-format 1").code, 0);
    let exported = folder.read("game.ron").unwrap();
    assert!(exported.contains("format: 1") && !exported.contains("type:"));
    assert!(exported.contains(r#"{"code": "0012", "coins": 10, "music": "calm", "speed": 1.0}"#));
    folder.run("export pack.ron -o game.json");
    assert!(folder.read("game.json").unwrap().contains(r#""coins":3,"music":"boss","speed":1.0"#));
}

#[test]
fn props_that_do_not_fit_are_warnings_even_in_a_quick_check_and_an_export() {
    let faulty = PACK
        .replace(r#""music": "calm", "#, "")
        .replace(": 3}", ": 2.5}")
        .replace("default: 1)", "min: 2, max: 1)");
    let folder = Folder::with(&faulty);
    let ran = folder.run("check pack.ron --quick --deny-warnings");
    assert_eq!(ran.code, 1);
    for code in ["missing-prop", "bad-prop", "bad-declaration"] {
        assert!(ran.out.contains(code), "{}", ran.out);
    }
    assert_eq!(folder.run("export pack.ron -o game.json").err.matches("warning").count(), 3);
}

#[test]
fn results_of_a_puzzle_that_has_changed_are_named_as_such() {
    let folder = Folder::with(crate::TOUR);
    folder.write("old.csv", "level,attempts,wins,seconds,puzzle_hash\nladder,1,1,9,p0\n");
    let ran = folder.run("table pack.ron --results old.csv -o table.csv");
    assert!(ran.code == 1 && ran.err.contains("has changed") && ran.err.contains("ladder"));
}
