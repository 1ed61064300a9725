//! A game's own files, in and back out by one recipe.

use serde_json::{Value, json};

use crate::Folder;

const WINTER: &str = include_str!("../../docs/examples/winter.json");
const FLAGS: &str = "--empty 0 --wall -1 --layer frost=ice --layer items=marks:1=bomb,2=coin";

fn winter() -> Folder {
    let folder = Folder::with("");
    folder.write("winter.json", WINTER);
    folder.ok(&format!("import winter.json -o w.ron --strict {FLAGS} --save-recipe game.toml"));
    folder
}

#[test]
fn boards_ice_and_marks_come_in_and_go_back_out() {
    let folder = winter();
    let first = &folder.content("w.ron")[0];
    assert_eq!(first["rows"], json!(["AACDDC", "BB##EE", "GGHHFF"]));
    assert_eq!(first["ice"], json!(["..1...", "......", "......"]));
    assert_eq!(first["marks"], json!({"bomb": [[2, 5]], "coin": [[1, 0]]}));

    folder.ok("export w.ron -o back.json --format arrays-json --recipe game.toml");
    let original: Value = serde_json::from_str(WINTER).unwrap();
    assert_eq!(folder.parsed("back.json")["levels"], original["levels"]);

    let rule = "[[export]]\nto = 'out/{name}.json'\nformat = 'arrays-json'\nrecipe = 'game.toml'";
    folder.write("gridwright.toml", rule);
    folder.ok("export w.ron");
    assert_eq!(folder.read("out/w.json"), folder.read("back.json"));
}

#[test]
fn a_saved_recipe_guesses_nothing() {
    let folder = winter();
    let gate = "import winter.json -o again.ron --force --strict --recipe game.toml";
    assert!(!folder.ok(gate).contains("Detected"));
    assert_eq!(folder.content("again.ron"), folder.content("w.ron"));
    for (old, new, cause) in [
        ("107,107,108", "999,999,108", "the value 999"),
        ("\"frost\"", "\"rime\"", "may be a layer"),
        ("[2,0,0,0,0,0]", "[3,0,0,0,0,0]", "has the value 3"),
    ] {
        folder.write("winter.json", &WINTER.replacen(old, new, 1));
        let ran = folder.run(gate);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_folder_has_one_map_of_values() {
    let folder = Folder::with("");
    folder.write("old/1.csv", "101,102,103,104\n104,103,102,101\n");
    folder.write("old/2.csv", "102,103,104,207\n207,104,103,102\n");
    let said = folder.ok("import old -o p.ron --save-recipe old/game.toml");
    assert!(said.contains("--values \"101..104,207\""), "{said}");
    assert_eq!(folder.boards("p.ron"), [json!(["ABCD", "DCBA"]), json!(["BCDE", "EDCB"])]);
    folder.ok("import old -o p.ron --force --strict --recipe old/game.toml");
}

#[test]
fn a_faulty_recipe_is_named_with_its_line_and_never_replaces_another_file() {
    let folder = winter();
    folder.write("bad.toml", "empty = 0\nwals = -1\n");
    let ran = folder.run("import winter.json -o x.ron --recipe bad.toml");
    assert!(ran.code == 2 && ran.err.contains("bad.toml:2") && ran.err.contains("no key wals"));
    let ran = folder.run(&format!("import winter.json -o x.ron {FLAGS} --save-recipe bad.toml"));
    assert_eq!((ran.code, folder.read("x.ron")), (2, None));
    assert!(folder.read("bad.toml").unwrap().contains("wals"));
}

#[test]
fn a_level_is_not_written_without_its_layer() {
    let ran = winter().run("export w.ron -o back.json --format arrays-json --wall -1");
    assert!(ran.code == 1 && ran.err.contains("--layer PATH=ice"), "{}", ran.err);
}

#[test]
fn a_recipe_writes_back_the_shape_that_it_read() {
    for (original, flags) in [
        (r#"{"worlds": [{"levels": [{"grid": G}, {"grid": G}]}, {"levels": [{"grid": G}]}]}"#, ""),
        (r#"{"easy": [G, G], "hard": [G]}"#, ""),
        (r#"{"maps": [G, G], "ice": [I, I]}"#, "--layer ice=ice"),
        (
            r#"[{"n": 1, "layers": [G, I]}, {"n": 2, "layers": [G, I]}]"#,
            "--board [*].layers[0] --layer [*].layers[1]=ice",
        ),
        (r#"[{"rows": ["1,1,2,2", "3,3,4,4"]}, {"rows": ["2,2,1,1", "3,3,4,4"]}]"#, ""),
        (
            r#"[{"w": 4, "h": 2, "cells": [5,5,6,6,7,7,8,8]}, {"w": 2, "h": 4, "cells": [5,5,6,6,7,7,8,8]}]"#,
            "--board cells",
        ),
    ] {
        let original =
            original.replace('G', "[[1,1,2,2],[3,3,4,4]]").replace('I', "[[0,0,1,0],[0,0,0,0]]");
        let folder = Folder::with("");
        folder.write("a.json", &original);
        folder.ok(&format!("import a.json -o a.ron --strict --save-recipe a.toml {flags}"));
        folder.ok("export a.ron -o back.json --format arrays-json --recipe a.toml --unchecked");
        assert_eq!(folder.parsed("back.json"), serde_json::from_str::<Value>(&original).unwrap());
    }
}

#[test]
fn lua_gets_its_numbered_levels_back() {
    let folder = Folder::with("");
    folder.write(
        "a.lua",
        "return {[1] = {map = {{1,1,2,2},{3,3,4,4}}}, [5] = {map = {{2,2,1,1},{3,3,4,4}}}}",
    );
    folder.ok("import a.lua -o a.ron --save-recipe a.toml");
    folder.ok("export a.ron -o back.lua --format arrays-lua --recipe a.toml");
    assert!(folder.read("back.lua").unwrap().contains("[5] = {"));
}

#[test]
fn tiled_maps_agree_whatever_ids_their_sets_have() {
    let folder = Folder::with("");
    for (number, fruit, nuts, ice) in [(2, 1, 11, 21), (10, 31, 5, 1)] {
        let set = |name, id| format!("<tileset firstgid='{id}' source='{name}.tsx'/>");
        let layer = |name, ids: [i32; 8]| {
            let ids = ids.map(|id| id.to_string()).join(",");
            format!(
                "<layer name='{name}' width='4' height='2'><data encoding='csv'>{ids}</data></layer>"
            )
        };
        let parts = [
            set("fruit", fruit),
            set("nuts", nuts),
            set("ice", ice),
            layer("Tiles", [fruit, fruit, fruit + 1, fruit + 1, nuts, nuts, nuts + 1, nuts + 1]),
            layer("Ice", [0, 0, ice + 1, 0, 0, 0, 0, 0]),
        ];
        folder.write(
            &format!("maps/m{number}.tmx"),
            &format!("<map width='4' height='2'>{}</map>", parts.concat()),
        );
    }
    folder.ok("import maps -o p.ron --strict --board Tiles --layer Ice=ice");
    let levels = folder.content("p.ron");
    for (level, id) in levels.as_array().unwrap().iter().zip(["m2", "m10"]) {
        let expected = json!([id, ["AABB", "KKLL"], ["..2.", "...."]]);
        assert_eq!(json!([level["id"], level["rows"], level["ice"]]), expected);
    }
}
