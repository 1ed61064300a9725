//! Several packs at once, and their project's file.

use crate::Folder;
use crate::diff::pack;

const PROJECT: &str = r#"
[props]
coins = { type = "Int", default = 5, max = 10 }

[[export]]
to = "out/{name}.json"
"#;

fn project() -> Folder {
    let folder = Folder::with(&pack("p", &[("a", "", "AA")]));
    folder.write("gridwright.toml", PROJECT);
    folder.write("more/two.ron", &pack("two", &[("b", r#"props: {"coins": 7},"#, "AABB")]));
    folder
}

fn coins(folder: &Folder, export: &str) -> serde_json::Value {
    let pack: serde_json::Value = serde_json::from_str(&folder.read(export).unwrap()).unwrap();
    pack["levels"][0]["props"]["coins"].clone()
}

#[test]
fn one_command_exports_every_pack_or_none() {
    let folder = project();
    folder.write("zz.ron", &pack("zz", &[("c", "", "AB")]));
    assert!(folder.run("export").code == 1 && folder.read("out/pack.json").is_none());
    folder.write("zz.ron", &pack("zz", &[]));
    assert_eq!(folder.run("export").code, 0);
    assert_eq!([coins(&folder, "out/pack.json"), coins(&folder, "out/more/two.json")], [5, 7]);
    folder.write("gridwright.toml", &PROJECT.replace("{name}", "all"));
    assert!(folder.run("export").err.contains("would both be exported"));
}

#[test]
fn a_packs_own_settings_outrank_the_projects_and_never_get_them() {
    let folder = project();
    folder.write("sheet.csv", "id,props.coins\na,11");
    assert!(folder.run("table pack.ron --apply sheet.csv").err.contains("at most 10"));
    folder.write("sheet.csv", "id,hints\na,1");
    assert_eq!(folder.run("table pack.ron --apply sheet.csv").code, 0);
    let saved = folder.read("pack.ron").unwrap();
    assert!(saved.contains("format: 1") && !saved.contains("coins"));
    folder.write(
        "pack.ron",
        &saved.replace("format: 1", r#"format: 2, props: {"coins": (type: Int, default: 99)}"#),
    );
    assert_eq!(folder.run("export pack.ron").code, 0);
    assert_eq!(coins(&folder, "out/pack.json"), 99);
    assert!(folder.read("out/more/two.json").is_none());
}

#[test]
fn a_fault_in_the_projects_file_is_named_with_its_line() {
    let folder = project();
    folder.write("gridwright.toml", "\u{feff}# ours\r\ntile_picture = \"art\"\r\n");
    let ran = folder.run("check pack.ron");
    assert!(
        ran.code == 2
            && ran.err.contains("gridwright.toml:2:1")
            && ran.err.contains("tile_picture"),
        "{}",
        ran.err
    );
}

#[test]
fn within_a_project_one_seed_gives_each_pack_new_levels() {
    let folder = Folder::with(&pack("p", &[("a", "", "AA")]));
    let generate = |name: &str| {
        assert_eq!(folder.run(&format!("generate sudoku --count 3 --force -o {name}.ron")).code, 0);
        folder.read(&format!("{name}.ron")).unwrap()
    };
    assert_eq!(generate("may"), generate("june"));
    let found = folder.run("check may.ron june.ron --quiet").out;
    assert_eq!(
        found
            .lines()
            .filter(|line| line.starts_with("june.ron") && line.contains("in may.ron"))
            .count(),
        3
    );
    assert!(found.lines().count() == 4 && found.contains("note[repeated-pack-id]"), "{found}");

    folder.write("gridwright.toml", "");
    let june = generate("june");
    assert!(!folder.run("check . --quiet").out.contains("duplicate-level"));
    // Neither the file that it replaces nor that one's export counts.
    folder.run("export june.ron -o shipped.ron");
    assert_eq!(generate("june"), june);
    assert_eq!(folder.run("check june.ron shipped.ron june.ron --quiet").out, "");
    folder.run("generate sudoku --pack-id July -o july.ron");
    assert!(folder.read("july.ron").unwrap().contains(r#"id: "July""#));
}

#[test]
fn the_html_report_opens_on_the_problems_if_there_are_any() {
    for (row, opens_on_problems) in [("AB", true), ("AA", false)] {
        let page =
            Folder::with(&pack("p", &[("a", "", row)])).run("check pack.ron --format html").out;
        assert_eq!(page.contains(r#"id="with-problems" checked"#), opens_on_problems);
    }
}

#[test]
fn an_export_takes_only_the_packs_and_folders_that_it_names() {
    for (name, taken, left) in [
        ("pack", "out/pack.json", "out/more/two.json"),
        ("more/two.ron", "out/more/two.json", "out/pack.json"),
        ("more", "out/more/two.json", "out/pack.json"),
    ] {
        let folder = project();
        folder.write("gridwright.toml", &format!("{PROJECT}packs = [{name:?}]"));
        assert_eq!(folder.run("export").code, 0);
        assert!(folder.read(taken).is_some() && folder.read(left).is_none(), "{name}");
    }
    let folder = project();
    folder.write("gridwright.toml", &format!(r#"{PROJECT}packs = ["pack", "gone"]"#));
    assert!(folder.run("export").err.contains("names gone, which is not there"));
    assert!(folder.read("out/pack.json").is_none());
}
